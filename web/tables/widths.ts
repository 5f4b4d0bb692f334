// Chooses the columns that a narrow table hides.

/**
 * The columns that do not fit beside those of a lower rank, and whether the others then fit. One of
 * rank 0 always stays.
 */
export function columnsToHide(widths: number[], ranks: number[], room: number) {
  const indexes = [...widths.keys()].filter((index) => widths[index]);
  const hidden = new Set<number>();
  for (const index of indexes.sort((a, b) => ranks[a] - ranks[b])) {
    if (ranks[index] && widths[index] > room) hidden.add(index);
    else room -= widths[index];
  }
  return { hidden, fits: room >= 0 };
}

/** For each column, the rows that have its longest text and its longest word. */
export function widestRows(texts: string[][]): Set<number> {
  const [longest, rows]: number[][] = [[], []];
  texts.forEach((cells, row) => {
    const lengths = cells.flatMap((text) => [
      text.length,
      text.split(" ").reduce((most, word) => Math.max(most, word.length), 0),
    ]);
    lengths.forEach((length, n) => {
      if (!(longest[n] >= length)) [longest[n], rows[n]] = [length, row];
    });
  });
  return new Set(rows);
}
