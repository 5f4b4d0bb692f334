"""Finds what cannot run without odds plans, because it asks for a chance or a mean."""

from collections.abc import Iterable

from rulewright.formulas import program
from rulewright.model.book import Game
from rulewright.model.columns import RuleDeclaration
from rulewright.model.expressions import Call, FormulaCall, Node, walk
from rulewright.model.formulas import Formula


def asking(game: Game, rules: Iterable[RuleDeclaration]) -> list[str] | bool:
    """The names of such formulas. True if a phrase or a rule cell asks: anything may run those."""
    known: dict[str, bool] = {}

    def trees_ask(trees: Iterable[Node]) -> bool:
        return any(
            (isinstance(node, Call) and node.function.asks)
            or (isinstance(node, FormulaCall) and name_asks(node.formula.name))
            for tree in trees
            for node in walk(tree)
        )

    def asks(formula: Formula) -> bool:
        return trees_ask((*program.trees(formula), *(o.items.tree for o in formula.offers)))

    def name_asks(name: str) -> bool:
        if name not in known:
            known[name] = asks(game.formulas[name])
        return known[name]

    cells = (c.tree for rule in rules if rule.table.game == game.name for c in rule.cells.values())
    if trees_ask(cells) or any(map(asks, game.holes)):
        return True
    return [name for name in game.formulas if name_asks(name)]
