// What a picker offers, as formulas/translate/pickers.py writes it.
import type { EvalContext } from "./context";
import type { Value } from "./values";

/** A line is known by how many lists are around its own, and may be needed for one field alone. */
export type Need = ["input" | "step", string] | ["line", number, string?] | ["choice"];
/** An expression, with what its arguments stand for. */
export type Probe = [Need[], (context: EvalContext, ...values: Value[]) => Value];

/** Each test and guard gives the reason against a choice, or no text. */
export interface Offer {
  /** The list that is offered, unless it is the whole table, and the reason against the rest. */
  among?: [Probe, Probe];
  tests: Probe[];
  /** The requirements on each item, which are tried as if the choice were made. */
  guards: Probe[];
  /** The inputs that `among` and `tests` depend on, and whether the choice itself is among them. */
  reads?: string[];
  readsItself?: boolean;
}
