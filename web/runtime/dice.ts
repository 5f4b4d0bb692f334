// Dice as scripts use them: their rolls and their exact odds. Mirrors dice.py.
import { respelled } from "../i18n/gettext";
import { fail } from "./errors";
import { type Frequencies, sum } from "./frequencies";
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

function parseOrFail(entered: string, counts?: boolean) {
  try {
    return parse(entered, undefined, counts);
  } catch (error) {
    if (error instanceof NotationError) fail(error.code, error.values);
    throw error;
  }
}

export class Dice {
  readonly notation: string;
  /** Uncounted, which is enough to roll them. */
  readonly terms: Sum;
  /** The same for all notations of the same dice. */
  readonly identity: string;
  readonly count: number;
  #tree?: Sum;
  #frequencies?: Frequencies;

  constructor(entered: string) {
    ({ notation: this.notation, tree: this.terms } = parseOrFail(entered, false));
    this.identity = this.terms.identity;
    this.count = this.terms.count;
  }

  /** With its outcomes counted. It fails for dice that can only be rolled. */
  get tree(): Sum {
    return (this.#tree ??= parseOrFail(this.notation).tree);
  }

  get minimum(): bigint {
    return this.tree.minimum;
  }

  get maximum(): bigint {
    return this.tree.maximum;
  }

  get mean(): Exact {
    if (this.tree.symmetric) return ratio(this.minimum + this.maximum, 2n);
    const counts = this.frequencies();
    return ratio(sum([...counts].map(([total, count]) => total * count)), sum(counts.values()));
  }

  throw(rng = RANDOM): Throw & { total: bigint } {
    const faces: number[] = [];
    const roller = recording(rng, faces);
    return { total: this.terms.roll(roller), faces, shown: roller.shown };
  }

  /** `kept` has the dice that count, lowest first. */
  throwFaces(rng = RANDOM): Throw & { kept: bigint[] } {
    const faces: number[] = [];
    const roller = recording(rng, faces);
    return { kept: this.terms.faces(roller).sort(compareIntegers), faces, shown: roller.shown };
  }

  roll(rng?: Rng): bigint {
    return this.throw(rng).total;
  }

  frequencies(): Frequencies {
    return (this.#frequencies ??= this.tree.frequencies());
  }

  toString(): string {
    return respelled("dice", this.notation);
  }
}
