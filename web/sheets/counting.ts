// What a press, or typed text, makes of a tracker's value, and how the log says so.
import { gettext } from "../i18n/gettext";
import { getAt, type Json, type Path } from "../storage/json";
import { commitCalculated } from "./calculated";
import { same, toText } from "./data";
import { noItems } from "./display";
import type { EvaluatedSheet } from "./evaluate";
import { findLine, lostLine } from "./find_line";
import { entriesOf, type Entry } from "./history";
import { inputLines } from "./lines";
import type { SheetState } from "./sheet_state";
import { currentAt, titleAt, toStoreAt } from "./tracked";
import { trackerOf, type Tracker } from "./trackers";
import { labelled } from "./wording";

/** A step, a press on a mark, or what was typed. */
export type TrackerChange = { by: number } | { mark: number } | { text: string };

/** `bound` is the one that it stopped at, short of what was asked for. */
export interface Count {
  value: number | null;
  bound?: "low" | "high";
}
export type TrackerEdit = Count | { refusal: string };

const LARGEST = 10 ** 15 - 1;
// Changes to a tracker within this time of each other are one entry of the log.
const MERGE_MILLISECONDS = 5000;

/** An action may have taken it past its maximum. Then it can come down, but go no higher. */
export function clamped({ spec, maximum, count }: Tracker, wanted: number): Count {
  const top = Math.max(maximum ?? LARGEST, count ?? -LARGEST);
  const high = Math.min(top, Number(spec.maximum ?? LARGEST));
  const value = Math.max(Number(spec.minimum ?? -LARGEST), Math.min(wanted, high));
  return value === wanted ? { value } : { value, bound: wanted < value ? "low" : "high" };
}

/** Why it went no further. */
const boundText = ({ value, bound }: Count): string =>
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

function counted(tracker: Tracker, change: TrackerChange): TrackerEdit {
  if ("by" in change) return stepped(tracker, change.by);
  return "mark" in change ? ticked(tracker, change.mark) : typed(tracker, change.text);
}

/** The log's entry for a change from the stored value `from`. */
function trackerEntry(sheet: EvaluatedSheet, path: Path, from: Json, count: Count): Entry {
  const { id, saved } = sheet;
  const { title, maximum } = trackerOf(sheet, path);
  const value = toStoreAt(sheet, path, count.value);
  const ends = [from, value].map((stored) => currentAt(sheet, path, stored));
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

/** `seen` is the sheet on which the player found the tracker at `seenAt`. Its line may have moved. */
export function editTracker(
  state: SheetState,
  seenAt: Path,
  change: TrackerChange,
  seen = state.sheet,
): void {
  const [sheet, path] = [state.latest(), [...seenAt]];
  if (typeof path[2] === "number") {
    const name = `${path[1]}`;
    const line = findLine(inputLines(seen, name), path[2], inputLines(sheet, name));
    if (!line) return state.refuse(lostLine(titleAt(seen, path)));
    path[2] = line.key;
  }
  const tracker = trackerOf(sheet, path);
  const [edit, held] = [counted(tracker, change), getAt(sheet.saved, path)];
  if ("refusal" in edit) return state.refuse(edit.refusal, path);
  if (same(toStoreAt(sheet, path, edit.value), held))
    return edit.bound ? state.refuse(boundText(edit), path) : state.setRefusals([]);
  const last = entriesOf(state.store).at(-1);
  const isRecent =
    last?.changes.length === 1 &&
    !last.undone &&
    !last.thrown &&
    Date.now() - (last.time ?? 0) < MERGE_MILLISECONDS;
  const amended = isRecent
    ? last.changes.find((one) => same([one.id, one.path, one.left], [sheet.id, path, held]))
    : undefined;
  const from = (amended ? amended.value : held) ?? null;
  state.save();
  commitCalculated(state.store, trackerEntry(sheet, path, from, edit), Boolean(amended));
}
