// A distribution as a player reads it: a chance, the likeliest names, or a histogram.
import { gettext } from "../i18n/gettext";
import type { ValueView } from "../payloads/sheets";
import { Distribution } from "../runtime/distributions";
import { sum } from "../runtime/frequencies";
import { showNumber } from "../runtime/format";
import { compareNumbers, integerRatio, isNumber, ratio } from "../runtime/numbers";
import type { Exact } from "../runtime/numbers";
import { meanOf } from "../runtime/odds_plan";
import { textOf } from "./display";
import type { Game } from "./game";

export interface Chance {
  share: number;
  percent: string;
}

export interface Histogram {
  bars: { index: number; share: number; caption: string }[];
  ends: [string, string];
  mean: string;
  /** How often it applies, unless it always does. */
  applies: string;
  /** Whether every total is as likely as any other, as those of one bare die are. */
  isEven: boolean;
}

export type Odds = { estimated: boolean } & (
  | ({ kind: "condition" } & Chance)
  | { kind: "certain"; text: string }
  | { kind: "names"; names: (Chance & { name: string })[]; more: number }
  | ({ kind: "histogram" } & Histogram)
);

interface Outcome {
  value: Exact;
  weight: bigint;
}

interface Bin {
  index: number;
  first: Exact;
  last: Exact;
  weight: bigint;
  isTail: boolean;
}

const [MOST_BARS, MOST_NAMED] = [40, 6];

function percent(weight: bigint, total: bigint, estimated: boolean) {
  const show = (top: bigint, bottom: bigint) => showNumber(ratio(top, bottom), ["percent"]);
  if (estimated) {
    // What did and did not happen in the trials is neither certain nor impossible.
    const rounded = BigInt(Math.round((Number(weight) * 100) / Number(total)));
    if (rounded === 0n) return `<${show(1n, 100n)}`;
    return rounded === 100n ? `>${show(99n, 100n)}` : `≈${show(rounded, 100n)}`;
  }
  if (weight && weight * 10_000n < total) return `<${show(1n, 10_000n)}`;
  if (weight < total && (total - weight) * 10_000n < total) return `>${show(9_999n, 10_000n)}`;
  return show(weight, total);
}

/** Null if it never applies. */
export function summarise(
  { columns: [values], weights, total }: Distribution,
  view: ValueView,
  game: Game,
  estimated: boolean,
): Odds | null {
  if (values.every((one) => one === null || one === "" || (Array.isArray(one) && !one.length)))
    return null;
  const chance = (weight: bigint): Chance => ({
    share: Number((weight * 1_000_000_000n) / total) / 1e9,
    percent: percent(weight, total, estimated),
  });
  const rows = values.flatMap((value, n) => (value === null ? [] : { value, weight: weights[n] }));
  const weightOf = (some: { weight: bigint }[]) => sum(some.map(({ weight }) => weight));
  if (typeof rows[0].value === "boolean")
    return { kind: "condition", estimated, ...chance(weightOf(rows.filter(({ value }) => value))) };
  const numbers = rows.flatMap(({ value, weight }) => (isNumber(value) ? { value, weight } : []));
  if (!numbers.length) {
    // Of a list, the chance that it has each item.
    const counts = new Map<string, bigint>();
    for (const { value, weight } of rows) {
      const items = Array.isArray(value) ? value : [value];
      for (const name of new Set(items.map((item) => textOf(item, view, game))))
        counts.set(name, (counts.get(name) ?? 0n) + weight);
    }
    const likeliest = [...counts].sort(([, a], [, b]) => compareNumbers(b, a));
    const names = likeliest.slice(0, MOST_NAMED).map(([name, n]) => ({ name, ...chance(n) }));
    return { kind: "names", estimated, names, more: counts.size - names.length };
  }
  numbers.sort((a, b) => compareNumbers(a.value, b.value));
  const applies = weightOf(numbers);
  if (compareNumbers(numbers[0].value, numbers[numbers.length - 1].value)) {
    const percentOf = (weight: bigint) => chance(weight).percent;
    const drawn = histogram(numbers, applies, view, estimated, percentOf);
    const often = applies < total ? percentOf(applies) : "";
    return { kind: "histogram", estimated, ...drawn, applies: often };
  }
  const text = textOf(numbers[0].value, view, game);
  if (applies === total && !estimated) return { kind: "certain", estimated, text };
  return { kind: "names", estimated, names: [{ name: text, ...chance(applies) }], more: 0 };
}

function histogram(
  outcomes: Outcome[],
  applies: bigint,
  { show }: ValueView,
  estimated: boolean,
  percentOf: (weight: bigint) => string,
): Omit<Histogram, "applies"> {
  const words = (number: Exact) => showNumber(number, show);
  const bins = binsOf(outcomes, applies);
  let atLeast = applies;
  const bars = bins.map(({ index, first, last, weight }) => {
    const [low, high] = [words(first), words(last)];
    const caption = gettext("{totals}: {chance} · {low} or more: {atLeast}", {
      totals: compareNumbers(first, last) ? gettext("{low} to {high}", { low, high }) : low,
      chance: percentOf(weight),
      low,
      atLeast: percentOf(atLeast),
    });
    atLeast -= weight;
    return { index, share: Number((weight * 1_000_000n) / applies), caption };
  });
  const [values, weights] = [outcomes.map(({ value }) => value), outcomes.map((o) => o.weight)];
  const mean = meanOf(new Distribution([values], weights));
  const [top, bottom] = integerRatio(mean);
  const rounded = ratio((top * 200n + (top < 0n ? -bottom : bottom)) / (bottom * 2n), 100n);
  const shown = words(show?.includes("percent") ? mean : rounded).replace("≈", "");
  const [low, high] = [bins[0], bins[bins.length - 1]];
  const gap = (n: number) => toFloat(values[n]) - toFloat(values[n - 1]);
  const isLikeFirst = (weight: bigint, n: number) => weight === weights[0] && (!n || gap(n) === 1);
  return {
    bars,
    isEven: !estimated && weights.length > 2 && weights.every(isLikeFirst),
    ends: [
      low.isTail ? `≤${words(low.last)}` : words(low.first),
      high.isTail ? `≥${words(high.first)}` : words(high.last),
    ],
    mean: estimated || compareNumbers(rounded, mean) ? `≈${shown}` : shown,
  };
}

function toFloat(value: Exact) {
  const [top, bottom] = integerRatio(value);
  return Number(top) / Number(bottom);
}

/** The longest step that measures both, give or take what floats lose. */
const commonStep = (a: number, b: number): number =>
  b <= a * 1e-9 ? a : commonStep(b, Math.abs(a - b * Math.round(a / b)));

/** Neighbouring totals share a bin, and so does each long thin tail. */
function binsOf(outcomes: Outcome[], all: bigint): Bin[] {
  let [low, high] = [0, outcomes.length - 1];
  for (let tail = 0n; (tail += outcomes[low].weight) * 2000n < all;) low++;
  for (let tail = 0n; (tail += outcomes[high].weight) * 2000n < all;) high--;
  const floats = outcomes.map(({ value }) => toFloat(value));
  const [from, to] = [floats[low], floats[high]];
  let gap = to - from || 1;
  for (let n = low; n < high; n++) gap = commonStep(gap, floats[n + 1] - floats[n]);
  const count = (to - from) / gap + 1;
  const least = Math.ceil(count / MOST_BARS);
  // Where it can be had, every bar has as many totals, so that a d100 is level.
  const isLevel = (size: number) => Math.round(count) % size === 0 && size <= least * 2;
  const width = to > from ? gap * ([least, least + 1, least + 2].find(isLevel) ?? least) : 1;
  const bins = new Map<number, Bin>();
  outcomes.forEach(({ value, weight }, n) => {
    const clamped = Math.min(Math.max(floats[n], from - width), to + width);
    const index = Math.floor((clamped - from) / width + 1e-9) + (low > 0 ? 1 : 0);
    const { first, weight: before } = bins.get(index) ?? { first: value, weight: 0n };
    const isTail = floats[n] - toFloat(first) >= width;
    bins.set(index, { index, first, last: value, weight: before + weight, isTail });
  });
  return [...bins.values()];
}
