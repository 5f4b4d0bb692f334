// What can be known of dice such as 30, 10+1d10 or 2d6-1 without their grammar.

const PLAIN = /^(?:(\d{1,6})(?:\+(?=.*d)|$))?(?:([1-9]\d?)?d(?!66)(100|[1-9]\d?)([+-]\d{1,6})?)?$/;

/** Their lowest and highest totals. If it gives them, the dice are valid and in their normal form. */
export function endsOfPlain(notation: string): bigint[] | undefined {
  const found = notation && PLAIN.exec(notation);
  if (!found) return undefined;
  const [, before = 0, count = 1, sides = 0, after = 0] = found as (string | undefined)[];
  return [sides && 1, sides].map((face) => BigInt(+before + +count * +face + +after));
}
