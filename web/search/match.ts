// The one matcher, for the search, the filter of a table and the pickers.
import type { Span } from "../payloads/search";
import { lookUp } from "../runtime/lookup";
import { type Cell, isInRange, isNamedBy, namedBy } from "./cells";
import { fold, numberIn } from "./fold";

export { fold };

/** How well something matches. Lower is better. */
export const RANK = {
  ...{ exact: 0, span: 0.5, start: 1, word: 2, inside: 3 },
  ...{ cell: 3.5, text: 4, typo: 5 },
};

// A shorter query is one typo away from too many words.
const MIN_TYPO_LENGTH = 4;
const MAX_QUERY_LENGTH = 100;
const FIGURE = /^-?\d[\d./]*$/;
const IN_FIGURE = /^[\d./ -]$/;

/** Letters that may have a space between any two. A figure has none, and is not part of another. */
function loosely(letters: string[]): string {
  const parts = letters.map((letter, n) => {
    const isJoined = !n || (IN_FIGURE.test(letter) && IN_FIGURE.test(letters[n - 1]));
    return (isJoined ? "" : " ?") + letter.replace(".", "\\.");
  });
  return parts.join("") + (/\d/.test(letters.at(-1) ?? "") ? "(?![\\d./])" : "");
}

/** The letters with one missing, added, wrong or swapped, at the start of a word. */
function withTypo(letters: string[]): RegExp | null {
  const forms = letters.flatMap((letter, n) => {
    const [before, after] = [letters.slice(0, n), letters.slice(n + 1)];
    // A figure that is one off is another figure.
    if (IN_FIGURE.test(letter)) return [];
    const swapped = [...before, ...after.slice(0, 1), letter, ...after.slice(1)];
    return [
      [...before, ...after],
      [...before, "\\S", ...after],
      [...before, "\\S", letter, ...after],
      swapped,
    ];
  });
  return letters.length >= MIN_TYPO_LENGTH && forms.length
    ? new RegExp(`(?:^| )(?:${forms.map(loosely).join("|")})`, "u")
    : null;
}

/** Where a word may be. A figure is not sought in dice, nor "2d6" in "12d6". */
function patternOf(word: string): string {
  const [loose, literal] = [loosely([...word]), word.replaceAll(".", "\\.")];
  if (FIGURE.test(word)) return `(?:^| )(?!d\\d)[^ \\d]*?${loose}(?![^ \\d]\\d)`;
  if (!/\d/.test(word)) return `(?:^| )${loose}`;
  const before = /^\d/.test(word) ? "(?:^|[^\\d./])" : "";
  return `(?:^| )${loose}|${before}${literal}${/\d$/.test(word) ? "(?![\\d./])" : ""}`;
}

function wordTest(word: string) {
  const [pattern, typo] = [new RegExp(patternOf(word), "u"), withTypo([...word])];
  const [isFigure, isPlain] = [FIGURE.test(word), !/\d/.test(word)];
  const holds = (text: string) =>
    isFigure
      ? text.includes(word) && pattern.test(text)
      : (isPlain && text.includes(word)) || pattern.test(text);
  const nearly = (text: string) => holds(text) || Boolean(typo?.test(text));
  return { word, isFigure, holds, nearly };
}

/** What was typed. Its methods take text that is folded already. */
export class Query {
  readonly typed: string;
  readonly empty: boolean;
  readonly number: number | undefined;
  /** Whether it has both a figure and a word. */
  private readonly mayNameColumn: boolean;
  private readonly words: ReturnType<typeof wordTest>[];
  private readonly exact: RegExp;
  private readonly whole: RegExp;
  private readonly typo: RegExp | null;

  constructor(typed: string) {
    // Thousands may be typed with a plain space.
    const joined = typed
      .slice(0, MAX_QUERY_LENGTH)
      .replace(/(^| )(\d{1,3}(?: \d{3})+)(?= |$)/g, (_, gap, n) => gap + n.replaceAll(" ", ""));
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
  rank(names: string[]): number {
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
  isIn(text: string): boolean {
    return this.words.every(({ holds }) => holds(text));
  }

  /** The rank of a thing by all that it says. A figure beside a column's name means that column. */
  rankOfText(thing: Searchable): number {
    const text = `${thing.names.join(" ")} ${thing.text()}`;
    if (!this.mayNameColumn || !thing.cells) return this.isIn(text) ? RANK.text : Infinity;
    // Most rows are ruled out before their cells are taken apart.
    const titled = `${text} ${thing.titles ?? ""}`;
    const mayBeThere = ({ word, isFigure, holds }: (typeof this.words)[number]) =>
      isFigure || holds(titled) || titled.includes(word.slice(0, -1));
    if (!this.words.every(mayBeThere)) return Infinity;
    const cells = thing.cells();
    // A figure, or a word that has named a column, names none.
    const free = this.words.map(({ word, isFigure }) => (isFigure ? "-" : word));
    let best = RANK.text;
    for (const [at, { word, isFigure, holds }] of this.words.entries()) {
      if (!isFigure) continue;
      const [before, back] = namedBy(cells, free.slice(0, at).reverse());
      const [named, on] = back ? [before, 0] : namedBy(cells, free.slice(at + 1));
      free.fill("-", at - back, at + on + 1);
      const rankOf = (cell: Cell) => {
        const value = fold(cell.value);
        if (cell.isKey && spanHolds(thing.span, numberIn(word))) return RANK.span;
        if (value === word && value === thing.names[0]) return RANK.span;
        // Unlike running text, a cell with −2 does not have 2.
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
  namesColumnOf(cells: Cell[]): boolean {
    const isNamed = (cell: Cell) => this.words.every(({ word }) => isNamedBy(cell, word));
    return cells.some((cell) => /^-?\d/.test(fold(cell.value)) && isNamed(cell));
  }

  hasTypoOf(names: string[]): boolean {
    return names.some(
      (name) =>
        this.typo?.test(name) ||
        (this.words.length > 1 && this.words.every(({ nearly }) => nearly(name))),
    );
  }
}

/** Each end of a span may be open. */
export const spanHolds = (span: Span | null | undefined, number: number | undefined): boolean =>
  number !== undefined && Boolean(span) && lookUp([span], number, (own) => own) !== undefined;

export interface Searchable {
  /** Folded. */
  names: string[];
  /** The rest of it, folded. */
  text(): string;
  /** The numbers that it is looked up by. */
  span?: Span | null;
  /** If it is a row. */
  cells?(): Cell[];
  /** Those of its columns, folded, unless its text has them. */
  titles?: string;
}

/**
 * The things that match, each with its rank, in their own order. A typo is forgiven only if
 * nothing matches without one.
 */
export function matches<T extends Searchable>(query: Query, things: T[]): [T, number][] {
  const found: [T, number][] = [];
  for (const thing of things) {
    let rank = query.empty ? RANK.text : query.rank(thing.names);
    if (spanHolds(thing.span, query.number)) rank = Math.min(rank, RANK.span);
    else if (rank === Infinity && (thing.text() || thing.names.length > 1))
      rank = query.rankOfText(thing);
    if (rank < Infinity) found.push([thing, rank]);
  }
  return found.length
    ? found
    : things.filter(({ names }) => query.hasTypoOf(names)).map((thing) => [thing, RANK.typo]);
}

/** Work a text out, and fold it, only if it is asked for. */
export function lazily(text: () => string): () => string {
  let folded: string | undefined;
  return () => (folded ??= fold(text()));
}
