// The search field in the header. What is typed waits in it until the results have been loaded.
import { gettext } from "../i18n/gettext";
import { button, el } from "../page/dom";
import { addToHeader, SEARCH_INPUT } from "../page/theme";
import type { SearchResults } from "./results";

export function addSearch(): void {
  let loading: Promise<SearchResults> | undefined;
  let loaded = false;
  const input = el("input", {
    class: SEARCH_INPUT,
    role: "searchbox",
    placeholder: gettext("Search"),
    "aria-label": gettext("Search"),
    autocapitalize: "off",
    autocomplete: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    onfocus: open,
    oninput: () => {
      open();
      results.scrollTop = 0;
    },
  });
  const status = el("p", { role: "status" });
  const list = el("ol");
  const results = el("div", { class: "rw-results" }, status, list);
  const opener = button("", open, { class: "rw-opener", "aria-label": gettext("Open the search") });
  const closer = button("×", () => close(true), {
    class: "rw-closer",
    "aria-label": gettext("Close the search"),
  });
  const element = el(
    "div",
    { class: "rw-search", role: "search", onkeydown },
    opener,
    el("div", {}, input, closer, results),
  );

  async function open(): Promise<void> {
    element.classList.add("rw-open");
    input.focus();
    loading ??= import("../page/on_demand").then(({ SearchResults }) => {
      loaded = true;
      return SearchResults.load({ input, status, list, close });
    });
    try {
      (await loading).show();
    } catch (error) {
      // A script that failed to load needs a reload, which guard.ts offers.
      if (!loaded) reportError(error);
      loading = undefined;
      status.textContent = gettext("The search could not be loaded. Check your connection.");
    }
  }

  /** After a key, the focus must not be left in what is hidden. */
  function close(byKey = false): void {
    element.classList.remove("rw-open");
    if (byKey && opener.offsetWidth) opener.focus();
    else input.blur();
  }

  function closeIfOutside(target: EventTarget | null): void {
    if (target instanceof Node && !element.contains(target)) close();
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    if (event.key === "Escape") {
      event.preventDefault();
      close(true);
    } else if (event.key === "Enter" && event.target === input && !event.isComposing) {
      await open();
      // Names alone cannot tell which column a figure means.
      if (/\d/.test(input.value) || !list.firstChild) await (await loading)?.complete;
      list.querySelector("a")?.click();
    }
  }

  element.addEventListener("focusout", ({ relatedTarget }) => closeIfOutside(relatedTarget));
  addEventListener("pointerdown", ({ target }) => closeIfOutside(target));
  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("input, select, textarea, [contenteditable]");
    if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    open();
    input.select();
  });
  addToHeader(element);
}
