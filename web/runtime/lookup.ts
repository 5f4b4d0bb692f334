// Finds the row that holds a number, among a table's data or a page's rows.
type End = bigint | number | null;

/** The first item whose span holds the number. Both ends are included, and null leaves one open. */
export const lookUp = <T>(
  items: readonly T[],
  number: bigint | number,
  spanOf: (item: T) => readonly [low: End, high: End] | null | undefined,
): T | undefined =>
  items.find((item) => {
    const span = spanOf(item);
    return span && (span[0] ?? number) <= number && number <= (span[1] ?? number);
  });
