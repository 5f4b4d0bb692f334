// Shows the chosen entry beside its list, or under its own row where there is no room for that.
import { gettext } from "../i18n/gettext";
import { el } from "../page/dom";
import { seekDice } from "../page/page";
import { entryOf, type HtmlTable, type Row } from "./rows";

const WIDE = 760;

export class EntryPane {
  #row: Row | undefined;
  #table: HtmlTable;
  #container: HTMLElement;
  #pane = el("div", {
    class: "rw-pane",
    tabindex: 0,
    role: "region",
    "aria-label": gettext("Chosen entry"),
  });
  #cell = el("td");
  #line = el("tr", { class: "rw-detail" }, this.#cell);

  constructor(table: HtmlTable, container: HTMLElement) {
    this.#table = table;
    this.#container = container;
    container.classList.add("rw-live", "rw-shelved");
    container.append(this.#pane);
    this.#arrange();
    new ResizeObserver(() =>
      requestAnimationFrame(() => this.#arrange() && this.restore()),
    ).observe(container);
    table.figure.addEventListener("click", (event) => this.#choose(event));
  }

  get beside(): boolean {
    return this.#container.matches(".rw-beside");
  }

  /** Anywhere on a row will do, and a second tap hides the entry. */
  #choose(event: MouseEvent): void {
    const { target } = event;
    if (!(target instanceof Element) || event.ctrlKey || event.metaKey) return;
    const row = target.closest(".rw-detail") ? null : target.closest("tr");
    const name = row?.querySelector<HTMLAnchorElement>("a.rw-name");
    const control = target.closest("a, button, input, summary");
    if (!name || (control && control !== name)) return;
    event.preventDefault();
    const closes = !this.beside && row === this.#row;
    const address = closes ? location.pathname + location.search : name.hash;
    history.replaceState(history.state, "", address);
    dispatchEvent(new CustomEvent("hashchange", { detail: "stay" }));
  }

  /** Whether that has changed the arrangement. */
  #arrange(): boolean {
    const { classList, clientWidth } = this.#container;
    return this.beside !== classList.toggle("rw-beside", clientWidth >= WIDE);
  }

  /** Beside the list there is always an entry: without a row, the first in view. */
  show(row: Row | undefined): void {
    this.#row = row;
    const first = this.beside ? this.#table.figure.querySelector<Row>("tbody tr[data-id]") : null;
    const chosen = row?.isConnected ? row : first;
    const entry = chosen && entryOf(this.#table, chosen)?.cloneNode(true);
    this.#line.remove();
    this.#pane.replaceChildren();
    if (!chosen || !(entry instanceof Element)) return;
    entry.removeAttribute("id");
    (this.beside ? this.#pane : this.#cell).replaceChildren(entry);
    this.#pane.scrollTop = 0;
    this.#cell.colSpan = [...chosen.cells].filter((cell) => cell.clientWidth).length;
    if (!this.beside) chosen.after(this.#line);
    seekDice(entry);
  }

  /** Put it back after the rows have been drawn anew. */
  restore(): void {
    this.show(this.#row);
  }

  /** Print the entries of these rows, in their order. */
  print(rows: Row[]): void {
    const wanted = rows.flatMap((row) => entryOf(this.#table, row) ?? []);
    const shelf = this.#container.querySelector(".rw-shelf");
    for (const entry of shelf?.children ?? []) entry.classList.add("rw-left-out");
    for (const entry of wanted) shelf?.appendChild(entry).classList.remove("rw-left-out");
  }
}
