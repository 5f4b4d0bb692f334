// `search`: the site's own finder, over the rows of the tables.
import type { SearchedTable } from "../payloads/packages";
import type { IndexedPage } from "../payloads/search";
import { Finder } from "../search/finder";
import { fold } from "../search/match";
import type * as api from "./api";
import { type Data, reader } from "./descriptions";
import { checked } from "./options";
import { publicTable, Table } from "./tables";

function pageOf({ key, title, rows }: SearchedTable): IndexedPage {
  const names = [title, ...rows.map(({ name }) => name)];
  const page: IndexedPage = {
    ...{ href: key, game: key, title, weight: 0, names },
    ...{ anchors: {}, aliases: {}, spans: {} },
  };
  rows.forEach(({ id, name, aliases, span }, place) => {
    if (id !== name.toLowerCase().replaceAll(" ", "-")) page.anchors[place + 1] = id;
    if (aliases) page.aliases[place + 1] = aliases;
    if (span) page.spans[place + 1] = span;
  });
  return page;
}

class RowFinder extends Finder {
  readonly #tables: Map<string, SearchedTable>;

  constructor(tables: SearchedTable[]) {
    super(tables.map(pageOf));
    this.#tables = new Map(tables.map((table) => [table.key, table]));
    this.items = this.items.filter(({ index }) => index);
    const texts = tables.flatMap(({ rows }) => rows.map(({ text }) => text));
    for (const [place, item] of this.items.entries()) {
      item.plain = texts[place];
      item.folded = fold(`${item.plain} ${item.page.title}`);
    }
  }

  rows(typed: string): api.Row[] {
    return this.find(typed, "").flatMap(({ page, index }) => {
      const id = this.#tables.get(page.href)?.rows[index - 1].id;
      return publicTable(page.href).get(id ?? "") ?? [];
    });
  }
}

/** The tables whose keys start so. A supplement's then have the rows that they inherit too. */
function narrowed(tables: SearchedTable[], start: string): SearchedTable[] {
  const inherited = ([key, ids]: [string, string[]]) => {
    const wanted = new Set(ids);
    return tables.find((one) => one.key === key)?.rows.filter(({ id }) => wanted.has(id)) ?? [];
  };
  return tables
    .filter(({ key }) => `${key}/`.startsWith(start))
    .map((one) => ({
      ...one,
      rows: [...one.rows, ...Object.entries(one.inherits ?? {}).flatMap(inherited)],
    }));
}

export function searcher(data: Data) {
  const [read, finders] = [reader<SearchedTable[]>(data), new Map<string, RowFinder>()];
  return (
    typed: string,
    options?: { within?: api.Game | api.Table; language?: string },
  ): api.Row[] => {
    const { within, language } = checked(options, "within", "language");
    if (within !== undefined && !(within instanceof Table || (within as api.Game)._name))
      throw new TypeError(`within must be a game or a table itself, not '${String(within)}'`);
    const start =
      within instanceof Table ? `${within.key}/` : within && `${(within as api.Game)._name}/`;
    const tables = read("search", language);
    const key = `${language} ${start}`;
    const finder = finders.get(key) ?? new RowFinder(start ? narrowed(tables, start) : tables);
    finders.set(key, finder);
    return finder.rows(typed);
  };
}
