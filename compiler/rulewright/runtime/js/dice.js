// Dice notation: reading it, rolling it and its exact odds. The twin of dice.py and odds.py.
import { fail, ratio } from "./numbers.js";

const TERM = / *([+-]?) *(?:(\d*)d(\d+|%|f)(?:k([hl]?)(\d+))?(?: *[x*×] *(\d+))?|(\d+)) */y;
const tooMuch = (typed) => fail("LimitError", `"${typed}" is past the limits on dice`);

/** Rolls for real. Anything with this one method can stand in for it. */
export const RANDOM = { randint: (low, high) => low + Math.floor(Math.random() * (high - low + 1)) };

export class Dice {
  constructor(typed) {
    if (typed.length > 200) tooMuch(typed);
    const text = typed.toLowerCase().replace(/[−–—]/g, "-").replaceAll("\u00a0", " ");
    Object.assign(this, { notation: "", flat: 0n, terms: [], work: 0, count: 0 });
    for (let at = 0; at < text.length || !this.notation; at = TERM.lastIndex) {
      TERM.lastIndex = at;
      const match = TERM.exec(text);
      if (!match || (this.notation && !match[1])) fail("InputError", `"${typed}" is not dice`);
      if (match[6] > 1e9 || match[7] > 1e9) tooMuch(typed);
      if (match[7]) this.flat += BigInt(match[1] + match[7]);
      else this.terms.push(readTerm(match, typed));
      this.notation += match[0].replaceAll(" ", "").replace(/[*×]/, "x").replace("f", "F");
    }
    this.notation = this.notation.replace(/^\+/, "");
    let [totals, spread, dice] = [1, 0, 0];
    for (const { number, low, high, digits, keep, times } of this.terms) {
      const span = keep * (high - low) + 1;
      const faces = digits ? 36 : high - low + 1;
      const each = keep < number ? faces * keep : digits ? 36 : 1;
      this.work += Math.floor((each * number * span) / 2) + totals * span;
      spread += (span - 1) * Math.abs(times);
      totals = Math.min(totals * span, spread + 1);
      dice += number;
      this.count += digits ? number * 2 : number;
    }
    if (this.work > 3e6 || totals > 1e5 || dice > 1000) tooMuch(typed);
  }

  #end(pick) {
    const end = ({ keep, low, high, times }) =>
      BigInt(keep * times) * BigInt(pick(low * times, high * times) / times);
    return this.terms.reduce((total, term) => total + end(term), this.flat);
  }

  get minimum() {
    return this.#end(Math.min);
  }

  get maximum() {
    return this.#end(Math.max);
  }

  get mean() {
    if (this.terms.every((term) => term.keep === term.number)) {
      return ratio(this.minimum + this.maximum, 2n);
    }
    let [sum, throws] = [0n, 0n];
    for (const [total, count] of this.ways()) [sum, throws] = [sum + total * count, throws + count];
    return ratio(sum, throws);
  }

  /** The total as a BigInt, and the face of each die, left to right. */
  throw(rng = RANDOM) {
    const faces = [];
    const die = (low, high) => faces[faces.push(rng.randint(low, high)) - 1];
    let total = this.flat;
    for (const { number, low, high, digits, keep, lowest, times } of this.terms) {
      const thrown = Array.from({ length: number }, () =>
        digits ? die(1, 6) * 10 + die(1, 6) : die(low, high),
      );
      thrown.sort((a, b) => (lowest ? a - b : b - a));
      total += BigInt(thrown.slice(0, keep).reduce((a, b) => a + b)) * BigInt(times);
    }
    return { total, faces };
  }

  roll(rng) {
    return this.throw(rng).total;
  }

  /** A Map from each total to the number of equally likely throws that give it. */
  ways() {
    this.counted ??= this.terms.reduce(
      (ways, term) => added(ways, termWays(term), BigInt(term.times)),
      new Map([[this.flat, 1n]]),
    );
    return this.counted;
  }

  get identity() {
    return [this.flat, ...this.terms.map((term) => Object.values(term).join()).sort()].join(";");
  }

  toString() {
    return this.notation;
  }
}

function readTerm([, sign, count, sides, end, kept, factor], typed) {
  const number = Number(count || 1);
  const [keep, times] = [Number(kept ?? number), Number(sign + (factor ?? 1))];
  const high = { f: 1, "%": 100 }[sides] ?? Number(sides);
  if (number > 1000 || high > 1e5) tooMuch(typed);
  if (!high || !times || keep < 1 || keep > number) fail("InputError", `"${typed}" is not dice`);
  const low = { f: -1, 66: 11 }[sides] ?? 1;
  const lowest = end === "l" && keep < number;
  return { number, low, high, digits: sides === "66", keep, lowest, times };
}

const bump = (map, key, count) => map.set(key, (map.get(key) ?? 0n) + count);

function added(first, second, times = 1n) {
  const ways = new Map();
  for (const [total, count] of first) {
    for (const [more, each] of second) bump(ways, total + more * times, count * each);
  }
  return ways;
}

function termWays({ number, low, high, digits, keep, lowest }) {
  let faces = Array.from({ length: high - low + 1 }, (_, index) => BigInt(low + index));
  if (digits) faces = faces.filter((face) => face % 10n > 0n && face % 10n < 7n);
  if (keep < number) return keptWays(lowest ? faces : faces.reverse(), number, keep);
  // Adding a die is a moving sum. The faces of a d66 have gaps, so it is added face by face.
  let ways = new Map([[0n, 1n]]);
  for (let die = 0; die < number; die++) {
    if (digits) {
      ways = added(ways, new Map(faces.map((face) => [face, 1n])));
      continue;
    }
    const [counts, next] = [[...ways.values()], new Map()];
    for (let at = 0, sum = 0n; at < counts.length + faces.length - 1; at++) {
      sum += (counts[at] ?? 0n) - (counts[at - faces.length] ?? 0n);
      next.set(BigInt(at + (die + 1) * low), sum);
    }
    ways = next;
  }
  return ways;
}

/** Deal the faces from best to worst, until as many dice are placed as are kept. */
function keptWays(faces, number, keep) {
  const ways = new Map();
  let partial = [new Map([[0n, 1n]])];
  faces.forEach((face, index) => {
    const worse = BigInt(faces.length - index - 1);
    const after = Array.from({ length: keep }, () => new Map());
    partial.forEach((totals, placed) => {
      const [left, wanted] = [BigInt(number - placed), BigInt(keep - placed)];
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
