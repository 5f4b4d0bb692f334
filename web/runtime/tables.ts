// Rows and tables. Mirrors tables.py.
import type { RowData, Spec, TableData, TableScript } from "../payloads/runtime";
import { convert } from "./convert";
import { Dice } from "./dice";
import { fail } from "./errors";
import type { Formula } from "./formula";
import { lookUp } from "./lookup";
import type { RuleColumn } from "./rule_cells";
import { own, Range, type Value } from "./values";

// As near to Python's casefold as JavaScript comes: ß is ss, and the dotless ı is not i.
const casefold = (text: string) =>
  text.replace(/[^ı]/gu, (letter) => letter.toUpperCase().toLowerCase());
const fold = (name: string) => casefold(name.normalize("NFC")).trim().replace(/\s+/g, " ");

export class Row {
  readonly id: string;
  readonly name: string;
  readonly aliases: string[];
  readonly note?: string;
  readonly cells: RowData["cells"];
  /** Names it in errors. Rows are equal if this is. */
  where: string;
  /** Tells a copy with other cells from its row, in what is kept of odds. */
  declare readonly version?: string;
  readonly #values: Map<string, Value>;

  constructor(
    readonly table: Table,
    { id, name, aliases = [], note, cells }: RowData,
  ) {
    this.id = id;
    this.name = name;
    this.aliases = aliases;
    this.note = note;
    this.cells = cells;
    this.where = `${table.key}/${id}`;
    this.#values = new Map<string, Value>([
      ["id", id],
      ["note", note ?? null],
      ["aliases", aliases],
    ]);
  }

  /** A cell is converted on first use, which lets tables refer to each other. */
  get(name: string): Value {
    let value = this.#values.get(name);
    if (value === undefined) {
      const { columns, library } = this.table;
      const stored = this.cells[Object.keys(columns).indexOf(name)];
      value = convert(columns[name], stored, `${this.where}.${name}`, library);
      this.#values.set(name, value);
    }
    return value;
  }

  toString(): string {
    return this.name;
  }
}

export interface TableRoll {
  dice: Dice;
  rowAt: (total: bigint) => Row | undefined;
}

export class Table {
  readonly title: string;
  readonly columns: Record<string, Spec>;
  readonly keyedBy: string;
  readonly weights: Record<string, number[]>;
  readonly script: TableScript;
  /** The columns that are rolled one by one. */
  readonly apart: string[];
  readonly rows: Row[];
  readonly byId: Map<string, Row>;
  readonly dice: Dice | null;
  readonly #rolls = new Map<string, TableRoll>();
  /** A name that several rows share leads to none. */
  #names?: Map<string, Row | undefined>;

  constructor(
    readonly key: string,
    { title, columns, rows, keyedBy, weights = {}, script = {} }: TableData,
    readonly library: Library,
  ) {
    this.title = title;
    this.columns = columns;
    this.keyedBy = keyedBy;
    this.weights = weights;
    this.script = script;
    this.apart = script.apart ?? [];
    this.rows = rows.map((row) => new Row(this, row));
    this.byId = new Map(this.rows.map((row) => [row.id, row]));
    this.dice = columns[keyedBy]?.dice || Object.keys(weights).length ? this.roll("").dice : null;
  }

  /** The table's own roll, or that of a column with weights. */
  roll(column: string): TableRoll {
    let roll = this.#rolls.get(column);
    if (!roll) this.#rolls.set(column, (roll = this.#makeRoll(column)));
    return roll;
  }

  #makeRoll(column: string): TableRoll {
    const notation = !column && this.columns[this.keyedBy]?.dice;
    if (notation) return { dice: new Dice(notation), rowAt: (total) => this.#inRange(total) };
    let sum = 0;
    const weights = column ? this.weights[column] : Object.values(this.weights)[0];
    const ends = weights.map((weight) => (sum += weight));
    return {
      dice: new Dice(`d${sum}`),
      rowAt: (total) => (total > 0n ? this.rows[ends.findIndex((end) => total <= end)] : undefined),
    };
  }

  #inRange(number: bigint): Row | undefined {
    return lookUp(this.rows, number, (row) => {
      const cell = row.get(this.keyedBy);
      return cell instanceof Range ? [cell.low, cell.high] : null;
    });
  }

  #atThreshold(number: bigint): Row | undefined {
    if (number > BigInt(this.columns[this.keyedBy].maximum ?? number)) return undefined;
    return this.rows.findLast((row) => {
      const cell = row.get(this.keyedBy);
      return typeof cell === "bigint" && cell <= number;
    });
  }

  /** The roll that gives a cell. A column that passes over its empty cells has its own. */
  rollFor(cell: string): string {
    return this.script.short?.includes(cell) ? cell : "";
  }

  /** The row that a total of the table's roll, or of a column's, gives. */
  rowForRoll(column: string, total: bigint): Row {
    return this.roll(column).rowAt(total) ?? fail("no_row_for", { table: this.key, number: total });
  }

  /** The one row with this id, name or alias, in any case; otherwise nothing. */
  find(name: string): Row | undefined {
    return this.byId.get(name) ?? (this.#names ??= this.#indexNames()).get(fold(name));
  }

  #indexNames(): Map<string, Row | undefined> {
    const [first] = Object.values(this.columns);
    const numbered = first.convert === "integer" && !first.many;
    const names = new Map<string, Row | undefined>();
    for (const row of this.rows) {
      // A number in the first column may have been typed as 7,500 or 010.
      const number = numbered && /^-?\d+$/.test(`${row.cells[0]}`) ? `${row.cells[0]}` : row.id;
      for (const known of new Set([row.id, row.name, number, ...row.aliases].map(fold)))
        names.set(known, names.has(known) ? undefined : row);
    }
    return names;
  }

  /** The row that holds `number`. It never clamps. */
  at(number: bigint): Row {
    const { threshold } = this.columns[this.keyedBy];
    const row = threshold ? this.#atThreshold(number) : this.#inRange(number);
    return row ?? fail("no_row_for", { table: this.key, number });
  }

  toString(): string {
    return this.title;
  }
}

/** The formula in a hole of a phrase. */
export type Hole = Formula & { title: string };

/** Gives a table by its key, "game/table". */
export interface Library {
  (key: string): Table;
  /** For a key that may name no table. */
  find(key: string): Table | undefined;
  holes: ReadonlyMap<string, Hole>;
  /** The compiled cells of `rule` columns, by key. The game's module fills it in. */
  rules: Map<string, RuleColumn>;
  /** The rules for "article" and "plural". Only an English game that needs them has them. */
  nouns?: Record<string, [string, string][]>;
}

export function libraryOf(data: Record<string, TableData>, holes: Library["holes"]): Library {
  const tables = new Map<string, Table>();
  const find = (key: string): Table | undefined => {
    const stored = !tables.has(key) && own(data, key);
    if (stored) tables.set(key, new Table(key, stored, library));
    return tables.get(key);
  };
  const get = (key: string) => find(key) ?? fail("other_game", { name: key });
  const library: Library = Object.assign(get, { find, holes, rules: new Map() });
  return library;
}
