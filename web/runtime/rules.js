// What compiled formulas call. The twin of rules.py, name for name.
// @ts-nocheck
import { Combined } from "./combined";
import { Dice, RANDOM } from "./dice";
import {
  exact,
  fail,
  isNumber,
  MOST_DIGITS,
  order,
  parts,
  ratio,
  RuleError,
  size,
  tooLarge,
} from "./numbers";
import { say } from "./phrases";
import { fields, Range, Record, Row, known_value, UNKNOWN } from "./tables";

export { ratio } from "./numbers";
export { Dice } from "./dice";
export { libraryOf, known_value } from "./tables";

const WORK_OF_A_CELL = 10;

/** One call of a formula: its dice, its work, and in `steps` the working so far. */
export class Run {
  constructor(library, rng = RANDOM) {
    Object.assign(this, {
      library,
      rng,
      left: 1e6,
      depth: 0,
      nesting: 0,
      steps: new Map(),
      thrown: [],
    });
    /** Where this is a list, the outermost formula's errors go into it, and the formula goes on. */
    this.errors = null;
    this.tooMuch = "this rule takes more than 1,000,000 steps of work";
  }

  spend(work) {
    this.left -= work;
    if (this.left < 0) fail("LimitError", this.tooMuch);
  }

  weigh(value) {
    if (typeof value === "bigint") exact(value);
    if (typeof value === "string") this.spend(Math.floor([...value].length / 10));
    const items = value instanceof Map ? [...value.values()] : value;
    if (Array.isArray(items)) this.each(items).forEach((item) => this.weigh(item));
    return value;
  }

  /** Work one step or requirement out. An error is put down to `inputs`, unless it names others. */
  attempt(needs, inputs, work) {
    const { depth, errors } = this;
    if (needs.includes(undefined)) return undefined;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (!error.inputs.length) error.inputs = inputs.filter(Boolean);
      if (depth > 1 || !errors) throw error;
      errors.push(error);
      this.depth = depth;
    }
  }

  step(name, value) {
    if (this.depth === 1) this.steps.set(name, value);
    return value;
  }

  each(items, work = 1) {
    this.spend(items.length * work);
    return items;
  }

  span(start, stop, step = 1n) {
    if (step === 0n) fail("RuleError", "range cannot step by 0");
    const count = Math.max(Number(-floored(ratio(start - stop, step))), 0);
    this.spend(count);
    return Array.from({ length: count }, (_, index) => start + BigInt(index) * step);
  }

  concat(first, second) {
    return [...this.each(first), ...this.each(second)];
  }

  join(items, between) {
    const texts = this.each(items).map(text);
    this.spend(texts.reduce((length, one) => length + [...one].length + [...between].length, 0));
    return texts.join(between);
  }

  dice(notation) {
    const dice = new Dice(notation);
    this.spend(100 + (dice.tree.symmetric ? 0 : Math.floor(dice.tree.work / 10)));
    return dice;
  }

  roll(dice) {
    this.spend(dice.tree.throws);
    const thrown = dice.throw(this.rng);
    this.thrown.push({ dice, ...thrown });
    return thrown.total;
  }

  faces(dice) {
    this.spend(dice.tree.throws);
    const thrown = dice.throw(this.rng, true);
    this.thrown.push({ dice, ...thrown });
    return thrown.counted;
  }

  roll_on(table) {
    if (!table.apart.length) return this.roll_row(table);
    this.spend(WORK_OF_A_CELL * Object.keys(table.columns).length);
    return new Combined(
      table,
      table.apart.map((cell) => this.roll_row(table, table.rollFor(cell))),
    );
  }

  roll_row(table, column = "") {
    const { dice, rowAt } = table.roll(column);
    const total = this.roll(dice);
    return rowAt(total) ?? fail("LookupError", `${table.key} has no row for ${total}`);
  }

  generate(source) {
    return say(this, source);
  }

  pick(source, count) {
    if (!source.dice)
      return this.#drawn(
        unique(this.each(source)).map((item) => [item, 1]),
        count,
      );
    if (!source.apart.length) return this.#drawn(this.#possible(source, ""), count);
    // Each column gives all its cells before it repeats one, so the longest never does.
    const columns = source.apart.map((cell) => this.#possible(source, source.rollFor(cell)));
    checkCount(count, Math.max(...columns.map((rows) => rows.length)));
    const wanted = Number(count);
    this.spend(WORK_OF_A_CELL * Object.keys(source.columns).length * wanted);
    const drawn = columns.map((rows) => {
      const some = [];
      while (some.length < wanted)
        some.push(...this.#drawn([...rows], Math.min(wanted - some.length, rows.length || 1)));
      return some;
    });
    return Array.from(
      { length: wanted },
      (_, place) =>
        new Combined(
          source,
          drawn.map((rows) => rows[place]),
        ),
    );
  }

  #possible(table, column) {
    this.spend(table.rows.length + Math.floor(table.dice.tree.work / 10));
    return table.ways(column);
  }

  #drawn(left, count) {
    checkCount(count, left.length);
    this.spend(Number(count) * left.length);
    return Array.from({ length: Number(count) }, () => {
      const sides = left.reduce((sum, [, ways]) => sum + ways, 0);
      if (sides > 2 ** 48) fail("LimitError", "this table's dice are too many to pick by");
      let rest = this.rng.randint(1, sides);
      this.thrown.push({
        dice: `a draw from ${sides}`,
        total: BigInt(rest),
        faces: [rest],
        shown: [`${rest}`],
      });
      return left.splice(
        left.findIndex(([, ways]) => (rest -= ways) <= 0),
        1,
      )[0][0];
    });
  }

  mean(dice) {
    this.spend(Math.floor(dice.tree.work / 10));
    return exact(dice.mean);
  }
}

function checkCount(count, available) {
  if (count < 0 || count > available)
    fail("RuleError", `cannot pick ${count} different items from ${available}`);
}

/**
 * A formula as a function of (run, arguments), which checks those against `inputs`. `sources` has,
 * for each argument, the caller's own input that it comes from.
 */
export function rule(inputs, work, offers, body) {
  const checked = (run, values) => {
    run.spend(work);
    run.depth++;
    const result = body(run, ...run.weigh(values).values());
    run.depth--;
    return run.weigh(result);
  };
  const call = (run, given = {}, sources = []) => {
    try {
      return checked(run, fields(inputs, given, "", run.library));
    } catch (error) {
      const names = [...(given.keys?.() ?? [])];
      if (error instanceof RuleError)
        error.inputs = error.inputs.map((name) => sources[names.indexOf(name)]).filter(Boolean);
      throw error;
    }
  };
  const accepted = (run, given) => (
    run.spend(work),
    run.weigh(fields(inputs, given, "", run.library))
  );
  return Object.assign(call, { inputs, checked, accepted, offers: new Map(offers) });
}

const combine = (how) => (a, b) => exact(ratio(...how(...parts(a), ...parts(b))));
export const add = combine((p, q, r, s) => [p * s + r * q, q * s]);
export const subtract = combine((p, q, r, s) => [p * s - r * q, q * s]);
export const multiply = combine((p, q, r, s) => [p * r, q * s]);
export const divide = combine((p, q, r, s) => [p * s, q * r]);
export const negate = (x) => ratio(-parts(x)[0], parts(x)[1]);
export const absolute = (x) => (order(x, 0n) < 0 ? negate(x) : x);
export const floor_divide = (a, b) => floored(divide(a, b));
export const modulo = (a, b) => subtract(a, multiply(b, floor_divide(a, b)));
export const ceiled = (x) => -floored(negate(x));

export function floored(x) {
  const [top, bottom] = parts(x);
  return top / bottom - (top % bottom < 0n ? 1n : 0n);
}

export function power(base, exponent) {
  const [top, bottom] = exponent < 0n ? parts(base).reverse() : parts(base);
  const bits = BigInt(Math.max(...[size(top), size(bottom)].map((n) => n.toString(2).length)) - 1);
  if (bits * size(exponent) > MOST_DIGITS * 4) tooLarge();
  const times = bits || !exponent ? size(exponent) : 2n + (size(exponent) % 2n);
  return exact(ratio(top ** times, bottom ** times));
}

function same(a, b) {
  if (isNumber(a) && isNumber(b)) return order(a, b) === 0;
  if (a instanceof Dice && b instanceof Dice) return a.identity === b.identity;
  if (a instanceof Row && b instanceof Row) return a.where === b.where;
  return a instanceof Range && b instanceof Range ? `${a}` === `${b}` : a === b;
}

const SIGNS = { "<": [-1], "<=": [-1, 0], ">": [1], ">=": [1, 0] };

export function compare(sign, a, b) {
  return SIGNS[sign] ? SIGNS[sign].includes(order(a, b)) : same(a, b) === (sign === "==");
}

/** `a < b <= c`: each operand is worked out once, and only if the comparison gets that far. */
export function chain(signs, first, ...rest) {
  let left = first();
  return signs.every((sign, index) => compare(sign, left, (left = rest[index]())));
}

const filled = (items, what) =>
  items.length ? items : fail("RuleError", `an empty list has no ${what}`);
export const contains = (item, within) =>
  within instanceof Range ? within.holds(item) : within.some((other) => same(item, other));
export const total = (items) => items.reduce((sum, x) => add(sum, isNumber(x) ? x : BigInt(x)), 0n);
export const least = (items) =>
  filled(items, "minimum").reduce((a, b) => (order(b, a) < 0 ? b : a));
export const most = (items) => filled(items, "maximum").reduce((a, b) => (order(b, a) > 0 ? b : a));
export const average = (items) => divide(total(filled(items, "mean")), length(items));
export const length = (items) => BigInt(items.length);
export const some = (items) => items.some(Boolean);
export const every = (items) => items.every(Boolean);
export const rising = (items) => [...items].sort(order);
export const backwards = (items) => [...items].reverse();
export const part = (items, start, stop) =>
  items.slice(Number(start ?? 0), Number(stop ?? Infinity));
export const rows = (table) => table.rows;
export const at = (table, number) => table.at(number);

export function unique(items) {
  const key = (x) =>
    x instanceof Dice
      ? x.identity
      : x instanceof Row
        ? x.where
        : isNumber(x) || x instanceof Range
          ? `${x}`
          : x;
  const seen = new Set();
  return items.filter((one) => !seen.has(key(one)) && seen.add(key(one)));
}

export function matches(items) {
  const sets = new Map();
  for (const one of items) sets.set(`${one}`, (sets.get(`${one}`) ?? 0n) + 1n);
  return rising(sets.values()).reverse();
}

export function item(items, index) {
  const found = items.at(Number(index));
  return found === undefined
    ? fail("LookupError", `a list of ${items.length} has no item ${index}`)
    : found;
}

export const find = (table, name) =>
  table.find(String(name)) ?? fail("LookupError", `${table.key} has no row '${name}'`);

export function text(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  const [top, bottom] = parts(value);
  if (bottom > 1n && size(top) > bottom) return `${top / bottom} ${size(top) % bottom}/${bottom}`;
  return value === null ? "none" : String(value);
}

export const upper = (words) => words.toUpperCase();
export const lower = (words) => words.toLowerCase();
export const capitalize = (words) => words.replace(/^./su, upper);

export const is_known = (value) => value !== UNKNOWN;
export const known_cell = (holder, name) =>
  known_value(holder.get(name), `${holder.where}.${name}`);
export const grid_cell = (grid, row) => grid.get(row.id);
export const known_grid_cell = (grid, row) => known_cell(grid, row.id);
export const known_grid_cells = (grid) => [...grid.keys()].map((id) => known_cell(grid, id));
export const present = (value, what) =>
  value ?? fail("NotApplicableError", `${what} does not apply here, but the rule needs it`);
export const refuse = (message) => fail("RefusedError", message);
export const record = (pairs, formula) => Object.assign(new Record(pairs), { formula });
