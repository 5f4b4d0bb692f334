// The one matcher, for the search, the filter of a table and the pickers.

/** How well something matches. Lower is better. */
export const RANK = { exact: 0, span: 0.5, start: 1, word: 2, inside: 3, text: 4, slip: 5 };

// A shorter query is one slip away from too many words.
const SHORTEST_SLIP = 4;
const LONGEST_QUERY = 100;
/** @type {Record<string, string>} Letters that have no accent to take off. */
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i" };

/** Lower-case words between single spaces, without accents, dots or apostrophes. @param {string} text */
export function fold(text) {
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

/** The whole number that a text is, if it is one. `00` is the 100 of percentile dice. @param {string} text */
export function numberIn(text) {
  const plain = text
    .trim()
    .replace("−", "-")
    .replace(/,(?=\d{3})/g, "");
  return plain === "00" ? 100 : /^-?\d+$/.test(plain) ? Number(plain) : undefined;
}

/** Letters that may have a space between any two. @param {string[]} letters */
const loosely = (letters) => letters.join(" ?");

/** The letters with one missing, added, wrong or swapped, at the start of a word. @param {string[]} letters */
function slipped(letters) {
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
  return letters.length >= SHORTEST_SLIP && forms.length
    ? new RegExp(`(?:^| )(?:${forms.map(loosely).join("|")})`, "u")
    : null;
}

/** @param {string} word */
function wordTest(word) {
  const letters = [...word];
  const [spaced, slip] = [new RegExp(`(?:^| )${loosely(letters)}`, "u"), slipped(letters)];
  const holds = (/** @type {string} */ text) => text.includes(word) || spaced.test(text);
  return {
    holds,
    nearly: (/** @type {string} */ text) => holds(text) || Boolean(slip?.test(text)),
  };
}

/** What was typed. Its methods take text that is folded already. */
export class Query {
  /** @param {string} typed */
  constructor(typed) {
    const folded = fold(typed.slice(0, LONGEST_QUERY));
    const letters = [...folded.replaceAll(" ", "")];
    this.typed = typed.trim().toLowerCase();
    this.empty = !folded;
    this.number = numberIn(typed);
    this.words = folded.split(" ").map(wordTest);
    this.exact = new RegExp(`^${loosely(letters)}$`, "u");
    this.whole = new RegExp(`(?:^| )${loosely(letters)}`, "u");
    this.slip = slipped(letters);
  }

  /** The rank of the best of a thing's names, ids and aliases, if any matches. @param {string[]} names */
  rank(names) {
    let best = Infinity;
    for (const name of names) {
      const at = name.search(this.whole);
      if (at === 0) best = Math.min(best, this.exact.test(name) ? RANK.exact : RANK.start);
      else if (at > 0) best = Math.min(best, RANK.word);
      else if (best > RANK.inside && this.isIn(name)) best = RANK.inside;
    }
    return best;
  }

  /** Whether the text has every word. @param {string} text */
  isIn(text) {
    return this.words.every(({ holds }) => holds(text));
  }

  /** @param {string[]} names */
  slipsFrom(names) {
    return names.some(
      (name) =>
        this.slip?.test(name) ||
        (this.words.length > 1 && this.words.every(({ nearly }) => nearly(name))),
    );
  }
}

/** Each end of a span may be open. @param {Span | undefined | null} span @param {number | undefined} number */
export const spanHolds = (span, number) =>
  Boolean(span) &&
  number !== undefined &&
  (span?.[0] ?? number) <= number &&
  number <= (span?.[1] ?? number);

/** @typedef {[number | null, number | null]} Span */
/**
 * @typedef {object} Findable
 * @property {string[]} names Folded.
 * @property {() => string} text The rest of it, folded.
 * @property {Span | null} [span] The numbers that it is looked up by.
 */

/**
 * The things that match, each with its rank, in their own order. A slip is forgiven only if
 * nothing matches without one.
 * @template {Findable} T @param {Query} query @param {T[]} things @returns {[T, number][]}
 */
export function matches(query, things) {
  /** @type {[T, number][]} */
  const found = [];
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
    : things.filter(({ names }) => query.slipsFrom(names)).map((thing) => [thing, RANK.slip]);
}

/** Work a text out, and fold it, only if it is asked for. @param {() => string} text */
export function lazily(text) {
  /** @type {string | undefined} */
  let folded;
  return () => (folded ??= fold(text()));
}
