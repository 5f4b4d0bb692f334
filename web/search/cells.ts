// The cells in a row's text, so that a figure beside a column's name can mean that column.
import { AFTER_TITLE, BETWEEN_CELLS } from "../payloads/search";
import { fold } from "./fold";

export interface Cell {
  /** The words of its column's title, folded. */
  title: string[];
  /** As it was written. */
  value: string;
  /** Whether its row's span is of this column. */
  isKey: boolean;
}

const MIN_PREFIX_LENGTH = 3;
const titles = new Map<string, string[]>();

export function titleWords(title: string): string[] {
  const words = titles.get(title) ?? fold(title).split(" ");
  titles.set(title, words);
  return words;
}

export const cellsIn = (text: string): Cell[] =>
  text.split(BETWEEN_CELLS).flatMap((cell) => {
    const [title, ...rest] = cell.split(AFTER_TITLE);
    if (!rest.length) return [];
    return { title: titleWords(title), value: rest.join(" "), isKey: rest.length > 1 && !rest[0] };
  });

/** Whether a typed word is one of the title's, the start of one, or one with a plural's ending. */
export const isNamedBy = ({ title }: Cell, word: string): boolean =>
  title.some((own) =>
    own.length < MIN_PREFIX_LENGTH || word.length < MIN_PREFIX_LENGTH
      ? own === word
      : own.startsWith(word) || own === word.slice(0, -1),
  );

/** The cells whose titles have the most of these words from the first on, and how many that is. */
export function namedBy(cells: Cell[], words: string[]): [Cell[], number] {
  let [named, count] = [cells, 0];
  for (const word of words) {
    const fewer = named.filter((cell) => isNamedBy(cell, word));
    if (!fewer.length) break;
    [named, count] = [fewer, count + 1];
  }
  // "health" is Health, where there is a Health pool too.
  const whole = named.filter(({ title }) => title.length === count);
  return [count ? (whole.length ? whole : named) : [], count];
}

/** Whether the value is a range, such as 3–6, that has the figure. */
export function isInRange({ value }: Cell, figure: string): boolean {
  const [, low, high] = /^ *(\d+)[–-](\d+) *$/.exec(value) ?? [];
  return Number(low) <= Number(figure) && Number(figure) <= Number(high);
}
