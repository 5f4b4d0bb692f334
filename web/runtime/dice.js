// Dice as scripts use them: their rolls and their exact odds. The twin of dice.py.
import { parse } from "./notation";
import { ratio } from "./numbers";
import { rising } from "./ways";

/** @typedef {{randint: import("./terms").RandInt}} Rng */

/** Rolls for real. Anything with this one method can stand in for it. @type {Rng} */
export const RANDOM = {
  randint: (low, high) => low + Math.floor(Math.random() * (high - low + 1)),
};

export class Dice {
  /** @type {import("./ways").Ways | undefined} */
  counted;

  /** @param {string} entered */
  constructor(entered) {
    const { notation, tree } = parse(entered);
    this.notation = notation;
    this.tree = tree;
    this.identity = tree.identity;
    this.minimum = tree.minimum;
    this.maximum = tree.maximum;
    this.count = tree.count;
  }

  get mean() {
    if (this.tree.symmetric) return ratio(this.minimum + this.maximum, 2n);
    let [sum, throws] = [0n, 0n];
    for (const [total, count] of this.ways()) [sum, throws] = [sum + total * count, throws + count];
    return ratio(sum, throws);
  }

  /** The total, or with `kept` the dice that count. `faces` is what `rng` gave, and `shown` what a player sees. */
  throw(rng = RANDOM, kept = false) {
    /** @type {number[]} */
    const faces = [];
    /** @type {import("./terms").Cup} */
    const cup = {
      randint: (low, high) => faces[faces.push(rng.randint(low, high)) - 1],
      shown: [],
    };
    const counted = kept ? this.tree.faces(cup).sort(rising) : [];
    return { total: kept ? null : this.tree.roll(cup), counted, faces, shown: cup.shown };
  }

  /** @param {Rng} [rng] */
  roll(rng) {
    return this.throw(rng).total;
  }

  ways() {
    return (this.counted ??= this.tree.ways());
  }

  toString() {
    return this.notation;
  }
}
