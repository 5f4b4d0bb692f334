// The syntax tree of dice. Mirrors terms.py. Totals are BigInts.
import {
  addCount,
  combined,
  convolutionPower,
  convolve,
  type Frequencies,
  type Spend,
  sum,
  tally,
} from "./frequencies";
import { compareIntegers } from "./integers";

export interface Rng {
  randint: (low: number, high: number) => number;
}

/**
 * Throws dice, and keeps each face as it is shown to a player: with `!` after one that exploded,
 * `~` before one that does not count, and `*` before a success.
 */
export interface Roller extends Rng {
  shown: string[];
}

/** A die of a group, and how many of it there are. */
export type Member = [die: Term, count: number];
/** "kh", "kl", "dh" or "dl", and how many dice it keeps or drops. */
export type Keep = [how: string, count: number];

export const MOST_EXPLOSIONS = 9;
const alreadySpent: Spend = () => {};

/** Which faces explode, are rerolled or succeed. */
export class ComparePoint {
  constructor(
    readonly sign: string,
    readonly number: bigint,
  ) {}

  passes(face: bigint): boolean {
    return face === this.number || this.sign === (face > this.number ? ">=" : "<=");
  }

  toString(): string {
    return `${this.sign}${this.number}`;
  }
}

/** A subclass overrides `roll` or `faces`, or both. */
export abstract class Term {
  identity = "";
  minimum = 0n;
  maximum = 0n;
  count = 1;
  throws = 1;
  totals = 1;
  work = 0;
  symmetric = false;
  private counts!: Frequencies;

  roll(roller: Roller): bigint {
    return sum(this.faces(roller));
  }

  faces(roller: Roller): bigint[] {
    return [this.roll(roller)];
  }

  frequencies(): Frequencies {
    return this.counts;
  }

  pools(): DiceGroup[] {
    return [];
  }

  protected setFrequencies(frequencies: Frequencies): void {
    const totals = [...frequencies.keys()].sort(compareIntegers);
    this.counts = frequencies;
    this.minimum = totals[0];
    this.maximum = totals[totals.length - 1];
    this.totals = totals.length;
  }
}

function show(roller: Roller, face: number | bigint): bigint {
  roller.shown.push(`${face}`);
  return BigInt(face);
}

export class Die extends Term {
  constructor(
    readonly low: number,
    readonly high: number,
  ) {
    super();
    this.identity = `d${low}..${high}`;
    this.minimum = BigInt(low);
    this.maximum = BigInt(high);
    this.totals = this.work = high - low + 1;
    this.symmetric = true;
  }

  roll(roller: Roller): bigint {
    return show(roller, roller.randint(this.low, this.high));
  }

  frequencies(): Frequencies {
    return this.sums(1);
  }

  /** Adding a die to consecutive totals is a moving sum. */
  sums(number: number): Frequencies {
    let counts = [1n];
    for (let done = 0; done < number; done++) {
      const old = counts;
      let running = 0n;
      counts = Array.from(
        { length: old.length + this.totals - 1 },
        (_, at) => (running += (old[at] ?? 0n) - (old[at - this.totals] ?? 0n)),
      );
    }
    return new Map(counts.map((count, at) => [BigInt(number * this.low + at), count]));
  }
}

export class DigitDie extends Term {
  constructor(digits: number) {
    super();
    this.identity = `d${"6".repeat(digits)}`;
    this.count = this.throws = digits;
    this.symmetric = true;
    const all = new Die(+"1".repeat(digits), +"6".repeat(digits)).frequencies();
    this.setFrequencies(new Map([...all].filter(([face]) => !/[07-9]/.test(`${face}`))));
  }

  roll(roller: Roller): bigint {
    const digits = Array.from({ length: this.count }, () => show(roller, roller.randint(1, 6)));
    return BigInt(digits.join(""));
  }
}

export class CustomDie extends Term {
  constructor(readonly sides: bigint[]) {
    super();
    this.identity = `d{${[...sides].sort(compareIntegers)}}`;
    this.setFrequencies(tally(sides.map((side) => [side, 1n])));
  }

  roll(roller: Roller): bigint {
    return show(roller, this.sides[roller.randint(1, this.sides.length) - 1]);
  }
}

export class Rerolled extends Term {
  constructor(
    readonly die: Die,
    readonly test: ComparePoint,
    readonly once: boolean,
  ) {
    super();
    this.identity = `${die.identity}r${once ? "o" : "r"}${test}`;
    const faces = [...die.frequencies().keys()];
    const stay = faces.filter((face) => !test.passes(face));
    this.throws = once ? 2 : Math.floor(faces.length / stay.length) + 1;
    const count = (face: bigint) =>
      once ? faces.length * (test.passes(face) ? 1 : 2) - stay.length : 1;
    this.setFrequencies(new Map((once ? faces : stay).map((face) => [face, BigInt(count(face))])));
  }

  roll(roller: Roller): bigint {
    let face = this.die.roll(roller);
    while (this.test.passes(face)) {
      roller.shown.push(`~${roller.shown.pop()}`);
      face = this.die.roll(roller);
      if (this.once) break;
    }
    return face;
  }
}

export class Exploding extends Term {
  constructor(
    readonly die: Die,
    readonly test: ComparePoint,
    readonly compound: boolean,
    spend?: Spend,
  ) {
    super();
    this.identity = `${die.identity}${compound ? "!!" : "!"}${test}`;
    this.throws = MOST_EXPLOSIONS + 1;
    if (spend) this.setFrequencies(this.scored((face) => face, spend));
  }

  /** The frequencies of the sum of each face's score. */
  scored(score: (face: bigint) => bigint, spend: Spend): Frequencies {
    const faces = [...this.die.frequencies().keys()];
    const scores = (some: bigint[]) => tally(some.map((face) => [score(face), 1n]));
    const [again, stops] = [true, false].map((side) =>
      scores(faces.filter((face) => this.test.passes(face) === side)),
    );
    let totals = scores(faces);
    for (let depth = 1n; depth <= MOST_EXPLOSIONS; depth++) {
      totals = convolve(again, totals, spend);
      for (const [total, count] of stops)
        addCount(totals, total, count * BigInt(faces.length) ** depth);
    }
    return totals;
  }

  faces(roller: Roller): bigint[] {
    const faces = [this.die.roll(roller)];
    while (faces.length <= MOST_EXPLOSIONS && this.test.passes(faces[faces.length - 1])) {
      roller.shown.push(`${roller.shown.pop()}!`);
      faces.push(this.die.roll(roller));
    }
    return this.compound ? [sum(faces)] : faces;
  }
}

/** Dice that are thrown together, of which all or some are kept. */
export abstract class DiceGroup extends Term {
  constructor(
    readonly members: Member[],
    readonly keeps: Keep[] = [],
  ) {
    super();
    this.count = members.reduce((so, [die, number]) => so + number * die.count, 0);
    this.throws = members.reduce((so, [die, number]) => so + number * die.throws, 0);
  }

  pools(): DiceGroup[] {
    return [this];
  }
}

export class Pool extends DiceGroup {
  constructor(
    readonly die: Term,
    readonly number: number,
    spend?: Spend,
  ) {
    super([[die, number]]);
    this.identity = `${number}${die.identity}`;
    this.symmetric = die.symmetric;
    if (die instanceof Die) {
      this.minimum = BigInt(number * die.low);
      this.maximum = BigInt(number * die.high);
      this.totals = number * (die.high - die.low) + 1;
      this.work = Math.floor((number * this.totals) / 2);
    } else if (spend) this.setFrequencies(convolutionPower(die.frequencies(), number, spend));
  }

  roll(roller: Roller): bigint {
    let total = 0n;
    for (let n = this.number; n--;) total += this.die.roll(roller);
    return total;
  }

  faces(roller: Roller): bigint[] {
    const faces = [];
    for (let n = this.number; n--;) faces.push(...this.die.faces(roller));
    return faces;
  }

  frequencies(): Frequencies {
    return this.die instanceof Die ? this.die.sums(this.number) : super.frequencies();
  }
}

abstract class Compound extends Term {
  constructor(readonly terms: Term[]) {
    super();
    this.count = terms.reduce((so, term) => so + term.count, 0);
    this.throws = terms.reduce((so, term) => so + term.throws, 0);
  }

  faces(roller: Roller): bigint[] {
    return this.terms.flatMap((term) => term.faces(roller));
  }

  pools(): DiceGroup[] {
    return this.terms.flatMap((term) => term.pools());
  }
}

export class Scaled extends Compound {
  constructor(
    readonly term: Term,
    readonly factor: bigint,
  ) {
    super([term]);
    this.identity = `(${term.identity})x${factor}`;
    const ends = [term.minimum * factor, term.maximum * factor];
    [this.minimum, this.maximum] = ends.sort(compareIntegers);
    this.totals = term.totals;
    this.work = term.work;
    this.symmetric = term.symmetric;
  }

  roll(roller: Roller): bigint {
    return this.term.roll(roller) * this.factor;
  }

  frequencies(): Frequencies {
    const unscaled = [...this.term.frequencies()];
    return new Map(unscaled.map(([total, count]) => [total * this.factor, count]));
  }
}

export class Product extends Compound {
  constructor(first: Term, second: Term, spend?: Spend) {
    super([first, second]);
    this.identity = this.terms
      .map((term) => `(${term.identity})`)
      .sort()
      .join("x");
    if (!spend) return;
    spend(first.work + second.work);
    this.setFrequencies(
      combined(first.frequencies(), second.frequencies(), (a, b) => a * b, spend),
    );
  }

  roll(roller: Roller): bigint {
    return this.terms[0].roll(roller) * this.terms[1].roll(roller);
  }
}

export class Sum extends Compound {
  constructor(
    readonly constant: bigint,
    terms: Term[],
  ) {
    super(terms);
    this.minimum = this.maximum = constant;
    this.identity = terms
      .map((term) => term.identity)
      .sort()
      .reduce((so, one) => `${so}+${one}`, `${constant}`);
    this.symmetric = terms.every((term) => term.symmetric);
    for (const term of terms) {
      this.minimum += term.minimum;
      this.maximum += term.maximum;
      this.work += term.work + this.totals * term.totals;
      this.totals = Math.min(this.totals * term.totals, Number(this.maximum - this.minimum) + 1);
    }
  }

  roll(roller: Roller): bigint {
    return this.terms.reduce((so, term) => so + term.roll(roller), this.constant);
  }

  frequencies(): Frequencies {
    return this.terms.reduce(
      (totals, term) => convolve(totals, term.frequencies(), alreadySpent),
      new Map([[this.constant, 1n]]),
    );
  }
}
