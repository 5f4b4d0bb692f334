// Generated from web/
import {
  EvalContext
} from "./chunk-CUNFGL6L.js";
import {
  Dice,
  Row,
  Rule,
  Table,
  fail,
  gcd,
  grouped,
  sum
} from "./chunk-RAVEKFWA.js";

// web/runtime/distributions.ts
var MOST_WORK = 2e7;
var MOST_STATES = 1e6;
function keyOf(value) {
  if (Array.isArray(value)) return `[${value.map(keyOf)}]`;
  if (value instanceof Map)
    return `{${[...value].map(([name, part]) => `${name}:${keyOf(part)}`).sort()}}`;
  if (value instanceof Row) return `<${value.where}${value.version ?? ""}>`;
  if (value instanceof Table) return `<${value.key}>`;
  if (value instanceof Dice || value instanceof Rule) return value.identity;
  return typeof value === "string" ? JSON.stringify(value) : `${value}`;
}
var OddsContext = class extends EvalContext {
  constructor(library, work = MOST_WORK) {
    super(library);
    this.left = work;
  }
  exhausted() {
    fail("odds_too_much_work");
  }
  count(items, sought) {
    return BigInt(this.each(items).filter((item) => item === sought).length);
  }
  /** Before so many states are made, at this much work each. */
  reserve(states, work) {
    if (states > MOST_STATES) fail("too_many_states", { limit: grouped(MOST_STATES) });
    this.spend(states * work);
  }
};
var Distribution = class {
  constructor(columns, weights) {
    this.columns = columns;
    const shared = weights.reduce(gcd);
    this.weights = weights.map((weight) => weight / shared);
    this.total = sum(this.weights);
  }
};

export {
  keyOf,
  OddsContext,
  Distribution
};
