"""Checks the expressions in the holes of phrases. Each becomes a formula without inputs."""

from contextlib import suppress
from types import MappingProxyType

from rulewright.formulas import functions as fn
from rulewright.formulas import kinds
from rulewright.formulas.check.scope import Scope
from rulewright.formulas.translate.readable import readable
from rulewright.model.expressions import Call, NamedTable, Node, walk
from rulewright.model.formulas import Formula, Step
from rulewright.model.keys import Key, Target
from rulewright.model.prose import Hole
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code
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
                        holes[place] = _checked(hole, graph) if hole.is_rule else hole
                except BadValueError as error:
                    located = pending.located["rows"][pending.places[row.id]][column.name]
                    offset = phrase.source.find(hole.label, hole.start) + (error.offset or 0)
                    located.report(error.code, error.message, error.hint, offset)
            pending.cells[row.id][column.name] = phrase._replace(holes=tuple(holes))


def _checked(hole: Hole, graph: RuleGraph) -> Hole:
    key = Key(hole.part[1])
    value = checked_expression(hole.label, Scope(key.game, {}), graph, None)
    kind = value.tree.type
    one = kinds.item_of(kind) if kind.kind == "list" else kind
    if one.kind not in kinds.SIMPLE:
        message = f"{quoted(hole.label)} is {kinds.describe(kind)}, which cannot be put in a text"
        raise BadValueError(Code.WRONG_TYPE, message)
    if one.kind == "table" and one.key:
        graph.catalog.roll_table(key.game, one.key)
    label = readable(graph, value)
    result = Step("result", label, value, "result")
    graph.holes[key] = Formula(
        key.game, key.name, label, MappingProxyType({}), (), result, (), (), kind, rolls=True
    )
    named = (node.type.key for node in walk(value.tree) if isinstance(node, NamedTable))
    target = next(map(Target.table, named), None)
    return hole._replace(label=label, target=target, needs=_needs(value.tree, said=True))


def _needs(node: Node, *, said: bool) -> tuple[Key, ...]:
    """The tables whose rows are sure to be put into words. Nothing under a condition counts."""
    match node:
        case Call(
            function=fn.ROLL_ON | fn.ROLL_APART | fn.PICK | fn.GENERATE,
            items=(NamedTable() as table, *_),
        ):
            return (table.type.key,) if said or node.function is fn.GENERATE else ()
        case Call():
            inner = node.function is fn.GENERATE
            return tuple(key for item in node.items for key in _needs(item, said=inner))
    return ()
