// Draws without repeats, and rolls on each column of a table. context.py has these as methods.
import { gettext } from "../i18n/gettext";
import { Combined } from "./combined";
import type { EvalContext } from "./context";
import { fail } from "./errors";
import { unique } from "./rules";
import type { Row, Table } from "./tables";
import type { Value } from "./values";

const WORK_OF_A_CELL = 10;
// What Math.random can throw exactly.
const MOST_SIDES = 2 ** 48;

export function rolledApart(context: EvalContext, table: Table): Row {
  context.spend(WORK_OF_A_CELL * Object.keys(table.columns).length);
  return new Combined(
    table,
    table.apart.map((cell) => context.roll_row(table, table.rollFor(cell))),
  );
}

export function pick(context: EvalContext, source: Table | Value[], count: bigint): Value[] {
  if (Array.isArray(source)) {
    const items = unique(context.each(source)).map((item): [Value, number] => [item, 1]);
    return draw(context, items, count);
  }
  if (!source.apart.length) return draw(context, possibleRows(context, source, ""), count);
  // Each column gives all its cells before it repeats one, so the longest never does.
  const columns = source.apart.map((cell) => possibleRows(context, source, source.rollFor(cell)));
  checkCount(count, Math.max(...columns.map((rows) => rows.length)));
  const wanted = Number(count);
  context.spend(WORK_OF_A_CELL * Object.keys(source.columns).length * wanted);
  const drawn = columns.map((rows) => {
    const some: Row[] = [];
    while (some.length < wanted)
      some.push(...draw(context, [...rows], Math.min(wanted - some.length, rows.length || 1)));
    return some;
  });
  const rowsAt = (place: number) => drawn.map((rows) => rows[place]);
  return Array.from({ length: wanted }, (_, place) => new Combined(source, rowsAt(place)));
}

/** Each row that can come up, with how many of the dice's throws give it. */
function possibleRows(context: EvalContext, table: Table, column: string): [Row, number][] {
  context.spend(table.rows.length + Math.floor(table.roll("").dice.tree.work / 10));
  const counts = new Map(table.rows.map((row) => [row, 0]));
  const { dice, rowAt } = table.roll(column);
  for (const [total, count] of dice.frequencies()) {
    const row = rowAt(total);
    if (row) counts.set(row, (counts.get(row) ?? 0) + Number(count));
  }
  return [...counts].filter(([, count]) => count);
}

/** Takes items out of `left`, each by one die with a side for each unit of their weights. */
function draw<T>(context: EvalContext, left: [T, number][], count: bigint | number): T[] {
  checkCount(count, left.length);
  context.spend(Number(count) * left.length);
  return Array.from({ length: Number(count) }, () => {
    const sides = left.reduce((sum, [, weight]) => sum + weight, 0);
    if (sides > MOST_SIDES) fail("too_many_sides");
    let rest = context.rng.randint(1, sides);
    context.thrown.push({
      // Translators: in the place of dice, such as 2d6, where one of so many lots was drawn.
      dice: gettext("a draw from {sides}", { sides }),
      total: BigInt(rest),
      faces: [rest],
      shown: [`${rest}`],
    });
    const place = left.findIndex(([, weight]) => (rest -= weight) <= 0);
    return left.splice(place, 1)[0][0];
  });
}

function checkCount(count: bigint | number, available: number): void {
  if (count < 0 || count > available) fail("cannot_pick", { count, available });
}
