// Shows the chosen entry beside its list, or under its own row where there is no room for that.
import { el } from "../page/dom";
import { seekDice } from "../page/page";
import { entryOf } from "./rows";

const WIDE = 760;

export class EntryPane {
  /** @type {HTMLTableRowElement | undefined} */
  #row;
  #pane = el("div", {
    class: "rw-pane",
    tabindex: 0,
    role: "region",
    "aria-label": "Chosen entry",
  });
  #cell = el("td");
  #line = el("tr", { class: "rw-detail" }, this.#cell);

  /** @param {{figure: HTMLElement, rows: HTMLTableRowElement[]}} table */
  constructor(table) {
    this.table = table;
    this.holder = /** @type {HTMLElement} */ (table.figure.parentElement);
    this.holder.classList.add("rw-live", "rw-shelved");
    this.holder.append(this.#pane);
    this.#arrange();
    new ResizeObserver(() =>
      requestAnimationFrame(() => this.#arrange() && this.show(this.#row)),
    ).observe(this.holder);
    // Anywhere on a row will do, and a second tap puts the entry away.
    table.figure.addEventListener("click", (event) => {
      const target = /** @type {Element} */ (event.target);
      const name = target.closest(".rw-detail")
        ? null
        : target.closest("tr")?.querySelector("a.rw-name");
      const control = target.closest("a, button, input, summary");
      if (
        !(name instanceof HTMLAnchorElement) ||
        (control && control !== name) ||
        event.ctrlKey ||
        event.metaKey
      )
        return;
      event.preventDefault();
      const closes = !this.beside && name.closest("tr") === this.#row;
      history.replaceState(
        history.state,
        "",
        closes ? location.pathname + location.search : name.hash,
      );
      dispatchEvent(new CustomEvent("hashchange", { detail: "stay" }));
    });
  }

  get beside() {
    return this.holder.matches(".rw-beside");
  }

  /** Whether that has changed the arrangement. */
  #arrange() {
    return (
      this.beside !== this.holder.classList.toggle("rw-beside", this.holder.clientWidth >= WIDE)
    );
  }

  /** Beside the list there is always an entry: without a row, the first in view. @param {HTMLTableRowElement | undefined} row */
  show(row) {
    this.#row = row;
    const first = this.beside ? this.table.figure.querySelector("tbody tr[data-id]") : null;
    const chosen = row?.isConnected ? row : first;
    const entry = chosen && entryOf(this.table, chosen)?.cloneNode(true);
    this.#line.remove();
    this.#pane.replaceChildren();
    if (!(entry instanceof Element)) return;
    entry.removeAttribute("id");
    (this.beside ? this.#pane : this.#cell).replaceChildren(entry);
    this.#pane.scrollTop = 0;
    this.#cell.colSpan = [...(chosen?.children ?? [])].filter((cell) => cell.clientWidth).length;
    if (!this.beside) chosen?.after(this.#line);
    seekDice(entry);
  }

  /** Put it back after the rows have been drawn anew. */
  restore() {
    this.show(this.#row);
  }

  /** Print the entries of these rows, in their order. @param {HTMLTableRowElement[]} rows */
  print(rows) {
    const wanted = rows.flatMap((row) => entryOf(this.table, row) ?? []);
    const shelf = this.holder.querySelector(".rw-shelf");
    for (const entry of shelf?.children ?? []) entry.classList.add("rw-left-out");
    for (const entry of wanted) shelf?.appendChild(entry).classList.remove("rw-left-out");
  }
}
