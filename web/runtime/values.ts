// The values of cells and formulas. Mirrors values.py.
import { gettext, pgettext } from "../i18n/gettext";
import type { Dice } from "./dice";
import { fail } from "./errors";
import { compareNumbers, type Exact } from "./numbers";
import type { Row, Table } from "./tables";

/** Null is a value that does not apply. */
export type Value =
  null | boolean | string | Exact | Dice | Range | Row | Table | Fields | Rule | Unknown | Value[];

/** The source does not say. It is neither zero nor null. */
export class Unknown {
  /** As the compiler spells it in JSON. */
  readonly $unknown = true;

  toString(): string {
    return pgettext("a cell that the source does not give", "unknown");
  }
}

export const UNKNOWN: Unknown = Object.freeze(new Unknown());

export const known_value = <T>(value: T | Unknown, where: string): T =>
  value instanceof Unknown ? fail("unknown", { where }) : value;

const signed = (end: bigint | null) => String(end).replace("-", "−");

/** The integers from `low` to `high`, both included. Null leaves that end open. */
export class Range {
  constructor(
    readonly low: bigint | null,
    readonly high: bigint | null,
  ) {}

  holds(number: Exact): boolean {
    const { low, high } = this;
    return (
      (low === null || compareNumbers(low, number) <= 0) &&
      (high === null || compareNumbers(number, high) <= 0)
    );
  }

  toString(): string {
    const [low, high] = [signed(this.low), signed(this.high)];
    if (this.low === null) return gettext("{high} or less", { high });
    if (this.high === null) return `${low}+`;
    if (low === high) return low;
    return this.low < 0n ? gettext("{low} to {high}", { low, high }) : `${low}–${high}`;
  }
}

/** A record's fields by name, or a grid's cells by row id. `where` names it in errors. */
export class Fields extends Map<string, Value> {
  /** The key of the formula whose result it is. */
  formula?: string;

  constructor(
    entries: Iterable<readonly [string, Value]>,
    readonly where = "",
  ) {
    super(entries);
  }
}

/** An amount: its `text` as it was typed, and its `value` in the unit that is worth 1. */
export class Measure extends Fields {
  toString = (): string => `${this.get("text")}`;
}

/** A cell of a `rule` column, as a value. rule_cells.ts has what calling one takes. */
export class Rule {
  constructor(
    readonly source: string,
    readonly where: string,
    readonly words: string,
  ) {}

  /** Rules are equal if this is. */
  get identity(): string {
    return `<${this.where}: ${this.source}>`;
  }

  toString(): string {
    return this.words;
  }
}

/** An entry of data that the compiler wrote, whose keys are the author's. */
export const own = <T>(entries: Record<string, T> | undefined, key: string): T | undefined =>
  entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
