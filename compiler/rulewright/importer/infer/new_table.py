"""Makes a new table from a sheet."""

import re
from typing import Any

from rulewright import limits
from rulewright.columns.parsers import parse_dice
from rulewright.columns.types import TYPES
from rulewright.i18n import gettext
from rulewright.importer.formats import declarations
from rulewright.importer.infer import naming
from rulewright.importer.infer.dice_mentions import named_dice
from rulewright.importer.infer.footnotes import note_of
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.infer.other_languages import note_other_language
from rulewright.importer.infer.raw_table import EntryPlan, RawTable
from rulewright.importer.infer.reading import is_figure
from rulewright.importer.infer.rolls import find_dice
from rulewright.importer.infer.slots import match_headers, prune, read_slot
from rulewright.importer.infer.types import infer
from rulewright.importer.source import Options
from rulewright.model.language import typed_language
from rulewright.model.markdown import escape_readably, is_plain
from rulewright.model.prose import Prose
from rulewright.names import fits_an_id, slug, title_of
from rulewright.problems import ProblemsError, counted, listed
from rulewright.problems.codes import Code
from rulewright.resolve.columns import ROW_KEYS
from rulewright.runtime.tables import fold
from rulewright.views.flat import Slot

_SETTINGS = ("layout", "entry", "roll", "template", "audience")
_FOR_PROGRAMS = re.compile(r"[A-Za-z][a-z]++(?:[A-Z][a-z]++)+|[a-z0-9_]+")
_UNIT_IN_HEADER = re.compile(r"(?P<title>.+?) *[(\[（](?P<unit>[^\s()\[\]]{1,12})[)\]）]")


def new_table(table: ImportedTable, options: Options) -> None:
    raw, record = table.raw, table.raw.sheet.declared
    declared = declarations.declared_columns(record)
    outlines = {name: declarations.outline(name, column) for name, column in declared.items()}
    matched = match_headers(raw, outlines) if raw.headed else {}
    slots = {p: slot for p, slot in matched.items() if _fills(raw, p, slot, options)}
    if len(slots) == len(raw.headers) and all(s.path[0] in ROW_KEYS for s in slots.values()):
        slots = {}
    find_dice(raw, options, {col: slot.column for col, slot in slots.items()})
    note_other_language(raw)
    table.rows = [{} for _ in raw.rows]
    filled = {slot.path[0] for slot in slots.values()}
    table.columns = {name: d for name, d in declared.items() if name in filled}
    for col, slot in slots.items():
        table.source_cols[slot.path] = col
        table.fill(slot.path, read_slot(raw, col, slot.column, options))
    for column in (column for column in outlines.values() if column.across or column.fields):
        for row in table.rows:
            prune(row, column, column.name)
    add_columns(table, [col for col in raw.headers if col not in slots], [], options)
    for row, line in zip(table.rows, raw.rows, strict=True):
        if note := note_of(raw, line):
            row["note"] = f"{row.get('note', '')} {note}".strip()
            table.note("footnote marks were taken off their cells, and kept as notes")
    if raw.leads_to:
        parts = [raw.leads_to.get(index) for index in range(len(raw.rows))]
        leads = {"type": "table", "title": gettext("Next")}
        _add_column(table, "next", leads, [part and part.name for part in parts])
    _remark_on_rows(raw)
    table.origins = list(range(len(table.rows)))
    table.head = _head(table, record if declared else None)
    if sections := [section or None for section in raw.sections]:
        choice = {"type": "choice", "of": list(filter(None, dict.fromkeys(sections)))}
        choice |= {} if raw.group or typed_language().is_default else {"title": ""}
        table.head["group_by"] = _add_column(table, raw.group, choice, sections)
    if record and (computed := [name for name in table.columns if name in record["computed"]]):
        table.note(f"values without their formula: {listed(computed)}")
    if raw.plan:
        table.head["entry"] = _arranged(table, raw.plan)
    _keep_secrets(table, record)
    _finish_rows(table)
    table.summary = counted(len(table.rows), "row")


def _add_column(
    table: ImportedTable, words: str, declaration: dict[str, Any], cells: list[Any]
) -> str:
    """Add a column that the source shows by its layout, and return its name."""
    name = naming.column_name(words, "group", table.columns)
    table.columns[name] = declaration | ({} if all(cells) else {"optional": "true"})
    table.fill((name,), cells)
    return name


def _arranged(table: ImportedTable, plan: EntryPlan) -> dict[str, Any]:
    names = {col: path[0] for path, col in table.source_cols.items()}
    lines = ([names[col] for col in line] for line in plan.stats)
    parts = {
        "subtitle": [names[col] for col in plan.subtitle],
        "stats": [line if line[1:] else line[0] for line in lines],
        "sections": [names[col] for col in plan.sections],
    }
    return {part: columns for part, columns in parts.items() if columns}


def _remark_on_rows(raw: RawTable) -> None:
    if raw.rows and re.fullmatch(r"(?i)(?:grand )?totals?:?", raw.rows[-1].cell(raw.first)):
        raw.sheet.note(f"row {raw.rows[-1].number} looks like a total, and is kept as a row")
    last = max(raw.headers)
    if raw.headed and not raw.headers[last] and not raw.entry:
        long = listed((row.number for row in raw.rows if row.cell(last)), 5)
        hint = (
            "; if a comma there is part of a cell, quote it" if raw.sheet.delimiter == "," else ""
        )
        raw.sheet.note(f"more cells than the header has make a column, in row {long}{hint}")


def _fills(raw: RawTable, col: int, slot: Slot, options: Options) -> bool:
    """Whether a column headed `id`, `aliases` or `note` really holds the rows' own."""
    name, cells = slot.path[0], raw.cells(col)
    if raw.wanted_type(col, options):
        return False
    if name not in ROW_KEYS or raw.exported:
        return True
    if raw.plan or raw.headers[col] != name:
        return bool(raw.plan and raw.plan.own.get(col) == name)
    if name == "note":
        return all(type(cell) is str and is_plain(Prose(cell)) for cell in cells)
    filled = [fold(cell) for cell in cells if cell]
    valid = name == "aliases" or all(map(fits_an_id, filled))
    return valid and len(set(filled)) == len(filled)


def add_columns(table: ImportedTable, cols: list[int], taken: list[str], options: Options) -> None:
    """Declare and fill a column for each of `cols`, beside the columns in `taken`."""
    raw = table.raw
    if len(cols) > limits.COLUMNS:
        message = f"a table may have at most {limits.COLUMNS} columns"
        raise ProblemsError([raw.problem(None, cols[limits.COLUMNS], Code.TOO_LARGE, message, "")])
    for col in cols:
        others, header = [*taken, *table.columns], " ".join(raw.headers[col].split())
        wanted = raw.wanted_type(col, options)
        declaration, cells = infer(raw, col, options, wanted, first=not others)
        words, fallback = header, f"column_{len(others) + 1}"
        if "dice" in declaration and (named_dice(header) or not (header or taken)):
            words = "roll"
        elif not header and TYPES[declaration["type"]].free_text:
            fallback = _unheaded_name(raw, col, others) or fallback
        elif (match := _UNIT_IN_HEADER.fullmatch(header)) and _is_unit(raw, declaration, match):
            words, header, declaration["unit"] = match["title"], match["title"], match["unit"]
        name = naming.column_name(words, fallback, others)
        # A heading that was made for a program, as `DamageDice` was, reads better without a title.
        # A repeated heading keeps its title, by which an update finds the column again.
        repeats = name != naming.column_name(words, fallback)
        if header and (repeats or words == "roll" or not _FOR_PROGRAMS.fullmatch(header)):
            declaration["title"] = header
        elif not (header or taken) or (raw.plan and col in raw.plan.own):
            # Readers see no heading that the book does not have.
            declaration["title"] = (
                str(parse_dice(dice)) if (dice := declaration.get("dice")) else ""
            )
        table.columns[name] = declaration
        table.source_cols[name,] = col
        table.fill((name,), cells)


def _unheaded_name(raw: RawTable, col: int, others: list[str]) -> str:
    """For a column of text."""
    if not others or raw.headed:
        return "" if others else "name"
    if others in (["roll"], ["column_1"]):
        return "result" if others == ["roll"] else "name"
    return "description" if any(len(cell) > 40 for cell in raw.cells(col)) else ""


def _is_unit(raw: RawTable, declaration: dict[str, Any], heading: re.Match[str]) -> bool:
    """Whether the heading ends in the column's unit, rather than in what tells it from others."""
    unit, stem = heading["unit"], heading[0][: heading.start("unit")]
    alike = {other for other in raw.headers.values() if other.startswith(stem)}
    if heading["title"] in raw.headers.values() or is_figure(unit):
        return False
    is_number = TYPES[declaration["type"]].is_number
    return is_number and len(alike) < 2 and declaration.get("unit", unit) == unit


def _head(table: ImportedTable, record: dict[str, Any] | None) -> dict[str, Any]:
    raw, sheet = table.raw, table.raw.sheet
    called = sheet.called or sheet.name
    # A heading keeps its hyphens, which in a file's name stand for spaces.
    is_typed = " " in called or (called[:1].isupper() and bool(sheet.context.headings))
    title = raw.title or (called if is_typed else title_of(called))
    title = ": ".join(filter(None, [title.rstrip(": \xa0"), raw.subject])) or title
    head: dict[str, Any] = {"title": title, "about": ""}
    if record:
        head = {key: record[key] for key in ("title", "about")}
        head["group_by"] = record["group_by"] if record["group_by"] in table.columns else ""
        if isinstance(settings := record.get("settings"), dict):
            head |= {key: value for key, value in settings.items() if key in _SETTINGS}
    head |= {"layout": "entries"} if raw.entry else {}
    unused = (f"{escape_readably(mark)} {text}" for mark, text in sheet.footnotes)
    # A title in the table's first row takes the caption's place.
    displaced = sheet.captioned and slug(sheet.name) not in slug(head["title"])
    caption = escape_readably(sheet.name) if displaced else ""
    above = [caption, *raw.about, note_of(raw, raw.top) if raw.headed else "", *unused]
    head["about"] = "\n\n".join(filter(None, (head["about"], *above)))
    return {key: text for key, text in head.items() if text}


def _keep_secrets(table: ImportedTable, record: dict[str, Any] | None) -> None:
    """An export of the game master's edition lists its secret rows."""
    if record and isinstance(secret := record.get("secret"), list):
        ids = set(map(str, secret))
        for row in (row for row in table.rows if row.get("id") in ids):
            row["audience"] = "gm"


def _holds_names(declaration: dict[str, Any] | None) -> bool:
    if not declaration or declaration.keys() - {"type", "title"}:
        return False
    kind = TYPES[declaration["type"]]
    return kind.free_text and not kind.marked_up


def _finish_rows(table: ImportedTable) -> None:
    first = next(iter(table.columns))
    if not table.raw.exported and _holds_names(table.columns.get("name")):
        # Ids are made from the first column, so one that repeats makes way for the names.
        firsts, names = ({row.get(column) for row in table.rows} for column in (first, "name"))
        if len(firsts) < len(names):
            first, table.columns = "name", {"name": table.columns["name"]} | table.columns
    order = ["id", *table.columns, "aliases", "note", "audience"]
    for col, row in enumerate(table.rows):
        if row.get("id") == naming.made_id(row, first):
            del row["id"]
        table.rows[col] = {name: row[name] for name in order if name in row}
    give_ids(table, first, set())


def give_ids(table: ImportedTable, first: str, settled: set[int]) -> None:
    if given := naming.with_ids(table.rows, first, settled):
        table.note(f"ids for repeated or missing names: {listed(given, 5)}")
