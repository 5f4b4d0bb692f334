// The result of a roll on a table with `roll: columns`. Mirrors combined.py.
import type { PhrasePart } from "../payloads/runtime";
import { text } from "./rules";
import { Row, type Table } from "./tables";
import { own, type Value } from "./values";

/** A row whose cells each come from their own roll. Its id is that of its first cell's row. */
export class Combined extends Row {
  readonly sources: ReadonlyMap<string, Row>;

  /** `rows` has one for each column that is rolled apart. */
  constructor(table: Table, rows: Row[]) {
    const [first] = rows;
    const sources = new Map(rows.map((row, place) => [table.apart[place], row]));
    const cells = Object.keys(table.columns).map(
      (name, place) => (sources.get(name) ?? first).cells[place],
    );
    let name = "";
    for (const part of table.script.template ?? []) {
      const words =
        typeof part === "string" ? part : wordsOf(sources.get(part[2]) ?? first, part[2]);
      name = append(name, words);
    }
    const { id, aliases, note } = first;
    super(table, { id, name: trimSpaces(name), aliases, note, cells });
    this.sources = sources;
    // Where every roll gave one row, it is that row, and equal to it.
    this.where = rows.every((row) => row === first)
      ? first.where
      : `${table.key}/${rows.map(({ id }) => id).join("+")}`;
  }

  /** A rule sees the row that it was typed in. So does one in a record. */
  override get(name: string): Value {
    const spec = own(this.table.columns, name);
    const source = this.sources.get(name) ?? this.sources.get(this.table.apart[0]);
    return source && (spec?.rule || spec?.fields) ? source.get(name) : super.get(name);
  }
}

/** A hole that gives nothing leaves no second space. */
export const append = (text: string, words: string): string =>
  text + (words[0] === " " && text.endsWith(" ") ? words.slice(1) : words);
export const trimSpaces = (text: string): string => text.replace(/^ +| +$/g, "");

/** The parts of a cell that does not read as it was typed. */
export const phraseOf = (row: Row, column: string): PhrasePart[] | undefined =>
  own(own(row.table.script.phrases, column), row.id);

/** A cell as text. Nothing is rolled, so a phrase keeps its holes. */
function wordsOf(row: Row, column: string): string {
  const parts = phraseOf(row, column);
  if (parts?.every((part) => typeof part === "string")) return parts.join("");
  const value = row.get(column);
  const items = Array.isArray(value) ? value : [value];
  return items
    .filter((item) => item !== null)
    .map(text)
    .join(", ");
}
