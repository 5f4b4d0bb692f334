// Where a leftover value could go, and moving it there.
import { gettext } from "../i18n/gettext";
import { getAt, type Json, type Path } from "../storage/json";
import { same, toText } from "./data";
import { spaced } from "./display";
import { Evaluation, seeded, type EvaluatedSheet } from "./evaluate";
import { fromText, withDefaults } from "./inputs";
import { leftoversOf, type Leftover } from "./leftovers";
import type { SheetState } from "./sheet_state";
import { clamped } from "./counting";
import { trackerOf } from "./trackers";
import { isBlank, nameOf } from "./wording";

/** A field that can take a value. */
export interface Destination {
  key: string;
  label: string;
  /** The default that it holds, in words. */
  replaces?: string;
  /** As that field stores it. */
  value: Json;
  /** Whether the player has filled the field in. */
  taken: boolean;
}

export function destinationsOf(sheet: EvaluatedSheet, path: Path): Destination[] {
  const { saved, view, specs, game } = sheet;
  const leftover = getAt(saved, path) ?? null;
  if (path[0] === "written") {
    return view.written
      .filter(({ notes }) => notes || !toText(leftover).includes("\n"))
      .map(({ name }) => ({
        key: name,
        label: spaced(name),
        value: leftover,
        taken: Boolean(saved.written[name]),
      }));
  }
  return view.titles.flatMap(([key, label]) => {
    if (key === path[1] || !Object.hasOwn(specs, key)) return [];
    const [spec, held] = [specs[key], saved.inputs[key]];
    // A link holds every value as text, and `fromText` reads any text as a yes or a no.
    const isText =
      typeof leftover === "string" && (spec.stores !== "boolean" || /^(yes|no)$/.test(leftover));
    const value = withDefaults(spec, isText ? fromText(spec, leftover) : leftover, game);
    const trial = new Evaluation(game, seeded());
    trial.check({ [key]: spec }, { [key]: value });
    if (trial.faults.length) return [];
    const isTracker = view.trackers.some(([name]) => name === key);
    if (isTracker && clamped(trackerOf(sheet, ["inputs", key]), Number(value)).bound) return [];
    const taken = !same(held, withDefaults(spec, undefined, game));
    const holdsDefault = !taken && spec.default !== undefined && !isBlank(held);
    const replaces = holdsDefault ? nameOf(spec, held, game) : undefined;
    return { key, label, replaces, value, taken };
  });
}

/** Move a leftover to a field or, without one, remove it. */
export function resolveLeftover(
  state: SheetState,
  { path, name }: Leftover,
  to?: Destination,
): void {
  if (!same(leftoversOf(state.latest()), state.leftovers))
    return state.refuse(gettext("The sheet has just been changed elsewhere. Look again."));
  const removal = { path, item: typeof path.at(-1) === "number" };
  if (!to) return state.change(gettext("Removed {name}.", { name }), [removal]);
  const names = { name, field: to.label, old: to.replaces ?? "" };
  const text = to.replaces
    ? gettext("Moved {name} to {field}, in place of {old}.", names)
    : gettext("Moved {name} to {field}.", names);
  state.change(text, [removal, { path: [path[0], to.key], value: to.value }]);
}
