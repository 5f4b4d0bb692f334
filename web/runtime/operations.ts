// The distribution of each kind of roll in an odds plan. Mirrors operations.py.
import type { Fold, OperationKind } from "../payloads/runtime";
import { Combined } from "./combined";
import type { EvalContext } from "./context";
import { Dice } from "./dice";
import { Distribution, keyOf, OddsContext } from "./distributions";
import {
  addCount,
  combined,
  convolutionPower,
  convolve,
  type Frequencies,
  type Grow,
  type Spend,
  sum,
  tally,
} from "./frequencies";
import { compareNumbers, type Exact, lcm } from "./numbers";
import type { Known, OddsPlan } from "./odds_plan";
import { poolDistribution } from "./pools";
import type { RuleCell } from "./rule_cells";
import { add } from "./rules";
import type { Row, Table } from "./tables";
import { Pool, type Rng } from "./terms";
import type { Fields, Value } from "./values";

export type Compute = (context: EvalContext, ...values: Value[]) => Value;
/** The plan for one item, that item's name, and the fold of each part. */
type Loop = [plan: OddsPlan, item: string, folds: Record<string, Fold>];
/** A call has the plan of its formula, and a loop its body. */
export type Extra = (() => OddsPlan) | Loop | undefined;

/** An operation, and the `parts` of its value that are wanted, such as `.dead`. */
interface Request {
  reads: string[];
  parts: string[];
  compute: Compute;
  extra: Extra;
}
type Distribute = (request: Request, context: OddsContext, values: Value[]) => Distribution;
type DistributeSource<Source> = (
  request: Request,
  context: OddsContext,
  source: Source,
  known: Known,
) => Distribution;

const distributionOf = (outcomes: Frequencies<Value>) =>
  new Distribution([[...outcomes.keys()]], [...outcomes.values()]);

function totalsOf(context: OddsContext, dice: Dice): Frequencies {
  context.spend(dice.tree.work + dice.tree.totals);
  return dice.frequencies();
}

function rowsOf(context: OddsContext, table: Table, column = ""): Frequencies<Row> {
  const totals = [...totalsOf(context, table.roll(column).dice)];
  return tally(totals.map(([total, count]) => [table.rowForRoll(column, total), count]));
}

/** A field of a record, or null if there is no record. `.?` asks whether there is one. */
export const fieldAt = (path: string, whole: Value): Value =>
  path
    .split(".")
    .slice(1)
    .reduce<Value>(
      (value, name) => value && (name === "?" || ((value as Row | Fields).get(name) ?? null)),
      whole,
    );

const roll: DistributeSource<Dice | Table> = (request, context, source, known) => {
  if (source instanceof Dice) return distributionOf(totalsOf(context, source));
  if (source.apart.length) return cells(request, context, source, known);
  return distributionOf(rowsOf(context, source));
};

/** A roll on each column. Only those that are read are rolled for, unless the whole row is. */
const cells: DistributeSource<Table> = ({ parts }, context, table) => {
  const { apart } = table;
  const read = parts.includes("")
    ? apart
    : parts
        .map((part) => part.split(".")[1])
        .map((name) => (apart.includes(name) ? name : apart[0]));
  const columns = apart.map((cell) =>
    read.includes(cell)
      ? rowsOf(context, table, table.rollFor(cell))
      : new Map([[table.rows[0], 1n]]),
  );
  context.reserve(
    columns.reduce((count, column) => count * column.size, 1),
    50 + 10 * Object.keys(table.columns).length,
  );
  let throws: { rows: Row[]; weight: bigint }[] = [{ rows: [], weight: 1n }];
  for (const column of columns)
    throws = throws.flatMap(({ rows, weight }) =>
      [...column].map(([row, count]) => ({ rows: [...rows, row], weight: weight * count })),
    );
  const merged = new Map<string, { values: Value[]; weight: bigint }>();
  for (const { rows, weight } of throws) {
    const row = new Combined(table, rows);
    const values = parts.map((part) => fieldAt(part, row));
    const key = keyOf(values);
    merged.set(key, { values, weight: weight + (merged.get(key)?.weight ?? 0n) });
  }
  const found = [...merged.values()];
  return new Distribution(
    parts.map((_, place) => found.map(({ values }) => values[place])),
    found.map(({ weight }) => weight),
  );
};

const call: DistributeSource<Fields> = ({ extra, parts }, context, given) => {
  const plan = (extra as () => OddsPlan)();
  return plan.distribution(context, plan.begin(context, given), parts);
};

/** A call of a rule cell. Not every cell of its column need roll. */
const rule: DistributeSource<Fields> = (_, context, named) => {
  const [cell, given] = [named.get("_rule") as RuleCell, Object.fromEntries(named)];
  const planned = cell.plan(context, given);
  if (!planned) return new Distribution([[cell.run(context, given)]], [1n]);
  const [plan, known] = planned;
  return plan.distribution(context, known, [""]);
};

/** Takes each roll's outcome from `path`, which counts through them all like an odometer. */
class Replay extends OddsContext {
  /** For each roll, the outcomes that are left to try, and the weight of all that it has. */
  path: [left: [Value, bigint][], total: bigint][] = [];
  at = 0;
  rng: Rng = { randint: (_, high) => Number(this.roll(new Dice(`d0${high}`))) };

  #next<T extends Value>(outcomes: () => Frequencies<T>): T {
    this.spend(20);
    if (this.at === this.path.length) {
      const all = outcomes();
      this.path.push([[...all], sum(all.values())]);
    }
    // The same outcomes so far lead to the same roll.
    return this.path[this.at++][0].at(-1)?.[0] as T;
  }

  roll(dice: Dice): bigint {
    return this.#next(() => totalsOf(this, dice));
  }

  roll_row(table: Table, column = ""): Row {
    return this.#next(() => rowsOf(this, table, column));
  }
}

/** Runs `pick` or `generate` once for every way that its dice can fall. */
const replay: Distribute = ({ compute }, context, values) => {
  const replaying = new Replay(context.library, context.left);
  const { path } = replaying;
  const paths: [outcome: Value, weight: bigint, outOf: bigint][] = [];
  try {
    while (path.length || !paths.length) {
      [replaying.at, replaying.thrown] = [0, []];
      const outcome = compute(replaying, ...values);
      replaying.spend(100);
      paths.push([
        outcome,
        path.reduce((so, [left]) => so * left[left.length - 1][1], 1n),
        path.reduce((so, [, weight]) => so * weight, 1n),
      ]);
      while (path.at(-1)?.[0].pop() && !path.at(-1)?.[0].length) path.pop();
    }
  } finally {
    context.left = replaying.left;
  }
  const total = paths.reduce((so, [, , outOf]) => lcm(so, outOf), 1n);
  const outcomes = new Map(paths.map(([outcome]) => [keyOf(outcome), outcome]));
  const weights = tally(
    paths.map(([outcome, weight, outOf]) => [keyOf(outcome), weight * (total / outOf)]),
  );
  return new Distribution([[...outcomes.values()]], [...weights.values()]);
};

/** What a loop has kept so far: a number for each fold that is a sum, and a list for each other. */
type Accumulator = Value[];

class Folds {
  readonly kinds: Fold[];
  readonly nothing: Accumulator;
  readonly spend: Spend;
  readonly #isSum: boolean;
  readonly #plan: OddsPlan;
  readonly #item: string;
  readonly #parts: string[];
  readonly #interned = new Map<string, Accumulator>();

  constructor(
    { extra, parts }: Request,
    readonly context: OddsContext,
    readonly known: Known,
  ) {
    const [plan, item, folds] = extra as Loop;
    [this.#plan, this.#item, this.#parts] = [plan, item, parts];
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
        const sorted = (both as Exact[]).sort(compareNumbers);
        if (kind === "matches") return sorted.reverse();
        return kind < 0 ? sorted.slice(kind) : sorted.slice(0, kind || undefined);
      }),
    );

  distributionFor(item: Value): Distribution {
    const known = new Map(this.known).set(this.#item, item);
    return this.#plan.distribution(this.context, known, this.#parts);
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

const loop: DistributeSource<Value[]> = (request, context, items, known) => {
  const folds = new Folds(request, context, known);
  const each = items.map((item): [Distribution, bigint] => [folds.distributionFor(item), 1n]);
  let kept = new Map([[folds.nothing, 1n]]);
  for (const [one, times] of folds.kinds.includes("list") ? each : tally(each))
    kept = folds.extend(kept, folds.contributions(one), Number(times));
  return folds.distribution(kept);
};

const faces: DistributeSource<Dice> = (request, context, dice, known) => {
  const folds = new Folds(request, context, known);
  const { join, nothing, kinds, spend } = folds;
  const pools = dice.tree.pools();
  const cache = new Map<string, Accumulator>();
  const grow: Grow<Accumulator> = (total, face, times) => {
    let more = cache.get(`${face} ${times}`);
    if (!more) {
      const [one] = folds.contributions(folds.distributionFor(face)).keys();
      const all = Array<Accumulator>(times).fill(one).reduce(join, nothing);
      // To the matches, dice that show one face add one set.
      more = kinds.map((kind, fold) => (kind === "matches" ? [BigInt(times)] : all[fold]));
      cache.set(`${face} ${times}`, more);
    }
    return join(total, more);
  };
  const matches = kinds.includes("matches");
  let kept = new Map([[nothing, 1n]]);
  if (matches && pools.length > 1) {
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
    if (pool.keeps.length || matches || kinds.includes(0)) {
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

/** `compute` gives the source that the operation's kind needs, or null in a branch not taken. */
const unlessSkipped =
  <Source extends Value>(distribute: DistributeSource<Source>): Distribute =>
  (request, context, values) => {
    const { compute, parts, reads } = request;
    context.spend(20);
    const source = compute(context, ...values) as Source | null;
    if (source === null)
      return new Distribution(
        parts.map(() => [null]),
        [1n],
      );
    const known = new Map(values.map((value, place) => [reads[place], value]));
    return distribute(request, context, source, known);
  };

export const ROLLS: Record<Exclude<OperationKind, "value" | "choose">, Distribute> = {
  roll: unlessSkipped(roll),
  cells: unlessSkipped(cells),
  call: unlessSkipped(call),
  rule: unlessSkipped(rule),
  loop: unlessSkipped(loop),
  faces: unlessSkipped(faces),
  replay,
};
