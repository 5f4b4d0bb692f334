"""`describe`: what a game, a table or a formula is, and what its parts are called."""

from __future__ import annotations

import json
import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from types import MappingProxyType, ModuleType
from typing import Any, Protocol, overload

_PACKAGE = __name__.partition(".")[0]


@dataclass(frozen=True)
class Column:
    """A table's column, a record's field, or a formula's input or step.

    `to` and `across` are keys of the package's `tables`, or for a result of its `formulas`.
    Bounds and default are spelled as in JSON. A rule has `sees` and `gives`.
    """

    name: str
    title: str
    type: str
    about: str = ""
    unit: str = ""
    optional: bool = False
    unknown: bool = False
    many: bool = False
    choices: tuple[str, ...] = ()
    to: str = ""
    across: str = ""
    minimum: int | str | None = None
    maximum: int | str | None = None
    default: object = None
    pattern: str = ""
    formula: str = ""
    fields: Mapping[str, Column] = field(default_factory=dict)
    sees: Mapping[str, Column] = field(default_factory=dict)
    gives: Column | None = None
    exported: str = field(default="", repr=False)
    """Its name as the author wrote it, which is its key in JSON."""


@dataclass(frozen=True)
class TableInfo:
    name: str
    title: str
    about: str
    named_by: str
    columns: Mapping[str, Column]


@dataclass(frozen=True)
class FormulaInfo:
    name: str
    title: str
    about: str
    rolls: bool
    helper: bool
    inputs: Mapping[str, Column]
    steps: Mapping[str, Column]
    result: Column | None
    """Without one, the formula gives a record of its steps."""


@dataclass(frozen=True)
class GameInfo:
    name: str
    title: str
    about: str
    credit: str
    licence: str
    version: str
    tables: tuple[str, ...]
    formulas: tuple[str, ...]


class _HasKey(Protocol):
    @property
    def key(self) -> str: ...


@cache
def stored(path: str) -> Any:
    """One of the package's files of data."""
    return json.loads(pkgutil.get_data(_PACKAGE, f"_data/{path}.json") or b"")


def in_language(language: str | None, path: str) -> Any:
    languages = stored("index")["languages"]
    if language is not None and language not in languages:
        raise LookupError(f"{language!r} is not one of the languages {', '.join(languages)}")
    return stored(f"{language or languages[0]}/{path}")


def place_of(table: _HasKey) -> str:
    """Its game's name and its own, as attributes."""
    place: str = stored("index")["tables"][table.key]
    return place


def _column(data: Mapping[str, Any]) -> Column:
    parts: dict[str, Any] = {part: _columns(data.get(part, ())) for part in ("fields", "sees")}
    parts["choices"] = tuple(data.get("choices", ()))
    parts["gives"] = _column(data["gives"]) if "gives" in data else None
    return Column(**{"exported": data["name"], **data, **parts})


def _columns(listed: Any) -> Mapping[str, Column]:
    return {data["name"]: _column(data) for data in listed}


@cache
def columns_of(table: _HasKey) -> Mapping[str, Column]:
    return MappingProxyType(describe(table).columns)


@overload
def describe(thing: ModuleType, language: str | None = None) -> GameInfo: ...
@overload
def describe(thing: _HasKey, language: str | None = None) -> TableInfo: ...
@overload
def describe(thing: Callable[..., object], language: str | None = None) -> FormulaInfo: ...
def describe(thing: Any, language: str | None = None) -> GameInfo | TableInfo | FormulaInfo:
    """The titles, texts and parts of a game, a table or a formula."""
    if hasattr(type(thing), "_rows_named"):
        game, _, name = place_of(thing).partition("/")
        data = in_language(language, f"games/{game}")["tables"][name]
        return TableInfo(**data | {"columns": _columns(data["columns"])})
    module = thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", "")
    match module.split("."):
        case [package, game] if package == _PACKAGE and game in stored("index")["games"]:
            data = in_language(language, f"games/{game}")["game"]
            return GameInfo(**data | {part: tuple(data[part]) for part in ("tables", "formulas")})
        case [package, game, "_formulas"] if package == _PACKAGE and hasattr(thing, "__code__"):
            data = in_language(language, f"games/{game}")["formulas"][thing.__name__]
            parts = {part: _columns(data[part]) for part in ("inputs", "steps")}
            result = data["result"] and _column(data["result"])
            return FormulaInfo(**data | parts | {"result": result})
    raise TypeError(f"describe takes a game, a table or a formula, not {thing!r}")
