"""Translates a game's formulas, with the tables that they can reach, to an ES module."""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rulewright.columns.cells import spec
from rulewright.columns.stored import stored_rows, table_specs
from rulewright.formulas.translate import program
from rulewright.model.book import Game, Rulebook
from rulewright.model.expressions import Node
from rulewright.model.formulas import Formula, Requirement
from rulewright.model.tables import Column, GameTable, nested
from rulewright.names import python_name
from rulewright.runtime.dice import Dice
from rulewright.runtime.values import UNKNOWN

_SAFE_INTEGER = 2**53


def module(book: Rulebook, game: Game, runtime: str) -> str:
    """It exports `library`, which gives a table by its key, and `formulas`, by name.

    `runtime` is the URL of the folder that holds the runtime, ending in a slash. A formula is called
    as `formulas.get(name)(new Run(library, rng), {input: value})`, with the inputs' Python names.
    """
    tables = {key: _table(book.tables[key]) for key in reachable(book, game)}
    return "\n".join(
        [
            f"import * as rt from {json.dumps(runtime + 'rules.js')};",
            f"export const library = rt.libraryOf({_data(tables)});",
            "export const formulas = new Map();",
            *map(_formula, game.formulas.values()),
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
    return {"title": table.title, "columns": table_specs(table), "keyedBy": keyed_by, "rows": rows}


def reachable(book: Rulebook, game: Game) -> list[str]:
    """The keys of the tables that the game's formulas can read."""

    def named_by(column: Column) -> Iterator[str]:
        for inner in nested(column):
            yield from filter(None, (inner.to, inner.across))
            if inner.type == "table":
                yield from (key for key, table in book.tables.items() if table.dice)

    waiting = []
    for formula in game.formulas.values():
        waiting += [key for column in formula.inputs.values() for key in named_by(column)]
        nodes = (node for tree in program.trees(formula) for node in tree.walk())
        waiting += [node.type.key for node in nodes if node.operation in ("table", "row")]
    found: set[str] = set()
    while waiting:
        if (key := waiting.pop()) not in found:
            found.add(key)
            waiting += [k for column in book.tables[key].columns.values() for k in named_by(column)]
    return sorted(found)


def _formula(formula: Formula) -> str:
    specs = {python_name(name): spec(column) for name, column in formula.inputs.items()}
    parameters = ", ".join(["run", *(f"${name}" for name in specs)])
    lines = []
    for part in program.in_order(formula):
        if isinstance(part, Requirement):
            lines.append(
                f"if (!{translate(part.that.tree)}) rt.refuse({translate(program.message(part))});"
            )
        elif part is formula.result:
            lines.append(f"return {translate(part.value.tree)};")
        else:
            name = json.dumps(python_name(part.name))
            lines.append(
                f"const ${part.variable} = run.step({name}, {translate(part.value.tree)});"
            )
    if not formula.result:
        fields = (f"[{json.dumps(python_name(s.name))}, ${s.variable}]" for s in formula.steps)
        lines.append(f"return rt.record([{', '.join(fields)}], {json.dumps(formula.key)});")
    body = "".join(f"  {line}\n" for line in lines)
    rule = f"rt.rule({_data(specs)}, {program.work(formula)}, ({parameters}) => {{\n{body}}})"
    return f"formulas.set({json.dumps(formula.name)}, {rule});"


def translate(node: Node) -> str:
    if node.operation == "each":
        return _comprehension(node)
    operands, value = [translate(operand) for operand in node.operands], node.value
    match node.operation:
        case "constant":
            return _constant(value)
        case "name":
            return f"${value}"
        case "table":
            return f"run.library({json.dumps(value)})"
        case "row":
            return f"run.library({json.dumps(node.type.key)}).byId.get({json.dumps(value)})"
        case "field":
            keyed = node.operands[0].type.kind in ("row", "record")
            return f"{operands[0]}.get({json.dumps(value)})" if keyed else f"{operands[0]}.{value}"
        case "if":
            return "({} ? {} : {})".format(*operands)
        case "and" | "or":
            return f"({(' && ' if node.operation == 'and' else ' || ').join(operands)})"
        case "not":
            return f"!{operands[0]}"
        case "compare" if len(value) == 1:
            return f'rt.compare("{value[0]}", {", ".join(operands)})'
        case "compare":
            return f"rt.chain({json.dumps(value)}, {', '.join(f'() => {o}' for o in operands)})"
        case "list":
            return f"[{', '.join(operands)}]"
        case "record":
            return f"rt.record({_pairs(value, operands)})"
        case "formula":
            name = json.dumps(value[0].partition("/")[2])
            return f"formulas.get({name})(run, new Map({_pairs(value[1], operands)}))"
        case "primitive":
            if sign := program.native_sign(node):
                return f"({operands[0]} {sign} {operands[1]})"
            return (
                f"{'run' if value in program.OF_THE_RUN else 'rt'}.{value}({', '.join(operands)})"
            )


def _pairs(names: tuple[str, ...], operands: list[str]) -> str:
    pairs = (f"[{json.dumps(name)}, {code}]" for name, code in zip(names, operands, strict=True))
    return f"[{', '.join(pairs)}]"


def _constant(value: object) -> str:
    if isinstance(value, Fraction):
        return f"rt.ratio({value.numerator}n, {value.denominator}n)"
    if isinstance(value, Dice):
        return f"new rt.Dice({json.dumps(str(value))})"
    return f"{value}n" if type(value) is int else json.dumps(value)


def _comprehension(node: Node) -> str:
    code = f"[{translate(node.operands[0])}]"
    for variable, items, tests, work in reversed(program.clauses(node)):
        if tests:
            code = f"({' && '.join(map(translate, tests))} ? {code} : [])"
        code = f"run.each({translate(items)}, {work}).flatMap((${variable}) => {code})"
    return code
