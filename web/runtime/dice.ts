// Dice as scripts use them: their rolls and their exact odds. Mirrors dice.py.
import { fail } from "./errors";
import type { Frequencies } from "./frequencies";
import { NotationError, parse } from "./notation";
import { compareIntegers, type Exact, ratio } from "./numbers";
import type { Rng, Roller, Sum } from "./terms";

export type { Rng };

/** `faces` is what the generator gave, and `shown` what a player sees: see `Roller`. */
export interface Throw {
  faces: number[];
  shown: string[];
}

/** Rolls for real. */
export const RANDOM: Rng = {
  randint: (low, high) => low + Math.floor(Math.random() * (high - low + 1)),
};

const recording = (rng: Rng, faces: number[]): Roller => ({
  randint: (low, high) => faces[faces.push(rng.randint(low, high)) - 1],
  shown: [],
});

function parseOrFail(entered: string) {
  try {
    return parse(entered);
  } catch (error) {
    if (error instanceof NotationError) fail(error.code, error.values);
    throw error;
  }
}

export class Dice {
  readonly notation: string;
  readonly tree: Sum;
  /** The same for all notations of the same dice. */
  readonly identity: string;
  readonly minimum: bigint;
  readonly maximum: bigint;
  readonly count: number;
  #frequencies?: Frequencies;

  constructor(entered: string) {
    const { notation, tree } = parseOrFail(entered);
    this.notation = notation;
    this.tree = tree;
    this.identity = tree.identity;
    this.minimum = tree.minimum;
    this.maximum = tree.maximum;
    this.count = tree.count;
  }

  get mean(): Exact {
    if (this.tree.symmetric) return ratio(this.minimum + this.maximum, 2n);
    let [sum, throws] = [0n, 0n];
    for (const [total, count] of this.frequencies())
      [sum, throws] = [sum + total * count, throws + count];
    return ratio(sum, throws);
  }

  throw(rng = RANDOM): Throw & { total: bigint } {
    const faces: number[] = [];
    const roller = recording(rng, faces);
    return { total: this.tree.roll(roller), faces, shown: roller.shown };
  }

  /** `kept` has the dice that count, lowest first. */
  throwFaces(rng = RANDOM): Throw & { kept: bigint[] } {
    const faces: number[] = [];
    const roller = recording(rng, faces);
    return { kept: this.tree.faces(roller).sort(compareIntegers), faces, shown: roller.shown };
  }

  roll(rng?: Rng): bigint {
    return this.throw(rng).total;
  }

  frequencies(): Frequencies {
    return (this.#frequencies ??= this.tree.frequencies());
  }

  toString(): string {
    return this.notation;
  }
}
