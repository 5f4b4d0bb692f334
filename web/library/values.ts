// Turns the runtime's values into those that programs see, and a program's arguments back.
import type { Spec } from "../payloads/runtime";
import type { EvalContext } from "../runtime/context";
import { asMap, type Given } from "../runtime/convert";
import * as runtimeDice from "../runtime/dice";
import { fail, RuleError } from "../runtime/errors";
import { isNumber } from "../runtime/numbers";
import type { RuleCell } from "../runtime/rule_cells";
import { Row, Table } from "../runtime/tables";
import * as runtime from "../runtime/values";
import { callable } from "./calls";
import { Dice } from "./dice";
import { exactIn, exactOut, INSPECT, whole } from "./numbers";
import { formulas } from "./registry";
import { publicRow, publicTable } from "./tables";

export const UNKNOWN = Symbol("unknown");

export class Range {
  readonly low: number | null;
  readonly high: number | null;

  constructor({ low, high }: runtime.Range) {
    [this.low, this.high] = [low, high].map((end) => (end === null ? null : whole(end)));
  }

  has(number: number): boolean {
    return (this.low ?? number) <= number && number <= (this.high ?? number);
  }

  toString(): string {
    return String(unwrapped(this));
  }
}

const wrappers = new WeakMap<object, object>();
const originals = new WeakMap<object, runtime.Value>();

/** The runtime's value that this stands for, if it is one of ours. */
export const unwrapped = (value: unknown): runtime.Value | undefined =>
  value instanceof Dice ? Dice.unwrapped(value) : originals.get(value as object);

/** A value as programs see it. The same value gives the same object. */
export function outward(value: runtime.Value | undefined): unknown {
  if (isNumber(value)) return exactOut(value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof runtime.Unknown) return UNKNOWN;
  let wrapper = wrappers.get(value);
  if (!wrapper) {
    wrappers.set(value, (wrapper = Object.freeze(wrapped(value))));
    originals.set(wrapper, value);
  }
  return wrapper;
}

function wrapped(value: runtime.Value & object): object {
  if (Array.isArray(value)) return value.map(outward);
  if (value instanceof Row) return publicRow(value);
  if (value instanceof Table) return publicTable(value.key);
  if (value instanceof runtimeDice.Dice) return new Dice(value);
  if (value instanceof runtime.Range) return new Range(value);
  const toString = () => String(value);
  if (value instanceof runtime.Rule) {
    const cell = value as RuleCell;
    const inputs = Object.fromEntries(cell.column.inputs.map(({ name, spec }) => [name, spec]));
    const call = callable(() => ({
      inputs,
      cell,
      run: (context, given) => {
        // The formulas that it calls are not the outermost.
        context.depth++;
        return cell.run(context, given);
      },
    }));
    const { source } = cell;
    const shown = { toString, toJSON: () => source, [INSPECT]: () => `Rule(${source})` };
    return Object.assign(call, { source }, shown);
  }
  const fields = value as runtime.Fields;
  const record = Object.fromEntries([...fields].map(([name, part]) => [name, outward(part)]));
  const hasText = fields.toString !== Object.prototype.toString && !fields.has("toString");
  return hasText ? Object.defineProperty(record, "toString", { value: toString }) : record;
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
export const isMapping = (value: unknown): value is Given =>
  value instanceof Map || (isObject(value) && !Array.isArray(value) && isPlain(value));
const isPlain = (value: object) => [Object.prototype, null].includes(Object.getPrototypeOf(value));

export const hasRules = ({ rule, fields = {} }: Spec): boolean =>
  Boolean(rule) || Object.values(fields).some(hasRules);

/** An argument as `convert` takes it. What is wrong with it is left for `convert` to say. */
export function inward(spec: Spec, value: unknown, where: string, context: EvalContext): unknown {
  if (value === UNKNOWN) return runtime.UNKNOWN;
  const own = unwrapped(value);
  // The runtime would give only its name, which a supplement's row shares with its base's.
  if (own instanceof Row && spec.to && own.table.key !== spec.to && !spec.many && !spec.across)
    fail("not_row", { where, value: `<${own.where}>`, table: spec.to });
  // A rule goes back to its source, since it is to see another row.
  if (own !== undefined && !hasRules(spec)) return own;
  if (spec.across && isMapping(value)) {
    const cell = { ...spec, across: undefined };
    const cells = [...asMap(value)].map(
      ([key, one]) =>
        [unwrapped(key) ?? key, inward(cell, one, `${where}.${key}`, context)] as const,
    );
    return new Map(cells);
  }
  if (spec.unknown && JSON.stringify(isMapping(value) && Object.keys(value)) === '["unknown"]')
    return runtime.UNKNOWN;
  if (!spec.many) return oneInward(spec, value, where, context);
  if (!isObject(value) || value instanceof Map || !(Symbol.iterator in value)) return value;
  const item = { ...spec, many: false };
  return Array.from(value as Iterable<unknown>, (one) => inward(item, one, where, context));
}

const COMPOUND = ["range", "record", "measure", "result"];
const asJson = (value: unknown) =>
  JSON.stringify(value, (_, one: unknown) => (typeof one === "bigint" ? `${one}` : one));

function oneInward(spec: Spec, value: unknown, where: string, context: EvalContext): unknown {
  const { convert, fields, formula } = spec;
  if (value === null || value === undefined) return null;
  // As text, `[7]` would pass for 7, and an object would be called "[object Object]".
  if (!COMPOUND.includes(convert) && (Array.isArray(value) || isMapping(value))) {
    const text = asJson(value);
    if (spec.to) fail("not_row", { where, value: text, table: spec.to });
    value = Object.create({ toString: () => text });
  }
  if (convert === "integer" || convert === "number") return exactIn(value);
  if (convert === "rule") return (unwrapped(value) as runtime.Rule | undefined)?.source ?? value;
  if (convert === "range" && Array.isArray(value))
    if (!value.every((end) => end === null || Number.isInteger(end)))
      fail("not_range", { where, value: value.join(", ") });
  if (convert === "dice") checkDice(String(value), where);
  if (!isMapping(value)) return value;
  if (fields) return allInward(fields, value, `${where}.`, context);
  if (!formula) return value;
  // A saved sheet holds the other formula's inputs.
  const other = formulas.required(formula);
  context.depth++;
  const result = other(context, allInward(other.inputs, value, "", context));
  context.depth--;
  return result;
}

function checkDice(notation: string, where: string): void {
  try {
    new runtimeDice.Dice(notation);
  } catch (error) {
    if (!(error instanceof RuleError) || error.kind !== "InputError") throw error;
    fail("invalid", { where, reason: error.message });
  }
}

/** A record's fields, or a formula's arguments. */
export function allInward(
  specs: Record<string, Spec>,
  given: Given,
  prefix: string,
  context: EvalContext,
): Record<string, unknown> {
  const converted = [...asMap(given)].map(([name, value]) => {
    const where = prefix + name;
    const spec =
      runtime.own(specs, name) ??
      fail("unexpected", { where, names: Object.keys(specs).join(", ") });
    return [name, inward(spec, value, where, context)] as const;
  });
  return Object.fromEntries(converted);
}
