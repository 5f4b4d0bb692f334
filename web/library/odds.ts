// `odds`: the exact chance of each outcome of a formula. Mirrors odds.py.
import type { ColumnDescription } from "../payloads/packages";
import { Combined } from "../runtime/combined";
import { EvalContext } from "../runtime/context";
import { Distribution, keyOf, OddsContext } from "../runtime/distributions";
import { sum } from "../runtime/frequencies";
import { compareNumbers, type Exact, isNumber } from "../runtime/numbers";
import { type Known, meanOf, type OddsPlan } from "../runtime/odds_plan";
import { fieldAt } from "../runtime/operations";
import { Row } from "../runtime/tables";
import type { Value } from "../runtime/values";
import type * as api from "./api";
import { argumentsOf, calleeOf } from "./calls";
import { Dice } from "./dice";
import { guarded, LookupError, refuse } from "./errors";
import { IS_ODDS, to_json } from "./json";
import { chance, exactIn, exactOut, INSPECT } from "./numbers";
import { library, plans } from "./registry";
import { publicTable } from "./tables";
import { outward, unwrapped } from "./values";

/** The distribution of the value at a path, such as `.task.success`. */
type Ask = (path: string) => Distribution;

/** What does not apply comes first. Values that have no order stay as they are. */
function order(a: Value, b: Value): number {
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  if (isNumber(a) && isNumber(b)) return compareNumbers(a, b);
  if (Array.isArray(a) && Array.isArray(b))
    return (
      a.map((one, n) => (n < b.length ? order(one, b[n]) : 1)).find(Boolean) ?? a.length - b.length
    );
  const [x, y] = [a, b].map((one) =>
    one instanceof Row ? one.id : typeof one === "object" ? "" : one,
  );
  return x < y ? -1 : Number(x > y);
}

const outcomeIn = (outcome: unknown): unknown =>
  unwrapped(outcome) ?? (Array.isArray(outcome) ? outcome.map(outcomeIn) : exactIn(outcome));

class Odds {
  readonly #ask: () => Distribution;
  #found?: { distribution: Distribution; pairs: [Value, bigint][]; byKey: Map<string, bigint> };

  constructor(ask: () => Distribution) {
    this.#ask = ask;
  }

  get [IS_ODDS](): boolean {
    return true;
  }

  get #all() {
    if (!this.#found) {
      const distribution = guarded(this.#ask);
      const { columns, weights } = distribution;
      const pairs = columns[0].map((value, n): [Value, bigint] => [value, weights[n]]);
      pairs.sort(([a], [b]) => order(a, b));
      const byKey = new Map(pairs.map(([value, weight]) => [keyOf(value), weight]));
      this.#found = { distribution, pairs, byKey };
    }
    return this.#found;
  }

  #chanceThat(holds: (outcome: Value) => boolean): api.Exact {
    const { pairs, distribution } = this.#all;
    return chance(sum(pairs.flatMap(([one, n]) => (holds(one) ? n : []))), distribution.total);
  }

  get size(): number {
    return this.#all.pairs.length;
  }

  get(outcome: unknown): api.Exact {
    const { pairs, byKey, distribution } = this.#all;
    const row = typeof outcome === "string" && pairs.find(([one]) => one !== null)?.[0];
    if (row instanceof Combined) return this.#chanceThat((one) => `${one}` === outcome);
    if (row instanceof Row) {
      const { where } = unwrapped(publicTable(row.table.key).find(String(outcome))) as Row;
      return this.#chanceThat((one) => one instanceof Row && one.where === where);
    }
    return chance(byKey.get(keyOf(outcomeIn(outcome) as Value)) ?? 0n, distribution.total);
  }

  has(outcome: unknown): boolean {
    try {
      return this.get(outcome) !== 0;
    } catch (error) {
      if (error instanceof LookupError && error.code === "no_row_named") return false;
      throw error;
    }
  }

  *entries(): IterableIterator<[unknown, api.Exact]> {
    const { pairs, distribution } = this.#all;
    for (const [value, weight] of pairs) yield [outward(value), chance(weight, distribution.total)];
  }

  *keys(): IterableIterator<unknown> {
    for (const [value] of this.#all.pairs) yield outward(value);
  }

  *values(): IterableIterator<api.Exact> {
    for (const [, one] of this) yield one;
  }

  [Symbol.iterator](): IterableIterator<[unknown, api.Exact]> {
    return this.entries();
  }

  floats(): Map<unknown, number> {
    return new Map([...this].map(([outcome, one]) => [outcome, Number(one)]));
  }

  get mean(): api.Exact {
    const { pairs, distribution } = this.#all;
    if (pairs.some(([one]) => one === null)) refuse("partial_mean");
    pairs.forEach(([one]) => asNumber(one));
    return exactOut(meanOf(distribution));
  }

  #compared(number: api.Exact, holds: (sign: number) => boolean): api.Exact {
    const bound = asNumber(exactIn(number));
    return this.#chanceThat((one) => one !== null && holds(compareNumbers(asNumber(one), bound)));
  }

  at_least(number: api.Exact): api.Exact {
    return this.#compared(number, (sign) => sign >= 0);
  }

  at_most(number: api.Exact): api.Exact {
    return this.#compared(number, (sign) => sign <= 0);
  }

  toJSON(): api.Json {
    return to_json(this);
  }

  [INSPECT](): string {
    return `Odds { ${[...this].map(([outcome, one]) => `${String(outcome)}: ${one}`).join(", ")} }`;
  }
}

function asNumber(value: unknown): Exact {
  if (typeof value === "boolean") return BigInt(value);
  if (!isNumber(value)) throw new TypeError("these outcomes are not numbers");
  return value;
}

/** Those of a value that is another formula's result. */
const stepsIn = ({ type, to, optional, many, across, fields }: ColumnDescription) =>
  type === "record" && to && !(optional || many || across) ? fields : undefined;

function oddsAt(ask: Ask, path: string, steps?: ColumnDescription[]): Odds {
  const found = new Odds(() => ask(path));
  // A whole record may have too many outcomes, and its steps still have odds.
  if (steps) return Object.assign(found, { steps: stepOdds(ask, path, steps) });
  // Any error is to come now, and not at some later use.
  void found.size;
  return found;
}

function stepOdds(ask: Ask, path: string, steps: ColumnDescription[]): object {
  const all = {};
  for (const step of steps) {
    let found: Odds | undefined;
    const get = () => (found ??= oddsAt(ask, `${path}.${step.name}`, stepsIn(step)));
    Object.defineProperty(all, step.name, { enumerable: true, get });
  }
  return all;
}

function begin(formula: unknown, inputs: unknown): Ask {
  const [callee, context] = [calleeOf(formula), new EvalContext(library)];
  const rng = { randint: () => refuse("unrolled_input") };
  const given = argumentsOf(callee, { ...(inputs as object), rng }, context);
  const own = plans.get(callee.key ?? "");
  const planned: [OddsPlan, Known] | undefined = own
    ? [own, own.begin(new OddsContext(library), given)]
    : callee.cell?.plan(new OddsContext(library), given);
  if (planned)
    return (path) => planned[0].distribution(new OddsContext(library), planned[1], [path]);
  const result = callee.run(context, given);
  return (path) => new Distribution([[fieldAt(path, result)]], [1n]);
}

export function odds(formula: unknown, inputs?: unknown): unknown {
  if (formula instanceof Dice && inputs === undefined) {
    const counts = guarded(() => Dice.unwrapped(formula).frequencies());
    return new Odds(() => new Distribution([[...counts.keys()]], [...counts.values()]));
  }
  const ask = guarded(() => begin(formula, inputs));
  const { description } = calleeOf(formula);
  const steps = description?.result ? stepsIn(description.result) : description?.steps;
  return steps ? stepOdds(ask, "", steps) : oddsAt(ask, "");
}
