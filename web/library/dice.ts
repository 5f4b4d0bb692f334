// Dice as programs use them.
import type { Thrown } from "../runtime/context";
import * as runtime from "../runtime/dice";
import { sum } from "../runtime/frequencies";
import { compareIntegers } from "../runtime/integers";
import type * as api from "./api";
import { guarded } from "./errors";
import { chance, exactOut, INSPECT, whole } from "./numbers";

export function rngIn(rng?: api.Rng): runtime.Rng {
  if (typeof rng === "function")
    return { randint: (low, high) => low + Math.floor(rng() * (high - low + 1)) };
  const source = rng ?? runtime.RANDOM;
  if (typeof source.randint === "function") return source;
  throw new TypeError("rng must be a function like Math.random, or have randint(low, high)");
}

export function rolled({ dice, total, shown }: Thrown, row: api.Row | null, step = ""): api.Rolled {
  const faces = shown.map((face) => parseInt(face.replace(/^[~*]+/, "")));
  const dropped = faces.filter((_, place) => shown[place][0] === "~");
  return { dice: `${dice}`, total: whole(total ?? 0n), faces, dropped, row, step };
}

export class Dice {
  readonly #dice: runtime.Dice;

  constructor(notation: string | runtime.Dice) {
    this.#dice =
      notation instanceof runtime.Dice
        ? notation
        : guarded(() => new runtime.Dice(String(notation)));
  }

  static unwrapped(dice: Dice): runtime.Dice {
    return dice.#dice;
  }

  get notation(): string {
    return this.#dice.notation;
  }

  get minimum(): number {
    return whole(guarded(() => this.#dice.minimum));
  }

  get maximum(): number {
    return whole(guarded(() => this.#dice.maximum));
  }

  get mean(): api.Exact {
    return exactOut(guarded(() => this.#dice.mean));
  }

  get count(): number {
    return this.#dice.count;
  }

  roll(rng?: api.Rng): number {
    const source = rngIn(rng);
    const randint = (low: number, high: number) => source.randint(low, high);
    return whole(this.#dice.terms.roll({ randint, shown: [] }));
  }

  throw(rng?: api.Rng): api.Rolled {
    const { total, faces, shown } = this.#dice.throw(rngIn(rng));
    return rolled({ dice: this.#dice, total, faces, shown }, null);
  }

  faces(rng?: api.Rng): number[] {
    return this.#dice.throwFaces(rngIn(rng)).kept.map(whole);
  }

  frequencies(): Map<number, bigint> {
    const counts = [...guarded(() => this.#dice.frequencies())];
    counts.sort(([a], [b]) => compareIntegers(a, b));
    return new Map(counts.map(([total, count]) => [whole(total), count]));
  }

  distribution(): Map<number, api.Exact> {
    const counts = this.frequencies();
    const throws = sum(counts.values());
    return new Map([...counts].map(([total, count]) => [total, chance(count, throws)]));
  }

  toString(): string {
    return this.#dice.toString();
  }

  toJSON(): string {
    return this.#dice.notation;
  }

  [INSPECT](): string {
    return `Dice(${JSON.stringify(this.toString())})`;
  }
}
