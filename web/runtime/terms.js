// The syntax tree of dice. The twin of terms.py. Totals are BigInts.
import { added, bump, combined, repeated, rising, sum, tally } from "./ways";

/** @import {Spend, Ways} from "./ways" */
/** @typedef {(low: number, high: number) => number} RandInt */
/**
 * @typedef {object} Cup Throws dice, and keeps each face as it is shown to a player: with `!` after
 * one that exploded, `~` before one that does not count, and `*` before a success.
 * @property {RandInt} randint
 * @property {string[]} shown
 */

export const MOST_EXPLOSIONS = 9;
/** @type {Spend} */
const paid = () => {};

export class Test {
  /** @param {string} sign @param {bigint} number */
  constructor(sign, number) {
    this.sign = sign;
    this.number = number;
  }

  /** @param {bigint} face */
  passes(face) {
    return face === this.number || this.sign === (face > this.number ? ">=" : "<=");
  }

  toString() {
    return `${this.sign}${this.number}`;
  }
}

/** @abstract */
export class Term {
  identity = "";
  minimum = 0n;
  maximum = 0n;
  count = 1;
  throws = 1;
  totals = 1;
  work = 0;
  symmetric = false;
  /** @type {Ways} */
  #ways = new Map();

  /** @param {Cup} cup @returns {bigint} */
  roll(cup) {
    return sum(this.faces(cup));
  }

  /** @param {Cup} cup @returns {bigint[]} */
  faces(cup) {
    return [this.roll(cup)];
  }

  ways() {
    return this.#ways;
  }

  /** @returns {Handful[]} */
  pools() {
    return [];
  }

  /** @param {Ways} ways */
  counted(ways) {
    const totals = [...ways.keys()].sort(rising);
    this.#ways = ways;
    [this.minimum, this.maximum, this.totals] = [totals[0], totals[totals.length - 1], ways.size];
  }
}

/** @param {Cup} cup @param {number | bigint} face */
const show = (cup, face) => (cup.shown.push(`${face}`), BigInt(face));

export class Die extends Term {
  /** @param {number} minimum @param {number} maximum */
  constructor(minimum, maximum) {
    super();
    this.identity = `d${minimum}..${maximum}`;
    [this.minimum, this.maximum] = [BigInt(minimum), BigInt(maximum)];
    this.totals = this.work = maximum - minimum + 1;
    this.symmetric = true;
  }

  /** @param {Cup} cup */
  roll(cup) {
    return show(cup, cup.randint(Number(this.minimum), Number(this.maximum)));
  }

  ways() {
    return this.sums(1);
  }

  /** Adding a die to consecutive totals is a moving sum. @param {number} number @returns {Ways} */
  sums(number) {
    let counts = [1n];
    for (let done = 0; done < number; done++) {
      const old = counts;
      let running = 0n;
      counts = Array.from(
        { length: old.length + this.totals - 1 },
        (_, at) => (running += (old[at] ?? 0n) - (old[at - this.totals] ?? 0n)),
      );
    }
    return new Map(counts.map((count, at) => [BigInt(number) * this.minimum + BigInt(at), count]));
  }
}

export class DigitDie extends Term {
  /** @param {number} digits */
  constructor(digits) {
    super();
    this.identity = `d${"6".repeat(digits)}`;
    this.count = this.throws = digits;
    this.symmetric = true;
    this.counted(
      new Map(
        [...new Die(Number("1".repeat(digits)), Number("6".repeat(digits))).ways()].filter(
          ([face]) => !/[07-9]/.test(`${face}`),
        ),
      ),
    );
  }

  /** @param {Cup} cup */
  roll(cup) {
    return BigInt(Array.from({ length: this.count }, () => show(cup, cup.randint(1, 6))).join(""));
  }
}

export class OwnDie extends Term {
  /** @param {bigint[]} sides */
  constructor(sides) {
    super();
    this.sides = sides;
    this.identity = `d{${[...sides].sort(rising)}}`;
    this.counted(tally(sides.map((side) => [side, 1n])));
  }

  /** @param {Cup} cup */
  roll(cup) {
    return show(cup, this.sides[cup.randint(1, this.sides.length) - 1]);
  }
}

export class Rerolled extends Term {
  /** @param {Die} die @param {Test} test @param {boolean} once */
  constructor(die, test, once) {
    super();
    this.die = die;
    this.test = test;
    this.once = once;
    this.identity = `${die.identity}r${once ? "o" : "r"}${test}`;
    const faces = [...die.ways().keys()];
    const stay = faces.filter((face) => !test.passes(face));
    this.throws = once ? 2 : Math.floor(faces.length / stay.length) + 1;
    const ways = (/** @type {bigint} */ face) =>
      once ? faces.length * (test.passes(face) ? 1 : 2) - stay.length : 1;
    this.counted(new Map((once ? faces : stay).map((face) => [face, BigInt(ways(face))])));
  }

  /** @param {Cup} cup */
  roll(cup) {
    let face = this.die.roll(cup);
    while (this.test.passes(face)) {
      cup.shown.push(`~${cup.shown.pop()}`);
      face = this.die.roll(cup);
      if (this.once) break;
    }
    return face;
  }
}

export class Exploding extends Term {
  /** @param {Die} die @param {Test} test @param {boolean} compound @param {Spend} spend */
  constructor(die, test, compound, spend) {
    super();
    this.die = die;
    this.test = test;
    this.compound = compound;
    this.identity = `${die.identity}${compound ? "!!" : "!"}${test}`;
    this.throws = MOST_EXPLOSIONS + 1;
    this.counted(this.scored((face) => face, spend));
  }

  /** @param {(face: bigint) => bigint} score @param {Spend} spend */
  scored(score, spend) {
    const faces = [...this.die.ways().keys()];
    const scores = (/** @type {bigint[]} */ some) => tally(some.map((face) => [score(face), 1n]));
    const [again, stops] = [true, false].map((side) =>
      scores(faces.filter((face) => this.test.passes(face) === side)),
    );
    let ways = scores(faces);
    for (let depth = 1n; depth <= MOST_EXPLOSIONS; depth++) {
      ways = added(again, ways, spend);
      for (const [total, count] of stops) bump(ways, total, count * BigInt(faces.length) ** depth);
    }
    return ways;
  }

  /** @param {Cup} cup */
  faces(cup) {
    const faces = [this.die.roll(cup)];
    while (faces.length <= MOST_EXPLOSIONS && this.test.passes(faces[faces.length - 1])) {
      cup.shown.push(`${cup.shown.pop()}!`);
      faces.push(this.die.roll(cup));
    }
    return this.compound ? [sum(faces)] : faces;
  }
}

export class Handful extends Term {
  /** @param {[Term, number][]} members @param {[string, number][]} keeps */
  constructor(members, keeps = []) {
    super();
    this.members = members;
    this.keeps = keeps;
    this.count = members.reduce((so, [die, number]) => so + number * die.count, 0);
    this.throws = members.reduce((so, [die, number]) => so + number * die.throws, 0);
  }

  pools() {
    return [this];
  }
}

export class Pool extends Handful {
  /** @param {Term} die @param {number} number @param {Spend} spend */
  constructor(die, number, spend) {
    super([[die, number]]);
    this.die = die;
    this.number = number;
    this.identity = `${number}${die.identity}`;
    this.symmetric = die.symmetric;
    if (die instanceof Die) {
      [this.minimum, this.maximum] = [BigInt(number) * die.minimum, BigInt(number) * die.maximum];
      this.totals = Number(this.maximum - this.minimum) + 1;
      this.work = Math.floor((number * this.totals) / 2);
    } else this.counted(repeated(die.ways(), number, spend));
  }

  /** @param {Cup} cup */
  faces(cup) {
    return Array.from({ length: this.number }, () => this.die.faces(cup)).flat();
  }

  ways() {
    return this.die instanceof Die ? this.die.sums(this.number) : super.ways();
  }
}

class Compound extends Term {
  /** @param {Term[]} terms */
  constructor(terms) {
    super();
    this.terms = terms;
    this.count = terms.reduce((so, term) => so + term.count, 0);
    this.throws = terms.reduce((so, term) => so + term.throws, 0);
  }

  /** @param {Cup} cup */
  faces(cup) {
    return this.terms.flatMap((term) => term.faces(cup));
  }

  pools() {
    return this.terms.flatMap((term) => term.pools());
  }
}

export class Scaled extends Compound {
  /** @param {Term} term @param {bigint} factor */
  constructor(term, factor) {
    super([term]);
    this.term = term;
    this.factor = factor;
    this.identity = `(${term.identity})x${factor}`;
    [this.minimum, this.maximum] = [term.minimum * factor, term.maximum * factor].sort(rising);
    [this.totals, this.work, this.symmetric] = [term.totals, term.work, term.symmetric];
  }

  /** @param {Cup} cup */
  roll(cup) {
    return this.term.roll(cup) * this.factor;
  }

  ways() {
    return new Map([...this.term.ways()].map(([total, count]) => [total * this.factor, count]));
  }
}

export class Product extends Compound {
  /** @param {Term} first @param {Term} second @param {Spend} spend */
  constructor(first, second, spend) {
    super([first, second]);
    this.identity = this.terms
      .map((term) => `(${term.identity})`)
      .sort()
      .join("x");
    spend(first.work + second.work);
    this.counted(combined(first.ways(), second.ways(), (a, b) => a * b, spend));
  }

  /** @param {Cup} cup */
  roll(cup) {
    return this.terms[0].roll(cup) * this.terms[1].roll(cup);
  }
}

export class Sum extends Compound {
  /** @param {bigint} constant @param {Term[]} terms */
  constructor(constant, terms) {
    super(terms);
    this.constant = this.minimum = this.maximum = constant;
    this.identity = [constant, ...terms.map((term) => term.identity).sort()].join("+");
    this.symmetric = terms.every((term) => term.symmetric);
    for (const term of terms) {
      this.minimum += term.minimum;
      this.maximum += term.maximum;
      this.work += term.work + this.totals * term.totals;
      this.totals = Math.min(this.totals * term.totals, Number(this.maximum - this.minimum) + 1);
    }
  }

  /** @param {Cup} cup */
  roll(cup) {
    return this.constant + sum(this.terms.map((term) => term.roll(cup)));
  }

  ways() {
    return this.terms.reduce(
      (ways, term) => added(ways, term.ways(), paid),
      new Map([[this.constant, 1n]]),
    );
  }
}
