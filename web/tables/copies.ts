// Copies of cells and rows, for a preview, a roll or a comparison.
import { el } from "../page/dom";
import { type Heading, type HtmlTable, idOf, type Row, titleOf } from "./rows";

/** A copy of an element's content that works in this page, whichever page it came from. */
export function copyOf(element: Element): ChildNode[] {
  const copy = element.cloneNode(true) as Element;
  const originals = element.querySelectorAll("a");
  copy.querySelectorAll("a").forEach((link, index) => {
    if (link.href) link.href = originals[index].href;
  });
  for (const part of copy.querySelectorAll("[id], .rw-pick")) {
    if (part.matches("i, .rw-pick")) part.remove();
    else part.removeAttribute("id");
  }
  for (const details of copy.querySelectorAll("details")) details.open = true;
  return [...copy.childNodes];
}

/** Those of a row's cells that are wanted, each beside its heading. Empty ones are left out. */
export function cellList(
  table: HtmlTable,
  row: Row,
  isWanted: (heading: Heading, index: number) => boolean,
): HTMLElement {
  const terms = table.headings.flatMap((heading, index) => {
    const cell = row.cells[index];
    const empty = /^—?$/.test(cell.textContent) && !cell.children.length;
    if (empty || !isWanted(heading, index)) return [];
    return [el("dt", {}, titleOf(heading)), el("dd", {}, copyOf(cell))];
  });
  return el("dl", { class: "rw-terms" }, terms);
}

/** That of a secret row, in the game master's edition. */
export const markOf = (row: Row) => row.querySelector(".rw-secret")?.cloneNode();

export const rowLink = (table: HtmlTable, row: Row): HTMLElement =>
  el(
    "a",
    { href: `${table.href}#${idOf(row)}` },
    row.cells[table.nameColumn].textContent,
    markOf(row),
  );
