"""The tables and lists whose order can change what a book's formulas give."""

from collections.abc import Iterator

from rulewright.formulas import functions
from rulewright.model.book import Rulebook
from rulewright.model.expressions import Call, Comprehension, Expression, Member, Node, Variable
from rulewright.model.keys import Key

_ORDER_FREE = frozenset({
    functions.TOTAL, functions.AVERAGE, functions.LENGTH, functions.MIN, functions.MAX,
    functions.ANY, functions.ALL, functions.SORTED, functions.MATCHES, functions.CONTAINS,
    functions.PICK, functions.IS_KNOWN,
})  # fmt: skip
# These hand on their list, so its order matters only if that of their result does.
_PASSING = frozenset({
    functions.EACH, functions.PRESENT, functions.KNOWN_VALUE, functions.KNOWN_CELL,
    functions.CONCAT, functions.UNIQUE, functions.REVERSED,
})  # fmt: skip


def read_in_order(book: Rulebook) -> frozenset[Key | str]:
    """The keys of those tables, and the Python names of those lists.

    A list is known by its name alone, so a change of order may be told that alters no result.
    """
    return frozenset(found for one in _expressions(book) for found in _ordered(one.tree, True))


def _expressions(book: Rulebook) -> Iterator[Expression]:
    for formula in book.formulas.values():
        yield from (step.value for step in (*formula.steps, formula.result) if step)
        yield from (requirement.that for requirement in formula.requires)
        yield from (requirement.each for requirement in formula.requires if requirement.each)
    for table in book.tables.values():
        yield from (column.formula for column in table.columns.values() if column.formula)
        yield from (cell.expression for rule in table.rules for cell in rule.cells.values())


def _ordered(node: Node, matters: bool) -> Iterator[Key | str]:
    if matters and isinstance(node, Call) and node.function is functions.ROWS:
        yield node.items[0].type.key
    elif matters and isinstance(node, Member | Variable) and node.type.kind in ("list", "grid"):
        yield node.name
    if isinstance(node, Call) and node.function in _ORDER_FREE:
        matters = False
    elif not isinstance(node, Comprehension) and not _passes(node):
        matters = True
    for operand in node.operands:
        yield from _ordered(operand, matters)


def _passes(node: Node) -> bool:
    return isinstance(node, Call) and node.function in _PASSING
