// Tables and rows as programs see them.
import type { TableDescription } from "../payloads/packages";
import type { TableData } from "../payloads/runtime";
import { Combined } from "../runtime/combined";
import type { EvalContext } from "../runtime/context";
import { convert, INTEGER } from "../runtime/convert";
import { fail } from "../runtime/errors";
import { sum } from "../runtime/frequencies";
import type * as runtime from "../runtime/tables";
import { own, type Value } from "../runtime/values";
import type * as api from "./api";
import { replace } from "./copies";
import { columnsOf } from "./descriptions";
import { rngIn } from "./dice";
import { guarded, LookupError } from "./errors";
import { ExplainingContext } from "./explain";
import { asFloats, to_json } from "./json";
import { chance, exactIn, INSPECT } from "./numbers";
import { library } from "./registry";
import { outward, unwrapped } from "./values";

/** A computed cell, from its row and, in a grid, the other table's row. */
export type Computed = (context: EvalContext, row: runtime.Row, across?: runtime.Row) => Value;

/** What a game's module says of a table. */
export interface Definition {
  data: TableData;
  description: TableDescription;
  computed: Record<string, Computed>;
}

export class Row {
  replace(cells: Record<string, unknown>): unknown {
    return replace(this, cells);
  }

  toString(): string {
    return String(unwrapped(this));
  }

  toJSON(): api.Json {
    return to_json(this);
  }

  [INSPECT](): object {
    return Object.fromEntries(Object.entries(this));
  }
}

const cellGetters = new WeakMap<runtime.Table, PropertyDescriptorMap>();

/** Its cells are its own properties, each converted on first use. */
export function publicRow({ table }: runtime.Row): Row {
  let getters = cellGetters.get(table);
  if (!getters) {
    cellGetters.set(table, (getters = {}));
    for (const name of ["id", ...Object.keys(table.columns), "aliases", "note"]) {
      getters[name] = {
        enumerable: true,
        get() {
          return outward((unwrapped(this) as runtime.Row).get(name));
        },
      };
    }
  }
  return Object.defineProperties(new Row(), getters);
}

const defined = new Map<string, [Table, () => Definition]>();
const definitions = new Map<string, Definition>();

export function defineTable(key: string, define: () => Definition): Table {
  const table = new Table(key);
  defined.set(key, [table, define]);
  return table;
}

const entry = (key: string) => defined.get(key) ?? fail("other_game", { name: key });
export const publicTable = (key: string): Table => entry(key)[0];

export function definitionOf(key: string): Definition {
  const definition = definitions.get(key) ?? entry(key)[1]();
  definitions.set(key, definition);
  return definition;
}

const out = (row: runtime.Row) => outward(row) as api.Row;

/** One class serves all three kinds of table. The declarations say which methods each has. */
export class Table {
  #columns?: ReadonlyMap<string, api.Column>;
  #byAlias?: Map<string, runtime.Row>;

  constructor(readonly key: string) {}

  get #table(): runtime.Table {
    return library(this.key);
  }

  get title(): string {
    return this.#table.title;
  }

  get size(): number {
    return this.#table.rows.length;
  }

  get columns(): ReadonlyMap<string, api.Column> {
    return (this.#columns ??= columnsOf(definitionOf(this.key).description.columns));
  }

  get dice(): api.Dice {
    return outward(this.#table.dice) as api.Dice;
  }

  get(id: string): api.Row | undefined {
    const { byId, rows } = this.#table;
    const aliases = () => new Map(rows.flatMap((row) => row.aliases.map((one) => [one, row])));
    const row = byId.get(id) ?? (this.#byAlias ??= aliases()).get(id);
    return row && out(row);
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }

  keys(): IterableIterator<string> {
    return this.#table.byId.keys();
  }

  *values(): IterableIterator<api.Row> {
    for (const row of this.#table.rows) yield out(row);
  }

  *entries(): IterableIterator<[string, api.Row]> {
    for (const row of this.#table.rows) yield [row.id, out(row)];
  }

  [Symbol.iterator](): IterableIterator<[string, api.Row]> {
    return this.entries();
  }

  find(name: string): api.Row {
    const found = () => this.#table.find(String(name));
    return guarded(() => out(found() ?? fail("no_row_named", { table: this.key, name })));
  }

  records(): Record<string, api.Json>[] {
    const names = ["id", ...Object.keys(this.#table.columns)];
    return this.#table.rows.map((row) =>
      Object.fromEntries(names.map((name) => [name, asFloats(row.get(name))])),
    );
  }

  at(number: number): api.Row {
    const table = this.#table;
    return guarded(() => {
      const total = convert(INTEGER, exactIn(number), "number", library) as bigint;
      return out(table.keyedBy ? table.at(total) : table.rowForRoll("", total));
    });
  }

  /** The name of a column's own roll, or of the table's. */
  #rollBy(column: string): string {
    const { columns, weights, dice } = this.#table;
    if (dice && (!column || own(columns, column)?.dice || own(weights, column))) return column;
    throw new LookupError(`${this.key} has no column '${column}' of dice or weights`);
  }

  roll(rng?: api.Rng, column = ""): api.Row {
    const [table, by] = [this.#table, this.#rollBy(column)];
    const one = (name: string) => table.rowForRoll(name, table.roll(name).dice.roll(rngIn(rng)));
    const apart = () => table.apart.map((cell) => one(table.rollFor(cell) || by));
    return guarded(() => out(table.apart.length ? new Combined(table, apart()) : one(by)));
  }

  chances(column = ""): Map<string, api.Exact> {
    const table = this.#table;
    const cell = table.apart.find((name) => name === (column || table.apart[0]));
    const { dice, rowAt } = table.roll(cell ? table.rollFor(cell) : this.#rollBy(column));
    const counts = new Map(table.rows.map((row) => [row, 0n]));
    for (const [total, count] of dice.frequencies()) {
      const row = rowAt(total);
      if (row) counts.set(row, (counts.get(row) ?? 0n) + count);
    }
    const throws = sum(dice.frequencies().values());
    return new Map([...counts].map(([row, count]) => [row.id, chance(count, throws)]));
  }

  generate(rng?: api.Rng): api.Generated {
    const context = new ExplainingContext(library, rngIn(rng));
    // A warning within a hole has no one to be shown to.
    context.warn = () => {};
    context.depth = 1;
    const text = guarded(() => context.generate(this.#table));
    const generated = { text, rolls: context.rolls() };
    return Object.defineProperty(generated, "toString", { value: () => text });
  }

  toString(): string {
    return this.title;
  }

  toJSON(): api.Json {
    return to_json(this);
  }

  [INSPECT](): string {
    return `<${this.key}: ${this.size} ${this.size === 1 ? "row" : "rows"}>`;
  }
}
