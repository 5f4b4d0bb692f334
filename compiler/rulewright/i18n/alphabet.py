"""The order of names in an index. Babel has no collation, so alphabets.json has ICU's letters."""

import json
import re
from functools import cache
from importlib.resources import files
from unicodedata import combining, normalize

from rulewright.i18n import language

# In a key, spaces and digits come first, then the alphabet, and then every other script.
_FIRST, _OTHERS = 0x100, 0x400


class _Alphabet:
    def __init__(self, base: str) -> None:
        every = json.loads((files(__package__) / "alphabets.json").read_bytes())
        own = every.get(base, every["en"])
        letters = own["letters"].split()
        self.small = str.maketrans(own["small"])
        self.capitals: list[str] = [
            own["capitals"].get(letter, letter.upper()) for letter in letters
        ]
        self._keys = {letter: chr(_FIRST + n) for n, letter in enumerate(letters)}
        joined = sorted((one for one in (*letters, *own["same"]) if one[1:]), key=len, reverse=True)
        self._other = cache(self._unlisted)
        self._letter = re.compile("|".join([*joined, "."]))
        for letter, spelling in own["same"].items():
            self._keys[letter] = self.key(spelling)

    def key(self, text: str) -> str:
        return "".join(
            self._keys.get(one) or self._other(one) for one in self._letter.findall(text)
        )

    def _unlisted(self, sign: str) -> str:
        bare = "".join(c for c in normalize("NFKD", sign) if not combining(c)).casefold()
        if bare != sign:
            return self.key(bare)
        if sign == " " or (sign.isascii() and sign.isdigit()):
            return sign
        return chr(ord(sign) + _OTHERS) if sign.isalnum() else ""


_alphabet = cache(_Alphabet)


def _own() -> _Alphabet:
    return _alphabet(language().partition("-")[0])


def sort_key(name: str) -> str:
    """By letters alone, and then by the signs that tell "Sword +1" from "Sword −1"."""
    own = _own()
    small = normalize("NFC", normalize("NFC", name).translate(own.small).casefold())
    return f"{own.key(small).strip()}\0{small}"


def initial(key: str) -> str:
    """The capital that a name is listed under, from its `sort_key`."""
    first = ord(key[0])
    if _FIRST <= first < _OTHERS:
        return _own().capitals[first - _FIRST]
    letter = chr(first - _OTHERS) if first >= _OTHERS else ""
    return letter.upper() if letter.isalpha() else "#"
