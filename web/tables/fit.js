// Fits a table to its frame: wraps its cells, and puts away the columns that matter least.
import { button, el } from "../page/dom";

// On a wide screen a column gets this much more than the least that it can be squeezed to.
const EASE = 30;
const NARROW = 500;
let made = 0;

export class Fit {
  /** Whether the reader has asked for every column. */
  all = false;
  /** @type {Set<number>} The columns that are sorted or filtered by, or pointed at. */
  wanted = new Set();
  #style = el("style");
  button = button("", () => this.#toggle(), { class: "rw-button rw-columns", hidden: "" });

  /** @param {HTMLElement} figure @param {HTMLElement[]} heads */
  constructor(figure, heads) {
    this.figure = figure;
    this.heads = heads;
    this.table = /** @type {HTMLTableElement} */ (figure.querySelector("table"));
    this.frame = /** @type {HTMLElement} */ (this.table.parentElement);
    this.grids = /** @type {HTMLTableCellElement[]} */ ([
      ...figure.querySelectorAll(".rw-grids > *"),
    ]);
    this.spans = this.grids.map((cell) => cell.colSpan);
    figure.dataset.fit = `${++made}`;
    figure.append(this.#style);
    let width = figure.offsetWidth;
    new ResizeObserver(
      () => width !== (width = figure.offsetWidth) && requestAnimationFrame(() => this.apply()),
    ).observe(figure);
    this.frame.addEventListener("scroll", () => this.#markEdge());
    addEventListener("beforeprint", () => this.#span(new Set()));
    addEventListener("afterprint", () => this.apply());
  }

  #toggle() {
    this.all = !this.all;
    this.apply();
  }

  /** Each column's width, with the table in these classes. @param {string[]} classes */
  #widths(...classes) {
    this.figure.classList.add(...classes);
    const widths = this.heads.map((head) => head.getBoundingClientRect().width);
    this.figure.classList.remove(...classes);
    return widths;
  }

  /** The columns that do not fit beside those that matter more; nothing if even the essential ones do not. @param {number[]} widths @param {number} room */
  #leftOut(widths, room) {
    const rank = (/** @type {number} */ place) =>
      this.wanted.has(place) ? 0 : Number(this.heads[place].dataset.rank);
    const places = widths.map((_, place) => place).filter((place) => widths[place]);
    const out = new Set();
    for (const place of places.sort((a, b) => rank(a) - rank(b))) {
      if (rank(place) && widths[place] > room) out.add(place);
      else room -= widths[place];
    }
    return { out, fits: room >= 0 };
  }

  /** Whether it has been fitted and still fits, with every column that is wanted. */
  hasRoom() {
    const shown = [...this.wanted].every((place) => this.heads[place].offsetWidth);
    return (
      shown && this.figure.matches(".rw-fits") && this.table.offsetWidth <= this.frame.clientWidth
    );
  }

  apply() {
    const { figure, frame } = this;
    const [{ scrollLeft, scrollTop }, room] = [frame, frame.clientWidth];
    if (!room) return;
    this.#hide(new Set());
    figure.classList.remove("rw-tight", "rw-dense");
    let out = new Set();
    if (this.table.offsetWidth > room) {
      const natural = this.#widths();
      const least = this.#widths("rw-tight", "rw-least", "rw-partial");
      const eased = least.map((width, place) => Math.min(natural[place], width + EASE));
      let choice = this.#leftOut(room < NARROW ? least : eased, room);
      const dense = !choice.fits || (room < NARROW && choice.out.size > 0);
      if (dense)
        choice = this.#leftOut(
          this.#widths("rw-tight", "rw-dense", "rw-least", "rw-partial"),
          room,
        );
      // A table that has to scroll anyway may as well have every column.
      if (choice.fits) out = choice.out;
      const squeezed = !(this.all && out.size);
      figure.classList.toggle("rw-tight", squeezed);
      figure.classList.toggle("rw-dense", squeezed && dense);
    }
    this.button.hidden = !out.size;
    this.button.textContent = this.all
      ? "Fewer columns"
      : `+${out.size} ${out.size > 1 ? "columns" : "column"}`;
    this.button.title = [...out]
      .sort((a, b) => a - b)
      .map((place) => this.heads[place].textContent)
      .join(", ");
    if (!this.all) this.#hide(out);
    // Headings can stick to the window only if the frame does not scroll.
    figure.classList.toggle("rw-fits", this.table.offsetWidth <= room + 1);
    // Changing the layout resets the scroll position.
    frame.scrollTo(scrollLeft, scrollTop);
    this.#markEdge();
  }

  /** @param {Set<number>} places */
  #hide(places) {
    const rows = `[data-fit="${this.figure.dataset.fit}"] .rw-rows > * > tr:not(.rw-group, .rw-grids, .rw-detail)`;
    const cells = [...places].map((place) => `${rows} > :nth-child(${place + 1})`);
    const rule = cells.length ? `@media screen { ${cells.join(", ")} { display: none; } }` : "";
    if (this.#style.textContent !== rule) this.#style.textContent = rule;
    this.figure.classList.toggle("rw-partial", places.size > 0);
    this.#span(places);
  }

  /** Keep each grid's title over its own columns. @param {Set<number>} hidden */
  #span(hidden) {
    let start = 0;
    this.grids.forEach((cell, n) => {
      const places = Array.from({ length: this.spans[n] }, (_, offset) => start + offset);
      const count = places.filter((place) => !hidden.has(place)).length;
      [cell.colSpan, cell.hidden] = [count || 1, !count];
      start += this.spans[n];
    });
  }

  #markEdge() {
    const { scrollLeft, scrollWidth, clientWidth } = this.frame;
    this.figure.classList.toggle(
      "rw-goes-on",
      scrollWidth - clientWidth - Math.abs(scrollLeft) > 2,
    );
  }
}
