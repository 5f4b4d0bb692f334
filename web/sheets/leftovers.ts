// Finds the values of a saved sheet that no field takes any more, and where each could go.
import { getAt, type Json, type Path } from "../storage/json";
import { fromText, withDefaults } from "./inputs";
import { spaced } from "./display";
import { Evaluation, seeded, type EvaluatedSheet } from "./evaluate";
import { same, toText } from "./data";
import { clamped, trackerOf } from "./trackers";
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

export interface Leftover {
  path: Path;
  name: string;
  value: Json;
  destinations: Destination[];
}

export function leftoversOf(sheet: EvaluatedSheet): Leftover[] {
  const { saved, view, faults } = sheet;
  const known = new Set(view.written.map(({ name }) => name));
  const paths = [
    ...faults.filter(({ kind }) => kind === "leftover").map(({ path }) => ["inputs", ...path]),
    ...Object.keys(saved.written).flatMap((name) => (known.has(name) ? [] : [["written", name]])),
  ];
  return paths.flatMap((path) => {
    const value = getAt(saved, path);
    if (value == null) return [];
    const keys = path.slice(1).map((key) => (typeof key === "number" ? key + 1 : spaced(key)));
    return { path, name: keys.join(", "), value, destinations: destinationsOf(sheet, path) };
  });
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
