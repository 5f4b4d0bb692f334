// Finds the values of a saved sheet that no field takes any more, and where each could go. It needs no page.
import { filled, fromText, getAt, same } from "./data";
import { seeded, Working } from "./evaluate";
import { nearest } from "./tally";
import { nameOf } from "./wording";

/** @import {WorkedSheet} from "./evaluate" */
/** @import {Path} from "./plans" */
/**
 * @typedef {object} Destination A field that can take a value.
 * @property {string} key
 * @property {string} label
 * @property {string} [replaces] The default that it holds, in words.
 * @property {any} value As that field stores it.
 * @property {boolean} taken Whether the player has filled the field in.
 */

/** @param {WorkedSheet} sheet @returns {Path[]} */
export function leftoversOf({ saved, plan, faults }) {
  const known = new Map(plan.written);
  return [
    ...faults.filter(({ kind }) => kind === "leftover").map(({ path }) => ["inputs", ...path]),
    ...Object.keys(saved.written)
      .filter((name) => !known.has(name))
      .map((name) => ["written", name]),
  ].filter((path) => getAt(saved, path) != null);
}

/** @param {WorkedSheet} sheet @param {Path} path @returns {Destination[]} */
export function destinationsOf(sheet, path) {
  const { saved, plan, specs, game } = sheet;
  const leftover = getAt(saved, path);
  if (path[0] === "written") {
    const fitting = plan.written.filter(([, { notes }]) => notes || !`${leftover}`.includes("\n"));
    return fitting.map(([key]) => ({
      key,
      label: key.replace(/-/g, " "),
      value: leftover,
      taken: Boolean(saved.written[key]),
    }));
  }
  return plan.titles.flatMap(([key, title]) => {
    const [spec, held] = [specs[key], saved.inputs[key]];
    if (key === path[1] || !spec) return [];
    // A link holds every value as text, and `fromText` reads any text as a yes or a no.
    const isText =
      typeof leftover === "string" && (spec.type !== "boolean" || /^(yes|no)$/.test(leftover));
    const value = filled(spec, isText ? fromText(spec, leftover) : leftover, game);
    const trial = new Working(game, seeded());
    trial.check({ [key]: spec }, { [key]: value });
    const isTracker = plan.trackers.some(([name]) => name === key);
    if (trial.faults.length || (isTracker && nearest(sheet, key, value).note)) return [];
    const taken = !same(held, filled(spec, undefined, game));
    const usual = taken || spec.default === undefined ? "none" : nameOf(spec, held, game);
    return { key, label: title, replaces: usual === "none" ? undefined : usual, value, taken };
  });
}
