// What `#late/…` names in the site's bundles. Anywhere else it names that module of web/.
// A sheet's first view seldom needs these parts. Until web/chunks/ has provided one, a call of it
// counts as a miss, upon which forms/calculator.tsx loads them all and works its sheet out again.
import type * as Entry from "../forms/entry_lines";
import type * as Controls from "../forms/rare_controls";
import { gettext } from "../i18n/gettext";
import type * as Draws from "../runtime/draws";
import { RuleError } from "../runtime/errors";
import type * as Grammar from "../runtime/grammar";
import type * as Messages from "../runtime/messages";
import type * as Nouns from "../runtime/nouns";
import type * as Phrases from "../runtime/phrases";
import type * as Faults from "../sheets/faults";
import type * as Offered from "../sheets/offered";
import { misses } from "./misses";
import { endsOfPlain } from "./plain_dice";

type Parts = typeof Draws &
  typeof Entry &
  typeof Controls &
  typeof Offered &
  Pick<typeof Faults, "placeFindings" | "reportFaults"> &
  typeof Grammar &
  typeof Messages &
  typeof Nouns &
  Pick<typeof Phrases, "render">;

export const provided: Partial<Parts> = {};

/** It gives what a player is told if the parts never come. */
function miss(): string {
  misses.count++;
  misses.dispatchEvent(new Event("miss"));
  return gettext("The rules could not be loaded. Check your connection and reload the page.");
}

function stop(): never {
  throw new RuleError("RefusedError", miss());
}

function standIn<Values extends unknown[], Result>(
  part: () => ((...values: Values) => Result) | undefined,
  instead: NoInfer<(...values: Values) => Result>,
) {
  return (...values: Values): Result => (part() ?? instead)(...values);
}

// Only formulas call these.
export const countedTree = standIn(() => provided.countedTree, stop);
export const inflected = standIn(() => provided.inflected, stop);
export const pick = standIn(() => provided.pick, stop);
export const render = standIn(() => provided.render, stop);
export const rolledApart = standIn(() => provided.rolledApart, stop);
export const rolledTree = standIn(() => provided.rolledTree, stop);

// These must not throw, since they may be called while a view is being drawn.
export const Clock = standIn(() => provided.Clock, miss);
export const Lines = standIn(() => provided.Lines, miss);
export const Menu = standIn(() => provided.Menu, miss);
export const Switch = standIn(() => provided.Switch, miss);
export const EntryLines = standIn(() => provided.EntryLines, miss);
export const ThrownDice = standIn(() => provided.ThrownDice, miss);
export const meaningOf = standIn(
  () => provided.meaningOf,
  () => void miss(),
);
export const messageOf = standIn(
  () => provided.messageOf,
  () => ["RefusedError", miss()],
);
export const offeredAt = standIn(
  () => provided.offeredAt,
  () => {
    miss();
    return { isKnown: true, whyNot: () => undefined };
  },
);
export const placeFindings = standIn(
  () => provided.placeFindings,
  ({ faults }) => {
    faults.push({ kind: "refused", path: [], message: miss() });
  },
);
export const readDice = standIn(
  () => provided.readDice,
  (notation) => {
    const ends = endsOfPlain(notation);
    if (!ends) miss();
    return { notation, ends };
  },
);
export const replaced = standIn(
  () => provided.replaced,
  () => void miss(),
);
export const reportFaults = standIn(
  () => provided.reportFaults,
  ({ messages }) => {
    messages.push({ text: miss(), refused: true });
  },
);
