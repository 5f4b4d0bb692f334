// The context of one call of a formula: its dice and its limit on work. Mirrors context.py.
import { pick, rolledApart } from "#late/runtime/draws";
import { inflected } from "#late/runtime/nouns";
import { render } from "#late/runtime/phrases";
import type { Given } from "./convert";
import { Dice, RANDOM, type Rng, type Throw } from "./dice";
import { fail } from "./errors";
import { grouped } from "./integers";
import { type Exact, exact, floor, ratio } from "./numbers";
import type { Expansion } from "./phrases";
import { text } from "./rules";
import type { Library, Row, Table } from "./tables";
import type { Fields, Value } from "./values";

const MOST_WORK = 1_000_000;

/** A draw has words in place of dice. Dice that were thrown for their faces have no total. */
export interface Thrown extends Throw {
  dice: Dice | string;
  total: bigint | null;
}

export type Work = () => Value | undefined;

export class EvalContext {
  /** The work that it may still do. */
  left = MOST_WORK;
  /** How deep it is in formulas, and in phrases. */
  depth = 0;
  nesting = 0;
  /** The outermost formula's steps so far. One that failed is undefined. */
  steps = new Map<string, Value | undefined>();
  thrown: Thrown[] = [];
  /** Where this is a list, what each hole of a phrase gives goes into it. */
  expansions?: Expansion[];

  constructor(
    readonly library: Library,
    public rng: Rng = RANDOM,
  ) {}

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) this.exhausted();
  }

  protected exhausted(): never {
    fail("too_much_work", { limit: grouped(MOST_WORK) });
  }

  /** Count every item: lists that share their parts are cheap to make, but not to read. */
  charge<T>(value: T): T {
    if (typeof value === "bigint") exact(value);
    if (typeof value === "string") this.spend(Math.floor([...value].length / 10));
    const items = value instanceof Map ? [...value.values()] : value;
    if (Array.isArray(items)) this.each(items).forEach((item) => this.charge(item));
    return value;
  }

  // The methods from here to `calling` stop at the first error. A form's context overrides them.

  /** Work one step out. A form puts an error down to `inputs`, and waits for all of `needs`. */
  attempt(_needs: (Value | undefined)[], _inputs: string[], work: Work): Value | undefined {
    return work();
  }

  require(_needs: (Value | undefined)[], _inputs: string[], work: Work): void {
    work();
  }

  /** A warning is worked out only where it can be shown. */
  warn?(needs: (Value | undefined)[], inputs: string[], work: Work): void;

  /** A requirement's message comes in parts: the author's words, and each value that they show. */
  refuse(parts: string[]): boolean {
    fail("refused", { reason: this.reasonOf(parts) });
  }

  protected reasonOf(parts: string[]): string {
    return parts.length === 1 ? parts[0] : this.join(parts, "");
  }

  /** The reason against one item of a requirement with `each`, if it has one. */
  judge(holds: () => boolean, message: () => string[]): string[] {
    return holds() ? [] : [this.reasonOf(message())];
  }

  refuse_all(reasons: string[]): boolean {
    return !reasons.length || this.refuse([[...new Set(reasons)].join(" ")]);
  }

  /** One `for` of a comprehension. */
  over<T extends Value>(items: Value[], work: number, made: (item: Value) => T[]): T[] {
    return this.each(items, work).flatMap(made);
  }

  /**
   * Call another formula. `names` gives the caller's inputs for those of the other, and `values`
   * are the arguments `given`, once converted.
   */
  calling<T>(
    _names: (inner: string[]) => string[],
    _given: Given,
    _values: Fields,
    work: () => T,
  ): T {
    return work();
  }

  step(name: string, value: Value | undefined): Value | undefined {
    if (this.depth === 1) this.steps.set(name, value);
    return value;
  }

  each<T>(items: T[], work = 1): T[] {
    this.spend(items.length * work);
    return items;
  }

  as_declared(value: Value, key: string): Value {
    const column = this.library.rules.get(key) ?? fail("other_game", { name: key });
    return column.asGiven(value, this.library);
  }

  range_(start: bigint, stop: bigint, step = 1n): bigint[] {
    if (step === 0n) fail("zero_step");
    const count = Math.max(Number(-floor(ratio(start - stop, step))), 0);
    this.spend(count);
    return Array.from({ length: count }, (_, index) => start + BigInt(index) * step);
  }

  concat(first: Value[], second: Value[]): Value[] {
    return [...this.each(first), ...this.each(second)];
  }

  join(items: Value[], between: string): string {
    const texts = this.each(items).map(text);
    this.spend(texts.reduce((length, one) => length + [...one].length + [...between].length, 0));
    return texts.join(between);
  }

  dice(notation: string): Dice {
    const dice = new Dice(notation);
    // The odds of all but plain dice are counted as they are read.
    this.spend(100 + (dice.terms.symmetric ? 0 : Math.floor(dice.tree.work / 10)));
    return dice;
  }

  roll(dice: Dice): bigint {
    this.spend(dice.terms.throws);
    const thrown = dice.throw(this.rng);
    this.thrown.push({ dice, ...thrown });
    return thrown.total;
  }

  faces(dice: Dice): bigint[] {
    this.spend(dice.terms.throws);
    const { kept, faces, shown } = dice.throwFaces(this.rng);
    this.thrown.push({ dice, total: null, faces, shown });
    return kept;
  }

  roll_on(table: Table): Row {
    return table.apart.length ? rolledApart(this, table) : this.roll_row(table);
  }

  roll_row(table: Table, column = ""): Row {
    return table.rowForRoll(column, this.roll(table.roll(column).dice));
  }

  generate(source: Value): string {
    return render(this, source);
  }

  a(source: Value): string {
    return inflected(this, source, "article");
  }

  counted(count: bigint, source: Value): string {
    return `${count} ${count ** 2n === 1n ? render(this, source) : inflected(this, source, "plural")}`;
  }

  pick(source: Table | Value[], count: bigint): Value[] {
    return pick(this, source, count);
  }

  mean(dice: Dice): Exact {
    this.spend(Math.floor(dice.tree.work / 10));
    return exact(dice.mean);
  }
}
