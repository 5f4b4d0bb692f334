// Searches the rows that a picker offers.
import type { PickerOption } from "../payloads/sheets";
import { fold, lazily, matches, Query, type Searchable } from "../search/match";

export interface Found {
  options: PickerOption[];
  /** How many more match. */
  more: number;
}

const MOST_SHOWN = 100;
const searchables = new WeakMap<PickerOption, Searchable & { option: PickerOption }>();

function searchable(option: PickerOption) {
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
export function searchOptions(options: PickerOption[], text: string): Found {
  const query = new Query(text);
  const inexact = ({ name }: PickerOption) => (name.toLowerCase() === query.typed ? 0 : 1);
  const found = matches(query, options.map(searchable)).sort(
    ([a, x], [b, y]) => x - y || inexact(a.option) - inexact(b.option),
  );
  const shown = found.slice(0, MOST_SHOWN).map(([{ option }]) => option);
  return { options: shown, more: found.length - shown.length };
}
