// Picking rows, and showing the picked ones side by side.
// @ts-nocheck
import { copyOf, dockPanel, el } from "../page/dom";
import { idOf, rowLink, titleOf } from "./rows";

export class Comparison {
  constructor(table, close) {
    this.table = table;
    this.close = close;
  }

  /** `visible` are the rows that need a box to tick. Without `ids`, the comparison is put away. */
  show(ids, visible) {
    const { table } = this;
    table.figure.classList.toggle("rw-picking", Boolean(ids));
    if (!ids) {
      this.dock?.panel.remove();
      this.dock = null;
      return;
    }
    for (const row of visible) this.boxOf(row).checked = ids.includes(idOf(row));
    this.dock ??= dockPanel("Comparison", this.close);
    const rows = ids.flatMap((id) => table.rows.find((row) => idOf(row) === id) ?? []);
    const hint = el("p", {}, "Tick rows to see them side by side.");
    this.dock.body.replaceChildren(rows.length ? this.sideBySide(rows) : hint);
  }

  boxOf(row) {
    const cell = row.cells[this.table.names];
    if (!cell.querySelector(".rw-pick")) {
      const label = `Compare ${cell.textContent}`;
      cell.prepend(
        el("input", { type: "checkbox", class: "rw-pick", value: idOf(row), "aria-label": label }),
      );
    }
    return cell.firstChild;
  }

  sideBySide(rows) {
    const { table } = this;
    const lines = table.heads.flatMap((head, place) => {
      if (place === table.names || !head.dataset.kind) return [];
      const cells = rows.map((row) => row.cells[place]);
      if (cells.every((cell) => cell.textContent === "—")) return [];
      const differs = cells.some((cell) => cell.textContent !== cells[0].textContent);
      const copies = cells.map((cell) =>
        el("td", { class: cell.matches(".rw-long") && "rw-long" }, copyOf(cell)),
      );
      return el(
        "tr",
        { class: differs && "rw-differs" },
        el("th", { scope: "row" }, titleOf(head)),
        copies,
      );
    });
    const names = rows.map((row) => el("th", { scope: "col" }, rowLink(table, row)));
    const top = el("thead", {}, el("tr", {}, el("td"), names));
    return el("table", { class: "rw-rows" }, top, el("tbody", {}, lines));
  }
}
