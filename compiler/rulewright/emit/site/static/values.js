// Shows what a formula has worked out: numbers, rows, records, and lists as tables.
// @ts-nocheck
import { el } from "./dom.js";
import { Dice } from "./runtime/dice.js";
import { isNumber, parts, size } from "./runtime/numbers.js";
import { Row, Table } from "./runtime/tables.js";

const MOST_LINES = 200;

/** The twin of `show_number`: exact, unless it starts with ≈. */
export function showNumber(number, show = []) {
  const has = (style) => show.includes(style);
  const [signed, bottom] = parts(number);
  const top = size(signed) * (has("percent") ? 100n : 1n);
  const sign = signed < 0n ? "−" : signed && has("signed") ? "+" : "";
  const whole = (n) => (has("grouped") ? n.toLocaleString("en") : `${n}`);
  if (has("fraction") && !has("percent") && bottom > 1n) {
    return `${sign}${top > bottom ? `${whole(top / bottom)} ` : ""}${top % bottom}/${bottom}`;
  }
  let places = 0n;
  while (places < 21n && 10n ** places % bottom) places++;
  places = has("percent") ? 1n : has("decimal") || places > 20n ? 2n : places;
  while (top && top * 10n ** places < bottom) places++;
  const short = has("percent") ? bottom * 100n - top : 0n;
  while (short > 0n && short * 2n * 10n ** places <= bottom) places++;
  const unit = 10n ** places;
  const scaled = (top * unit * 2n + bottom) / (bottom * 2n);
  const decimals = `.${`${unit + (scaled % unit)}`.slice(1)}`.replace(/\.?0*$/, "");
  const about = scaled * bottom === top * unit ? "" : "≈";
  return about + sign + whole(scaled / unit) + decimals + (has("percent") ? "%" : "");
}

/** The value at a path of names. It is undefined where the working has not got that far. */
export const follow = (value, path) => path.reduce((at, name) => (at?.get ? at.get(name) : at), value);

function fieldsOf(record, { steps }) {
  const title = (name) => name.replace(/[_-]+/g, " ").replace(/./, (first) => first.toUpperCase());
  const own = () => [...record.keys()].map((name) => ({ from: "step", path: [name], title: title(name) }));
  return steps.get(record.formula?.split("/")[1]) ?? own();
}

/** `plan` is what forms.py says of the value; `game` has its words and the site's root. */
export function showValue(value, plan, game) {
  const items = Array.isArray(value) && value;
  if (plan.lines || (items && items.length && (plan.columns || plan.numbered || items[0] instanceof Map))) {
    return [table(items || [], plan, game)];
  }
  if (value === undefined) return [];
  if (value === null) return ["—"];
  if (items) {
    const shown = items.slice(0, MOST_LINES).flatMap((item) => [", ", ...showValue(item, plan, game)]);
    return items.length ? [...shown.slice(1), rest(items)] : ["none"];
  }
  if (value instanceof Map) {
    const filled = fieldsOf(value, game).filter(({ path }) => follow(value, path) !== null);
    const pair = (field) => [el("dt", {}, field.title), el("dd", {}, showValue(follow(value, field.path), field, game))];
    return [el("dl", { class: "rw-terms" }, filled.flatMap(pair))];
  }
  const page = (key) => `${game.root}${key.split("/").map(encodeURIComponent).join("/")}/`;
  if (value instanceof Row) {
    const href = `${page(value.table.key)}#${value.id.replace(/^__/, "row.__")}`;
    return [el("a", { class: "rw-ref", href }, value.name)];
  }
  if (value instanceof Table) return [el("a", { href: page(value.key) }, value.title)];
  if (value instanceof Dice && value.count) return [el("button", { type: "button", class: "rw-dice" }, `${value}`)];
  if (isNumber(value)) return [showNumber(value, plan.show), plan.unit ? el("small", {}, ` ${plan.unit}`) : ""];
  return [typeof value === "boolean" ? (value ? "Yes" : "No") : (game.words.get(value) ?? `${value}`)];
}

const rest = ({ length }) => (length > MOST_LINES ? ` and ${length - MOST_LINES} more` : "");

function table(items, { lines = 0, numbered, blank = [], ...plan }, game) {
  const columns = plan.columns ?? (items[0] instanceof Map ? fieldsOf(items[0], game) : null);
  const pencil = (column) => ({ class: column.from === "write" && "rw-spare" });
  const cells = (item, line) =>
    (columns ?? [plan]).map((column, place) => {
      const value = columns ? (column.from === "write" ? undefined : follow(item, column.path)) : item;
      const marks = { ...pencil(column), "data-title": Boolean(columns) && column.title };
      return el("td", marks, items.length ? showValue(value, column, game) : !place && blank[line]);
    });
  const rows = Array.from({ length: Math.min(Math.max(items.length, lines), MOST_LINES) }, (_, line) =>
    el(
      "tr",
      { class: line >= (items.length || blank.length) && line > 0 && "rw-spare" },
      numbered && el("th", { scope: "row" }, line + 1),
      cells(items[line], line),
    ),
  );
  const heads = columns && el("tr", {}, numbered && el("td"), columns.map((c) => el("th", pencil(c), c.title)));
  const frame = { class: "rw-scroll", tabindex: 0, role: "group", "aria-label": plan.title };
  return el("div", frame, el("table", { class: "rw-list" }, heads, rows), rest(items));
}
