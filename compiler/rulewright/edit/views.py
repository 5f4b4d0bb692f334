"""What the editor is told of a page and of a table."""

from collections.abc import Iterator
from dataclasses import replace
from posixpath import relpath
from typing import Any

from rulewright.columns.types import TYPES
from rulewright.edit.project import Project
from rulewright.edit.values import Values
from rulewright.emit.site.addresses import Address, Links, address, url, written_address
from rulewright.emit.site.controls import Controls
from rulewright.emit.site.modules import picks
from rulewright.formulas.translate.readable import readable
from rulewright.model.columns import Column, nested
from rulewright.model.keys import Key, Target
from rulewright.model.tables import GameTable
from rulewright.payloads.edit import PageView, RowView, TableView
from rulewright.read.sources import TRANSLATIONS

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
_LINES = 4


def page_view(project: Project, here: Address) -> PageView:
    book, own = project.book, project.own_games()
    games = [(name, book.games[name].title) for name in sorted(own, key=lambda n: (n,) != here[:1])]
    tables = [(str(key), book.games[key.game].title) for key in _tables_at(project, here)]
    page = next((path for path in book.pages if written_address(path) == here), "")
    refusal = ""
    if here and f"{TRANSLATIONS}/{here[0]}.po" in project.sources.translations:
        games, refusal = [], "This is a translation. Edit the page in the project's own language."
    elif here and here[0] in book.games.keys() - own and not tables:
        refusal = "This game is from a pack, which cannot be edited. A supplement can change it."
    return {"games": games, "tables": tables, "page": page, "refusal": refusal}


def _tables_at(project: Project, here: Address) -> Iterator[Key]:
    """A supplement has no page for a table that it leaves as it is, and shares its base's."""
    for name in sorted(project.own_games(), key=lambda name: (name,) != here[:1]):
        table = project.book.games[name].tables.get(here[1]) if len(here) == 2 else None
        if table and _home(project, table.key) == here:
            yield table.key


def _home(project: Project, key: Key) -> Address:
    target, inheritance = Target.table(key), project.book.games[key.game].inheritance
    return address(inheritance.homes.get(target, target) if inheritance else target)


def moved(before: Project, after: Project) -> dict[str, str]:
    """A supplement's table gains or loses a page of its own. What is gone leads to its game."""
    found: dict[str, Address] = {}
    for key in before.book.tables:
        if key not in after.book.tables:
            found[key] = (key.game,)
        elif _home(after, key) != _home(before, key):
            found[key] = _home(after, key)
    for page in before.book.pages.keys() - after.book.pages.keys():
        folder = page.partition("/")[0]
        found[page] = (folder,) if folder in after.book.games else ()
    return {subject: "/" + url(place) for subject, place in found.items()}


def table_view(project: Project, table: GameTable) -> TableView:
    book, values = project.book, Values(project.book, table)
    rows: list[RowView] = [
        {
            "id": row_id,
            "name": source.row.name,
            "cells": values.of_row(source),
            "inherited": project.place_of(table, source) is None,
        }
        for row_id, source in project.rows(table).items()
    ]
    controls = Controls(book, _FromTheRoot(()))
    inner = [field for column in values.columns.values() for field in nested(column)]
    pictures = _pictures(project, table.game) if any(c.type.picture for c in inner) else ()

    def lines(column: Column) -> int:
        # A field of one line would drop a text's line breaks.
        texts: Iterator[Any] = (row["cells"][column.name] for row in rows)
        has_breaks = any(isinstance(text, str) and "\n" in text for text in texts)
        return _LINES if column.single and (column.type.marked_up or has_breaks) else 0

    return {
        "key": table.key,
        "title": table.title,
        "naming": table.name_column.name,
        "named": table.name_column.type.free_text,
        "controls": [
            controls.field(_with_menus(column, pictures), [name], lines(column))
            for name, column in values.columns.items()
        ],
        "titles": [
            column.title for name, column in values.columns.items() if name in table.columns
        ],
        "computed": {
            name: (column.title, readable(book, column.formula) if column.formula else "")
            for name, column in table.columns.items()
            if column.computed
        },
        "grids": {name: c.across for name, c in values.columns.items() if c.across},
        "picks": picks(book, inner),
        "rows": rows,
    }


class _FromTheRoot(Links):
    """A table may be edited on any page that embeds it."""

    def page(self, there: Address) -> str:
        return "/" + super().page(there)

    def file(self, path: str) -> str:
        return "/" + super().file(path)


def _with_menus(column: Column, pictures: tuple[str, ...]) -> Column:
    """A sheet's portrait is kept in the browser. A cell names one of the project's pictures."""
    if column.type.picture:
        return replace(column, type=TYPES["choice"], of=pictures)
    return replace(column, fields=tuple(_with_menus(field, pictures) for field in column.fields))


def _pictures(project: Project, game: str) -> tuple[str, ...]:
    secret = {*project.whole.book.attachments} - {*project.book.attachments}
    paths = (path for path in project.sources.attachments if path.lower().endswith(_PICTURES))
    return tuple(sorted(relpath(path, game) for path in paths if path not in secret))
