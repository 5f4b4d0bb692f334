// Generated from web/
import {
  keyOf
} from "./chunk-OK3EAOYD.js";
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
} from "./chunk-CUNFGL6L.js";
import {
  Fields,
  Row,
  UNKNOWN,
  lookUp,
  own,
  wordsOf
} from "./chunk-RAVEKFWA.js";

// web/library/options.ts
function checked(options, ...names) {
  const given = options ?? {};
  const isPlain = Object.getPrototypeOf(given) === Object.prototype;
  if (!isPlain || Object.keys(given).some((name) => !names.includes(name)))
    throw new TypeError(`give options by name, in one object: { ${names.join(", ")} }`);
  return given;
}

// web/library/describe.ts
function describer(data) {
  const read = reader(data);
  return (thing, options) => {
    const { language } = checked(options, "language");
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

// web/payloads/search.ts
var BETWEEN_CELLS = " · ";
var AFTER_TITLE = "	";

// web/search/fold.ts
var PLAIN = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
  "−": "-",
  "⁄": "/"
};
var THOUSANDS = /(\d)[,.\u00a0\u202f](?=\d{3}(?!\d))/g;
var ASCII_WORD = /(?:\B-(?=\d))?(?:\b\d\/(?=\d\b)|\d[.,](?=\d)|[a-z\d])+/g;
var WORD = /(?:\B-(?=\d))?(?:\b\d\/(?=\d\b)|\d[.,](?=\d)|[\p{L}\p{N}\p{M}])+/gu;
function fold(text) {
  if (/^[A-Za-z\d]+(?: [A-Za-z\d]+)*$/.test(text)) return text.toLowerCase();
  const plain = text.replace(THOUSANDS, "$1").replace(/['‘’ʼ`´]|\.(?!\d)/g, "");
  const words = /^[\t -~·]*$/.test(plain) ? plain.toLowerCase().match(ASCII_WORD) : plain.normalize("NFKD").toLowerCase().replace(/\p{Mn}/gu, "").replace(/[ßæœøđðþłı−⁄]/g, (letter) => PLAIN[letter]).match(WORD);
  return words?.join(" ").replaceAll(",", ".") ?? "";
}
function numberIn(text) {
  const plain = text.trim().replace("−", "-").replace(/,(?=\d{3})/g, "");
  return plain === "00" ? 100 : /^-?\d+$/.test(plain) ? Number(plain) : void 0;
}

// web/search/cells.ts
var MIN_PREFIX_LENGTH = 3;
var titles = /* @__PURE__ */ new Map();
function titleWords(title) {
  const words = titles.get(title) ?? fold(title).split(" ");
  titles.set(title, words);
  return words;
}
var cellsIn = (text) => text.split(BETWEEN_CELLS).flatMap((cell) => {
  const [title, ...rest] = cell.split(AFTER_TITLE);
  if (!rest.length) return [];
  return { title: titleWords(title), value: rest.join(" "), isKey: rest.length > 1 && !rest[0] };
});
var isNamedBy = ({ title }, word) => title.some(
  (own2) => own2.length < MIN_PREFIX_LENGTH || word.length < MIN_PREFIX_LENGTH ? own2 === word : own2.startsWith(word) || own2 === word.slice(0, -1)
);
function namedBy(cells, words) {
  let [named, count] = [cells, 0];
  for (const word of words) {
    const fewer = named.filter((cell) => isNamedBy(cell, word));
    if (!fewer.length) break;
    [named, count] = [fewer, count + 1];
  }
  const whole = named.filter(({ title }) => title.length === count);
  return [count ? whole.length ? whole : named : [], count];
}
function isInRange({ value }, figure) {
  const [, low, high] = /^ *(\d+)[–-](\d+) *$/.exec(value) ?? [];
  return Number(low) <= Number(figure) && Number(figure) <= Number(high);
}

// web/search/match.ts
var RANK = {
  ...{ exact: 0, span: 0.5, start: 1, word: 2, inside: 3 },
  ...{ cell: 3.5, text: 4, typo: 5 }
};
var MIN_TYPO_LENGTH = 4;
var MAX_QUERY_LENGTH = 100;
var FIGURE = /^-?\d[\d./]*$/;
var IN_FIGURE = /^[\d./ -]$/;
function loosely(letters) {
  const parts = letters.map((letter, n) => {
    const isJoined = !n || IN_FIGURE.test(letter) && IN_FIGURE.test(letters[n - 1]);
    return (isJoined ? "" : " ?") + letter.replace(".", "\\.");
  });
  return parts.join("") + (/\d/.test(letters.at(-1) ?? "") ? "(?![\\d./])" : "");
}
function withTypo(letters) {
  const forms = letters.flatMap((letter, n) => {
    const [before, after] = [letters.slice(0, n), letters.slice(n + 1)];
    if (IN_FIGURE.test(letter)) return [];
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
function patternOf(word) {
  const [loose, literal] = [loosely([...word]), word.replaceAll(".", "\\.")];
  if (FIGURE.test(word)) return `(?:^| )(?!d\\d)[^ \\d]*?${loose}(?![^ \\d]\\d)`;
  if (!/\d/.test(word)) return `(?:^| )${loose}`;
  const before = /^\d/.test(word) ? "(?:^|[^\\d./])" : "";
  return `(?:^| )${loose}|${before}${literal}${/\d$/.test(word) ? "(?![\\d./])" : ""}`;
}
function wordTest(word) {
  const [pattern, typo] = [new RegExp(patternOf(word), "u"), withTypo([...word])];
  const [isFigure, isPlain] = [FIGURE.test(word), !/\d/.test(word)];
  const holds = (text) => isFigure ? text.includes(word) && pattern.test(text) : isPlain && text.includes(word) || pattern.test(text);
  const nearly = (text) => holds(text) || Boolean(typo?.test(text));
  return { word, isFigure, holds, nearly };
}
var Query = class {
  constructor(typed) {
    const joined = typed.slice(0, MAX_QUERY_LENGTH).replace(/(^| )(\d{1,3}(?: \d{3})+)(?= |$)/g, (_, gap, n) => gap + n.replaceAll(" ", ""));
    const folded = fold(joined);
    const letters = [...folded.replace(/(\d )(?=\d)| /g, "$1")];
    this.typed = typed.trim().toLowerCase();
    this.empty = !folded;
    this.number = numberIn(joined);
    this.words = folded.split(" ").map(wordTest);
    this.mayNameColumn = new Set(this.words.map(({ isFigure }) => isFigure)).size > 1;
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
  /** The rank of a thing by all that it says. A figure beside a column's name means that column. */
  rankOfText(thing) {
    const text = `${thing.names.join(" ")} ${thing.text()}`;
    if (!this.mayNameColumn || !thing.cells) return this.isIn(text) ? RANK.text : Infinity;
    const titled = `${text} ${thing.titles ?? ""}`;
    const mayBeThere = ({ word, isFigure, holds }) => isFigure || holds(titled) || titled.includes(word.slice(0, -1));
    if (!this.words.every(mayBeThere)) return Infinity;
    const cells = thing.cells();
    const free = this.words.map(({ word, isFigure }) => isFigure ? "-" : word);
    let best = RANK.text;
    for (const [at, { word, isFigure, holds }] of this.words.entries()) {
      if (!isFigure) continue;
      const [before, back] = namedBy(cells, free.slice(0, at).reverse());
      const [named, on] = back ? [before, 0] : namedBy(cells, free.slice(at + 1));
      free.fill("-", at - back, at + on + 1);
      const rankOf = (cell) => {
        const value = fold(cell.value);
        if (cell.isKey && spanHolds(thing.span, numberIn(word))) return RANK.span;
        if (value === word && value === thing.names[0]) return RANK.span;
        if (holds(word[0] === "-" ? value : value.replaceAll("-", "0"))) return RANK.cell;
        if (isInRange(cell, word)) return RANK.cell;
        return cell.title.includes(word) ? RANK.text : Infinity;
      };
      const rank = named.length ? Math.min(...named.map(rankOf)) : holds(text) ? best : Infinity;
      if (rank === Infinity) return rank;
      best = Math.min(best, rank);
    }
    return this.words.every(({ holds }, at) => free[at] === "-" || holds(text)) ? best : Infinity;
  }
  /** Whether its words are all in the title of a column of figures. */
  namesColumnOf(cells) {
    const isNamed = (cell) => this.words.every(({ word }) => isNamedBy(cell, word));
    return cells.some((cell) => /^-?\d/.test(fold(cell.value)) && isNamed(cell));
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
    else if (rank === Infinity && (thing.text() || thing.names.length > 1))
      rank = query.rankOfText(thing);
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
  cells() {
    return cellsIn(this.plain);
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
  /** The rows that "critical effects 47" looks up. In "level 5" a column comes before a table. */
  lookedUp(typed, found) {
    const words = typed.trim().split(/\s+/);
    const digits = words.find((word) => numberIn(word) !== void 0);
    if (!digits || words.length < 2) return [];
    const number = numberIn(digits);
    const table = new Query(words.filter((word) => word !== digits).join(" "));
    const answered = new Set(found.flatMap(([{ page }, rank]) => rank < RANK.text ? page : []));
    const meansTable = (item) => !table.namesColumnOf(item.cells()) || table.rank([fold(item.page.title)]) === RANK.exact && !answered.has(item.page);
    return this.items.filter(({ span, page }) => spanHolds(span, number) && table.isIn(fold(page.title))).filter(meansTable).map((item) => [item, RANK.span]);
  }
  /** Best first, for a reader on the page at `here`. */
  find(typed, here) {
    const query = new Query(typed);
    if (query.empty) return [];
    const matched = matches(query, this.items);
    const found = new Map([...matched, ...this.lookedUp(typed, matched)]);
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
      rank < RANK.start ? 0 : rank < RANK.cell ? 1 : rank < RANK.text ? 2 : 3,
      last(!page.href.startsWith(game)),
      last(rank > RANK.exact || name.toLowerCase() !== query.typed),
      page.weight,
      last(page.href !== here),
      rank * 2
    ].reduce((key, part) => key * 64 + part) * 100 + (rank < RANK.cell ? Math.min(name.length, 99) : 0);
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
    const texts = tables.flatMap(({ rows }) => rows.map(({ text }) => text));
    for (const [place, item] of this.items.entries()) {
      item.plain = texts[place];
      item.folded = fold(`${item.plain} ${item.page.title}`);
    }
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
  return (typed, options) => {
    const { within, language } = checked(options, "within", "language");
    if (within !== void 0 && !(within instanceof Table || within._name))
      throw new TypeError(`within must be a game or a table itself, not '${String(within)}'`);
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
  /** A row that the site shows with this cell. A copy's new cell may have none. */
  source(name) {
    const { row } = this;
    if (row instanceof Copy && row.isChanged(name)) {
      const key = keyOf(row.get(name));
      return row.table.rows.find((one) => keyOf(one.get(name)) === key);
    }
    return row instanceof Combined && row.sources.get(name) || row;
  }
  cell(name) {
    const [{ row }, column] = [this, own(this.table.columns, name)];
    if (!column) throw new LookupError(`${row.table.key} has no column '${name}'`);
    const [value, source] = [row.get(name), this.source(name)];
    if (!source) {
      const words = changedWords(value, column.show, publicTable(row.table.key).columns.get(name));
      const hasUnit = column.unit && !isNothing(value) && value !== UNKNOWN;
      return this.marked(hasUnit ? `${words} ${column.unit}` : words);
    }
    const place = this.place(source);
    return this.markdown && column.markdown[place] || this.marked(column.plain[place]);
  }
  /** Nothing for a cell that says nothing. */
  shown(name) {
    const value = this.row.get(name);
    return isNothing(value) || value === false && this.table.is_entry ? "" : this.cell(name);
  }
  labelled(name) {
    const words = this.shown(name);
    return words && `${this.marked(this.table.columns[name].label, "**")} ${words}`;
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
  return (given, options) => {
    const { column, markdown, language } = checked(options, "column", "markdown", "language");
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
