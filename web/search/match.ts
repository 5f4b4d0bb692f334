// The one matcher, for the search, the filter of a table and the pickers.
import type { Span } from "../payloads/search";
import { lookUp } from "../runtime/lookup";

/** How well something matches. Lower is better. */
export const RANK = { exact: 0, span: 0.5, start: 1, word: 2, inside: 3, text: 4, typo: 5 };

// A shorter query is one typo away from too many words.
const MIN_TYPO_LENGTH = 4;
const MAX_QUERY_LENGTH = 100;
/** Letters that have no accent to take off. */
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
};

/** Lower-case words between single spaces, without accents, dots or apostrophes. */
export function fold(text: string): string {
  if (/^[A-Za-z\d]+(?: [A-Za-z\d]+)*$/.test(text)) return text.toLowerCase();
  if (/^[ -~]*$/.test(text))
    return text
      .toLowerCase()
      .replace(/[.']|(\d),(?=\d)/g, "$1")
      .replace(/[^a-z\d]+/g, " ")
      .trim();
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{Mn}.'‘’ʼ`´]|(\d),(?=\d)/gu, "$1");
  return bare
    .replace(/[ßæœøđðþłı]/g, (letter) => PLAIN[letter])
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();
}

/** The whole number that a text is, if it is one. `00` is the 100 of percentile dice. */
export function numberIn(text: string): number | undefined {
  const plain = text
    .trim()
    .replace("−", "-")
    .replace(/,(?=\d{3})/g, "");
  return plain === "00" ? 100 : /^-?\d+$/.test(plain) ? Number(plain) : undefined;
}

/** Letters that may have a space between any two. */
const loosely = (letters: string[]) => letters.join(" ?");

/** The letters with one missing, added, wrong or swapped, at the start of a word. */
function withTypo(letters: string[]): RegExp | null {
  const forms = letters.flatMap((letter, n) => {
    const [before, after] = [letters.slice(0, n), letters.slice(n + 1)];
    // A figure that is one off is another figure.
    if (/\d/.test(letter)) return [];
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

function wordTest(word: string) {
  const letters = [...word];
  const [spaced, typo] = [new RegExp(`(?:^| )${loosely(letters)}`, "u"), withTypo(letters)];
  const holds = (text: string) => text.includes(word) || spaced.test(text);
  return {
    holds,
    nearly: (text: string) => holds(text) || Boolean(typo?.test(text)),
  };
}

/** What was typed. Its methods take text that is folded already. */
export class Query {
  readonly typed: string;
  readonly empty: boolean;
  readonly number: number | undefined;
  private readonly words: ReturnType<typeof wordTest>[];
  private readonly exact: RegExp;
  private readonly whole: RegExp;
  private readonly typo: RegExp | null;

  constructor(typed: string) {
    const folded = fold(typed.slice(0, MAX_QUERY_LENGTH));
    const letters = [...folded.replaceAll(" ", "")];
    this.typed = typed.trim().toLowerCase();
    this.empty = !folded;
    this.number = numberIn(typed);
    this.words = folded.split(" ").map(wordTest);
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
    else if (
      rank === Infinity &&
      (thing.text() || thing.names.length > 1) &&
      query.isIn(`${thing.names.join(" ")} ${thing.text()}`)
    )
      rank = RANK.text;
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
