"""Warnings for the names that links and programs may use, and that no longer lead anywhere."""

from collections.abc import Iterator, Mapping

from rulewright.compare.pairs import Matching
from rulewright.model.tables import GameTable
from rulewright.problems import Position, Problem, listed, quoted
from rulewright.problems.codes import Code


def removed_names(matching: Matching) -> Iterator[Problem]:
    games = matching.games
    yield from _gone("tables", "game", games.old, games.new)
    for old, new in games.kept():
        folder = f"tables/{new.name}"
        yield from _gone(folder, "table", matching.tables[old.name].old, new.tables)
        yield from _gone(
            new.formulas_source, "formula", matching.formulas[old.name].old, new.formulas
        )
        for before, after in matching.tables[old.name].kept():
            yield from _gone(
                after.source, "column", matching.columns[before.key].old, after.columns
            )
            yield from _rows(matching, before, after)


def _gone(
    file: str, noun: str, old: Mapping[str, object], new: Mapping[str, object]
) -> Iterator[Problem]:
    if names := [name for name in old if name not in new]:
        hint = f"Only rows have aliases. Whoever uses the old {noun} will have to follow."
        yield _warning(file, noun, names, hint)


def _rows(matching: Matching, old: GameTable, new: GameTable) -> Iterator[Problem]:
    keys = {key for row in new.rows.values() for key in (row.id, *row.aliases)}
    earlier = matching.rows[old.key].old
    if ids := [row_id for row_id in earlier if row_id not in keys]:
        successors = matching.rows[old.key].new_names
        renamed = next((row_id for row_id in ids if row_id in successors), None)
        hint = f"If a row took its place, add {ids[0]} to that row's `aliases`."
        if renamed:
            hint = (
                f"Add {renamed} to the `aliases` of {quoted(new.rows[successors[renamed]].name)}."
            )
        yield _warning(new.source, "id", ids, hint)
    keys |= {row.name for row in new.rows.values()}
    if aliases := [a for row in earlier.values() for a in row.aliases if a not in keys]:
        yield _warning(
            new.source, "alias", aliases, "An alias does no harm, and can stay for good."
        )


def _warning(file: str, noun: str, names: list[str], hint: str) -> Problem:
    plural = "aliases" if noun == "alias" else f"{noun}s"
    subject = f"{plural} {listed(map(quoted, names), 20)} are"
    subject = subject if len(names) > 1 else f"{noun} {quoted(names[0])} is"
    message = f"the {subject} gone, which breaks any link or program that uses "
    message += "them" if len(names) > 1 else "it"
    return Problem(Position(file), Code.VANISHED_ID, message, hint, "warning")
