// What a game's module calls to define its parts. Each call is marked as pure there, so a bundler
// keeps only those that a program uses, and those that they name in `_needs`.
import type { FormulaDescription } from "../../payloads/packages";
import type { Work } from "../../runtime/context";
import { RuleError } from "../../runtime/errors";
import type { Formula } from "../../runtime/formula";
import type { OddsPlan } from "../../runtime/odds_plan";
import type { RuleColumn } from "../../runtime/rule_cells";
import { type Hole, Table } from "../../runtime/tables";
import { callable, type Offer } from "../calls";
import { formulas, holes, library, plans, rules, tables } from "../registry";
import { type Definition, definitionOf, defineTable } from "../tables";

export const needing = <T>(_needs: unknown, value: T): T => value;

export function table(
  key: string,
  _needs: unknown,
  define: () => Definition,
  ruleColumns: [string, () => RuleColumn][],
): unknown {
  tables.define(key, () => new Table(key, definitionOf(key).data, library));
  for (const [name, make] of ruleColumns) rules.define(name, make);
  return defineTable(key, define);
}

export function formula(
  key: string,
  _needs: unknown,
  make: () => Formula,
  more: () => { description: FormulaDescription; offers: [string, Offer][] },
): unknown {
  formulas.define(key, () => Object.defineProperty(make(), "plan", { get: () => plans.get(key) }));
  return callable(() => {
    const run = formulas.required(key);
    return { key, inputs: run.inputs, run, ...more() };
  });
}

export function hole(key: string, _needs: unknown, make: () => Hole): void {
  holes.define(key, make);
}

export function planned(made: [string, () => OddsPlan][]): void {
  for (const [key, make] of made) plans.define(key, make);
}

/** Checks a requirement, and notes which inputs its refusal is about. */
export function required(_needs: unknown, inputs: string[], work: Work): void {
  try {
    work();
  } catch (error) {
    if (error instanceof RuleError && error.code === "refused" && !error.inputs.length)
      error.inputs = inputs;
    throw error;
  }
}

export const plan = (key: string): OddsPlan => plans.required(key);

/** A game's formulas by name, as its compiled code asks for them. */
export const formulasOf = (game: string) => ({
  get: (name: string): Formula => formulas.required(`${game}/${name}`),
});
