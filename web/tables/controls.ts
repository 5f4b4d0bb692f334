// The controls that filter and compare the rows of a table on its own page.
import { gettext, ngettext } from "../i18n/gettext";
import { button, el } from "../page/dom";
import type { TableBrowser } from "./browse";
import type { Comparison } from "./compare";
import type { Row } from "./rows";
import { isFilter } from "./view";

export class Controls {
  #browser: TableBrowser;
  #comparing = false;
  #comparison: Comparison | undefined;
  #find: HTMLInputElement = el("input", {
    type: "search",
    placeholder: gettext("Filter rows"),
    "aria-label": gettext("Filter rows"),
    // So that the first letter need not wait for the matcher.
    onfocus: () => this.#browser.withTools(() => {}),
    oninput: () => this.#browser.set("find", this.#find.value),
  });
  #form = el("form", {
    class: "rw-filters",
    hidden: "",
    oninput: () => this.#readForm(),
    onsubmit: (event: Event) => event.preventDefault(),
  });
  #opener = button(gettext("Filters"), () => this.#openForm(!this.#isOpen));
  #compare = button(gettext("Compare"), () => this.#toggleComparison(), {
    "aria-pressed": "false",
  });
  #clear = button(
    gettext("Clear"),
    () => {
      this.clear();
      // The button is about to be hidden, so move the keyboard focus.
      this.#browser.frame.focus({ preventScroll: true });
    },
    { hidden: "" },
  );
  #status = el("span", { role: "status" });
  #isOpen = false;

  constructor(browser: TableBrowser, fitButton: HTMLElement) {
    this.#browser = browser;
    const { bar, columns, frame, table } = browser;
    this.#opener.hidden = !columns.some(({ kind }) => kind === "number" || kind === "choice");
    this.#status.textContent = rowCount(table.rows.length);
    bar.append(this.#find, this.#opener, this.#compare, fitButton, this.#clear, this.#status);
    bar.after(this.#form);
    frame.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#pick(target);
    });
    this.restore();
  }

  get comparing(): boolean {
    return this.#comparing;
  }

  /** Show what the view has, when that came from the address. */
  restore(): void {
    const { view } = this.#browser;
    this.#find.value = view.get("find") ?? "";
    this.#comparing = view.has("compare");
    this.#openForm(this.#isOpen);
  }

  clear(): void {
    this.#forget(isFilter);
    this.#find.value = "";
    this.#openForm(this.#isOpen);
    this.#browser.changed();
  }

  draw(count: number, visible: Row[], described: string[]): void {
    const { bar, table, view } = this.#browser;
    const filters = described.join(" · ");
    const total = table.rows.length;
    this.#status.textContent = filters
      ? ngettext("{shown} of {count} row: {filters}", "{shown} of {count} rows: {filters}", total, {
          shown: count,
          filters,
        })
      : rowCount(total);
    bar.classList.toggle("rw-filtered", Boolean(filters));
    this.#clear.hidden = !filters;
    this.#compare.setAttribute("aria-pressed", `${this.#comparing}`);
    if (!this.#comparing) return this.#comparison?.hide();
    this.#browser.withTools(({ Comparison }) => {
      this.#comparison ??= new Comparison(table, () => this.#toggleComparison());
      if (this.#comparing) this.#comparison.show(view.getAll("compare"), visible);
    });
  }

  #openForm(open: boolean): void {
    const browser = this.#browser;
    this.#isOpen = open;
    this.#opener.setAttribute("aria-expanded", `${open}`);
    const show = (fields: HTMLElement[]) => {
      this.#form.replaceChildren(...fields);
      this.#form.hidden = !this.#isOpen;
    };
    if (open) browser.withTools((tools) => show(tools.filterFields(browser.columns, browser.view)));
    else show([]);
  }

  #forget(test: (name: string) => boolean): void {
    const { view } = this.#browser;
    for (const name of [...view.keys()].filter(test)) view.delete(name);
  }

  #readForm(): void {
    this.#forget((name) => isFilter(name) && name !== "find");
    for (const [name, value] of new FormData(this.#form))
      if (value) this.#browser.view.append(name, `${value}`);
    this.#browser.changed();
  }

  #toggleComparison(): void {
    this.#comparing = !this.#comparing;
    this.#browser.view.delete("compare");
    this.#browser.save();
    this.#browser.draw();
    this.#compare.focus({ preventScroll: true });
  }

  #pick({ checked, value }: HTMLInputElement): void {
    const { view } = this.#browser;
    const ids = view.getAll("compare").filter((id) => id !== value);
    if (checked) ids.push(value);
    view.delete("compare");
    for (const id of ids) view.append("compare", id);
    this.#browser.save();
    this.#comparison?.show(ids, []);
  }
}

const rowCount = (count: number) => ngettext("{count} row", "{count} rows", count);
