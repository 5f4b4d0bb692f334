// Works out exact odds by a plan. The twin of plans.py, which explains it.
import { exact, isNumber, parts, ratio } from "./numbers";
import { DRAWS, fieldAt, Inquiry, keyOf, lcm, Spread } from "./spreads";
import { heft } from "./ways";

/** @import {Exact} from "./numbers" */
/** @typedef {[kind: string, name: string, reads: string[], work: number, make: (...values: any[]) => any, extra?: any]} Operation */
/** @typedef {Map<string, any>} Known */
/** @typedef {{values: any[], ids: number[]}} Column Its different values, and which of them each row has. */
/** @typedef {{columns: Map<string, Column>, weights: bigint[], after: Map<string, any>}} Stage */

const DEARER = 20;
const MOST_REMEMBERED = 200_000;

/** Numbers the different keys as they come. `firsts` has the place where each came first. @param {unknown[]} keys */
function numbered(keys) {
  const [seen, firsts] = [new Map(), /** @type {number[]} */ ([])];
  const ids = keys.map((key, place) => {
    let id = seen.get(key);
    if (id === undefined) seen.set(key, (id = firsts.push(place) - 1));
    return id;
  });
  return { ids, firsts };
}

/** @param {any[]} values @returns {Column} */
function columnOf(values) {
  const { ids, firsts } = numbered(
    values.map((value) =>
      typeof value === "bigint" || typeof value === "boolean" ? value : keyOf(value),
    ),
  );
  return { values: firsts.map((place) => values[place]), ids };
}

/** @type {(column: Column, rows: number[]) => Column} */
const atRows = ({ values, ids }, rows) => ({ values, ids: rows.map((row) => ids[row]) });

/** The rows that agree in all these columns. @param {Column[]} columns @param {number} rows */
const groups = (columns, rows) =>
  columns.reduce(
    (so, { values, ids }) => numbered(ids.map((id, row) => so.ids[row] * values.length + id)),
    { ids: Array(rows).fill(0), firsts: [0] },
  );

class Task {
  /** @type {string[]} */ varying = [];
  /** @type {string[]} */ fixed = [];
  rolls = false;
  key = "";

  /** @param {Operation} operation @param {string[]} wanted @param {Set<string>} needed */
  constructor([kind, name, reads, work, make, extra], wanted, needed) {
    this.kind = kind;
    this.reads = reads;
    this.work = work;
    this.make = make;
    this.extra = extra;
    this.parts = wanted;
    this.gives = wanted.map((part) => name + part);
    this.kept = new Set(needed);
    for (const given of this.gives) needed.delete(given);
    for (const read of reads) needed.add(read);
  }

  /** @param {Set<string>} rolled */
  settle(rolled) {
    this.varying = this.reads.filter((name) => rolled.has(name));
    this.fixed = this.reads.filter((name) => !rolled.has(name));
    this.rolls = this.varying.length > 0 || this.kind !== "value";
    for (const name of this.rolls ? this.gives : []) rolled.add(name);
    this.kept = new Set([...this.kept].filter((name) => rolled.has(name)).sort());
    this.key = `${[...this.kept]} ${this.gives} `;
  }

  /** @param {Inquiry} run @param {Map<string, Column>} columns @param {number[]} rows @param {Known} known @returns {any[]} */
  found(run, columns, rows, known) {
    const read = this.reads.map((name) => columns.get(name));
    return rows.map((row) => {
      const values = read.map((column, place) =>
        column ? column.values[column.ids[row]] : known.get(this.reads[place]),
      );
      return this.kind === "value"
        ? run.weigh(this.make(run, ...values))
        : DRAWS[this.kind](this, run, values);
    });
  }

  /** @param {Inquiry} run @param {Stage} stage @param {Known} known @returns {Stage} */
  done(run, { columns, weights }, known) {
    const { ids, firsts } = groups(
      [...columns].flatMap(([name, column]) => (this.varying.includes(name) ? [column] : [])),
      weights.length,
    );
    run.spend(weights.length * columns.size + firsts.length * this.work);
    const found = this.found(run, columns, firsts, known);
    let kept = new Map([...columns].filter(([name]) => this.kept.has(name)));
    const lost = kept.size < columns.size;
    if (this.kind === "value") kept.set(this.gives[0], atRows(columnOf(found), ids));
    else weights = this.#branch(run, kept, weights, ids, found);
    if (lost) {
      const same = groups([...kept.values()], weights.length);
      const sums = same.firsts.map(() => 0n);
      weights.forEach((weight, row) => (sums[same.ids[row]] += weight));
      [kept, weights] = [
        new Map([...kept].map(([name, column]) => [name, atRows(column, same.firsts)])),
        sums,
      ];
    }
    return { columns: kept, weights, after: new Map() };
  }

  /** @param {Inquiry} run @param {Map<string, Column>} columns @param {bigint[]} weights @param {number[]} ids @param {Spread[]} found */
  #branch(run, columns, weights, ids, found) {
    const total = found.reduce((so, spread) => lcm(so, spread.total), 1n);
    const count = ids.reduce((so, id) => so + found[id].weights.length, 0);
    run.hold(count, (2 + columns.size + this.gives.length) * heft(total) * heft(weights[0]));
    let end = 0;
    const starts = found.map((spread) => (end += spread.weights.length) - spread.weights.length);
    const [rows, outcomes, shares] = /** @type {[number[], number[], bigint[]]} */ ([[], [], []]);
    ids.forEach((id, row) => {
      const share = weights[row] * (total / found[id].total);
      found[id].weights.forEach(
        (weight, place) => (
          rows.push(row),
          outcomes.push(starts[id] + place),
          shares.push(share * weight)
        ),
      );
    });
    for (const [name, column] of columns) columns.set(name, atRows(column, rows));
    this.gives.forEach((name, place) =>
      columns.set(
        name,
        atRows(columnOf(found.flatMap((spread) => spread.columns[place])), outcomes),
      ),
    );
    return shares;
  }
}

/** @type {(column?: Column) => any[] | undefined} */
const valuesIn = (column) => column?.ids.map((id) => column.values[id]);

class Reduced extends Task {
  /** @param {Task[]} tasks */
  constructor(tasks) {
    const [own, last] = [tasks.flatMap((task) => task.gives), tasks[tasks.length - 1]];
    super(
      ["reduced", "", [], 0, () => null],
      own.filter((name) => last.kept.has(name)),
      new Set(last.kept),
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

  /** @type {Task["found"]} */
  found(run, all, rows, known) {
    const read = new Map(
      [...all].flatMap(([name, column]) =>
        this.varying.includes(name) ? [[name, atRows(column, rows)]] : [],
      ),
    );
    const start = {
      columns: read.set("#", columnOf(rows)),
      weights: rows.map(() => 1n),
      after: new Map(),
    };
    const { columns, weights } = this.tasks.reduce(
      (stage, task) => task.done(run, stage, known),
      start,
    );
    const [{ firsts }, values] = [
      numbered(valuesIn(columns.get("#")) ?? []),
      this.gives.map((name) => valuesIn(columns.get(name)) ?? []),
    ];
    return firsts.map(
      (from, n) =>
        new Spread(
          values.map((some) => some.slice(from, firsts[n + 1])),
          weights.slice(from, firsts[n + 1]),
        ),
    );
  }
}

/** @param {Task[]} tasks */
function* withReductions(tasks) {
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

export class Plan {
  /** @type {Map<string, {names: string[], tasks: Task[]}>} */
  #schedules = new Map();
  /** @type {Stage} */
  #start = { columns: new Map(), weights: [1n], after: new Map() };
  #remembered = 0;

  /** @param {Operation[]} operations @param {Record<string, string>} gives @param {any} inputs @param {string[]} checks */
  constructor(operations, gives, inputs = [], checks = []) {
    this.operations = operations;
    this.gives = gives;
    this.inputs = inputs;
    this.checks = checks;
  }

  /** @param {string[]} paths */
  #schedule(paths) {
    const names = paths.map((path) => {
      const first = path.split(".", 2).join(".");
      const step = first in this.gives ? first : "";
      return this.gives[step] + path.slice(step.length);
    });
    const [needed, tasks, rolled] = [new Set(names), /** @type {Task[]} */ ([]), new Set()];
    for (const operation of [...this.operations].reverse()) {
      const [kind, name, reads] = operation;
      const wanted = [...needed]
        .filter((one) => `${one}.`.startsWith(`${name}.`))
        .map((one) => one.slice(name.length))
        .sort();
      /** @type {(part: string, from: string[], make: Operation[4]) => unknown} */
      const value = (part, from, make) =>
        tasks.unshift(new Task(["value", name, from, 1, make], [part], needed));
      if (kind === "choose") {
        for (const part of wanted)
          value(part, [reads[0], reads[1] + part, reads[2] + part], (_, test, then, otherwise) =>
            test ? then : otherwise,
          );
      } else if (wanted.length && ["call", "cells", "loop", "faces"].includes(kind))
        tasks.unshift(new Task(operation, wanted, needed));
      else if (wanted.length) {
        for (const part of wanted.filter(Boolean))
          value(part, [name], (_, whole) => fieldAt(part, whole));
        tasks.unshift(new Task(operation, [""], needed));
      }
    }
    for (const task of tasks) task.settle(rolled);
    const schedule = { names, tasks: [...withReductions(tasks)] };
    this.#schedules.set(`${paths}`, schedule);
    return schedule;
  }

  /** @param {Inquiry} run @param {Known} known @param {string[]} paths @returns {Spread} */
  spread(run, known, paths) {
    const { names, tasks } = this.#schedules.get(`${paths}`) ?? this.#schedule(paths);
    if (this.#remembered > MOST_REMEMBERED) [this.#start.after, this.#remembered] = [new Map(), 0];
    const valuesOf = (/** @type {string[]} */ some) => some.map((name) => known.get(name));
    let stage = this.#start;
    run.spend(10 * tasks.length + 10);
    for (const task of tasks) {
      if (task.rolls) {
        const key = task.key + keyOf(valuesOf(task.fixed));
        if (!stage.after.has(key))
          this.#remembered +=
            10 + stage.after.set(key, task.done(run, stage, known)).get(key).weights.length;
        stage = stage.after.get(key);
      } else if (!known.has(task.gives[0])) {
        run.spend(task.work);
        known.set(task.gives[0], run.weigh(task.make(run, ...valuesOf(task.reads))));
      }
    }
    const { columns, weights, after } = stage;
    const end = `=${paths} ${keyOf(valuesOf(names.filter((name) => !columns.has(name))))}`;
    if (!after.has(end)) {
      after.set(
        end,
        new Spread(
          names.map((name) => valuesIn(columns.get(name)) ?? weights.map(() => known.get(name))),
          weights,
        ),
      );
      this.#remembered += 10;
    }
    return after.get(end);
  }

  /** @param {Inquiry} run @param {Known} given @returns {Known} */
  begin(run, given) {
    const known = new Map(this.inputs(run, given));
    for (const check of this.checks) this.spread(run, known, [check]);
    return known;
  }

  /** @param {any} run @param {any[]} values @returns {Exact} */
  mean(run, ...values) {
    const inquiry = run instanceof Inquiry ? run : new Inquiry(run.library, run.left * DEARER);
    try {
      return exact(
        meanOf(
          this.spread(inquiry, new Map(values.map((value, place) => [this.inputs[place], value])), [
            "",
          ]),
        ),
      );
    } finally {
      if (inquiry !== run) run.left = Math.floor(Math.max(inquiry.left, 0) / DEARER);
    }
  }
}

/** The mean of a condition is its chance. @param {Spread} spread */
export function meanOf({ columns: [values], weights, total }) {
  const numbers = values.map((value) => parts(isNumber(value) ? value : BigInt(value)));
  const bottom = numbers.reduce((so, [, one]) => lcm(so, one), 1n);
  return ratio(
    numbers.reduce((so, [top, one], row) => so + top * (bottom / one) * weights[row], 0n),
    bottom * total,
  );
}
