// Filters and sorts a table's rows as its view says, and puts the filters into words.
import { gettext, respelled } from "../i18n/gettext";
import type { Column } from "./view";

const bounds = (view: URLSearchParams, name: string) =>
  ["min", "max"].map((end) => Number(respelled("typed_number", view.get(`${end}.${name}`) || "?")));

/** The view's filters in words. */
export function describeFilters(columns: Column[], view: URLSearchParams): string[] {
  const text = view.get("find");
  const words = text ? [gettext("“{text}”", { text })] : [];
  for (const { name, title: column, choices } of columns) {
    const chosen = view.getAll(`is.${name}`);
    if (chosen.length) {
      const labels = new Map(choices().flat());
      const value = chosen
        .map((one) => labels.get(one) ?? one)
        .reduce((first, second) => gettext("{first} or {second}", { first, second }));
      words.push(gettext("{column} is {value}", { column, value }));
    }
    const [low, high] = bounds(view, name);
    const values = (end: string) => ({ column, number: `${view.get(`${end}.${name}`)}` });
    if (!isNaN(low)) words.push(gettext("{column} at least {number}", values("min")));
    if (!isNaN(high)) words.push(gettext("{column} at most {number}", values("max")));
  }
  return words;
}

/** The index of the column that is sorted by, or -1, and the direction as 1 or -1. */
export function sorting(columns: Column[], view: URLSearchParams): [number, number] {
  const sort = view.get("sort") ?? "";
  const name = sort.replace(/^-/, "");
  return [columns.findIndex((column) => column.name === name), name === sort ? 1 : -1];
}

/** Those of the rows at these indexes that pass the columns' filters, in the view's order. */
export function applyView(columns: Column[], view: URLSearchParams, indexes: number[]): number[] {
  let kept = [...indexes];
  const keep = <T>(cells: T[], test: (cell: T) => boolean) =>
    (kept = kept.filter((index) => test(cells[index])));
  for (const { name, values, choices } of columns) {
    const wanted = view.getAll(`is.${name}`);
    if (wanted.length) keep(choices(), (some) => some.some(([value]) => wanted.includes(value)));
    const [low, high] = bounds(view, name);
    if (!isNaN(low)) keep(values(), (value) => value !== null && Number(value) >= low);
    if (!isNaN(high)) keep(values(), (value) => value !== null && Number(value) <= high);
  }
  const [sorted, sign] = sorting(columns, view);
  if (sorted < 0) return kept;
  const { compare, values } = columns[sorted];
  const cells = values();
  return kept.sort((first, second) => {
    const [a, b] = [cells[first], cells[second]];
    if (a === null) return b === null ? 0 : 1;
    return b === null ? -1 : sign * compare(a, b);
  });
}
