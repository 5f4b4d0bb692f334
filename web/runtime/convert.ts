// Turns a stored cell or an argument into the value that its spec promises. Mirrors convert.py.
import { meaningOf } from "#late/runtime/grammar";
import { gettext, hasDecimalComma, type Values } from "../i18n/gettext";
import type { Converter, Spec } from "../payloads/runtime";
import { Dice } from "./dice";
import { type ErrorCode, fail } from "./errors";
import { compareNumbers, type Exact, exact, isNumber, readNumber } from "./numbers";
import { type Library, Row, Table } from "./tables";
import { Templated } from "./templates";
import { Fields, Measure, Range, UNKNOWN, type Value } from "./values";

/** Values by name, not yet converted. */
export type Given = ReadonlyMap<string, unknown> | Record<string, unknown>;
type Convert = (value: unknown, where: string, spec: Spec, library: Library) => Value;

export const INTEGER: Spec = { convert: "integer", control: "whole", stores: "number" };

function refuse(code: ErrorCode, where: string, value: unknown, more?: Values): never {
  fail(code, { where, value: `${value}`, ...more });
}

const isMapping = (value: unknown): value is Given =>
  value instanceof Map || Object.getPrototypeOf(value ?? 0) === Object.prototype;
export const asMap = (given: Given): ReadonlyMap<string, unknown> =>
  given instanceof Map ? given : new Map(Object.entries(given));
const isUnknown = (value: unknown) =>
  typeof value === "object" && value !== null && "$unknown" in value && value.$unknown;

/** `value` as `spec` declares it. Numbers, dice and rows may be given as text. */
export function convert(spec: Spec, value: unknown, where: string, library: Library): Value {
  if (!spec.across) return cell(spec, value, where, library);
  const table = library(spec.across);
  if (spec.optional || spec.default !== undefined) value ??= {};
  if (!isMapping(value)) refuse("not_grid", where, value, { table: table.key });
  if (value instanceof Fields) where = value.where;
  const given = new Map([...asMap(value)].map(([key, one]) => [rowOf(table, key, where).id, one]));
  return new Fields(
    table.rows.map(({ id }) => [id, cell(spec, given.get(id), `${where}.${id}`, library)]),
    where,
  );
}

// A formula that is called for each line of a list is often given the whole list each time.
const lastLists = new WeakMap<Spec, [given: unknown[], where: string, converted: Value[]]>();

function cell(spec: Spec, given: unknown, where: string, library: Library): Value {
  const value: unknown = given ?? spec.default ?? null;
  if (value === null) return spec.optional ? null : fail("missing", { where });
  if (isUnknown(value)) return spec.unknown ? UNKNOWN : fail("unknown", { where });
  const one = (item: unknown) => CONVERTERS[spec.convert](item, where, spec, library);
  if (!spec.many) return one(value);
  if (!Array.isArray(value)) refuse("not_list", where, value);
  // A caller's own data may change. A formula's records never do.
  if (!(value[0] instanceof Fields)) return value.map(one);
  let last = lastLists.get(spec);
  if (last?.[0] !== value || last[1] !== where)
    lastLists.set(spec, (last = [value, where, value.map(one)]));
  return last[2];
}

/** Convert a record's fields, or a formula's arguments. */
export function fields(
  specs: Record<string, Spec>,
  value: Given,
  prefix: string,
  library: Library,
): Fields {
  const given = asMap(value);
  for (const name of given.keys()) {
    if (!Object.hasOwn(specs, name))
      fail("unexpected", { where: prefix + name, names: Object.keys(specs).join(", ") });
  }
  return new Fields(
    Object.entries(specs).map(([name, spec]) => [
      name,
      convert(spec, given.get(name), prefix + name, library),
    ]),
    prefix.slice(0, -1),
  );
}

function toNumber(value: unknown, where: string): Exact {
  const number = isNumber(value) ? value : readNumber(String(value));
  if (number !== null) return number;
  if (!(hasDecimalComma() && /^-?\d{1,3},\d{3}$/.test(`${value}`)))
    refuse("not_number", where, value);
  // Translators: said of a number such as 1.500, where the language has a decimal comma.
  return fail("invalid", {
    where,
    reason: gettext("is this thousands? Leave out the mark, or add a 0"),
  });
}

function bounded(number: Exact, where: string, { minimum, maximum }: Spec): Exact {
  if (minimum !== undefined && compareNumbers(number, toNumber(minimum, where)) < 0)
    refuse("below_minimum", where, number, { minimum });
  if (maximum !== undefined && compareNumbers(number, toNumber(maximum, where)) > 0)
    refuse("above_maximum", where, number, { maximum });
  return number;
}

function rowOf(table: Table, value: unknown, where: string): Row {
  if (value instanceof Row)
    return value.table === table ? value : refuse("not_row", where, value, { table: table.key });
  return (
    table.find(String(value)) ??
    fail("unknown_row", { where, table: table.key, name: `'${value}'` })
  );
}

const CONVERTERS: Record<Converter, Convert> = {
  text: (value, where) => (typeof value === "string" ? value : refuse("not_text", where, value)),
  number: (value, where, spec) => bounded(exact(toNumber(value, where)), where, spec),
  integer(value, where, spec) {
    const number = exact(toNumber(value, where));
    if (typeof number !== "bigint") refuse("not_integer", where, value);
    return bounded(number, where, spec);
  },
  boolean: (value, where) =>
    typeof value === "boolean" ? value : refuse("not_boolean", where, value),
  choice: (value, where, { of = [] }) =>
    of.find((choice) => choice === value) ??
    refuse("not_choice", where, value, { choices: of.join(", ") }),
  dice(value, _, { means }) {
    if (value instanceof Dice) return value;
    const dice = new Dice(String(value));
    const meant = means && meaningOf(dice, means);
    return meant ? new Dice(meant) : dice;
  },
  range(value, where) {
    if (value instanceof Range) return value;
    if (!Array.isArray(value) || value.length !== 2) refuse("not_range", where, value);
    const [low, high] = value.map((end) => (end === null ? null : BigInt(end)));
    return new Range(low, high);
  },
  ref: (value, where, { to = "" }, library) => rowOf(library(to), value, where),
  table(value, where, { game }, library) {
    const key = String(value).includes("/") ? String(value) : `${game}/${value}`;
    const table = value instanceof Table ? value : library.find(key);
    return table?.dice ? table : refuse("not_roll_table", where, value);
  },
  record(value, where, { fields: specs = {}, template }, library) {
    if (!isMapping(value))
      refuse("not_record", where, value, { fields: Object.keys(specs).join(", ") });
    const place = (value instanceof Fields && value.where) || where;
    const record = fields(specs, value, `${place}.`, library);
    return template?.length ? new Templated(record, template) : record;
  },
  measure(value, where) {
    if (!isMapping(value)) refuse("not_record", where, value, { fields: "text, value" });
    const stored = asMap(value);
    return new Measure(
      [
        ["text", String(stored.get("text"))],
        ["value", toNumber(stored.get("value"), where)],
      ],
      where,
    );
  },
  rule: (value, where, { rule = "" }, library) =>
    library.rules.get(rule)?.cell(String(value), where, library) ??
    fail("other_game", { name: where }),
  result: (value, where, { formula = "" }) =>
    value instanceof Fields && value.formula === formula
      ? value
      : refuse("not_result", where, value, { formula }),
};
