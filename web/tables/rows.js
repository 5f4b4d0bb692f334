// Reads tables and rows from the HTML of this page or another, so the site needs no data files.
// @ts-nocheck
import { copyOf, el } from "../page/dom";

const tables = new WeakMap();
const pages = new Map();

/** A table's column headings and rows as they were written, however they are shown now. */
export function tableOf(figure) {
  if (!tables.has(figure)) {
    const heads = [...figure.querySelectorAll("th[data-name]")];
    const rows = [...figure.querySelectorAll("tbody tr:not(.rw-group)")];
    const names = Math.max(
      0,
      heads.findIndex((head) => head.matches(".rw-names")),
    );
    const href = new URL(figure.dataset.href, figure.baseURI);
    tables.set(figure, { figure, heads, rows, names, href });
  }
  return tables.get(figure);
}

export const idOf = (row) => row.id || row.dataset.id;
/** The entry that a row of a list stands for, if it is on the same page. */
export const entryOf = ({ figure }, row) =>
  (figure.matches(".rw-own.rw-index") && figure.ownerDocument.getElementById(idOf(row))) || null;
export const anchorOf = (url) => new URLSearchParams(`id=${url.hash.slice(1)}`).get("id");
export const titleOf = (head) =>
  head.dataset.grid ? `${head.dataset.grid} (${head.textContent})` : head.textContent;

/** The row with this id, or with it as an alias's anchor. */
export const findRow = ({ rows }, id) =>
  rows.find((row) => idOf(row) === id) ??
  rows.find((row) => row.querySelector(`i[id="${CSS.escape(id)}"]`));

/** The document at a URL of this site, and its own table if it is a table's page. */
export async function pageAt(url) {
  const path = url.pathname;
  const here = path === location.pathname.replace(/index\.html$/, "");
  if (!here && !pages.has(path)) pages.set(path, download(url.origin + path));
  try {
    const page = here ? document : await pages.get(path);
    const figure = page.querySelector(".rw-own");
    return { page, table: figure && tableOf(figure) };
  } catch {
    pages.delete(path);
    return {};
  }
}

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  page.head.prepend(el("base", { href: address }));
  return page;
}

/** Those of a row's cells that `wanted` picks, each beside its heading. Empty ones are left out. */
export function cellList(table, row, wanted) {
  const terms = table.heads.flatMap((head, place) => {
    const cell = row.cells[place];
    const empty = /^—?$/.test(cell.textContent) && !cell.children.length;
    if (empty || !wanted(head, place)) return [];
    return [el("dt", {}, titleOf(head)), el("dd", {}, copyOf(cell))];
  });
  return el("dl", { class: "rw-terms" }, terms);
}

export const rowLink = (table, row) =>
  el("a", { href: `${table.href}#${idOf(row)}` }, row.cells[table.names].textContent);
