"""Finds footnote marks, and keeps raised, lowered and struck-out text from joining a figure.

A reader wraps such text with `RAISED`, `LOWERED` or `STRUCK`, and `settle_marks` then decides.
"""

import re
from unicodedata import normalize

from rulewright.importer.source import Mark, Rich, Worksheet, as_markdown
from rulewright.model.markdown import escape_readably
from rulewright.problems import listed, quoted

# Pairs of Unicode's noncharacters, which are set aside for a program's own use.
RAISED = ("\ufdd0", "\ufdd1")
LOWERED = ("\ufdd2", "\ufdd3")
STRUCK = ("\ufdd4", "\ufdd5")

# A footnote mark that is typed as it is.
SIGN = r"\*{1,3}|[†‡§]{1,2}|[¹²³⁴-⁹]"

_RAISED = "\ufdd0([^\ufdd1]*)\ufdd1"
_FOOTNOTE = re.compile(rf"(?:{_RAISED}|({SIGN}|[1-9](?=[ A-Z]))) ?\S")
_ANY = re.compile("[\ufdd0-\ufdd5]")
_STRUCK = re.compile("\ufdd4[^\ufdd5]*\ufdd5? ?")
_FRACTION = re.compile(" ?\ufdd0([0-9]+)\ufdd1 ?[/⁄] ?\ufdd2?([0-9]+)\ufdd3?")
_ORDINAL = re.compile("(?<=[0-9])\ufdd0(st|nd|rd|th|e|er|re|º|ª)\ufdd1")
_AREA = re.compile("\\b(?:[ckm]?m|ft|in|yd|mi)\\.?\ufdd0[23]\ufdd1")
_TRAILING = re.compile("(?:\ufdd0|(?<=[0-9])\ufdd2)([^\ufdd0-\ufdd3]*)[\ufdd1\ufdd3](?=[*_\\s]*$)")
_SHIFTED = re.compile("([\ufdd0\ufdd2])([^\ufdd0-\ufdd3]*)[\ufdd1\ufdd3]")
_DIGITS = {
    RAISED[0]: str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    LOWERED[0]: str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}


def raised_in(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(_RAISED, text)))


def as_footnote(line: str) -> tuple[str, str] | None:
    """The mark that the line starts with, and the rest as Markdown."""
    if not (start := _FOOTNOTE.match(line)):
        return None
    mark = start[1] or start[2]
    # Emphasis may be around the mark, or around the whole line.
    typed = f"\ufdd0?{re.escape(escape_readably(mark))}\ufdd1?"
    rest = re.sub(rf"^(?:(\**){typed}\1|(\**){typed}) ?", r"\2", as_markdown(line))
    return normalize("NFKC", mark), rest


def settle_marks(sheet: Worksheet) -> None:
    sheet.name = _settled(sheet.name)[0]
    sheet.footnotes = [(mark, _settled(text)[0]) for mark, text in sheet.footnotes]
    places: list[str] = []
    for index, line in enumerate(sheet.lines):
        if not _ANY.search("".join(line.cells)):
            continue
        if struck := _STRUCK.findall(" ".join(line.cells)):
            sheet.omitted += struck
            places += [f"{quoted(_ANY.sub('', s).strip())} in row {line.number}" for s in struck]
        cells, marks = [], list[Mark]()
        for place, cell in enumerate(line.cells):
            words, signs = _settled(cell)
            if words and isinstance(cell, Rich):
                words = Rich.of(words, _settled(cell.source)[0], bold=cell.bold)
            cells.append(words)
            marks += [Mark(place, sign) for sign in signs]
        sheet.lines[index] = line._replace(cells=cells, marks=tuple(marks))
    if places:
        sheet.note(f"struck-out text was left out: {listed(places, 20)}")


def _settled(text: str) -> tuple[str, list[str]]:
    """The text as it reads, and the footnote marks that stood at its end."""
    if not _ANY.search(text):
        return text, []
    text = _ORDINAL.sub(r"\1", _FRACTION.sub(r" \1/\2", _STRUCK.sub("", text)))
    text, marks = _AREA.sub(lambda area: _SHIFTED.sub(_spelled, area[0]), text), list[str]()
    while (mark := _TRAILING.search(text)) and text[: mark.start()].strip():
        text = text[: mark.start()] + text[mark.end() :]
        marks[:0] = re.findall(r"[^\s,\\\[\]()]+", mark[1])
    return _ANY.sub("", _SHIFTED.sub(_spelled, text)).strip(), marks


def _spelled(shifted: re.Match[str]) -> str:
    digits = re.fullmatch("[-+0-9]+", shifted[2])
    return shifted[2].translate(_DIGITS[shifted[1]]) if digits else f"({shifted[2]})"
