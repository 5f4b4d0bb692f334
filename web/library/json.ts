// `to_json`: the package's values as plain data. Mirrors serialise.py.
import type * as runtime from "../runtime/tables";
import { Measure, Rule, type Value } from "../runtime/values";
import type { Column, Json } from "./api";
import { Dice } from "./dice";
import { RuleError } from "./errors";
import { Fraction } from "./numbers";
import { publicTable, Row, Table } from "./tables";
import { outward, Range, UNKNOWN, unwrapped } from "./values";

/** What has one has each outcome with its chance, as its entries. */
export const IS_ODDS = Symbol();

export function to_json(value: unknown): Json {
  if (value instanceof Table) return [...value.values()].map(to_json);
  if (Array.isArray(value)) return value.map(to_json);
  if (!(value instanceof Row)) return inner(value);
  const { id, aliases, note = null, table } = unwrapped(value) as runtime.Row;
  return { id, ...named(value, publicTable(table.key).columns), aliases: [...aliases], note };
}

const named = (holder: object, columns: ReadonlyMap<string, Column>) =>
  Object.fromEntries(
    [...columns].map(([name, one]) => [one.exported, inner(Reflect.get(holder, name), one)]),
  );

function inner(value: unknown, column?: Column): Json {
  const own = unwrapped(value);
  if (value === UNKNOWN) return { unknown: true };
  if (own instanceof Rule) return own.source;
  if (typeof value === "bigint") return `${value}`;
  if (typeof value === "function" || typeof value === "symbol" || value === undefined)
    throw new TypeError(
      `to_json does not take ${typeof value === "function" ? "a function" : String(value)}`,
    );
  if (typeof value !== "object" || value === null) return value as Json;
  if (Array.isArray(value)) return value.map((item) => inner(item, column));
  if (value instanceof Row) return (own as runtime.Row).id;
  if (value instanceof Table) return value.key;
  if (value instanceof Fraction || value instanceof Dice) return value.toJSON();
  if (value instanceof Range) return [inner(value.low), inner(value.high)];
  if (value instanceof RuleError)
    return { error: value.name, code: value.code, field: value.field, message: value.message };
  if (IS_ODDS in value)
    return Array.from(value as unknown as Iterable<unknown[]>, ([outcome, chance]) => ({
      outcome: inner(outcome),
      chance: inner(chance),
    }));
  if (column?.fields.size && !column.across) return named(value, column.fields);
  const cell = column && { ...column, across: "" };
  const parts = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(parts.map(([key, part]) => [inner(key), inner(part, cell)]));
}

/** A cell for a chart or a data frame. Mirrors `plain` in convert.py. */
export function asFloats(cell: Value): Json {
  if (cell instanceof Measure) return asFloats(cell.get("value") ?? null);
  if (Array.isArray(cell)) return cell.map(asFloats);
  if (cell instanceof Map)
    return Object.fromEntries([...cell].map(([name, part]) => [name, asFloats(part)]));
  const value = outward(cell);
  if (value === UNKNOWN) return NaN;
  if (value instanceof Fraction || typeof value === "bigint") return Number(value);
  const isText = value instanceof Range || value instanceof Dice || cell instanceof Rule;
  return isText ? String(value) : inner(value);
}
