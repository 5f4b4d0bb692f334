// Calls a formula or a rule cell for a program.
import type { FormulaDescription } from "../payloads/packages";
import type { Spec } from "../payloads/runtime";
import { EvalContext } from "../runtime/context";
import type { RuleCell } from "../runtime/rule_cells";
import type { Value } from "../runtime/values";
import type { Rng } from "./api";
import { rngIn } from "./dice";
import { guarded } from "./errors";
import { library } from "./registry";
import { allInward, isMapping, outward } from "./values";

/** What an offer lists, from the formula's inputs and steps. */
export type Offer = (context: EvalContext, inputs: Map<string, Value>) => Value;

/** What is behind a function that programs call. It has a `key` or a `cell`. */
export interface Callee {
  inputs: Record<string, Spec>;
  run(context: EvalContext, given: Record<string, unknown>): Value;
  key?: string;
  description?: FormulaDescription;
  offers?: [string, Offer][];
  cell?: RuleCell;
}

const callees = new WeakMap<object, () => Callee>();

export function calleeOf(formula: unknown): Callee {
  const callee = callees.get(formula as object);
  if (!callee)
    throw new TypeError("give a formula itself and then its inputs, as in (game.attack, { … })");
  return callee();
}

/** The arguments as the callee takes them. The context gets their `rng`. */
export function argumentsOf(callee: Callee, inputs: unknown, context: EvalContext) {
  if (!isMapping((inputs ??= {})) || inputs instanceof Map)
    throw new TypeError("a formula takes its inputs by name, in one object");
  const { rng, ...given } = inputs as Record<string, unknown>;
  context.rng = rngIn(rng as Rng | undefined);
  return allInward(callee.inputs, given, "", context);
}

export function callable(make: () => Callee): (inputs?: unknown) => unknown {
  let made: Callee | undefined;
  const callee = () => (made ??= make());
  const call = (inputs?: unknown) =>
    guarded(() => {
      const context = new EvalContext(library);
      return outward(callee().run(context, argumentsOf(callee(), inputs, context)));
    });
  callees.set(call, callee);
  return call;
}
