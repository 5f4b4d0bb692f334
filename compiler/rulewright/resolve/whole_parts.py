"""The schemas let a supplement leave things out. A part that changes no other must be whole."""

from collections.abc import Collection

from rulewright.names import suggestion
from rulewright.problems import quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.validate.structure import require, schemas

_EDITS = {"tables": ("change", "remove"), "formulas": ("change",), "sheets": ()}


def check_whole(
    part: LocatedValue, kind: str, name: str, inherited: Collection[str] | None = None
) -> None:
    """`inherited` has the names of that kind in the game's bases, if it has any."""
    if not isinstance(part.value, dict):
        return
    edits = [key for key in _EDITS[kind] if key in part.value]
    is_bare = kind == "tables" and "columns" not in part.value and not part.invalid_keys
    is_stray = inherited is not None and name not in inherited
    if inherited is not None and is_stray and (edits or is_bare or part["replace"]):
        message = f"no base of this game has a {kind.removesuffix('s')} {quoted(name)} to change"
        hint = suggestion(name, inherited) if inherited else ""
        part.report_key(
            Code.UNKNOWN_TABLE if kind == "tables" else Code.UNKNOWN_NAME, message, hint
        )
        part["columns" if kind == "tables" else "change"].mark_invalid()
    elif edits:
        message = f"`{edits[0]}` is for a game that extends another"
        hint = "Name that game under `extends` in game.yaml."
        if inherited is not None:
            message, hint = f"`{edits[0]}` does not go with `replace`", "Remove one of the two."
        part[edits[0]].report_key(Code.BAD_OPTION, message, hint)
        part[edits[0]].mark_invalid()
    elif kind == "tables":
        require(part, "columns", schemas()["table.schema.json"])
    elif kind == "sheets":
        require(part, "sections", schemas()["sheet.schema.json"]["additionalProperties"])
