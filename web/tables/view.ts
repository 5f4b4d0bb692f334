// A view of a table says which rows it shows, and in what order. It is a URLSearchParams:
// find=words, sort=column or -column, is.column=value, min.column=n, max.column=n, compare=id,
// cell=column.
import { language } from "../i18n/gettext";

export type CellValue = number | string;
export type Choice = [value: string, label: string];

export interface Column {
  name: string;
  kind: string;
  title: string;
  /** Whether its choices have an order of their own. */
  ordered: boolean;
  compare: (a: CellValue, b: CellValue) => number;
  /** Each row's value; null where it is unknown or does not apply. */
  values(): (CellValue | null)[];
  /** Each row's choices or refs. */
  choices(): Choice[][];
}

let collator: Intl.Collator | undefined;

/** How two values of a column sort. Choices keep the order in which they are declared. */
export function comparator(declared: string[]): Column["compare"] {
  const rank = (text: string) =>
    declared.indexOf(declared.includes(text) ? text : text.split(", ")[0]);
  return (a, b) => {
    if (typeof a === "number" || typeof b === "number") return Number(a) - Number(b);
    collator ??= new Intl.Collator(language(), { numeric: true, sensitivity: "base" });
    return rank(a) - rank(b) || collator.compare(a, b);
  };
}

export const isFilter = (name: string): boolean => /^(find$|is\.|min\.|max\.)/.test(name);

/** A press on a heading sorts up, then down, and then not at all. */
export function nextSort(view: URLSearchParams, name: string): string {
  const sort = view.get("sort");
  if (sort === name) return `-${name}`;
  return sort === `-${name}` ? "" : name;
}
