// Generated from web/
import {
  Distribution,
  OddsContext,
  keyOf
} from "./chunk-OK3EAOYD.js";
import {
  Combined,
  Dice as Dice2,
  EvalContext,
  INSPECT,
  IS_ODDS,
  LookupError,
  argumentsOf,
  calleeOf,
  chance,
  exactIn,
  exactOut,
  guarded,
  library,
  outward,
  plans,
  publicTable,
  refuse,
  to_json,
  unwrapped
} from "./chunk-CUNFGL6L.js";
import {
  Dice,
  Pool,
  Row,
  add,
  addCount,
  bigintCost,
  binomial,
  combined,
  compareIntegers,
  compareNumbers,
  convolutionPower,
  convolve,
  exact,
  integerRatio,
  isNumber,
  lcm,
  poolDistribution,
  ratio,
  sum,
  tally,
  unique
} from "./chunk-RAVEKFWA.js";

// web/runtime/replay.ts
function totalsOf(context, dice) {
  context.spend(dice.tree.work + dice.tree.totals);
  return dice.frequencies();
}
function rowsOf(context, table, column = "") {
  const totals = [...totalsOf(context, table.roll(column).dice)];
  return tally(totals.map(([total, count]) => [table.rowForRoll(column, total), count]));
}
var Replay = class extends OddsContext {
  constructor() {
    super(...arguments);
    /** For each roll, the outcomes that are left to try, and the weight of all that it has. */
    this.path = [];
    this.at = 0;
    this.rng = { randint: (_, high) => Number(this.roll(new Dice(`d0${high}`))) };
  }
  #next(outcomes) {
    this.spend(20);
    if (this.at === this.path.length) {
      const all = outcomes();
      this.path.push([[...all], sum(all.values())]);
    }
    return this.path[this.at++][0].at(-1)?.[0];
  }
  roll(dice) {
    return this.#next(() => totalsOf(this, dice));
  }
  roll_row(table, column = "") {
    return this.#next(() => rowsOf(this, table, column));
  }
};
function replayed(context, run) {
  const replaying = new Replay(context.library, context.left);
  const { path } = replaying;
  const paths = [];
  try {
    while (path.length || !paths.length) {
      [replaying.at, replaying.thrown] = [0, []];
      const outcome = run(replaying);
      replaying.spend(100);
      paths.push([
        outcome,
        path.reduce((so, [left]) => so * left[left.length - 1][1], 1n),
        path.reduce((so, [, weight]) => so * weight, 1n)
      ]);
      while (path.at(-1)?.[0].pop() && !path.at(-1)?.[0].length) path.pop();
    }
  } finally {
    context.left = replaying.left;
  }
  const total = paths.reduce((so, [, , outOf]) => lcm(so, outOf), 1n);
  const outcomes = new Map(paths.map(([outcome]) => [keyOf(outcome), outcome]));
  const weights = tally(
    paths.map(([outcome, weight, outOf]) => [keyOf(outcome), weight * (total / outOf)])
  );
  return new Distribution([[...outcomes.values()]], [...weights.values()]);
}

// web/runtime/folds.ts
var Folds = class {
  constructor({ extra, parts }, context, known) {
    this.context = context;
    this.known = known;
    this.#found = /* @__PURE__ */ new Map();
    this.#interned = /* @__PURE__ */ new Map();
    this.join = (first, second) => this.intern(
      this.kinds.map((kind, fold) => {
        if (kind === "sum") return add(first[fold], second[fold]);
        const both = [...first[fold], ...second[fold]];
        this.context.left -= both.length;
        if (kind === "list") return both;
        if (kind === "unique") {
          const byKey = new Map(both.map((item) => [keyOf(item), item]));
          return [...byKey.keys()].sort().map((key) => byKey.get(key) ?? null);
        }
        const sorted = both.sort(compareNumbers);
        return kind < 0 ? sorted.slice(kind) : sorted.slice(0, kind || void 0);
      })
    );
    const [plan, variables, folds] = extra;
    [this.#plan, this.#variables, this.#parts] = [plan, variables, parts];
    this.#reads = variables.map((name) => plan.reads(parts).has(name));
    this.bySets = this.#reads[1] || this.#reads[2];
    this.kinds = parts.map((part) => folds[part]);
    this.#isSum = `${this.kinds}` === "sum";
    this.nothing = this.intern(this.kinds.map((kind) => kind === "sum" ? 0n : []));
    const cost = this.#isSum ? 1 : 10 * parts.length;
    this.spend = (work) => context.spend(work * cost);
  }
  #isSum;
  #plan;
  #variables;
  #reads;
  #parts;
  #found;
  #interned;
  /** A Map needs one key for equal lists. */
  intern(list) {
    const key = keyOf(list);
    const first = this.#interned.get(key);
    if (!first) this.#interned.set(key, list);
    return first ?? list;
  }
  distributionFor(item, place = 0, size = 0) {
    const values = [item, BigInt(place), BigInt(size)].map((v, n) => this.#reads[n] ? v : null);
    const key = keyOf(values);
    let found = this.#found.get(key);
    if (!found) {
      const known = new Map(this.known);
      this.#variables.forEach((name, n) => known.set(name, values[n]));
      this.#found.set(key, found = this.#plan.distribution(this.context, known, this.#parts));
    }
    return found;
  }
  /** What an item adds, where its plan rolls nothing. */
  certain(item, place = 0, size = 0) {
    const [one] = this.contributions(this.distributionFor(item, place, size)).keys();
    return one;
  }
  /** What one item adds. An item that is left out gives null. */
  contributions({ columns, weights }) {
    return tally(
      weights.map((weight, row) => [
        this.intern(columns.map((column, fold) => column[row] ?? this.nothing[fold])),
        weight
      ])
    );
  }
  /** With so many more items, each of which adds `one`. */
  extend(kept, one, times) {
    const [before, each] = this.#isSum ? [kept, one].map(integerSums) : [];
    if (before && each) {
      const sums = convolve(before, convolutionPower(each, times, this.spend), this.spend);
      return new Map([...sums].map(([total, count]) => [this.intern([total]), count]));
    }
    for (let done = 0; done < times; done++) kept = combined(kept, one, this.join, this.spend);
    return kept;
  }
  distribution(kept) {
    return new Distribution(
      this.kinds.map((_, fold) => [...kept.keys()].map((list) => list[fold])),
      [...kept.values()]
    );
  }
};
function integerSums(kept) {
  const sums = /* @__PURE__ */ new Map();
  for (const [[total], count] of kept) {
    if (typeof total !== "bigint") return void 0;
    sums.set(total, count);
  }
  return sums;
}
var overItems = (request, context, items, known) => {
  const folds = new Folds(request, context, known);
  context.spend(items.length);
  const each = items.map((item, place) => [
    folds.distributionFor(item, place, items.length),
    1n
  ]);
  let kept = /* @__PURE__ */ new Map([[folds.nothing, 1n]]);
  for (const [one, times] of folds.kinds.includes("list") ? each : tally(each))
    kept = folds.extend(kept, folds.contributions(one), Number(times));
  return folds.distribution(kept);
};
var overFaces = (request, context, dice, known) => {
  const folds = new Folds(request, context, known);
  const { join, nothing, kinds, spend, bySets } = folds;
  const pools = dice.tree.pools();
  const cache = /* @__PURE__ */ new Map();
  const grow = (total, face, times) => {
    let more = cache.get(`${face} ${times}`);
    if (!more) {
      const other = times > 1 ? folds.certain(face, 1, times) : nothing;
      const others = Array(other === nothing ? 0 : times - 1).fill(other);
      more = others.reduce(join, folds.certain(face, 0, times));
      cache.set(`${face} ${times}`, more);
    }
    return join(total, more);
  };
  let kept = /* @__PURE__ */ new Map([[nothing, 1n]]);
  if (bySets && pools.length > 1) {
    const listed = (list, face, times) => list + ` ${face}`.repeat(times);
    const together = (a, b) => (a + b).split(" ").sort().join(" ");
    const lists = pools.map((pool) => poolDistribution(pool, listed, "", spend)).reduce((so, more) => combined(so, more, together, spend));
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
function deckOf(context, source) {
  if (Array.isArray(source)) return unique(context.each(source));
  const rows = source.apart.length ? null : rowsOf(context, source);
  return rows && new Set(rows.values()).size === 1 ? [...rows.keys()] : [];
}
var overHand = (request, context, pick, known) => {
  const folds = new Folds(request, context, known);
  const [source, wanted] = [pick.get("source"), pick.get("count")];
  const [deck, count] = [deckOf(context, source), Number(wanted)];
  const share = (item) => folds.certain(item);
  if (folds.kinds.includes("list") || count <= 0 || count > deck.length) {
    const { columns, weights } = replayed(context, (replay) => replay.pick(source, wanted));
    const totals = columns[0].map(
      (hand) => hand.map(share).reduce(folds.join, folds.nothing)
    );
    return folds.distribution(tally(totals.map((total, row) => [total, weights[row]])));
  }
  const bySize = Array.from({ length: count + 1 }, () => /* @__PURE__ */ new Map());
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

// web/runtime/operations.ts
var distributionOf = (outcomes) => new Distribution([[...outcomes.keys()]], [...outcomes.values()]);
var fieldAt = (path, whole) => path.split(".").slice(1).reduce(
  (value, name) => value && (name === "?" || (value.get(name) ?? null)),
  whole
);
var roll = (request, context, source, known) => {
  if (source instanceof Dice) return distributionOf(totalsOf(context, source));
  if (source.apart.length) return cells(request, context, source, known);
  return distributionOf(rowsOf(context, source));
};
var cells = ({ parts }, context, table) => {
  const { apart } = table;
  const read = parts.includes("") ? apart : parts.map((part) => part.split(".")[1]).map((name) => apart.includes(name) ? name : apart[0]);
  const columns = apart.map(
    (cell) => read.includes(cell) ? rowsOf(context, table, table.rollFor(cell)) : /* @__PURE__ */ new Map([[table.rows[0], 1n]])
  );
  context.reserve(
    columns.reduce((count, column) => count * column.size, 1),
    50 + 10 * Object.keys(table.columns).length
  );
  let throws = [{ rows: [], weight: 1n }];
  for (const column of columns)
    throws = throws.flatMap(
      ({ rows, weight }) => [...column].map(([row, count]) => ({ rows: [...rows, row], weight: weight * count }))
    );
  const merged = /* @__PURE__ */ new Map();
  for (const { rows, weight } of throws) {
    const row = new Combined(table, rows);
    const values = parts.map((part) => fieldAt(part, row));
    const key = keyOf(values);
    merged.set(key, { values, weight: weight + (merged.get(key)?.weight ?? 0n) });
  }
  const found = [...merged.values()];
  return new Distribution(
    parts.map((_, place) => found.map(({ values }) => values[place])),
    found.map(({ weight }) => weight)
  );
};
var call = ({ extra, parts }, context, given) => {
  const plan = extra();
  return plan.distribution(context, plan.begin(context, given), parts);
};
var rule = (_, context, named) => {
  const [cell, given] = [named.get("_rule"), Object.fromEntries(named)];
  const planned = cell.plan(context, given);
  if (!planned) return new Distribution([[cell.run(context, given)]], [1n]);
  const [plan, known] = planned;
  return plan.distribution(context, known, [""]);
};
var unlessSkipped = (distribute) => (request, context, values) => {
  const { compute, parts, reads } = request;
  context.spend(20);
  const source = compute(context, ...values);
  if (source === null)
    return new Distribution(
      parts.map(() => [null]),
      [1n]
    );
  const known = new Map(values.map((value, place) => [reads[place], value]));
  return distribute(request, context, source, known);
};
var ROLLS = {
  roll: unlessSkipped(roll),
  cells: unlessSkipped(cells),
  call: unlessSkipped(call),
  rule: unlessSkipped(rule),
  loop: unlessSkipped(overItems),
  faces: unlessSkipped(overFaces),
  pick: unlessSkipped(overHand),
  replay: ({ compute }, context, values) => replayed(context, (replay) => compute(replay, ...values))
};

// web/runtime/odds_plan.ts
var Stage = class {
  constructor(columns, weights) {
    this.columns = columns;
    this.weights = weights;
    this.after = /* @__PURE__ */ new Map();
    this.answers = /* @__PURE__ */ new Map();
  }
};
var ODDS_WORK_RATIO = 20;
var MOST_CACHED = 2e5;
function factorize(keys) {
  const seen = /* @__PURE__ */ new Map();
  const firsts = [];
  const ids = keys.map((key, place) => {
    let id = seen.get(key);
    if (id === void 0) seen.set(key, id = firsts.push(place) - 1);
    return id;
  });
  return { ids, firsts };
}
function columnOf(values) {
  const { ids, firsts } = factorize(
    values.map(
      (value) => typeof value === "bigint" || typeof value === "boolean" ? value : keyOf(value)
    )
  );
  return { values: firsts.map((place) => values[place]), ids };
}
var atRows = ({ values, ids }, rows) => ({
  values,
  ids: rows.map((row) => ids[row])
});
var valuesIn = (column) => column?.ids.map((id) => column.values[id]);
var valuesOf = (known, names) => names.map((name) => known.get(name) ?? null);
var groups = (columns, rows) => columns.reduce(
  (so, { values, ids }) => factorize(ids.map((id, row) => so.ids[row] * values.length + id)),
  { ids: Array(rows).fill(0), firsts: [0] }
);
var Task = class {
  constructor([kind, name, reads, work, compute, extra], parts, needed) {
    this.parts = parts;
    this.varying = [];
    this.fixed = [];
    this.rolls = false;
    this.key = "";
    this.kind = kind;
    this.reads = reads;
    this.work = work;
    this.compute = compute;
    this.extra = extra;
    this.gives = parts.map((part) => name + part);
    this.kept = new Set(needed);
    for (const given of this.gives) needed.delete(given);
    for (const read of reads) needed.add(read);
  }
  /** Note which of its values depend on dice, given those of the tasks before it. */
  markRolled(rolled) {
    this.varying = this.reads.filter((name) => rolled.has(name));
    this.fixed = this.reads.filter((name) => !rolled.has(name));
    this.rolls = this.varying.length > 0 || this.kind !== "value";
    for (const name of this.rolls ? this.gives : []) rolled.add(name);
    this.kept = new Set([...this.kept].filter((name) => rolled.has(name)).sort());
    this.key = `${[...this.kept]} ${this.gives} `;
  }
  #forRows(columns, rows, known, each) {
    const [read, fixed] = [this.reads.map((n) => columns.get(n)), valuesOf(known, this.reads)];
    return rows.map(
      (row) => each(read.map((column, place) => column ? column.values[column.ids[row]] : fixed[place]))
    );
  }
  /** For each of the rows, the outcomes of its roll. Nothing if it only works a value out. */
  distributions(context, columns, rows, known) {
    if (this.kind === "value") return void 0;
    const roll2 = ROLLS[this.kind];
    return this.#forRows(columns, rows, known, (values) => roll2(this, context, values));
  }
  apply(context, { columns, weights }, known) {
    const { ids, firsts } = groups(
      [...columns].flatMap(([name, column]) => this.varying.includes(name) ? [column] : []),
      weights.length
    );
    context.spend(weights.length * columns.size + firsts.length * this.work);
    const outcomes = this.distributions(context, columns, firsts, known);
    const kept = new Map([...columns].filter(([name]) => this.kept.has(name)));
    const lost = kept.size < columns.size;
    if (outcomes) weights = this.#branch(context, kept, weights, ids, outcomes);
    else {
      const compute = (values) => context.charge(this.compute(context, ...values));
      kept.set(
        this.gives[0],
        atRows(columnOf(this.#forRows(columns, firsts, known, compute)), ids)
      );
    }
    if (!lost) return new Stage(kept, weights);
    const same = groups([...kept.values()], weights.length);
    const sums = same.firsts.map(() => 0n);
    weights.forEach((weight, row) => sums[same.ids[row]] += weight);
    return new Stage(
      new Map([...kept].map(([name, column]) => [name, atRows(column, same.firsts)])),
      sums
    );
  }
  /** Replace each row by one for each outcome of its roll. Gives their weights. */
  #branch(context, columns, weights, ids, found) {
    const total = found.reduce((so, one) => lcm(so, one.total), 1n);
    const count = ids.reduce((so, id) => so + found[id].weights.length, 0);
    const width = 2 + columns.size + this.gives.length;
    context.reserve(count, width * bigintCost(total) * bigintCost(weights[0]));
    let end = 0;
    const starts = found.map((one) => (end += one.weights.length) - one.weights.length);
    const [rows, outcomes, shares] = [[], [], []];
    ids.forEach((id, row) => {
      const share = weights[row] * (total / found[id].total);
      found[id].weights.forEach((weight, place) => {
        rows.push(row);
        outcomes.push(starts[id] + place);
        shares.push(share * weight);
      });
    });
    for (const [name, column] of columns) columns.set(name, atRows(column, rows));
    this.gives.forEach(
      (name, place) => columns.set(name, atRows(columnOf(found.flatMap((one) => one.columns[place])), outcomes))
    );
    return shares;
  }
};
var Reduced = class extends Task {
  constructor(tasks) {
    const [own, last] = [tasks.flatMap((task) => task.gives), tasks[tasks.length - 1]];
    super(
      ["roll", "", [], 0, () => null],
      own.filter((name) => last.kept.has(name)),
      new Set(last.kept)
    );
    this.tasks = tasks;
    this.varying = tasks.flatMap((task) => task.varying).filter((name) => !own.includes(name));
    this.fixed = tasks.flatMap((task) => task.fixed);
    this.rolls = true;
    this.key = `${own} ${last.key}`;
    const later = ["#", ...this.gives];
    for (const task of [...tasks].reverse()) {
      task.kept = new Set(later);
      later.push(...task.varying);
    }
  }
  distributions(context, all, rows, known) {
    const read = new Map(
      [...all].flatMap(
        ([name, column]) => this.varying.includes(name) ? [[name, atRows(column, rows)]] : []
      )
    );
    const start = new Stage(
      read.set("#", columnOf(rows.map(BigInt))),
      rows.map(() => 1n)
    );
    const { columns, weights } = this.tasks.reduce(
      (stage, task) => task.apply(context, stage, known),
      start
    );
    const { firsts } = factorize(columns.get("#")?.ids ?? []);
    const values = this.gives.map((name) => valuesIn(columns.get(name)) ?? []);
    return firsts.map(
      (from, n) => new Distribution(
        values.map((some) => some.slice(from, firsts[n + 1])),
        weights.slice(from, firsts[n + 1])
      )
    );
  }
};
function* withReductions(tasks) {
  while (tasks.length) {
    const [roll2, ...rest] = tasks;
    const last = rest.findIndex(
      (task) => task.kind !== "value" || !task.rolls || !roll2.gives.some((name) => task.kept.has(name))
    ) + 1;
    const group = tasks.slice(0, last + 1);
    const touched = group.flatMap((task) => [...task.gives, ...task.varying]);
    const usesUp = roll2.kind !== "value" && last > 0 && group[last].kind === "value" && group[last].rolls;
    if (usesUp && [...group[last].kept].some((name) => !touched.includes(name)))
      tasks = [new Reduced(group), ...rest.slice(last)];
    else {
      tasks = rest;
      yield roll2;
    }
  }
}
function compared(first, sign, second, spend) {
  const [ones, others] = [sum(first.values()), sum(second.values())];
  spend((first.size + second.size) * bigintCost(ones) * bigintCost(others));
  let [below, over, tied] = [0n, 0n, 0n];
  for (const total of [.../* @__PURE__ */ new Set([...first.keys(), ...second.keys()])].sort(compareIntegers)) {
    const [one, other] = [first.get(total) ?? 0n, second.get(total) ?? 0n];
    [over, tied, below] = [over + one * below, tied + one * other, below + other];
  }
  const cases = [
    [[">", ">=", "!="].includes(sign), over],
    [["==", ">=", "<="].includes(sign), tied],
    [["<", "<=", "!="].includes(sign), ones * others - over - tied]
  ];
  return tally(cases.filter(([, count]) => count));
}
var Paired = class extends Task {
  constructor(roll2, value) {
    super(["value", "", [], 0, () => null], value.gives, /* @__PURE__ */ new Set());
    this.roll = roll2;
    this.value = value;
    [this.fixed, this.rolls, this.key] = [roll2.fixed, true, roll2.key + value.key];
  }
  apply(context, stage, known) {
    const { reads, extra, compute } = this.value;
    const [rolled] = this.roll.distributions(context, /* @__PURE__ */ new Map(), [0], known) ?? [];
    const [first, second] = reads.map((name) => {
      const kept = valuesIn(stage.columns.get(name));
      const { weights } = kept ? stage : rolled;
      return tally((kept ?? rolled.columns[0]).map((n, row) => [n, weights[row]]));
    });
    const spend = (work) => context.spend(work);
    let frequencies;
    if (extra === "+" || extra === "-") {
      const signed = extra === "+" ? second : new Map([...second].map(([n, w]) => [-n, w]));
      frequencies = convolve(first, signed, spend);
      for (const total of frequencies.keys()) compute(context, total, 0n);
    } else frequencies = compared(first, extra, second, spend);
    const column = columnOf([...frequencies.keys()]);
    return new Stage(/* @__PURE__ */ new Map([[this.gives[0], column]]), [...frequencies.values()]);
  }
};
function withPairs(tasks) {
  const paired = [];
  let [before, after] = [/* @__PURE__ */ new Set(), /* @__PURE__ */ new Set()];
  for (const task of tasks) {
    const roll2 = paired.at(-1);
    if (roll2 && roll2.kind !== "value" && typeof task.extra === "string" && `${[before.size, roll2.gives.length, roll2.varying.length, after.size, task.kept.size]}` === "1,1,0,2,1" && [...before, ...roll2.gives].every((name) => task.varying.includes(name)))
      paired[paired.length - 1] = new Paired(roll2, task);
    else paired.push(task);
    if (task.rolls) [before, after] = [after, task.kept];
  }
  return paired;
}
var chosen = (_, test, then, otherwise) => test ? then : otherwise;
var OddsPlan = class {
  /**
   * `gives` names the value of the result under "", and that of each step under ".step".
   * `inputs` names a question's inputs. For a formula, `accept` converts the arguments.
   */
  constructor(operations, gives, inputs = [], checks = [], accept) {
    this.operations = operations;
    this.gives = gives;
    this.inputs = inputs;
    this.checks = checks;
    this.accept = accept;
  }
  #schedules = /* @__PURE__ */ new Map();
  #start = new Stage(/* @__PURE__ */ new Map(), [1n]);
  #cached = 0;
  /** The names of the values at these paths, and only the tasks that lead to them. */
  #schedule(paths) {
    const names = paths.map((path) => {
      const first = path.split(".", 2).join(".");
      const step = first in this.gives ? first : "";
      return this.gives[step] + path.slice(step.length);
    });
    const needed = new Set(names);
    const tasks = [];
    for (const [kind, name, reads, ...rest] of [...this.operations].reverse()) {
      const wanted = [...needed].filter((one) => `${one}.`.startsWith(`${name}.`)).map((one) => one.slice(name.length)).sort();
      const value = (part, from, compute) => tasks.unshift(new Task(["value", name, from, 1, compute], [part], needed));
      if (kind === "choose") {
        for (const part of wanted)
          value(part, [reads[0], reads[1] + part, reads[2] + part], chosen);
      } else if (wanted.length && ["call", "cells", "loop", "faces", "pick"].includes(kind))
        tasks.unshift(new Task([kind, name, reads, ...rest], wanted, needed));
      else if (wanted.length) {
        for (const part of wanted.filter(Boolean))
          value(part, [name], (_, whole) => fieldAt(part, whole));
        tasks.unshift(new Task([kind, name, reads, ...rest], [""], needed));
      }
    }
    const rolled = /* @__PURE__ */ new Set();
    for (const task of tasks) task.markRolled(rolled);
    const schedule = { names, tasks: withPairs([...withReductions(tasks)]), needed };
    this.#schedules.set(`${paths}`, schedule);
    return schedule;
  }
  /** The inputs that the values at `paths` depend on. */
  reads(paths) {
    return (this.#schedules.get(`${paths}`) ?? this.#schedule(paths)).needed;
  }
  /** The joint odds of the values at `paths`. `known` gains those that no dice decide. */
  distribution(context, known, paths) {
    const { names, tasks } = this.#schedules.get(`${paths}`) ?? this.#schedule(paths);
    if (this.#cached > MOST_CACHED) [this.#start, this.#cached] = [new Stage(/* @__PURE__ */ new Map(), [1n]), 0];
    let stage = this.#start;
    context.spend(10 * tasks.length + 10);
    for (const task of tasks) {
      if (task.rolls) {
        const key2 = task.key + keyOf(valuesOf(known, task.fixed));
        let next = stage.after.get(key2);
        if (!next) {
          stage.after.set(key2, next = task.apply(context, stage, known));
          this.#cached += 10 + next.weights.length;
        }
        stage = next;
      } else if (!known.has(task.gives[0])) {
        context.spend(task.work);
        const value = task.compute(context, ...valuesOf(known, task.reads));
        known.set(task.gives[0], context.charge(value));
      }
    }
    const { columns, weights, answers } = stage;
    const fixed = names.filter((name) => !columns.has(name));
    const key = `${paths} ${keyOf(valuesOf(known, fixed))}`;
    let answer = answers.get(key);
    if (!answer) {
      const column = (name) => valuesIn(columns.get(name)) ?? weights.map(() => known.get(name) ?? null);
      answers.set(key, answer = new Distribution(names.map(column), weights));
      this.#cached += 10;
    }
    return answer;
  }
  /** A formula's arguments, once they and every way that its dice can fall are accepted. */
  begin(context, given) {
    const known = new Map(this.accept?.(context, given));
    for (const check of this.checks) this.distribution(context, known, [check]);
    return known;
  }
  /** The answer to a question that a formula asks, at the cost of that formula's context. */
  mean(context, ...values) {
    const odds2 = context instanceof OddsContext ? context : new OddsContext(context.library, context.left * ODDS_WORK_RATIO);
    const known = new Map(values.map((value, place) => [this.inputs[place], value]));
    try {
      return exact(meanOf(this.distribution(odds2, known, [""])));
    } finally {
      if (odds2 !== context) context.left = Math.floor(Math.max(odds2.left, 0) / ODDS_WORK_RATIO);
    }
  }
};
function meanOf({ columns: [values], weights, total }) {
  const numbers = values.map((value) => integerRatio(isNumber(value) ? value : value ? 1n : 0n));
  const bottom = numbers.reduce((so, [, one]) => lcm(so, one), 1n);
  return ratio(
    numbers.reduce((so, [top, one], row) => so + top * (bottom / one) * weights[row], 0n),
    bottom * total
  );
}

// web/library/odds.ts
function order(a, b) {
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  if (isNumber(a) && isNumber(b)) return compareNumbers(a, b);
  if (Array.isArray(a) && Array.isArray(b))
    return a.map((one, n) => n < b.length ? order(one, b[n]) : 1).find(Boolean) ?? a.length - b.length;
  const [x, y] = [a, b].map(
    (one) => one instanceof Row ? one.id : typeof one === "object" ? "" : one
  );
  return x < y ? -1 : Number(x > y);
}
var outcomeIn = (outcome) => unwrapped(outcome) ?? (Array.isArray(outcome) ? outcome.map(outcomeIn) : exactIn(outcome));
var Odds = class {
  #ask;
  #found;
  constructor(ask) {
    this.#ask = ask;
  }
  get [IS_ODDS]() {
    return true;
  }
  get #all() {
    if (!this.#found) {
      const distribution = guarded(this.#ask);
      const { columns, weights } = distribution;
      const pairs = columns[0].map((value, n) => [value, weights[n]]);
      pairs.sort(([a], [b]) => order(a, b));
      const byKey = new Map(pairs.map(([value, weight]) => [keyOf(value), weight]));
      this.#found = { distribution, pairs, byKey };
    }
    return this.#found;
  }
  #chanceThat(holds) {
    const { pairs, distribution } = this.#all;
    return chance(sum(pairs.flatMap(([one, n]) => holds(one) ? n : [])), distribution.total);
  }
  get size() {
    return this.#all.pairs.length;
  }
  get(outcome) {
    const { pairs, byKey, distribution } = this.#all;
    const row = typeof outcome === "string" && pairs.find(([one]) => one !== null)?.[0];
    if (row instanceof Combined) return this.#chanceThat((one) => `${one}` === outcome);
    if (row instanceof Row) {
      const { where } = unwrapped(publicTable(row.table.key).find(String(outcome)));
      return this.#chanceThat((one) => one instanceof Row && one.where === where);
    }
    return chance(byKey.get(keyOf(outcomeIn(outcome))) ?? 0n, distribution.total);
  }
  has(outcome) {
    try {
      return this.get(outcome) !== 0;
    } catch (error) {
      if (error instanceof LookupError && error.code === "no_row_named") return false;
      throw error;
    }
  }
  *entries() {
    const { pairs, distribution } = this.#all;
    for (const [value, weight] of pairs) yield [outward(value), chance(weight, distribution.total)];
  }
  *keys() {
    for (const [value] of this.#all.pairs) yield outward(value);
  }
  *values() {
    for (const [, one] of this) yield one;
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  floats() {
    return new Map([...this].map(([outcome, one]) => [outcome, Number(one)]));
  }
  get mean() {
    const { pairs, distribution } = this.#all;
    if (pairs.some(([one]) => one === null)) refuse("partial_mean");
    pairs.forEach(([one]) => asNumber(one));
    return exactOut(meanOf(distribution));
  }
  #compared(number, holds) {
    const bound = asNumber(exactIn(number));
    return this.#chanceThat((one) => one !== null && holds(compareNumbers(asNumber(one), bound)));
  }
  at_least(number) {
    return this.#compared(number, (sign) => sign >= 0);
  }
  at_most(number) {
    return this.#compared(number, (sign) => sign <= 0);
  }
  toJSON() {
    return to_json(this);
  }
  [INSPECT]() {
    return `Odds { ${[...this].map(([outcome, one]) => `${String(outcome)}: ${one}`).join(", ")} }`;
  }
};
function asNumber(value) {
  if (typeof value === "boolean") return BigInt(value);
  if (!isNumber(value)) throw new TypeError("these outcomes are not numbers");
  return value;
}
var stepsIn = ({ type, to, optional, many, across, fields }) => type === "record" && to && !(optional || many || across) ? fields : void 0;
function oddsAt(ask, path, steps) {
  const found = new Odds(() => ask(path));
  if (steps) return Object.assign(found, { steps: stepOdds(ask, path, steps) });
  void found.size;
  return found;
}
function stepOdds(ask, path, steps) {
  const all = {};
  for (const step of steps) {
    let found;
    const get = () => found ??= oddsAt(ask, `${path}.${step.name}`, stepsIn(step));
    Object.defineProperty(all, step.name, { enumerable: true, get });
  }
  return all;
}
function begin(formula, inputs) {
  const [callee, context] = [calleeOf(formula), new EvalContext(library)];
  const rng = { randint: () => refuse("unrolled_input") };
  const given = argumentsOf(callee, { ...inputs, rng }, context);
  const own = plans.get(callee.key ?? "");
  const planned = own ? [own, own.begin(new OddsContext(library), given)] : callee.cell?.plan(new OddsContext(library), given);
  if (planned)
    return (path) => planned[0].distribution(new OddsContext(library), planned[1], [path]);
  const result = callee.run(context, given);
  return (path) => new Distribution([[fieldAt(path, result)]], [1n]);
}
function odds(formula, inputs) {
  if (formula instanceof Dice2 && inputs === void 0) {
    const counts = guarded(() => Dice2.unwrapped(formula).frequencies());
    return new Odds(() => new Distribution([[...counts.keys()]], [...counts.values()]));
  }
  const ask = guarded(() => begin(formula, inputs));
  const { description } = calleeOf(formula);
  const steps = description?.result ? stepsIn(description.result) : description?.steps;
  return steps ? stepOdds(ask, "", steps) : oddsAt(ask, "");
}
export {
  OddsPlan,
  odds
};
