// The page's own tables and entries: which cell a press is on, and the marks of unsaved changes.
import { all, el } from "../page/dom";
import type { TableView } from "../payloads/edit";
import { same } from "../sheets/data";
import { getAt, type Json, type Path } from "../storage/json";
import { anchorOf, idOf } from "../tables/rows";
import { isNew } from "./changes";
import { controlAt, inWords } from "./row_form";
import type { Session } from "./session";

export interface Pressed {
  /** That of the table's own page. */
  address: string;
  row: string;
  /** The name of the cell's heading. An entry has none. */
  heading?: string;
  element: Element;
}

const ROWS = "tbody > tr:not(.rw-group, .rw-detail)";
const MARKS = ["data-unsaved", "data-mistake", "data-fate"];
// These go on doing what they do for readers.
const LEFT_ALONE = "[data-mark], .rw-start, .rw-index .rw-name, input, summary, .rw-editor *";

const withoutPrefix = (anchor: string) => anchor.replace(/^row\./, "");
const rowOf = (line: HTMLElement) => line.dataset.newRow ?? withoutPrefix(idOf(line));
const addressOf = (figure: HTMLElement) =>
  new URL(figure.dataset.href ?? "", location.href).pathname;
const headingsOf = (figure: Element) =>
  all(figure, "th[data-name]").map((th) => th.dataset.name ?? "");

export function pressed(target: EventTarget | null): Pressed | undefined {
  if (!(target instanceof Element) || target.closest(LEFT_ALONE)) return;
  const entry = target.closest(".rw-entry");
  const name = entry?.querySelector<HTMLAnchorElement>("h2 > a, .rw-title > a");
  if (entry && name)
    return { address: name.pathname, row: withoutPrefix(anchorOf(name)), element: entry };
  const cell = target.closest<HTMLTableCellElement>(`.rw-table ${ROWS} > *`);
  const figure = cell?.closest<HTMLElement>(".rw-table");
  if (!cell?.parentElement || !figure) return;
  const heading = headingsOf(figure).at(cell.cellIndex);
  const row = rowOf(cell.parentElement);
  if (row && heading && heading !== ".referrers")
    return { address: addressOf(figure), row, heading, element: cell };
}

/** The path of the value below a heading. Of a grid that is worked out, that of the whole. */
export function pathOf(view: TableView, heading: string): Path | undefined {
  if (view.controls.some(({ path }) => path[0] === heading)) return [heading];
  const grid = Object.keys(view.grids).find((name) => heading.startsWith(`${name}.`));
  if (grid !== undefined) return [grid, heading.slice(grid.length + 1)];
  const computed = Object.keys(view.computed).find((name) => `${heading}.`.startsWith(`${name}.`));
  return computed === undefined ? undefined : [computed];
}

/** Shows the session's changes and mistakes in the tables, whose own scripts may redraw them. */
export class Marks {
  #observer = new MutationObserver(() => void this.draw());
  #turn = 0;

  constructor(private readonly session: Session) {}

  async draw(): Promise<void> {
    const { session } = this;
    const turn = ++this.#turn;
    const figures = all(document, ".rw-table").filter((figure) => !figure.closest(".rw-editor"));
    const concerned = [...session.changes.draft.tables, ...session.mistakes].map(
      (one) => one.table,
    );
    const viewOf = async (figure: HTMLElement) => {
      const key = concerned.some(Boolean) && (await session.keyAt(addressOf(figure)));
      return key && concerned.includes(key) ? session.table(key) : undefined;
    };
    const views = await Promise.all(figures.map((figure) => viewOf(figure).catch(() => undefined)));
    if (turn !== this.#turn) return;
    this.#observer.disconnect();
    figures.forEach((figure, index) => {
      for (const mark of MARKS)
        for (const one of all(figure, `[${mark}]`)) one.removeAttribute(mark);
      // The keyboard reaches a row by its name.
      for (const name of all(figure, `${ROWS} > th`)) name.tabIndex = session.isPaused ? -1 : 0;
      this.#addRows(figure, views[index]);
      if (views[index]) this.#mark(figure, views[index]);
      this.#observer.observe(figure, { childList: true, subtree: true });
    });
  }

  /** What has been saved stays in view until the page has been rebuilt. */
  keep(): void {
    for (const cell of all(document, "[data-unsaved]")) cell.dataset.saved = cell.dataset.unsaved;
    for (const line of all(document, "[data-fate=deleted]")) line.dataset.gone = "";
    for (const line of all(document, "[data-new-row]")) line.removeAttribute("data-new-row");
  }

  #addRows(figure: HTMLElement, view?: TableView): void {
    const order = view ? this.session.changes.order(view) : [];
    const lines = new Map(all(figure, ROWS).map((line) => [rowOf(line), line]));
    for (const [row, line] of lines) if (isNew(row) && !order.includes(row)) line.remove();
    const model = figure.querySelector<HTMLTableRowElement>(`${ROWS}:not([data-new-row])`);
    order.forEach((row, index) => {
      if (!isNew(row)) return;
      const cells = headingsOf(figure).map((_, n) => {
        const like = model?.cells.item(n);
        return el(like?.matches("th") ? "th" : "td", {
          class: like?.matches(".rw-n") && "rw-n",
          hidden: like && !like.clientWidth && "",
        });
      });
      const line = lines.get(row) ?? el("tr", { "data-new-row": row }, cells);
      lines.set(row, line);
      const [above, table] = [lines.get(order[index - 1]), figure.querySelector("table")];
      const bodies = table?.tBodies.length ? [...table.tBodies] : [table?.createTBody()];
      if (!index) bodies[0]?.prepend(line);
      else if (!above) bodies.at(-1)?.append(line);
      else if (above.nextElementSibling !== line) above.after(line);
    });
  }

  #mark(figure: HTMLElement, view: TableView): void {
    const { changes, panel } = this.session;
    // An open row's panel has its mistakes.
    const open = panel?.kind === "row" && panel.view.key === view.key && panel.row;
    const mistakes = this.session.mistakes.filter(({ row }) => row !== open);
    const paths = headingsOf(figure).map((heading) => pathOf(view, heading));
    const moved = changes.tableEdit(view.key)?.moves.map(([row]) => row) ?? [];
    for (const line of all<HTMLTableRowElement>(figure, ROWS)) {
      const row = rowOf(line);
      const edit = changes.rowEdit(view.key, row);
      const own = mistakes.filter((mistake) => mistake.table === view.key && mistake.row === row);
      if (edit || moved.includes(row))
        line.dataset.fate = isNew(row) ? "new" : edit && !edit.cells ? "deleted" : "changed";
      paths.forEach((path, index) => {
        const [cell, control] = [line.cells.item(index), path && controlAt(view, path)];
        if (!(path && cell && control && edit?.cells)) return;
        const [was, now] = [edit.was, edit.cells].map((cells) => getAt(cells as Json, path));
        if (!same(was ?? null, now ?? null) || isNew(row))
          cell.dataset.unsaved = inWords(view, control, now) || "—";
      });
      for (const { path: at = [], message } of own) {
        const index = paths.findIndex((path) => path?.every((step, n) => step === (at[n] ?? step)));
        const cell = line.cells.item(at.length && index >= 0 ? index : 0);
        if (cell) cell.dataset.mistake ??= message.replaceAll("`", "");
      }
    }
  }
}
