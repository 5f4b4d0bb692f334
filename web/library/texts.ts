// `text`: a row as the site shows it, in plain words or Markdown. Mirrors texts.py.
import type { TableText } from "../payloads/packages";
import { Combined } from "../runtime/combined";
import { keyOf } from "../runtime/distributions";
import { Row } from "../runtime/tables";
import { wordsOf } from "../runtime/templates";
import { Fields, own, UNKNOWN, type Value } from "../runtime/values";
import type { Column } from "./api";
import { Copy } from "./copies";
import { type Data, reader } from "./descriptions";
import { checked } from "./options";
import { LookupError } from "./errors";
import { library } from "./registry";
import { publicTable } from "./tables";
import { unwrapped } from "./values";

const escaped = (words: string) => words.replace(/[\\`*_[\]<&~|]|^[#>]|^[-+](?= )/gm, "\\$&");
const isRecord = (value: Value): value is Fields => value?.constructor === Fields;
const isNothing = (value: Value) => value === null || (Array.isArray(value) && !value.length);

/** A cell that no page shows, since a program has made it. */
function changedWords(value: Value, show: string[], column?: Column): string {
  if (Array.isArray(value) && value.length && isRecord(value[0]))
    return value.map((item) => changedWords(item, [], column)).join("; ");
  if (!isRecord(value)) return wordsOf(value, show);
  const parts = [...value].flatMap(([key, cell]) => {
    if (cell === null) return [];
    const [label, inner] = column?.across
      ? [library(column.across).byId.get(key), { ...column, across: "" }]
      : [`${key}:`, column?.fields.get(key)];
    return `${label} ${changedWords(cell, show, inner)}`;
  });
  return parts.join(", ");
}

const places = new WeakMap<TableText, Map<string, number>>();

class Writer {
  constructor(
    readonly row: Row,
    readonly table: TableText,
    readonly markdown: boolean,
  ) {
    if (!places.has(table)) places.set(table, new Map(table.ids.map((id, place) => [id, place])));
  }

  place(row: Row): number {
    return places.get(this.table)?.get(row.id) ?? 0;
  }

  marked(words: string, mark = ""): string {
    return this.markdown ? mark + escaped(words) + mark : words;
  }

  /** A row that the site shows with this cell. A copy's new cell may have none. */
  source(name: string): Row | undefined {
    const { row } = this;
    if (row instanceof Copy && row.isChanged(name)) {
      const key = keyOf(row.get(name));
      return row.table.rows.find((one) => keyOf(one.get(name)) === key);
    }
    // Where columns are rolled apart, each cell has its own row.
    return (row instanceof Combined && row.sources.get(name)) || row;
  }

  cell(name: string): string {
    const [{ row }, column] = [this, own(this.table.columns, name)];
    if (!column) throw new LookupError(`${row.table.key} has no column '${name}'`);
    const [value, source] = [row.get(name), this.source(name)];
    if (!source) {
      const words = changedWords(value, column.show, publicTable(row.table.key).columns.get(name));
      const hasUnit = column.unit && !isNothing(value) && value !== UNKNOWN;
      return this.marked(hasUnit ? `${words} ${column.unit}` : words);
    }
    const place = this.place(source);
    return (this.markdown && column.markdown[place]) || this.marked(column.plain[place]);
  }

  /** Nothing for a cell that says nothing. */
  shown(name: string): string {
    const value = this.row.get(name);
    return isNothing(value) || (value === false && this.table.is_entry) ? "" : this.cell(name);
  }

  labelled(name: string): string {
    const words = this.shown(name);
    return words && `${this.marked(this.table.columns[name].label, "**")} ${words}`;
  }

  lines(): string[] {
    const { row, table } = this;
    const isRenamed = `${row}` !== `${row.table.byId.get(row.id)}`;
    const subtitle = table.subtitle
      .flatMap(([name, before]) => (this.shown(name) ? this.marked(before) + this.shown(name) : []))
      .join(", ");
    const line = (names: string[]) => names.map((name) => this.labelled(name)).filter(Boolean);
    return [
      this.marked(isRenamed ? `${row}` : table.names[this.place(row)], "**"),
      subtitle && this.markdown ? `*${subtitle}*` : subtitle,
      ...table.lines.map((names) => line(names).join(" · ")),
    ];
  }

  whole(): string {
    // Two spaces end a line in Markdown.
    const between = this.markdown ? "  \n" : "\n";
    const sections = this.table.sections.map(([name, title]) => {
      const words = this.shown(name);
      return words && title ? this.marked(title, "**") + between + words : words;
    });
    const head = this.lines().filter(Boolean).join(between);
    return [head, ...sections, this.labelled("note")].filter(Boolean).join("\n\n");
  }
}

export function writer(data: Data) {
  const read = reader<TableText>(data);
  return (
    given: unknown,
    options?: { column?: string; markdown?: boolean; language?: string },
  ): string => {
    const { column, markdown, language } = checked(options, "column", "markdown", "language");
    const row = unwrapped(given);
    if (!(row instanceof Row)) throw new TypeError("text takes a row");
    const words = new Writer(row, read(row.table.key, language), Boolean(markdown));
    return column === undefined ? words.whole() : words.cell(column);
  };
}
