// Reads a table's columns from its cells, each only when it is first sorted or filtered by.
import { all } from "../page/dom";
import { anchorOf, type HtmlTable, titleOf } from "./rows";
import { type CellValue, type Choice, type Column, comparator } from "./view";

function valueOf(cell: Element, kind: string): CellValue | null {
  if (cell.classList.contains("rw-nil")) return null;
  const { textContent } = cell;
  return kind === "number" ? Number(cell.getAttribute("data-v") ?? textContent) : textContent;
}

function choicesOf(cell: Element): Choice[] {
  const items = all(cell, "span, a:not([data-mark], .rw-name)");
  return (items.length ? items : [cell]).map((item) => [
    item instanceof HTMLAnchorElement && item.hash ? anchorOf(item) : item.textContent,
    item.textContent,
  ]);
}

export const columnsOf = ({ headings, rows }: HtmlTable): Column[] =>
  headings.map((heading, index) => {
    const { name = "", kind = "", order } = heading.dataset;
    const cached = <T>(read: (cell: Element, kind: string) => T) => {
      let cells: T[] | undefined;
      return () => (cells ??= rows.map((row) => read(row.cells[index], kind)));
    };
    return {
      name,
      kind,
      title: titleOf(heading),
      ordered: Boolean(order),
      compare: comparator(JSON.parse(order ?? "[]")),
      values: cached(valueOf),
      choices: cached(choicesOf),
    };
  });
