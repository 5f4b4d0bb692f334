// Fits a table to its frame: wraps its cells, and hides the columns that matter least.
import { gettext, ngettext } from "../i18n/gettext";
import { all, button, el, one } from "../page/dom";
import type { Heading, HtmlTable, Row } from "./rows";
import { columnsToHide, widestRows } from "./widths";

// On a wide screen a column gets this much more than the least that it can be squeezed to.
const SLACK = 30;
const NARROW = 500;
const [PADDING, FADE] = [6, 40];
let lastId = 0;

export class Fit {
  /** For each column, whether it is sorted or filtered by, or pointed at. */
  wanted: boolean[] = [];
  readonly button = button("", () => this.#toggle(), { class: "rw-button rw-columns", hidden: "" });
  /** Whether the reader has asked for every column. */
  #showAll = false;
  #style = el("style");
  /** That which it was last fitted to. */
  #width?: number;
  #figure: HTMLElement;
  #frame: HTMLElement;
  #table: HTMLElement;
  #headings: Heading[];
  /** The titles over grids, each with the number of its columns. */
  #grids: [HTMLTableCellElement, number][];

  constructor({ figure, headings }: HtmlTable, frame: HTMLElement) {
    this.#figure = figure;
    this.#frame = frame;
    this.#headings = headings;
    this.#table = one(frame, "table");
    this.#grids = all<HTMLTableCellElement>(figure, ".rw-grids > *").map((c) => [c, c.colSpan]);
    figure.dataset.fit = `${++lastId}`;
    figure.append(this.#style);
    new ResizeObserver(() => {
      const { offsetWidth } = figure;
      if ((this.#width ?? offsetWidth) !== offsetWidth) requestAnimationFrame(() => this.apply());
    }).observe(figure);
    frame.addEventListener("scroll", () => this.#markEdge());
    addEventListener("beforeprint", () => this.#spanGrids(new Set()));
    addEventListener("afterprint", () => this.apply());
  }

  #toggle(): void {
    this.#showAll = !this.#showAll;
    this.apply();
  }

  /** Each column's width, with the table in these classes. */
  #widths(...classes: string[]): number[] {
    this.#figure.classList.add(...classes);
    const widths = this.#headings.map((heading) => heading.getBoundingClientRect().width);
    this.#figure.classList.remove(...classes);
    return widths;
  }

  /** Whether it has been fitted and still fits, with every column that is wanted. */
  hasRoom(): boolean {
    return (
      this.#headings.every((heading, index) => !this.wanted[index] || heading.offsetWidth) &&
      this.#figure.matches(".rw-fits") &&
      this.#table.offsetWidth <= this.#frame.clientWidth
    );
  }

  /** Wrap the cells as far as needed. Gives the columns that still have no room. */
  #squeeze(room: number): Set<number> {
    const ranks = this.#headings.map(({ dataset }, n) =>
      this.wanted[n] ? 0 : Number(dataset.rank),
    );
    const squeezing = ["rw-tight", "rw-least", "rw-partial"];
    const natural = this.#widths();
    const least = this.#widths(...squeezing);
    const eased = least.map((width, index) => Math.min(natural[index], width + SLACK));
    let choice = columnsToHide(room < NARROW ? least : eased, ranks, room);
    const dense = !choice.fits || (room < NARROW && choice.hidden.size > 0);
    if (dense) choice = columnsToHide(this.#widths(...squeezing, "rw-dense"), ranks, room);
    // A table that has to scroll anyway may as well have every column.
    const hidden = choice.fits ? choice.hidden : new Set<number>();
    const squeezed = !(this.#showAll && hidden.size);
    this.#figure.classList.toggle("rw-tight", squeezed);
    this.#figure.classList.toggle("rw-dense", squeezed && dense);
    return hidden;
  }

  /** Each trial lays the table out, so as the page opens they are made on its widest rows alone. */
  apply(): void {
    const { classList } = this.#figure;
    if (!classList.contains("rw-opening")) return this.#fit();
    const rows = all<Row>(this.#table, ":scope > tbody > tr:not(.rw-group)");
    const texts = rows.map(({ cells }) => [...cells].map((cell) => cell.textContent));
    const widest = [...widestRows(texts)].map((index) => rows[index]);
    for (const row of widest) row.toggleAttribute("data-widest");
    this.#fit();
    classList.remove("rw-opening");
    for (const row of widest) row.toggleAttribute("data-widest");
    const overflows = this.#table.offsetWidth > this.#frame.clientWidth + 1;
    const hasResized = this.#width !== this.#figure.offsetWidth;
    if (hasResized || (overflows && classList.contains("rw-fits"))) this.#fit();
    else this.#markEdge();
  }

  #fit(): void {
    const { scrollLeft, scrollTop, clientWidth: room } = this.#frame;
    this.#width = this.#figure.offsetWidth;
    if (!room) return;
    this.#hide(new Set());
    this.#figure.classList.remove("rw-tight", "rw-dense");
    const hidden = this.#table.offsetWidth > room ? this.#squeeze(room) : new Set<number>();
    this.button.hidden = !hidden.size;
    this.button.textContent = this.#showAll
      ? gettext("Fewer columns")
      : ngettext("+{count} column", "+{count} columns", hidden.size);
    this.button.title = this.#headings
      .flatMap((heading, index) => (hidden.has(index) ? heading.textContent : []))
      .join(", ");
    if (!this.#showAll) this.#hide(hidden);
    // Headings can stick to the window only if the frame does not scroll.
    this.#figure.classList.toggle("rw-fits", this.#table.offsetWidth <= room + 1);
    // Changing the layout resets the scroll position.
    this.#frame.scrollTo(scrollLeft, scrollTop);
    this.#markEdge();
  }

  #hide(indexes: Set<number>): void {
    const table = `[data-fit="${this.#figure.dataset.fit}"] .rw-rows`;
    const rows = `${table} > * > tr:not(.rw-group, .rw-grids, .rw-detail)`;
    const cells = [...indexes].map((index) => `${rows} > :nth-child(${index + 1})`);
    const rule = cells.length ? `@media screen { ${cells.join(", ")} { display: none; } }` : "";
    if (this.#style.textContent !== rule) this.#style.textContent = rule;
    this.#figure.classList.toggle("rw-partial", indexes.size > 0);
    this.#spanGrids(indexes);
  }

  /** Keep each grid's title over its own columns. */
  #spanGrids(hidden: Set<number>): void {
    let start = 0;
    for (const [cell, span] of this.#grids) {
      const count = span - [...hidden].filter((n) => start <= n && n < start + span).length;
      [cell.colSpan, cell.hidden] = [count || 1, !count];
      start += span;
    }
  }

  #markEdge(): void {
    const { scrollLeft, scrollWidth, clientWidth } = this.#frame;
    const beyond = scrollWidth - clientWidth - Math.abs(scrollLeft);
    // A cell's padding is nothing to scroll to, and no more fades than lies beyond.
    this.#figure.classList.toggle("rw-goes-on", beyond > PADDING);
    const size = `calc(100% + ${Math.max(FADE - beyond, 0)}px) 100%`;
    this.#frame.style.setProperty("-webkit-mask-size", size);
  }
}
