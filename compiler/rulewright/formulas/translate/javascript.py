"""Translates a game's formulas, with the tables that they can reach, to an ES module."""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rulewright.columns.options import spec
from rulewright.columns.stored import rolling, stored_rows, table_specs
from rulewright.formulas import program
from rulewright.model.book import Game, Rulebook
from rulewright.model.columns import Column, nested
from rulewright.model.expressions import (
    Call,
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
    Variable,
    walk,
)
from rulewright.model.formulas import Formula, Requirement
from rulewright.model.keys import Key
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import UNKNOWN

_SAFE_INTEGER = 2**53
# For each variable, the input that it comes from: the one to mark when a rule refuses.
Origins = dict[str, str]


def module(book: Rulebook, game: Game, runtime: str) -> str:
    """It exports `library`, which gives a table by its key, and `formulas`, by name.

    `runtime` is the URL of the folder with the runtime, ending in a slash. A formula is called
    as `formulas.get(name)(new Run(library, rng), {input: value})`, with the inputs' Python names.
    """
    tables = {key: _table(book.tables[key]) for key in reachable(book, game)}
    return "\n".join(
        [
            f"import * as rt from {json.dumps(runtime + 'rules.js')};",
            "const holes = new Map();",
            f"export const library = rt.libraryOf({_data(tables)}, holes);",
            "export const formulas = new Map();",
            *(
                f"formulas.set({json.dumps(f.name)}, {_formula(f)});"
                for f in game.formulas.values()
            ),
            *(f"holes.set({json.dumps(f.key)}, {_titled(f)});" for f in game.holes),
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


def _data(value: Any) -> str:
    # Parsed rather than written as a literal, in which the key __proto__ would not be data.
    return f"JSON.parse({json.dumps(json.dumps(portable(value), separators=(',', ':')))})"


def _table(table: GameTable) -> dict[str, Any]:
    rows = [
        {"id": row.id, "name": row.name, "cells": cells[1:]}
        | ({"aliases": row.aliases} if row.aliases else {})
        | ({"note": row.note.source} if row.note else {})
        for row, cells in zip(table.rows.values(), stored_rows(table), strict=True)
    ]
    keyed_by = python_name(table.key_column.name) if table.key_column else ""
    data = {"title": table.title, "columns": table_specs(table), "keyedBy": keyed_by, "rows": rows}
    if not (table.rolls or table.says):
        return data
    rolled = rolling(table)
    rolled["script"]["titles"] = {python_name(n): c.title for n, c in table.columns.items()}
    return data | rolled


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
        trees = (*program.trees(formula), *(rows.tree for _, rows in formula.offers))
        nodes = (node for tree in trees for node in walk(tree))
        waiting += [node.type.key for node in nodes if isinstance(node, NamedTable | NamedRow)]
    found: set[Key] = set()
    while waiting:
        if (key := waiting.pop()) not in found:
            found.add(key)
            waiting += [k for column in book.tables[key].columns.values() for k in named_by(column)]
            waiting += [
                h.target.page for *_, p in book.tables[key].phrases() for h in p.holes if h.target
            ]
    return sorted(found)


def _formula(formula: Formula) -> str:
    """Each step and requirement is a function, so that a sheet can go on past one that fails."""
    specs = {python_name(name): spec(column) for name, column in formula.inputs.items()}
    parameters = ", ".join(["run", *(f"${name}" for name in specs)])
    origins: Origins = {name: name for name in specs}
    lines = []

    def about(*trees: Node, fields: tuple[str, ...] = ()) -> str:
        """The values that it needs, and the inputs at fault if it fails."""
        used = (n.name for tree in trees for n in walk(tree) if isinstance(n, Variable))
        needs = ", ".join(f"${name}" for name in dict.fromkeys(used) if name in origins)
        return f"[{needs}], {json.dumps(fields or [_origin(trees[0], origins)])}"

    for part in program.in_order(formula):
        if isinstance(part, Requirement):
            that, message = part.that.tree, program.message(part)
            test = f"{translate(that, origins)} || rt.refuse({translate(message, origins)})"
            lines.append(f"run.attempt({about(that, message, fields=part.fields)}, () => {test});")
            continue
        tree = part.value.tree
        value = f"run.attempt({about(tree)}, () => {translate(tree, origins)})"
        if part is formula.result:
            lines.append(f"return {value};")
        else:
            name = json.dumps(python_name(part.name))
            lines.append(f"const ${part.variable} = run.step({name}, {value});")
            origins[part.variable] = _origin(tree, origins)
    if not formula.result:
        fields = (f"[{json.dumps(python_name(s.name))}, ${s.variable}]" for s in formula.steps)
        lines.append(f"return rt.record([{', '.join(fields)}], {json.dumps(formula.key)});")
    body = "".join(f"  {line}\n" for line in lines)
    offers = ", ".join(
        f"[{json.dumps(name)}, (run) => {translate(rows.tree, {})}]"
        for name, rows in formula.offers
    )
    work = program.work(formula)
    return f"rt.rule({_data(specs)}, {work}, [{offers}], ({parameters}) => {{\n{body}}})"


def _titled(hole: Formula) -> str:
    return f"Object.assign({_formula(hole)}, {json.dumps({'title': hole.title})})"


def _origin(tree: Node, origins: Origins) -> str:
    """The input that an expression depends on most directly, if it depends on any."""
    names = [node.name for node in walk(tree) if isinstance(node, Variable)]
    direct = (name for name in names if origins.get(name) == name)
    return next(direct, "") or next(filter(None, map(origins.get, names)), "")


def translate(node: Node, origins: Origins) -> str:
    if isinstance(node, Comprehension):
        return _comprehension(node, origins)
    operands = [translate(operand, origins) for operand in node.operands]
    match node:
        case Constant():
            return _constant(node.value)
        case Variable():
            return f"${node.name}"
        case NamedTable():
            return f"run.library({json.dumps(node.type.key)})"
        case NamedRow():
            return f"run.library({json.dumps(node.type.key)}).byId.get({json.dumps(node.id)})"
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
            return (
                f"rt.chain({json.dumps(node.signs)}, {', '.join(f'() => {o}' for o in operands)})"
            )
        case ListOf():
            return f"[{', '.join(operands)}]"
        case RecordOf():
            return f"rt.record({_pairs(node.names, operands)})"
        case FormulaCall():
            given = f"new Map({_pairs(node.names, operands)})"
            sources = json.dumps([_origin(item, origins) for item in node.items])
            return f"formulas.get({json.dumps(node.formula.name)})(run, {given}, {sources})"
        case Call():
            if sign := program.native_sign(node):
                return f"({operands[0]} {sign} {operands[1]})"
            owner = "run" if node.function.on_run else "rt"
            return f"{owner}.{node.function.name}({', '.join(operands)})"


def _pairs(names: tuple[str, ...], operands: list[str]) -> str:
    pairs = (f"[{json.dumps(name)}, {code}]" for name, code in zip(names, operands, strict=True))
    return f"[{', '.join(pairs)}]"


def _constant(value: object) -> str:
    if isinstance(value, Fraction):
        return f"rt.ratio({value.numerator}n, {value.denominator}n)"
    if isinstance(value, Dice):
        return f"new rt.Dice({json.dumps(str(value))})"
    return f"{value}n" if type(value) is int else json.dumps(value)


def _comprehension(node: Comprehension, origins: Origins) -> str:
    for clause in node.clauses:
        origins = origins | {clause.variable.name: _origin(clause.items, origins)}
    code = f"[{translate(node.element, origins)}]"
    for place, (variable, items, tests) in reversed(list(enumerate(node.clauses))):
        if tests:
            code = f"({' && '.join(translate(test, origins) for test in tests)} ? {code} : [])"
        work = program.work_per_item(node, place)
        each = f"run.each({translate(items, origins)}, {work})"
        code = f"{each}.flatMap((${variable.name}) => {code})"
    return code
