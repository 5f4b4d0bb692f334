// A worker that works odds out for forecast.js, so that the page never waits for them.
import { work } from "./actions";
import { follow, seeded, WorkedSheet } from "./evaluate";
import { isNumber, order, parts, ratio, RuleError } from "../runtime/numbers";
import { meanOf } from "../runtime/plans";
import { Inquiry, Spread } from "../runtime/spreads";
import { bump, sum } from "../runtime/ways";
import { showNumber } from "../forms/values";

/** @import {Job, Odds} from "../forms/forecast" */
/** @import {Game, Plan, SheetPlan} from "./plans" */

// An estimate is better than a long wait. Once one value is too much work, the rest get less.
const [MOST_WORK, LESS_WORK] = [5_000_000, 500_000];
const [MOST_ROLLS, MOST_MILLISECONDS] = [20_000, 400];
const [MOST_BARS, MOST_NAMED] = [40, 6];

/** Runs the job's formula with the dice of a seed. With none, it stops at the first die. @param {Job} job @param {Game} game */
function runner({ sheet, plan, action }, game) {
  if (!action)
    return (/** @type {string=} */ seed) =>
      new WorkedSheet("", sheet, plan, game, { seed, lenient: false });
  const own = new WorkedSheet("", sheet, plan, game);
  const target =
    action.target &&
    new WorkedSheet(
      "",
      action.target,
      /** @type {SheetPlan} */ (game.sheets.get(action.target.sheet)),
      game,
    );
  const scene = {
    sheet: own,
    target,
    line: action.list ? own.valueAt(action.list)?.[action.line] : undefined,
  };
  return (/** @type {string=} */ seed) =>
    work(plan.actions[action.number], scene, action.answers, seeded(seed));
}

/** @param {Job} job @param {Game} game @returns {{odds: (Odds | null)[], note: string}} */
function answer(job, game) {
  const [run, { places }] = [runner(job, game), job];
  const before = run(undefined);
  const { sound, inputs } = before;
  if (!sound) return { odds: [], note: "" };
  const { plan } = game.formulas.get(
    job.action ? job.plan.actions[job.action.number].formula : job.plan.formula,
  );
  let [allowed, known, note] = [MOST_WORK, undefined, ""];
  /** @type {(Spread | null)[]} An input that is itself rolled leaves only an estimate. */
  const spreads = places.map(({ path }) => {
    try {
      if (note || !plan || [...inputs.values()].includes(undefined)) return null;
      const inquiry = new Inquiry(game.library, allowed);
      return plan.spread(inquiry, (known ??= plan.begin(inquiry, inputs)), [
        ["", ...path].join("."),
      ]);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (error.kind === "LimitError") allowed = LESS_WORK;
      else note = `There are no odds, since some rolls have no result: ${error.message}`;
      return null;
    }
  });
  if (note) return { odds: [], note };
  /** @type {any[][]} */
  const trials = [];
  for (
    const end = performance.now() + MOST_MILLISECONDS;
    spreads.includes(null) && trials.length < MOST_ROLLS && performance.now() < end;
  ) {
    const trial = run(`${trials.length + 1}`);
    if (!trial.sound)
      return {
        odds: [],
        note: `There are no odds, since some rolls have no result: ${trial.faults[0].message}`,
      };
    trials.push(
      places.map(({ from, path }, n) =>
        spreads[n] ? null : follow(from === "result" ? trial.result : trial.values, path),
      ),
    );
  }
  const estimate = (/** @type {number} */ n, all = trials) =>
    new Spread(
      [all.map((values) => values[n])],
      all.map(() => 1n),
    );
  // A calculator already shows what it has worked out before the first die.
  const isShown = (/** @type {Plan} */ { from, path }) =>
    !job.action && follow(from === "result" ? before.result : before.values, path) !== undefined;
  const odds = places.map((place, n) =>
    isShown(place) ? null : described(spreads[n] ?? estimate(n), place, game, !spreads[n]),
  );
  if (job.action && spreads.every((spread) => spread?.weights.length === 1))
    return { odds, note: "This can end in only one way." };
  return {
    odds,
    note: odds.some((one) => one?.estimated)
      ? `* An estimate from ${trials.length.toLocaleString("en")} rolls: the exact odds take too long.`
      : "",
  };
}

/** Null if it never applies. @param {Spread} spread @param {Plan} place @param {Game} game @param {boolean} estimated @returns {Odds | null} */
function described({ columns: [values], weights, total }, place, game, estimated) {
  if (values.every((value) => value === null || value.length === 0)) return null;
  const share = (/** @type {bigint} */ ways) => Number((ways * 1_000_000_000n) / total) / 1e9;
  const chance = (/** @type {bigint} */ ways) => ({
    share: share(ways),
    percent: percent(ways, total, estimated),
  });
  const rows = values.flatMap((value, row) =>
    value === null ? [] : [{ value, ways: weights[row] }],
  );
  const applies = sum(rows.map(({ ways }) => ways));
  if (typeof rows[0].value === "boolean")
    return { estimated, ...chance(sum(rows.map(({ value, ways }) => (value ? ways : 0n)))) };
  if (!isNumber(rows[0].value)) {
    // Of a list, the chance that it has each item.
    const named = new Map();
    for (const { value, ways } of rows)
      for (const name of new Set([value].flat().map((one) => game.words.get(one) ?? `${one}`)))
        bump(named, name, ways);
    const likeliest = [...named].sort(([, a], [, b]) => Number(b > a) - Number(b < a));
    return {
      estimated,
      named: likeliest.slice(0, MOST_NAMED).map(([name, ways]) => ({ name, ...chance(ways) })),
      more: Math.max(named.size - MOST_NAMED, 0),
    };
  }
  rows.sort((a, b) => order(a.value, b.value));
  const words = (/** @type {any} */ number) => showNumber(number, place.show);
  if (!order(rows[0].value, rows[rows.length - 1].value)) {
    const name = [words(rows[0].value), place.unit].filter(Boolean).join(" ");
    return applies === total && !estimated
      ? { estimated, certain: name }
      : { estimated, named: [{ name, ...chance(applies) }], more: 0 };
  }
  const mean = meanOf(
    new Spread(
      [rows.map(({ value }) => value)],
      rows.map(({ ways }) => ways),
    ),
  );
  const [top, bottom] = parts(mean);
  const rounded = ratio((top * 200n + (top < 0n ? -bottom : bottom)) / (bottom * 2n), 100n);
  let atLeast = applies;
  const heaps = piles(rows, applies);
  const bars = heaps.map(({ place, first, last, ways }) => {
    const range = order(first, last) ? `${words(first)} to ${words(last)}` : words(first);
    const says = `${range}: ${chance(ways).percent} · ${words(first)} or more: ${chance(atLeast).percent}`;
    atLeast -= ways;
    return { place, share: Number((ways * 1_000_000n) / applies), says };
  });
  const average =
    (estimated || order(rounded, mean) ? "≈" : "") +
    words(place.show?.includes("percent") ? mean : rounded).replace("≈", "");
  const [low, high] = [heaps[0], heaps[heaps.length - 1]];
  const ends = [
    low.isTail ? `≤${words(low.last)}` : words(low.first),
    high.isTail ? `≥${words(high.first)}` : words(high.last),
  ];
  return {
    estimated,
    bars,
    ends,
    mean: average,
    applies: applies < total ? chance(applies).percent : "",
  };
}

/** @param {bigint} ways @param {bigint} total @param {boolean} estimated */
function percent(ways, total, estimated) {
  if (estimated) {
    // What did and did not happen in the trials is neither certain nor impossible.
    const rounded = Math.round((Number(ways) * 100) / Number(total));
    return rounded === 0 ? "<1%" : rounded === 100 ? ">99%" : `≈${rounded}%`;
  }
  if (ways && ways * 10_000n < total) return "<0.01%";
  return ways < total && (total - ways) * 10_000n < total
    ? ">99.99%"
    : showNumber(ratio(ways, total), ["percent"]);
}

/** Neighbouring totals in one bar, and a long thin tail in the last. @param {{value: any, ways: bigint}[]} rows @param {bigint} all */
function piles(rows, all) {
  const near = (/** @type {any} */ value) => Number(parts(value)[0]) / Number(parts(value)[1]);
  let [low, high] = [0, rows.length - 1];
  for (let tail = 0n; (tail += rows[low].ways) * 2000n < all;) low++;
  for (let tail = 0n; (tail += rows[high].ways) * 2000n < all;) high--;
  const [from, to] = [near(rows[low].value), near(rows[high].value)];
  const gap = rows
    .slice(low, high)
    .reduce(
      (least, { value }, n) =>
        Math.min(least, near(rows[low + n + 1].value) - near(value) || least),
      Infinity,
    );
  const [count, least] = [
    Math.round((to - from) / gap + 1),
    Math.ceil(((to - from) / gap + 1) / MOST_BARS),
  ];
  // Where it can be had, every bar has as many totals, so that a d100 is level.
  const width =
    to > from
      ? gap *
        ([least, least + 1, least + 2].find((size) => count % size === 0 && size <= least * 2) ??
          least)
      : 1;
  /** @type {Map<number, {place: number, first: any, last: any, ways: bigint, isTail: boolean}>} */
  const found = new Map();
  for (const { value, ways } of rows) {
    const place =
      Math.floor(
        (Math.min(Math.max(near(value), from - width), to + width) - from) / width + 1e-9,
      ) + Number(low > 0);
    const pile = found.get(place) ?? { place, first: value, last: value, ways: 0n };
    found.set(place, {
      ...pile,
      last: value,
      ways: pile.ways + ways,
      isTail: near(value) - near(pile.first) >= width,
    });
  }
  return [...found.values()];
}

addEventListener("message", async (/** @type {MessageEvent<Job>} */ { data: job }) => {
  try {
    const game = { ...(await import(job.module)), root: "" };
    const start = performance.now();
    postMessage({ ...answer(job, game), milliseconds: performance.now() - start });
  } catch (error) {
    postMessage({ odds: [], note: "The odds could not be worked out." });
    throw error;
  }
});
