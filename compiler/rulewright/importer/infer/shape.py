"""Finds the table in a sheet: its title, its header, its sections and its rows."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from rulewright.importer import source
from rulewright.importer.infer.reading import is_blank, is_figure
from rulewright.importer.source import Options, Rich, SourceRow, Worksheet, letters
from rulewright.problems import Problem, listed, quoted
from rulewright.problems.codes import Code
from rulewright.resolve.columns import ROW_KEYS

_SAMPLE_ROWS = 50


@dataclass
class Shape:
    sheet: Worksheet
    # The line that names the columns, or else the first row.
    top: SourceRow
    # By place in a line, for each column that holds anything. Empty where there is no heading.
    headers: dict[int, str]
    rows: list[SourceRow]
    title: str = ""
    about: list[str] = field(default_factory=list)
    # Each row's section, if there are section rows.
    sections: list[str] = field(default_factory=list)

    @property
    def exported(self) -> bool:
        """Whether `rulewright export` wrote the sheet, so it has no title or section rows."""
        return self.sheet.declared is not None or {*self.headers.values()} >= {*ROW_KEYS}

    def cells(self, place: int) -> list[str]:
        return [row.cells[place] if place < len(row.cells) else "" for row in self.rows]

    def problem(self, row: int | None, place: int, code: Code, message: str, hint: str) -> Problem:
        line = self.top if row is None else self.rows[row]
        return self.sheet.problem(line, place, code, message, hint)


def _filled(line: SourceRow) -> int:
    return len(line.cells) - line.cells.count("")


def _words(line: SourceRow) -> str:
    return " ".join(filter(None, line.cells))


def find_shape(
    sheet: Worksheet, options: Options, known: frozenset[str] = frozenset()
) -> Shape | None:
    """None for an empty sheet. `known` holds the headings of a table that is being updated."""
    lines = [line for line in sheet.lines if any(line.cells)]
    if not lines:
        return None
    headed = options.header
    known |= {*ROW_KEYS, *(sheet.declared or {}).get("columns", ())}
    if sheet.headed and headed is None:
        headed = lines[0] is sheet.lines[0]
    start = 0 if sheet.headed else _start(lines, known)
    above, (top, *rows) = lines[:start], lines[start:]
    places = sorted({p for line in lines[start:] for p, cell in enumerate(line.cells) if cell})
    if len(places) * len(rows) > source.CELLS:
        raise source.too_many_cells(sheet.file)
    characters = sum(sum(map(len, line.cells)) for line in lines)
    if len(places) > source.PLACES or characters > source.FILE_BYTES:
        most = f"{source.PLACES:,} columns and {source.FILE_BYTES:,} characters"
        raise source.refusal(sheet.file, Code.TOO_LARGE, f"a sheet may hold {most}", "Split it.")
    if headed is None:
        headed = _is_known(top, known) or _is_header(top, rows[:_SAMPLE_ROWS])
        if not headed:
            sheet.remarks.append("no header row; if the first row is one, give --header")
    names = [*top.cells, *[""] * places[-1]] if headed else [""] * (places[-1] + 1)
    shape = Shape(sheet, top, {p: names[p] for p in places}, rows if headed else [top, *rows])
    if above and _filled(above[0]) == 1:
        shape.title = _words(above.pop(0)).lstrip("# ")
        sheet.remarks.append(f"{quoted(shape.title)} is the title")
    shape.about = [_words(line) for line in above]
    if headed and not shape.exported:
        _extend_header(shape)
    if options.sections and not shape.exported and len(places) > 1:
        _find_sections(shape)
    if shape.rows and re.fullmatch(r"(?i)(?:grand )?totals?:?", shape.cells(places[0])[-1]):
        sheet.remarks.append(
            f"row {shape.rows[-1].number} looks like a total, and is kept as a row"
        )
    if shape.about:
        sheet.remarks.append(f"{listed(map(quoted, shape.about), 3)} went into `about`")
    return shape


def _is_known(line: SourceRow, known: frozenset[str]) -> bool:
    return sum(cell.partition(".")[0] in known for cell in line.cells) * 2 > _filled(line)


def _start(lines: list[SourceRow], known: frozenset[str]) -> int:
    """Where the table begins, below its title and whatever else is written above it."""
    first = lines[:_SAMPLE_ROWS]
    for index, line in enumerate(first):
        if _is_known(line, known) and _filled(line) > 1:
            return index
    widths = [_filled(line) for line in first]
    usual = sorted(widths)[len(widths) // 2]
    start = next((i for i, width in enumerate(widths) if width > 1), 0) if usual > 1 else 0
    if max(widths) > 1 == usual and widths[0] == 1 and widths.index(max(widths)) < len(widths) - 1:
        start = widths.index(max(widths)) if widths[-1] > 1 else 0
    for index in range(start + 1, min(len(first) - 1, 10)):
        apart = first[index].number > first[index - 1].number + 1
        if apart and max(widths[:index]) <= 2 < widths[index] <= usual * 3:
            return index
    return start


def _is_header(top: SourceRow, rows: list[SourceRow]) -> bool:
    alike, full = [], [row for row in rows if _filled(row) > 1] or rows
    for place, heading in enumerate(top.cells):
        below = [row.cells[place] for row in full if place < len(row.cells)]
        below = [cell for cell in below if not is_blank(cell)]
        if is_blank(heading) or not below:
            continue
        if sum(map(is_figure, below)) * 2 > len(below):
            rolled = (
                re.fullmatch(r"[0-9]*[dD][0-9%]+", heading) and "d" not in "".join(below).lower()
            )
            if rolled or not is_figure(heading):
                return True
            alike.append(heading)
        elif heading in below:
            alike.append(heading)
    numbers = [int(heading) for heading in alike if heading.isdecimal() and len(heading) < 9]
    counts_up = len(numbers) > 2 and all(b == a + 1 for a, b in pairwise(numbers))
    return counts_up or not alike


def _extend_header(shape: Shape) -> None:
    """Join a second header row to the first, and pass over the header where it is repeated."""
    if again := [row.number for row in shape.rows if row.cells == shape.top.cells]:
        shape.rows = [row for row in shape.rows if row.cells != shape.top.cells]
        shape.sheet.remarks.append(f"the header is repeated in row {listed(again)}")
    if len(shape.rows) < 3:
        return
    second, first = shape.rows[0], min(shape.headers)
    lower = {p: cell for p, cell in enumerate(second.cells) if not is_blank(cell)}
    named = first in lower and shape.headers[first] not in ("", lower[first])
    grouped = len(lower) == len(shape.headers) and not all(shape.headers.values())
    if (named and not grouped) or not lower or any(map(is_figure, lower.values())):
        return
    rest = Shape(shape.sheet, second, shape.headers, shape.rows[1 : 1 + _SAMPLE_ROWS])
    bodies = ([cell for cell in rest.cells(p) if not is_blank(cell)] for p in lower)
    if not any(body and all(map(is_figure, body)) for body in bodies):
        return
    upper, uppers, lowers = "", dict(shape.headers), Counter(lower.values())
    for place, heading in uppers.items():
        upper, below = heading or upper, lower.get(place, "")
        if not below or below == heading:
            continue
        # Below a heading of its own stands a unit; below a shared one, the column's name.
        shared = uppers.get(place + 1) in ("", heading) or uppers.get(place - 1) == heading
        if heading and not shared and not grouped:
            shape.headers[place] = f"{heading} ({below.strip('()[]')})"
        elif grouped and lowers[below] == 1:
            shape.headers[place] = below
        else:
            shape.headers[place] = f"{upper} {below}".strip()
    if grouped:
        shape.about.append(_words(shape.top))
    shape.rows = shape.rows[1:]
    shape.sheet.remarks.append(f"row {second.number} is part of the header")


def _find_sections(shape: Shape) -> None:
    rows, first = shape.rows, min(shape.headers)
    firsts = shape.cells(first)
    lone = [bool(cell) and _filled(row) == 1 for row, cell in zip(rows, firsts, strict=True)]
    others = [cell for cell, alone in zip(firsts, lone, strict=True) if not alone]
    if not any(lone) or not others:
        return
    keyed = all(map(is_figure, others))
    regular = lone[0] and not lone[-1] and not any(a and b for a, b in pairwise(lone))
    # In two columns, one lone row at the top is as likely a row that lacks its second cell.
    regular = regular and (len(shape.headers) > 2 or sum(lone) > 1)
    all_bold = all(isinstance(cell, Rich) and cell.bold for cell in others)
    section, sections, kept = "", [], []
    for index, (row, cell) in enumerate(zip(rows, firsts, strict=True)):
        bold = isinstance(cell, Rich) and cell.bold and not all_bold
        stands_out = bold or (not is_figure(cell) if keyed else regular)
        if not (lone[index] and stands_out):
            kept.append(row)
            sections.append(section)
        elif index + 1 == len(rows) or lone[index + 1]:
            shape.about.append(str(cell))
        else:
            section = str(cell)
    shape.rows = kept
    if any(sections):
        shape.sections = sections
        names = listed(map(quoted, filter(None, dict.fromkeys(sections))), 4)
        shape.sheet.remarks.append(f"sections: {names}; to keep them as rows, give --no-sections")


def column_label(shape: Shape, place: int) -> str:
    return shape.headers[place] or f"column {letters(shape.sheet.left + place)}"
