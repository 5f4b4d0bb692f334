// Runs code that throws dice once for every way that they can fall. Mirrors replay.py.
import { Dice } from "./dice";
import { Distribution, keyOf, OddsContext } from "./distributions";
import { type Frequencies, sum, tally } from "./frequencies";
import { lcm } from "./numbers";
import type { Row, Table } from "./tables";
import type { Rng } from "./terms";
import type { Value } from "./values";

export function totalsOf(context: OddsContext, dice: Dice): Frequencies {
  context.spend(dice.tree.work + dice.tree.totals);
  return dice.frequencies();
}

export function rowsOf(context: OddsContext, table: Table, column = ""): Frequencies<Row> {
  const totals = [...totalsOf(context, table.roll(column).dice)];
  return tally(totals.map(([total, count]) => [table.rowForRoll(column, total), count]));
}

/** Takes each roll's outcome from `path`, which counts through them all like an odometer. */
class Replay extends OddsContext {
  /** For each roll, the outcomes that are left to try, and the weight of all that it has. */
  path: [left: [Value, bigint][], total: bigint][] = [];
  at = 0;
  rng: Rng = { randint: (_, high) => Number(this.roll(new Dice(`d0${high}`))) };

  #next<T extends Value>(outcomes: () => Frequencies<T>): T {
    this.spend(20);
    if (this.at === this.path.length) {
      const all = outcomes();
      this.path.push([[...all], sum(all.values())]);
    }
    // The same outcomes so far lead to the same roll.
    return this.path[this.at++][0].at(-1)?.[0] as T;
  }

  roll(dice: Dice): bigint {
    return this.#next(() => totalsOf(this, dice));
  }

  roll_row(table: Table, column = ""): Row {
    return this.#next(() => rowsOf(this, table, column));
  }
}

export function replayed(context: OddsContext, run: (replay: OddsContext) => Value): Distribution {
  const replaying = new Replay(context.library, context.left);
  const { path } = replaying;
  const paths: [outcome: Value, weight: bigint, outOf: bigint][] = [];
  try {
    while (path.length || !paths.length) {
      [replaying.at, replaying.thrown] = [0, []];
      const outcome = run(replaying);
      replaying.spend(100);
      paths.push([
        outcome,
        path.reduce((so, [left]) => so * left[left.length - 1][1], 1n),
        path.reduce((so, [, weight]) => so * weight, 1n),
      ]);
      while (path.at(-1)?.[0].pop() && !path.at(-1)?.[0].length) path.pop();
    }
  } finally {
    context.left = replaying.left;
  }
  const total = paths.reduce((so, [, , outOf]) => lcm(so, outOf), 1n);
  const outcomes = new Map(paths.map(([outcome]) => [keyOf(outcome), outcome]));
  const weights = tally(
    paths.map(([outcome, weight, outOf]) => [keyOf(outcome), weight * (total / outOf)]),
  );
  return new Distribution([[...outcomes.values()]], [...weights.values()]);
}
