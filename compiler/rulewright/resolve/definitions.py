"""Validates a game's files, and joins their values into the one definition that is resolved."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from rulewright.names import suggestion
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.document import Document, LocatedValue
from rulewright.read.project import GameFiles
from rulewright.resolve.named_types import NamedTypes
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


def define(files: GameFiles) -> GameDefinition:
    def own(name: str) -> LocatedValue:
        return (files.special.get(name) or Document(f"{files.folder}/{name}.yaml", "", [])).root

    if "game" in files.special and is_newer(files.special["game"]):
        nothing = own("")
        return GameDefinition(files.folder, own("game"), nothing, {}, {}, nothing, nothing, False)
    misplaced = _misplaced_types(files)
    for kind, document in files.special.items():
        validate(document, kind)
    for document in files.formulas.values():
        validate(document, "formulas")
    for document in files.tables.values():
        _name_bare_cells(document.data)
        validate(document, "table")
    types = NamedTypes(own("game"), misplaced)
    roots = [own("formulas"), *_in_order(files.formulas, own("game")["formulas"])]
    formulas = _formulas(roots)
    return GameDefinition(
        files.folder,
        own("game"),
        types.declarations,
        {name: types.expand(document.root, "columns") for name, document in files.tables.items()},
        {
            name: types.expand(located, "inputs", is_input=True)
            for name, located in formulas.items()
        },
        own("rulings"),
        own("sheet"),
        complete=all(root or root.is_valid for root in roots),
    )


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
