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
