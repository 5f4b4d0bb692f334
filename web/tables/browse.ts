// Draws the rows of a table's view, a page at a time. On its own page the view is kept in the URL.
import { gettext } from "../i18n/gettext";
import { button, el, one } from "../page/dom";
import type * as OnDemand from "../page/on_demand";
import { columnsOf } from "./columns";
import { Controls } from "./controls";
import { EntryPane } from "./entries";
import { Fit } from "./fit";
import { anchorOf, findRow, type Heading, type HtmlTable, type Row } from "./rows";
import { type Column, isFilter, nextSort } from "./view";

const PAGE_SIZE = 100;

let tools: typeof OnDemand | undefined;
// One promise for all, since several imports of one module may settle in any order.
let loading: Promise<typeof OnDemand> | undefined;

export class TableBrowser {
  /** Above the table. Other controls may join it. */
  readonly bar = el("div", { class: "rw-bar" });
  readonly frame: HTMLElement;
  readonly columns: Column[];
  view: URLSearchParams;
  #element: HTMLTableElement;
  #pager = el("div", {
    class: "rw-bar rw-pager",
    "data-hint": gettext("Scroll sideways for more →"),
  });
  #own: boolean;
  #paged: boolean;
  #start = 0;
  #printing = false;
  /** The first row of each row's section, which may be its title. */
  #sections: Map<Row, Element | null | undefined>;
  #fit: Fit;
  #controls: Controls | undefined;
  #pane: EntryPane | undefined;
  #pointed: Element | undefined;
  #retry: number | undefined;

  constructor(readonly table: HtmlTable) {
    const { figure, headings, rows } = table;
    this.frame = one(figure, ".rw-scroll");
    this.columns = columnsOf(table);
    this.#element = one<HTMLTableElement>(figure, "table");
    this.#own = figure.matches(".rw-own");
    this.view = new URLSearchParams(this.#own ? location.search : "");
    this.#paged = "paged" in table.data;
    this.#sections = new Map(rows.map((row) => [row, row.parentNode?.firstElementChild]));
    if (figure.matches(".rw-own.rw-index") && figure.parentElement)
      this.#pane = new EntryPane(table, figure.parentElement);
    this.#fit = new Fit(table, this.frame);
    this.frame.before(this.bar);
    this.frame.after(this.#pager);
    if (rows.length > 1)
      for (const heading of headings) if (heading.dataset.kind) this.#offerSort(heading);
    if (this.#own && rows.length > 1) this.#controls = new Controls(this, this.#fit.button);
    else this.bar.append(this.#fit.button);
    // Before the rows are drawn, since it has them all styled again.
    figure.classList.toggle("rw-live", this.#own);
    // While a view waits for its script, a long table shows its first page and not all its rows.
    if (this.#paged && (this.#isArranged || this.view.has("compare")))
      this.#place(rows.slice(0, PAGE_SIZE), true);
    if (`${this.view}` || this.#paged) this.draw();
    else this.#fit.apply();
    if (this.#own) this.#watchPage();
  }

  /** At once if they have been loaded. Calls that wait keep their order. */
  withTools(act: (loaded: typeof OnDemand) => void): void {
    if (tools) return act(tools);
    loading ??= import("../page/on_demand");
    loading
      .then((loaded) => act((tools = loaded)))
      .catch((error: unknown) => {
        loading = undefined;
        reportError(error);
      });
  }

  /** Whether the view shows other than all the rows as they were written. */
  get #isArranged(): boolean {
    return [...this.view.keys()].some((name) => name === "sort" || isFilter(name));
  }

  /** Whether the view cannot be worked out yet. `retry` is then called when it can. */
  #mustWait(retry: () => void): boolean {
    // The checkboxes of a comparison take room, so the columns are fitted with them.
    if (tools || !(this.#isArranged || this.#controls?.comparing)) return false;
    this.withTools(retry);
    return true;
  }

  #offerSort(heading: Heading): void {
    const sort = () => this.set("sort", nextSort(this.view, heading.dataset.name ?? ""));
    heading.prepend(button(heading.firstChild, sort, { class: "rw-sort" }));
  }

  set(name: string, value: string): void {
    if (value) this.view.set(name, value);
    else this.view.delete(name);
    this.changed();
  }

  changed(): void {
    this.#start = 0;
    this.save();
    this.draw();
  }

  /** The anchor goes, since its row may no longer be in view. */
  save(): void {
    this.view.delete("cell");
    if (!this.#own) return;
    this.#highlight(undefined);
    const query = `?${this.view}`.replace(/^\?$/, "");
    try {
      history.replaceState(history.state, "", location.pathname + query);
    } catch {
      // Safari allows only so many of these in a row.
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.save(), 1000);
    }
  }

  #rows(): Row[] {
    const { table, view } = this;
    const typed = view.get("find");
    const found = typed && tools ? tools.findRows(table, typed) : [...table.rows.keys()];
    return (tools?.applyView(this.columns, view, found) ?? found).map((index) => table.rows[index]);
  }

  draw(): void {
    if (this.#mustWait(() => this.draw())) return;
    const { table, view, columns } = this;
    const rows = this.#rows();
    const paged = this.#paged && !this.#printing;
    const visible = paged ? rows.slice(this.#start, this.#start + PAGE_SIZE) : rows;
    const [sorted, sign] = tools?.sorting(columns, view) ?? [-1, 1];
    table.headings.forEach((heading, index) => {
      if (index !== sorted) heading.removeAttribute("aria-sort");
      else heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    });
    table.figure.classList.toggle("rw-sorted", sorted >= 0);
    this.#place(visible, sorted < 0);
    if (this.#controls) {
      const filters = tools?.describeFilters(columns, view) ?? [];
      tools?.hideEmptyColumns(table, filters.length ? visible : []);
      this.#controls.draw(rows.length, visible, filters);
      this.#pager.replaceChildren(...(visible.length < rows.length ? this.#paging(rows) : []));
      if (!rows.length) this.#pager.append(gettext("No row matches."));
    }
    const isWanted = ({ name }: Column, index: number) =>
      index === sorted ||
      view.get("cell") === name ||
      ["is", "min", "max"].some((test) => view.has(`${test}.${name}`));
    this.#fit.wanted = columns.map(isWanted);
    if (this.#printing) return this.#pane?.print(rows);
    // Measuring lays the table out several times, so it is done only where it is needed.
    if (!this.#fit.hasRoom()) this.#fit.apply();
    this.#pane?.restore();
  }

  #place(rows: Row[], grouped: boolean): void {
    for (const body of [...this.#element.tBodies]) body.remove();
    const bodies = new Map<Element | null, HTMLElement>();
    for (const row of rows) {
      const first = this.#sections.get(row);
      const title = grouped && first?.matches(".rw-group") ? first : null;
      const body = bodies.get(title) ?? el("tbody", {}, title);
      bodies.set(title, body);
      body.append(row);
    }
    this.#element.append(...bodies.values());
    this.table.figure.classList.remove("rw-waiting");
  }

  #paging({ length: count }: Row[]): (Node | string)[] {
    const turn = (label: string, start: number) => {
      const go = () => {
        this.#start = start;
        this.draw();
        this.bar.scrollIntoView();
        this.frame.scrollTop = 0;
        this.frame.focus({ preventScroll: true });
      };
      return button(label, go, { disabled: start < 0 || start >= count });
    };
    const showAll = () => {
      this.#paged = false;
      this.draw();
    };
    const [first, last] = [this.#start + 1, Math.min(count, this.#start + PAGE_SIZE)];
    return [
      turn(gettext("Previous"), this.#start - PAGE_SIZE),
      // Translators: the rows that a page of a long table shows.
      gettext("{first}–{last} of {count}", { first, last, count }),
      turn(gettext("Next"), this.#start + PAGE_SIZE),
      button(gettext("Show all"), showAll),
    ];
  }

  #watchPage(): void {
    const listen = (name: string, act: (event: Event) => void) =>
      addEventListener(name, (event) => this.#element.isConnected && act(event));
    const print = ({ type }: Event) => {
      this.#printing = type === "beforeprint";
      this.draw();
    };
    listen("hashchange", (event) => this.#reveal("detail" in event && event.detail === "stay"));
    listen("popstate", () => this.#restore());
    listen("beforeprint", print);
    listen("afterprint", print);
    this.#reveal();
    // The browser's own jump to the anchor may come later, and knows nothing of the headings.
    if (document.readyState !== "complete")
      addEventListener("load", () => requestAnimationFrame(() => this.#reveal()), { once: true });
  }

  /** Show the view that the address names, after Back or Forward. */
  #restore(): void {
    const view = new URLSearchParams(location.search);
    if (!location.hash) this.#highlight(undefined);
    if (`${view}` === `${this.view}`) return;
    this.view = view;
    this.#start = 0;
    this.#controls?.restore();
    this.draw();
    this.#reveal();
  }

  /** Highlight a row, and the cell or the heading that the address points at. */
  #highlight(row: Row | undefined): void {
    const { headings, rows } = this.table;
    for (const other of rows) other.classList.toggle("rw-current", other === row);
    this.#pointed?.classList.remove("rw-pointed");
    const index = this.columns.findIndex(({ name }) => name === this.view.get("cell"));
    this.#pointed = (row ? row.cells : headings)[index];
    this.#pointed?.classList.add("rw-pointed");
    this.#pane?.show(row);
  }

  /** Bring the row that the URL's anchor names into view, whatever the filters and the page. */
  #reveal(stay = false): void {
    if (this.#mustWait(() => this.#reveal(stay))) return;
    const { hash } = location;
    const row = hash ? findRow(this.table, anchorOf(location)) : undefined;
    if (row && !row.isConnected) {
      if (!this.#rows().includes(row)) {
        if (this.#controls) this.#controls.clear();
        else this.view = new URLSearchParams();
        history.replaceState(history.state, "", hash);
      }
      this.#start = PAGE_SIZE * Math.floor(this.#rows().indexOf(row) / PAGE_SIZE);
      this.draw();
    }
    this.#highlight(row);
    if (stay) return row?.scrollIntoView({ block: "nearest" });
    (this.#pointed ?? row)?.scrollIntoView({
      block: this.#pane && !this.#pane.beside ? "start" : "center",
      inline: row && !this.#pointed ? "nearest" : "center",
    });
    // The headings of a table that scrolls are at the top of its frame.
    if (row && !this.table.figure.matches(".rw-fits"))
      this.frame.scrollIntoView({ block: "nearest" });
  }
}
