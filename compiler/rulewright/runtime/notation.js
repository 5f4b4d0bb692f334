// The grammar of dice. The twin of notation.py, which spells it out.
import { fail } from "./numbers.js";
import { Die, DigitDie, Keep, Pool, Scaled, Sum } from "./terms.js";

/** @typedef {import("./terms.js").Term} Term */
/** @typedef {{sign: string, text: string, value: Term | bigint}} Operand */

export const MOST_CHARACTERS = 200;
export const ALL_DASHES = "-−–—";
const NUMBER = "([1-9]\\d{0,2}(?:,\\d{3})+(?!\\d)|\\d+)";
const SIGN = /\s*([-−–—+]?)\s*/y;
const POOL = /(\d*)[dD](\d+|[%fF])/y;
const KEEP = /[kK]([hlHL]?)(\d+)/y;
const TIMES = new RegExp(`\\s*[xX*×]\\s*${NUMBER}`, "y");
const CONSTANT = new RegExp(NUMBER, "y");

/** @param {string} text */
const normalised = (text) =>
  text.toLowerCase().replace(/[\s,]/g, "").replace(/[−–—]/g, "-").replace(/[*×]/g, "x").replaceAll("f", "F");

/** The normalised notation and its tree. @param {string} entered */
export function parse(entered, dashes = "–—") {
  if (entered.length > MOST_CHARACTERS) fail("LimitError", `dice may be at most ${MOST_CHARACTERS} characters long`);
  const parser = new Parser(entered);
  const operands = parser.operands();
  const rest = entered.slice(parser.at).trim();
  if (!operands.length) parser.refuse("is not dice");
  if (rest) parser.refuse(`is not dice: cannot read "${rest}"`);
  if (isSpan(operands, dashes)) parser.refuse(`is a span from ${operands[0].text} to ${operands[1].text}, not dice`);
  const values = operands.map(({ value }) => value);
  const constant = values.filter((value) => typeof value === "bigint").reduce((a, b) => a + b, 0n);
  const tree = new Sum(constant, values.filter((value) => typeof value !== "bigint"));
  if (tree.work > 3e6 || tree.totals > 1e5 || parser.pooled > 1000) {
    parser.refuse("has too many outcomes to work out exactly", "LimitError");
  }
  return { notation: normalised(entered).replace(/^\+/, ""), tree };
}

export class Parser {
  at = 0;
  pooled = 0;

  /** @param {string} entered */
  constructor(entered) {
    this.entered = entered;
  }

  /** @param {string} why */
  refuse(why, kind = "InputError") {
    fail(kind, `"${this.entered}" ${why}`);
  }

  /** Reads as far as the grammar goes, and leaves `at` there. */
  operands() {
    /** @type {Operand[]} */
    const operands = [];
    for (let end = 0; ; end = this.at) {
      const [sign] = this.take(SIGN) ?? [""];
      const start = this.at;
      const value = sign || !operands.length ? this.operand(sign.replace("+", "") ? -1n : 1n) : null;
      if (value === null) {
        this.at = end;
        return operands;
      }
      operands.push({ sign, text: normalised(this.entered.slice(start, this.at)), value });
    }
  }

  /** @param {RegExp} pattern */
  take(pattern) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.entered);
    if (match) this.at = pattern.lastIndex;
    return match?.slice(1);
  }

  /** @param {bigint} sign @returns {Term | bigint | null} */
  operand(sign) {
    const dice = this.take(POOL);
    if (!dice) {
      const constant = this.take(CONSTANT);
      return constant ? sign * number(constant[0]) : null;
    }
    const [pool, keep] = [this.pool(dice), this.take(KEEP)];
    const term = keep ? this.keep(pool, keep) : pool;
    const factor = sign * number(this.take(TIMES)?.[0] ?? "1");
    if (!factor || !pool.number) this.refuse("throws no dice");
    return factor === 1n ? term : new Scaled(term, factor);
  }

  /** @param {string[]} groups */
  pool([count, sides]) {
    const number = Number(count || 1);
    if (number > 1000 || Number(sides) > 1e5) {
      this.refuse("is past the limit of 1,000 dice with 100,000 sides", "LimitError");
    }
    const named = { "%": new Die(1, 100), f: new Die(-1, 1), 66: new DigitDie(2) }[sides.toLowerCase()];
    const die = named ?? new Die(1, Number(sides));
    if (!die.maximum) this.refuse("has a die with no sides");
    this.pooled += number;
    return new Pool(die, number);
  }

  /** @param {Pool} pool @param {string[]} groups */
  keep(pool, [end, count]) {
    const kept = Number(count);
    if (kept < 1 || kept > pool.number) this.refuse(`keeps ${count} of ${pool.number} dice`);
    return kept === pool.number ? pool : new Keep(pool, kept, end.toLowerCase() === "l");
  }
}

/** @param {string} digits */
function number(digits) {
  const value = BigInt(digits.replaceAll(",", ""));
  return value > 1e9 ? fail("LimitError", "a number in dice may be at most 1,000,000,000") : value;
}

/** @param {Operand[]} operands @param {string} dashes */
function isSpan([first, second], dashes) {
  if (!second || first.sign.replace("+", "") || second.sign === "+") return false;
  const [low, high] = [first.value, second.value];
  if (typeof low === "bigint" || typeof high === "bigint") return typeof low === typeof high;
  return dashes.includes(second.sign) && low.maximum < -high.minimum;
}
