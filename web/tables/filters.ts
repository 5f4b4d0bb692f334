// The form that filters a table by its choices, refs and numbers.
import { gettext, hasDecimalComma, pgettext } from "../i18n/gettext";
import { el } from "../page/dom";
import type { HtmlTable, Row } from "./rows";
import type { Column } from "./view";

// More choices than this go into a menu.
const MAX_CHIPS = 8;

/** Each field is named as its part of the view is, and starts with the view's value. */
export const filterFields = (columns: Column[], view: URLSearchParams): HTMLElement[] =>
  columns.flatMap((column) => {
    const { kind, title } = column;
    if (kind !== "number" && kind !== "choice") return [];
    const fields = (kind === "number" ? boundFields : choiceFields)(column, view);
    return el("fieldset", { class: `rw-by-${kind}` }, el("legend", {}, title), fields);
  });

function boundFields({ name, title: column }: Column, view: URLSearchParams): HTMLElement[] {
  const field = (key: string, placeholder: string, label: string) => {
    const labels = { placeholder, "aria-label": label };
    // A number field takes the browser's decimal mark, and would drop the site's.
    const kind = hasDecimalComma()
      ? { inputmode: "decimal", pattern: String.raw`(?!-?[1-9]\d{0,2}[.,]\d{3}$)-?[\d .,]+` }
      : { type: "number", step: "any" };
    return el("input", { ...kind, name: key, value: view.get(key), ...labels });
  };
  return [
    field(`min.${name}`, pgettext("minimum", "min"), gettext("{column} at least", { column })),
    field(`max.${name}`, pgettext("maximum", "max"), gettext("{column} at most", { column })),
  ];
}

function choiceFields(column: Column, view: URLSearchParams): HTMLElement[] {
  const name = `is.${column.name}`;
  const chosen = view.getAll(name);
  const choices = [...new Map(column.choices().flat())];
  if (column.ordered || choices.length > MAX_CHIPS)
    choices.sort(([, a], [, b]) => column.compare(a, b));
  if (choices.length <= MAX_CHIPS || chosen.length > 1) {
    return choices.map(([value, label]) => {
      const box = el("input", { type: "checkbox", name, value, checked: chosen.includes(value) });
      return el("label", { class: "rw-button" }, box, label);
    });
  }
  const options = [["", pgettext("no filter", "Any")], ...choices].map(([value, label]) =>
    el("option", { value, selected: chosen.includes(value) }, label),
  );
  return [el("select", { name, "aria-label": column.title }, options)];
}

const emptyCells = new WeakMap<HtmlTable, HTMLElement[]>();

/** Where kinds of row use different columns, filtering to one kind leaves only its own. */
export function hideEmptyColumns(table: HtmlTable, rows: Row[]): void {
  if (table.headings.some(({ dataset }) => dataset.grid)) return;
  const isEmpty = (cell: Element) =>
    cell.matches(".rw-nil") && cell.textContent === "—" && !cell.children.length;
  for (const cell of emptyCells.get(table) ?? []) cell.hidden = false;
  const empty = table.headings.flatMap((heading, index) => {
    const cells = rows.map((row) => row.cells[index]);
    return cells.length && cells.every(isEmpty) ? [heading, ...cells] : [];
  });
  for (const cell of empty) cell.hidden = true;
  emptyCells.set(table, empty);
}
