// What a press, or typed text, makes of a tracker's value, and how the log says so.
import { gettext } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import type { Json, Path } from "../storage/json";
import { noItems } from "./display";
import type { EvaluatedSheet } from "./evaluate";
import type { Entry } from "./history";
import { toText } from "./data";
import { specAt } from "./inputs";
import { currentAt, maximumAt, titleAt, toStoreAt } from "./tracked";
import { labelled } from "./wording";

/** All that counting needs, wherever on a sheet the tracker is. */
export interface Tracker {
  title: string;
  spec: Spec;
  text: string;
  /** Null if it has no value, or an old sheet holds text there. */
  count: number | null;
  maximum: number | null;
  /** What a stored value reads as. */
  read: (stored: Json) => Json;
  toStore: (count: number | null) => Json;
}

/** `bound` is the one that it stopped at, short of what was asked for. */
export interface Count {
  value: number | null;
  bound?: "low" | "high";
}
export type TrackerEdit = Count | { refusal: string };

const LARGEST = 10 ** 15 - 1;

export function trackerOf(sheet: EvaluatedSheet, path: Path): Tracker {
  const text = toText(currentAt(sheet, path));
  return {
    title: titleAt(sheet, path),
    spec: specAt(sheet.specs, path.slice(1), sheet.game),
    text,
    count: /^-?\d+$/.test(text) ? Number(text) : null,
    maximum: maximumAt(sheet, path),
    read: (stored) => currentAt(sheet, path, stored),
    toStore: (count) => toStoreAt(sheet, path, count),
  };
}

/** An action may have taken it past its maximum. Then it can come down, but go no higher. */
export function clamped({ spec, maximum, count }: Tracker, wanted: number): Count {
  const top = Math.max(maximum ?? LARGEST, count ?? -LARGEST);
  const high = Math.min(top, Number(spec.maximum ?? LARGEST));
  const value = Math.max(Number(spec.minimum ?? -LARGEST), Math.min(wanted, high));
  return value === wanted ? { value } : { value, bound: wanted < value ? "low" : "high" };
}

/** Why it went no further. */
export const boundText = ({ value, bound }: Count): string =>
  bound === "low"
    ? gettext("It cannot go below {bound}.", { bound: String(value) })
    : gettext("It cannot go above {bound}.", { bound: String(value) });

export const stepped = (tracker: Tracker, by: number): TrackerEdit =>
  tracker.count === null
    ? { refusal: gettext("It has no value yet. Type a number with no sign.") }
    : clamped(tracker, tracker.count + by);

/** The last box that is ticked unticks itself, and any other ticks all up to itself. */
export const ticked = (tracker: Tracker, box: number): TrackerEdit =>
  clamped(tracker, tracker.count === box ? box - 1 : box);

/**
 * `12` sets it, `+3` and `-5` change it, and nothing fills it. `20-5` is what comes of typing after
 * the value that is shown.
 */
export function typed(tracker: Tracker, text: string): TrackerEdit {
  const { maximum, spec } = tracker;
  const plain = text
    .normalize("NFKC")
    .replace(/[\p{Pd}−˗➖]/gu, "-")
    .replace(/\s*([-+])\s*/g, "$1")
    .trim();
  if (!plain) {
    if (maximum !== null) return clamped(tracker, maximum);
    const canBeEmpty = spec.optional || spec.default !== undefined;
    return canBeEmpty ? { value: null } : { refusal: gettext("It needs a number.") };
  }
  const [, start, change] = /^(?:(\d{1,15}|-\d{1,15}(?=[-+])))?([-+]\d{1,15})?$/.exec(plain) ?? [];
  if (!start && !change) {
    const values = { text: text.trim().slice(0, 20) };
    return {
      refusal: gettext("“{text}” is not a whole number. Type one such as 12, +3 or -5.", values),
    };
  }
  if (!start) return stepped(tracker, Number(change));
  const count = clamped(tracker, Number(start) + Number(change || 0));
  // A figure past the bounds is more likely a slip than a wish for the bound.
  return count.bound && !change ? { refusal: boundText(count) } : count;
}

/** The log's entry for a change from the stored value `from`. */
export function trackerEntry(sheet: EvaluatedSheet, path: Path, from: Json, count: Count): Entry {
  const { id, saved } = sheet;
  const { title, maximum, read, toStore } = trackerOf(sheet, path);
  const value = toStore(count.value);
  const ends = [read(from), read(value)];
  const [before, after] = ends.map((end) => toText(end ?? noItems()));
  const values = { field: title, before, after };
  let text = gettext("{field} {before} → {after}.", values);
  if (count.bound === "low")
    text = gettext("{field} {before} → {after}, as it cannot go below {after}.", values);
  if (count.bound === "high")
    text = gettext("{field} {before} → {after}, as it cannot go above {after}.", values);
  // A line is known by its place, so nothing earlier that moved it may be undone first.
  const line = typeof path[2] === "number" ? [{ id, path: path.slice(0, 3) }] : [];
  return {
    text: saved.name ? labelled(saved.name, text) : text,
    ids: [id],
    changes: [{ id, path, value }],
    // Counting from or up to the maximum reads whatever that is calculated from.
    reads: maximum !== null && ends.includes(maximum) ? [{ id, path: ["inputs"] }] : line,
  };
}
