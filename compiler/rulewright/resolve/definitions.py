"""Validates a game's files, and joins their values into the one definition that is resolved."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulewright.names import nearest, suggestion
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Document, LocatedValue
from rulewright.read.project import GameFiles
from rulewright.resolve.named_types import NamedTypes
from rulewright.resolve.whole_parts import check_whole
from rulewright.validate.structure import is_newer, validate


@dataclass(frozen=True)
class GameDefinition:
    """What a game's author entered. Each value knows its file, so no later stage asks for one."""

    folder: str
    game: LocatedValue
    types: LocatedValue
    tables: Mapping[str, LocatedValue]
    formulas: Mapping[str, LocatedValue]
    rulings: LocatedValue
    sheets: LocatedValue
    # False if its format is too new. Nothing but its title is known then.
    readable: bool = True
    # False if some file of formulas could not be read, so that their names are not all known.
    complete: bool = True
    # The types that were declared in the wrong file, which has been reported.
    misplaced: tuple[str, ...] = ()
    # The games that it extends directly; and all of them, each after its own bases.
    extends: tuple[str, ...] = ()
    bases: tuple[str, ...] = ()
    # The formulas and columns that this edition leaves out: each its table, if any, and its name
    # in formulas. Nothing else of that name, such as a function, may stand in for one.
    withheld: frozenset[tuple[str, str]] = frozenset()

    @property
    def is_supplement(self) -> bool:
        return bool(self.game["extends"].value) or not self.game["extends"].is_valid

    def unreadable(self) -> "GameDefinition":
        nothing = Document(f"{self.folder}/.yaml", "", []).root
        return GameDefinition(self.folder, self.game, nothing, {}, {}, nothing, nothing, False)


def define(files: GameFiles) -> GameDefinition:
    """The game by itself, without its bases."""
    return with_types(joined(files))


def joined(files: GameFiles) -> GameDefinition:
    """The files' values, with named types as they were typed."""

    def own(name: str) -> LocatedValue:
        return (files.special.get(name) or Document(f"{files.folder}/{name}.yaml", "", [])).root

    def bare() -> GameDefinition:
        return GameDefinition(
            files.folder, own("game"), own(""), {}, {}, own("rulings"), own("sheet")
        )

    if "game" in files.special and is_newer(files.special["game"]):
        return bare().unreadable()
    misplaced = _misplaced_types(files)
    for kind, document in files.special.items():
        validate(document, kind)
    if _hides_its_bases(own("game")):
        return bare().unreadable()
    is_supplement = bare().is_supplement
    for document in files.formulas.values():
        validate(document, "formulas")
    for document in files.tables.values():
        if not is_supplement:
            _name_bare_cells(document.data)
        validate(document, "table")
    roots = [own("formulas"), *_in_order(files.formulas, own("game")["formulas"])]
    game = replace(
        bare(),
        tables={name: document.root for name, document in files.tables.items()},
        formulas=_formulas(roots),
        complete=all(root or root.is_valid for root in roots),
        misplaced=tuple(misplaced),
    )
    parts = {
        "tables": game.tables,
        "formulas": game.formulas,
        "sheets": dict(game.sheets.entries()),
    }
    for kind, some in () if is_supplement else parts.items():
        for name, part in some.items():
            check_whole(part, kind, name)
    return game


def with_types(game: GameDefinition) -> GameDefinition:
    """With built-in types alone in its declarations."""
    if not game.readable:
        return game
    types = NamedTypes(game.game, game.misplaced)
    return replace(
        game,
        types=types.declarations,
        tables={name: types.expand(table, "columns") for name, table in game.tables.items()},
        formulas={n: types.expand(f, "inputs", is_input=True) for n, f in game.formulas.items()},
    )


def has_likes(table: LocatedValue) -> bool:
    rows = table["rows"].value if isinstance(table["rows"].value, list) else []
    return not table["columns"]["like"] and any(type(r) is dict and "like" in r for r in rows)


def _hides_its_bases(game: LocatedValue) -> bool:
    """Whether a mistake keeps `extends` from being read. No other file would make sense then."""
    if not game:
        return bool(re.search(r"(?m)^extends\b", game.document.text))
    return any(nearest(str(key), ["extends"]) for key in game.invalid_keys)


def _misplaced_types(files: GameFiles) -> list[str]:
    """Report `types` in any file but game.yaml, and take it out. Gives the names under it."""
    names: list[str] = []
    formulas = [*files.formulas.values(), *filter(None, [files.special.get("formulas")])]
    for document in (*files.tables.values(), *formulas):
        located = document.root["types"]
        if not isinstance(located.value, dict):
            continue
        if document in formulas and located.value.keys() & {"inputs", "steps", "result"}:
            continue  # A formula may have that name.
        hint = f"Move it to {files.folder}/game.yaml. Every table and formula can use those."
        located.report_key(Code.UNKNOWN_KEY, "`types` belongs in game.yaml", hint)
        names += document.data.pop("types")
    return names


def _name_bare_cells(table: object) -> None:
    """In a table of one column, a row may be its cell alone."""
    match table:
        case {"columns": dict(columns), "rows": list(rows)} if len(columns) == 1:
            rows[:] = [dict.fromkeys(columns, row) if isinstance(row, str) else row for row in rows]


def _in_order(files: Mapping[str, Document], order: LocatedValue) -> list[LocatedValue]:
    first: dict[str, Document] = {}
    for item in order.items():
        if item.text in first:
            message = f"{quoted(item.text)} is listed twice"
            item.report(Code.DUPLICATE_KEY, message, "Remove one of the two.")
        elif item.text in files:
            first[item.text] = files[item.text]
        elif item:
            _report_unlisted(item, files)
    return [document.root for document in (first | dict(files)).values()]


def _report_unlisted(item: LocatedValue, files: Mapping[str, Document]) -> None:
    stem = re.sub(r"(?i)^(?:\./)?formulas[/\\]|\.ya?ml$", "", item.text)
    if stem in files:
        message = "a file is listed by its name alone, with no folder or ending"
        item.report(Code.UNKNOWN_NAME, message, f"Write `{stem}`.")
    else:
        message = f"there is no file {quoted(f'formulas/{stem}.yaml')}"
        item.report(Code.UNKNOWN_NAME, message, suggestion(stem, files))


def _formulas(roots: list[LocatedValue]) -> dict[str, LocatedValue]:
    found: dict[str, LocatedValue] = {}
    for name, located in (entry for root in roots for entry in root.entries()):
        if (first := found.setdefault(name, located)) is not located:
            message = f"there is a formula {quoted(name)} on {first.line_seen_from(located)} too"
            located.report_key(Code.NAME_COLLISION, message, "Remove or rename one of the two.")
    return found
