"""Scores the import of books in Markdown against a second reading of their tables.

Run `python -m benchmarks.imports BOOK...`, with a folder for each book.
"""

import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from pathlib import Path
from unicodedata import normalize

import click

from benchmarks.reading import Printed, read_tables, words
from rulewright.importer.run import Import
from rulewright.importer.source import Options
from rulewright.load import load
from rulewright.model.markdown import plain_text
from rulewright.model.prose import Prose
from rulewright.model.tables import GameTable
from rulewright.problems import ProblemsError
from rulewright.runtime.values import Range

VERDICTS = (
    "right",
    "in an entry",
    "wrong value",
    "wrong odds",
    "wrong shape",
    "reported",
    "missed",
)
_DICE = re.compile(r"(?<![a-z0-9])(\d*)d(\d+|%)", re.IGNORECASE)
_ROLLS = re.compile(r"\d+(?: ?[-–—‒] ?\d+|\+)?")


def letters(text: str) -> str:
    return re.sub(r"[\W_]", "", normalize("NFKD", text).casefold())


def meanings(cell: str) -> set[object]:
    """All that a printed cell may stand for: its words, a number, or the rolls in it."""
    cell = re.sub(r"[†‡¹²³⁴-⁹]+$", "", cell).strip()
    text = normalize("NFKD", re.sub("(?=[¼-¾⅐-⅞])", " ", cell)).lower().replace("⁄", "/")
    text = re.sub("[–—−‒]", "-", text).strip()
    found: set[object] = {letters(cell), letters(re.sub(r"\b1d|\+0$", "d", text))}
    found |= {letters(text.replace("×", "x").replace("%", "100").replace("1d", "d"))}
    if number := re.fullmatch(r"[$£€]?([-+]?) ?([\d,]*\.?\d+ *)??(\d+/[1-9]\d*)? ?[^\d]*", text):
        size = sum(Fraction(part.replace(",", "")) for part in number.groups()[1:] if part)
        found |= {-size if number[1] == "-" else size} if number[2] or number[3] else set()
    ends = [
        int(end.replace(",", ""))
        for end in re.findall(r"(?<!\d)-?\d+(?:,\d{3})*", text.replace(" - ", "-"))
    ]
    if 0 < len(ends) < 7 and len(text) < 25:
        low, high = ends[0], ends[-1]
        top = high or 10 ** len(re.findall(r"\d+", text)[-1])
        if re.search(r"\d\+|more|higher|above|up$|≥|>|over", text):
            found.add((low + bool(re.match(">[^=]|over|more than", text)), None))
        elif re.search(r"less|lower|below|under|fewer|up to|≤|<|-$", text):
            found.add((None, high - bool(re.match("<[^=]|under|less than", text))))
        else:
            found |= {(low, high), (low or top, top), (low or 100, high or 100)}
        if digits := re.fullmatch(r"(\d)(?:-(\d))?[.;,](\d)(?:-(\d))?", text):
            tens = range(int(digits[1]), int(digits[2] or digits[1]) + 1)
            found |= {(n * 10 + int(digits[3]), n * 10 + int(digits[4] or digits[3])) for n in tens}
    return found


def meaning(value: object) -> object:
    if isinstance(value, Range):
        return value.low, value.high
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | Fraction):
        return value
    text = plain_text(value) if isinstance(value, Prose) else getattr(value, "text", str(value))
    if type(value).__name__ == "Dice":
        text = text.replace("%", "100").replace("1d", "d")
    return letters(re.sub(r"[†‡¹²³⁴-⁹]+$", "", words(text)))


def own_cells(table: GameTable) -> Iterator[dict[str, object]]:
    """Each row's cells, but for those that the import adds."""
    for row in table.rows.values():
        yield {
            name: meaning(cell)
            for name, cell in row.cells.items()
            if cell is not None
            and name != table.group_by
            and not table.columns[name].type.next_roll
            and not (table.layout == "entries" and name == "name")
        }


def wrong_value(printed: list[Printed], tables: list[GameTable]) -> str:
    """Each row must be part of a printed row or column, and each printed cell must be kept."""
    rows = [row for source in printed for row in source.rows]
    if tables[0].layout == "entries" and all(":" in cell for row in rows for cell in row if cell):
        # Each cell is a label with its value.
        rows = [cell.split(":", 1) for row in rows for cell in row if cell]
    grid = [[meanings(cell) for cell in row] for row in rows]
    lines = [set[object]().union(*row) for row in grid]
    width = max(map(len, grid))
    lines += [set[object]().union(*(row[n] for row in grid if row[n:])) for n in range(width)]
    kept, around = set[object](), ""
    for table in tables:
        for cells in own_cells(table):
            kept |= set(cells.values())
            if not any(set(cells.values()) <= line for line in lines):
                return f"no printed row has {cells}"
        prose = [table.about, *(row.note for row in table.rows.values())]
        around += " ".join([table.title, *(plain_text(text) for text in prose if text)])
        around += " ".join(f"{c.title} {c.name} {c.unit} {c.dice}" for c in table.columns.values())
        around += " ".join(
            row.name + str(row.cells.get(table.group_by)) for row in table.rows.values()
        )
    around = letters(around)
    for cell in (cell for row in rows for cell in row):
        parts = [cell] if _ROLLS.fullmatch(cell) else re.sub(r"^(?:\d|Table)\W*", "", cell).split()
        lost = not (meanings(cell) & kept or all(letters(part) in around for part in parts))
        if lost and letters(cell):
            return f"{cell!r} is lost"
    return _wrong_column(printed[0], tables[0]) if len(tables) == len(printed) == 1 else ""


def _wrong_column(source: Printed, table: GameTable) -> str:
    """Under a plain header, each cell must stay under its heading."""
    head, *body = source.rows
    if source.heads != {0} or len(body) < 2 or any(len(row) != len(head) for row in body):
        return ""
    for name, column in table.columns.items():
        places = [n for n, cell in enumerate(head) if letters(cell) == letters(column.title)]
        below = set[object]().union(*(meanings(row[n]) for row in body for n in places))
        for cells in own_cells(table) if places and table.layout != "entries" else ():
            if name in cells and cells[name] not in below and head.count("") < 2:
                return f"{cells[name]!r} is not under {column.title!r}"
    return ""


def _named(text: str) -> set[str]:
    found = _DICE.findall(text.lower().replace("d00", "d100").replace("ercentile", " d100"))
    return {f"{count or 1}d{sides.replace('%', '100')}" for count, sides in found}


def wrong_odds(source: Printed, table: GameTable) -> str:
    """Dice must be named nearby, unless the column is headed as a roll or not at all."""
    heads = " ".join(cell for row in source.rows for cell in row if len(cell) < 40)
    for column in (column for column in table.columns.values() if column.dice):
        own, dice = _named(column.title), _named(str(column.dice))
        if own and not dice <= own:
            return f"{column.dice} is not what {column.title!r} says"
        # One that the book does not head has its dice for a title.
        is_unheaded = column.name == "roll" and letters(column.title) not in letters(heads)
        rolled = is_unheaded or re.search(r"(?i)\broll|^di[c]?e\b", column.title)
        if not (rolled or dice <= _named(f"{heads} {source.lead}")):
            return f"nothing names {column.dice}"
    if table.dice:
        # The other half of the die would carry on from the highest roll.
        for name in (n for n, column in table.columns.items() if not column.dice):
            first = next(own_cells(table), {}).get(name)
            if first in (after := table.dice.maximum + 1, (after, after)) and not source.rows[0][0]:
                return f"{name} goes on where {table.dice} ends"
    return ""


def wrong_shape(source: Printed, table: GameTable) -> str:
    titles = [column.title for column in table.columns.values()]
    rows = [
        [str(cell) for cell in row.cells.values() if cell is not None]
        for row in table.rows.values()
    ]
    cells = [cell for row in table.rows.values() for cell in row.cells.values() if cell]
    firsts = [row[0] for row in rows if row]
    rolls = sum(bool(_ROLLS.fullmatch(cell)) for cell in firsts) * 2 > len(firsts)
    heads = [{letters(c) for c in source.rows[n]} - {""} for n in source.heads]
    faults = {
        "no rows": not rows,
        "its headings repeat": len(titles) > 3
        and any(titles)
        and titles[:2] == titles[len(titles) // 2 :][:2],
        "a header is a row": any(
            ({letters(c) for c in row} in heads and len(rows) > 1 and not rolls and len(row) > 1)
            or (rolls and row and _DICE.fullmatch(row[0]))
            for row in rows
            if table.layout != "entries"
        ),
        "a footnote is a row": any(
            len(row) == 1 < len(titles) and re.match(r"[*†¹²³]|\d ?[A-Z]\w+ ", row[0])
            for row in rows
        ),
        "its dice were not seen": rolls and not table.dice and bool(_named(titles[0])),
        "its rolls lie sideways": len(rows) < 3 < len(titles)
        and any(all(map(_ROLLS.fullmatch, row)) and "-" in str(row) for row in (titles, *rows)),
        "its labels are rows": len(rows) > 2 and all(cell.endswith(":") for cell in firsts),
        "its labels are in its cells": len(rows) > 2
        and all(re.match(r"\*\*[^*]+:\*\*", getattr(cell, "source", "")) for cell in cells),
        "a row is its header": rolls and bool(_ROLLS.fullmatch(titles[0])),
    }
    return next((fault for fault, found in faults.items() if found), "")


def entries_of(job: Import, tables: Mapping[str, GameTable]) -> Iterator[tuple[range, str]]:
    """Each entry's lines in its page, and the letters of its row and of its table's headings."""
    for collection in (c for c in job.inputs.collections if c.name in tables):
        table = tables[collection.name]
        headings = " ".join(column.title for column in table.columns.values())
        for record, row_id in collection.ids.items():
            lines = record.outline.page.lines
            cells = (
                f"{getattr(cell, 'source', cell)} {table.columns[name].unit or ''}"
                for name, cell in table.rows[row_id].cells.items()
            )
            text = letters(f"{headings} {words(' '.join(cells))}")
            yield range(lines[record.first - 1].number, lines[record.last - 1].number + 1), text


def score_page(page: Path, sources: list[Printed]) -> Iterator[tuple[Printed, str, str]]:
    """Each printed table with its verdict and the cause."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            job = Import([page], Path(folder), "book", Options())
            job.save()
            problems, imported_tables = job.problems, job.tables
        except ProblemsError as refusal:
            problems, imported_tables = refusal.problems, []
        tables = load(Path(folder)).book.games["book"].tables if imported_tables else {}
    entries = list(entries_of(job, tables)) if tables else []
    lines = {
        tables[imported.name].name: {row.number for row in (imported.raw.top, *imported.raw.rows)}
        for imported in imported_tables
        if not imported.raw.plan
    }
    held = {
        source.first: [
            name
            for name, own in lines.items()
            if any(source.first <= n <= source.last for n in own)
        ]
        for source in sources
    }
    for source in sources:
        own = [tables[name] for name in held[source.first]]
        errors = [p for p in problems if p.severity == "error" and p.position.file == str(page)]
        if error := next(
            (p for p in errors if source.first <= p.position.line <= source.last), None
        ):
            yield source, "reported", f"{error.code}: {error.message}"
        elif not own and (entry := next((t for at, t in entries if source.first in at), "")):
            lost = [cell for row in source.rows for cell in row if letters(cell) not in entry]
            yield (
                (source, "wrong value", f"{lost[0]!r} is lost")
                if lost
                else (source, "in an entry", "")
            )
        elif not own:
            yield source, "missed", ""
        else:
            joined = [
                other for other in sources if set(held[other.first]) & set(held[source.first])
            ]
            causes = {
                "wrong value": wrong_value(joined, own),
                "wrong odds": "".join(wrong_odds(joined[0], table) for table in own),
                "wrong shape": "".join(wrong_shape(source, table) for table in own),
                "right": " ",
            }
            yield source, *next((verdict, cause) for verdict, cause in causes.items() if cause)


@click.command()
@click.argument("books", nargs=-1, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--causes", is_flag=True, help="Name each table that is not right, with the cause.")
def main(books: tuple[Path, ...], causes: bool) -> None:
    """Count the tables of each book by what became of them."""
    click.echo(f"| Book | tables | {' | '.join(VERDICTS)} |\n{'|---' * (len(VERDICTS) + 2)}|")
    for book in books:
        counts = Counter[str]()
        for page in sorted(book.rglob("*.md")):
            hidden = any(part.startswith(".") for part in page.relative_to(book).parts)
            sources = [] if hidden else read_tables(page.read_text("utf-8-sig", errors="replace"))
            for source, verdict, cause in score_page(page, sources) if sources else ():
                counts[verdict] += 1
                if causes and verdict not in VERDICTS[:2]:
                    click.echo(f"{page}:{source.first}: {verdict}: {cause[:200]}", err=True)
        figures = [counts.total(), *(counts[verdict] for verdict in VERDICTS)]
        click.echo(f"| {book.name} | {' | '.join(map(str, figures))} |")


if __name__ == "__main__":
    main()
