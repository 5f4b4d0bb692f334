// Reads tables and rows from the HTML of this page or another, so the site needs no data files.
import { all, el, pageLink } from "../page/dom";
import type { ColumnData, NextRoll, RollButton, TableData } from "../payloads/tables";

export type Row = HTMLTableRowElement;
export type Heading = HTMLTableCellElement & { dataset: ColumnData };

/** A table's column headings and rows as they were written, however they are shown now. */
export interface HtmlTable {
  figure: HTMLElement;
  data: TableData;
  headings: Heading[];
  rows: Row[];
  /** The index of the column that names the rows. */
  nameColumn: number;
  /** Its own page. */
  href: URL;
}

const tables = new WeakMap<Element, HtmlTable>();
const pages = new Map<string, Promise<Document>>();

export function tableOf(figure: HTMLElement): HtmlTable {
  let table = tables.get(figure);
  if (!table) {
    const data: TableData = figure.dataset;
    const headings = all<Heading>(figure, "th[data-name]");
    const rows = all<Row>(figure, "tbody tr:not(.rw-group)");
    const named = headings.findIndex((heading) => heading.matches(".rw-names"));
    const href = new URL(data.href ?? "", figure.baseURI);
    table = { figure, data, headings, rows, nameColumn: Math.max(0, named), href };
    tables.set(figure, table);
  }
  return table;
}

export const idOf = (row: HTMLElement): string => row.id || (row.dataset.id ?? "");

/** The entry that a row of a list stands for, if it is on the same page. */
export const entryOf = ({ figure }: HtmlTable, row: HTMLElement): HTMLElement | null =>
  figure.matches(".rw-own.rw-index") ? figure.ownerDocument.getElementById(idOf(row)) : null;

export const anchorOf = ({ hash }: { hash: string }): string =>
  new URLSearchParams(`id=${hash.slice(1)}`).get("id") ?? "";

export const titleOf = ({ dataset: { grid }, textContent }: Heading): string =>
  grid ? `${grid} (${textContent})` : textContent;

export const rollsOf = ({ data }: HtmlTable): RollButton[] => JSON.parse(data.buttons ?? "[]");
export const nextRolls = (row: Row): NextRoll[] => JSON.parse(row.dataset.next ?? "[]");

/** The row with this id, or with it as an alias's anchor. */
export const findRow = ({ rows }: HtmlTable, id: string): Row | undefined =>
  rows.find((row) => idOf(row) === id) ??
  rows.find((row) => row.querySelector(`i[id="${CSS.escape(id)}"]`));

/** The document at a URL of this site, and its own table if it is a table's page. */
export async function pageAt(url: URL): Promise<{ page?: Document; table?: HtmlTable }> {
  const path = url.pathname.replace(/index\.html$/, "");
  const here = path === location.pathname.replace(/index\.html$/, "");
  if (!here && !pages.has(path)) pages.set(path, download(url.origin + path));
  try {
    const page = here ? document : await pages.get(path);
    const figure = page?.querySelector<HTMLElement>(".rw-own");
    return { page, table: figure ? tableOf(figure) : undefined };
  } catch {
    pages.delete(path);
    return {};
  }
}

async function download(folder: string): Promise<Document> {
  const address = pageLink(folder);
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  page.head.prepend(el("base", { href: address }));
  await completed(page);
  return page;
}

/** Only where a supplement's table lacks the rows of its base: a promise that they have come. */
export function completed(within: ParentNode): Promise<void> | undefined {
  const note = within.querySelector<HTMLElement>("[data-shared]");
  return note
    ? import("./shared_rows").then((rows) => rows.addSharedRows(note, download))
    : undefined;
}
