// Picking rows, and showing the picked ones side by side.
import { gettext } from "../i18n/gettext";
import { type DockPanel, dockPanel } from "../page/dock";
import { el } from "../page/dom";
import { copyOf, rowLink } from "./copies";
import { type HtmlTable, idOf, type Row, titleOf } from "./rows";

export class Comparison {
  private dock: DockPanel | undefined;

  constructor(
    private readonly table: HtmlTable,
    private readonly close: () => void,
  ) {}

  /** `visible` are the rows that need a checkbox. */
  show(ids: string[], visible: Row[]): void {
    const { table } = this;
    table.figure.classList.add("rw-picking");
    for (const row of visible) this.checkboxOf(row).checked = ids.includes(idOf(row));
    this.dock ??= dockPanel(gettext("Comparison"), this.close);
    const rows = ids.flatMap((id) => table.rows.find((row) => idOf(row) === id) ?? []);
    const hint = el("p", {}, gettext("Tick rows to see them side by side."));
    this.dock.body.replaceChildren(rows.length ? this.sideBySide(rows) : hint);
  }

  hide(): void {
    this.table.figure.classList.remove("rw-picking");
    this.dock?.panel.remove();
    this.dock = undefined;
  }

  private checkboxOf(row: Row): HTMLInputElement {
    const cell = row.cells[this.table.nameColumn];
    const present = cell.querySelector<HTMLInputElement>(".rw-pick");
    if (present) return present;
    const label = { "aria-label": gettext("Compare {row}", { row: cell.textContent }) };
    const box = el("input", { type: "checkbox", class: "rw-pick", value: idOf(row), ...label });
    cell.prepend(box);
    return box;
  }

  private sideBySide(rows: Row[]): HTMLElement {
    const { table } = this;
    const lines = table.headings.flatMap((heading, index) => {
      if (index === table.nameColumn || !heading.dataset.kind) return [];
      const cells = rows.map((row) => row.cells[index]);
      if (cells.every((cell) => cell.textContent === "—")) return [];
      const differs = cells.some((cell) => cell.textContent !== cells[0].textContent);
      const copies = cells.map((cell) =>
        el("td", { class: cell.matches(".rw-long") && "rw-long" }, copyOf(cell)),
      );
      const title = el("th", { scope: "row" }, titleOf(heading));
      return el("tr", { class: differs && "rw-differs" }, title, copies);
    });
    const names = rows.map((row) => el("th", { scope: "col" }, rowLink(table, row)));
    const top = el("thead", {}, el("tr", {}, el("td"), names));
    return el("table", { class: "rw-rows" }, top, el("tbody", {}, lines));
  }
}
