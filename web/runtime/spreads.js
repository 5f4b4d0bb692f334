// The outcomes of each kind of roll in a plan. The twin of spreads.py.
import { Combined } from "./combined";
import { Dice } from "./dice";
import { fail, order } from "./numbers";
import { deal } from "./pools";
import { add, Run } from "./rules";
import { Row, Table } from "./tables";
import { Pool } from "./terms";
import { added, bump, combined, gcd, repeated, sum, tally } from "./ways";

/** @typedef {Map<any, bigint>} Ways */
/** @typedef {(task: any, run: Inquiry, source: any, known: Map<string, any>) => Spread} Draw */

export const MOST_WORK = 20_000_000;

/** @type {(a: bigint, b: bigint) => bigint} */
export const lcm = (a, b) => (a / gcd(a, b)) * b;

/** Text that equal values of one type share, and no others. @param {any} value @returns {string} */
export function keyOf(value) {
  if (Array.isArray(value)) return `[${value.map(keyOf)}]`;
  if (value instanceof Map)
    return `{${[...value].map(([name, part]) => `${name}:${keyOf(part)}`).sort()}}`;
  if (value instanceof Row || value instanceof Table)
    return `<${/** @type {any} */ (value).where ?? /** @type {any} */ (value).key}>`;
  return typeof value === "string"
    ? JSON.stringify(value)
    : `${value instanceof Dice ? value.identity : value}`;
}

export class Inquiry extends Run {
  /** @param {any} library */
  constructor(library, work = MOST_WORK) {
    super(library);
    this.library = library;
    this.left = work;
    this.tooMuch = "the exact odds of this rule take too much work";
  }

  /** @param {number} states @param {number} work */
  hold(states, work) {
    if (states > 1e6)
      fail("LimitError", "this rule has more than 1,000,000 outcomes to keep apart");
    this.spend(states * work);
  }
}

export class Spread {
  /** @param {any[][]} columns @param {bigint[]} weights */
  constructor(columns, weights) {
    const shared = weights.reduce(gcd);
    this.columns = columns;
    this.weights = weights.map((weight) => weight / shared);
    this.total = sum(this.weights);
  }
}

/** @param {Ways} ways */
const spreadOf = (ways) => new Spread([[...ways.keys()]], [...ways.values()]);

/** @param {Inquiry} run @param {any} source @returns {Ways} */
function outcomes(run, source, column = "") {
  const { dice, rowAt } =
    source instanceof Dice ? { dice: source, rowAt: null } : source.roll(column);
  run.spend(dice.tree.work + dice.tree.totals);
  if (!rowAt) return dice.ways();
  return tally(
    [...dice.ways()].map(([total, count]) => [
      rowAt(total) ?? fail("LookupError", `${source.key} has no row for ${total}`),
      count,
    ]),
  );
}

/** A field of a record, or null if there is no record. `.?` asks whether there is one. @param {string} path @param {any} whole */
export const fieldAt = (path, whole) =>
  path
    .split(".")
    .slice(1)
    .reduce((value, name) => value && (name === "?" || value.get(name)), whole);

/** A roll on each column. Only those that are read are rolled for, unless the whole row is. @type {Draw} */
function cells(task, run, table) {
  /** @type {{apart: string[], parts: string[]}} */
  const { apart, parts } = { apart: table.apart, parts: task.parts };
  const read = parts.includes("")
    ? apart
    : parts
        .map((part) => part.split(".")[1])
        .map((name) => (apart.includes(name) ? name : apart[0]));
  const columns = apart.map((cell) =>
    read.includes(cell)
      ? outcomes(run, table, table.rollFor(cell))
      : new Map([[table.rows[0], 1n]]),
  );
  run.hold(
    columns.reduce((count, ways) => count * ways.size, 1),
    50 + 10 * Object.keys(table.columns).length,
  );
  /** @type {{rows: any[], weight: bigint}[]} */
  let throws = [{ rows: [], weight: 1n }];
  for (const ways of columns)
    throws = throws.flatMap(({ rows, weight }) =>
      [...ways].map(([row, count]) => ({ rows: [...rows, row], weight: weight * count })),
    );
  /** @type {Map<string, {values: any[], weight: bigint}>} */
  const merged = new Map();
  for (const { rows, weight } of throws) {
    const row = new Combined(table, rows);
    const values = parts.map((part) => fieldAt(part, row));
    const key = keyOf(values);
    merged.set(key, { values, weight: weight + (merged.get(key)?.weight ?? 0n) });
  }
  const found = [...merged.values()];
  return new Spread(
    parts.map((_, place) => found.map(({ values }) => values[place])),
    found.map(({ weight }) => weight),
  );
}

/** @type {Draw} */
function call(task, run, given) {
  const plan = task.extra();
  return plan.spread(run, plan.begin(run, given), task.parts);
}

class Replay extends Inquiry {
  /** @type {[[any, bigint][], bigint][]} */
  path = [];
  at = 0;
  rng = {
    randint: (/** @type {number} */ _, /** @type {number} */ high) =>
      Number(this.roll(new Dice(`d0${high}`))),
  };

  /** @param {any} source */
  roll(source, column = "") {
    this.spend(20);
    if (this.at === this.path.length) {
      const ways = outcomes(this, source, column);
      this.path.push([[...ways], sum(ways.values())]);
    }
    return this.path[this.at++][0].at(-1)?.[0];
  }

  /** @param {any} table */
  roll_row(table, column = "") {
    return this.roll(table, column);
  }
}

/** @param {any} task @param {Inquiry} run @param {any[]} values */
function replayed(task, run, values) {
  const replay = new Replay(run.library, run.left);
  /** @type {[any, bigint, bigint][]} */
  const paths = [];
  try {
    while (replay.path.length || !paths.length) {
      const { path } = Object.assign(replay, { at: 0, thrown: [] });
      const outcome = task.make(replay, ...values);
      replay.spend(100);
      paths.push([
        outcome,
        path.reduce((so, [left]) => so * left[left.length - 1][1], 1n),
        path.reduce((so, [, weight]) => so * weight, 1n),
      ]);
      while (path.at(-1)?.[0].pop() && !path.at(-1)?.[0].length) path.pop();
    }
  } finally {
    run.left = replay.left;
  }
  const total = paths.reduce((so, [, , one]) => lcm(so, one), 1n);
  const outcomesByKey = new Map(paths.map(([outcome]) => [keyOf(outcome), outcome]));
  return new Spread(
    [[...outcomesByKey.values()]],
    [
      ...tally(
        paths.map(([outcome, ways, one]) => [keyOf(outcome), ways * (total / one)]),
      ).values(),
    ],
  );
}

/** What a loop keeps is a list with a value for each fold. A Map needs one key for equal lists. */
class Folds {
  /** @type {Map<string, any[]>} */
  #lists = new Map();

  /** @param {any} task @param {Inquiry} run @param {Map<string, any>} known */
  constructor({ extra: [plan, item, folds], parts }, run, known) {
    this.plan = plan;
    this.item = item;
    this.parts = parts;
    this.run = run;
    this.known = known;
    /** @type {(string | number)[]} */
    this.hows = parts.map((/** @type {string} */ part) => folds[part]);
    this.nothing = this.one(this.hows.map((how) => (how === "sum" ? 0n : [])));
    const cost = `${this.hows}` === "sum" ? 1 : 10 * parts.length;
    this.spend = (/** @type {number} */ work) => run.spend(work * cost);
  }

  /** @param {any[]} list */
  one(list) {
    const key = keyOf(list);
    return this.#lists.get(key) ?? (this.#lists.set(key, list), list);
  }

  join = (/** @type {any[]} */ first, /** @type {any[]} */ second) =>
    this.one(
      this.hows.map((how, fold) => {
        if (how === "sum") return add(first[fold], second[fold]);
        const both = [...first[fold], ...second[fold]];
        this.run.left -= both.length;
        if (typeof how === "string") return how === "list" ? both : both.sort(order).reverse();
        return how < 0 ? both.sort(order).slice(how) : both.sort(order).slice(0, how || undefined);
      }),
    );

  /** @param {any} item @returns {Spread} */
  spreadFor(item) {
    return this.plan.spread(this.run, new Map(this.known).set(this.item, item), this.parts);
  }

  /** @param {Spread} spread @returns {Ways} */
  shares({ columns, weights }) {
    return tally(
      weights.map((weight, row) => [
        this.one(columns.map((column, fold) => column[row] ?? this.nothing[fold])),
        weight,
      ]),
    );
  }

  /** @param {Ways} ways @param {Ways} one @param {number} times @returns {Ways} */
  more(ways, one, times) {
    if (
      `${this.hows}` === "sum" &&
      [...ways.keys(), ...one.keys()].every(([total]) => typeof total === "bigint")
    ) {
      const [before, each] = [ways, one].map(
        (some) => new Map([...some].map(([[total], count]) => [total, count])),
      );
      return new Map(
        [...added(before, repeated(each, times, this.spend), this.spend)].map(([total, count]) => [
          this.one([total]),
          count,
        ]),
      );
    }
    for (let done = 0; done < times; done++) ways = combined(ways, one, this.join, this.spend);
    return ways;
  }

  /** @param {Ways} ways */
  spread(ways) {
    return new Spread(
      this.hows.map((_, fold) => [...ways.keys()].map((list) => list[fold])),
      [...ways.values()],
    );
  }
}

/** @type {Draw} */
function loop(task, run, items, known) {
  const folds = new Folds(task, run, known);
  /** @type {[Spread, bigint][]} */
  const spreads = items.map((/** @type {any} */ item) => [folds.spreadFor(item), 1n]);
  let ways = new Map([[folds.nothing, 1n]]);
  for (const [spread, times] of folds.hows.includes("list") ? spreads : tally(spreads))
    ways = folds.more(ways, folds.shares(spread), Number(times));
  return folds.spread(ways);
}

/** @type {Draw} */
function faces(task, run, dice, known) {
  const [folds, shares] = [new Folds(task, run, known), new Map()];
  const { join, nothing, hows, spend } = folds;
  /** @type {import("./terms").Handful[]} */
  const pools = dice.tree.pools();
  /** @type {import("./ways").Grow<any[]>} */
  const grow = (total, face, times) => {
    if (!shares.has(`${face} ${times}`)) {
      const [one] = folds.shares(folds.spreadFor(face)).keys();
      const all = Array(times).fill(one).reduce(join, nothing);
      shares.set(
        `${face} ${times}`,
        hows.map((how, fold) => (how === "matches" ? [BigInt(times)] : all[fold])),
      );
    }
    return join(total, shares.get(`${face} ${times}`));
  };
  const matches = hows.includes("matches");
  let ways = new Map([[nothing, 1n]]);
  if (matches && pools.length > 1) {
    const lists = pools.map((pool) =>
      deal(pool, (list, face, times) => list + ` ${face}`.repeat(times), "", spend),
    );
    ways.clear();
    for (const [list, count] of lists.reduce((so, kept) =>
      combined(so, kept, (a, b) => (a + b).split(" ").sort().join(" "), spend),
    )) {
      const sets = tally(
        list
          .split(" ")
          .slice(1)
          .map((face) => [BigInt(face), 1n]),
      );
      bump(
        ways,
        [...sets].reduce((total, [face, times]) => grow(total, face, Number(times)), nothing),
        count,
      );
    }
    return folds.spread(ways);
  }
  for (const pool of pools) {
    if (pool.keeps.length || matches || hows.includes(0)) {
      const dealt = deal(pool, grow, nothing, spend);
      ways = pools.length > 1 ? combined(ways, dealt, join, spend) : dealt;
      continue;
    }
    for (const [die, number] of pool.members)
      ways = folds.more(ways, deal(new Pool(die, 1, spend), grow, nothing, spend), number);
  }
  return folds.spread(ways);
}

/** @param {Draw} draw @returns {typeof replayed} */
const unlessSkipped = (draw) => (task, run, values) => {
  run.spend(20);
  const source = task.make(run, ...values);
  if (source === null)
    return new Spread(
      task.parts.map(() => [null]),
      [1n],
    );
  return draw(task, run, source, new Map(values.map((value, place) => [task.reads[place], value])));
};

/** @type {Record<string, typeof replayed>} */
export const DRAWS = {
  roll: unlessSkipped((task, run, source, known) =>
    source.apart?.length ? cells(task, run, source, known) : spreadOf(outcomes(run, source)),
  ),
  cells: unlessSkipped(cells),
  call: unlessSkipped(call),
  loop: unlessSkipped(loop),
  faces: unlessSkipped(faces),
  replay: replayed,
};
