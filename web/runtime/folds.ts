// What a plan keeps of a list of rolls, a pool's faces or a hand. Mirrors folds.py, which explains it.
import type { Fold } from "../payloads/runtime";
import type { Dice } from "./dice";
import { Distribution, keyOf, type OddsContext } from "./distributions";
import {
  addCount,
  binomial,
  combined,
  convolutionPower,
  convolve,
  type Frequencies,
  type Grow,
  type Spend,
  tally,
} from "./frequencies";
import { compareNumbers, type Exact } from "./numbers";
import type { Known, OddsPlan } from "./odds_plan";
import { poolDistribution } from "./pools";
import { replayed, rowsOf } from "./replay";
import { add, unique } from "./rules";
import type { Table } from "./tables";
import { Pool } from "./terms";
import type { Fields, Value } from "./values";

/** The plan for one item, the names of its variables, and the fold of each part. */
export type Loop = [plan: OddsPlan, variables: string[], folds: Record<string, Fold>];
interface Looping {
  parts: string[];
  extra: unknown;
}
type OverSource<Source> = (
  request: Looping,
  context: OddsContext,
  source: Source,
  known: Known,
) => Distribution;

/** What a loop has kept so far: a number for each fold that is a sum, and a list for each other. */
type Accumulator = Value[];

class Folds {
  readonly kinds: Fold[];
  readonly nothing: Accumulator;
  readonly spend: Spend;
  /** Whether it matters which of a pool's dice match. */
  readonly bySets: boolean;
  readonly #isSum: boolean;
  readonly #plan: OddsPlan;
  readonly #variables: string[];
  readonly #reads: boolean[];
  readonly #parts: string[];
  readonly #found = new Map<string, Distribution>();
  readonly #interned = new Map<string, Accumulator>();

  constructor(
    { extra, parts }: Looping,
    readonly context: OddsContext,
    readonly known: Known,
  ) {
    const [plan, variables, folds] = extra as Loop;
    [this.#plan, this.#variables, this.#parts] = [plan, variables, parts];
    this.#reads = variables.map((name) => plan.reads(parts).has(name));
    this.bySets = this.#reads[1] || this.#reads[2];
    this.kinds = parts.map((part) => folds[part]);
    this.#isSum = `${this.kinds}` === "sum";
    this.nothing = this.intern(this.kinds.map((kind) => (kind === "sum" ? 0n : [])));
    const cost = this.#isSum ? 1 : 10 * parts.length;
    this.spend = (work) => context.spend(work * cost);
  }

  /** A Map needs one key for equal lists. */
  intern(list: Accumulator): Accumulator {
    const key = keyOf(list);
    const first = this.#interned.get(key);
    if (!first) this.#interned.set(key, list);
    return first ?? list;
  }

  join = (first: Accumulator, second: Accumulator): Accumulator =>
    this.intern(
      this.kinds.map((kind, fold) => {
        if (kind === "sum") return add(first[fold] as Exact, second[fold] as Exact);
        const both = [...(first[fold] as Value[]), ...(second[fold] as Value[])];
        this.context.left -= both.length;
        if (kind === "list") return both;
        if (kind === "unique") {
          const byKey = new Map(both.map((item) => [keyOf(item), item]));
          return [...byKey.keys()].sort().map((key) => byKey.get(key) ?? null);
        }
        const sorted = (both as Exact[]).sort(compareNumbers);
        return kind < 0 ? sorted.slice(kind) : sorted.slice(0, kind || undefined);
      }),
    );

  distributionFor(item: Value, place = 0, size = 0): Distribution {
    const values = [item, BigInt(place), BigInt(size)].map((v, n) => (this.#reads[n] ? v : null));
    const key = keyOf(values);
    let found = this.#found.get(key);
    if (!found) {
      const known = new Map(this.known);
      this.#variables.forEach((name, n) => known.set(name, values[n]));
      this.#found.set(key, (found = this.#plan.distribution(this.context, known, this.#parts)));
    }
    return found;
  }

  /** What an item adds, where its plan rolls nothing. */
  certain(item: Value, place = 0, size = 0): Accumulator {
    const [one] = this.contributions(this.distributionFor(item, place, size)).keys();
    return one;
  }

  /** What one item adds. An item that is left out gives null. */
  contributions({ columns, weights }: Distribution): Frequencies<Accumulator> {
    return tally(
      weights.map((weight, row) => [
        this.intern(columns.map((column, fold) => column[row] ?? this.nothing[fold])),
        weight,
      ]),
    );
  }

  /** With so many more items, each of which adds `one`. */
  extend(
    kept: Frequencies<Accumulator>,
    one: Frequencies<Accumulator>,
    times: number,
  ): Frequencies<Accumulator> {
    const [before, each] = this.#isSum ? [kept, one].map(integerSums) : [];
    if (before && each) {
      const sums = convolve(before, convolutionPower(each, times, this.spend), this.spend);
      return new Map([...sums].map(([total, count]) => [this.intern([total]), count]));
    }
    for (let done = 0; done < times; done++) kept = combined(kept, one, this.join, this.spend);
    return kept;
  }

  distribution(kept: Frequencies<Accumulator>): Distribution {
    return new Distribution(
      this.kinds.map((_, fold) => [...kept.keys()].map((list) => list[fold])),
      [...kept.values()],
    );
  }
}

/** Nothing, if any of the sums is a fraction. */
function integerSums(kept: Frequencies<Accumulator>): Frequencies | undefined {
  const sums: Frequencies = new Map();
  for (const [[total], count] of kept) {
    if (typeof total !== "bigint") return undefined;
    sums.set(total, count);
  }
  return sums;
}

export const overItems: OverSource<Value[]> = (request, context, items, known) => {
  const folds = new Folds(request, context, known);
  context.spend(items.length);
  const each = items.map((item, place): [Distribution, bigint] => [
    folds.distributionFor(item, place, items.length),
    1n,
  ]);
  let kept = new Map([[folds.nothing, 1n]]);
  for (const [one, times] of folds.kinds.includes("list") ? each : tally(each))
    kept = folds.extend(kept, folds.contributions(one), Number(times));
  return folds.distribution(kept);
};

export const overFaces: OverSource<Dice> = (request, context, dice, known) => {
  const folds = new Folds(request, context, known);
  const { join, nothing, kinds, spend, bySets } = folds;
  const pools = dice.tree.pools();
  const cache = new Map<string, Accumulator>();
  const grow: Grow<Accumulator> = (total, face, times) => {
    let more = cache.get(`${face} ${times}`);
    if (!more) {
      const other = times > 1 ? folds.certain(face, 1, times) : nothing;
      const others = Array<Accumulator>(other === nothing ? 0 : times - 1).fill(other);
      more = others.reduce(join, folds.certain(face, 0, times));
      cache.set(`${face} ${times}`, more);
    }
    return join(total, more);
  };
  let kept = new Map([[nothing, 1n]]);
  if (bySets && pools.length > 1) {
    // A set may have dice of several pools, so list all their faces first.
    const listed: Grow<string> = (list, face, times) => list + ` ${face}`.repeat(times);
    const together = (a: string, b: string) => (a + b).split(" ").sort().join(" ");
    const lists = pools
      .map((pool) => poolDistribution(pool, listed, "", spend))
      .reduce((so, more) => combined(so, more, together, spend));
    kept.clear();
    for (const [list, count] of lists) {
      const shown = list.split(" ").slice(1);
      const sets = [...tally(shown.map((face) => [BigInt(face), 1n]))];
      const total = sets.reduce((so, [face, times]) => grow(so, face, Number(times)), nothing);
      addCount(kept, total, count);
    }
    return folds.distribution(kept);
  }
  for (const pool of pools) {
    if (pool.keeps.length || bySets || kinds.includes(0)) {
      const more = poolDistribution(pool, grow, nothing, spend);
      kept = pools.length > 1 ? combined(kept, more, join, spend) : more;
      continue;
    }
    for (const [die, number] of pool.members) {
      const one = poolDistribution(new Pool(die, 1, spend), grow, nothing, spend);
      kept = folds.extend(kept, one, number);
    }
  }
  return folds.distribution(kept);
};

/** What there is to pick from, if each is as likely as any other. */
function deckOf(context: OddsContext, source: Table | Value[]): Value[] {
  if (Array.isArray(source)) return unique(context.each(source));
  const rows = source.apart.length ? null : rowsOf(context, source);
  return rows && new Set(rows.values()).size === 1 ? [...rows.keys()] : [];
}

export const overHand: OverSource<Fields> = (request, context, pick, known) => {
  const folds = new Folds(request, context, known);
  const [source, wanted] = [pick.get("source") as Table | Value[], pick.get("count") as bigint];
  const [deck, count] = [deckOf(context, source), Number(wanted)];
  const share = (item: Value) => folds.certain(item);
  if (folds.kinds.includes("list") || count <= 0 || count > deck.length) {
    const { columns, weights } = replayed(context, (replay) => replay.pick(source, wanted));
    const totals = (columns[0] as Value[][]).map((hand) =>
      hand.map(share).reduce(folds.join, folds.nothing),
    );
    return folds.distribution(tally(totals.map((total, row) => [total, weights[row]])));
  }
  const bySize = Array.from({ length: count + 1 }, () => new Map<Accumulator, bigint>());
  bySize[0].set(folds.nothing, 1n);
  let left = deck.length;
  for (const [one, alike] of tally(deck.map((item) => [share(item), 1n]))) {
    const cards = Number(alike);
    for (let held = count - 1; held >= Math.max(count - left, 0); held--) {
      let totals = [...bySize[held]];
      for (let drawn = 1; drawn <= Math.min(cards, count - held); drawn++) {
        folds.spend(1 + totals.length);
        totals = totals.map(([total, weight]) => [folds.join(total, one), weight]);
        const ways = binomial(cards, drawn);
        for (const [total, weight] of totals) addCount(bySize[held + drawn], total, weight * ways);
      }
    }
    left -= cards;
  }
  return folds.distribution(bySize[count]);
};
