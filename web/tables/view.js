// Which rows a view of a table shows, and in what order. A view is a URLSearchParams:
// find=words, sort=column or -column, is.column=value, min.column=n, max.column=n, compare=id,
// cell=column.
// @ts-nocheck
import { fold, lazily, matches, Query } from "../search/match";
import { anchorOf, entryOf, idOf, titleOf } from "./rows";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** What `read` makes of each row. It is worked out once, under `name`. */
function remembered(table, name, read) {
  table.known ??= new Map();
  if (!table.known.has(name)) table.known.set(name, table.rows.map(read));
  return table.known.get(name);
}

/** Each row's value in a column; null where it is unknown or does not apply. */
function values(table, place) {
  const numeric = table.heads[place].dataset.kind === "number";
  return remembered(table, place, ({ cells }) => {
    const cell = cells[place];
    if (cell.classList.contains("rw-nil")) return null;
    return numeric ? Number(cell.getAttribute("data-v") ?? cell.textContent) : cell.textContent;
  });
}

/** For each row, the [value, label] of each choice or ref in a column. */
export const choices = (table, place) =>
  remembered(table, `choices ${place}`, ({ cells }) => {
    const items = [...cells[place].querySelectorAll("span, a:not([data-mark], .rw-name)")];
    return (items.length ? items : [cells[place]]).map((item) => [
      item.hash ? anchorOf(item) : item.textContent,
      item.textContent,
    ]);
  });

function findables(table) {
  const searched = table.heads.flatMap((head, place) => ("derived" in head.dataset ? [] : place));
  return remembered(table, "findable", (row, place) => {
    const { cells, dataset } = row;
    const names = [
      cells[table.names].textContent,
      idOf(row),
      ...(cells[table.names].dataset.aliases?.split(", ") ?? []),
    ];
    const span =
      dataset.place && [dataset.low, dataset.high].map((end) => (end ? Number(end) : null));
    return {
      place,
      span,
      names: names.map(fold),
      text: lazily(() =>
        [
          ...searched.map((n) => cells[n]),
          ...(entryOf(table, row)?.querySelectorAll(".rw-text") ?? []),
        ]
          .map((part) => part.textContent)
          .join(" "),
      ),
    };
  });
}

/** How two values of a column sort. Choices keep the order in which they are declared. */
export function comparer({ dataset: { kind, order = "[]" } }) {
  const declared = JSON.parse(order);
  const rank = (text) =>
    declared.includes(text) ? declared.indexOf(text) : declared.indexOf(text.split(", ")[0]);
  return kind === "number"
    ? (a, b) => a - b
    : (a, b) => rank(a) - rank(b) || collator.compare(a, b);
}

/** The view's filters in words. */
export function filterWords(table, view) {
  const words = table.heads.flatMap((head, place) => {
    const [name, title] = [head.dataset.name, titleOf(head)];
    const chosen = view.getAll(`is.${name}`);
    const labels = new Map(chosen.length ? choices(table, place).flat() : []);
    const bounds = [
      ["min", "at least"],
      ["max", "at most"],
    ].filter(([end]) => !isNaN(parseFloat(view.get(`${end}.${name}`))));
    return [
      ...(chosen.length
        ? [`${title} is ${chosen.map((value) => labels.get(value) ?? value).join(" or ")}`]
        : []),
      ...bounds.map(([end, phrase]) => `${title} ${phrase} ${view.get(`${end}.${name}`)}`),
    ];
  });
  return view.get("find") ? [`“${view.get("find")}”`, ...words] : words;
}

export const isFilter = (name) => /^(find$|is\.|min\.|max\.)/.test(name);

export function rowsIn(table, view) {
  let places = table.rows.map((_, place) => place);
  const keep = (found, test) => (places = places.filter((place) => test(found[place])));
  if (view.get("find"))
    places = matches(new Query(view.get("find")), findables(table)).map(([{ place }]) => place);
  table.heads.forEach(({ dataset: { name } }, place) => {
    const wanted = view.getAll(`is.${name}`);
    if (wanted.length)
      keep(choices(table, place), (some) => some.some(([v]) => wanted.includes(v)));
    const [low, high] = ["min", "max"].map((end) => parseFloat(view.get(`${end}.${name}`)));
    if (!isNaN(low)) keep(values(table, place), (value) => value !== null && value >= low);
    if (!isNaN(high)) keep(values(table, place), (value) => value !== null && value <= high);
  });
  const [column, sign] = sorting(table, view);
  if (column >= 0) {
    const found = values(table, column);
    const compare = comparer(table.heads[column]);
    places.sort((first, second) => {
      const [a, b] = [found[first], found[second]];
      return a === null || b === null ? (a === null) - (b === null) : sign * compare(a, b);
    });
  }
  return places.map((place) => table.rows[place]);
}

/** The place of the column that is sorted by, or -1, and the direction as 1 or -1. */
export function sorting({ heads }, view) {
  const sort = view.get("sort") ?? "";
  const name = sort.replace(/^-/, "");
  return [heads.findIndex((head) => head.dataset.name === name), name === sort ? 1 : -1];
}
