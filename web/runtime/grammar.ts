// The grammar of dice, as rules use it: what it cannot read is a rule's error.
import type { Dice } from "./dice";
import { fail } from "./errors";
import { NotationError, parse } from "./notation";
import type { Sum } from "./terms";

function parseOrFail(entered: string, counts?: boolean) {
  try {
    return parse(entered, undefined, counts);
  } catch (error) {
    if (error instanceof NotationError) fail(error.code, error.values);
    throw error;
  }
}

/** The normal form of dice. Its stand-in gives their lowest and highest totals, and no tree. */
export const readDice = (entered: string): { notation: string; tree?: Sum; ends?: bigint[] } =>
  parseOrFail(entered, false);

/** What a game means by these dice, if it is not the usual. A stored cell holds that already. */
export const meaningOf = ({ identity }: Dice, means: Record<string, string>): string | undefined =>
  Object.hasOwn(means, identity) ? means[identity] : undefined;

export const rolledTree = (notation: string): Sum => parseOrFail(notation, false).tree;
export const countedTree = (notation: string): Sum => parseOrFail(notation).tree;
