// Generated from web/
import {
  Dice,
  Fraction,
  INTEGER,
  Measure,
  RANDOM,
  Range,
  Row,
  Rule,
  RuleCell,
  RuleError,
  Table,
  UNKNOWN,
  Unknown,
  applied,
  asMap,
  compareIntegers,
  convert,
  exact,
  fail,
  fields,
  floor,
  gettext,
  grouped,
  integerRatio,
  isNumber,
  language,
  own,
  ratio,
  readNumber,
  sum,
  text,
  unique,
  wordsOf
} from "./chunk-RAVEKFWA.js";

// web/payloads/packages.ts
var PACKAGE_MESSAGES = {
  "no_inputs": [
    "InputError",
    "{where} is not one of its inputs: it has none"
  ],
  "too_many_inputs": [
    "InputError",
    "{formula} is given too many inputs, or one of them twice"
  ],
  "ambiguous_row": [
    "InputError",
    "{where}: {name} could be {ids} in {table}"
  ],
  "unrolled_input": [
    "InputError",
    "for odds, an input that is another formula's roll must be rolled first"
  ],
  "computed": [
    "InputError",
    "{where} is computed: replace the cells that it reads"
  ],
  "not_compiled": [
    "InputError",
    "{where} is compiled, so only its table's file can give it new text"
  ],
  "no_match": [
    "InputError",
    "{where} must match {pattern}, not {value}"
  ],
  "partial_mean": [
    "NotApplicableError",
    "on some rolls this does not apply, so it has no mean"
  ]
};

// web/library/errors.ts
var RuleError2 = class extends Error {
  constructor(message, code = "", field = null) {
    super(message);
    this.code = code;
    this.field = field;
    this.name = "RuleError";
  }
};
var InputError = class extends RuleError2 {
  constructor() {
    super(...arguments);
    this.name = "InputError";
  }
};
var RefusedError = class extends RuleError2 {
  constructor() {
    super(...arguments);
    this.name = "RefusedError";
  }
};
var UnknownError = class extends RuleError2 {
  constructor() {
    super(...arguments);
    this.name = "UnknownError";
  }
};
var NotApplicableError = class extends RuleError2 {
  constructor() {
    super(...arguments);
    this.name = "NotApplicableError";
  }
};
var LimitError = class extends RuleError2 {
  constructor() {
    super(...arguments);
    this.name = "LimitError";
  }
};
var LookupError = class extends RuleError2 {
  constructor() {
    super(...arguments);
    this.name = "LookupError";
  }
};
var KINDS = {
  RuleError: RuleError2,
  InputError,
  RefusedError,
  UnknownError,
  NotApplicableError,
  LimitError,
  LookupError
};
function refuse(code, values = {}) {
  const [kind, words] = PACKAGE_MESSAGES[code];
  const message = words.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
  throw new KINDS[kind](message, code, "where" in values ? `${values.where}` : null);
}
function guarded(work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const field = error.values.where ?? error.inputs.findLast(Boolean);
    throw new KINDS[error.kind](error.message, error.code, field ? `${field}` : null);
  }
}

// web/library/numbers.ts
var INSPECT = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");
var Fraction2 = class extends Fraction {
  constructor(numerator, denominator) {
    const lowest = guarded(() => ratio(BigInt(numerator), BigInt(denominator)));
    super(...integerRatio(lowest));
    Object.freeze(this);
  }
  valueOf() {
    const bits = (part) => part.toString(2).length;
    const [top, bottom] = [this.numerator, this.denominator].map((n) => Math.max(bits(n) - 64, 0));
    const quotient = Number(this.numerator >> BigInt(top)) / Number(this.denominator >> BigInt(bottom));
    return quotient * 2 ** (top - bottom);
  }
  /** It is exact in a text, and a float in arithmetic. */
  [Symbol.toPrimitive](hint) {
    return hint === "string" ? this.toString() : this.valueOf();
  }
  toJSON() {
    return this.toString();
  }
  [INSPECT]() {
    return this.toString();
  }
};
var whole = (number) => Number.isSafeInteger(Number(number)) ? Number(number) : number;
var exactOut = (number) => typeof number === "bigint" ? whole(number) : new Fraction2(number.numerator, number.denominator);
var chance = (count, total) => exactOut(ratio(count, total));
function exactIn(value) {
  if (value instanceof Fraction) return ratio(value.numerator, value.denominator);
  if (typeof value !== "number" || !Number.isFinite(value)) return value;
  if (Number.isInteger(value)) return BigInt(value);
  const [digits, exponent = "0"] = `${value}`.split("e");
  const [top, bottom] = integerRatio(readNumber(digits) ?? 0n);
  return ratio(top, bottom * 10n ** -BigInt(exponent));
}

// web/library/dice.ts
function rngIn(rng) {
  if (typeof rng === "function")
    return { randint: (low, high) => low + Math.floor(rng() * (high - low + 1)) };
  const source = rng ?? RANDOM;
  if (typeof source.randint === "function") return source;
  throw new TypeError("rng must be a function like Math.random, or have randint(low, high)");
}
function rolled({ dice, total, shown }, row, step = "") {
  const faces = shown.map((face) => parseInt(face.replace(/^[~*]+/, "")));
  const dropped = faces.filter((_, place) => shown[place][0] === "~");
  return { dice: `${dice}`, total: whole(total ?? 0n), faces, dropped, row, step };
}
var Dice2 = class {
  #dice;
  constructor(notation) {
    this.#dice = notation instanceof Dice ? notation : guarded(() => new Dice(String(notation)));
  }
  static unwrapped(dice) {
    return dice.#dice;
  }
  get notation() {
    return this.#dice.notation;
  }
  get minimum() {
    return whole(guarded(() => this.#dice.minimum));
  }
  get maximum() {
    return whole(guarded(() => this.#dice.maximum));
  }
  get mean() {
    return exactOut(guarded(() => this.#dice.mean));
  }
  get count() {
    return this.#dice.count;
  }
  roll(rng) {
    const source = rngIn(rng);
    const randint = (low, high) => source.randint(low, high);
    return whole(this.#dice.terms.roll({ randint, shown: [] }));
  }
  throw(rng) {
    const { total, faces, shown } = this.#dice.throw(rngIn(rng));
    return rolled({ dice: this.#dice, total, faces, shown }, null);
  }
  faces(rng) {
    return this.#dice.throwFaces(rngIn(rng)).kept.map(whole);
  }
  frequencies() {
    const counts = [...guarded(() => this.#dice.frequencies())];
    counts.sort(([a], [b]) => compareIntegers(a, b));
    return new Map(counts.map(([total, count]) => [whole(total), count]));
  }
  distribution() {
    const counts = this.frequencies();
    const throws = sum(counts.values());
    return new Map([...counts].map(([total, count]) => [total, chance(count, throws)]));
  }
  toString() {
    return this.#dice.toString();
  }
  toJSON() {
    return this.#dice.notation;
  }
  [INSPECT]() {
    return `Dice(${JSON.stringify(this.toString())})`;
  }
};

// web/library/registry.ts
import { nouns } from "./language.js";
var Registry = class extends Map {
  #makers = /* @__PURE__ */ new Map();
  define(key, make) {
    this.#makers.set(key, make);
  }
  get(key) {
    const make = !this.has(key) && this.#makers.get(key);
    if (make) this.set(key, make());
    return super.get(key);
  }
  required(key) {
    return this.get(key) ?? fail("other_game", { name: key });
  }
};
var tables = new Registry();
var formulas = new Registry();
var holes = new Registry();
var rules = new Registry();
var plans = new Registry();
var library = Object.assign((key) => tables.required(key), {
  find: (key) => tables.get(key),
  holes,
  rules,
  nouns
});

// web/runtime/combined.ts
var Combined = class extends Row {
  /** `rows` has one for each column that is rolled apart. */
  constructor(table, rows) {
    const [first] = rows;
    const sources = new Map(rows.map((row, place) => [table.apart[place], row]));
    const cells = Object.keys(table.columns).map(
      (name2, place) => (sources.get(name2) ?? first).cells[place]
    );
    let name = "";
    for (const part of table.script.template ?? []) {
      const words = typeof part === "string" ? part : wordsOf2(sources.get(part[2]) ?? first, part[2]);
      name = append(name, words);
    }
    const { id, aliases, note } = first;
    super(table, { id, name: trimSpaces(name), aliases, note, cells });
    this.sources = sources;
    this.where = rows.every((row) => row === first) ? first.where : `${table.key}/${rows.map(({ id: id2 }) => id2).join("+")}`;
  }
  /** A rule sees the row that it was typed in. So does one in a record. */
  get(name) {
    const spec = own(this.table.columns, name);
    const source = this.sources.get(name) ?? this.sources.get(this.table.apart[0]);
    return source && (spec?.rule || spec?.fields) ? source.get(name) : super.get(name);
  }
};
var append = (text2, words) => text2 + (words[0] === " " && text2.endsWith(" ") ? words.slice(1) : words);
var trimSpaces = (text2) => text2.replace(/^ +| +$/g, "");
var phraseOf = (row, column) => own(own(row.table.script.phrases, column), row.id);
function wordsOf2(row, column) {
  const parts = phraseOf(row, column);
  if (parts?.every((part) => typeof part === "string")) return parts.join("");
  const value = row.get(column);
  const items = Array.isArray(value) ? value : [value];
  return items.filter((item) => item !== null).map(text).join(", ");
}

// web/runtime/draws.ts
var WORK_OF_A_CELL = 10;
var MOST_SIDES = 2 ** 48;
function rolledApart(context, table) {
  context.spend(WORK_OF_A_CELL * Object.keys(table.columns).length);
  return new Combined(
    table,
    table.apart.map((cell) => context.roll_row(table, table.rollFor(cell)))
  );
}
function pick(context, source, count) {
  if (Array.isArray(source)) {
    const items = unique(context.each(source)).map((item) => [item, 1]);
    return draw(context, items, count);
  }
  if (!source.apart.length) return draw(context, possibleRows(context, source, ""), count);
  const columns = source.apart.map((cell) => possibleRows(context, source, source.rollFor(cell)));
  checkCount(count, Math.max(...columns.map((rows) => rows.length)));
  const wanted = Number(count);
  context.spend(WORK_OF_A_CELL * Object.keys(source.columns).length * wanted);
  const drawn = columns.map((rows) => {
    const some = [];
    while (some.length < wanted)
      some.push(...draw(context, [...rows], Math.min(wanted - some.length, rows.length || 1)));
    return some;
  });
  const rowsAt = (place) => drawn.map((rows) => rows[place]);
  return Array.from({ length: wanted }, (_, place) => new Combined(source, rowsAt(place)));
}
function possibleRows(context, table, column) {
  context.spend(table.rows.length + Math.floor(table.roll("").dice.tree.work / 10));
  const counts = new Map(table.rows.map((row) => [row, 0]));
  const { dice, rowAt } = table.roll(column);
  for (const [total, count] of dice.frequencies()) {
    const row = rowAt(total);
    if (row) counts.set(row, (counts.get(row) ?? 0) + Number(count));
  }
  return [...counts].filter(([, count]) => count);
}
function draw(context, left, count) {
  checkCount(count, left.length);
  context.spend(Number(count) * left.length);
  return Array.from({ length: Number(count) }, () => {
    const sides = left.reduce((sum2, [, weight]) => sum2 + weight, 0);
    if (sides > MOST_SIDES) fail("too_many_sides");
    let rest = context.rng.randint(1, sides);
    context.thrown.push({
      // Translators: in the place of dice, such as 2d6, where one of so many lots was drawn.
      dice: gettext("a draw from {sides}", { sides }),
      total: BigInt(rest),
      faces: [rest],
      shown: [`${rest}`]
    });
    const place = left.findIndex(([, weight]) => (rest -= weight) <= 0);
    return left.splice(place, 1)[0][0];
  });
}
function checkCount(count, available) {
  if (count < 0 || count > available) fail("cannot_pick", { count, available });
}

// web/i18n/lists.ts
function formatList(items, conjunction = "and") {
  const locale = /^en\b/.test(language()) ? "en-GB" : language();
  const type = conjunction === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(locale, { type }).format(items);
}

// web/runtime/phrases.ts
var MOST_DEPTH = 50;
var MOST_CHARACTERS = 1e5;
var WORK_OF_A_PART = 20;
function render(context, value) {
  if (value instanceof Dice) return String(context.roll(value));
  if (value instanceof Table) {
    const { template } = value.script;
    return template ? fill(context, template) : render(context, context.roll_on(value));
  }
  if (value instanceof Row) {
    const { template = [], says } = value.table.script;
    if (value instanceof Combined)
      return fill(context, template, void 0, new Map(value.sources));
    return says ? cellText(context, value, says) : String(value);
  }
  if (!Array.isArray(value)) return value === null ? "" : context.join([value], "");
  return formatList(value.map((item) => render(context, item)).filter(Boolean));
}
var cellText = (context, row, column) => fill(context, phraseOf(row, column) ?? [{ value: row.get(column) }], row);
function fill(context, parts, own2, rolled2) {
  if (++context.nesting > MOST_DEPTH) fail("phrases_too_deep", { limit: MOST_DEPTH });
  let text2 = "";
  for (const part of parts) {
    context.spend(WORK_OF_A_PART);
    if (typeof part === "string") text2 = append(text2, part);
    else if (Array.isArray(part)) text2 = append(text2, hole(context, part, own2, rolled2));
    else text2 = append(text2, render(context, part.value));
    if (text2.length > MOST_CHARACTERS && [...text2].length > MOST_CHARACTERS)
      fail("text_too_long", { limit: grouped(MOST_CHARACTERS) });
  }
  context.nesting--;
  return trimSpaces(text2);
}
function hole(context, [kind, name, column = ""], own2, rolled2) {
  if (own2 && kind === "cell") return cellText(context, own2, name);
  const row = rolled2?.get(column);
  rolled2?.delete(column);
  if (row) return cellText(context, row, column);
  if (kind === "dice") return trace(context, "", (by) => render(by, new Dice(name))).text;
  if (kind === "rule") {
    const formula = context.library.holes.get(name) ?? fail("other_game", { name });
    const given = column ? { row: own2 } : {};
    return trace(context, formula.title, (by) => render(by, formula(by, given))).text;
  }
  const table = context.library.find(name) ?? fail("other_game", { name });
  if (!column) return trace(context, table.title, (by) => render(by, table)).text;
  return trace(
    context,
    table.script.titles?.[column] ?? column,
    (by) => cellText(by, by.roll_row(table, table.rollFor(column)), column)
  ).text;
}
function trace(context, label, make) {
  const [outer, from] = [context.expansions, context.thrown.length];
  const parts = context.expansions = [];
  const made = { label, text: make(context), parts, from, to: context.thrown.length, make };
  context.expansions = outer;
  outer?.push(made);
  return made;
}

// web/runtime/nouns.ts
function inflected(context, source, column) {
  if (source instanceof Table) source = context.roll_on(source);
  const cell = source instanceof Row && own(source.table.columns, column) && typeof source.get(column) === "string" && cellText(context, source, column);
  if (cell && column === "plural") return cell;
  const text2 = render(context, source);
  if (!text2 || cell === "-") return text2;
  if (cell) return cell + (/['’]$/.test(cell) ? "" : " ") + text2;
  const rules2 = context.library.nouns?.[column];
  return rules2 ? applied(rules2, text2.trim().replace(/\s+/g, " ")) : text2;
}

// web/runtime/context.ts
var MOST_WORK = 1e6;
var EvalContext = class {
  constructor(library2, rng = RANDOM) {
    this.library = library2;
    this.rng = rng;
    /** The work that it may still do. */
    this.left = MOST_WORK;
    /** How deep it is in formulas, and in phrases. */
    this.depth = 0;
    this.nesting = 0;
    /** The outermost formula's steps so far. One that failed is undefined. */
    this.steps = /* @__PURE__ */ new Map();
    this.thrown = [];
  }
  spend(work) {
    this.left -= work;
    if (this.left < 0) this.exhausted();
  }
  exhausted() {
    fail("too_much_work", { limit: grouped(MOST_WORK) });
  }
  /** Count every item: lists that share their parts are cheap to make, but not to read. */
  charge(value) {
    if (typeof value === "bigint") exact(value);
    if (typeof value === "string") this.spend(Math.floor([...value].length / 10));
    const items = value instanceof Map ? [...value.values()] : value;
    if (Array.isArray(items)) this.each(items).forEach((item) => this.charge(item));
    return value;
  }
  // The methods from here to `calling` stop at the first error. A form's context overrides them.
  /** Work one step out. A form puts an error down to `inputs`, and waits for all of `needs`. */
  attempt(_needs, _inputs, work) {
    return work();
  }
  require(_needs, _inputs, work) {
    work();
  }
  /** A requirement's message comes in parts: the author's words, and each value that they show. */
  refuse(parts) {
    fail("refused", { reason: this.reasonOf(parts) });
  }
  reasonOf(parts) {
    return parts.length === 1 ? parts[0] : this.join(parts, "");
  }
  /** The reason against one item of a requirement with `each`, if it has one. */
  judge(holds, message) {
    return holds() ? [] : [this.reasonOf(message())];
  }
  refuse_all(reasons) {
    return !reasons.length || this.refuse([[...new Set(reasons)].join(" ")]);
  }
  /** One `for` of a comprehension. */
  over(items, work, made) {
    return this.each(items, work).flatMap(made);
  }
  /**
   * Call another formula. `names` gives the caller's inputs for those of the other, and `values`
   * are the arguments `given`, once converted.
   */
  calling(_names, _given, _values, work) {
    return work();
  }
  step(name, value) {
    if (this.depth === 1) this.steps.set(name, value);
    return value;
  }
  each(items, work = 1) {
    this.spend(items.length * work);
    return items;
  }
  as_declared(value, key) {
    const column = this.library.rules.get(key) ?? fail("other_game", { name: key });
    return column.asGiven(value, this.library);
  }
  range_(start, stop, step = 1n) {
    if (step === 0n) fail("zero_step");
    const count = Math.max(Number(-floor(ratio(start - stop, step))), 0);
    this.spend(count);
    return Array.from({ length: count }, (_, index) => start + BigInt(index) * step);
  }
  concat(first, second) {
    return [...this.each(first), ...this.each(second)];
  }
  join(items, between) {
    const texts = this.each(items).map(text);
    this.spend(texts.reduce((length, one) => length + [...one].length + [...between].length, 0));
    return texts.join(between);
  }
  dice(notation) {
    const dice = new Dice(notation);
    this.spend(100 + (dice.terms.symmetric ? 0 : Math.floor(dice.tree.work / 10)));
    return dice;
  }
  roll(dice) {
    this.spend(dice.terms.throws);
    const thrown = dice.throw(this.rng);
    this.thrown.push({ dice, ...thrown });
    return thrown.total;
  }
  faces(dice) {
    this.spend(dice.terms.throws);
    const { kept, faces, shown } = dice.throwFaces(this.rng);
    this.thrown.push({ dice, total: null, faces, shown });
    return kept;
  }
  roll_on(table) {
    return table.apart.length ? rolledApart(this, table) : this.roll_row(table);
  }
  roll_row(table, column = "") {
    return table.rowForRoll(column, this.roll(table.roll(column).dice));
  }
  generate(source) {
    return render(this, source);
  }
  a(source) {
    return inflected(this, source, "article");
  }
  counted(count, source) {
    return `${count} ${count ** 2n === 1n ? render(this, source) : inflected(this, source, "plural")}`;
  }
  pick(source, count) {
    return pick(this, source, count);
  }
  mean(dice) {
    this.spend(Math.floor(dice.tree.work / 10));
    return exact(dice.mean);
  }
};

// web/library/calls.ts
var callees = /* @__PURE__ */ new WeakMap();
function calleeOf(formula) {
  const callee = callees.get(formula);
  if (!callee)
    throw new TypeError("give a formula itself and then its inputs, as in (game.attack, { … })");
  return callee();
}
function argumentsOf(callee, inputs, context) {
  if (!isMapping(inputs ??= {}) || inputs instanceof Map)
    throw new TypeError("a formula takes its inputs by name, in one object");
  const { rng, ...given } = inputs;
  context.rng = rngIn(rng);
  return allInward(callee.inputs, given, "", context);
}
function callable(make) {
  let made;
  const callee = () => made ??= make();
  const call = (inputs) => guarded(() => {
    const context = new EvalContext(library);
    return outward(callee().run(context, argumentsOf(callee(), inputs, context)));
  });
  callees.set(call, callee);
  return call;
}

// web/library/json.ts
var IS_ODDS = /* @__PURE__ */ Symbol();
function to_json(value) {
  if (value instanceof Table2) return [...value.values()].map(to_json);
  if (Array.isArray(value)) return value.map(to_json);
  if (!(value instanceof Row2)) return inner(value);
  const { id, aliases, note = null, table } = unwrapped(value);
  return { id, ...named(value, publicTable(table.key).columns), aliases: [...aliases], note };
}
var named = (holder, columns) => Object.fromEntries(
  [...columns].map(([name, one]) => [one.exported, inner(Reflect.get(holder, name), one)])
);
function inner(value, column) {
  const own2 = unwrapped(value);
  if (value === UNKNOWN2) return { unknown: true };
  if (own2 instanceof Rule) return own2.source;
  if (typeof value === "bigint") return `${value}`;
  if (typeof value === "function" || typeof value === "symbol" || value === void 0)
    throw new TypeError(
      `to_json does not take ${typeof value === "function" ? "a function" : String(value)}`
    );
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => inner(item, column));
  if (value instanceof Row2) return own2.id;
  if (value instanceof Table2) return value.key;
  if (value instanceof Fraction2 || value instanceof Dice2) return value.toJSON();
  if (value instanceof Range2) return [inner(value.low), inner(value.high)];
  if (value instanceof RuleError2)
    return { error: value.name, code: value.code, field: value.field, message: value.message };
  if (IS_ODDS in value)
    return Array.from(value, ([outcome, chance2]) => ({
      outcome: inner(outcome),
      chance: inner(chance2)
    }));
  if (column?.fields.size && !column.across) return named(value, column.fields);
  const cell = column && { ...column, across: "" };
  const parts = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(parts.map(([key, part]) => [inner(key), inner(part, cell)]));
}
function asFloats(cell) {
  if (cell instanceof Measure) return asFloats(cell.get("value") ?? null);
  if (Array.isArray(cell)) return cell.map(asFloats);
  if (cell instanceof Map)
    return Object.fromEntries([...cell].map(([name, part]) => [name, asFloats(part)]));
  const value = outward(cell);
  if (value === UNKNOWN2) return NaN;
  if (value instanceof Fraction2 || typeof value === "bigint") return Number(value);
  const isText = value instanceof Range2 || value instanceof Dice2 || cell instanceof Rule;
  return isText ? String(value) : inner(value);
}

// web/library/copies.ts
var copies = 0;
var Copy = class extends Row {
  constructor(original, changes) {
    super(original.table, original);
    this.original = original;
    this.changes = changes;
    this.version = `~${++copies}`;
    this.#cells = /* @__PURE__ */ new Map();
  }
  #cells;
  /** Worked out on first use, since computed cells may need each other in any order. */
  get(name) {
    const spec = own(this.table.columns, name);
    if (!spec) return super.get(name);
    if (!this.#cells.has(name)) this.#cells.set(name, this.#cell(name, spec));
    return this.#cells.get(name) ?? null;
  }
  #cell(name, spec) {
    if (own(definitionOf(this.table.key).computed, name)) return this.#computed(name, spec);
    const isGiven = Object.hasOwn(this.changes, name);
    if (!isGiven && !hasRules(spec)) return this.original.get(name);
    const stored = this.cells[Object.keys(this.table.columns).indexOf(name)];
    return convert(spec, isGiven ? this.changes[name] : stored, name, this.#library());
  }
  /** Each rule that it gives sees this row. */
  #library() {
    const bound = (column) => ({
      cell: (source, where) => {
        const compiled = column.cells.get(source) ?? refuse("not_compiled", { where });
        return new RuleCell(
          source,
          `${this.where}${this.version}.${where}`,
          column,
          this,
          compiled
        );
      }
    });
    const get = (key) => bound(rules.required(key));
    return Object.assign((key) => library(key), library, { rules: { get } });
  }
  #computed(name, { across, ...one }) {
    const compute = definitionOf(this.table.key).computed[name];
    const cell = (other) => {
      const context = new EvalContext(library);
      try {
        return convert(one, context.charge(compute(context, this, other)), name, library);
      } catch (error) {
        const kind = error instanceof RuleError && error.kind;
        if (kind === "UnknownError") return UNKNOWN;
        if (kind !== "NotApplicableError" || !one.optional) throw error;
        return convert(one, null, name, library);
      }
    };
    if (!across) return cell();
    const cells = new Map(library(across).rows.map((other) => [other.id, cell(other)]));
    return convert({ ...one, across }, cells, name, library);
  }
  isChanged(name) {
    const spelled = (row) => JSON.stringify(to_json({ cell: outward(row.get(name)) }));
    const isComputed = own(definitionOf(this.table.key).computed, name);
    return isComputed ? spelled(this) !== spelled(this.original) : Object.hasOwn(this.changes, name);
  }
  toString() {
    const name = definitionOf(this.table.key).description.named_by;
    return this.isChanged(name) ? wordsOf(this.get(name), []) : this.name;
  }
};
function checkPatterns(column, value, where) {
  if (column.across && value instanceof Map)
    for (const cell of value.values()) checkPatterns({ ...column, across: "" }, cell, where);
  else if (Array.isArray(value)) for (const item of value) checkPatterns(column, item, where);
  else if (value instanceof Map)
    for (const [name, field] of column.fields)
      checkPatterns(field, value.get(name) ?? null, `${where}.${name}`);
  else if (column.pattern && typeof value === "string" && !fits(column.pattern, value))
    refuse("no_match", { where, pattern: column.pattern, value: `'${value}'` });
}
function fits(pattern, text2) {
  try {
    return new RegExp(pattern, "u").test(text2);
  } catch {
    return true;
  }
}
function replace(given, cells) {
  const row = unwrapped(given);
  if (!(row instanceof Row) || row instanceof Combined)
    throw new TypeError("replace takes one of a table's rows");
  return guarded(() => {
    const changes = allInward(row.table.columns, cells, "", new EvalContext(library));
    if (!Object.keys(changes).length) return given;
    const copy = row instanceof Copy ? new Copy(row.original, { ...row.changes, ...changes }) : new Copy(row, changes);
    const { columns } = publicTable(row.table.key);
    for (const [where, column] of columns) {
      if (!Object.hasOwn(changes, where)) continue;
      if (column.formula) refuse("computed", { where });
      if (column.type === "phrase" || phraseOf(row, where)) refuse("not_compiled", { where });
      checkPatterns(column, copy.get(where), where);
    }
    for (const [name, column] of columns) if (column.formula) copy.get(name);
    return outward(copy);
  });
}

// web/library/descriptions.ts
function reader(data) {
  const [languages, parsed] = [Object.keys(data), /* @__PURE__ */ new Map()];
  return (path, language2 = languages[0]) => {
    const [files, key] = [own(data, language2), `${language2}/${path}`];
    if (!files)
      throw new LookupError(`'${language2}' is not one of the languages ${languages.join(", ")}`);
    const value = parsed.get(key) ?? JSON.parse(files[path]);
    parsed.set(key, value);
    return value;
  };
}
var UNSET = {
  about: "",
  unit: "",
  optional: false,
  unknown: false,
  many: false,
  choices: [],
  to: "",
  across: "",
  minimum: null,
  maximum: null,
  default: null,
  pattern: "",
  formula: ""
};
var columnOf = (data) => ({
  ...UNSET,
  exported: data.name,
  ...data,
  fields: columnsOf(data.fields ?? []),
  sees: columnsOf(data.sees ?? []),
  gives: data.gives ? columnOf(data.gives) : null
});
var columnsOf = (listed) => new Map(listed.map((data) => [data.name, columnOf(data)]));

// web/library/explain.ts
var ExplainingContext = class extends EvalContext {
  constructor() {
    super(...arguments);
    this.warnings = /* @__PURE__ */ new Set();
    this.#rows = /* @__PURE__ */ new Map();
    this.#steps = /* @__PURE__ */ new Map();
    /** The throws of the outermost formula's last step. */
    this.#latest = [];
    /** The depth of the formula whose warning is being worked out. */
    this.#warningAt = -1;
  }
  #rows;
  #steps;
  #latest;
  #warningAt;
  rolls() {
    return this.thrown.map(
      (one) => rolled(one, outward(this.#rows.get(one) ?? null), this.#steps.get(one))
    );
  }
  #name(step) {
    if (this.depth === 1) for (const one of this.#latest) this.#steps.set(one, step);
  }
  attempt(_needs, _inputs, work) {
    const from = this.thrown.length;
    const value = work();
    this.#latest = this.thrown.slice(from);
    this.#name("result");
    return value;
  }
  step(name, value) {
    this.#name(name);
    return super.step(name, value);
  }
  warn(_needs, _inputs, work) {
    const [{ depth }, outer] = [this, this.#warningAt];
    this.#warningAt = depth;
    try {
      work();
    } catch (error) {
      if (!(error instanceof RuleError) || error.kind === "LimitError") throw error;
      this.warnings.add(error.message);
    } finally {
      [this.depth, this.#warningAt] = [depth, outer];
    }
  }
  refuse_all(reasons) {
    if (this.depth !== this.#warningAt) return super.refuse_all(reasons);
    for (const reason of reasons) this.warnings.add(reason);
    return true;
  }
  faces(dice) {
    const kept = super.faces(dice);
    this.thrown[this.thrown.length - 1].total = sum(kept);
    return kept;
  }
  roll_row(table, column) {
    const row = super.roll_row(table, column);
    this.#rows.set(this.thrown[this.thrown.length - 1], row);
    return row;
  }
  pick(source, count) {
    const from = this.thrown.length;
    const picked = super.pick(source, count);
    const drawn = Array.isArray(source) || !source.apart.length ? picked : source.apart.flatMap((cell) => picked.map((row) => row.sources.get(cell)));
    drawn.forEach((row, n) => row instanceof Row && this.#rows.set(this.thrown[from + n], row));
    return picked;
  }
};
function explain(formula, inputs) {
  const [callee, context] = [calleeOf(formula), new ExplainingContext(library)];
  return guarded(() => {
    const given = argumentsOf(callee, inputs, context);
    const result = outward(callee.run(context, given));
    const offers = /* @__PURE__ */ new Map();
    const values = callee.offers?.length ? fields(callee.inputs, given, "", library) : /* @__PURE__ */ new Map();
    for (const [name, items] of callee.offers ?? []) {
      context.depth = 1;
      try {
        offers.set(name, outward(items(context, values)));
      } catch (error) {
        if (!(error instanceof RuleError) || error.kind === "LookupError") throw error;
      }
    }
    return { result, warnings: [...context.warnings], offers, rolls: context.rolls() };
  });
}

// web/library/tables.ts
var Row2 = class {
  replace(cells) {
    return replace(this, cells);
  }
  toString() {
    return String(unwrapped(this));
  }
  toJSON() {
    return to_json(this);
  }
  [INSPECT]() {
    return Object.fromEntries(Object.entries(this));
  }
};
var cellGetters = /* @__PURE__ */ new WeakMap();
function publicRow({ table }) {
  let getters = cellGetters.get(table);
  if (!getters) {
    cellGetters.set(table, getters = {});
    for (const name of ["id", ...Object.keys(table.columns), "aliases", "note"]) {
      getters[name] = {
        enumerable: true,
        get() {
          return outward(unwrapped(this).get(name));
        }
      };
    }
  }
  return Object.defineProperties(new Row2(), getters);
}
var defined = /* @__PURE__ */ new Map();
var definitions = /* @__PURE__ */ new Map();
function defineTable(key, define) {
  const table = new Table2(key);
  defined.set(key, [table, define]);
  return table;
}
var entry = (key) => defined.get(key) ?? fail("other_game", { name: key });
var publicTable = (key) => entry(key)[0];
function definitionOf(key) {
  const definition = definitions.get(key) ?? entry(key)[1]();
  definitions.set(key, definition);
  return definition;
}
var out = (row) => outward(row);
var Table2 = class {
  constructor(key) {
    this.key = key;
  }
  #columns;
  #byAlias;
  get #table() {
    return library(this.key);
  }
  get title() {
    return this.#table.title;
  }
  get size() {
    return this.#table.rows.length;
  }
  get columns() {
    return this.#columns ??= columnsOf(definitionOf(this.key).description.columns);
  }
  get dice() {
    return outward(this.#table.dice);
  }
  get(id) {
    const { byId, rows } = this.#table;
    const aliases = () => new Map(rows.flatMap((row2) => row2.aliases.map((one) => [one, row2])));
    const row = byId.get(id) ?? (this.#byAlias ??= aliases()).get(id);
    return row && out(row);
  }
  has(id) {
    return this.get(id) !== void 0;
  }
  keys() {
    return this.#table.byId.keys();
  }
  *values() {
    for (const row of this.#table.rows) yield out(row);
  }
  *entries() {
    for (const row of this.#table.rows) yield [row.id, out(row)];
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  find(name) {
    const found = () => this.#table.find(String(name));
    return guarded(() => out(found() ?? fail("no_row_named", { table: this.key, name })));
  }
  records() {
    const names = ["id", ...Object.keys(this.#table.columns)];
    return this.#table.rows.map(
      (row) => Object.fromEntries(names.map((name) => [name, asFloats(row.get(name))]))
    );
  }
  at(number) {
    const table = this.#table;
    return guarded(() => {
      const total = convert(INTEGER, exactIn(number), "number", library);
      return out(table.keyedBy ? table.at(total) : table.rowForRoll("", total));
    });
  }
  /** The name of a column's own roll, or of the table's. */
  #rollBy(column) {
    const { columns, weights, dice } = this.#table;
    if (dice && (!column || own(columns, column)?.dice || own(weights, column))) return column;
    throw new LookupError(`${this.key} has no column '${column}' of dice or weights`);
  }
  roll(rng, column = "") {
    const [table, by] = [this.#table, this.#rollBy(column)];
    const one = (name) => table.rowForRoll(name, table.roll(name).dice.roll(rngIn(rng)));
    const apart = () => table.apart.map((cell) => one(table.rollFor(cell) || by));
    return guarded(() => out(table.apart.length ? new Combined(table, apart()) : one(by)));
  }
  chances(column = "") {
    const table = this.#table;
    const cell = table.apart.find((name) => name === (column || table.apart[0]));
    const { dice, rowAt } = table.roll(cell ? table.rollFor(cell) : this.#rollBy(column));
    const counts = new Map(table.rows.map((row) => [row, 0n]));
    for (const [total, count] of dice.frequencies()) {
      const row = rowAt(total);
      if (row) counts.set(row, (counts.get(row) ?? 0n) + count);
    }
    const throws = sum(dice.frequencies().values());
    return new Map([...counts].map(([row, count]) => [row.id, chance(count, throws)]));
  }
  generate(rng) {
    const context = new ExplainingContext(library, rngIn(rng));
    context.warn = () => {
    };
    context.depth = 1;
    const text2 = guarded(() => context.generate(this.#table));
    const generated = { text: text2, rolls: context.rolls() };
    return Object.defineProperty(generated, "toString", { value: () => text2 });
  }
  toString() {
    return this.title;
  }
  toJSON() {
    return to_json(this);
  }
  [INSPECT]() {
    return `<${this.key}: ${this.size} ${this.size === 1 ? "row" : "rows"}>`;
  }
};

// web/library/values.ts
var UNKNOWN2 = /* @__PURE__ */ Symbol("unknown");
var Range2 = class {
  constructor({ low, high }) {
    [this.low, this.high] = [low, high].map((end) => end === null ? null : whole(end));
  }
  has(number) {
    return (this.low ?? number) <= number && number <= (this.high ?? number);
  }
  toString() {
    return String(unwrapped(this));
  }
};
var wrappers = /* @__PURE__ */ new WeakMap();
var originals = /* @__PURE__ */ new WeakMap();
var unwrapped = (value) => value instanceof Dice2 ? Dice2.unwrapped(value) : originals.get(value);
function outward(value) {
  if (isNumber(value)) return exactOut(value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Unknown) return UNKNOWN2;
  let wrapper = wrappers.get(value);
  if (!wrapper) {
    wrappers.set(value, wrapper = Object.freeze(wrapped(value)));
    originals.set(wrapper, value);
  }
  return wrapper;
}
function wrapped(value) {
  if (Array.isArray(value)) return value.map(outward);
  if (value instanceof Row) return publicRow(value);
  if (value instanceof Table) return publicTable(value.key);
  if (value instanceof Dice) return new Dice2(value);
  if (value instanceof Range) return new Range2(value);
  const toString = () => String(value);
  if (value instanceof Rule) {
    const cell = value;
    const inputs = Object.fromEntries(cell.column.inputs.map(({ name, spec }) => [name, spec]));
    const call = callable(() => ({
      inputs,
      cell,
      run: (context, given) => {
        context.depth++;
        return cell.run(context, given);
      }
    }));
    const { source } = cell;
    const shown = { toString, toJSON: () => source, [INSPECT]: () => `Rule(${source})` };
    return Object.assign(call, { source }, shown);
  }
  const fields2 = value;
  const record = Object.fromEntries([...fields2].map(([name, part]) => [name, outward(part)]));
  const hasText = fields2.toString !== Object.prototype.toString && !fields2.has("toString");
  return hasText ? Object.defineProperty(record, "toString", { value: toString }) : record;
}
var isObject = (value) => typeof value === "object" && value !== null;
var isMapping = (value) => value instanceof Map || isObject(value) && !Array.isArray(value) && isPlain(value);
var isPlain = (value) => [Object.prototype, null].includes(Object.getPrototypeOf(value));
var hasRules = ({ rule, fields: fields2 = {} }) => Boolean(rule) || Object.values(fields2).some(hasRules);
function inward(spec, value, where, context) {
  if (value === UNKNOWN2) return UNKNOWN;
  const own2 = unwrapped(value);
  if (own2 instanceof Row && spec.to && own2.table.key !== spec.to && !spec.many && !spec.across)
    fail("not_row", { where, value: `<${own2.where}>`, table: spec.to });
  if (own2 !== void 0 && !hasRules(spec)) return own2;
  if (spec.across && isMapping(value)) {
    const cell = { ...spec, across: void 0 };
    const cells = [...asMap(value)].map(
      ([key, one]) => [unwrapped(key) ?? key, inward(cell, one, `${where}.${key}`, context)]
    );
    return new Map(cells);
  }
  if (spec.unknown && JSON.stringify(isMapping(value) && Object.keys(value)) === '["unknown"]')
    return UNKNOWN;
  if (!spec.many) return oneInward(spec, value, where, context);
  if (!isObject(value) || value instanceof Map || !(Symbol.iterator in value)) return value;
  const item = { ...spec, many: false };
  return Array.from(value, (one) => inward(item, one, where, context));
}
var COMPOUND = ["range", "record", "measure", "result"];
var asJson = (value) => JSON.stringify(value, (_, one) => typeof one === "bigint" ? `${one}` : one);
function oneInward(spec, value, where, context) {
  const { convert: convert2, fields: fields2, formula } = spec;
  if (value === null || value === void 0) return null;
  if (!COMPOUND.includes(convert2) && (Array.isArray(value) || isMapping(value))) {
    const text2 = asJson(value);
    if (spec.to) fail("not_row", { where, value: text2, table: spec.to });
    value = /* @__PURE__ */ Object.create({ toString: () => text2 });
  }
  if (convert2 === "integer" || convert2 === "number") return exactIn(value);
  if (convert2 === "rule") return unwrapped(value)?.source ?? value;
  if (convert2 === "range" && Array.isArray(value)) {
    if (!value.every((end) => end === null || Number.isInteger(end)))
      fail("not_range", { where, value: value.join(", ") });
  }
  if (convert2 === "dice") checkDice(String(value), where);
  if (!isMapping(value)) return value;
  if (fields2) return allInward(fields2, value, `${where}.`, context);
  if (!formula) return value;
  const other = formulas.required(formula);
  context.depth++;
  const result = other(context, allInward(other.inputs, value, "", context));
  context.depth--;
  return result;
}
function checkDice(notation, where) {
  try {
    new Dice(notation);
  } catch (error) {
    if (!(error instanceof RuleError) || error.kind !== "InputError") throw error;
    fail("invalid", { where, reason: error.message });
  }
}
function allInward(specs, given, prefix, context) {
  const converted = [...asMap(given)].map(([name, value]) => {
    const where = prefix + name;
    const spec = own(specs, name) ?? fail("unexpected", { where, names: Object.keys(specs).join(", ") });
    return [name, inward(spec, value, where, context)];
  });
  return Object.fromEntries(converted);
}

export {
  Combined,
  EvalContext,
  RuleError2 as RuleError,
  InputError,
  RefusedError,
  UnknownError,
  NotApplicableError,
  LimitError,
  LookupError,
  refuse,
  guarded,
  INSPECT,
  Fraction2 as Fraction,
  exactOut,
  chance,
  exactIn,
  Dice2 as Dice,
  reader,
  columnOf,
  columnsOf,
  tables,
  formulas,
  holes,
  rules,
  plans,
  library,
  UNKNOWN2 as UNKNOWN,
  unwrapped,
  outward,
  calleeOf,
  argumentsOf,
  callable,
  explain,
  defineTable,
  publicTable,
  definitionOf,
  Table2 as Table,
  IS_ODDS,
  to_json,
  Copy,
  replace
};
