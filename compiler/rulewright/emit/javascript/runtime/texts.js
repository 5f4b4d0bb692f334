// Generated from web/
import {
  Combined,
  Copy,
  LookupError,
  Table,
  calleeOf,
  columnOf,
  columnsOf,
  library,
  publicTable,
  reader,
  unwrapped
} from "./chunk-X4EMPHEK.js";
import {
  Fields,
  Row,
  UNKNOWN,
  lookUp,
  own,
  wordsOf
} from "./chunk-GUMERJU5.js";

// web/library/describe.ts
function describer(data) {
  const read = reader(data);
  return (thing, language) => {
    if (thing instanceof Table) {
      const table = read(thing.key, language);
      return { ...table, columns: columnsOf(table.columns) };
    }
    const game = thing?._name;
    if (game) return structuredClone(read(game, language));
    const key = typeof thing === "function" && calleeOf(thing).key;
    if (!key) throw new TypeError("describe takes a game, a table or a formula");
    const { inputs, steps, result, ...rest } = read(`${key}()`, language);
    const parts = { inputs: columnsOf(inputs), steps: columnsOf(steps) };
    return { ...rest, ...parts, result: result && columnOf(result) };
  };
}

// web/search/match.ts
var RANK = { exact: 0, span: 0.5, start: 1, word: 2, inside: 3, text: 4, typo: 5 };
var MIN_TYPO_LENGTH = 4;
var MAX_QUERY_LENGTH = 100;
var PLAIN = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i"
};
function fold(text) {
  if (/^[A-Za-z\d]+(?: [A-Za-z\d]+)*$/.test(text)) return text.toLowerCase();
  if (/^[ -~]*$/.test(text))
    return text.toLowerCase().replace(/[.']|(\d),(?=\d)/g, "$1").replace(/[^a-z\d]+/g, " ").trim();
  const bare = text.normalize("NFKD").toLowerCase().replace(/[\p{Mn}.'‘’ʼ`´]|(\d),(?=\d)/gu, "$1");
  return bare.replace(/[ßæœøđðþłı]/g, (letter) => PLAIN[letter]).replace(/[^\p{L}\p{N}\p{M}]+/gu, " ").trim();
}
function numberIn(text) {
  const plain = text.trim().replace("−", "-").replace(/,(?=\d{3})/g, "");
  return plain === "00" ? 100 : /^-?\d+$/.test(plain) ? Number(plain) : void 0;
}
var loosely = (letters) => letters.join(" ?");
function withTypo(letters) {
  const forms = letters.flatMap((letter, n) => {
    const [before, after] = [letters.slice(0, n), letters.slice(n + 1)];
    if (/\d/.test(letter)) return [];
    const swapped = [...before, ...after.slice(0, 1), letter, ...after.slice(1)];
    return [
      [...before, ...after],
      [...before, "\\S", ...after],
      [...before, "\\S", letter, ...after],
      swapped
    ];
  });
  return letters.length >= MIN_TYPO_LENGTH && forms.length ? new RegExp(`(?:^| )(?:${forms.map(loosely).join("|")})`, "u") : null;
}
function wordTest(word) {
  const letters = [...word];
  const [spaced, typo] = [new RegExp(`(?:^| )${loosely(letters)}`, "u"), withTypo(letters)];
  const holds = (text) => text.includes(word) || spaced.test(text);
  return {
    holds,
    nearly: (text) => holds(text) || Boolean(typo?.test(text))
  };
}
var Query = class {
  constructor(typed) {
    const folded = fold(typed.slice(0, MAX_QUERY_LENGTH));
    const letters = [...folded.replaceAll(" ", "")];
    this.typed = typed.trim().toLowerCase();
    this.empty = !folded;
    this.number = numberIn(typed);
    this.words = folded.split(" ").map(wordTest);
    this.exact = new RegExp(`^${loosely(letters)}$`, "u");
    this.whole = new RegExp(`(?:^| )${loosely(letters)}`, "u");
    this.typo = withTypo(letters);
  }
  /** The rank of the best of a thing's names, ids and aliases, if any matches. */
  rank(names) {
    let best = Infinity;
    for (const name of names) {
      const at = name.search(this.whole);
      if (at === 0) best = Math.min(best, this.exact.test(name) ? RANK.exact : RANK.start);
      else if (at > 0) best = Math.min(best, RANK.word);
      else if (best > RANK.inside && this.isIn(name)) best = RANK.inside;
    }
    return best;
  }
  /** Whether the text has every word. */
  isIn(text) {
    return this.words.every(({ holds }) => holds(text));
  }
  hasTypoOf(names) {
    return names.some(
      (name) => this.typo?.test(name) || this.words.length > 1 && this.words.every(({ nearly }) => nearly(name))
    );
  }
};
var spanHolds = (span, number) => number !== void 0 && Boolean(span) && lookUp([span], number, (own2) => own2) !== void 0;
function matches(query, things) {
  const found = [];
  for (const thing of things) {
    let rank = query.empty ? RANK.text : query.rank(thing.names);
    if (spanHolds(thing.span, query.number)) rank = Math.min(rank, RANK.span);
    else if (rank === Infinity && (thing.text() || thing.names.length > 1) && query.isIn(`${thing.names.join(" ")} ${thing.text()}`))
      rank = RANK.text;
    if (rank < Infinity) found.push([thing, rank]);
  }
  return found.length ? found : things.filter(({ names }) => query.hasTypoOf(names)).map((thing) => [thing, RANK.typo]);
}

// web/search/finder.ts
var FOLDED_AT_ONCE = 1500;
var Item = class {
  /** `index` is its position among the page's names, and 0 for the page itself. */
  constructor(page, index) {
    this.page = page;
    this.index = index;
    this.plain = "";
    this.folded = "";
    const [anchor, aliases] = [page.anchors[index], page.aliases[index]];
    this.span = page.spans[index];
    this.names = [fold(this.name)];
    if (anchor) this.names.push(fold(anchor));
    if (aliases) this.names.push(...aliases.map(fold));
  }
  get name() {
    return this.page.names[this.index];
  }
  /** From the site's root. */
  get href() {
    const { page, index, name } = this;
    if (!index) return page.href;
    const anchor = page.anchors[index] ?? name.toLowerCase().replaceAll(" ", "-");
    return anchor ? `${page.href}#${anchor}` : page.href;
  }
  text() {
    return this.folded;
  }
};
var Finder = class {
  constructor(pages) {
    this.items = pages.flatMap((page) => page.names.map((_, index) => new Item(page, index)));
  }
  /** Until this is done, only names are searched. */
  async addTexts(texts) {
    const folded = [];
    for (const [at, item] of this.items.entries()) {
      item.plain = texts[at];
      folded.push(fold(item.index ? `${item.plain} ${item.page.title}` : item.plain));
      if (folded.length % FOLDED_AT_ONCE === 0) await new Promise((resume) => setTimeout(resume));
    }
    this.items.forEach((item, at) => item.folded = folded[at]);
  }
  /** The rows that "critical effects 47" looks up. */
  lookedUp(typed) {
    const words = typed.trim().split(/\s+/);
    const digits = words.find((word) => numberIn(word) !== void 0);
    if (!digits || words.length < 2) return [];
    const number = numberIn(digits);
    const table = new Query(words.filter((word) => word !== digits).join(" "));
    return this.items.filter(({ span, page }) => spanHolds(span, number) && table.isIn(fold(page.title))).map((item) => [item, RANK.span]);
  }
  /** Best first, for a reader on the page at `here`. */
  find(typed, here) {
    const query = new Query(typed);
    if (query.empty) return [];
    const found = new Map([...matches(query, this.items), ...this.lookedUp(typed)]);
    if ([...found.values()].every((rank) => rank === RANK.text)) {
      for (const item of this.items)
        if (!found.has(item) && query.hasTypoOf(item.names)) found.set(item, RANK.typo);
    }
    const game = `${here.split("/")[0]}/`;
    const last = (condition) => condition ? 1 : 0;
    const sortKey = ({ page, name }, rank) => [
      last(!page.game),
      // A number means most on its own table's page.
      last(rank !== RANK.span || page.href !== here),
      rank < RANK.start ? 0 : rank < RANK.text ? 1 : 2,
      last(!page.href.startsWith(game)),
      last(rank > RANK.exact || name.toLowerCase() !== query.typed),
      page.weight,
      last(page.href !== here),
      rank * 2
    ].reduce((key, part) => key * 64 + part) * 100 + (rank < RANK.text ? Math.min(name.length, 99) : 0);
    const keyed = [...found].map(([item, rank]) => ({ item, key: sortKey(item, rank) }));
    return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
  }
};

// web/library/search.ts
function pageOf({ key, title, rows }) {
  const names = [title, ...rows.map(({ name }) => name)];
  const page = {
    ...{ href: key, game: key, title, weight: 0, names },
    ...{ anchors: {}, aliases: {}, spans: {} }
  };
  rows.forEach(({ id, name, aliases, span }, place) => {
    if (id !== name.toLowerCase().replaceAll(" ", "-")) page.anchors[place + 1] = id;
    if (aliases) page.aliases[place + 1] = aliases;
    if (span) page.spans[place + 1] = span;
  });
  return page;
}
var RowFinder = class extends Finder {
  #tables;
  constructor(tables) {
    super(tables.map(pageOf));
    this.#tables = new Map(tables.map((table) => [table.key, table]));
    this.items = this.items.filter(({ index }) => index);
    const texts = tables.flatMap(({ title, rows }) => rows.map(({ text }) => `${text} ${title}`));
    this.items.forEach((item, place) => item.folded = fold(texts[place]));
  }
  rows(typed) {
    return this.find(typed, "").flatMap(({ page, index }) => {
      const id = this.#tables.get(page.href)?.rows[index - 1].id;
      return publicTable(page.href).get(id ?? "") ?? [];
    });
  }
};
function narrowed(tables, start) {
  const inherited = ([key, ids]) => {
    const wanted = new Set(ids);
    return tables.find((one) => one.key === key)?.rows.filter(({ id }) => wanted.has(id)) ?? [];
  };
  return tables.filter(({ key }) => `${key}/`.startsWith(start)).map((one) => ({
    ...one,
    rows: [...one.rows, ...Object.entries(one.inherits ?? {}).flatMap(inherited)]
  }));
}
function searcher(data) {
  const [read, finders] = [reader(data), /* @__PURE__ */ new Map()];
  return (typed, { within, language } = {}) => {
    const start = within instanceof Table ? `${within.key}/` : within && `${within._name}/`;
    const tables = read("search", language);
    const key = `${language} ${start}`;
    const finder = finders.get(key) ?? new RowFinder(start ? narrowed(tables, start) : tables);
    finders.set(key, finder);
    return finder.rows(typed);
  };
}

// web/library/texts.ts
var escaped = (words) => words.replace(/[\\`*_[\]<&~|]|^[#>]|^[-+](?= )/gm, "\\$&");
var isRecord = (value) => value?.constructor === Fields;
var isNothing = (value) => value === null || Array.isArray(value) && !value.length;
function changedWords(value, show, column) {
  if (Array.isArray(value) && value.length && isRecord(value[0]))
    return value.map((item) => changedWords(item, [], column)).join("; ");
  if (!isRecord(value)) return wordsOf(value, show);
  const parts = [...value].flatMap(([key, cell]) => {
    if (cell === null) return [];
    const [label, inner] = column?.across ? [library(column.across).byId.get(key), { ...column, across: "" }] : [`${key}:`, column?.fields.get(key)];
    return `${label} ${changedWords(cell, show, inner)}`;
  });
  return parts.join(", ");
}
var places = /* @__PURE__ */ new WeakMap();
var Writer = class {
  constructor(row, table, markdown) {
    this.row = row;
    this.table = table;
    this.markdown = markdown;
    if (!places.has(table)) places.set(table, new Map(table.ids.map((id, place) => [id, place])));
  }
  place(row) {
    return places.get(this.table)?.get(row.id) ?? 0;
  }
  marked(words, mark = "") {
    return this.markdown ? mark + escaped(words) + mark : words;
  }
  cell(name) {
    const [{ row }, column] = [this, own(this.table.columns, name)];
    if (!column) throw new LookupError(`${row.table.key} has no column '${name}'`);
    if (row instanceof Copy && row.isChanged(name)) {
      const value = row.get(name);
      const words = changedWords(value, column.show, publicTable(row.table.key).columns.get(name));
      const hasUnit = column.unit && !isNothing(value) && value !== UNKNOWN;
      return this.marked(hasUnit ? `${words} ${column.unit}` : words);
    }
    const place = this.place(row instanceof Combined && row.sources.get(name) || row);
    return this.markdown && column.markdown[place] || this.marked(column.plain[place]);
  }
  /** Nothing for a cell that says nothing. */
  shown(name) {
    const value = this.row.get(name);
    return isNothing(value) || value === false && this.table.is_entry ? "" : this.cell(name);
  }
  labelled(name) {
    const words = this.shown(name);
    return words && `${this.marked(`${this.table.columns[name].label}:`, "**")} ${words}`;
  }
  lines() {
    const { row, table } = this;
    const isRenamed = `${row}` !== `${row.table.byId.get(row.id)}`;
    const subtitle = table.subtitle.flatMap(([name, before]) => this.shown(name) ? this.marked(before) + this.shown(name) : []).join(", ");
    const line = (names) => names.map((name) => this.labelled(name)).filter(Boolean);
    return [
      this.marked(isRenamed ? `${row}` : table.names[this.place(row)], "**"),
      subtitle && this.markdown ? `*${subtitle}*` : subtitle,
      ...table.lines.map((names) => line(names).join(" · "))
    ];
  }
  whole() {
    const between = this.markdown ? "  \n" : "\n";
    const sections = this.table.sections.map(([name, title]) => {
      const words = this.shown(name);
      return words && title ? this.marked(title, "**") + between + words : words;
    });
    const head = this.lines().filter(Boolean).join(between);
    return [head, ...sections, this.labelled("note")].filter(Boolean).join("\n\n");
  }
};
function writer(data) {
  const read = reader(data);
  return (given, { column, markdown, language } = {}) => {
    const row = unwrapped(given);
    if (!(row instanceof Row)) throw new TypeError("text takes a row");
    const words = new Writer(row, read(row.table.key, language), Boolean(markdown));
    return column === void 0 ? words.whole() : words.cell(column);
  };
}
export {
  describer,
  searcher,
  writer
};
