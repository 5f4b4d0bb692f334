// A table's controls, and drawing its rows. On a table's own page the view is kept in the URL.
// @ts-nocheck
import { Comparison } from "./compare";
import { button, el } from "../page/dom";
import { EntryPane } from "./entries";
import { filterFields } from "./filters";
import { Fit } from "./fit";
import { anchorOf, findRow, tableOf } from "./rows";
import { filterWords, isFilter, rowsIn, sorting } from "./view";

const PAGE = 100;

/** Gives back the bar above the table, which other controls may join. */
export function enhanceTable(figure) {
  return new Browser(tableOf(figure), figure.querySelector(".rw-scroll")).bar;
}

class Browser {
  start = 0;

  constructor(table, scroller) {
    this.table = table;
    this.element = scroller.firstElementChild;
    this.own = table.figure.matches(".rw-own");
    this.view = new URLSearchParams(this.own ? location.search : "");
    this.paged = "paged" in table.figure.dataset;
    this.groups = new Map(table.rows.map((row) => [row, row.parentNode.firstElementChild]));
    this.bar = el("div", { class: "rw-bar" });
    this.pager = el("div", { class: "rw-bar rw-pager" });
    if (this.own && table.figure.matches(".rw-index")) this.pane = new EntryPane(table);
    this.fit = new Fit(table.figure, table.heads);
    scroller.before(this.bar);
    scroller.after(this.pager);
    this.controlled = this.own && table.rows.length > 1;
    if (table.rows.length > 1)
      table.heads.filter((head) => head.dataset.kind).forEach((head) => this.offerSort(head));
    if (this.controlled) this.addControls();
    else this.bar.append(this.fit.button);
    if (`${this.view}` || this.paged) this.draw();
    else this.fit.apply();
    if (this.own) this.watchPage();
  }

  offerSort(head) {
    const { name } = head.dataset;
    const sort = () => {
      const next = { [name]: `-${name}`, [`-${name}`]: "" };
      const now = this.view.get("sort");
      this.set("sort", now !== null && Object.hasOwn(next, now) ? next[now] : name);
    };
    head.prepend(button(head.firstChild, sort, { class: "rw-sort" }));
  }

  addControls() {
    const { table, view } = this;
    const oninput = () => this.set("find", this.find.value);
    const words = { placeholder: "Filter rows", "aria-label": "Filter rows" };
    this.find = el("input", { type: "search", value: view.get("find"), oninput, ...words });
    this.form = el("form", { class: "rw-filters", hidden: "", oninput: () => this.readForm() });
    this.form.onsubmit = (event) => event.preventDefault();
    this.opener = button("Filters", () => this.openForm(this.form.hidden), {
      "aria-expanded": "false",
    });
    this.opener.hidden = !table.heads.some((head) => /number|choice/.test(head.dataset.kind));
    this.comparer = button("Compare", () => this.toggleComparison(), { "aria-pressed": "false" });
    this.comparison = new Comparison(table, () => this.toggleComparison());
    const clear = () => {
      this.clear();
      // The button is about to be hidden, so move the keyboard focus.
      this.element.parentNode.focus({ preventScroll: true });
    };
    this.clearer = button("Clear", clear, { hidden: "" });
    this.count = el("span", { role: "status" }, `${table.rows.length} rows`);
    this.bar.append(
      this.find,
      this.opener,
      this.comparer,
      this.fit.button,
      this.clearer,
      this.count,
    );
    this.bar.after(this.form);
    this.element.addEventListener("change", ({ target: { checked, value } }) => {
      const others = this.view.getAll("compare").filter((id) => id !== value);
      this.view.delete("compare");
      for (const id of checked ? [...others, value] : others) this.view.append("compare", id);
      this.save();
      this.comparison.show(this.view.getAll("compare"), []);
    });
    this.picking = view.has("compare");
  }

  openForm(open) {
    this.form.replaceChildren(...(open ? filterFields(this.table, this.view) : []));
    this.form.hidden = !open;
    this.opener.setAttribute("aria-expanded", open);
  }

  readForm() {
    this.forget((name) => isFilter(name) && name !== "find");
    for (const [name, value] of new FormData(this.form)) if (value) this.view.append(name, value);
    this.changed();
  }

  toggleComparison() {
    this.picking = !this.picking;
    this.view.delete("compare");
    this.save();
    this.draw();
    this.comparer.focus({ preventScroll: true });
  }

  clear() {
    this.forget(isFilter);
    this.find.value = "";
    this.openForm(!this.form.hidden);
    this.changed();
  }

  forget(test) {
    for (const name of [...this.view.keys()].filter(test)) this.view.delete(name);
  }

  set(name, value) {
    if (value) this.view.set(name, value);
    else this.view.delete(name);
    this.changed();
  }

  changed() {
    this.start = 0;
    this.save();
    this.draw();
  }

  /** The anchor goes, since its row may no longer be in view. */
  save() {
    this.view.delete("cell");
    if (!this.own) return;
    this.mark(undefined);
    try {
      history.replaceState(
        history.state,
        "",
        location.pathname + `?${this.view}`.replace(/^\?$/, ""),
      );
    } catch {
      // Safari allows only so many of these in a row.
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.save(), 1000);
    }
  }

  draw(whole = !this.paged) {
    const { table, view } = this;
    const rows = rowsIn(table, view);
    const visible = whole ? rows : rows.slice(this.start, this.start + PAGE);
    const [sorted, sign] = sorting(table, view);
    table.heads.forEach((head, place) => {
      if (place === sorted) head.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      else head.removeAttribute("aria-sort");
    });
    table.figure.classList.toggle("rw-sorted", sorted >= 0);
    this.place(visible, sorted < 0);
    table.figure.classList.remove("rw-waiting");
    if (this.controlled) this.drawControls(rows, visible);
    const isWanted = ({ dataset: { name } }, place) =>
      place === sorted ||
      view.get("cell") === name ||
      ["is", "min", "max"].some((test) => view.has(`${test}.${name}`));
    this.fit.wanted = new Set(
      table.heads.flatMap((head, place) => (isWanted(head, place) ? place : [])),
    );
    // Measuring lays the table out several times, so it is done only where it is needed.
    if (!this.printing && !this.fit.hasRoom()) this.fit.apply();
    if (this.printing) this.pane?.print(rows);
    else this.pane?.restore();
  }

  drawControls(rows, visible) {
    const { table, view } = this;
    const words = filterWords(table, view);
    const filtered = words.length > 0;
    this.hideEmptyColumns(filtered ? visible : []);
    this.count.textContent = filtered
      ? `${rows.length} of ${table.rows.length} rows: ${words.join(" · ")}`
      : `${table.rows.length} rows`;
    this.bar.classList.toggle("rw-filtered", filtered);
    this.clearer.hidden = !filtered;
    this.comparer.setAttribute("aria-pressed", this.picking);
    this.comparison.show(this.picking && view.getAll("compare"), visible);
    this.pager.replaceChildren(
      ...(visible.length < rows.length ? this.pageButtons(rows.length) : []),
    );
    if (!rows.length) this.pager.append("No row matches.");
  }

  place(rows, grouped) {
    for (const body of [...this.element.tBodies]) body.remove();
    const bodies = new Map();
    for (const row of rows) {
      const first = this.groups.get(row);
      const heading = grouped && first.matches(".rw-group") && first;
      if (!bodies.has(heading)) bodies.set(heading, el("tbody", {}, heading));
      bodies.get(heading).append(row);
    }
    this.element.append(...bodies.values());
  }

  /** Where kinds of row use different columns, filtering to one kind leaves only its own. */
  hideEmptyColumns(rows) {
    const { heads } = this.table;
    if (heads.some((head) => head.dataset.grid)) return;
    for (const cell of this.emptied ?? []) cell.hidden = false;
    this.emptied = heads.flatMap((head, place) => {
      const cells = rows.map((row) => row.cells[place]);
      const empty = (cell) =>
        cell.matches(".rw-nil") && cell.textContent === "—" && !cell.children.length;
      return cells.length && cells.every(empty) ? [head, ...cells] : [];
    });
    for (const cell of this.emptied) cell.hidden = true;
  }

  pageButtons(count) {
    const turn = (label, start) => {
      const go = () => {
        this.start = start;
        this.draw();
        this.bar.scrollIntoView();
        this.element.parentNode.scrollTop = 0;
        this.element.parentNode.focus({ preventScroll: true });
      };
      return button(label, go, { disabled: start < 0 || start >= count });
    };
    const all = () => {
      this.paged = false;
      this.draw();
    };
    const span = `${this.start + 1}–${Math.min(count, this.start + PAGE)} of ${count}`;
    return [
      turn("Previous", this.start - PAGE),
      span,
      turn("Next", this.start + PAGE),
      button("Show all", all),
    ];
  }

  watchPage() {
    const listen = (name, act) =>
      addEventListener(name, (event) => this.element.isConnected && act(event));
    listen("hashchange", ({ detail }) => this.reveal(detail === "stay"));
    listen("popstate", () => this.restore());
    for (const [name, printing] of [
      ["beforeprint", true],
      ["afterprint", false],
    ]) {
      listen(name, () => {
        this.printing = printing;
        this.draw(printing || !this.paged);
      });
    }
    this.table.figure.classList.add("rw-live");
    this.reveal();
    // The browser's own jump to the anchor may come later, and knows nothing of the headings.
    if (document.readyState !== "complete")
      addEventListener("load", () => requestAnimationFrame(() => this.reveal()), { once: true });
  }

  /** Show the view that the address names, after Back or Forward. */
  restore() {
    const view = new URLSearchParams(location.search);
    if (!location.hash) this.mark(undefined);
    if (`${view}` === `${this.view}`) return;
    this.view = view;
    this.start = 0;
    if (this.controlled) {
      this.find.value = view.get("find") ?? "";
      this.picking = view.has("compare");
      this.openForm(!this.form.hidden);
    }
    this.draw();
    this.reveal();
  }

  /** Highlight a row, and the cell or the heading that the address points at. */
  mark(row) {
    const { heads, rows } = this.table;
    for (const other of rows) other.classList.toggle("rw-current", other === row);
    this.pointed?.classList.remove("rw-pointed");
    const place = heads.findIndex(({ dataset }) => dataset.name === this.view.get("cell"));
    this.pointed = (row ? row.cells : heads)[place];
    this.pointed?.classList.add("rw-pointed");
    this.pane?.show(row);
  }

  /** Bring the row that the URL's anchor names into view, whatever the filters and the page. */
  reveal(stay = false) {
    const { table } = this;
    const { hash } = location;
    const row = (hash && findRow(table, anchorOf(location))) || undefined;
    if (row && !row.isConnected) {
      if (!rowsIn(table, this.view).includes(row)) {
        this.clear();
        history.replaceState(history.state, "", hash);
      }
      this.start = PAGE * Math.floor(rowsIn(table, this.view).indexOf(row) / PAGE);
      this.draw();
    }
    this.mark(row);
    if (stay) return row?.scrollIntoView({ block: "nearest" });
    (this.pointed ?? row)?.scrollIntoView({
      block: this.pane && !this.pane.beside ? "start" : "center",
      inline: row && !this.pointed ? "nearest" : "center",
    });
    // The headings of a table that scrolls are at the top of its frame.
    if (row && !table.figure.matches(".rw-fits"))
      this.element.parentNode.scrollIntoView({ block: "nearest" });
  }
}
