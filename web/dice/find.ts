// Finds the dice that running text mentions: a whole expression, or nothing of it.
import { respelled } from "../i18n/gettext";
import { ALL_DASHES, MOST_CHARACTERS, NotationError, parse, Parser } from "../runtime/notation";

const START = /[-−+]?(?:\d|d[\d%f{]|[({](?=\d*d))/gi;
/** How many characters on each side decide whether an expression is whole. */
export const CONTEXT = 30;

// What, before or after the part that the parser reads, shows that the expression is longer.
const OPENS_EARLIER = [
  /[\p{L}\p{N}_/\\]$/u,
  /\d[.,]$/,
  /\d\($/,
  /\w[-–]$/,
  /\*\(?$/,
  /(?:[+−×/÷]|\bx|[\s\d)]\*)\s*\(?$/,
];
const GOES_ON = [
  /^[\p{L}\p{N}_%!<>=(]/u,
  /^\s*(?:[-–+−*×/÷^¼-¾]|x\b)/,
  /^(?:[.,]\d|\s\d{3}\b)/,
  /^\s*\)\s*(?:[*×/÷]|x\b|x\d)/,
  /^\s+(?:plus|minus|times\s+(?:\d|your|its|the))\b/i,
  /^,?\s+(?:drop|keep)/i,
];

export interface Mention {
  start: number;
  end: number;
  /** The same for every spelling of these dice. */
  identity: string;
}

export function* findDice(text: string): Generator<Mention> {
  // One letter takes the place of another, so every offset stays true.
  text = respelled("typed_dice", text);
  const starts = new RegExp(START);
  for (let found; (found = starts.exec(text));) {
    // A sign that touches the word before it is not the sign of these dice.
    const touches = /^[-−+]/.test(found[0]) && /[^\s(]/.test(text[found.index - 1] ?? "");
    const start = found.index + (touches ? 1 : 0);
    // In running text a long dash is punctuation.
    const parser = new Parser(text.slice(start, start + MOST_CHARACTERS + 1).split("—")[0], "");
    // A bracket is part of the dice only if something multiplies it, and not in "7 (2d6) + 3 (1d6)".
    if (found[0].endsWith("(") && !/^[^)]*\)\s*[x×*]/.test(parser.entered)) continue;
    try {
      if (!parser.sum()) continue;
      const end = start + parser.at;
      const [before, after] = [
        text.slice(Math.max(start - CONTEXT, 0), start),
        text.slice(end, end + CONTEXT),
      ];
      const dice = text.slice(start, end);
      const tree = isWhole(before, dice, after) && parse(dice, ALL_DASHES).tree;
      if (tree && tree.minimum < tree.maximum) yield { start, end, identity: tree.identity };
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
    }
    starts.lastIndex = Math.max(starts.lastIndex, start + parser.at);
  }
}

function isWhole(before: string, dice: string, after: string): boolean {
  // "3 - 2d6 wolves" may be a line of a table, and "3 d6" may mean 3d6.
  if (/^[\d,]+\s+[-–]/.test(dice) || (/^d/i.test(dice) && /\d\s$/.test(before))) return false;
  if (OPENS_EARLIER.some((sign) => sign.test(before)) || GOES_ON.some((sign) => sign.test(after)))
    return false;
  // "Take 2d6!" is an exclamation unless the sentence goes on, and "2d6=7" gives a total.
  const exclaims = dice.endsWith("!") && !/^(?:[.,;:)]|\s+\p{Ll})/u.test(after);
  return !exclaims && !/\d=/.test(dice);
}
