"""Reads the grids that hold one thing's values, each beside or below its label."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from rulewright.i18n import gettext, pgettext
from rulewright.importer.infer.dice_mentions import is_roll_heading
from rulewright.importer.infer.header import says_no_header
from rulewright.importer.infer.naming import distinct
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import is_blank, is_figure
from rulewright.importer.infer.spans import reads_as_range
from rulewright.importer.source import (
    RichText,
    SourceRow,
    Worksheet,
    as_markdown,
    filled_cols,
    is_bold,
)
from rulewright.model.language import about_rolling
from rulewright.model.markdown import escape_readably
from rulewright.names import slug

_MOST_LABELS, _LONGEST_LABEL, _MOST_LISTED = 40, 30, 6
_LABEL = re.compile(r"\*\*[^*:]+(?::\*\*|\*\*:) *")
_COUNTED = re.compile(r"[-+–−]?[dD]?[0-9]")


class LabelledValue(NamedTuple):
    label: str
    value: str
    # What it shares with those that stand in one line with it, if any do.
    line: object = None


def mark_alike(sheets: Iterable[Worksheet]) -> None:
    """Tables of two columns that have the same labels, beside mixed values, are stat blocks."""
    alike = defaultdict[object, list[tuple[Worksheet, list[SourceRow]]]](list)
    for sheet in (sheet for sheet in sheets if len(sheet.lines) <= _MOST_LABELS):
        lines = [line for line in sheet.lines if any(line.cells)]
        labels = [line.cell(0) for line in lines[1:]]
        if labels[3:] and filled_cols(lines) == [0, 1] and all(map(_is_label, labels)):
            alike[tuple(labels[:3])].append((sheet, lines))
    for group in (group for group in alike.values() if group[2:]):
        values = [line.cell(1) for _, lines in group for line in lines[1:] if line.cell(1)]
        # A list of prices has only amounts, and one of definitions has none.
        if not len(values) < sum(map(_is_counted, values)) * 10 < len(values) * 8:
            continue
        tops = [(lines[0].cell(0), lines[0].cell(1)) for _, lines in group]
        pairs, firsts = Counter(tops), Counter(label for label, _ in tops)
        for (sheet, lines), (label, value) in zip(group, tops, strict=True):
            if not (label and lines[0].heading) or is_roll_heading(label):
                continue
            is_header = pairs[label, value] * 2 > len(group) and not _is_counted(value)
            if is_header or firsts[label] == 1:
                sheet.opens_with = "header" if is_header else "name"
            elif _is_counted(value) or pairs[label, value] == 1 < len(value.split()):
                sheet.opens_with = "label"


def labelled_values(sheet: Worksheet) -> list[LabelledValue]:
    """For a table within an entry: its values, if it is part of the stat block."""
    lines = [line for line in sheet.lines if any(line.cells)]
    if not lines or len(lines) > _MOST_LABELS or any(line.marks for line in lines):
        return []
    if found := _grid(lines, alone=False):
        return found
    if sheet.opens_with == "header":
        lines = lines[1:]
    elif sheet.opens_with == "name":
        kind = ", ".join(filter(None, lines[0].cells))
        lines = [lines[0]._replace(cells=[pgettext("column", "Kind"), kind]), *lines[1:]]
    (top, *rows), cols = (lines := _with_kind(sheet, lines)), filled_cols(lines)
    if (apart := _labels_apart(lines)) is not lines:
        return [LabelledValue(line.cell(0).rstrip(": "), line.cell(1)) for line in apart]
    if len(cols) == 2 and all(_is_label(line.cell(cols[0])) for line in lines):
        label, value = (top.cell(col) for col in cols)
        is_pair = label.endswith(":") or _is_counted(value) or value == sheet.name
        if is_pair or sheet.opens_with or says_no_header(sheet) or not top.heading:
            pairs = dict[str, str]()
            for row in lines:
                label = distinct(str(row.cell(cols[0])).rstrip(": "), " ", pairs.__contains__)
                pairs[label] = row.cell(cols[1])
            return [LabelledValue(*pair) for pair in pairs.items()]
    labels = [str(top.cell(col)).rstrip(": ") for col in cols]
    if not (rows and all(map(_is_label, labels)) and len({*labels}) == len(labels)):
        return []
    if len(cols) == 1 and len(rows) <= _MOST_LISTED:
        cells = [row.cell(cols[0]) for row in rows]
        words, markdown = "; ".join(cells), "; ".join(map(as_markdown, cells))
        is_plain = markdown == escape_readably(words)
        return [LabelledValue(labels[0], words if is_plain else RichText.of(words, markdown))]
    if rows[1:]:
        return []
    line = labels[0] if len(cols) > 2 else None
    return [LabelledValue(n, rows[0].cell(c), line) for n, c in zip(labels, cols, strict=True)]


def _is_label(cell: str) -> bool:
    is_short = 0 < len(cell) <= _LONGEST_LABEL and cell[0].isalpha()
    return is_short and not is_figure(cell) and not is_roll_heading(cell)


def _is_counted(cell: str) -> bool:
    return bool(_COUNTED.match(about_rolling(cell[:20])))


def _grid(lines: list[SourceRow], *, alone: bool) -> list[LabelledValue]:
    """Several labels in each row. A label may have a few values, which a header tells apart.

    A table that stands `alone` is more likely a list in halves, unless its looks say otherwise.
    """
    width = filled_cols(lines)[-1] + 1
    for step in (2, 3, 4) if len(lines) <= _MOST_LABELS else ():
        head, rows = (lines[0], lines[1:]) if step > 2 else (SourceRow(0, []), lines)
        starts = range(0, width, step)
        if len(starts) < 2 or any(map(head.cell, starts)) or not rows:
            continue
        places = [(row, at) for row in rows for at in starts if any(row.cells[at : at + step])]
        labels = [row.cell(at) for row, at in places]
        if not all(map(_is_label, labels)) or not 2 < len({*labels}) == len(labels) <= _MOST_LABELS:
            continue
        found = [
            LabelledValue(
                f"{row.cell(at).rstrip(': ')} {head.cell(at + n)}".strip(),
                row.cell(at + n),
                head.cell(at + n) if step > 2 else row.number,
            )
            for n in range(1, step)
            for row, at in places
        ]
        values = [pair.value for pair in found if not is_blank(pair.value)]
        top = [rows[0].cell(at + 1) for at in starts]
        opens_with_values = sum(map(_is_counted, top)) * 2 > len(top)
        set_off = all(is_bold(label) or label.endswith(":") for label in labels)
        set_off &= not all(map(is_bold, values))
        if len({pair.label for pair in found}) < len(found) or any(row.marks for row in lines):
            continue
        if set_off and (opens_with_values or not rows[0].heading or labels[0].endswith(":")):
            return found
        is_shown = not alone or (rows[0].heading and sum(map(len, labels)) < 10 * len(labels))
        if is_shown and opens_with_values and sum(map(_is_counted, values)) * 2 > len(values):
            return found
    return []


def transposed(sheet: Worksheet, lines: list[SourceRow], *, headed: bool) -> RawTable:
    """The grid with its columns as rows."""
    rows = [SourceRow.of((line, col) for line in lines) for col in filled_cols(lines)]
    headers = {n: cell.rstrip(": ") if headed else "" for n, cell in enumerate(rows[0].cells)}
    return RawTable(sheet, rows[0], headers, rows[headed:], rearranged=True)


def stat_block(sheet: Worksheet, lines: list[SourceRow]) -> RawTable | None:
    """Labels down the side, with the values of one thing, or of a few, beside them."""
    if grid := _grid(lines, alone=True):
        lines = [SourceRow(lines[0].number, [f"{pair.label}:", pair.value]) for pair in grid]
    lines = _with_kind(sheet, _labels_apart(lines))
    names = next((n for n, line in enumerate(lines) if line.cell(0)), 0)
    titled = not names and lines[0].filled == 1 and not lines[0].cell(0).endswith(":")
    # As in `Creature | Eel` below the heading Eel.
    is_named = not names and filled_cols(lines) == [0, 1] and lines[0].cell(1) == sheet.name
    is_named = is_named and not is_roll_heading(lines[0].cell(0)) and _are_mixed(lines[1:])
    body = lines[names + (titled or is_named) :]
    if not (2 < len(body) <= _MOST_LABELS and (is_named or _are_labelled(sheet, body))):
        return None
    if not (names or is_named):
        name = lines[0].cell(0) if titled else sheet.called or sheet.name
        lines = [SourceRow(lines[0].number, ["", *[name] * filled_cols(body)[-1]]), *body]
    raw = transposed(sheet, lines, headed=True)
    raw.headers[0], raw.entry = raw.headers[0] or gettext("Name"), True
    raw.guess_layout("a stat block, whose labels are the columns")
    return raw


def _with_kind(sheet: Worksheet, lines: list[SourceRow]) -> list[SourceRow]:
    """Below a creature's heading, a first value with no label says what kind of thing it is."""
    top = lines[0]
    is_bare = not (top.cell(0) or top.heading) and filled_cols(lines) == [0, 1]
    is_below = sheet.context.headings and not (sheet.captioned or sheet.context.before)
    is_labelled = lines[1:] and lines[1].cell(0).endswith(":")
    if not (is_bare and is_below and is_labelled) or slug(sheet.name) in slug(top.cell(1)):
        return lines
    return [top.with_cell(0, f"{pgettext('column', 'Kind')}:"), *lines[1:]]


def _labels_apart(lines: list[SourceRow]) -> list[SourceRow]:
    """If every cell is like `**Range:** Touch`, a line for each, with its label and its value."""
    pairs = []
    for line in lines:
        for col in filled_cols([line]):
            if not (label := _LABEL.match(as_markdown(cell := line.cells[col]))):
                return lines
            name, _, words = cell.partition(":")
            value, markdown = words.strip(), label.string[label.end() :]
            value = value if markdown == escape_readably(value) else RichText.of(value, markdown)
            pair = SourceRow.of([(line, col)] * 2)
            marks = tuple(mark for mark in pair.marks if mark.col)
            pairs.append(pair._replace(cells=[f"{name}:", value], marks=marks))
    return pairs


def _are_labelled(sheet: Worksheet, rows: list[SourceRow]) -> bool:
    """A colon shows a label. So does bold, or the lack of a header, beside mixed values."""
    labels, values = [row.cell(0) for row in rows], [row.cell(1) for row in rows]
    if any(map(is_figure, labels)) or not any(values):
        return False
    if labels[0].endswith(":") and sum(text.endswith(":") for text in labels) * 3 > len(rows) * 2:
        return True
    stem = normalize("NFC", Path(sheet.file).stem)
    captioned = sheet.captioned if sheet.in_page else sheet.name != stem
    # A list of prices has only figures, and one of definitions has few.
    counted = sum(map(_is_counted, values))
    bare = (
        says_no_header(sheet) and all(labels) and (captioned or counted < len(rows) < counted * 2)
    )
    set_off = bare or all(map(is_bold, labels))
    paired = not any(any(row.cells[2:]) or is_bold(row.cell(1)) for row in rows)
    return set_off and paired and _are_mixed(rows)


def _are_mixed(rows: list[SourceRow]) -> bool:
    """Whether they are labels in words, and some of their values are figures and some are not."""
    values = [row.cell(1) for row in rows]
    has_labels = not any(reads_as_range(row.cell(0)) for row in rows)
    has_words = sum(map(is_figure, values)) * 3 <= len(rows) * 2
    return has_labels and has_words and any(map(_is_counted, values))
