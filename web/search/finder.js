// The site's index, and the order of what is found in it. search.py writes the index.
import { fold, matches, numberIn, Query, RANK, spanHolds } from "./match";

/**
 * @typedef {object} Group A page, with the rows, rulings or headings on it.
 * @property {string} href
 * @property {string} game Its title; empty for a page outside the games.
 * @property {string} title
 * @property {number} weight Of equal matches, the lower comes first.
 * @property {string[]} names The page's own is the first.
 * @property {Record<number, string>} anchors Those that do not follow from the name.
 * @property {Record<number, string[]>} aliases
 * @property {Record<number, import("./match").Span>} spans
 */

export const ROOT = new URL("../../", import.meta.url);
// Folding all the text at once would hold up the typing.
const FOLDED_AT_ONCE = 1500;

/** The page names its own version's index, as versions.py describes. @param {string} name */
async function read(name) {
  const guard = /** @type {HTMLScriptElement} */ (
    document.querySelector("script[src*='guard.js?search=']")
  );
  const response = await fetch(
    new URL(`assets/search/${name}.${new URL(guard.src).searchParams.get("search")}.json`, ROOT),
  );
  if (!response.ok) dispatchEvent(new Event("rw-missing"));
  return response.json();
}

/** @param {Item} item */
export function hrefOf({ group, place }) {
  const anchor =
    place && (group.anchors[place] ?? group.names[place].toLowerCase().replaceAll(" ", "-"));
  return new URL(group.href + (anchor ? `#${anchor}` : ""), ROOT);
}

/** A page, or one thing on it. */
export class Item {
  /** @param {Finder} finder @param {Group} group @param {number} place */
  constructor(finder, group, place) {
    const [anchor, aliases] = [group.anchors[place], group.aliases[place]];
    this.finder = finder;
    this.group = group;
    this.place = place;
    this.at = finder.items.length;
    this.span = group.spans[place];
    this.names = [fold(group.names[place])];
    if (anchor) this.names.push(fold(anchor));
    if (aliases) this.names.push(...aliases.map(fold));
  }

  plain() {
    return this.finder.texts[this.at] ?? "";
  }

  text() {
    return this.finder.folded[this.at] ?? "";
  }
}

export class Finder {
  /** @type {Item[]} */
  items = [];
  /** @type {string[]} */
  texts = [];
  /** @type {string[]} */
  folded = [];

  /** The names are enough for a first answer, and `more` is called when the text is in too. @param {() => void} more */
  async load(more) {
    /** @type {Group[]} */
    const groups = await read("names");
    for (const group of groups)
      group.names.forEach((_, place) => this.items.push(new Item(this, group, place)));
    // After the first results have been drawn.
    requestAnimationFrame(() => setTimeout(() => this.#loadTexts().then(more, () => {})));
  }

  async #loadTexts() {
    this.texts = await read("texts");
    const folded = [];
    for (const [at, text] of this.texts.entries()) {
      const { group, place } = this.items[at];
      folded.push(fold(place ? `${text} ${group.title}` : text));
      if (at % FOLDED_AT_ONCE === FOLDED_AT_ONCE - 1)
        await new Promise((resume) => setTimeout(resume));
    }
    this.folded = folded;
  }

  /** The rows that "critical effects 47" looks up. @param {string} typed @returns {[Item, number][]} */
  #lookedUp(typed) {
    const words = typed.trim().split(/\s+/);
    const figure = words.find((word) => numberIn(word) !== undefined);
    if (!figure || words.length < 2) return [];
    const [number, table] = [
      numberIn(figure),
      new Query(words.filter((word) => word !== figure).join(" ")),
    ];
    const holding = this.items.filter(
      ({ span, group }) => spanHolds(span, number) && table.isIn(fold(group.title)),
    );
    return holding.map((item) => [item, RANK.span]);
  }

  /** Best first. @param {string} typed */
  find(typed) {
    const query = new Query(typed);
    if (query.empty) return [];
    const here = location.href.slice(ROOT.href.length).replace(/(index\.html)?([?#].*)?$/, "");
    const game = `${here.split("/")[0]}/`;
    const found = new Map([...matches(query, this.items), ...this.#lookedUp(typed)]);
    // A mistyped name may happen to be in some text.
    if ([...found.values()].every((rank) => rank === RANK.text)) {
      for (const item of this.items)
        if (!found.has(item) && query.slipsFrom(item.names)) found.set(item, RANK.typo);
    }
    // Each criterion is below 100, so that all of them make one number to sort by.
    const order = (/** @type {Item} */ { group, place }, /** @type {number} */ rank) =>
      [
        Number(!group.game),
        // A number means most on its own table's page.
        Number(!(rank === RANK.span && group.href === here)),
        rank < RANK.start ? 0 : rank < RANK.text ? 1 : 2,
        Number(!group.href.startsWith(game)) * 2 +
          Number(rank > RANK.exact || group.names[place].toLowerCase() !== query.typed),
        group.weight * 2 + Number(group.href !== here),
        rank * 2,
        rank < RANK.text ? Math.min(group.names[place].length, 99) : 0,
      ].reduce((key, part) => key * 100 + part);
    const keyed = [...found].map(([item, rank]) => ({ item, key: order(item, rank) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}
