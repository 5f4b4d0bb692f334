"""A game's files as a pack has them: with what its edition has, and without comments."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import PurePosixPath
from typing import Any

from rulewright.build.packs.revealed import Revealed
from rulewright.build.packs.spelling import as_yaml
from rulewright.formulas.check.syntax import uncommented
from rulewright.layers.audience import Edition, files_of
from rulewright.model.book import Game, Page, Rulebook
from rulewright.model.columns import Column
from rulewright.model.comments import without_comments
from rulewright.model.tables import GameTable
from rulewright.names import slug
from rulewright.read.audience import KEY
from rulewright.runtime.tables import fold

_MARKDOWN = ("about", "licence", "note", "printed", "ruling", "reason")
_EXPRESSIONS = ("formula", "value", "result", "that", "each")
# Under these, the keys are the author's own names.
_NAMED_EXPRESSIONS = ("steps", "offers", "change")
_DECLARATIONS = ("columns", "fields", "inputs", "sees", "types")


def game_sources(book: Rulebook, game: Game, edition: Edition) -> dict[str, str]:
    """By their paths in a project."""
    files, revealed = files_of(game.name, edition), Revealed(book, game, edition)
    own = files.games[game.name]
    entered = {name: files.withheld.rest_of(document) for name, document in own.special.items()}
    data = {"rulings": _clean(entered.get("rulings"))}
    data["sheet"] = _those(entered.get("sheet"), game.sheets, revealed.sheet)
    data["formulas"] = _those(entered.get("formulas"), game.formulas, revealed.formula)
    for name, document in own.formulas.items():
        formulas = files.withheld.rest_of(document)
        data[f"formulas/{name}"] = _those(formulas, game.formulas, revealed.formula)
    for name in game.tables:
        bases = [book.games[base].tables.get(name) for base in game.bases]
        table = _TableSource(game.tables[name], list(filter(None, bases)))
        typed = files.withheld.rest_of(own.tables[name]) if name in own.tables else None
        data[name] = table.public(revealed.table(name, typed or {}))
    overview = {"title": game.title} | _clean(entered.get("game") or {}) | {"version": game.version}
    overview["types"] = _clean(revealed.types(overview.get("types") or {}), "types")
    written = [name.removeprefix("formulas/") for name in data if "/" in name and data[name]]
    for key, names in (("chapters", game.chapters), ("formulas", written)):
        overview[key] = _listed(overview.get(key), names)
    data["game"] = {key: value for key, value in overview.items() if value}
    texts = {f"tables/{game.name}/{n}.yaml": as_yaml(value) for n, value in data.items() if value}
    return texts | dict(_pages(book, game))


def _pages(book: Rulebook, game: Game) -> Iterator[tuple[str, str]]:
    for page in book.pages.values():
        if (path := PurePosixPath(page.path)).parts[:-1] == (game.name,):
            yield f"docs/{path.with_suffix('.md')}", _page(page)


def _page(page: Page) -> str:
    """Other front matter is for the author's own tools."""
    front = {"title": page.title} | ({KEY: "gm"} if page.secret else {})
    return f"---\n{as_yaml(front)}---\n{page.text.source}"


def _those(
    entered: Any, kept: Mapping[str, object], completed: Callable[[str, Any], Any]
) -> dict[str, Any]:
    return {name: _clean(completed(name, v)) for name, v in (entered or {}).items() if name in kept}


def _listed(entered: Any, kept: Any) -> Any:
    """Names, or groups of them. A draft's name is held back with it."""
    if isinstance(entered, dict):
        return {title: some for title in entered if (some := _listed(entered[title], kept))}
    names = entered if isinstance(entered, list) else [entered]
    return [name for name in names if name and name.strip() in kept]


def _clean(value: Any, key: str = "") -> Any:
    """Anything but a table's cells, without its comments."""
    if isinstance(value, list):
        return [_clean(item, "" if key in _DECLARATIONS else key) for item in value]
    if isinstance(value, dict):
        inner = "value" if key in _NAMED_EXPRESSIONS else ""
        if key in ("examples", "given"):
            return value
        if key in (*_DECLARATIONS, "default"):
            inner = key if key == "default" else ""
            return {name: _clean(item, inner) for name, item in value.items()}
        return {name: _clean(item, inner or name) for name, item in value.items()}
    if isinstance(value, str) and key in (*_MARKDOWN, "default"):
        return _prose(value)
    return uncommented(value) if isinstance(value, str) and key in _EXPRESSIONS else value


def _prose(text: str) -> str:
    return text if (public := without_comments(text)) == text else public.strip()


class _TableSource:
    def __init__(self, table: GameTable, bases: list[GameTable]) -> None:
        self.table = table
        self.rows = _row_names([table] if bases else [])
        self.rows_of_bases = _row_names(bases)

    def public(self, entered: dict[str, Any]) -> dict[str, Any]:
        cells = ("rows", "change", "remove")
        made = {
            key: value if key in cells else _clean(value, key) for key, value in entered.items()
        }
        if made.get("template"):
            made["template"] = _prose(made["template"])
        if made.get("rows"):
            made["rows"] = [self._row(row) for row in made["rows"] if row]
        changes, removed = made.pop("change", None) or {}, made.pop("remove", None) or []
        removed = removed if isinstance(removed, list) else [removed]
        # A row that a supplement makes secret is, for players, one that it removes.
        removed = [*removed, *(name for name in changes if self._has_gone(name, changes[name]))]
        kept = {n: self._row(row) for n, row in changes.items() if row and n not in removed}
        made["change"] = {name: row for name, row in kept.items() if row}
        made["remove"] = [name for name in removed if _is_among(name, self.rows_of_bases)]
        return {key: value for key, value in made.items() if value or key == "rows"}

    def _has_gone(self, name: str, change: Any) -> bool:
        return not change and not _is_among(name, self.rows)

    def _row(self, row: Any) -> Any:
        if not isinstance(row, dict):
            return _cell(row, self.table.name_column)
        columns = self.table.columns
        return {
            key: _cell(value, columns[key]) if key in columns else _clean(value, key)
            for key, value in row.items()
            if key in columns or key in ("id", "aliases", "note", "like", KEY)
        }


def _cell(value: Any, column: Column, *, in_grid: bool = False) -> Any:
    if isinstance(value, list):
        return [_cell(item, column, in_grid=in_grid) for item in value]
    if isinstance(value, dict) and column.across and not in_grid:
        return {key: _cell(item, column, in_grid=True) for key, item in value.items()}
    if isinstance(value, dict):
        fields = {field.name: field for field in column.fields}
        return {name: _cell(item, fields.get(name, column)) for name, item in value.items()}
    return _prose(value) if value and column.type.marked_up else value


def _row_names(tables: list[GameTable]) -> set[str]:
    rows = (row for table in tables for row in table.rows.values())
    return {fold(name) for row in rows for name in (row.id, row.name, *row.aliases)}


def _is_among(entered: str, names: set[str]) -> bool:
    return fold(entered.strip()) in names or fold(slug(entered)) in names
