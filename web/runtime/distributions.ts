// Distributions of values, and the context in which they are worked out. Mirrors distributions.py.
import { EvalContext } from "./context";
import { Dice } from "./dice";
import { fail } from "./errors";
import { grouped } from "./integers";
import { sum } from "./frequencies";
import { gcd } from "./numbers";
import { type Library, Row, Table } from "./tables";
import { Rule, type Value } from "./values";

const MOST_WORK = 20_000_000;
const MOST_STATES = 1_000_000;

/** Text that equal values of one type share, and no others. */
export function keyOf(value: Value | undefined): string {
  if (Array.isArray(value)) return `[${value.map(keyOf)}]`;
  if (value instanceof Map)
    return `{${[...value].map(([name, part]) => `${name}:${keyOf(part)}`).sort()}}`;
  if (value instanceof Row) return `<${value.where}${value.version ?? ""}>`;
  if (value instanceof Table) return `<${value.key}>`;
  if (value instanceof Dice || value instanceof Rule) return value.identity;
  return typeof value === "string" ? JSON.stringify(value) : `${value}`;
}

/** A context that works out odds, and throws no dice. */
export class OddsContext extends EvalContext {
  constructor(library: Library, work = MOST_WORK) {
    super(library);
    this.left = work;
  }

  protected exhausted(): never {
    fail("odds_too_much_work");
  }

  count(items: bigint[], sought: bigint): bigint {
    return BigInt(this.each(items).filter((item) => item === sought).length);
  }

  /** Before so many states are made, at this much work each. */
  reserve(states: number, work: number): void {
    if (states > MOST_STATES) fail("too_many_states", { limit: grouped(MOST_STATES) });
    this.spend(states * work);
  }
}

/** Outcomes that differ from each other: a column for each value, and the weight of each row. */
export class Distribution {
  readonly weights: bigint[];
  readonly total: bigint;

  constructor(
    readonly columns: Value[][],
    weights: bigint[],
  ) {
    const shared = weights.reduce(gcd);
    this.weights = weights.map((weight) => weight / shared);
    this.total = sum(this.weights);
  }
}
