// The odds of a calculator or an action: exact where that is quick enough, and else estimated.
import { formatCount, gettext, ngettext } from "../i18n/gettext";
import type { SheetView, ValueView } from "../payloads/sheets";
import { Distribution, OddsContext } from "../runtime/distributions";
import { RuleError } from "../runtime/errors";
import type { Known } from "../runtime/odds_plan";
import type { Value } from "../runtime/values";
import type { JsonObject } from "../storage/json";
import type { Saved } from "../storage/saved";
import { evaluateAction } from "./actions";
import { EvaluatedSheet, seeded, type Evaluation } from "./evaluate";
import { formulaOf, required, type Game } from "./game";
import { linesOf, lineWith } from "./lines";
import { summarise, type Odds } from "./odds_summary";

export interface OddsJob {
  sheet: Saved;
  view: SheetView;
  /** The values whose odds are wanted. */
  values: ValueView[];
  action?: {
    index: number;
    answers: JsonObject;
    target?: Saved;
    list?: ValueView;
    line?: number | string;
  };
}

export interface OddsAnswer {
  /** For each of the job's values, unless there is nothing to show. */
  odds: (Odds | null)[];
  note: string;
  milliseconds?: number;
}

// An estimate is better than a long wait. Once one value is too much work, the rest get less.
const [MOST_WORK, LESS_WORK] = [5_000_000, 500_000];
const [MOST_ROLLS, MOST_MILLISECONDS] = [20_000, 400];

/** Runs the job's formula with the dice of a seed. With none, it stops at the first die. */
function runner({ sheet, view, action }: OddsJob, game: Game): (seed?: string) => Evaluation {
  if (!action) return (seed) => new EvaluatedSheet("", sheet, view, game, { seed, lenient: false });
  const { target, list, line = -1 } = action;
  const own = new EvaluatedSheet("", sheet, view, game);
  const scope = {
    sheet: own,
    target: target && new EvaluatedSheet("", target, required(game.sheets, target.sheet), game),
    line: lineWith(linesOf(own, list, view.actions[action.index].linesOf), line),
  };
  return (seed) => evaluateAction(view.actions[action.index], scope, action.answers, seeded(seed));
}

const noOdds = (reason: string): OddsAnswer => ({
  odds: [],
  note: gettext("There are no odds, since some rolls have no result: {reason}", { reason }),
});

/** Null for each that is too much work. It throws a RuleError if some rolls have no result. */
function exactly(job: OddsJob, { game, inputs }: Evaluation): (Distribution | null)[] {
  const { formula } = job.action ? job.view.actions[job.action.index] : job.view;
  const { plan } = formulaOf(game, formula);
  let allowed = MOST_WORK;
  let known: Known | undefined;
  return job.values.map(({ path }) => {
    // An input that is itself rolled leaves only an estimate.
    if (!plan || [...inputs.values()].includes(undefined)) return null;
    try {
      const context = new OddsContext(game.library, allowed);
      known ??= plan.begin(context, inputs);
      return plan.distribution(context, known, [["", ...path].join(".")]);
    } catch (error) {
      if (!(error instanceof RuleError) || error.kind !== "LimitError") throw error;
      allowed = LESS_WORK;
      return null;
    }
  });
}

export function oddsOf(job: OddsJob, game: Game): OddsAnswer {
  const run = runner(job, game);
  const before = run();
  if (!before.isValid) return { odds: [], note: "" };
  let exact: (Distribution | null)[];
  try {
    exact = exactly(job, before);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return noOdds(error.message);
  }
  const trials: Value[][] = [];
  const end = performance.now() + MOST_MILLISECONDS;
  while (exact.includes(null) && trials.length < MOST_ROLLS && performance.now() < end) {
    const trial = run(`${trials.length + 1}`);
    const refused = trial.faults.find((fault) => fault.kind === "refused");
    if (refused) return noOdds(refused.message);
    trials.push(job.values.map((view, n) => (exact[n] ? null : (trial.valueAt(view) ?? null))));
  }
  const odds = job.values.map((view, n) => {
    // A calculator already shows what it knows before the first die.
    if (!job.action && before.valueAt(view) !== undefined) return null;
    const estimate = () =>
      new Distribution(
        [trials.map((values) => values[n])],
        trials.map(() => 1n),
      );
    return summarise(exact[n] ?? estimate(), view, game, !exact[n]);
  });
  if (job.action && exact.every((distribution) => distribution?.weights.length === 1))
    return { odds, note: gettext("This can end in only one way.") };
  if (!odds.some((one) => one?.estimated)) return { odds, note: "" };
  const note = ngettext(
    "* An estimate from {count} roll: the exact odds take too long.",
    "* An estimate from {count} rolls: the exact odds take too long.",
    trials.length,
    { count: formatCount(trials.length) },
  );
  return { odds, note };
}
