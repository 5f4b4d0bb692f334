// A compiled formula: its body, with the checks of its inputs and its work around it.
import type { Spec } from "../payloads/runtime";
import type { EvalContext } from "./context";
import { asMap, fields, type Given } from "./convert";
import type { OddsPlan } from "./odds_plan";
import type { Offer } from "./offers";
import type { Library } from "./tables";
import type { Fields, Value } from "./values";

/** Converted arguments, in the order of the inputs. One that is at fault is undefined. */
export type Inputs = ReadonlyMap<string, Value | undefined>;
type Body = (context: EvalContext, ...values: (Value | undefined)[]) => Value | undefined;

export interface Formula {
  /** `sources` has, for each argument, the caller's own input that it comes from. */
  (context: EvalContext, given?: Given, sources?: string[]): Value;
  inputs: Record<string, Spec>;
  /** Gives undefined where the result needs an input or a step that is at fault. */
  checked(context: EvalContext, inputs: Inputs): Value | undefined;
  /** The arguments as the body takes them. */
  accepted(context: EvalContext, given: Given): Fields;
  /** By the names of an input and of the fields within it, joined by dots. */
  offers: Map<string, Offer>;
  /** If it rolls. */
  plan?: OddsPlan;
}

/** What the module of a game exports. */
export interface CompiledGame {
  library: Library;
  formulas: Map<string, Formula>;
}

export function rule(
  inputs: Record<string, Spec>,
  work: number,
  offers: [string, Offer][],
  body: Body,
): Formula {
  const checked: Formula["checked"] = (context, values) => {
    context.spend(work);
    context.depth++;
    const result = body(context, ...context.charge(values).values());
    context.depth--;
    return context.charge(result);
  };
  const call = (context: EvalContext, given: Given = {}, sources: string[] = []) => {
    const theirs = (inner: string[]) => {
      const names = [...asMap(given).keys()];
      return inner.map((name) => sources[names.indexOf(name)]).filter(Boolean);
    };
    const values = fields(inputs, given, "", context.library);
    // With every input valid, it either gives a value or throws.
    return context.calling(theirs, given, values, () => checked(context, values)) as Value;
  };
  const accepted: Formula["accepted"] = (context, given) => {
    context.spend(work);
    return context.charge(fields(inputs, given, "", context.library));
  };
  return Object.assign(call, { inputs, checked, accepted, offers: new Map(offers) });
}
