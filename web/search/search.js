// The search field in the header, and its results. It needs nothing of the theme or its builder.
import { button, el } from "../page/dom";
import { addToHeader, SEARCH_INPUT } from "../page/theme";
import { Finder, hrefOf } from "./finder";
import { fold, Query } from "./match";

/** @import {Item} from "./finder" */

const AT_A_TIME = 30;
const LONGEST_TEASER = 130;
const LEAD = 30;

/** The part of a text that has the first word, with that marked. @param {string} text @param {string} typed */
function teaser(text, typed) {
  const [word] = fold(typed).split(" ");
  const at = word ? text.toLowerCase().indexOf(word) : -1;
  const start = at > LONGEST_TEASER - LEAD ? text.lastIndexOf(" ", at - LEAD) + 1 : 0;
  const [end, stop] = [start + LONGEST_TEASER, text.length > start + LONGEST_TEASER ? "…" : ""];
  if (at < 0 || at + word.length > end) return [text.slice(start, end), stop];
  return [
    start ? "…" : "",
    text.slice(start, at),
    el("mark", {}, text.slice(at, at + word.length)),
    text.slice(at + word.length, end),
    stop,
  ];
}

class Search {
  finder = new Finder();
  /** @type {Promise<void> | undefined} */
  loading;
  shown = AT_A_TIME;
  input = el("input", {
    class: SEARCH_INPUT,
    role: "searchbox",
    placeholder: "Search",
    "aria-label": "Search",
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  count = el("p", { role: "status" });
  list = el("ol");
  results = el("div", { class: "rw-results" }, this.count, this.list);
  opener = button("", () => this.open(), { class: "rw-opener", "aria-label": "Open the search" });
  closer = button("×", () => this.close(true), {
    class: "rw-closer",
    "aria-label": "Close the search",
  });
  element = el(
    "div",
    { class: "rw-search", role: "search" },
    this.opener,
    el("div", {}, this.input, this.closer, this.results),
  );

  constructor() {
    const { input, element } = this;
    input.addEventListener("focus", () => this.open());
    input.addEventListener("input", () => {
      this.shown = AT_A_TIME;
      this.open();
      this.results.scrollTop = 0;
    });
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener(
      "focusout",
      ({ relatedTarget }) =>
        relatedTarget instanceof Node && !element.contains(relatedTarget) && this.close(),
    );
    addEventListener(
      "pointerdown",
      ({ target }) => target instanceof Node && !element.contains(target) && this.close(),
    );
    addEventListener("keydown", (event) => {
      const typing =
        event.target instanceof Element &&
        event.target.matches("input, select, textarea, [contenteditable]");
      if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.open();
      input.select();
    });
    this.list.addEventListener("click", (event) => this.#follow(event));
  }

  async open() {
    this.element.classList.add("rw-open");
    this.input.focus();
    this.loading ??= this.finder.load(() => this.#show());
    try {
      await this.loading;
      this.#show();
    } catch {
      this.loading = undefined;
      this.count.textContent = "The search could not be loaded. Check your connection.";
    }
  }

  /** @param {boolean} [byKey] Whether the focus must not be left in what is put away. */
  close(byKey = false) {
    this.element.classList.remove("rw-open");
    if (byKey && this.opener.offsetWidth) this.opener.focus();
    else this.input.blur();
  }

  #links() {
    return [...this.list.querySelectorAll("a")];
  }

  #show() {
    const typed = this.input.value;
    const found = this.finder.find(typed);
    const focused = this.#links().findIndex((link) => link === document.activeElement);
    const total = found.length.toLocaleString("en");
    const none = fold(typed)
      ? "Nothing matches."
      : "Type a name, some words, or a table and a roll.";
    this.count.textContent = found.length
      ? `${total} ${found.length > 1 ? "results" : "result"}`
      : none;
    const more = () => {
      this.shown += AT_A_TIME;
      this.#show();
      this.#links()[this.shown - AT_A_TIME].focus();
    };
    const rest =
      found.length > this.shown
        ? [el("li", {}, button("Show more", more, { class: "rw-more" }))]
        : [];
    this.list.replaceChildren(
      ...found.slice(0, this.shown).map((item) => this.#line(item, typed)),
      ...rest,
    );
    this.#links()[focused]?.focus();
  }

  /** @param {Item} item @param {string} typed */
  #line(item, typed) {
    const { group, place } = item;
    const aliases = group.aliases[place]?.join(", ");
    const where = [group.game, place && group.title]
      .filter((part) => part && part !== group.names[place])
      .join(" · ");
    const title = el(
      "span",
      {},
      el("b", {}, group.names[place]),
      aliases && ` (${aliases})`,
      " ",
      el("i", {}, where),
    );
    return el(
      "li",
      {},
      el(
        "a",
        { href: hrefOf(item) },
        title,
        el(
          "small",
          {},
          teaser(item.plain(), new Query(typed).rank(item.names) < Infinity ? "" : typed),
        ),
      ),
    );
  }

  /** @param {MouseEvent} event */
  #follow({ target, ctrlKey, metaKey }) {
    const link = target instanceof Element && target.closest("a");
    if (!link || ctrlKey || metaKey) return;
    this.close();
    // The browser says nothing when the address is the present one.
    if (link.href === location.href)
      setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")));
  }

  /** @param {KeyboardEvent} event */
  async #key(event) {
    const step = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    const links = this.#links();
    const place = links.findIndex((link) => link === event.target);
    if (step || event.key === "Escape") event.preventDefault();
    if (step) (links[Math.min(place + step, links.length - 1)] ?? this.input).focus();
    else if (event.key === "Escape") this.close(true);
    else if (event.key === "Enter" && event.target === this.input && !event.isComposing) {
      await this.open();
      this.#links()[0]?.click();
    }
  }
}

export function addSearch() {
  addToHeader(new Search().element);
}
