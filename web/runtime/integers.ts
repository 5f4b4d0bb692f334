// Whole numbers. These raise no error, so the grammar of dice can use them without the messages.

export const abs = (n: bigint): bigint => (n < 0n ? -n : n);

export function gcd(a: bigint, b: bigint): bigint {
  while (b) [a, b] = [b, a % b];
  return a;
}

export const compareIntegers = (a: bigint, b: bigint): number => (a < b ? -1 : Number(a > b));

/** A limit as Python writes it in a message. */
export const grouped = (limit: number): string => limit.toLocaleString("en");
