// Tables, and the conversion of cells and inputs. The twin of tables.py, values.py and convert.py.
// @ts-nocheck
import { Dice } from "./dice";
import { exact, fail, isNumber, order, readNumber } from "./numbers";

export const UNKNOWN = Object.freeze({ $unknown: true, toString: () => "unknown" });
// As near to Python's casefold as JavaScript comes: ß is ss, and the dotless ı is not i.
const casefold = (text) => text.replace(/[^ı]/gu, (letter) => letter.toUpperCase().toLowerCase());
const fold = (name) => casefold(name.normalize("NFC")).trim().replace(/\s+/g, " ");
export const known_value = (value, where) =>
  value === UNKNOWN
    ? fail("UnknownError", `${where} is unknown: the source does not give it`)
    : value;

export class Range {
  constructor(low, high) {
    Object.assign(this, { low, high });
  }

  holds(number) {
    const { low, high } = this;
    return (low === null || order(low, number) <= 0) && (high === null || order(number, high) <= 0);
  }

  toString() {
    const [low, high] = [this.low, this.high].map((end) => String(end).replace("-", "−"));
    if (this.low === null) return `${high} or less`;
    if (this.high === null) return `${low}+`;
    return low === high ? low : `${low}${this.low < 0n ? " to " : "–"}${high}`;
  }
}

/** A record's fields by name, or a grid's cells by row id. `where` names it in errors. */
export class Record extends Map {
  constructor(entries, where = "") {
    super(entries);
    this.where = where;
  }
}

export class Row {
  constructor(table, { id, name, aliases = [], note = null, cells }) {
    Object.assign(this, { table, id, name, aliases, cells, where: `${table.key}/${id}` });
    this.values = new Map([
      ["id", id],
      ["note", note],
      ["aliases", aliases],
    ]);
  }

  get(name) {
    if (!this.values.has(name)) {
      const { columns, library } = this.table;
      const stored = this.cells[Object.keys(columns).indexOf(name)];
      this.values.set(name, convert(columns[name], stored, `${this.where}.${name}`, library));
    }
    return this.values.get(name);
  }

  toString() {
    return this.name;
  }
}

export class Table {
  constructor(key, { title, columns, rows, keyedBy, weights = {}, script = {} }, library) {
    Object.assign(this, {
      key,
      title,
      columns,
      keyedBy,
      library,
      weights,
      script,
      apart: script.apart ?? [],
    });
    this.rows = rows.map((row) => new Row(this, row));
    this.byId = new Map(this.rows.map((row) => [row.id, row]));
    this.rolls = new Map();
    this.dice = columns[keyedBy]?.dice || Object.keys(weights).length ? this.roll("").dice : null;
  }

  /** The table's own roll, or that of a column with weights: its dice, and the row for a total. */
  roll(column) {
    if (!this.rolls.has(column)) {
      const notation = !column && this.columns[this.keyedBy]?.dice;
      let sum = 0;
      const ends = notation
        ? []
        : (column ? this.weights[column] : Object.values(this.weights)[0]).map(
            (weight) => (sum += weight),
          );
      const rowAt = notation
        ? (total) => this.rows.find((row) => row.get(this.keyedBy)?.holds?.(total))
        : (total) => (total > 0n ? this.rows[ends.findIndex((end) => total <= end)] : undefined);
      this.rolls.set(column, { dice: new Dice(notation || `d${sum}`), rowAt });
    }
    return this.rolls.get(column);
  }

  /** The roll that gives a cell. A column that passes over its empty cells has its own. */
  rollFor(cell) {
    return this.script.short?.includes(cell) ? cell : "";
  }

  /** Each row that can come up, with how many of the dice's throws give it. */
  ways(column = "") {
    const ways = new Map(this.rows.map((row) => [row, 0]));
    const { dice, rowAt } = this.roll(column);
    for (const [total, count] of dice.ways()) {
      const row = rowAt(total);
      if (row) ways.set(row, ways.get(row) + Number(count));
    }
    return [...ways].filter(([, count]) => count);
  }

  /** The one row with this id, name or alias, in any case; otherwise nothing. */
  find(name) {
    if (this.byId.has(name)) return this.byId.get(name);
    if (!this.names) {
      const [{ type, many }] = Object.values(this.columns);
      const numbered = /integer|threshold/.test(type) && !many;
      this.names = new Map();
      for (const row of this.rows) {
        const number = numbered && /^-?\d+$/.test(row.cells[0]) ? `${row.cells[0]}` : row.id;
        for (const known of new Set([row.id, row.name, number, ...row.aliases].map(fold))) {
          this.names.set(known, this.names.has(known) ? undefined : row);
        }
      }
    }
    return this.names.get(fold(name));
  }

  at(number) {
    const { type, maximum = number } = this.columns[this.keyedBy];
    const cell = (row) => row.get(this.keyedBy);
    const row =
      type === "threshold"
        ? number <= BigInt(maximum) &&
          this.rows.findLast((r) => isNumber(cell(r)) && cell(r) <= number)
        : this.rows.find((r) => cell(r)?.holds?.(number));
    return row || fail("LookupError", `${this.key} has no row for ${number}`);
  }

  toString() {
    return this.title;
  }
}

/** A function from a key to that table, for the data that the compiler wrote, or to what is in `made`. */
export function libraryOf(data, made = new Map()) {
  return function library(key) {
    if (!made.has(key) && Object.hasOwn(data, key))
      made.set(key, new Table(key, data[key], library));
    return made.get(key);
  };
}

const refuse = (where, wanted, value) =>
  fail("InputError", `${where} must be ${wanted}, not ${value}`);
const isMapping = (value) =>
  value instanceof Map || Object.getPrototypeOf(value ?? 0) === Object.prototype;
const asMap = (value) => (value instanceof Map ? value : new Map(Object.entries(value)));

/** `value` as `spec` declares it. Numbers, dice and rows may be given as text. */
export function convert(spec, value, where, library) {
  if (!spec.across) return cell(spec, value, where, library);
  const table = library(spec.across);
  if (spec.optional || spec.default !== undefined) value ??= {};
  if (!isMapping(value)) refuse(where, `a mapping with a key for each row of ${table.key}`, value);
  if (value instanceof Record) where = value.where;
  const given = new Map([...asMap(value)].map(([key, one]) => [rowOf(table, key, where).id, one]));
  const entry = ({ id }) => [id, cell(spec, given.get(id), `${where}.${id}`, library)];
  return new Record(table.rows.map(entry), where);
}

function cell(spec, given, where, library) {
  const value = given ?? spec.default ?? null;
  if (value === null) return spec.optional ? null : fail("InputError", `${where} is missing`);
  if (value.$unknown) return spec.unknown ? UNKNOWN : known_value(UNKNOWN, where);
  const one = (item) => KINDS[spec.type](item, where, spec, library);
  if (!spec.many) return one(value);
  return Array.isArray(value) ? value.map(one) : refuse(where, "a list", value);
}

function number(value, where, { type, minimum, maximum }) {
  const read = isNumber(value) ? value : readNumber(String(value));
  if (read === null) refuse(where, "a number", value);
  exact(read);
  if (type !== "number" && typeof read !== "bigint") refuse(where, "a whole number", value);
  const side = (bound) => (bound === undefined ? 0 : order(read, readNumber(String(bound))));
  if (side(minimum) < 0) refuse(where, `at least ${minimum}`, read);
  if (side(maximum) > 0) refuse(where, `at most ${maximum}`, read);
  return read;
}

function rowOf(table, value, where) {
  if (value instanceof Row)
    return value.table === table ? value : refuse(where, `a row of ${table.key}`, value);
  return (
    table.find(String(value)) ?? fail("InputError", `${where}: ${table.key} has no row '${value}'`)
  );
}

const text = (value, where) => (typeof value === "string" ? value : refuse(where, "text", value));

const KINDS = {
  text,
  markdown: text,
  image: text,
  phrase: text,
  weight: number,
  measure: (value, where) =>
    Object.assign(
      new Record(
        [
          ["text", value.text],
          ["value", readNumber(`${value.value}`)],
        ],
        where,
      ),
      { toString: () => value.text },
    ),
  number,
  integer: number,
  threshold: number,
  boolean: (value, where) =>
    typeof value === "boolean" ? value : refuse(where, "true or false", value),
  choice: (value, where, { of }) =>
    of.includes(value) ? value : refuse(where, `one of ${of.join(", ")}`, value),
  dice(value, _, { means }) {
    if (value instanceof Dice) return value;
    const dice = new Dice(String(value));
    return means && Object.hasOwn(means, dice.identity) ? new Dice(means[dice.identity]) : dice;
  },
  ref: (value, where, { to }, library) => rowOf(library(to), value, where),
  result: (value, where, { of }) =>
    value.formula === of ? value : refuse(where, `the result of ${of}`, value),
  range(value, where) {
    if (value instanceof Range) return value;
    if (!Array.isArray(value) || value.length !== 2) refuse(where, "a range", value);
    return new Range(...value.map((end) => (end === null ? null : BigInt(end))));
  },
  table(value, where, { game }, library) {
    const key = String(value).includes("/") ? value : `${game}/${value}`;
    const table = value instanceof Table ? value : library(key);
    return table?.dice ? table : refuse(where, "a roll table", value);
  },
  record(value, where, spec, library) {
    if (!isMapping(value))
      refuse(where, `a mapping of ${Object.keys(spec.fields).join(", ")}`, value);
    const place = (value instanceof Record && value.where) || where;
    return fields(spec.fields, value, `${place}.`, library);
  },
};

/** Convert a record's fields, or a formula's arguments. */
export function fields(specs, value, prefix, library) {
  const given = asMap(value);
  for (const name of given.keys()) {
    if (!Object.hasOwn(specs, name)) {
      fail("InputError", `${prefix}${name} is not one of ${Object.keys(specs).join(", ")}`);
    }
  }
  const field = ([name, spec]) => [name, convert(spec, given.get(name), prefix + name, library)];
  return new Record(Object.entries(specs).map(field), prefix.slice(0, -1));
}
