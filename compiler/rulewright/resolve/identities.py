"""Gives each row its id, name and aliases, before any cell refers to it."""

from contextlib import suppress
from typing import Any

from rulewright.columns.numbers import MINUS_SIGNS
from rulewright.model.columns import Column
from rulewright.model.comments import without_comments
from rulewright.model.tables import own_name_column
from rulewright.names import fits_an_id, slug
from rulewright.problems import AlreadyReportedError, BadValueError, Subject, quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import is_secret_row, row_numbers
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import Catalog, PendingTable
from rulewright.resolve.columns import ROW_KEYS
from rulewright.runtime.tables import fold


def entered_rows(pending: PendingTable) -> list[tuple[int, dict[str, Any]]]:
    """The file's rows with their places in its list, but for those with only empty cells."""
    known = {*pending.columns, *pending.broken, *ROW_KEYS}
    return [
        (place, row)
        for place, row in enumerate(pending.located["rows"].value or ())
        if isinstance(row, dict) and any(v is not None or k not in known for k, v in row.items())
    ]


def identify(pending: PendingTable) -> None:
    declared = [name for name, _ in pending.located["columns"].entries()]
    declared.sort(key=lambda name: name in pending.columns and pending.columns[name].type.weighs)
    rows = pending.located["rows"]
    lost = pending.located.invalid_keys - {"title"}
    pending.complete = bool(declared) and rows.is_valid and not (lost and not rows)
    if not declared:
        return
    if (base := pending.base) and base.complete and _has_same_rows(pending, base):
        pending.places, pending.names = dict(base.places), dict(base.names)
        pending.aliases = dict(base.aliases)
        pending.ids_by_name = {name: list(ids) for name, ids in base.ids_by_name.items()}
        return
    own = own_name_column(pending.columns)
    by_folded_id: dict[str, str] = {}
    entered, columns = entered_rows(pending), pending.located["columns"]
    has_dice = declared[0] in pending.columns and pending.columns[declared[0]].dice
    # The cells of such a row have nothing to do with each other, so none can name it.
    is_numbered = pending.located["roll"].text == "columns" and not has_dice
    numbers = row_numbers(is_secret_row(row, columns) for _, row in entered)
    for place, row in entered:
        number = next(numbers) if is_numbered else ""
        row_id = (row.get("id") is None and number) or _id(pending, place, row, declared[0])
        if row_id and (other := by_folded_id.get(fold(row_id))):
            _report_duplicate(rows[place], rows[pending.places[other]], row_id, declared[0])
            row_id = ""
        if not row_id:
            pending.complete = False
            continue
        by_folded_id[fold(row_id)] = row_id
        name = _public(pending, row, own.name if own and _is_filled(own, row) else declared[0])
        pending.places[row_id] = place
        pending.names[row_id] = (
            name.rstrip("\n") if isinstance(name, str) and name.strip() else row_id
        )
        _index(pending, row_id, row_id)
        _index(pending, pending.names[row_id], row_id)
    for row_id, place in pending.places.items():
        if rows.value[place].get("aliases") is not None:
            _aliases(pending, row_id, rows[place]["aliases"])


def _has_same_rows(pending: PendingTable, base: PendingTable) -> bool:
    keys = ("rows", "columns", "roll")
    return all(pending.located[key].value == base.located[key].value for key in keys)


def _public(pending: PendingTable, row: dict[str, Any], name: str) -> Any:
    """The cell as entered but for its comments, since ids and names are published."""
    entered, column = row.get(name), pending.columns.get(name)
    if isinstance(entered, str) and column and column.type.marked_up:
        return without_comments(entered).strip()
    return entered


def _is_filled(column: Column, row: dict[str, Any]) -> bool:
    entered = row.get(column.name)
    word = entered.strip().lower() if isinstance(entered, str) else ""
    return bool(word.strip(MINUS_SIGNS if column.optional else "")) and not (
        column.unknown and word == "unknown"
    )


def _index(pending: PendingTable, name: str, row_id: str) -> None:
    ids = pending.ids_by_name.setdefault(fold(name), [])
    if ids[-1:] != [row_id]:
        ids.append(row_id)


def _id(pending: PendingTable, place: int, row: dict[str, Any], first: str) -> str:
    """Empty if the row has none; the reason is then reported, here or with the row's cells."""
    given, entered = row.get("id"), _public(pending, row, first)
    if given is None and isinstance(entered, str) and (made := slug(entered)):
        return made
    located = pending.located["rows"][place]
    if isinstance(given, str):
        if given and fits_an_id(given):
            return given
        hint = f'Did you mean "{slug(given)}"?' if slug(given) else ""
        located["id"].report(Code.BAD_ID, "an id holds only letters, digits, - and _", hint)
    elif given is not None:
        located["id"].report_not_text("`id`")
    elif (column := pending.columns.get(first)) and _is_valid_without_id(column, entered):
        message = f"no id can be made from this row's `{first}`"
        located.report(Code.BAD_ID, message, "Give the row one, as in `id: my-row`.")
    return ""


def _is_valid_without_id(column: Column, entered: object) -> bool:
    """Whether the first cell is valid, so that the missing id is the only error."""
    if entered is None:
        return column.optional or column.computed or column.default is not None
    return isinstance(entered, str) or not column.single


def _report_duplicate(row: LocatedValue, other: LocatedValue, row_id: str, first: str) -> None:
    words, subject = _other_row(other, row)
    message = f"{words} has the id {quoted(row_id)} too"
    if row["id"]:
        row["id"].report(Code.DUPLICATE_ID, message, "Change one of the two.", subject=subject)
    else:
        hint = f"An id is made from `{first}`. Correct one of the two, or give one an `id:`."
        row[first].report(Code.DUPLICATE_ID, message, hint, subject=subject)


def _other_row(row: LocatedValue, at_fault: LocatedValue) -> tuple[str, Subject]:
    words = f"the row on {row.line_seen_from(at_fault)}"
    return words, Subject(other_row=(int(row.path[-1]), words))


def _aliases(pending: PendingTable, row_id: str, located: LocatedValue) -> None:
    kept = []
    for item in located.items() if not located.report_if_unbracketed() else ():
        owners = pending.ids_by_name.get(fold(item.text), [])
        other = next((owner for owner in owners if owner != row_id), None)
        if item and not isinstance(item.value, str):
            item.report_not_text("an alias")
        elif other or item.text in kept:
            words, subject = _other_row(
                pending.located["rows"][pending.places[other or row_id]], item
            )
            message = f"{quoted(item.text)} already names {words}"
            item.report(
                Code.DUPLICATE_ALIAS,
                message,
                "An alias must lead to one row, once.",
                subject=subject,
            )
        elif item.text:
            kept.append(item.text)
            _index(pending, item.text, row_id)
    pending.aliases[row_id] = tuple(kept)


def show_names(pending: PendingTable, catalog: Catalog) -> None:
    """Where rows are known by a range, a ref or dice, name them as that cell is shown.

    A number keeps its spelling, and answers to its plain digits too.
    """
    if not pending.declared:
        return
    own = own_name_column(pending.columns)
    first = min(pending.columns.values(), key=lambda column: column.type.weighs)
    rows = pending.located["rows"].value
    for row_id, entered in pending.names.items():
        column = own if own and _is_filled(own, rows[pending.places[row_id]]) else first
        if (column.type.names_as_entered and not column.type.whole) or not column.single:
            continue
        kind = column.type
        with suppress(BadValueError, AlreadyReportedError):
            value = kind.parse(entered.strip(), column, catalog)
            shown = str(value) if kind.whole else kind.show(value, column, catalog)
            pending.names[row_id] = entered if kind.names_as_entered else shown
            if row_id not in pending.ids_by_name.get(fold(shown), ()):
                _index(pending, shown, row_id)
