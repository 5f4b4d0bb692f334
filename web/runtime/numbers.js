// Exact numbers: a whole number is a BigInt, and any other is a Fraction.

/** @typedef {bigint | Fraction} Exact */

/** `kind` is the name of the error that the Python package raises in the same place. */
export class RuleError extends Error {
  /** @param {string} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
    /** @type {string[]} The inputs that may be at fault. */
    this.inputs = [];
  }
}

/** @param {string} kind @param {string} message @returns {never} */
export function fail(kind, message) {
  throw new RuleError(kind, message);
}

export class Fraction {
  /** @param {bigint} numerator @param {bigint} denominator */
  constructor(numerator, denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  toString() {
    return `${this.numerator}/${this.denominator}`;
  }
}

export const MOST_DIGITS = 300;
const TOO_LARGE = 10n ** BigInt(MOST_DIGITS);

/** @param {unknown} x @returns {x is Exact} */
export const isNumber = (x) => typeof x === "bigint" || x instanceof Fraction;
/** @type {(x: Exact) => [bigint, bigint]} */
export const parts = (x) => (x instanceof Fraction ? [x.numerator, x.denominator] : [x, 1n]);
/** @param {bigint} n */
export const size = (n) => (n < 0n ? -n : n);
export const tooLarge = () => fail("LimitError", `a number has grown past ${MOST_DIGITS} digits`);

/** top / bottom in lowest terms, however large. @param {bigint} top @param {bigint} bottom */
export function ratio(top, bottom) {
  if (bottom === 0n) fail("RuleError", "this rule divides by zero");
  let [a, b] = [size(top), size(bottom)];
  while (b) [a, b] = [b, a % b];
  if (bottom < 0n) a = -a;
  return bottom === a ? top / a : new Fraction(top / a, bottom / a);
}

/** @param {Exact} number */
export function exact(number) {
  const [top, bottom] = parts(number);
  return size(top) >= TOO_LARGE || bottom >= TOO_LARGE ? tooLarge() : number;
}

/** Negative, zero or positive, as a is below, at or above b. @param {Exact} a @param {Exact} b */
export function order(a, b) {
  const [[p, q], [r, s]] = [parts(a), parts(b)];
  return p * s < r * q ? -1 : Number(p * s > r * q);
}

/** Reads `3`, `-0.25` or `1/5`; gives null for anything else. @param {string} text */
export function readNumber(text) {
  const match = /^([+-]?)(?:(\d+)\/(\d*[1-9]\d*)|(?=\.?\d)(\d*)\.?(\d*))$/.exec(text.trim());
  if (!match) return null;
  const [, sign, top, bottom, whole, decimals] = match;
  if (top) return ratio(BigInt(sign + top), BigInt(bottom));
  return ratio(BigInt(sign + whole + decimals), 10n ** BigInt(decimals.length));
}
