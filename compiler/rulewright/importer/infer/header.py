"""Tells a grid's title and header from its rows."""

import re
from collections.abc import Iterator
from itertools import pairwise

from rulewright.importer.infer.dice_mentions import heads_a_roll, is_roll_heading
from rulewright.importer.infer.raw_table import RawTable
from rulewright.importer.infer.reading import is_blank, is_figure
from rulewright.importer.infer.spans import reads_as_range
from rulewright.importer.source import SourceRow, Worksheet, as_markdown, filled_cols, is_bold
from rulewright.problems import listed, quoted

SAMPLE_ROWS = 50
_MOST_HEADER_ROWS = 4
# As in "+1 to +3".
_SIGNED = re.compile(r"[-+−–][0-9]+ \w+ [-+−–]?[0-9]+$")
_SENTENCE = re.compile(r"[^.]\.$")
# Neither `1st level` nor `2. Grad` is one.
_AMOUNT = re.compile(r"[-+−–]?[0-9]+(?:[dDW][0-9]+)?(?![^\s/,+%-])")


def find_header(
    sheet: Worksheet, lines: list[SourceRow], headed: bool | None, known: frozenset[str]
) -> RawTable:
    """`headed` is the author's word. `known` holds the headings of a table that exists."""
    first = lines[:SAMPLE_ROWS]
    start = _start_in_a_page(first) if sheet.in_page else _start_in_a_sheet(first, known)
    above, lines = lines[:start], lines[start:]
    if headed is None and _is_a_title(lines[:SAMPLE_ROWS]):
        above, lines = [lines[0]._replace(cells=[lines[0].words]), *above], lines[1:]
    top, sample = lines[0], lines[1:SAMPLE_ROWS]
    if headed is None and sheet.in_page and not sample:
        # Above empty rows, it heads a form to fill in.
        headed = top.heading and not any(sheet.lines[-1].cells)
    if headed is None and sheet.opens_with in ("label", "name") and not _is_known(top, known):
        headed = False
        sheet.guess("there is no header", "--header")
    if headed is None and not (headed := _is_known(top, known) or _is_header(top, sample)):
        says_none = says_no_header(sheet)
        if headed is None and not says_none and not _is_prose(top):
            headed = True
            sheet.guess("the first row is the header", "--no-header")
        elif not says_none:
            sheet.guess("there is no header", "--header")
    cols = filled_cols(lines)
    raw = RawTable(sheet, top, dict.fromkeys(cols, ""), lines[bool(headed) :])
    if headed:
        raw.headers = {col: "" if is_blank(top.cell(col)) else top.cell(col) for col in cols}
    if above and above[0].filled == 1:
        raw.title = above.pop(0).words.lstrip("# ")
        sheet.note(f"{quoted(raw.title)} is the title")
    if above:
        raw.about = [as_markdown(line.words) for line in above]
        sheet.note(f"{listed((quoted(line.words) for line in above), 3)} went into `about`")
    return raw


def join_headers(raw: RawTable) -> RawTable:
    """Add the further rows of the header to its first."""
    for _ in range(1, _MOST_HEADER_ROWS if raw.headed else 0):
        if len(raw.rows) > 1 and _continues_header(raw):
            _join_header(raw)
    if raw.headed and _has_split_corner(raw):
        across, down = raw.headers[raw.first].rstrip(": "), raw.rows.pop(0)
        raw.headers = {col: f"{across} {heading}" for col, heading in raw.headers.items()}
        raw.headers[raw.first] = down.cell(raw.first)
        raw.guess_layout(f"row {down.number} heads the first column, and {quoted(across)} the rest")
    return raw


def _has_split_corner(raw: RawTable) -> bool:
    """Whether a grid with figures on both sides names its top in one row and its side below."""
    corner, *along = raw.headers.values()
    if not (corner and along[1:] and raw.rows[2:] and all(map(reads_as_range, along))):
        return False
    name, *down = raw.cells(raw.first)
    is_lone = raw.rows[0].filled == 1 and name and not (is_figure(name) or reads_as_range(name))
    return bool(is_lone) and all(map(reads_as_range, down))


def says_no_header(sheet: Worksheet) -> bool:
    """An empty header does. Other tables mostly have one."""
    return sheet.lines[0].heading and not any(sheet.lines[0].cells)


def _is_known(line: SourceRow, known: frozenset[str]) -> bool:
    return sum(cell.partition(".")[0] in known for cell in line.cells) * 2 > line.filled


def _is_prose(line: SourceRow) -> bool:
    return any(len(cell.split()) > 3 for cell in line.cells) and line.filled > 1


def _is_a_title(lines: list[SourceRow]) -> bool:
    """Whether the first line's words run across its cells, above a whole header."""
    if len(lines) < 3 or lines[0].cells == lines[1].cells:
        return False
    top, second, *rows = lines
    is_rolled = heads_a_roll(second.cell(0), [row.cell(0) for row in rows if row.filled > 1])
    if not top.cell(0):
        return is_rolled and top.heading and filled_cols(lines) == [0, 1] and second.filled == 2
    if second.filled < max(len(filled_cols(rows)), 2) or is_roll_heading(top.cell(0)):
        return False
    if top.filled > 1 and len({*top.cells} - {""}) == 1:
        return not _are_figures([top.cell(0)]) and bool(_is_header(second, rows))
    if _is_a_phrase(top) and (is_rolled or _words_over_figures(second, rows) > 1):
        return not second.cell(1)[:1].islower() or is_rolled
    # Headings that repeat, or one for each of several rolls, stand over their own columns.
    spans = len({*second.cells} - {""}) < second.filled or any(
        map(is_roll_heading, second.cells[1:])
    )
    return is_rolled and not spans and not reads_as_range(top.cell(0))


def _is_a_phrase(line: SourceRow) -> bool:
    """Whether its cells read on from each other, as a title's do once a PDF has been converted."""
    words = [cell for cell in line.cells if cell]
    reads_on = all(a.endswith(":") or b[0].islower() for a, b in pairwise(words))
    return len(words) > 1 and words[0][0].isupper() and reads_on


def _words_over_figures(line: SourceRow, rows: list[SourceRow]) -> int:
    """How many of its cells head a column of figures. None do if one is a figure itself."""
    over = [heading for heading, below in _columns(line, rows) if _are_figures(below)]
    return 0 if any(_are_figures([heading]) for heading in over) else len(over)


def _start_in_a_page(first: list[SourceRow]) -> int:
    """Where the table begins, below any rows that hold only its title."""
    start = next((i for i, line in enumerate(first) if line.filled > 1 or not line.cell(0)), 0)
    top, rows = first[start], first[start + 1 :]
    titled = start and (first[0].spanning or _is_header(top, rows) or _heads_amounts(top, rows))
    return start if titled and not any(is_figure(line.words) for line in first[:start]) else 0


def _heads_amounts(line: SourceRow, rows: list[SourceRow]) -> bool:
    """Whether it has only words, and one stands above cells that all start with a figure."""
    has_words = not any(map(str.isdecimal, line.words))
    return has_words and any(
        below[2:] and all(re.match(r"\W?\d", cell) for cell in below)
        for _, below in _columns(line, rows)
    )


def _start_in_a_sheet(first: list[SourceRow], known: frozenset[str]) -> int:
    """Where the table begins, below its title and whatever else is written above it."""
    widths = [line.filled for line in first]
    for index, line in enumerate(first):
        if _is_known(line, known) and widths[index] > 1:
            return index
    usual = sorted(widths)[len(widths) // 2]
    start = next((i for i, width in enumerate(widths) if width > 1), 0) if usual > 1 else 0
    if max(widths) > 1 == usual and widths[0] == 1 and widths.index(max(widths)) < len(widths) - 1:
        start = widths.index(max(widths)) if widths[-1] > 1 else 0
    for index in range(start + 1, min(len(first) - 1, 10)):
        apart = first[index].number > first[index - 1].number + 1
        if apart and max(widths[:index]) <= 2 < widths[index] <= usual * 3:
            return index
    return start


def _columns(top: SourceRow, rows: list[SourceRow]) -> Iterator[tuple[str, list[str]]]:
    """Each of the line's cells with those below it, passing over sections and blanks."""
    full = [row for row in rows if row.filled > 1] or rows
    for col, heading in enumerate(top.cells):
        below = [cell for row in full if not is_blank(cell := row.cell(col))]
        if below and not is_blank(heading):
            yield heading, below


def _are_figures(cells: list[str]) -> bool:
    figures = (is_figure(c) or reads_as_range(c) or bool(_SIGNED.match(c)) for c in cells)
    return sum(figures) * 2 > len(cells)


def is_emphasised(line: SourceRow, rows: list[SourceRow]) -> bool:
    """Whether the line is marked as a header, or is bold above rows that are not."""

    def bold(row: SourceRow) -> bool:
        return all(is_bold(cell) for cell in row.cells if cell)

    return line.heading or (bold(line) and not all(map(bold, rows)))


def _is_header(top: SourceRow, rows: list[SourceRow]) -> bool | None:
    """None if nothing shows it either way."""
    if is_emphasised(top, rows):
        # Markdown cannot do without a header, so authors put the first row there.
        firsts = [row.cell(0) for row in (top, *rows[:2])]
        is_row = all(map(reads_as_range, firsts)) and not _are_figures(top.cells[1:])
        return not (rows and (is_row or _is_label_and_value(top, rows)))
    alike = []
    for heading, below in _columns(top, rows):
        if heads_a_roll(heading, below):
            return True
        if not _are_figures(below):
            if heading in below:
                alike.append(heading)
        elif _are_figures([heading]):
            alike.append(heading)
        elif not reads_as_range(top.cell(0)):
            return True
    numbers = [int(heading) for heading in alike if heading.isdecimal() and len(heading) < 9]
    if len(numbers) > 2 and all(b == a + 1 for a, b in pairwise(numbers)):
        return True
    return False if alike else None


def _is_label_and_value(top: SourceRow, rows: list[SourceRow]) -> bool:
    """As `Speed | 30 ft.` is, in a table of two columns. A heading is no amount and no sentence."""
    label, value = top.cell(0), top.cell(1)
    if not label or filled_cols([top, *rows]) != [0, 1] or is_roll_heading(label):
        return False
    if _are_figures([row.cell(0) for row in rows]):
        return False
    below = [row.cell(1) for row in rows]
    is_styled = is_bold(value) and not any(map(is_bold, below))
    is_sentence = value.count(" ") > 4 and all(map(_SENTENCE.search, (value, *below[:3])))
    return not (is_styled or heads_a_roll(value, below)) and bool(
        _AMOUNT.match(value) or is_sentence
    )


def _continues_header(raw: RawTable) -> bool:
    second, rest, headers = raw.rows[0], raw.rows[1:SAMPLE_ROWS], raw.headers
    lower = {col: cell for col, cell in enumerate(second.cells) if not is_blank(cell)}
    if list(lower) in ([], [raw.first]) or second.cells == raw.top.cells:
        return False
    # Whether the line has no name of its own in the first column, and splits a heading above.
    unnamed = lower.get(raw.first) in (None, headers[raw.first])
    above = [headers[col] for col in lower if headers[col] or col != raw.first]
    splits = len({*above} - {""}) < len(above)
    if second.heading or (is_emphasised(second, rest) and (splits or unnamed)):
        return True
    if not headers[raw.first] and heads_a_roll(
        second.cell(raw.first), [row.cell(raw.first) for row in rest]
    ):
        return True
    if splits and unnamed and all(row.cell(raw.first) for row in rest):
        return True
    over_figures = {
        cell.casefold()
        for cell, below in _columns(second, rest)
        if all(map(is_figure, below)) or heads_a_roll(cell, below)
    }
    repeats = over_figures & {heading.casefold() for heading in headers.values()}
    # Dice head a column of rolls. Above other dice, they are a value too.
    rolls = {cell for cell, below in _columns(second, rest) if heads_a_roll(cell, below)}
    wordy = not any(_are_figures([cell]) and cell not in rolls for cell in lower.values())
    likely = unnamed or repeats or (splits and len(lower) == len(headers))
    return bool(len(rest) > 1 and wordy and over_figures and likely)


def _join_header(raw: RawTable) -> None:
    second, uppers, upper = raw.rows.pop(0), dict(raw.headers), ""
    # Where a heading is repeated over its columns, an empty cell is under none.
    spreads = not any(a and a == b for a, b in pairwise(uppers.values()))
    for col, heading in uppers.items():
        below = "" if is_blank(second.cell(col)) else second.cell(col)
        # A heading spans the empty cells to its right, as far as there are others below them.
        upper = heading.strip("—– ") or (upper if below and spreads else "")
        beside = [uppers.get(col - 1), uppers.get(col + 1)]
        shared = heading in ("", *beside) or (beside[1] == "" and second.cell(col + 1))
        if below.casefold() in ("", upper.casefold()):
            continue
        # Below a heading of its own, a short word in lower case is a unit.
        if not shared and re.fullmatch(r"\(.*\)|\[.*\]|\S{1,12}", below) and not below[0].isupper():
            below = f"({below.strip('()[]')})"
        raw.headers[col] = f"{upper} {below}".strip()
    cells = [raw.headers.get(col, "") for col in range(max(uppers) + 1)]
    raw.top = raw.top._replace(cells=cells, marks=raw.top.marks + second.marks)
    raw.guess_layout(f"row {second.number} is part of the header")
