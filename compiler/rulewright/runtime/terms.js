// The syntax tree of dice. The twin of terms.py. Totals are BigInts.

/** @typedef {(low: number, high: number) => number} RandInt */
/** @typedef {Map<bigint, bigint>} Ways Each total, with the number of throws that give it. */
/**
 * @typedef {object} Term
 * @property {string} identity
 * @property {bigint} minimum
 * @property {bigint} maximum
 * @property {number} count
 * @property {number} totals
 * @property {number} work
 * @property {boolean} symmetric
 * @property {(randint: RandInt) => bigint} roll
 * @property {() => Ways} ways
 */

/** @type {(ways: Ways, total: bigint, count: bigint) => void} */
const bump = (ways, total, count) => void ways.set(total, (ways.get(total) ?? 0n) + count);

/** @type {(first: Ways, second: Ways) => Ways} */
function added(first, second) {
  const ways = new Map();
  for (const [total, count] of first) {
    for (const [more, times] of second) bump(ways, total + more, count * times);
  }
  return ways;
}

export class Die {
  /** @param {number} minimum @param {number} maximum */
  constructor(minimum, maximum) {
    this.identity = `d${minimum}..${maximum}`;
    this.minimum = BigInt(minimum);
    this.maximum = BigInt(maximum);
    this.count = this.work = 1;
    this.totals = maximum - minimum + 1;
  }

  faces() {
    return Array.from({ length: this.totals }, (_, index) => this.minimum + BigInt(index));
  }

  /** @param {RandInt} randint */
  roll(randint) {
    return BigInt(randint(Number(this.minimum), Number(this.maximum)));
  }

  /** Adding a die to consecutive totals is a moving sum. @param {Ways} ways @returns {Ways} */
  addedTo(ways) {
    const [counts, [first], next] = [[...ways.values()], ways.keys(), new Map()];
    for (let at = 0, sum = 0n; at < counts.length + this.totals - 1; at++) {
      sum += (counts[at] ?? 0n) - (counts[at - this.totals] ?? 0n);
      next.set(first + this.minimum + BigInt(at), sum);
    }
    return next;
  }
}

export class DigitDie extends Die {
  /** @param {number} digits */
  constructor(digits) {
    super(Number("1".repeat(digits)), Number("6".repeat(digits)));
    this.identity = `d${this.maximum}`;
    this.count = digits;
    this.work = 6 ** digits;
  }

  faces() {
    return super.faces().filter((face) => !/[07-9]/.test(`${face}`));
  }

  /** @param {RandInt} randint */
  roll(randint) {
    return BigInt(Array.from({ length: this.count }, () => randint(1, 6)).join(""));
  }

  /** @param {Ways} ways */
  addedTo(ways) {
    return added(ways, new Map(this.faces().map((face) => [face, 1n])));
  }
}

export class Pool {
  symmetric = true;

  /** @param {Die} die @param {number} number */
  constructor(die, number) {
    this.die = die;
    this.number = number;
    this.identity = `${number}${die.identity}`;
    this.minimum = BigInt(number) * die.minimum;
    this.maximum = BigInt(number) * die.maximum;
    this.count = number * die.count;
    this.totals = Number(this.maximum - this.minimum) + 1;
    this.work = Math.floor((number * this.totals * die.work) / 2);
  }

  /** @param {RandInt} randint */
  throw(randint) {
    return Array.from({ length: this.number }, () => this.die.roll(randint));
  }

  /** @param {RandInt} randint */
  roll(randint) {
    return this.throw(randint).reduce((a, b) => a + b);
  }

  ways() {
    let ways = new Map([[0n, 1n]]);
    for (let die = 0; die < this.number; die++) ways = this.die.addedTo(ways);
    return ways;
  }
}

export class Keep {
  symmetric = false;

  /** @param {Pool} pool @param {number} kept @param {boolean} lowest */
  constructor(pool, kept, lowest) {
    this.pool = pool;
    this.kept = kept;
    this.lowest = lowest;
    this.identity = `${pool.identity}k${lowest ? "l" : "h"}${kept}`;
    this.minimum = BigInt(kept) * pool.die.minimum;
    this.maximum = BigInt(kept) * pool.die.maximum;
    this.count = pool.count;
    this.totals = Number(this.maximum - this.minimum) + 1;
    this.work = Math.floor((pool.die.faces().length * kept * pool.number * this.totals) / 2);
  }

  /** @param {bigint[]} faces */
  bestFirst(faces) {
    return faces.sort((a, b) => Number(this.lowest ? a - b : b - a));
  }

  /** @param {RandInt} randint */
  roll(randint) {
    return this.bestFirst(this.pool.throw(randint)).slice(0, this.kept).reduce((a, b) => a + b);
  }

  /** Deal the faces from best to worst, until as many dice are placed as are kept. */
  ways() {
    const ways = new Map();
    let partial = [new Map([[0n, 1n]])];
    this.bestFirst(this.pool.die.faces()).forEach((face, index, faces) => {
      const worse = BigInt(faces.length - index - 1);
      const after = Array.from({ length: this.kept }, () => new Map());
      partial.forEach((totals, placed) => {
        const [left, wanted] = [BigInt(this.pool.number - placed), BigInt(this.kept - placed)];
        let [enough, choices] = [(worse + 1n) ** left, 1n];
        for (let showing = 0n; showing < wanted; showing++) {
          enough -= choices * worse ** (left - showing);
          for (const [total, count] of totals) {
            bump(after[placed + Number(showing)], total + showing * face, count * choices);
          }
          choices = (choices * (left - showing)) / (showing + 1n);
        }
        for (const [total, count] of totals) bump(ways, total + wanted * face, count * enough);
      });
      partial = after;
    });
    return ways;
  }
}

export class Scaled {
  /** @param {Term} term @param {bigint} factor */
  constructor(term, factor) {
    this.term = term;
    this.factor = factor;
    this.identity = `${term.identity}x${factor}`;
    this.minimum = factor * (factor < 0n ? term.maximum : term.minimum);
    this.maximum = factor * (factor < 0n ? term.minimum : term.maximum);
    this.count = term.count;
    this.totals = term.totals;
    this.work = term.work;
    this.symmetric = term.symmetric;
  }

  /** @param {RandInt} randint */
  roll(randint) {
    return this.term.roll(randint) * this.factor;
  }

  ways() {
    return new Map([...this.term.ways()].map(([total, count]) => [total * this.factor, count]));
  }
}

export class Sum {
  /** @param {bigint} constant @param {Term[]} terms */
  constructor(constant, terms) {
    this.constant = this.minimum = this.maximum = constant;
    this.terms = terms;
    this.identity = [constant, ...terms.map((term) => term.identity).sort()].join("+");
    this.symmetric = terms.every((term) => term.symmetric);
    this.count = this.work = 0;
    this.totals = 1;
    for (const term of terms) {
      this.minimum += term.minimum;
      this.maximum += term.maximum;
      this.count += term.count;
      this.work += term.work + this.totals * term.totals;
      this.totals = Math.min(this.totals * term.totals, Number(this.maximum - this.minimum) + 1);
    }
  }

  /** @param {RandInt} randint */
  roll(randint) {
    return this.terms.reduce((total, term) => total + term.roll(randint), this.constant);
  }

  ways() {
    return this.terms.reduce((ways, term) => added(ways, term.ways()), new Map([[this.constant, 1n]]));
  }
}
