// Dice as scripts use them: their rolls and their exact odds. Mirrors dice.py.
import { countedTree, readDice, rolledTree } from "#late/runtime/grammar";
import { respelled } from "../i18n/gettext";
import type { Frequencies } from "./frequencies";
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

export class Dice {
  readonly notation: string;
  readonly #ends?: bigint[];
  #terms?: Sum;
  #tree?: Sum;
  #frequencies?: Frequencies;

  constructor(entered: string) {
    ({ notation: this.notation, tree: this.#terms, ends: this.#ends } = readDice(entered));
  }

  /** Uncounted, which is enough to roll them. */
  get terms(): Sum {
    return (this.#terms ??= rolledTree(this.notation));
  }

  /** The same for all notations of the same dice. */
  get identity(): string {
    return this.terms.identity;
  }

  get count(): number {
    return this.terms.count;
  }

  /** With its outcomes counted. It fails for dice that can only be rolled. */
  get tree(): Sum {
    return (this.#tree ??= countedTree(this.notation));
  }

  get minimum(): bigint {
    return this.#ends?.[0] ?? this.tree.minimum;
  }

  get maximum(): bigint {
    return this.#ends?.[1] ?? this.tree.maximum;
  }

  get mean(): Exact {
    if (this.tree.symmetric) return ratio(this.minimum + this.maximum, 2n);
    let [weighted, throws] = [0n, 0n];
    for (const [total, count] of this.frequencies()) {
      weighted += total * count;
      throws += count;
    }
    return ratio(weighted, throws);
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
