"""Finds footnote marks, and keeps superscripts, subscripts and struck-out text out of numbers.

A reader wraps such text with `SUPERSCRIPT`, `SUBSCRIPT` or `STRIKETHROUGH`.
`resolve_marks` then makes it a footnote mark or text.
"""

import re
from unicodedata import normalize

from rulewright.importer.source import FootnoteMark, RichText, Worksheet, as_markdown
from rulewright.model.markdown import escape_readably
from rulewright.problems import listed, quoted

# Pairs of Unicode's noncharacters, which are set aside for a program's own use.
SUPERSCRIPT = ("\ufdd0", "\ufdd1")
SUBSCRIPT = ("\ufdd2", "\ufdd3")
STRIKETHROUGH = ("\ufdd4", "\ufdd5")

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
    SUPERSCRIPT[0]: str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"),
    SUBSCRIPT[0]: str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋"),
}


def superscripts_in(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(_RAISED, text)))


def as_footnote(line: str) -> tuple[str, str] | None:
    """The mark that the line starts with, and the rest as Markdown."""
    if not (start := _FOOTNOTE.match(line)):
        return None
    mark = start[1] or start[2]
    # Emphasis may be around the mark, or around the whole line.
    typed = f"\ufdd0?{re.escape(escape_readably(mark))}\ufdd1?"
    rest = re.sub(rf"^(?:(\**){typed}\1|(\**){typed})(?: ?:(?= ))? ?", r"\2", as_markdown(line))
    return normalize("NFKC", mark), rest


def resolve_marks(sheet: Worksheet) -> None:
    sheet.name = _resolved(sheet.name)[0]
    sheet.footnotes = [(mark, _resolved(text)[0]) for mark, text in sheet.footnotes]
    removed: list[str] = []
    for index, line in enumerate(sheet.lines):
        if not _ANY.search("".join(line.cells)):
            continue
        if struck := _STRUCK.findall(" ".join(line.cells)):
            sheet.omitted += struck
            removed += [f"{quoted(_ANY.sub('', s).strip())} in row {line.number}" for s in struck]
        cells, marks = [], list[FootnoteMark]()
        for col, cell in enumerate(line.cells):
            words, signs = _resolved(cell)
            if words and isinstance(cell, RichText):
                words = RichText.of(words, _resolved(cell.source)[0], bold=cell.bold)
            cells.append(words)
            marks += [FootnoteMark(col, sign) for sign in signs]
        sheet.lines[index] = line._replace(cells=cells, marks=tuple(marks))
    if removed:
        sheet.note(f"struck-out text was left out: {listed(removed, 20)}")


def without_marks(text: str) -> str:
    """As it reads, for a place that has no footnotes."""
    return _resolved(text)[0]


def _resolved(text: str) -> tuple[str, list[str]]:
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
