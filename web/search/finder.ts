// The site's index, and the order of what is found in it. search.py writes the index.
import type { IndexedPage, Span } from "../payloads/search";
import { type Cell, cellsIn } from "./cells";
import { fold, numberIn } from "./fold";
import { matches, Query, RANK, type Searchable, spanHolds } from "./match";

// Folding all the text at once would hold up the typing.
const FOLDED_AT_ONCE = 1500;

/** A page, or one thing on it. */
export class Item implements Searchable {
  readonly names: string[];
  readonly span: Span | undefined;
  plain = "";
  folded = "";

  /** `index` is its position among the page's names, and 0 for the page itself. */
  constructor(
    readonly page: IndexedPage,
    readonly index: number,
  ) {
    const [anchor, aliases] = [page.anchors[index], page.aliases[index]];
    this.span = page.spans[index];
    this.names = [fold(this.name)];
    if (anchor) this.names.push(fold(anchor));
    if (aliases) this.names.push(...aliases.map(fold));
  }

  get name(): string {
    return this.page.names[this.index];
  }

  /** From the site's root. */
  get href(): string {
    const { page, index, name } = this;
    if (!index) return page.href;
    const anchor = page.anchors[index] ?? name.toLowerCase().replaceAll(" ", "-");
    return anchor ? `${page.href}#${anchor}` : page.href;
  }

  text(): string {
    return this.folded;
  }

  cells(): Cell[] {
    return cellsIn(this.plain);
  }
}

export class Finder {
  protected items: Item[];

  constructor(pages: IndexedPage[]) {
    this.items = pages.flatMap((page) => page.names.map((_, index) => new Item(page, index)));
  }

  /** Until this is done, only names are searched. */
  async addTexts(texts: string[]): Promise<void> {
    const folded: string[] = [];
    for (const [at, item] of this.items.entries()) {
      item.plain = texts[at];
      folded.push(fold(item.index ? `${item.plain} ${item.page.title}` : item.plain));
      if (folded.length % FOLDED_AT_ONCE === 0) await new Promise((resume) => setTimeout(resume));
    }
    this.items.forEach((item, at) => (item.folded = folded[at]));
  }

  /** The rows that "critical effects 47" looks up. In "level 5" a column comes before a table. */
  private lookedUp(typed: string, found: [Item, number][]): [Item, number][] {
    const words = typed.trim().split(/\s+/);
    const digits = words.find((word) => numberIn(word) !== undefined);
    if (!digits || words.length < 2) return [];
    const number = numberIn(digits);
    const table = new Query(words.filter((word) => word !== digits).join(" "));
    const answered = new Set(found.flatMap(([{ page }, rank]) => (rank < RANK.text ? page : [])));
    const meansTable = (item: Item) =>
      !table.namesColumnOf(item.cells()) ||
      (table.rank([fold(item.page.title)]) === RANK.exact && !answered.has(item.page));
    return this.items
      .filter(({ span, page }) => spanHolds(span, number) && table.isIn(fold(page.title)))
      .filter(meansTable)
      .map((item) => [item, RANK.span]);
  }

  /** Best first, for a reader on the page at `here`. */
  find(typed: string, here: string): Item[] {
    const query = new Query(typed);
    if (query.empty) return [];
    const matched = matches(query, this.items);
    const found = new Map([...matched, ...this.lookedUp(typed, matched)]);
    // A mistyped name may happen to be in some text.
    if ([...found.values()].every((rank) => rank === RANK.text)) {
      for (const item of this.items)
        if (!found.has(item) && query.hasTypoOf(item.names)) found.set(item, RANK.typo);
    }
    const game = `${here.split("/")[0]}/`;
    const last = (condition: boolean) => (condition ? 1 : 0);
    // Each criterion is below 64, so that all of them make one exact number to sort by.
    const sortKey = ({ page, name }: Item, rank: number) =>
      [
        last(!page.game),
        // A number means most on its own table's page.
        last(rank !== RANK.span || page.href !== here),
        rank < RANK.start ? 0 : rank < RANK.cell ? 1 : rank < RANK.text ? 2 : 3,
        last(!page.href.startsWith(game)),
        last(rank > RANK.exact || name.toLowerCase() !== query.typed),
        page.weight,
        last(page.href !== here),
        rank * 2,
      ].reduce((key, part) => key * 64 + part) *
        100 +
      (rank < RANK.cell ? Math.min(name.length, 99) : 0);
    const keyed = [...found].map(([item, rank]) => ({ item, key: sortKey(item, rank) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
}
