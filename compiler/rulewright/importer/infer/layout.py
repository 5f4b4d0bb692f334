"""Turns the grids that books print into plain tables, each with one header and a row for a thing.

Each step takes a raw table and gives those that it holds, by picking cells from its grid.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, groupby, pairwise

from rulewright.importer import source
from rulewright.importer.infer import naming
from rulewright.importer.infer.dice_mentions import heads_a_roll, is_roll_heading, named_dice
from rulewright.importer.infer.footnotes import without_footnotes
from rulewright.importer.infer.header import (
    SAMPLE_ROWS,
    find_header,
    is_emphasised,
    join_headers,
)
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import is_blank, is_figure
from rulewright.importer.infer.spans import are_ranges, follow_on, lowest, reads_as_range
from rulewright.importer.infer.stat_blocks import stat_block, transposed
from rulewright.importer.infer.subtables import rolled_apart, subtables
from rulewright.importer.source import (
    Options,
    RichText,
    SourceRow,
    Worksheet,
    as_markdown,
    filled_cols,
    is_bold,
)
from rulewright.names import slug
from rulewright.problems import listed, quoted
from rulewright.problems.codes import Code
from rulewright.resolve.columns import ROW_KEYS

_WIDEST_BLOCK = 20
_CONTINUED = re.compile(r"\bcont(?:inued|['’]d|\.|\))", re.IGNORECASE)
_AVERAGE = re.compile(r"[0-9][0-9.,]* \(")
_INDENTED = re.compile(r"[~•·–-] ")


def find_tables(sheet: Worksheet, options: Options, known: frozenset[str]) -> list[RawTable]:
    """`known` holds the headings of the table that the sheet would update."""
    if not (lines := [line for line in sheet.lines if any(line.cells)]):
        return []
    _check_size(sheet, lines)
    known |= {*ROW_KEYS, *(sheet.declared or {}).get("columns", ())}
    if sheet.declared is not None or {*lines[0].cells} >= {*ROW_KEYS} or _as_is(sheet, options):
        return [find_header(sheet, lines, options.header, known)]
    lines = without_footnotes(sheet, lines)
    if options.header is None and (turned := stat_block(sheet, lines) or _sideways(sheet, lines)):
        return [turned]
    whole = find_header(sheet, lines, options.header, known)
    if whole.exported:
        return [whole]
    join_headers(whole)
    sections = [_sections] if options.sections else []
    return _through(
        _stacked(whole, known), _without_spans, *sections, _side_by_side, *sections, _d66_grid
    )


def finish_tables(raw_tables: list[RawTable], options: Options) -> list[RawTable]:
    """Join the tables of a file that continue each other, and then part those that hold several."""
    joined: list[RawTable] = []
    for raw in raw_tables:
        if joined and _may_change(raw, options) and _continues(joined[-1], raw):
            _join(joined[-1], raw)
        else:
            joined.append(raw)
    parts = []
    _tell_apart(joined)
    for raw in joined:
        steps = [subtables, rolled_apart, _unwrapped] if _may_change(raw, options) else []
        parts += _through([raw], *steps)
    return parts


def _tell_apart(raw_tables: list[RawTable]) -> None:
    """Like tables under one heading add to their titles what their rows are called."""
    alike = defaultdict[object, dict[RawTable, str]](dict)
    for raw in raw_tables:
        named = [" ".join(h.split()) for h in raw.headers.values() if h and not is_roll_heading(h)]
        if named and raw.sheet.in_page and not (raw.title or raw.entry or raw.sheet.called):
            place = raw.sheet.file, raw.sheet.context.headings, raw.sheet.name
            alike[place, tuple(named[1:2])][raw] = named[0]
    for group in (group for group in alike.values() if len({*group.values()}) > 1):
        for raw, subject in group.items():
            raw.subject = "" if slug(subject) in slug(raw.sheet.name) else subject


def _through(
    raw_tables: Iterable[RawTable], *steps: Callable[[RawTable], list[RawTable]]
) -> list[RawTable]:
    for step in steps:
        raw_tables = [part for raw in raw_tables for part in (step(raw) if raw.rows else [raw])]
    return list(raw_tables)


def _as_is(sheet: Worksheet, options: Options) -> bool:
    names = (naming.table_name(name) for name in options.as_is)
    return naming.table_name(sheet.name) in names


def _may_change(raw: RawTable, options: Options) -> bool:
    return bool(raw.rows) and not (raw.exported or raw.entry or _as_is(raw.sheet, options))


def _check_size(sheet: Worksheet, lines: list[SourceRow]) -> None:
    width = len(filled_cols(lines))
    if width * (len(lines) - 1) > source.CELLS:
        raise source.too_many_cells(sheet.file)
    characters = sum(sum(map(len, line.cells)) for line in lines)
    if width > source.COLUMNS or characters > source.FILE_BYTES:
        most = f"{source.COLUMNS:,} columns and {source.FILE_BYTES:,} characters"
        raise source.file_error(sheet.file, Code.TOO_LARGE, f"a sheet may hold {most}", "Split it.")


def _sideways(sheet: Worksheet, lines: list[SourceRow]) -> RawTable | None:
    """Rolls or levels that run along the first row."""
    top = [cell for cell in lines[0].cells if cell]
    headed = not reads_as_range(top[0])
    rolls, below = top[headed:], [line.cell(0) for line in lines[1:]]
    in_order = follow_on(rolls) or (len(lines) == 2 and follow_on(rolls[::-1]))
    if not (in_order and below and lines[0].cell(0)) or any(map(reads_as_range, below)):
        return None
    rolled = headed and is_roll_heading(top[0])
    if not (rolled or (len(rolls) > 2 and (len(lines) == 2 or not headed))):
        return None
    raw = transposed(sheet, lines, headed=headed)
    raw.guess_layout("the table is laid out sideways")
    return raw


def _stacked(raw: RawTable, known: frozenset[str]) -> list[RawTable]:
    """A header among the rows is a repeat, or else starts another table."""
    rows, headings = raw.rows, {*raw.headers.values()} - {""}
    runs: list[list[SourceRow]] = [[]]
    for index, row in enumerate(rows):
        after, run = rows[index + 1 : index + 4], runs[-1]
        repeats = raw.headed and row.cells == raw.top.cells and not runs[1:]
        if repeats and not _starts_over(raw.first, run, after):
            raw.sheet.note(f"the header is repeated in row {row.number}")
        elif repeats or (run and not _is_head(run[-1]) and _is_new_header(row, after, headings)):
            titled = len(run) > 1 and run[-1].filled == 1 and not is_figure(run[-1].words)
            title = [run.pop()] if titled else []
            runs.append([*title, row._replace(heading=True)])
        else:
            run.append(row)
    raw.rows = runs[0]
    if len(runs) == 1:
        return [raw]
    raw.guess_layout("each header among the rows starts another table")
    quiet = replace(raw.sheet, remarks=[])
    parts = [raw, *(join_headers(find_header(quiet, run, True, known)) for run in runs[1:])]
    common = set.intersection(*({*part.headers.values()} for part in parts))
    for number, part in enumerate(parts):
        own = (h for h in part.headers.values() if h and h not in common and not named_dice(h))
        part.sheet = raw.sheet
        parts[number] = part.part("" if part.title else next(own, str(number + 1)))
    return [part for part in parts if part.rows]


def _is_head(row: SourceRow) -> bool:
    return row.heading and row.filled > 1


def _starts_over(col: int, before: list[SourceRow], after: list[SourceRow]) -> bool:
    """Whether the rolls after a line start where those before it did."""
    firsts = (next((r.cell(col) for r in rows if r.filled > 1), "") for rows in (before, after))
    one, other = map(lowest, firsts)
    return one is not None and one == other


def _is_new_header(row: SourceRow, after: list[SourceRow], headings: set[str]) -> bool:
    first = next(col for col, cell in enumerate(row.cells) if cell)
    if row.filled < 2 or not after or reads_as_range(row.cells[first]):
        return False
    below = [line.cell(first) for line in after if line.filled > 1]
    # In "7 (2d6)", the dice only explain a value.
    if heads_a_roll(row.cells[first], below) and not _AVERAGE.match(row.cells[first]):
        return True
    if not is_emphasised(row, after) or any(map(is_figure, row.cells)):
        return False
    heads_figures = any(
        all(is_figure(line.cell(col)) for line in after) for col in filled_cols([row])
    )
    return row.heading or bool(headings & {*row.cells}) or (heads_figures and len(after) > 2)


def _without_spans(raw: RawTable) -> list[RawTable]:
    """Drop each column of a page that holds only the rest of cells which span into it."""
    pairs = list(pairwise(raw.headers)) if raw.headed and raw.sheet.in_page else []
    # Empty columns under one heading, with none that is filled, are boxes to write in.
    used = {"", *(heading for col, heading in raw.headers.items() if any(raw.cells(col)))}
    for left, col in reversed(pairs):
        copied = col in raw.sheet.spanned or (not any(raw.cells(col)) and raw.headers[col] in used)
        if copied and all(r.cell(col) in (r.cell(left), "") for r in (raw.top, *raw.rows)):
            del raw.headers[col]
    return [raw]


def _sections(raw: RawTable) -> list[RawTable]:
    """A row with one cell that stands out names those below it, or is a remark at the foot."""
    rows, firsts = raw.rows, raw.cells(raw.first)
    lone = [bool(cell) and row.filled == 1 for row, cell in zip(rows, firsts, strict=True)]
    if not any(lone) or all(lone) or len(raw.headers) < 2 or raw.sections:
        return [raw]
    foot = len(lone) - lone[::-1].index(False)
    stands_out = _standing_out(raw, lone, foot)
    names: list[str] = []
    raw.rows, indented = [], False
    for index, (row, cell) in enumerate(zip(rows, firsts, strict=True)):
        if index not in stands_out:
            # Where a section's rows are indented, it ends with them.
            names = [] if indented and not _INDENTED.match(cell) else names
            indented = bool(_INDENTED.match(cell))
            raw.rows.append(row._replace(section=": ".join(names)) if names else row)
        elif index >= foot or len(cell) > 80:
            raw.about.append(as_markdown(cell))
            raw.sheet.guess(f"{quoted(cell)} is a remark, for `about`", "--no-sections")
        else:
            # Two in a row are a section and its first subsection. One above those would be lost.
            outer = [] if lone[index + 1] else names[-1:] if lone[index - 1] else names[:-1]
            names, indented = [*outer, " ".join(cell.split())], False
            if lone[index + 1] and lone[index + 2]:
                raw.about.append(as_markdown(cell))
    if found := list(filter(None, dict.fromkeys(raw.sections))):
        if not any(raw.cells(raw.first)):
            raw.group = raw.headers.pop(raw.first)
        raw.sheet.guess(f"the sections are {listed(map(quoted, found), 4)}", "--no-sections")
    return [raw]


def _standing_out(raw: RawTable, lone: list[bool], foot: int) -> set[int]:
    """Which of the rows with one cell are more than rows that lack their other cells."""
    firsts = raw.cells(raw.first)
    others = [cell for cell, alone in zip(firsts, lone, strict=True) if not alone]
    keyed = any(others) and all(is_figure(cell) or is_blank(cell) for cell in others)
    is_key = reads_as_range if are_ranges(others) else is_figure
    regular = lone[0] and not lone[-1] and not any(a and b for a, b in pairwise(lone))
    # In two columns, one lone row at the top is as likely a row that lacks its second cell.
    regular = regular and (len(raw.headers) > 2 or sum(lone) > 1)
    all_bold, found = all(map(is_bold, others)), set()
    for index in (index for index, alone in enumerate(lone) if alone):
        row, cell = raw.rows[index], firsts[index]
        # HTML marks the head of a row as it does a section's. So short a one is a key.
        is_headed = row.heading and len(cell) > 2
        marked = row.spanning or is_headed or (is_bold(cell) and not all_bold)
        remark = index >= foot and len(cell.split()) > 5
        if marked or remark or (not is_key(cell) if keyed else regular):
            found.add(index)
    return found


def _side_by_side(raw: RawTable) -> list[RawTable]:
    """Blocks of columns that repeat side by side go below each other."""
    cols = list(raw.headers)
    for width in range(2, min(len(cols) // 2, _WIDEST_BLOCK) + 1):
        blocks = [cols[start : start + width] for start in range(0, len(cols), width)]
        if not len(cols) % width and (rows := _folded(raw, blocks)):
            raw.top = SourceRow.of((raw.top, col) for col in blocks[0])
            raw.headers = {n: raw.headers[col] for n, col in enumerate(blocks[0])}
            raw.rows, raw.rearranged = rows, True
            raw.guess_layout(f"{len(blocks)} blocks side by side are one table")
            break
    return [raw]


def _folded(raw: RawTable, blocks: list[list[int]]) -> list[SourceRow]:
    """The blocks' rows in reading order, if their headings or first cells show one table."""
    own, *others = ([raw.headers[col] for col in block] for block in blocks)
    pairs = (pair for other in others for pair in zip(own, other, strict=True))
    if not all(not later or (first and later.startswith(first)) for first, later in pairs):
        return []
    down, across = list[SourceRow](), list[SourceRow]()
    for _, section in groupby(raw.rows, lambda row: row.section):
        grid = [[SourceRow.of((row, p) for p in block) for block in blocks] for row in section]
        across += chain(*grid)
        down += chain(*zip(*grid, strict=True))
    down, across = ([r for r in rows if not all(map(is_blank, r.cells))] for rows in (down, across))
    repeated = any(own) and all(other == own for other in others)
    for rows in (down, across):
        if follow_on([row.cell(0) for row in rows], gaps=repeated):
            return rows
    if repeated and not is_roll_heading(own[0]):
        return across if len(blocks) > len(raw.rows) else down
    return down if len(own) == 2 and not any(map(any, others)) and _are_sorted(down) else []


def _are_sorted(rows: list[SourceRow]) -> bool:
    """Whether they are in the order of the alphabet, but for the odd slip."""
    names = [row.cell(0) for row in rows]
    slips = sum(a.casefold() > b.casefold() for a, b in pairwise(names))
    return len(names) > 7 and slips * 6 < len(names) and not any(map(is_figure, names))


def _unwrapped(raw: RawTable) -> list[RawTable]:
    """A row with no roll whose words start in lower case goes on from the one above."""
    if not raw.is_rolled(raw.first) or raw.leads_to:
        return [raw]
    rows = raw.rows[:1]
    for row in raw.rows[1:]:
        if row.cell(raw.first) or not all(cell[0].islower() for cell in row.cells if cell):
            rows.append(row)
            continue
        for col in (col for col, cell in enumerate(row.cells) if cell):
            both = list(filter(None, (rows[-1].cell(col), row.cell(col))))
            words, markdown = " ".join(both), " ".join(map(as_markdown, both))
            rich = any(isinstance(cell, RichText) for cell in both)
            rows[-1] = rows[-1].with_cell(col, RichText.of(words, markdown) if rich else words)
        rows[-1] = rows[-1]._replace(marks=rows[-1].marks + row.marks)
    if len(rows) < len(raw.rows):
        raw.guess_layout("a row without a roll goes on from the one above")
    raw.rows = rows
    return [raw]


def _d66_grid(raw: RawTable) -> list[RawTable]:
    """A d66 table may have one die down the side and the other along the top."""
    first, *rest = raw.headers
    along = [raw.headers[col] for col in rest]
    sides = (along, raw.cells(first))
    if "d66" not in f"{raw.headers[first]} {raw.sheet.name}".lower() or not all(
        follow_on(side) and side[0][0] + side[-1][-1] == "16" for side in sides
    ):
        return [raw]
    raw.sheet.omitted.append(" ".join(chain(*sides)))
    raw.rows = [
        SourceRow.of([(row, first), (row, col)]).with_cell(0, f"{row.cell(first)};{heading}")
        for row in raw.rows
        for col, heading in zip(rest, along, strict=True)
    ]
    raw.headers = {0: "d66", 1: "Result"}
    raw.guess_layout("the first die picks the row, and the second the column")
    return [raw]


def _continues(whole: RawTable, part: RawTable) -> bool:
    if not (whole.sheet.in_page and whole.sheet.file == part.sheet.file) or whole.entry:
        return False
    own, other = list(whole.headers.values()), list(part.headers.values())
    ends = (whole.rows[-SAMPLE_ROWS:], whole.first), (part.rows[:SAMPLE_ROWS], part.first)
    last, first = ([c for row in rows if not is_blank(c := row.cell(at))] for rows, at in ends)
    whole.runs_on = other[0] in (own[0], "") and follow_on(last[-1:] + first[:1])
    rolled = not own[0] or is_roll_heading(own[0])
    related = whole.runs_on and (rolled or whole.sheet.name == part.sheet.name)
    alike = own == other or (len(own) == len(other) and not any(other))
    return alike and bool(related or _CONTINUED.search(part.sheet.name))


def _join(whole: RawTable, part: RawTable) -> None:
    moved, empty = dict(zip(whole.headers, part.headers, strict=True)), max(part.headers) + 1
    cols = [moved.get(col, empty) for col in range(max(whole.headers) + 1)]
    whole.rows += [SourceRow.of((row, col) for col in cols) for row in part.rows]
    whole.about += part.about
    whole.continued.append(part.sheet)
    whole.sheet.footnotes += part.sheet.footnotes
    whole.runs_on = False
    part.guess_layout(f"the table goes on in row {part.top.number}")
    whole.sheet.remarks += part.sheet.remarks
