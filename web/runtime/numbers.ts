// Exact numbers: a whole number is a BigInt, and any other is a Fraction.
import { fail } from "./errors";
import { abs, compareIntegers, gcd } from "./integers";

export { abs, compareIntegers, gcd };

export type Exact = bigint | Fraction;

export class Fraction {
  constructor(
    readonly numerator: bigint,
    readonly denominator: bigint,
  ) {}

  toString(): string {
    return `${this.numerator}/${this.denominator}`;
  }
}

export const MOST_DIGITS = 300;
const TOO_LARGE = 10n ** BigInt(MOST_DIGITS);

export const isNumber = (x: unknown): x is Exact => typeof x === "bigint" || x instanceof Fraction;
export const integerRatio = (x: Exact): [numerator: bigint, denominator: bigint] =>
  x instanceof Fraction ? [x.numerator, x.denominator] : [x, 1n];
export const tooLarge = (): never => fail("too_many_digits", { limit: MOST_DIGITS });

export const lcm = (a: bigint, b: bigint): bigint => (a / gcd(a, b)) * b;

/** top / bottom in lowest terms, however large. */
export function ratio(top: bigint, bottom: bigint): Exact {
  if (bottom === 0n) fail("division_by_zero");
  let divisor = gcd(abs(top), abs(bottom));
  if (bottom < 0n) divisor = -divisor;
  return bottom === divisor ? top / divisor : new Fraction(top / divisor, bottom / divisor);
}

/** Refuses a number that has grown past the limit. */
export function exact(number: Exact): Exact {
  const [top, bottom] = integerRatio(number);
  return abs(top) >= TOO_LARGE || bottom >= TOO_LARGE ? tooLarge() : number;
}

export function floor(x: Exact): bigint {
  const [top, bottom] = integerRatio(x);
  return top / bottom - (top % bottom < 0n ? 1n : 0n);
}

/** Negative, zero or positive, as a is below, at or above b. */
export function compareNumbers(a: Exact, b: Exact): number {
  const [[p, q], [r, s]] = [integerRatio(a), integerRatio(b)];
  return compareIntegers(p * s, r * q);
}

/** Reads `3`, `-0.25` or `1/5`; gives null for anything else. */
export function readNumber(text: string): Exact | null {
  const match = /^([+-]?)(?:(\d+)\/(\d*[1-9]\d*)|(?=\.?\d)(\d*)\.?(\d*))$/.exec(text.trim());
  if (!match) return null;
  const [, sign, top, bottom, whole, decimals] = match;
  if (top) return ratio(BigInt(sign + top), BigInt(bottom));
  return ratio(BigInt(sign + whole + decimals), 10n ** BigInt(decimals.length));
}
