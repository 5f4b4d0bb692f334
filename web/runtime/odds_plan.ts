// Works out exact odds by a plan. Mirrors odds_plan.py, which explains it.
import type { OperationKind } from "../payloads/runtime";
import type { EvalContext } from "./context";
import type { Given } from "./convert";
import { Distribution, keyOf, OddsContext } from "./distributions";
import type { Formula } from "./formula";
import { bigintCost, convolve, type Frequencies, type Spend, sum, tally } from "./frequencies";
import { compareIntegers } from "./integers";
import { type Exact, exact, integerRatio, isNumber, lcm, ratio } from "./numbers";
import { type Compute, type Extra, fieldAt, ROLLS } from "./operations";
import type { Value } from "./values";

type Operation<Kind = OperationKind> = [
  kind: Kind,
  name: string,
  reads: string[],
  work: number,
  compute: Compute,
  extra?: Extra,
];
type TaskKind = Exclude<OperationKind, "choose">;
/** By name, the values that no dice decide. */
export type Known = Map<string, Value>;

/** Its different values, and which of them each row has. */
interface Column {
  values: Value[];
  ids: number[];
}
type Columns = Map<string, Column>;

/** The states after some operations, and what has followed from there. */
class Stage {
  readonly after = new Map<string, Stage>();
  readonly answers = new Map<string, Distribution>();

  constructor(
    readonly columns: Columns,
    readonly weights: bigint[],
  ) {}
}

// A formula's own steps of work count for this many in a question, where each takes less time.
const ODDS_WORK_RATIO = 20;
const MOST_CACHED = 200_000;

/** Numbers the different keys as they come. `firsts` has the place where each came first. */
function factorize(keys: unknown[]): { ids: number[]; firsts: number[] } {
  const seen = new Map<unknown, number>();
  const firsts: number[] = [];
  const ids = keys.map((key, place) => {
    let id = seen.get(key);
    if (id === undefined) seen.set(key, (id = firsts.push(place) - 1));
    return id;
  });
  return { ids, firsts };
}

function columnOf(values: Value[]): Column {
  const { ids, firsts } = factorize(
    values.map((value) =>
      typeof value === "bigint" || typeof value === "boolean" ? value : keyOf(value),
    ),
  );
  return { values: firsts.map((place) => values[place]), ids };
}

const atRows = ({ values, ids }: Column, rows: number[]): Column => ({
  values,
  ids: rows.map((row) => ids[row]),
});
const valuesIn = (column?: Column) => column?.ids.map((id) => column.values[id]);
const valuesOf = (known: Known, names: string[]) => names.map((name) => known.get(name) ?? null);

/** The rows that agree in all these columns. */
const groups = (columns: Column[], rows: number) =>
  columns.reduce(
    (so, { values, ids }) => factorize(ids.map((id, row) => so.ids[row] * values.length + id)),
    { ids: Array<number>(rows).fill(0), firsts: [0] },
  );

/** An operation as one question needs it. It gives the `parts` of its value, such as `.dead`. */
class Task {
  readonly kind: TaskKind;
  readonly reads: string[];
  readonly work: number;
  readonly compute: Compute;
  readonly extra: Extra;
  readonly gives: string[];
  /** The columns that are still needed after it. */
  kept: Set<string>;
  varying: string[] = [];
  fixed: string[] = [];
  rolls = false;
  key = "";

  constructor(
    [kind, name, reads, work, compute, extra]: Operation<TaskKind>,
    readonly parts: string[],
    needed: Set<string>,
  ) {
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
  markRolled(rolled: Set<string>): void {
    this.varying = this.reads.filter((name) => rolled.has(name));
    this.fixed = this.reads.filter((name) => !rolled.has(name));
    this.rolls = this.varying.length > 0 || this.kind !== "value";
    for (const name of this.rolls ? this.gives : []) rolled.add(name);
    this.kept = new Set([...this.kept].filter((name) => rolled.has(name)).sort());
    this.key = `${[...this.kept]} ${this.gives} `;
  }

  #forRows<T>(columns: Columns, rows: number[], known: Known, each: (values: Value[]) => T): T[] {
    const [read, fixed] = [this.reads.map((n) => columns.get(n)), valuesOf(known, this.reads)];
    return rows.map((row) =>
      each(read.map((column, place) => (column ? column.values[column.ids[row]] : fixed[place]))),
    );
  }

  /** For each of the rows, the outcomes of its roll. Nothing if it only works a value out. */
  distributions(
    context: OddsContext,
    columns: Columns,
    rows: number[],
    known: Known,
  ): Distribution[] | undefined {
    if (this.kind === "value") return undefined;
    const roll = ROLLS[this.kind];
    return this.#forRows(columns, rows, known, (values) => roll(this, context, values));
  }

  apply(context: OddsContext, { columns, weights }: Stage, known: Known): Stage {
    // Work it out once for each combination of the values that it reads.
    const { ids, firsts } = groups(
      [...columns].flatMap(([name, column]) => (this.varying.includes(name) ? [column] : [])),
      weights.length,
    );
    context.spend(weights.length * columns.size + firsts.length * this.work);
    const outcomes = this.distributions(context, columns, firsts, known);
    const kept = new Map([...columns].filter(([name]) => this.kept.has(name)));
    const lost = kept.size < columns.size;
    if (outcomes) weights = this.#branch(context, kept, weights, ids, outcomes);
    else {
      const compute = (values: Value[]) => context.charge(this.compute(context, ...values));
      kept.set(
        this.gives[0],
        atRows(columnOf(this.#forRows(columns, firsts, known, compute)), ids),
      );
    }
    if (!lost) return new Stage(kept, weights);
    const same = groups([...kept.values()], weights.length);
    const sums = same.firsts.map(() => 0n);
    weights.forEach((weight, row) => (sums[same.ids[row]] += weight));
    return new Stage(
      new Map([...kept].map(([name, column]) => [name, atRows(column, same.firsts)])),
      sums,
    );
  }

  /** Replace each row by one for each outcome of its roll. Gives their weights. */
  #branch(
    context: OddsContext,
    columns: Columns,
    weights: bigint[],
    ids: number[],
    found: Distribution[],
  ): bigint[] {
    const total = found.reduce((so, one) => lcm(so, one.total), 1n);
    const count = ids.reduce((so, id) => so + found[id].weights.length, 0);
    const width = 2 + columns.size + this.gives.length;
    context.reserve(count, width * bigintCost(total) * bigintCost(weights[0]));
    let end = 0;
    const starts = found.map((one) => (end += one.weights.length) - one.weights.length);
    const [rows, outcomes, shares]: [number[], number[], bigint[]] = [[], [], []];
    ids.forEach((id, row) => {
      const share = weights[row] * (total / found[id].total);
      found[id].weights.forEach((weight, place) => {
        rows.push(row);
        outcomes.push(starts[id] + place);
        shares.push(share * weight);
      });
    });
    for (const [name, column] of columns) columns.set(name, atRows(column, rows));
    this.gives.forEach((name, place) =>
      columns.set(name, atRows(columnOf(found.flatMap((one) => one.columns[place])), outcomes)),
    );
    return shares;
  }
}

/** A roll with the values that use it up, done apart from the columns that they do not read. */
class Reduced extends Task {
  constructor(readonly tasks: Task[]) {
    const [own, last] = [tasks.flatMap((task) => task.gives), tasks[tasks.length - 1]];
    super(
      ["roll", "", [], 0, () => null],
      own.filter((name) => last.kept.has(name)),
      new Set(last.kept),
    );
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

  distributions(context: OddsContext, all: Columns, rows: number[], known: Known) {
    const read: Columns = new Map(
      [...all].flatMap(([name, column]) =>
        this.varying.includes(name) ? [[name, atRows(column, rows)]] : [],
      ),
    );
    const start = new Stage(
      read.set("#", columnOf(rows.map(BigInt))),
      rows.map(() => 1n),
    );
    const { columns, weights } = this.tasks.reduce(
      (stage, task) => task.apply(context, stage, known),
      start,
    );
    // The outcomes of each row that it read are still next to each other.
    const { firsts } = factorize(columns.get("#")?.ids ?? []);
    const values = this.gives.map((name) => valuesIn(columns.get(name)) ?? []);
    return firsts.map(
      (from, n) =>
        new Distribution(
          values.map((some) => some.slice(from, firsts[n + 1])),
          weights.slice(from, firsts[n + 1]),
        ),
    );
  }
}

function* withReductions(tasks: Task[]): Generator<Task> {
  while (tasks.length) {
    const [roll, ...rest] = tasks;
    const last =
      rest.findIndex(
        (task) =>
          task.kind !== "value" || !task.rolls || !roll.gives.some((name) => task.kept.has(name)),
      ) + 1;
    const group = tasks.slice(0, last + 1);
    const touched = group.flatMap((task) => [...task.gives, ...task.varying]);
    const usesUp =
      roll.kind !== "value" && last > 0 && group[last].kind === "value" && group[last].rolls;
    if (usesUp && [...group[last].kept].some((name) => !touched.includes(name)))
      tasks = [new Reduced(group), ...rest.slice(last)];
    else {
      tasks = rest;
      yield roll;
    }
  }
}

/** How often `a sign b` holds and fails, for two independent throws. */
function compared(first: Frequencies, sign: string, second: Frequencies, spend: Spend) {
  const [ones, others] = [sum(first.values()), sum(second.values())];
  spend((first.size + second.size) * bigintCost(ones) * bigintCost(others));
  let [below, over, tied] = [0n, 0n, 0n];
  for (const total of [...new Set([...first.keys(), ...second.keys()])].sort(compareIntegers)) {
    const [one, other] = [first.get(total) ?? 0n, second.get(total) ?? 0n];
    [over, tied, below] = [over + one * below, tied + one * other, below + other];
  }
  const cases: [boolean, bigint][] = [
    [[">", ">=", "!="].includes(sign), over],
    [["==", ">=", "<="].includes(sign), tied],
    [["<", "<=", "!="].includes(sign), ones * others - over - tied],
  ];
  return tally(cases.filter(([, count]) => count));
}

/** A roll that is only added to, taken from or compared with the one value that is kept. */
class Paired extends Task {
  constructor(
    readonly roll: Task,
    readonly value: Task,
  ) {
    super(["value", "", [], 0, () => null], value.gives, new Set());
    [this.fixed, this.rolls, this.key] = [roll.fixed, true, roll.key + value.key];
  }

  apply(context: OddsContext, stage: Stage, known: Known): Stage {
    const { reads, extra, compute } = this.value;
    const [rolled] = this.roll.distributions(context, new Map(), [0], known) ?? [];
    const [first, second] = reads.map((name) => {
      const kept = valuesIn(stage.columns.get(name));
      const { weights } = kept ? stage : rolled;
      return tally(((kept ?? rolled.columns[0]) as bigint[]).map((n, row) => [n, weights[row]]));
    });
    const spend: Spend = (work) => context.spend(work);
    let frequencies: Frequencies<Value>;
    if (extra === "+" || extra === "-") {
      const signed = extra === "+" ? second : new Map([...second].map(([n, w]) => [-n, w]));
      frequencies = convolve(first, signed, spend);
      // It refuses a number that has too many digits.
      for (const total of frequencies.keys()) compute(context, total, 0n);
    } else frequencies = compared(first, extra as string, second, spend);
    const column = columnOf([...frequencies.keys()]);
    return new Stage(new Map([[this.gives[0], column]]), [...frequencies.values()]);
  }
}

function withPairs(tasks: Task[]): Task[] {
  const paired: Task[] = [];
  // The columns before and after the last task that rolls.
  let [before, after] = [new Set<string>(), new Set<string>()];
  for (const task of tasks) {
    const roll = paired.at(-1);
    if (
      roll &&
      roll.kind !== "value" &&
      typeof task.extra === "string" &&
      `${[before.size, roll.gives.length, roll.varying.length, after.size, task.kept.size]}` ===
        "1,1,0,2,1" &&
      [...before, ...roll.gives].every((name) => task.varying.includes(name))
    )
      paired[paired.length - 1] = new Paired(roll, task);
    else paired.push(task);
    if (task.rolls) [before, after] = [after, task.kept];
  }
  return paired;
}

const chosen: Compute = (_, test, then, otherwise) => (test ? then : otherwise);

export class OddsPlan {
  readonly #schedules = new Map<string, { names: string[]; tasks: Task[]; needed: Set<string> }>();
  #start = new Stage(new Map(), [1n]);
  #cached = 0;

  /**
   * `gives` names the value of the result under "", and that of each step under ".step".
   * `inputs` names a question's inputs. For a formula, `accept` converts the arguments.
   */
  constructor(
    readonly operations: Operation[],
    readonly gives: Record<string, string>,
    readonly inputs: string[] = [],
    readonly checks: string[] = [],
    readonly accept?: Formula["accepted"],
  ) {}

  /** The names of the values at these paths, and only the tasks that lead to them. */
  #schedule(paths: string[]) {
    const names = paths.map((path) => {
      const first = path.split(".", 2).join(".");
      const step = first in this.gives ? first : "";
      return this.gives[step] + path.slice(step.length);
    });
    const needed = new Set(names);
    const tasks: Task[] = [];
    for (const [kind, name, reads, ...rest] of [...this.operations].reverse()) {
      const wanted = [...needed]
        .filter((one) => `${one}.`.startsWith(`${name}.`))
        .map((one) => one.slice(name.length))
        .sort();
      const value = (part: string, from: string[], compute: Compute) =>
        tasks.unshift(new Task(["value", name, from, 1, compute], [part], needed));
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
    const rolled = new Set<string>();
    for (const task of tasks) task.markRolled(rolled);
    const schedule = { names, tasks: withPairs([...withReductions(tasks)]), needed };
    this.#schedules.set(`${paths}`, schedule);
    return schedule;
  }

  /** The inputs that the values at `paths` depend on. */
  reads(paths: string[]): Set<string> {
    return (this.#schedules.get(`${paths}`) ?? this.#schedule(paths)).needed;
  }

  /** The joint odds of the values at `paths`. `known` gains those that no dice decide. */
  distribution(context: OddsContext, known: Known, paths: string[]): Distribution {
    const { names, tasks } = this.#schedules.get(`${paths}`) ?? this.#schedule(paths);
    if (this.#cached > MOST_CACHED) [this.#start, this.#cached] = [new Stage(new Map(), [1n]), 0];
    let stage = this.#start;
    context.spend(10 * tasks.length + 10);
    for (const task of tasks) {
      if (task.rolls) {
        const key = task.key + keyOf(valuesOf(known, task.fixed));
        let next = stage.after.get(key);
        if (!next) {
          stage.after.set(key, (next = task.apply(context, stage, known)));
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
      const column = (name: string) =>
        valuesIn(columns.get(name)) ?? weights.map(() => known.get(name) ?? null);
      answers.set(key, (answer = new Distribution(names.map(column), weights)));
      this.#cached += 10;
    }
    return answer;
  }

  /** A formula's arguments, once they and every way that its dice can fall are accepted. */
  begin(context: OddsContext, given: Given): Known {
    const known: Known = new Map(this.accept?.(context, given));
    for (const check of this.checks) this.distribution(context, known, [check]);
    return known;
  }

  /** The answer to a question that a formula asks, at the cost of that formula's context. */
  mean(context: EvalContext, ...values: Value[]): Exact {
    const odds =
      context instanceof OddsContext
        ? context
        : new OddsContext(context.library, context.left * ODDS_WORK_RATIO);
    const known = new Map(values.map((value, place) => [this.inputs[place], value]));
    try {
      return exact(meanOf(this.distribution(odds, known, [""])));
    } finally {
      if (odds !== context) context.left = Math.floor(Math.max(odds.left, 0) / ODDS_WORK_RATIO);
    }
  }
}

/** Of numbers, or of a condition, whose mean is its chance. */
export function meanOf({ columns: [values], weights, total }: Distribution): Exact {
  const numbers = values.map((value) => integerRatio(isNumber(value) ? value : value ? 1n : 0n));
  const bottom = numbers.reduce((so, [, one]) => lcm(so, one), 1n);
  return ratio(
    numbers.reduce((so, [top, one], row) => so + top * (bottom / one) * weights[row], 0n),
    bottom * total,
  );
}
