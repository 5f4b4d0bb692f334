// Shows what a formula has worked out: numbers, rows, records, and lists as tables.
import { el, refill } from "../page/dom";
import { follow } from "../sheets/evaluate";
import { headingOf } from "../sheets/lines";
import { Dice } from "../runtime/dice";
import { isNumber, parts, size } from "../runtime/numbers";
import { Row, Table } from "../runtime/tables";

/** @import {Working} from "../sheets/evaluate" */
/** @import {Game, Plan} from "../sheets/plans" */
/** @typedef {(number: number, line: any) => string} Offered An action's title, if it applies to the line. */

const MOST_LINES = 200;

/** The twin of `show_number`: exact, unless it starts with ≈. @param {import("../runtime/numbers").Exact} number @param {string[]} [show] */
export function showNumber(number, show = []) {
  const has = (/** @type {string} */ style) => show.includes(style);
  const [signed, bottom] = parts(number);
  const top = size(signed) * (has("percent") ? 100n : 1n);
  const sign = signed < 0n ? "−" : signed && has("signed") ? "+" : "";
  const whole = (/** @type {bigint} */ n) => (has("grouped") ? n.toLocaleString("en") : `${n}`);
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

/** @param {any} record @param {Game} game @returns {Plan[]} */
function fieldsOf(record, { steps }) {
  const title = (/** @type {string} */ name) =>
    name.replace(/[_-]+/g, " ").replace(/./, (first) => first.toUpperCase());
  return (
    steps.get(record.formula?.split("/")[1]) ??
    [...record.keys()].map((name) => ({ from: "step", path: [name], title: title(name) }))
  );
}

/** Fill in every place that shows a value. @param {Element} root @param {Working} working @param {Offered} [offered] */
export function showValues(root, working, offered = () => "") {
  for (const place of /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll("[data-shows]")
  )) {
    /** @type {Plan} */
    const plan = JSON.parse(`${place.dataset.shows}`);
    const value = working.valueAt(plan);
    const lines = plan.actions && Array.isArray(value) && value.length;
    refill(
      place,
      lines
        ? [actionLines(value, plan, working.game, offered)]
        : showValue(value, plan, working.game),
    );
    place.parentElement?.classList.toggle(
      plan.lines ? "rw-paper-only" : "rw-moot",
      value === null || value?.length === 0,
    );
  }
}

/** @param {any} value @param {Plan} plan @param {Game} game */
export const wordsOf = (value, plan, game) =>
  el("p", {}, showValue(value, { ...plan, lines: 0 }, game)).textContent ?? "";

/** @param {any} value @param {Plan} plan @param {Game} game @returns {(Node | string)[]} */
function showValue(value, plan, game) {
  const items = Array.isArray(value) && value;
  if (
    plan.lines ||
    (items && items.length && (plan.columns || plan.numbered || items[0] instanceof Map))
  ) {
    return [table(items || [], plan, game)];
  }
  if (value === undefined) return [];
  if (value === null) return ["—"];
  if (items) {
    const shown = items
      .slice(0, MOST_LINES)
      .flatMap((item, place) => [
        place ? (/[.!?]$/.test(items[place - 1]) && typeof item === "string" ? " " : ", ") : "",
        ...showValue(item, plan, game),
      ]);
    return items.length ? [...shown, rest(items)] : ["none"];
  }
  // A measure is a record with words of its own.
  if (value instanceof Map && !Object.hasOwn(value, "toString")) {
    const filled = fieldsOf(value, game).filter(({ path }) => follow(value, path) !== null);
    const pair = (/** @type {Plan} */ field) => [
      el("dt", {}, field.title),
      el("dd", {}, showValue(follow(value, field.path), field, game)),
    ];
    return [el("dl", { class: "rw-terms" }, filled.flatMap(pair))];
  }
  const page = (/** @type {string} */ key) =>
    `${game.root}${key.split("/").map(encodeURIComponent).join("/")}/`;
  const { table: from, id, name, key, title } = value;
  if (value instanceof Row)
    return [
      el("a", { class: "rw-ref", href: `${page(from.key)}#${id.replace(/^__/, "row.__")}` }, name),
    ];
  if (value instanceof Table) return [el("a", { href: page(key) }, title)];
  if (value instanceof Dice && value.count)
    return [el("button", { type: "button", class: "rw-dice" }, `${value}`)];
  if (isNumber(value)) {
    const unit = ((value === 1n || value === -1n) && plan.one) || plan.unit;
    return [showNumber(value, plan.show), unit ? el("small", {}, ` ${unit}`) : ""];
  }
  return [
    typeof value === "boolean" ? (value ? "Yes" : "No") : (game.words.get(value) ?? `${value}`),
  ];
}

const rest = (/** @type {unknown[]} */ { length }) =>
  length > MOST_LINES ? ` and ${length - MOST_LINES} more` : "";

/** @param {any[]} items @param {Plan} whole @param {Game} game */
function table(items, { lines = 0, numbered, blank = [], ...plan }, game) {
  const columns = plan.columns ?? (items[0] instanceof Map ? fieldsOf(items[0], game) : null);
  const pencil = (/** @type {Plan} */ column) => ({
    class: column.from === "write" && "rw-paper-only",
  });
  const cells = (/** @type {any} */ item, /** @type {number} */ line) =>
    (columns ?? [plan]).map((column, place) => {
      const value = columns
        ? column.from === "write"
          ? undefined
          : follow(item, column.path)
        : item;
      const marks = { ...pencil(column), "data-title": Boolean(columns) && column.title };
      return el("td", marks, items.length ? showValue(value, column, game) : !place && blank[line]);
    });
  const rows = Array.from(
    { length: Math.min(Math.max(items.length, lines), MOST_LINES) },
    (_, line) =>
      el(
        "tr",
        { class: line >= (items.length || blank.length) && line > 0 && "rw-paper-only" },
        numbered && el("th", { scope: "row" }, line + 1),
        cells(items[line], line),
      ),
  );
  const heads =
    columns &&
    el(
      "tr",
      {},
      numbered && el("td"),
      columns.map((c) => el("th", pencil(c), c.title)),
    );
  const frame = { class: "rw-scroll", tabindex: 0, role: "group", "aria-label": plan.title };
  return el("div", frame, el("table", { class: "rw-list" }, heads, rows), rest(items));
}

/** Each line under its first column, with the figures that apply and its buttons. @param {any[]} items @param {Plan} plan @param {Game} game @param {Offered} offered */
function actionLines(items, plan, game, offered) {
  const { columns = [], actions = [], peeks = [] } = plan;
  const first = headingOf(plan);
  const others = columns.filter((column) => column.from !== "write" && column !== first);
  const line = (/** @type {any} */ item, /** @type {number} */ place) => {
    const name = wordsOf(follow(item, first.path), first, game);
    const facts = others.flatMap((column) => {
      const value = follow(item, column.path);
      if (value == null || value === false || value.length === 0) return [];
      return el(
        "span",
        {},
        el("i", {}, `${column.title} `),
        value !== true && showValue(value, column, game),
      );
    });
    const buttons = actions.flatMap((number, rank) => {
      const title = offered(number, item);
      const marks = {
        "data-action": number,
        "data-line": place,
        "aria-label": `${title}: ${name}`,
      };
      const peek = {
        type: "button",
        class: "rw-button",
        ...marks,
        "data-peek": "",
        "aria-label": `Odds: ${marks["aria-label"]}`,
      };
      const own = el(
        "button",
        { type: "button", class: `rw-button${rank ? "" : " rw-primary"}`, ...marks },
        title,
      );
      return title ? [own, peeks.includes(number) && el("button", peek, "Odds")] : [];
    });
    const heading = el("b", {}, showValue(follow(item, first.path), first, game));
    return el(
      "li",
      {},
      heading,
      el("span", { class: "rw-buttons" }, buttons),
      el("div", {}, facts),
    );
  };
  return el("ul", { class: "rw-lines-to-act" }, items.slice(0, MOST_LINES).map(line));
}
