// Searches the rows that a picker offers.
import type { PickerOption } from "../payloads/sheets";
import { fold, lazily, matches, Query, type Searchable } from "../search/match";
import type { Objection } from "./offers";

/** One that is not offered has the reason. */
export type Option = PickerOption & Partial<Objection>;

export interface Found {
  options: Option[];
  /** How many match that are not offered, and are left out. */
  hidden: number;
  /** How many more match. */
  more: number;
}

const MOST_SHOWN = 100;
const searchables = new WeakMap<Option, Searchable & { option: Option }>();

function searchable(option: Option) {
  const { id, name, aliases = [], group = "", hint = "", more = "", span } = option;
  const made = searchables.get(option) ?? {
    option,
    span,
    names: [name, id, ...aliases].map(fold),
    text: lazily(() => `${group} ${hint} ${more}`),
  };
  searchables.set(option, made);
  return made;
}

/** The best first. Of equals, one whose name is spelled just as typed. */
export function searchOptions(options: Option[], text: string, showsAll = false): Found {
  const query = new Query(text);
  const inexact = ({ name }: PickerOption) => (name.toLowerCase() === query.typed ? 0 : 1);
  const found = matches(query, options.map(searchable)).sort(
    ([a, x], [b, y]) => x - y || inexact(a.option) - inexact(b.option),
  );
  // What only fails a condition is nearer to hand than what is not in the list at all.
  const [offered, ...rest] = [undefined, true, false].map((isListed) =>
    found.map(([{ option }]) => option).filter((option) => option.isListed === isListed),
  );
  const others = rest.flat();
  const shown = [...offered.slice(0, MOST_SHOWN), ...(showsAll ? others.slice(0, MOST_SHOWN) : [])];
  const hidden = showsAll ? 0 : others.length;
  return { options: shown, hidden, more: found.length - hidden - shown.length };
}
