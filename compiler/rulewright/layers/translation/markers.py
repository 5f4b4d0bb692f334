"""What a translation must have just as its original does: links, holes, dice and tags."""

import re
from collections import Counter
from collections.abc import Iterator

from rulewright.model.markdown import find_links
from rulewright.runtime.language import respelled
from rulewright.runtime.tables import fold

_HOLE = r"""\{\{|\}\}|\{(?:[^{}"]|"[^"]*+")*+\}"""
_ADDRESS = r"\]\((?:<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))*)"
_TAG = r"</?[A-Za-z][^<>]*>"
_MARKER = re.compile(rf"{_HOLE}|{_ADDRESS}|{_TAG}|\[\^[^\[\]\s]+\]|[{{]")
# These attributes are words for readers.
_SPOKEN = re.compile(r"""\s(?:alt|title|aria-label)=(?:"[^"]*"|'[^']*')""")
_LETTER = re.compile(r"[^\W\d_]")
_WORDLESS = re.compile(r"!?\[\[[^\[\]|]*\]\]|^\\(?:page|column)$|^\[TOC\]$|&\w+;", re.MULTILINE)
_SIGNS = str.maketrans("−–×*", "--xx", " \xa0\u202f")
_DIE = r"[0-9]*d(?:[0-9]+|%|(?-i:F))(?:(?:k[hl]?|d[hl]|r[or]|cs|[<>]=?)[0-9]+)*"
# Chinese and Japanese put no space around a roll, so not every letter is a word's.
_IN_WORD = "[0-9A-Za-zÀ-ÖØ-öø-ӿ]"
_ROLL = re.compile(
    rf"(?<!{_IN_WORD}){_DIE}(?:\s?[-+−x×*]\s?(?:{_DIE}|[0-9]+))*(?:(?=[x×])|(?!{_IN_WORD}))",
    re.IGNORECASE,
)


def _rolls(text: str) -> Iterator[tuple[str, str]]:
    """Either language's letter for a die will do."""
    for found in _ROLL.finditer(respelled("typed_dice", text)):
        plain = re.sub("(?<![0-9])1d", "d", found[0].lower().translate(_SIGNS))
        yield plain, text[found.start() : found.end()]


def _markers(text: str) -> Iterator[tuple[str, str]]:
    """Each as it is compared, and as it was typed."""
    for link in reversed(list(find_links(text))):
        sign = "!" * link.embed
        yield f"{sign}[[{fold(link.target)}]]", f"{sign}[[{link.target}]]"
        text = f"{text[: link.start]} {link.label} {text[link.end :]}"
    for found in _MARKER.findall(text):
        if found not in ("{{", "}}"):
            typed = f"the link to {found[2:]}" if found.startswith("](") else found
            yield " ".join(respelled("typed_dice", _SPOKEN.sub("", found)).split()), typed
    yield from _rolls(_MARKER.sub(" ", text))


def difference(original: str, translation: str) -> str:
    """What is wrong with the translation, as the end of a sentence. Empty if nothing is."""
    ours, theirs = list(_markers(original)), list(_markers(translation))
    wanted, found = Counter(key for key, _ in ours), Counter(key for key, _ in theirs)
    lost = next((typed for key, typed in ours if wanted[key] > found[key]), "")
    extra = next((typed for key, typed in theirs if found[key] > wanted[key]), "")
    if lost and extra:
        return f"has {extra} where the original has {lost}"
    return f"lacks {lost}" if lost else f"adds {extra} to the original" if extra else ""


def has_words(text: str) -> bool:
    """Whether anything in it could be translated."""
    if text[:2].isalpha() and text[:3] != "dF":
        return True
    rest = _MARKER.sub(" ", _WORDLESS.sub(" ", text))
    return bool(_LETTER.search(_ROLL.sub(" ", respelled("typed_dice", rest))))
