// Loads the search's index, and lists what is found in it.
import { formatCount, gettext, ngettext } from "../i18n/gettext";
import { all, button, el, one, pageLink } from "../page/dom";
import type { SearchIndex } from "../payloads/search";
import { ROOT } from "../storage/root";
import { excerpt } from "./excerpt";
import { Finder, type Item } from "./finder";
import { fold, Query } from "./match";

const PAGE_SIZE = 30;

/** The page names its own version's index, as versions.py describes. */
async function read<Name extends keyof SearchIndex>(name: Name): Promise<SearchIndex[Name]> {
  const { src } = one<HTMLScriptElement>(document, "script[src*='guard.js?search=']");
  const version = new URL(src).searchParams.get("search");
  const response = await fetch(new URL(`assets/search/${name}.${version}.json`, ROOT));
  if (!response.ok) dispatchEvent(new Event("rw-missing"));
  return response.json();
}

function summary(count: number, typed: string): string {
  const values = { count: formatCount(count) };
  if (count) return ngettext("{count} result", "{count} results", count, values);
  if (fold(typed)) return gettext("Nothing matches.");
  return gettext("Type a name, some words, or a table and a roll.");
}

function line(item: Item, query: Query): HTMLElement {
  const { page, index, name } = item;
  const aliases = page.aliases[index]?.join(", ");
  const where = [page.game, index && page.title].filter((part) => part && part !== name);
  const title = [
    el("b", {}, name),
    aliases && ` (${aliases})`,
    " ",
    el("i", {}, where.join(" · ")),
  ];
  const inName = query.rank(item.names) < Infinity;
  const [before, word, after] = excerpt(item.plain, inName ? "" : query.typed);
  const text = el("small", {}, before, word && el("mark", {}, word), after);
  return el(
    "li",
    {},
    el("a", { href: pageLink(new URL(item.href, ROOT)) }, el("span", {}, title), text),
  );
}

interface Parts {
  input: HTMLInputElement;
  status: HTMLElement;
  list: HTMLElement;
  close: () => void;
}

const STEPS: Record<string, number | undefined> = { ArrowDown: 1, ArrowUp: -1 };

function follow({ target, ctrlKey, metaKey }: MouseEvent, { close }: Parts): void {
  const link = target instanceof Element && target.closest("a");
  if (!link || ctrlKey || metaKey) return;
  close();
  // The browser says nothing when the address is the present one.
  if (link.href === location.href)
    setTimeout(() => dispatchEvent(new HashChangeEvent("hashchange")));
}

function moveFocus(event: KeyboardEvent, { input, list }: Parts): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const links = all(list, "a");
  const index = links.findIndex((link) => link === event.target);
  (links[Math.min(index + step, links.length - 1)] ?? input).focus();
}

export class SearchResults {
  private limit = PAGE_SIZE;
  private typed = "";
  /** It settles when the text is searched too, or cannot be. */
  complete: Promise<unknown> | undefined;

  private constructor(
    private readonly finder: Finder,
    private readonly parts: Parts,
  ) {}

  /** The names are enough for a first answer. It is shown again when the text is in too. */
  static async load(parts: Parts): Promise<SearchResults> {
    const finder = new Finder(await read("names"));
    const results = new SearchResults(finder, parts);
    parts.list.addEventListener("click", (event) => follow(event, parts));
    parts.input.parentElement?.addEventListener("keydown", (event) => moveFocus(event, parts));
    const addTexts = async () => {
      await finder.addTexts(await read("texts"));
      results.show();
    };
    // After the first results have been drawn.
    const drawn = new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    results.complete = drawn.then(addTexts).catch(() => {});
    return results;
  }

  show(): void {
    const { input, status, list } = this.parts;
    if (input.value !== this.typed) [this.typed, this.limit] = [input.value, PAGE_SIZE];
    const here = location.href.slice(ROOT.href.length).replace(/(index\.html)?([?#].*)?$/, "");
    const found = this.finder.find(this.typed, here);
    const links = () => all(list, "a");
    const focused = links().findIndex((link) => link === document.activeElement);
    const showMore = () => {
      this.limit += PAGE_SIZE;
      this.show();
      links()[this.limit - PAGE_SIZE].focus();
    };
    const query = new Query(this.typed);
    status.textContent = summary(found.length, this.typed);
    list.replaceChildren(...found.slice(0, this.limit).map((item) => line(item, query)));
    if (found.length > this.limit)
      list.append(el("li", {}, button(gettext("Show more"), showMore, { class: "rw-more" })));
    links()[focused]?.focus();
  }
}
