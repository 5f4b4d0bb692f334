"""The order of names in an index. Babel has none of CLDR's collation, so this is a part of it."""

from functools import cache
from unicodedata import combining, normalize

from rulewright.i18n import language
from rulewright.i18n.vocabulary import OWN_LETTERS

# These have no accent to take off.
_PLAIN = {"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i"}
# Above every letter, so that "ñ" follows "nz".
_AFTER = 0x10FF00


@cache
def _keys(base: str) -> dict[str, str]:
    runs = OWN_LETTERS.get(base, "").split()
    own = {letter: run[0] + chr(_AFTER + n) for run in runs for n, letter in enumerate(run[1:])}
    return _PLAIN | own


def _letters(name: str) -> str:
    keys = _keys(language().partition("-")[0])

    def key(letter: str) -> str:
        bare = (c for c in normalize("NFKD", letter) if not combining(c))
        return keys.get(letter) or "".join(c for c in bare if c.isalnum() or c == " ")

    return "".join(map(key, normalize("NFC", name.casefold()))).strip()


def sort_key(name: str) -> str:
    """By letters alone, and then by the signs that tell "Sword +1" from "Sword −1"."""
    return f"{_letters(name)}\0{name.casefold()}"


def initial(key: str) -> str:
    """The letter that a name is listed under, from its `sort_key`."""
    own = {start: letter for letter, start in _keys(language().partition("-")[0]).items()}
    letter = own[key[:2]] if key[1:2] >= chr(_AFTER) else key[0]
    return letter if letter.isalpha() else "#"
