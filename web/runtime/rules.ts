// What compiled formulas call. Mirrors rules.py, name for name.
import { gettext, pgettext } from "../i18n/gettext";
import { Dice } from "./dice";
import { fail } from "./errors";
import {
  abs,
  compareNumbers,
  type Exact,
  exact,
  floor,
  Fraction,
  integerRatio,
  isNumber,
  MOST_DIGITS,
  ratio,
  tooLarge,
} from "./numbers";
import { Row, type Table } from "./tables";
import { Fields, known_value, Range, Rule, UNKNOWN, type Value } from "./values";

export { floor as floor_ } from "./numbers";
export { known_value } from "./values";

/** An operator, from what it makes of p/q and r/s. */
const operator =
  (how: (p: bigint, q: bigint, r: bigint, s: bigint) => [bigint, bigint]) => (a: Exact, b: Exact) =>
    exact(ratio(...how(...integerRatio(a), ...integerRatio(b))));
export const add = operator((p, q, r, s) => [p * s + r * q, q * s]);
export const subtract = operator((p, q, r, s) => [p * s - r * q, q * s]);
export const multiply = operator((p, q, r, s) => [p * r, q * s]);
export const divide = operator((p, q, r, s) => [p * s, q * r]);
export const negate = (x: Exact) => ratio(-integerRatio(x)[0], integerRatio(x)[1]);
export const abs_ = (x: Exact) => (compareNumbers(x, 0n) < 0 ? negate(x) : x);
export const floor_divide = (a: Exact, b: Exact) => floor(divide(a, b));
export const modulo = (a: Exact, b: Exact) => subtract(a, multiply(b, floor_divide(a, b)));
export const ceil_ = (x: Exact) => -floor(negate(x));

export function power(base: Exact, exponent: bigint): Exact {
  const [top, bottom] = exponent < 0n ? integerRatio(base).reverse() : integerRatio(base);
  const bits = BigInt(Math.max(...[abs(top), abs(bottom)].map((n) => n.toString(2).length)) - 1);
  if (bits * abs(exponent) > MOST_DIGITS * 4) tooLarge();
  // For 0, 1 and -1 only the exponent's parity matters, and BigInt refuses a huge one.
  const times = bits || !exponent ? abs(exponent) : 2n + (abs(exponent) % 2n);
  return exact(ratio(top ** times, bottom ** times));
}

function equal(a: Value, b: Value): boolean {
  if (isNumber(a) && isNumber(b)) return compareNumbers(a, b) === 0;
  if (a instanceof Dice && b instanceof Dice) return a.identity === b.identity;
  if (a instanceof Rule && b instanceof Rule) return a.identity === b.identity;
  if (a instanceof Row && b instanceof Row) return a.where === b.where;
  return a instanceof Range && b instanceof Range ? `${a}` === `${b}` : a === b;
}

const ORDERS = { "<": [-1], "<=": [-1, 0], ">": [1], ">=": [1, 0] };
type Sign = keyof typeof ORDERS | "==" | "!=";

export function compare(sign: Sign, a: Value, b: Value): boolean {
  if (sign === "==" || sign === "!=") return equal(a, b) === (sign === "==");
  // The compiler lets only numbers be ordered.
  return ORDERS[sign].includes(compareNumbers(a as Exact, b as Exact));
}

/** `a < b <= c`: each operand is worked out once, and only if the comparison gets that far. */
export function chain(signs: Sign[], first: () => Value, ...rest: (() => Value)[]): boolean {
  let left = first();
  return signs.every((sign, index) => compare(sign, left, (left = rest[index]())));
}

const nonEmpty = (items: Exact[], code: "no_minimum" | "no_maximum" | "no_mean") =>
  items.length ? items : fail(code);
export const contains = (item: Value, within: Range | Value[]) =>
  within instanceof Range
    ? isNumber(item) && within.holds(item)
    : within.some((other) => equal(item, other));
export const sum_ = (items: (Exact | boolean)[]) =>
  items.reduce<Exact>((sum, x) => add(sum, isNumber(x) ? x : BigInt(x)), 0n);
export const min_ = (items: Exact[]) =>
  nonEmpty(items, "no_minimum").reduce((a, b) => (compareNumbers(b, a) < 0 ? b : a));
export const max_ = (items: Exact[]) =>
  nonEmpty(items, "no_maximum").reduce((a, b) => (compareNumbers(b, a) > 0 ? b : a));
export const average = (items: Exact[]) => divide(sum_(nonEmpty(items, "no_mean")), length(items));
export const length = (items: Value[]) => BigInt(items.length);
export const any_ = (items: boolean[]) => items.some(Boolean);
export const all_ = (items: boolean[]) => items.every(Boolean);
export const sorted_ = (items: Iterable<Exact>) => [...items].sort(compareNumbers);
export const reversed_ = (items: Value[]) => [...items].reverse();
export const slice_ = (items: Value[], start: bigint | null, stop: bigint | null) =>
  items.slice(Number(start ?? 0), Number(stop ?? Infinity));
export const rows = (table: Table) => table.rows;
export const at = (table: Table, number: bigint) => table.at(number);

function identity(x: Value): Value {
  if (x instanceof Dice || x instanceof Rule) return x.identity;
  if (x instanceof Row) return x.where;
  return isNumber(x) || x instanceof Range ? `${x}` : x;
}

export function unique(items: Value[]): Value[] {
  const seen = new Set<Value>();
  return items.filter((one) => !seen.has(identity(one)) && seen.add(identity(one)));
}

export function matches(items: Exact[]): Exact[] {
  const sets = new Map<string, bigint>();
  for (const one of items) sets.set(`${one}`, (sets.get(`${one}`) ?? 0n) + 1n);
  return sorted_(sets.values()).reverse();
}

export function item(items: Value[], index: bigint): Value {
  const found = items.at(Number(index));
  return found === undefined ? fail("no_item", { length: items.length, index }) : found;
}

export const find = (table: Table, name: string | bigint) =>
  table.find(String(name)) ?? fail("no_row_named", { table: table.key, name });

export function text(value: Value): string {
  if (typeof value === "boolean") return value ? gettext("yes") : gettext("no");
  if (value instanceof Fraction && abs(value.numerator) > value.denominator) {
    const [top, bottom] = integerRatio(value);
    return `${top / bottom} ${abs(top) % bottom}/${bottom}`;
  }
  return value === null ? pgettext("empty value", "none") : String(value);
}

export const upper = (words: string) => words.toUpperCase();
export const lower = (words: string) => words.toLowerCase();
export const capitalize = (words: string) => words.replace(/^./su, upper);

export const is_known = (value: Value) => value !== UNKNOWN;
export const known_cell = (holder: Row | Fields, name: string) =>
  known_value(holder.get(name), `${holder.where}.${name}`);
export const grid_cell = (grid: Fields, row: Row) => grid.get(row.id);
export const known_grid_cell = (grid: Fields, row: Row) => known_cell(grid, row.id);
export const known_grid_cells = (grid: Fields) =>
  [...grid.keys()].map((id) => known_cell(grid, id));
export const present = (value: Value, name: string) => value ?? fail("not_applicable", { name });
export const refuse = (reason: string) => fail("refused", { reason });
export const record = (pairs: [string, Value][], formula: string): Fields =>
  Object.assign(new Fields(pairs), { formula });
