"""A game as two modules: its tables and formulas, and the plans for their odds.

Each part is a constant that names the parts that it needs, so a bundler keeps no others.
web/library/definitions.ts has what they call.
"""

import json
from collections.abc import Iterable, Iterator

from rulewright.columns.cells import leaves
from rulewright.formulas import program
from rulewright.formulas.plan import Questions
from rulewright.formulas.translate.javascript import JavaScript, data_code, table_data
from rulewright.formulas.translate.module import offered
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column, nested
from rulewright.model.expressions import (
    Call,
    FormulaCall,
    NamedRow,
    NamedTable,
    Node,
    free_variables,
    walk,
)
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.views.descriptions import formula_description, table_description

PURE = "/* @__PURE__ */"


class _NamedQuestions(Questions):
    """Code finds a plan by its key, so that it need not import the plans that it never runs."""

    def __init__(self, game: str) -> None:
        super().__init__()
        self.game = game

    def key(self, name: str) -> str:
        return json.dumps(f"{self.game}#{name}")

    def name(self, asked: Node) -> str:
        return f"define.plan({self.key(super().name(asked))})"


class _Code(JavaScript):
    REQUIRE = "define.required"

    def pickers(self, formula: Formula) -> str:
        """Only forms have them."""
        return "[]"


def game_modules(book: Rulebook, game: Game) -> tuple[str, str]:
    return _Modules(book, game).both()


class _Modules:
    def __init__(self, book: Rulebook, game: Game) -> None:
        self.book, self.game, self.code = book, game, _Code(book)
        self.questions = self.code.questions = _NamedQuestions(game.name)
        self.holes = {hole.key: f"h_{number}" for number, hole in enumerate(game.holes)}
        self.imports: dict[str, str] = {}

    def both(self) -> tuple[str, str]:
        game, code = self.game, self.code
        tables = {python_name(name): self._table(table) for name, table in game.tables.items()}
        formulas = {python_name(name): self._formula(f) for name, f in game.formulas.items()}
        parts = [f"const {self.holes[hole.key]} = {self._hole(hole)};" for hole in game.holes]
        exported = []
        for listing, prefix, made in (("tables", "t", tables), ("formulas", "f", formulas)):
            parts += [f"const {prefix}_{name} = {one};" for name, one in made.items()]
            exported += [f"{prefix}_{name} as {name}" for name in made]
            if listing not in tables and listing not in formulas:
                pairs = ", ".join(f'["{name}", {prefix}_{name}]' for name in made)
                parts.append(f"const all_{listing} = {PURE} new Map([{pairs}]);")
                exported.append(f"all_{listing} as {listing}")
        rolling = (formula for formula in game.formulas.values() if formula.rolls)
        plans = [(json.dumps(formula.key), code.formula_plan(formula)) for formula in rolling]
        plans += [(self.questions.key(name), code.question(one)) for name, one in self.questions]
        start = [
            'import * as define from "../runtime/definitions.js";',
            'import * as rt from "../runtime/rules.js";',
        ]
        own = f"const formulas = {PURE} define.formulasOf({json.dumps(game.name)});"
        main = [
            *start,
            *sorted(self.imports.values()),
            own,
            *parts,
            f"export const _name = {json.dumps(game.name)};",
            f"export {{ {', '.join(exported)} }};",
        ]
        odds = [
            *start,
            'import { OddsPlan } from "../runtime/odds.js";',
            own,
            f"export const plans = {PURE} define.planned([",
            *(f"[{key}, () => {plan}]," for key, plan in plans),
            "]);",
        ]
        return "\n".join(main) + "\n", "\n".join(odds) + "\n"

    def _table(self, table: GameTable) -> str:
        computed = {python_name(n): c.formula.tree for n, c in table.columns.items() if c.formula}
        needs = [*self._of_trees(computed.values())]
        for name, column in table.columns.items():
            needs += self._of_column(column)
            if any(inner.type.next_roll for inner in nested(column)):
                cells = (leaves(column, row.cells[name]) for row in table.rows.values())
                keys = (key for cell in cells for inner, key in cell if inner.type.next_roll)
                needs += map(self._table_name, keys)
        for rule in table.rules:
            needs += (n for column in (rule.gives, *rule.sees) for n in self._of_input(column))
            needs += self._of_trees(cell.tree for cell in rule.cells.values())
        phrases = [*(phrase for *_, phrase in table.phrases()), *filter(None, [table.template])]
        for hole in (hole for phrase in phrases for hole in phrase.holes):
            if hole.is_rule:
                needs.append(self.holes[Key(hole.part[1])])
            elif hole.part[0] == "table":
                needs.append(self._table_name(Key(hole.part[1])))
        functions = "".join(
            f"\n  {json.dumps(n)}: (context, $_row, $_across) => {self.code.translate(tree, {})},"
            for n, tree in computed.items()
        )
        data, description = data_code(table_data(table)), data_code(table_description(table))
        definition = f"{{ data: {data}, description: {description}, computed: {{{functions}}} }}"
        rules = ", ".join(
            f"[{json.dumps(rule.key)}, () => {self.code.rule_column(rule, self.game)}]"
            for rule in table.rules
        )
        return _defined("table", table.key, needs, f"() => ({definition})", f"[{rules}]")

    def _formula(self, formula: Formula) -> str:
        steps = {step.variable: python_name(step.name) for step in formula.steps}
        offers = []
        for name, tree in offered(formula):
            variables = free_variables(tree)
            values = "".join(
                f"context.steps.get({json.dumps(steps[one])}), "
                if one in steps
                else f"inputs.get({json.dumps(one)}), "
                for one in variables
            )
            function = f"({', '.join(f'${one}' for one in variables)}) => "
            function += self.code.translate(tree, {})
            offers.append(f"[{json.dumps(name)}, (context, inputs) => ({function})({values})]")
        description = data_code(formula_description(formula))
        more = f"() => ({{ description: {description}, offers: [{', '.join(offers)}] }})"
        made = f"() => {self.code.formula(formula)}"
        return _defined("formula", formula.key, self._of_formula(formula), made, more)

    def _hole(self, hole: Formula) -> str:
        return _defined("hole", hole.key, self._of_formula(hole), f"() => {self.code.hole(hole)}")

    def _table_name(self, key: Key) -> str:
        game, name = python_name(key.game), python_name(key.name)
        if key.game == self.game.name:
            return f"t_{name}"
        local = f"t_{game}${name}"
        self.imports[local] = f'import {{ {name} as {local} }} from "./{game}.js";'
        return local

    def _of_column(self, column: Column) -> Iterator[str]:
        for inner in nested(column):
            yield from map(self._table_name, filter(None, (inner.to, inner.across)))
            if inner.result_of:
                yield f"f_{python_name(inner.result_of.name)}"

    def _of_input(self, column: Column) -> Iterator[str]:
        """One that takes a roll table may name any of its own game's."""
        yield from self._of_column(column)
        for inner in (inner for inner in nested(column) if inner.type.next_roll):
            yield from (self._table_name(t.key) for t in self.game.tables.values() if t.dice)
            usual = inner.default if inner.many else [inner.default]
            yield from (self._table_name(key) for key in usual or () if isinstance(key, Key))

    def _of_formula(self, formula: Formula) -> Iterator[str]:
        yield from (need for column in formula.inputs.values() for need in self._of_input(column))
        yield from self._of_trees((*program.trees(formula), *dict(offered(formula)).values()))

    def _of_trees(self, trees: Iterable[Node]) -> Iterator[str]:
        for node in (node for tree in trees for node in walk(tree)):
            if isinstance(node, NamedTable | NamedRow):
                yield self._table_name(node.type.key)
            elif isinstance(node, FormulaCall):
                yield f"f_{python_name(node.formula.name)}"
            elif isinstance(node, Call) and node.function.asks:
                path = f"./{python_name(self.game.name)}.odds.js"
                self.imports["plans"] = f'import {{ plans }} from "{path}";'
                yield "plans"


def _defined(kind: str, key: Key, needs: Iterable[str], *more: str) -> str:
    kept = f"() => [{', '.join(dict.fromkeys(needs))}]"
    return f"{PURE} define.{kind}({', '.join([json.dumps(key), kept, *more])})"
