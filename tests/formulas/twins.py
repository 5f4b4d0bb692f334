"""Runs the same calls through the generated Python and the generated JavaScript."""

import random
from collections.abc import Mapping
from fractions import Fraction

from tests.node import in_node

from rulewright.formulas.translate.javascript import module, portable
from rulewright.names import python_name
from rulewright.runtime.values import UNKNOWN

PROGRAM = """
import { formulas, library, loadOdds } from "./game.js";
import { EvalContext } from "web/runtime/context";
import { ratio } from "web/runtime/numbers";
import { OddsContext } from "web/runtime/distributions";
import { Row, Table } from "web/runtime/tables";
import { UNKNOWN } from "web/runtime/values";

await loadOdds();

function plain(value) {
  if (Array.isArray(value)) return value.map(plain);
  if (value instanceof Map) return Object.fromEntries([...value].map(([k, v]) => [k, plain(v)]));
  if (value instanceof Row || value instanceof Table) return `<${value.where ?? value.key}>`;
  if (value === null || typeof value === "boolean") return value;
  return typeof value === "string" ? `"${value}"` : value === UNKNOWN ? "UNKNOWN" : String(value);
}

function odds({ name, given, paths }) {
  const { plan } = formulas.get(name);
  const of = (path) => {
    try {
      const known = plan.begin(new OddsContext(library), given);
      const context = new OddsContext(library);
      const { columns, weights, total } = plan.distribution(context, known, [path]);
      return columns[0].map((value, row) => [plain(value), `${ratio(weights[row], total)}`]);
    } catch (error) {
      return error.kind ?? error.stack;
    }
  };
  return paths.map(of);
}

answer(input.map(({ name, given, inner, thrown, paths }) => {
  if (paths) return odds({ name, given, paths });
  const randint = (low, high) => {
    const [from, to, face] = thrown.shift() ?? [];
    if (from !== low || to !== high) throw new Error("another die than Python's");
    return face;
  };
  const call = (name, given, inner) => {
    for (const [key, c] of Object.entries(inner)) given[key] = call(c.name, c.given, c.inner);
    return formulas.get(name)(new EvalContext(library, { randint }), given);
  };
  try {
    const value = plain(call(name, given, inner));
    return thrown.length ? "dice left over" : { value };
  } catch (error) {
    return { error: error.kind ?? error.stack, message: error.message };
  }
}));
"""


class Script:
    """A generator that gives `faces` in turn, or rolls with `rng`, and notes each die."""

    def __init__(self, rng=None, faces=()):
        self.rng, self.faces, self.thrown = rng, list(faces), []

    def randint(self, low, high):
        face = self.rng.randint(low, high) if self.rng else self.faces.pop(0)
        self.thrown.append((low, high, face))
        return face


def plain(value, package):
    if isinstance(value, package.Row):
        return repr(value)
    if isinstance(value, package.Table):
        return f"<{value.key}>"
    if isinstance(value, tuple):
        return [plain(item, package) for item in value]
    if isinstance(value, package.Record | Mapping):
        parts = value if isinstance(value, Mapping) else vars(value)
        return {name: plain(part, package) for name, part in parts.items()}
    if value is None or isinstance(value, bool):
        return value
    assert not isinstance(value, Fraction) or value.denominator > 1, "a whole number is an int"
    return f'"{value}"' if isinstance(value, str) else str(value)


def outcomes(folder, book, game, package, calls):
    """For each call: the call, what Python gives and what JavaScript gives."""
    functions, expected, cases = getattr(package, python_name(game.name)), [], []

    def call(case, rng):
        given = _unknown_as(case["given"], package.UNKNOWN)
        given |= {name: call(inner, rng) for name, inner in case["inner"].items()}
        rolls = {"rng": rng} if game.formulas[case["name"]].rolls else {}
        return getattr(functions, python_name(case["name"]))(**given, **rolls)

    for seed, case in enumerate(calls):
        script = Script(random.Random(seed))
        try:
            expected.append({"value": plain(call(case, script), package)})
        except (package.RuleError, LookupError) as error:
            expected.append({"error": type(error).__name__, "message": str(error)})
        cases.append(portable(case | {"thrown": script.thrown}))
    folder.mkdir(exist_ok=True)
    (folder / "game.js").write_text(module(book, game, "web/"))
    return list(zip(calls, expected, in_node(folder, PROGRAM, cases), strict=True))


def odds_in_javascript(folder, book, game, cases):
    """For each case and each of its paths: pairs of an outcome and its chance, or an error."""
    folder.mkdir(exist_ok=True)
    (folder / "game.js").write_text(module(book, game, "web/"))
    return in_node(folder, PROGRAM, portable(cases))


def _unknown_as(value, unknown):
    if isinstance(value, dict):
        return {key: _unknown_as(item, unknown) for key, item in value.items()}
    if isinstance(value, list):
        return [_unknown_as(item, unknown) for item in value]
    return unknown if value is UNKNOWN else value


def random_call(book, formula, rng):
    """Inputs of the declared types: mostly within bounds, with extremes among them."""
    inputs = {python_name(name): column for name, column in formula.inputs.items()}
    inner = {name: book.formulas[c.result_of] for name, c in inputs.items() if c.result_of}
    spared = rng.choice([0.1, 0.5, 0.9])
    given = _fields(book, [c for c in inputs.values() if not c.result_of], rng, spared)
    calls = {name: random_call(book, other, rng) for name, other in inner.items()}
    return {"name": formula.name, "given": given, "inner": calls}


def _fields(book, columns, rng, spared):
    def cell(column):
        if column.unknown and rng.random() < 0.1:
            return UNKNOWN
        if column.many:
            return [_value(book, column, rng, spared) for _ in range(rng.choice([0, 1, 1, 2, 4]))]
        return _value(book, column, rng, spared)

    return {
        python_name(c.name): {key: cell(c) for key in book.tables[c.across].rows}
        if c.across
        else cell(c)
        for c in columns
        if c.across or not ((c.optional or c.default is not None) and rng.random() < spared)
    }


def _value(book, column, rng, spared):
    match column.type.converter:
        case "integer" | "number":
            low = int(-60 if column.minimum is None else column.minimum)
            high = int(
                low + rng.choice([3, 12, 120, 120, 60_000])
                if column.maximum is None
                else column.maximum
            )
            odd = rng.random() < 0.04
            number = (
                rng.choice([low - 1, high + 1, 2**53 + 1, 10**30])
                if odd
                else rng.randint(low, high)
            )
            return (
                str(Fraction(number * 4 + rng.choice([0, 1, 2]), 4))
                if column.type.converter == "number"
                else number
            )
        case "boolean":
            return rng.random() < 0.5
        case "dice":
            return rng.choice(["d6", "d10", "2d6+1", "4d6kh3", "1d3-2", "7"])
        case "choice":
            return rng.choice(column.of)
        case "ref":
            return rng.choice(list(book.tables[column.to].rows))
        case "table":
            return rng.choice([key for key, table in book.tables.items() if table.dice])
        case "range":
            return rng.choice([[1, 4], [None, 2], [10, None]])
        case "record":
            return _fields(book, column.fields, rng, spared)
    return rng.choice(["", "Ann", "ünï 😀"])
