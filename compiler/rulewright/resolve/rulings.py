"""Reads a game's rulings, and what each is about."""

from contextlib import suppress

from rulewright.model.book import Ruling
from rulewright.model.keys import Target
from rulewright.model.prose import Prose
from rulewright.names import slug
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.read.audience import is_secret
from rulewright.read.document import LocatedValue
from rulewright.resolve.catalog import RULES, Catalog
from rulewright.resolve.columns import read_option


def read_rulings(
    located: LocatedValue, game: str, catalog: Catalog
) -> list[tuple[Ruling, LocatedValue]]:
    rulings = []
    ids: dict[str, LocatedValue] = {}
    for item in located.items():
        about = []
        for subject in item["about"].items():
            with suppress(AlreadyReportedError):
                about.append(read_option(subject, lambda entered: _subject(game, entered, catalog)))
        if item["about"].value == []:
            item["about"].report(
                Code.MISSING_VALUE, "`about` is empty", "Name a table, row or cell."
            )
        printed, text, reason = (
            catalog.prose_at(game, item[k]) for k in ("printed", "ruling", "reason")
        )
        if not (about and item.is_valid):
            continue
        title = item["title"].text or _title(about[0], catalog)
        ruling_id = _id(item, title, ids)
        accept = tuple(code.text for code in item["accept"].items())
        ruling = Ruling(
            ruling_id,
            title,
            tuple(about),
            printed,
            text or Prose(""),
            reason,
            accept,
            is_secret(item),
        )
        rulings.append((ruling, item))
    return rulings


def _id(item: LocatedValue, title: str, ids: dict[str, LocatedValue]) -> str:
    stem = ruling_id = slug(item["id"].text or title) or "ruling"
    if item["id"] and stem in ids:
        message = f"the ruling on {ids[stem].line_seen_from(item)} has the id {quoted(stem)} too"
        item["id"].report(Code.DUPLICATE_ID, message, "Change one of the two.")
    if ruling_id in ids:
        ruling_id = f"{stem}-{len(ids) + 1}"
    ids[ruling_id] = item
    return ruling_id


def _title(target: Target, catalog: Catalog) -> str:
    label = catalog.label(target._replace(column="", key=""))
    if not target.column:
        return label
    return f"{label}: {catalog.pending_tables[target.page].columns[target.column].title}"


def _subject(game: str, entered: str, catalog: Catalog) -> Target:
    place, _, rest = entered.partition(".")
    name, _, key = rest.partition(".")
    target = catalog.target(game, place, RULES)
    if not name:
        return target
    if target.kind != "table":
        raise BadValueError(
            Code.UNKNOWN_COLUMN, f"{quoted(place)} is not a table, so it has no columns"
        )
    pending = catalog.pending_tables[target.page]
    if name not in pending.columns:
        if not pending.declared:
            raise AlreadyReportedError
        message = f"{pending.name} has no column {quoted(name)}"
        raise BadValueError(Code.UNKNOWN_COLUMN, message, catalog.suggest(name, pending.columns))
    across = pending.columns[name].across
    if key and not across:
        raise BadValueError(
            Code.UNKNOWN_COLUMN, f"`{name}` is not a grid, so it has no {quoted(key)}"
        )
    return target._replace(column=name, key=catalog.row_id(across, key) if key else "")
