"""Translates a game's formulas, with the tables that they can reach, to an ES module."""

import json
from collections.abc import Container, Iterator
from fractions import Fraction
from typing import Any

from rulewright.columns.options import spec
from rulewright.columns.stored import rolling, stored_rows, table_specs
from rulewright.formulas import program
from rulewright.formulas.plan import OddsPlan, Operation, Questions
from rulewright.formulas.planner import formula_plan, question_plan
from rulewright.formulas.translate.asking import asking
from rulewright.formulas.translate.origins import Origins, origin, suspects
from rulewright.formulas.translate.pickers import Pickers
from rulewright.i18n import is_english
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import CheckedRule, Column, RuleDeclaration, nested
from rulewright.model.expressions import (
    Call,
    Clause,
    Comparison,
    Comprehension,
    Conditional,
    Constant,
    FormulaCall,
    ListOf,
    Logic,
    Member,
    NamedRow,
    NamedTable,
    Node,
    Not,
    RecordOf,
    RuleCall,
    Variable,
    free_variables,
    walk,
)
from rulewright.model.formulas import Formula, Requirement
from rulewright.model.keys import Key
from rulewright.model.language import for_javascript
from rulewright.model.tables import GameTable, TableRow
from rulewright.names import python_name
from rulewright.payloads.runtime import RowData, TableData
from rulewright.runtime import nouns
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import UNKNOWN

_SAFE_INTEGER = 2**53


def module(book: Rulebook, game: Game, runtime: str) -> str:
    """It exports `library`, which gives a table by its key, and `formulas`, by name.

    `runtime` is the URL of the folder with the runtime, ending in a slash. web/runtime/formula.ts
    declares the exports. Inputs have their Python names. The odds' plans are made by `loadOdds`,
    which must come before whatever `asksOdds` names.
    """
    tables = {key: table_data(book.tables[key]) for key in reachable(book, game)}
    code, formulas = JavaScript(book), game.formulas.values()
    rules = [f"formulas.set({json.dumps(f.name)}, {code.formula(f)});" for f in formulas]
    rules += [f"holes.set({json.dumps(f.key)}, {code.hole(f)});" for f in game.holes]
    rules += [
        f"library.rules.set({json.dumps(rule.key)}, {code.rule_column(rule, game)});"
        for key in tables
        for rule in book.tables[key].rules
    ]
    plans = [f"{_rule(f.key)}.plan = {code.formula_plan(f)};" for f in formulas if f.rolls]
    plans += [f"{name} = {code.question(asked)};" for name, asked in code.questions]
    if is_english() and any(
        f"context.{name}(" in line for name in ("a", "counted") for line in rules
    ):
        rules.append(f"library.nouns = {json.dumps(for_javascript(nouns.ENGLISH))};")
    script = f"await import({json.dumps(runtime + 'plans.js')})" if plans else "{}"
    asks = asking(game, (rule for key in tables for rule in book.tables[key].rules))
    return "\n".join(
        [
            f"import * as rt from {json.dumps(runtime + 'rules.js')};",
            "const holes = new Map();",
            f"export const library = rt.libraryOf({data_code(tables)}, holes);",
            "export const formulas = new Map();",
            *rules,
            f"export const asksOdds = {json.dumps(asks)};",
            f"let {', '.join(['isPlanned', *code.questions.asked])};",
            "export async function loadOdds() {",
            f"const {{ OddsPlan }} = {script};",
            "if (isPlanned) return;",
            "isPlanned = true;",
            *plans,
            "}",
            "",
        ]
    )


def portable(value: Any) -> Any:
    """Stored data as JSON can carry it to the browser's `convert`."""
    if isinstance(value, dict):
        return {key: portable(item) for key, item in value.items()}
    if isinstance(value, tuple | list):
        return [portable(item) for item in value]
    if value is UNKNOWN:
        return {"$unknown": True}
    return str(value) if isinstance(value, int) and abs(value) >= _SAFE_INTEGER else value


def data_code(value: Any) -> str:
    # Parsed rather than written as a literal, in which the key __proto__ would not be data.
    return f"JSON.parse({json.dumps(json.dumps(portable(value), separators=(',', ':')))})"


def table_data(table: GameTable) -> TableData:
    data = TableData(
        title=table.title,
        columns=table_specs(table),
        keyedBy=python_name(table.key_column.name) if table.key_column else "",
        rows=list(map(_row, table.rows.values(), stored_rows(table))),
    )
    if table.rolls or table.says:
        rolled = rolling(table)
        data["weights"], data["script"] = rolled["weights"], rolled["script"]
        data["script"]["titles"] = {python_name(n): c.title for n, c in table.columns.items()}
    return data


def _row(row: TableRow, stored: tuple[Any, ...]) -> RowData:
    data = RowData(id=row.id, name=row.name, cells=stored[1:])
    if row.aliases:
        data["aliases"] = row.aliases
    if row.note:
        data["note"] = row.note.source
    return data


def reachable(book: Rulebook, game: Game) -> list[Key]:
    """The keys of the tables that the game's formulas and generators can read."""

    def named_by(column: Column) -> Iterator[Key]:
        for inner in nested(column):
            yield from filter(None, (inner.to, inner.across))
            if inner.type.next_roll:
                yield from (key for key, table in book.tables.items() if table.dice)

    waiting = [table.key for table in game.tables.values() if table.generates]
    for formula in (*game.formulas.values(), *game.holes):
        waiting += [key for column in formula.inputs.values() for key in named_by(column)]
        trees = (*program.trees(formula), *(offer.items.tree for offer in formula.offers))
        nodes = (node for tree in trees for node in walk(tree))
        waiting += [node.type.key for node in nodes if isinstance(node, NamedTable | NamedRow)]
    found: set[Key] = set()
    while waiting:
        if (key := waiting.pop()) not in found:
            found.add(key)
            for rule in book.tables[key].rules:
                waiting += [k for column in (rule.gives, *rule.sees) for k in named_by(column)]
                nodes = (node for cell in rule.cells.values() for node in walk(cell.tree))
                waiting += [n.type.key for n in nodes if isinstance(n, NamedTable | NamedRow)]
            waiting += [k for column in book.tables[key].columns.values() for k in named_by(column)]
            waiting += [
                h.target.page for *_, p in book.tables[key].phrases() for h in p.holes if h.target
            ]
    return sorted(found)


class JavaScript:
    # The function that checks a requirement.
    REQUIRE = "context.require"

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.questions = Questions()

    def formula(self, formula: Formula) -> str:
        """Each step and requirement is a function, so that a sheet can go on if one fails."""
        specs = {python_name(name): spec(column) for name, column in formula.inputs.items()}
        parameters = ", ".join(["context", *(f"${name}" for name in specs)])
        origins: Origins = {name: name for name in specs}
        lines = []

        def about(*trees: Node, fields: tuple[str, ...] = ()) -> str:
            """The values that it needs, and the inputs at fault if it fails."""
            used = (need for tree in trees for need in _needs(tree, origins, specs.keys()))
            needs = ", ".join(dict.fromkeys(used))
            return f"[{needs}], {json.dumps(fields or [origin(trees[0], origins)])}"

        for part in program.in_order(formula):
            if isinstance(part, Requirement):
                trees = (part.that.tree, program.message(part))
                loops = [part.each.tree] if part.each else []
                marked = suspects(part, origins)
                method, test = (
                    "context.warn?." if part.warn else self.REQUIRE,
                    self._test(part, origins),
                )
                lines.append(f"{method}({about(*trees, *loops, fields=marked)}, () => {test});")
                continue
            tree = part.value.tree
            value = f"context.attempt({about(tree)}, () => {self.translate(tree, origins)})"
            if part is formula.result:
                lines.append(f"return {value};")
            else:
                name = json.dumps(python_name(part.name))
                lines.append(f"const ${part.variable} = context.step({name}, {value});")
                origins[part.variable] = origin(tree, origins)
        if not formula.result:
            fields = (f"[{json.dumps(python_name(s.name))}, ${s.variable}]" for s in formula.steps)
            lines.append(f"return rt.record([{', '.join(fields)}], {json.dumps(formula.key)});")
        body = "".join(f"  {line}\n" for line in lines)
        offers = self.pickers(formula)
        work = 0 if formula.fixed_work else program.work(formula)
        return f"rt.rule({data_code(specs)}, {work}, {offers}, ({parameters}) => {{\n{body}}})"

    def pickers(self, formula: Formula) -> str:
        return Pickers(self.book, formula, lambda tree: self.translate(tree, {})).code()

    def _test(self, requirement: Requirement, origins: Origins) -> str:
        clauses, inner = requirement.clauses, _within(requirement.clauses, origins)
        that = self.translate(requirement.that.tree, inner)
        message = self.translate(program.message_parts(requirement), inner)
        if not clauses:
            return f"{that} || context.refuse({message})"
        judged = f"context.judge(() => {that}, () => {message})"
        tree = program.failures(requirement)
        return f"context.refuse_all({self._loops(tree, clauses, judged, inner)})"

    def hole(self, hole: Formula) -> str:
        return f"Object.assign({self.formula(hole)}, {json.dumps({'title': hole.title})})"

    def rule_column(self, declared: RuleDeclaration, game: Game) -> str:
        """Another game's cells cannot be called, so they have only their words."""
        sees = {python_name(seen.name): spec(seen) for seen in declared.sees}
        parameters = ", $".join(["context", "_row", *sees])

        def compiled(cell: CheckedRule) -> str:
            parts = [json.dumps(cell.run.text)]
            if declared.table.game == game.name:
                value = self.translate(cell.tree, {})
                if cell.tree.type.kind == "integer" or program.needs_charging(cell.tree.type):
                    value = f"context.charge({value})"
                parts += [str(program.work_of_cell(declared, cell)), f"({parameters}) => {value}"]
                if cell.rolls:
                    parts.append(f"() => {self.questions.name(cell.tree)}")
            return f"[{', '.join(parts)}]"

        cells = "".join(f"  [{json.dumps(s)}, {compiled(c)}],\n" for s, c in declared.cells.items())
        named = json.dumps([declared.key, python_name(declared.gives.name)])[1:-1]
        specs = f"{data_code(sees)}, {data_code(spec(declared.gives))}"
        return f"new rt.RuleColumn({named}, {specs}, [\n{cells}])"

    def translate(self, node: Node, origins: Origins) -> str:
        if isinstance(node, Comprehension):
            return self._comprehension(node, origins)
        if isinstance(node, Call) and node.function.asks:
            values = "".join(f", ${name}" for name in free_variables(node.items[0]))
            return f"{self.questions.name(node.items[0])}.{node.function.name}(context{values})"
        operands = [self.translate(operand, origins) for operand in node.operands]
        match node:
            case Constant():
                return _constant(node.value)
            case Variable():
                return f"${node.name}"
            case NamedTable():
                return f"context.library({json.dumps(node.type.key)})"
            case NamedRow():
                return (
                    f"context.library({json.dumps(node.type.key)}).byId.get({json.dumps(node.id)})"
                )
            case Member() if node.holder.type.kind in ("row", "record"):
                return f"{operands[0]}.get({json.dumps(node.name)})"
            case Member():
                return f"{operands[0]}.{node.name}"
            case Conditional():
                return "({} ? {} : {})".format(*operands)
            case Logic():
                return f"({(' && ' if node.sign == 'and' else ' || ').join(operands)})"
            case Not():
                return f"!{operands[0]}"
            case Comparison(signs=(sign,)):
                return f'rt.compare("{sign}", {", ".join(operands)})'
            case Comparison():
                sides = ", ".join(f"() => {operand}" for operand in operands)
                return f"rt.chain({json.dumps(node.signs)}, {sides})"
            case ListOf():
                return f"[{', '.join(operands)}]"
            case RecordOf():
                return f"rt.record({_pairs(node.names, operands)}, {json.dumps(node.type.key)})"
            case FormulaCall():
                given = f"new Map({_pairs(node.names, operands)})"
                sources = json.dumps([origin(item, origins) for item in node.items])
                return f"{_rule(node.formula)}(context, {given}, {sources})"
            case RuleCall():
                pairs = zip(node.names, operands[1:], strict=True)
                given = ", ".join(f"{json.dumps(name)}: {code}" for name, code in pairs)
                return f"{operands[0]}.run(context, {{{given}}})"
            case Call(function=program.LABEL, items=(value, Constant(value=pairs))):
                label = f"(text) => new Map({pairs}).get(text) ?? text"
                is_list = value.type.kind == "list"
                return f"{operands[0]}.map({label})" if is_list else f"({label})({operands[0]})"
            case Call():
                if sign := program.native_sign(node):
                    return f"({operands[0]} {sign} {operands[1]})"
                owner = "context" if node.function.on_context else "rt"
                return f"{owner}.{node.function.name}({', '.join(operands)})"

    def _comprehension(self, node: Comprehension, origins: Origins) -> str:
        origins = _within(node.clauses, origins)
        return self._loops(
            node, node.clauses, f"[{self.translate(node.element, origins)}]", origins
        )

    def _loops(
        self, node: Comprehension, clauses: tuple[Clause, ...], code: str, origins: Origins
    ) -> str:
        """`code` gives a list for each item. The work is counted as that of `node`."""
        for place, (variable, items, tests) in reversed(list(enumerate(clauses))):
            if passes := " && ".join(self.translate(test, origins) for test in tests):
                code = f"({passes} ? {code} : [])"
            work, over = program.work_per_item(node, place), self.translate(items, origins)
            code = f"context.over({over}, {work}, (${variable.name}) => {code})"
        return code

    def question(self, asked: Node) -> str:
        return self._plan(question_plan(asked), json.dumps(list(free_variables(asked))))

    def formula_plan(self, formula: Formula) -> str:
        plan = formula_plan(formula)
        return self._plan(plan, "[]", json.dumps(plan.checks), f"{_rule(formula.key)}.accepted")

    def _plan(self, plan: OddsPlan, *more: str) -> str:
        operations = "".join(f"  {self._operation(one)},\n" for one in plan.operations)
        return f"new OddsPlan([\n{operations}], {', '.join([json.dumps(plan.gives), *more])})"

    def _operation(self, operation: Operation) -> str:
        parameters, tree = operation.function()
        named = json.dumps([operation.kind, operation.name, operation.reads, program.size(tree)])
        parts = [
            named[1:-1],
            f"({', $'.join(['context', *parameters])}) => {self.translate(tree, {})}",
        ]
        if operation.formula:
            parts.append(f"() => {_rule(operation.formula)}.plan")
        elif operation.body:
            folds = json.dumps({part: how for part, (how, _) in operation.folds.items()})
            each = self._plan(operation.item_plan())
            parts.append(f"[{each}, {json.dumps(operation.variables)}, {folds}]")
        elif operation.sign:
            parts.append(json.dumps(operation.sign))
        return f"[{', '.join(parts)}]"


def _rule(key: Key) -> str:
    return f"formulas.get({json.dumps(key.name)})"


def _within(clauses: tuple[Clause, ...], origins: Origins) -> Origins:
    for clause in clauses:
        origins = origins | {clause.variable.name: origin(clause.items, origins)}
    return origins


def _needs(node: Node, known: Container[str], inputs: Container[str]) -> Iterator[str]:
    """The values that it reads. Of a record that is entered, it may need only some fields."""
    match node:
        case Member(holder=Variable(name=name, type=kind)) if (
            name in inputs and kind.kind == "record" and not kind.optional
        ):
            yield f"${name}?.get({json.dumps(node.name)})"
        case Variable(name=name) if name in known:
            yield f"${name}"
        case _:
            for operand in node.operands:
                yield from _needs(operand, known, inputs)


def _pairs(names: tuple[str, ...], operands: list[str]) -> str:
    pairs = (f"[{json.dumps(name)}, {code}]" for name, code in zip(names, operands, strict=True))
    return f"[{', '.join(pairs)}]"


def _constant(value: object) -> str:
    if isinstance(value, Fraction):
        return f"rt.ratio({value.numerator}n, {value.denominator}n)"
    if isinstance(value, Dice):
        return f"new rt.Dice({json.dumps(value.notation)})"
    return f"{value}n" if type(value) is int else json.dumps(value)
