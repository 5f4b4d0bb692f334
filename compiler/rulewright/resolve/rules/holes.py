"""Checks the expressions in the holes of phrases. Each is a formula of its row, or of nothing."""

from contextlib import suppress
from types import MappingProxyType

from rulewright.columns.cells import field_type
from rulewright.columns.types import TYPES
from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.formulas.check.scope import Scope
from rulewright.formulas.translate.readable import readable
from rulewright.model.columns import Column
from rulewright.model.expressions import (
    Call,
    Member,
    NamedTable,
    Node,
    Type,
    Variable,
    free_variables,
    walk,
)
from rulewright.model.formulas import Formula, Step
from rulewright.model.keys import Key, Target
from rulewright.model.prose import Hole
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.resolve.holes import holes_within
from rulewright.resolve.rules.formulas import checked_expression
from rulewright.resolve.rules.graph import RuleGraph


def check_holes(graph: RuleGraph) -> None:
    """Fills in `world.holes`, and gives each such hole its words."""
    for table in graph.tables.values():
        pending = graph.catalog.pending_tables[table.key]
        for row, column, phrase in table.phrases():
            holes = list(phrase.holes)
            for place, hole in enumerate(holes):
                try:
                    with suppress(AlreadyReportedError):
                        holes[place] = _checked(hole, table, graph) if hole.is_rule else hole
                except BadValueError as error:
                    located = pending.located["rows"][pending.places[row.id]][column.name]
                    offset = phrase.source.find(hole.label, hole.start) + (error.offset or 0)
                    located.report(error.code, error.message, error.hint, offset)
            pending.cells[row.id][column.name] = phrase._replace(holes=tuple(holes))
        for row, column, phrase in table.phrases():
            own = ("cell", python_name(column.name))
            if any(hole.part == own for hole in holes_within(table, row, phrase)):
                pending.located["rows"][pending.places[row.id]][column.name].report(
                    Code.ENDLESS_PHRASE,
                    "this phrase can never end: it takes in its own cell",
                    "Name another cell of the row, as in {row.name}.",
                )


def _checked(hole: Hole, table: GameTable, graph: RuleGraph) -> Hole:
    key, row = Key(hole.part[1]), Variable(Type("row", key=table.key), "row", "")
    names: dict[str, Node] = {} if "row" in graph.table_names(key.game) else {"row": row}
    value = checked_expression(hole.label, Scope(key.game, names), graph, None)
    kind = value.tree.type
    one = kinds.item_of(kind) if kind.kind == "list" else kind
    if one.kind not in kinds.SIMPLE and not one.has_text:
        message = f"{quoted(hole.label)} is {kinds.describe(kind)}, which cannot be put in a text"
        raise BadValueError(Code.WRONG_TYPE, message)
    if one.kind == "table" and one.key:
        graph.catalog.roll_table(key.game, one.key)
    if (own := _own_text(value.tree, row, table)) and own.type.marked_up and own.single:
        return hole._replace(part=("cell", python_name(own.name)))
    inputs: dict[str, Column] = {}
    if "row" in free_variables(value.tree):
        # The same words mean something else in another table.
        key = Key.of(key.game, f"{key.name}_{python_name(table.name)}")
        hole = hole._replace(part=("rule", key, "row"))
        inputs["row"] = Column("row", TYPES["ref"], "", key.game, to=table.key)
    label, value = readable(graph, value), graph.catalog.wording.shown(value)
    result, takes = Step("result", label, value, "result"), tuple(map(field_type, inputs.values()))
    graph.holes[key] = Formula(
        key.game, key.name, label, MappingProxyType(inputs), (), result, (), takes, kind, rolls=True
    )
    named = (node.type.key for node in walk(value.tree) if isinstance(node, NamedTable))
    target = next(map(Target.table, named), None)
    return hole._replace(label=label, target=target, needs=_needs(value.tree, said=True))


def _own_text(node: Node, row: Node, table: GameTable) -> Column | None:
    """The column of its own row that a hole names and no more. `{row}` names the row's text."""
    if isinstance(node, Member) and node.holder == row:
        return next((c for n, c in table.columns.items() if python_name(n) == node.name), None)
    return table.says if node == row else None


def _needs(node: Node, *, said: bool) -> tuple[Key, ...]:
    """The tables whose rows are sure to be put into words. Nothing under a condition counts."""
    match node:
        case Call(
            function=fn.ROLL_ON | fn.ROLL_APART | fn.PICK | fn.GENERATE,
            items=(NamedTable() as table, *_),
        ):
            return (table.type.key,) if said or node.function is fn.GENERATE else ()
        case Call(function=fn.A, items=(NamedTable() as table,)):
            return (table.type.key,)
        case Call():
            inner = node.function in (fn.GENERATE, fn.A)
            return tuple(key for item in node.items for key in _needs(item, said=inner))
    return ()
