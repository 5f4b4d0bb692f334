// Finds a table's rows by their names and text, as the search does.
import { all } from "../page/dom";
import type { SpanData } from "../payloads/tables";
import { titleWords } from "../search/cells";
import { fold, lazily, matches, Query, type Searchable } from "../search/match";
import { entryOf, type HtmlTable, idOf } from "./rows";

type IndexedRow = Searchable & { index: number };

const cache = new WeakMap<HtmlTable, IndexedRow[]>();

function indexRows(table: HtmlTable): IndexedRow[] {
  const searched = table.headings.flatMap(({ dataset }, n) => ("derived" in dataset ? [] : n));
  const columns = table.headings.map(({ textContent, dataset }) => ({
    title: titleWords(textContent),
    isKey: "key" in dataset || dataset.name === ".roll",
  }));
  const titles = columns.flatMap(({ title }) => title).join(" ");
  const end = (text?: string) => (text ? Number(text) : null);
  return table.rows.map((row, index) => {
    const { cells } = row;
    const span: SpanData = row.dataset;
    const name = cells[table.nameColumn];
    const aliases = name.dataset.aliases?.split(", ") ?? [];
    const text = () => {
      const entry = entryOf(table, row);
      const parts = [...searched.map((n) => cells[n]), ...(entry ? all(entry, ".rw-text") : [])];
      return parts.map((part) => part.textContent).join(" ");
    };
    return {
      index,
      span: span.place ? [end(span.low), end(span.high)] : null,
      names: [name.textContent, idOf(row), ...aliases].map(fold),
      text: lazily(text),
      titles,
      cells: () => columns.map((column, n) => ({ ...column, value: cells[n].textContent })),
    };
  });
}

/** The indexes of the rows that match. */
export function findRows(table: HtmlTable, typed: string): number[] {
  const rows = cache.get(table) ?? indexRows(table);
  cache.set(table, rows);
  return matches(new Query(typed), rows).map(([{ index }]) => index);
}
