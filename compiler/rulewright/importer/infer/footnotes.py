"""Takes a table's footnotes out of its rows, and gives each to the rows that have its mark."""

import re
from unicodedata import normalize

from rulewright.i18n import gettext, labelled
from rulewright.importer.formats.marks import SIGN, as_footnote
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.source import FootnoteMark, RichText, SourceRow, Worksheet
from rulewright.model.markdown import escape_readably

_TRAILING = re.compile(rf"(?<=[^*\s]) ?({SIGN})$")


def without_footnotes(sheet: Worksheet, lines: list[SourceRow]) -> list[SourceRow]:
    """The other lines, each with the footnotes of its marks. The sheet keeps the unused ones."""
    raised = {mark.sign for line in lines for mark in line.marks}
    is_list = all(line.filled == 1 for line in lines[:2])
    below, kept, at_foot = dict(sheet.footnotes), [], True
    # From the bottom up, since each part of a table may use the same marks anew.
    for line in reversed(lines):
        alone = line.filled == 1 and line is not lines[0]
        at_foot &= alone
        text = next(filter(None, line.cells))
        note = as_footnote(text) if alone and (at_foot or line.spanning) else None
        if note and (line.spanning or note[0] in raised or not (text[0].isdecimal() or is_list)):
            sheet.footnotes.insert(0, note)
            below.update([note])
        else:
            kept.append(_explained(line, below) if below else line)
    # A lone cell may be a title or a section, which has no note.
    used = {mark.footnote for line in kept if line.filled > 1 for mark in line.marks}
    sheet.footnotes = [(sign, text) for sign, text in sheet.footnotes if text not in used]
    return kept[::-1]


def _explained(line: SourceRow, footnotes: dict[str, str]) -> SourceRow:
    marks = [mark._replace(footnote=footnotes.get(mark.sign, "")) for mark in line.marks]
    for col, cell in enumerate(line.cells):
        if (sign := _TRAILING.search(cell)) and (text := footnotes.get(normalize("NFKC", sign[1]))):
            marks.append(FootnoteMark(col, sign[1], text))
            words = cell[: sign.start()]
            if isinstance(cell, RichText):
                source = "".join(cell.source.rsplit(escape_readably(sign[1]), 1))
                words = RichText.of(words, source, bold=cell.bold)
            line = line.with_cell(col, words)
    return line._replace(marks=tuple(marks))


def note_of(raw: RawTable, line: SourceRow) -> str:
    """The line's footnotes in Markdown, each after the heading of the column that it is about."""
    notes = []
    for col, sign, footnote in (mark for mark in line.marks if mark.col in raw.headers):
        heading = escape_readably(" ".join(raw.headers[col].split()))
        if not footnote:
            mark = escape_readably(sign)
            notes.append(
                gettext("{column} has the footnote mark {mark}.", column=heading, mark=mark)
                if heading
                else gettext("A cell has the footnote mark {mark}.", mark=mark)
            )
        elif heading and (col != raw.first or line is raw.top):
            notes.append(labelled(heading, footnote))
        else:
            notes.append(footnote)
    return " ".join(dict.fromkeys(notes))
