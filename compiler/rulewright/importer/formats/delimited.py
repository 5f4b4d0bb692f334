"""Reads CSV and its kin, whichever character separates the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from rulewright.importer import source
from rulewright.importer.formats.pasted import read_pasted
from rulewright.importer.source import SourceRow, Worksheet, file_error
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code
from rulewright.views.flat import unguarded

_NAMES = {"\t": "tab", ";": "semicolon", "|": "pipe", ",": "comma"}
_SAMPLE_ROWS = 200
_SEP_LINE = re.compile(r'"?sep=(.)"?[ \t]*$', re.IGNORECASE | re.MULTILINE)
_RULE = re.compile(r":?-{3,}:?")
_QUOTED = re.compile(r'(?<![^,;\n])"(?:[^"]++|"")*+"(?![^,;\r\n])')
_GAP = re.compile(" {2,}")
_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)


def read_delimited(file: str, name: str, text: str, delimiter: str) -> Worksheet:
    sheet = Worksheet(file, name, [], text.split("\n"))
    csv.field_size_limit(source.FILE_BYTES)
    if text.startswith("```"):
        text = _FENCE.sub("", text)
    if announced := _SEP_LINE.match(text):
        text, delimiter = text[announced.end() :], delimiter or announced[1]
    if not delimiter and (pasted := read_pasted(sheet, text)):
        return pasted
    sheet.delimiter = delimiter or _guess(file, text)
    if not delimiter and sheet.delimiter in "\t;|":
        sheet.note(f"cells are separated by {_NAMES[sheet.delimiter]}s")
    if text.count(sheet.delimiter) + text.count("\n") > source.CELLS:
        raise source.too_many_cells(file)
    lines: list[SourceRow] = []
    try:
        lines.extend(_lines(text, sheet.delimiter, strict=True))
    except csv.Error:
        if sheet.delimiter in ",;":
            raise _bad_quotes(sheet, lines) from None
        # Programs that separate with tabs or pipes seldom quote, so these quotes are text.
        lines = [
            SourceRow(n, row.split(sheet.delimiter)) for n, row in enumerate(text.split("\n"), 1)
        ]
    for line in lines:
        cells = [unguarded(cell.strip()) for cell in line.cells]
        if not (sheet.delimiter == "|" and all(_RULE.fullmatch(c) for c in cells if c)):
            sheet.lines.append(SourceRow(line.number, cells))
    if not delimiter:
        _split_the_rest(sheet, [line for line in sheet.lines[:_SAMPLE_ROWS] if any(line.cells)])
    return sheet


def _split_the_rest(sheet: Worksheet, sample: list[SourceRow]) -> None:
    """Deal with a header, or a whole file, that has another separator than the guessed one."""
    if len(sample) < 2 or len(sample[0].cells) > 1:
        return
    top, width = sample[0], max(len(line.cells) for line in sample)
    if width > 1:
        for sign in (s for s in _NAMES if top.cells[0].count(s) + 1 == width):
            if f"{sign} " not in top.cells[0]:
                sheet.lines[sheet.lines.index(top)] = top._replace(cells=top.cells[0].split(sign))
                sheet.note(f"the header alone is separated by {_NAMES[sign]}s")
                break
    elif len({len(_GAP.findall(line.words)) for line in sample}) == 1 and _GAP.search(top.words):
        sheet.lines = [line._replace(cells=_GAP.split(line.words)) for line in sheet.lines]
        sheet.guess("cells are separated by runs of spaces", "--delimiter none")
    elif sign := next((s for s in re.findall(r"[^\w\s]", top.words) if _in_all(s, sample)), ""):
        sheet.guess("each line is one cell", f'--delimiter "{sign}"')


def _in_all(sign: str, lines: list[SourceRow]) -> bool:
    return sign != '"' and len({line.words.count(sign) for line in lines}) == 1


def _lines(text: str, delimiter: str, *, strict: bool) -> Iterator[SourceRow]:
    # Spaces after a cell's closing quote would be an error; other quotes are left as they are.
    quoted_cell = (
        rf'((?:^|(?<={re.escape(delimiter)})) *"(?:[^"]++|"")*+") *(?=$|{re.escape(delimiter)})'
    )
    stream = io.StringIO(
        re.sub(quoted_cell, r"\1", text, flags=re.MULTILINE) if '" ' in text else text
    )
    reader = csv.reader(stream, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = 1
    for cells in reader:
        yield SourceRow(number, cells)
        number = reader.line_num + 1


def _bad_quotes(sheet: Worksheet, parsed: list[SourceRow]) -> ProblemsError:
    number = parsed[-1].number + "".join(parsed[-1].cells).count("\n") + 1 if parsed else 1
    shown = (sheet.text or [""])[number - 1]
    place = Position(sheet.file, number, shown.find('"') + 1 or 1, shown)
    message = "a cell in this row starts with a quote, and does not end with one"
    hint = 'Put the whole cell in quotes and double those inside it: """Lucky"" coin".'
    return ProblemsError([Problem(place, Code.BAD_QUOTES, message, hint)])


def _guess(file: str, text: str) -> str:
    """The character that gives most rows the same number of cells. A list has none of them."""
    # A quoted cell of several lines may hold a table of its own.
    sample = _QUOTED.sub(lambda cell: '""""' if "\n" in cell[0] else cell[0], text[:500_000])
    scores = {c: _score(sample, c) for c in _NAMES if c in sample}
    best = max(scores.values(), default=0)
    if not best:
        return "," if "," not in sample or sample.lstrip().startswith('"') else "\x1f"
    tied = [character for character, score in scores.items() if score == best]
    # Tabs are never part of a cell, and a comma or semicolon before a space mostly is.
    if len(tied) > 1 and "\t" not in tied:
        apart = [c for c in tied if re.search(rf"(?<![0-9])\{c}\S|\{c}[^\s0-9]", sample)]
        tied = apart or [c for c in tied if c != ","]
    if len(tied) > 1 and "\t" not in tied:
        names = [_NAMES[character] for character in tied]
        message = f"the cells could be separated by {'s or by '.join(names)}s"
        hint = f"Say which: {' or '.join(f'--delimiter {name}' for name in names)}."
        raise file_error(file, Code.AMBIGUOUS_DELIMITER, message, hint)
    return tied[0]


def _score(sample: str, delimiter: str) -> int:
    lines = (line for line in _lines(sample, delimiter, strict=False) if any(line.cells))
    rows = [line.cells for line in islice(lines, _SAMPLE_ROWS)]
    split = [len(row) for row in rows if len(row) > 1]
    in_prose = delimiter in ",;" and not re.search(rf"{delimiter}\S", sample)
    if len(split) * 3 <= len(rows) or (
        in_prose and len(rows[0]) == 1 and len(split) < len(rows) - 2
    ):
        return 0
    # A row that is split counts for more than one of the usual width, since rows may be short.
    return len(split) * 2 + Counter(split).most_common(1)[0][1]
