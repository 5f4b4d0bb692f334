// Numbers as programs have them: a whole one is a number, and any other an exact Fraction.
import * as runtime from "../runtime/numbers";
import type { Exact } from "./api";
import { guarded } from "./errors";

/** The method by which a value tells Node's `console.log` how to show it. */
export const INSPECT = Symbol.for("nodejs.util.inspect.custom");

export class Fraction extends runtime.Fraction {
  constructor(numerator: bigint | number, denominator: bigint | number) {
    const lowest = guarded(() => runtime.ratio(BigInt(numerator), BigInt(denominator)));
    super(...runtime.integerRatio(lowest));
    Object.freeze(this);
  }

  override valueOf(): number {
    // Either part alone may be too large for a float.
    const bits = (part: bigint) => part.toString(2).length;
    const [top, bottom] = [this.numerator, this.denominator].map((n) => Math.max(bits(n) - 64, 0));
    const quotient =
      Number(this.numerator >> BigInt(top)) / Number(this.denominator >> BigInt(bottom));
    return quotient * 2 ** (top - bottom);
  }

  /** It is exact in a text, and a float in arithmetic. */
  [Symbol.toPrimitive](hint: string): number | string {
    return hint === "string" ? this.toString() : this.valueOf();
  }

  toJSON(): string {
    return this.toString();
  }

  [INSPECT](): string {
    return this.toString();
  }
}

/** One that a number cannot hold exactly stays a BigInt, on which careless arithmetic throws. */
export const whole = (number: bigint): number =>
  Number.isSafeInteger(Number(number)) ? Number(number) : (number as unknown as number);

export const exactOut = (number: runtime.Exact): Exact =>
  typeof number === "bigint" ? whole(number) : new Fraction(number.numerator, number.denominator);

export const chance = (count: bigint, total: bigint): Exact =>
  exactOut(runtime.ratio(count, total));

/** A float is taken as it prints, so that 0.1 is a tenth. Anything else is left as it is. */
export function exactIn(value: unknown): unknown {
  if (value instanceof runtime.Fraction) return runtime.ratio(value.numerator, value.denominator);
  if (typeof value !== "number" || !Number.isFinite(value)) return value;
  if (Number.isInteger(value)) return BigInt(value);
  const [digits, exponent = "0"] = `${value}`.split("e");
  const [top, bottom] = runtime.integerRatio(runtime.readNumber(digits) ?? 0n);
  return runtime.ratio(top, bottom * 10n ** -BigInt(exponent));
}
