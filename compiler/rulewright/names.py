"""Names made from other names: row ids, Python identifiers, titles and nearest spellings."""

import keyword
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import islice

from rulewright.problems import listed

_SEPARATORS = re.compile(r"[^a-z0-9]+")
_DEVICE = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)", re.IGNORECASE
)
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*\x00-\x1f]|[. ]$')
MOST_CANDIDATES = 5_000


def is_letter(character: str) -> bool:
    """Whether it is a letter or a digit of any script, or a mark that belongs to one."""
    return unicodedata.category(character)[0] in "LNM"


def fits_an_id(text: str) -> bool:
    """Whether every character is one that a row's id may hold."""
    return all(character in "-_" or is_letter(character) for character in text)


def windows_fault(name: str) -> str:
    """Why no file or folder can have this name on Windows, if none can."""
    if device := _DEVICE.match(name) or _DEVICE.match(python_name(name)):
        return f"on Windows, {device[1].upper()} is a device, so no file can have this name"
    if sign := _NOT_IN_FILE_NAMES.search(name):
        return (
            f"on Windows, no file's name can {'end in' if sign[0] in '. ' else 'hold'} {sign[0]!r}"
        )
    return ""


def slug(name: str) -> str:
    """The id that a row gets from its first cell: `P.A.C.` is `pac`, `-1 to hit` is `-1-to-hit`."""
    text = name.strip().casefold().replace(".", "").replace("'", "").replace("’", "")
    if text.isascii():
        body = _SEPARATORS.sub("-", text).strip("-")
    else:
        letters = unicodedata.normalize("NFC", text)
        kept = "".join(c if is_letter(c) else " " for c in letters)
        body = "-".join(kept.split())
    return f"-{body}" if body and text[0] in "-−–" else body


@cache
def python_name(name: str) -> str:
    """What a game, table, column or formula is called in Python and in formulas."""
    text = unicodedata.normalize("NFKC", name)
    word = "_".join("".join(c if f"a{c}".isidentifier() else " " for c in text).split()).lstrip("_")
    if not word.isidentifier():
        return f"_{word or 0}"
    return f"{word}_" if keyword.iskeyword(word) else word


def class_name(name: str, suffix: str) -> str:
    """`critical_effects` and `Row` give `CriticalEffectsRow`."""
    words = python_name(name).split("_")
    camel = "".join(word[:1].upper() + word[1:] for word in words) + suffix
    return unicodedata.normalize("NFKC", camel if camel.isidentifier() else f"N{camel}")


def title_of(name: str) -> str:
    """The heading for something that has no `title`: `hard_points` is `Hard points`."""
    words = re.sub(r"[_\s-]+", " ", name).strip() or name
    return words[:1].upper() + words[1:]


def nearest(entered: str, valid: Iterable[str]) -> str | None:
    """The valid spelling that `typed` is most likely a slip for."""
    from difflib import get_close_matches

    folded = {name.casefold(): name for name in islice(valid, MOST_CANDIDATES)}
    close = get_close_matches(entered[:100].casefold(), folded, n=1)
    return folded[close[0]] if close else None


def suggestion(entered: str, valid: Iterable[str]) -> str:
    """A hint for a misspelling: the nearest valid spelling, or else what there is to choose."""
    names = list(valid)
    if close := nearest(entered, names):
        return f'Did you mean "{close}"?'
    return f"Choose from {listed(names, 14, 'or')}." if names else ""
