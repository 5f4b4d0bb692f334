"""Finds what two bases change differently, and what the game that extends both leaves unsettled."""

from collections.abc import Iterator

from rulewright.layers.supplements.lineage import Lineage
from rulewright.layers.supplements.tree import Edit, Path
from rulewright.problems import Note, Problem, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue

# The length of a row's path.
_ROW = 4


def conflicts(
    game: str, edits: list[Edit], lineage: Lineage, extends: LocatedValue
) -> Iterator[Problem]:
    """`edits` are those of the game's bases, and then its own."""
    at: dict[Path, list[Edit]] = {}
    in_row: dict[Path, set[str]] = {}
    for edit in (edit for edit in edits if edit.verb != "enter"):
        at.setdefault(edit.path, []).append(edit)
        in_row.setdefault(edit.path[:_ROW], set()).add(edit.game)

    def above(edit: Edit) -> Iterator[Edit]:
        return (e for n in range(2, len(edit.path) + 1) for e in at.get(edit.path[:n], ()))

    def stands(edit: Edit) -> bool:
        later = (other.game for other in above(edit) if other.game != edit.game)
        return not any(lineage.extends(other, edit.game) for other in later)

    def join(judge: str, one: Edit, other: Edit) -> bool:
        return lineage.extends(judge, one.game) and lineage.extends(judge, other.game)

    reported = set()
    for edit in (edit for some in at.values() for edit in some if stands(edit)):
        for other in above(edit):
            is_row = len(other.path) == _ROW and other.path[::2] == ("tables", "rows")
            settlers = in_row[other.path] if is_row else {edit.game, other.game}
            subject = (other.path, frozenset((edit.game, other.game)))
            if (
                subject in reported
                or _agree(edit, other)
                or any(join(judge, edit, other) for judge in (*settlers, *lineage.direct[game]))
                or not stands(other)
            ):
                continue
            reported.add(subject)
            first, second = sorted((edit, other), key=lambda one: one.game)
            message = f"{first.game} and {second.game} differ on {_words(other.path)}"
            notes = tuple(Note(e.value.position(), f"in {e.game}") for e in (first, second))
            hint = f"Settle it in this game, {_remedy(other.path)}."
            yield Problem(extends.position(), Code.BASES_DIFFER, message, hint, notes=notes)


def _agree(one: Edit, other: Edit) -> bool:
    if (one.path, one.verb) != (other.path, other.verb):
        return False
    return one.verb == "remove" or bool(one.value.value == other.value.value)


def _words(path: Path) -> str:
    match path:
        case kind, name:
            return f"the {kind.removesuffix('s').replace('dice', 'meaning of')} {quoted(name)}"
        case _, name, "rows", row, *cell if cell:
            return f"`{'.'.join(cell)}` of the row {quoted(row)} of {name}"
        case _, name, parts, part:
            return f"the {parts.removesuffix('s')} {quoted(part)} of {name}"
    return f"`{path[-1]}` of {path[1]}"


def _remedy(path: Path) -> str:
    match path:
        case "tables", name:
            return f"with `replace: true` in {name}.yaml"
        case "tables", name, "rows", _:
            return f"with `change` or `remove` in {name}.yaml"
        case "tables", name, "rows", *_:
            return f"with `change` in {name}.yaml"
        case "formulas", name, "steps", step:
            return f"with `{name}: {{change: {{{step}: …}}}}` in formulas.yaml"
        case "sheets", _:
            return "with `replace: true` in that sheet"
    return "by giving it again"
