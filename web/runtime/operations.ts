// The distribution of each kind of roll in an odds plan. Mirrors operations.py.
import type { OperationKind } from "../payloads/runtime";
import { Combined } from "./combined";
import type { EvalContext } from "./context";
import { Dice } from "./dice";
import { Distribution, keyOf, type OddsContext } from "./distributions";
import { type Loop, overFaces, overHand, overItems } from "./folds";
import type { Frequencies } from "./frequencies";
import type { Known, OddsPlan } from "./odds_plan";
import { replayed, rowsOf, totalsOf } from "./replay";
import type { RuleCell } from "./rule_cells";
import type { Row, Table } from "./tables";
import type { Fields, Value } from "./values";

export type Compute = (context: EvalContext, ...values: Value[]) => Value;
/** A call has the plan of its formula, a loop its body, and a value may have its sign. */
export type Extra = (() => OddsPlan) | Loop | string | undefined;

/** An operation, and the `parts` of its value that are wanted, such as `.dead`. */
interface Request {
  reads: string[];
  parts: string[];
  compute: Compute;
  extra: Extra;
}
type Distribute = (request: Request, context: OddsContext, values: Value[]) => Distribution;
type DistributeSource<Source> = (
  request: Request,
  context: OddsContext,
  source: Source,
  known: Known,
) => Distribution;

export const distributionOf = (outcomes: Frequencies<Value>) =>
  new Distribution([[...outcomes.keys()]], [...outcomes.values()]);

/** A field of a record, or null if there is no record. `.?` asks whether there is one. */
export const fieldAt = (path: string, whole: Value): Value =>
  path
    .split(".")
    .slice(1)
    .reduce<Value>(
      (value, name) => value && (name === "?" || ((value as Row | Fields).get(name) ?? null)),
      whole,
    );

const roll: DistributeSource<Dice | Table> = (request, context, source, known) => {
  if (source instanceof Dice) return distributionOf(totalsOf(context, source));
  if (source.apart.length) return cells(request, context, source, known);
  return distributionOf(rowsOf(context, source));
};

/** A roll on each column. Only those that are read are rolled for, unless the whole row is. */
const cells: DistributeSource<Table> = ({ parts }, context, table) => {
  const { apart } = table;
  const read = parts.includes("")
    ? apart
    : parts
        .map((part) => part.split(".")[1])
        .map((name) => (apart.includes(name) ? name : apart[0]));
  const columns = apart.map((cell) =>
    read.includes(cell)
      ? rowsOf(context, table, table.rollFor(cell))
      : new Map([[table.rows[0], 1n]]),
  );
  context.reserve(
    columns.reduce((count, column) => count * column.size, 1),
    50 + 10 * Object.keys(table.columns).length,
  );
  let throws: { rows: Row[]; weight: bigint }[] = [{ rows: [], weight: 1n }];
  for (const column of columns)
    throws = throws.flatMap(({ rows, weight }) =>
      [...column].map(([row, count]) => ({ rows: [...rows, row], weight: weight * count })),
    );
  const merged = new Map<string, { values: Value[]; weight: bigint }>();
  for (const { rows, weight } of throws) {
    const row = new Combined(table, rows);
    const values = parts.map((part) => fieldAt(part, row));
    const key = keyOf(values);
    merged.set(key, { values, weight: weight + (merged.get(key)?.weight ?? 0n) });
  }
  const found = [...merged.values()];
  return new Distribution(
    parts.map((_, place) => found.map(({ values }) => values[place])),
    found.map(({ weight }) => weight),
  );
};

const call: DistributeSource<Fields> = ({ extra, parts }, context, given) => {
  const plan = (extra as () => OddsPlan)();
  return plan.distribution(context, plan.begin(context, given), parts);
};

/** A call of a rule cell. Not every cell of its column need roll. */
const rule: DistributeSource<Fields> = (_, context, named) => {
  const [cell, given] = [named.get("_rule") as RuleCell, Object.fromEntries(named)];
  const planned = cell.plan(context, given);
  if (!planned) return new Distribution([[cell.run(context, given)]], [1n]);
  const [plan, known] = planned;
  return plan.distribution(context, known, [""]);
};

/** `compute` gives the source that the operation's kind needs, or null in a branch not taken. */
const unlessSkipped =
  <Source extends Value>(distribute: DistributeSource<Source>): Distribute =>
  (request, context, values) => {
    const { compute, parts, reads } = request;
    context.spend(20);
    const source = compute(context, ...values) as Source | null;
    if (source === null)
      return new Distribution(
        parts.map(() => [null]),
        [1n],
      );
    const known = new Map(values.map((value, place) => [reads[place], value]));
    return distribute(request, context, source, known);
  };

export const ROLLS: Record<Exclude<OperationKind, "value" | "choose">, Distribute> = {
  roll: unlessSkipped(roll),
  cells: unlessSkipped(cells),
  call: unlessSkipped(call),
  rule: unlessSkipped(rule),
  loop: unlessSkipped(overItems),
  faces: unlessSkipped(overFaces),
  pick: unlessSkipped(overHand),
  replay: ({ compute }, context, values) =>
    replayed(context, (replay) => compute(replay, ...values)),
};
