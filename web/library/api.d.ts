// What every npm package declares beside its games. declared.ts holds the code to it.

/** A number that is not whole. It prints as 31/2, and `Number(fraction)` is the nearest float. */
export declare class Fraction {
  constructor(numerator: bigint | number, denominator: bigint | number);
  readonly numerator: bigint;
  readonly denominator: bigint;
  valueOf(): number;
  toString(): string;
}

/** A whole number is a number, and any other a Fraction. */
export type Exact = number | Fraction;

/** The source does not say. It is neither zero nor null. */
export declare const UNKNOWN: unique symbol;
export type Unknown = typeof UNKNOWN;

/** The integers from `low` to `high`, both included. Null leaves that end open. */
export interface Range {
  readonly low: number | null;
  readonly high: number | null;
  has(number: number): boolean;
}

/** Where the faces come from: a function like `Math.random`, or an object that throws one die. */
export type Rng = (() => number) | { randint(low: number, high: number): number };

/** One roll. */
export interface Rolled {
  readonly dice: string;
  readonly total: number;
  /** Every face in the order in which it fell, the dropped ones too. */
  readonly faces: readonly number[];
  /** Those of them that were rerolled or not kept. */
  readonly dropped: readonly number[];
  /** The row that it gave, if it was a roll on a table. */
  readonly row: Row | null;
  /** In an explanation, the formula's step that made it. */
  readonly step: string;
}

/** Dice as rules write them: `30`, `10+1d10`, `2d6x10`, `4d6kh3`, `d6!`, `5d10>=8`, `d66`. */
export declare class Dice {
  constructor(notation: string);
  /** With a `d` in every language. `toString` has the language's own letter, as in `2W6`. */
  readonly notation: string;
  readonly minimum: number;
  readonly maximum: number;
  readonly mean: Exact;
  /** How many dice are picked up; 0 for a fixed number. */
  readonly count: number;
  roll(rng?: Rng): number;
  /** Roll, and give the total with each face that fell. */
  throw(rng?: Rng): Rolled;
  /** Roll, and give the kept dice, lowest first. */
  faces(rng?: Rng): number[];
  /** Each possible total, lowest first, with how many equally likely throws give it. */
  frequencies(): Map<number, bigint>;
  /** Each possible total, lowest first, with its exact chance. */
  distribution(): Map<number, Exact>;
  toString(): string;
}

/** One row of a table. `String(row)` is its name. */
export interface Row {
  readonly id: string;
  readonly aliases: readonly string[];
  readonly note: string | null;
}

/** A row, or its id, name or alias. */
export type RowLike<R extends Row> = R | R["id"] | (string & {}) | number;

/** A column, a record's field, or a formula's input or step. */
export interface Column {
  readonly name: string;
  readonly title: string;
  readonly type: string;
  readonly about: string;
  readonly unit: string;
  readonly optional: boolean;
  readonly unknown: boolean;
  readonly many: boolean;
  readonly choices: readonly string[];
  /** A key of the package's `tables`, or for a result of its `formulas`. */
  readonly to: string;
  readonly across: string;
  /** Bounds and default are spelled as in JSON. */
  readonly minimum: number | string | null;
  readonly maximum: number | string | null;
  readonly default: Json;
  readonly pattern: string;
  readonly formula: string;
  readonly fields: ReadonlyMap<string, Column>;
  /** A rule's inputs, and its result. */
  readonly sees: ReadonlyMap<string, Column>;
  readonly gives: Column | null;
  /** Its name as the author wrote it, which is its key in JSON. */
  readonly exported: string;
}

/** A read-only map of id to row, in the author's order. An alias works as a key too. */
export interface Table<R extends Row = Row> extends Iterable<[string, R]> {
  readonly key: string;
  readonly title: string;
  readonly size: number;
  readonly columns: ReadonlyMap<string, Column>;
  get(id: R["id"]): R;
  get(id: string): R | undefined;
  has(id: string): boolean;
  keys(): IterableIterator<string>;
  values(): IterableIterator<R>;
  entries(): IterableIterator<[string, R]>;
  /** The one row with this id, name or alias, in any case. Otherwise it throws a LookupError. */
  find(name: string): R;
  /** A plain object for each row, in which a ref is its id, a fraction a float and UNKNOWN NaN. */
  records(): Record<string, Json>[];
}

export interface LookupTable<R extends Row = Row> extends Table<R> {
  /** The row that holds this number. Where none does it throws a LookupError; it never clamps. */
  at(number: number): R;
}

/** A finished text, with the rolls behind it in order. */
export interface Generated {
  readonly text: string;
  readonly rolls: readonly Rolled[];
}

export interface RollTable<R extends Row = Row> extends LookupTable<R> {
  readonly dice: Dice;
  /** Roll the table's dice, or those of another column, and give that row. */
  roll(rng?: Rng, column?: string): R;
  /** Each row's id with its exact chance of being rolled. */
  chances(column?: string): Map<string, Exact>;
  /** Roll, and fill in every hole. */
  generate(rng?: Rng): Generated;
}

/** A cell of a `rule` column, which is called like a formula. `String(rule)` has it in words. */
export interface Rule {
  readonly source: string;
}

declare const isResult: unique symbol;
/** The result of a formula of steps. */
export interface Steps<Key extends string = string> {
  readonly [isResult]: Key;
}

/** A formula, or a rule cell. */
export type Formula = (inputs: never) => unknown;

export interface Explanation<Result> {
  readonly result: Result;
  /** The message of each requirement with `warn` that is not met, once. */
  readonly warnings: readonly string[];
  /** What each of its `offers` lists. One for a field of a list has a list for each line. */
  readonly offers: ReadonlyMap<string, readonly unknown[]>;
  /** Every roll in order, those of the formulas that it calls included. */
  readonly rolls: readonly Rolled[];
}

/** Call the formula, and give with its result what it warns of, offers and rolled. */
export declare function explain<F extends Formula>(
  formula: F,
  ...inputs: Parameters<F>
): Explanation<ReturnType<F>>;

/** Each outcome with its exact chance. One that cannot happen has the chance 0. */
export interface Odds<T> extends Iterable<[T, Exact]> {
  readonly size: number;
  readonly mean: Exact;
  /** A row may be given by its id or name. */
  get(outcome: T | (T extends Row ? string : never)): Exact;
  has(outcome: T | (T extends Row ? string : never)): boolean;
  keys(): IterableIterator<T>;
  values(): IterableIterator<Exact>;
  entries(): IterableIterator<[T, Exact]>;
  at_least(number: Exact): Exact;
  at_most(number: Exact): Exact;
  /** Each outcome with its chance as a float, for plotting. */
  floats(): Map<T, number>;
}

/** The odds of another formula's result, with those of each of its steps. */
export interface RecordOdds<R> extends Odds<R> {
  readonly steps: StepOdds<R>;
}

/** The odds of each step, worked out when it is first read. */
export type StepOdds<R> = {
  readonly [Step in keyof R & string]: [R[Step]] extends [Steps]
    ? RecordOdds<R[Step]>
    : Odds<R[Step]>;
};

/** The exact odds of each total. */
export declare function odds(dice: Dice): Odds<number>;
/** The exact odds of the formula's result, or else of each of its steps. */
export declare function odds<F extends Formula>(
  formula: F,
  ...inputs: Parameters<F>
): [ReturnType<F>] extends [Steps] ? StepOdds<ReturnType<F>> : Odds<ReturnType<F>>;

declare const takes: unique symbol;
/** A row whose copies take these cells. */
export interface Replaceable<Cells> {
  readonly [takes]?: Cells;
}

/** A checked copy of the row with these cells, and with its computed cells worked out again. */
export declare function replace<R extends Row>(
  row: R,
  cells: R extends Replaceable<infer Cells> ? Cells : Record<string, unknown>,
): R;

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/**
 * Plain data, spelled as in the JSON export. A row is given whole, and so is each of a table or a
 * list. Within anything else it is its id.
 */
export declare function to_json(value: unknown): Json;

/** A game's module. */
export interface Game {
  readonly _name: string;
}

export interface GameInfo {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly credit: string;
  readonly licence: string;
  readonly version: string;
  readonly tables: readonly string[];
  readonly formulas: readonly string[];
}

export interface TableInfo {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly named_by: string;
  readonly columns: ReadonlyMap<string, Column>;
}

export interface FormulaInfo {
  readonly name: string;
  readonly title: string;
  readonly about: string;
  readonly rolls: boolean;
  readonly helper: boolean;
  readonly inputs: ReadonlyMap<string, Column>;
  readonly steps: ReadonlyMap<string, Column>;
  /** Without one, the formula gives a record of its steps. */
  readonly result: Column | null;
}

/** The titles, texts and parts of a game, a table or a formula. */
export declare function describe(thing: Game, options?: { language?: string }): GameInfo;
export declare function describe(thing: Table, options?: { language?: string }): TableInfo;
export declare function describe(thing: Formula, options?: { language?: string }): FormulaInfo;

/** The row as the site shows it, or one of its cells with its unit. */
export declare function text<R extends Row>(
  row: R,
  options?: {
    column?: Row extends R ? string : keyof R & string;
    markdown?: boolean;
    language?: string;
  },
): string;

/** The rows whose names or text match, the best first. `within` is a game or a table. */
export declare function search<R extends Row = Row>(
  typed: string,
  options?: { within?: Game | Table<R>; language?: string },
): R[];

/** The project's own comes first. */
export declare const languages: readonly string[];

/** A rule cannot give an answer; the message says why. */
export declare class RuleError extends Error {
  constructor(message?: string, code?: string, field?: string | null);
  /** Which message it is. */
  readonly code: string;
  /** The path of the input or the cell at fault, if there is one. */
  readonly field: string | null;
}
/** An input is of the wrong kind, or outside its declared bounds. */
export declare class InputError extends RuleError {}
/** One of the formula's own requirements is not met. */
export declare class RefusedError extends RuleError {}
/** The rule needs a cell whose value the source does not give. */
export declare class UnknownError extends RuleError {}
/** The rule needs an optional value that was left out. */
export declare class NotApplicableError extends RuleError {}
/** The dice, the numbers or the work are past a stated limit. */
export declare class LimitError extends RuleError {}
/** A table or a list does not have what was asked for. */
export declare class LookupError extends RuleError {}

// Without this, a declaration file exports its unmarked names too.
export {};
