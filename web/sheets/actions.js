// Runs an action's formula once, and makes of its result the changes and words for the log.
import { filled, own, same, stored } from "./data";
import { follow, isSet, WorkedSheet, Working } from "./evaluate";
import { RuleError } from "../runtime/numbers";
import { convert } from "../runtime/tables";
import { wordsOf } from "../forms/values";
import { changeOf } from "./wording";

/** @import {Fault, Rng} from "./evaluate" */
/** @import {Change, Entry, Field} from "./history" */
/** @import {Action, Condition, Place, Spec} from "./plans" */
/** @typedef {{sheet: WorkedSheet, line?: any, target?: WorkedSheet, action?: Working}} Scene */

/** @param {Place} place @param {Scene} scene */
function valueAt(place, scene) {
  if (place.of === "line") return follow(scene.line, place.path);
  const holder = scene[place.of];
  if (!holder) return null;
  return place.from === "name" ? /** @type {WorkedSheet} */ (holder).name : holder.valueAt(place);
}

/** @param {Condition[]} conditions @param {Scene} scene */
export const hold = (conditions, scene) =>
  conditions.every(({ place, holds }) => isSet(valueAt(place, scene)) === holds);

/** The action's formula, run on the scene and the player's answers. @param {Action} action @param {Scene} scene @param {Record<string, any>} answers @param {Rng} [rng] */
export function work(action, scene, answers, rng) {
  const { game } = scene.sheet;
  const working = new Working(game, rng);
  /** @type {Record<string, Spec>} */
  const specs = game.formulas.get(action.formula).inputs;
  const asked = working.check(
    Object.fromEntries(action.asks.map((name) => [name, specs[name]])),
    answers,
  );
  const refuse = (/** @type {string} */ name, /** @type {string} */ message) =>
    void working.faults.push({ kind: "refused", path: [name], message });
  const given = (/** @type {string} */ name) => {
    /** @type {Place | undefined} */
    const place = own(action.given, name);
    const value = place ? valueAt(place, scene) : null;
    const whose = place?.of === "target" ? `${scene.target?.name}’s sheet` : "the sheet";
    if (value === undefined) return refuse(name, `first put right what is marked on ${whose}`);
    try {
      return convert(specs[name], value, place?.title ?? name, game.library);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return refuse(name, error.message);
    }
  };
  return working.run(
    action.formula,
    new Map(Object.keys(specs).map((n) => [n, asked.has(n) ? asked.get(n) : given(n)])),
  );
}

/** A formula never saw a list's faulty items, so they are carried over to what replaces it. @param {WorkedSheet} sheet @param {string} name @param {any} value */
function withFaulty(sheet, name, value) {
  const old = sheet.saved.inputs[name];
  const faults = sheet.faults.filter(({ kind, path }) => kind !== "refused" && path[0] === name);
  if (!faults.some(({ kind }) => kind === "leftover")) {
    const bad = new Set(faults.map(({ path }) => path[1]));
    return Array.isArray(old) && sheet.specs[name].many
      ? [...(value ?? []), ...old.filter((_, place) => bad.has(place))]
      : value;
  }
  throw new RuleError(
    "",
    `first see to what needs attention in ${sheet.name}’s ${sheet.titleOf(name)}`,
  );
}

/** What the action replaces on one sheet. @param {WorkedSheet} sheet @param {Action["sets"]} sets @param {Working} working */
function replaced(sheet, sets, working) {
  const { id, saved, specs, plan, game } = sheet;
  const pairs = sets.flatMap(
    ({
      input: {
        path: [name],
      },
      step,
    }) => {
      const [made, seen] = [working.valueAt(step), sheet.inputs.get(name)].map((value) =>
        stored(specs[name], value, game),
      );
      return seen !== undefined && same(made, seen)
        ? []
        : [[name, filled(specs[name], withFaulty(sheet, name, made), game)]];
    },
  );
  // Whether a tracker is full depends on its greatest value afterwards.
  const after = new WorkedSheet(
    id,
    { ...saved, inputs: { ...saved.inputs, ...Object.fromEntries(pairs) } },
    plan,
    game,
  );
  return pairs
    .map(([name, value]) => ({
      name,
      value: after.toStore(name, value),
      from: sheet.present(name),
      to: after.present(name),
    }))
    .filter(({ name, value }) => !same(value, saved.inputs[name]));
}

/** @param {Action} action @param {Scene} scene @param {Working} working */
function changesOf(action, scene, working) {
  /** @type {Change[]} */
  const changes = [];
  const details = [];
  for (const owner of /** @type {const} */ (["sheet", "target"])) {
    const sheet = scene[owner];
    if (!sheet) continue;
    for (const { name, value, from, to } of replaced(
      sheet,
      action.sets.filter(({ input }) => input.of === owner),
      working,
    )) {
      changes.push({ id: sheet.id, path: ["inputs", name], value });
      const label = `${owner === "sheet" ? "" : `${sheet.name}: `}${sheet.titleOf(name)}`;
      const spec = sheet.specs[name];
      if (!same(from, to))
        details.push(`${label}${spec.many ? ":" : ""} ${changeOf(spec, from, to, sheet.game)}`);
    }
  }
  return { changes, details };
}

/** The inputs that its changes may depend on. A step, a line or a full tracker may depend on any. @param {Action} action @param {Scene} scene @returns {Field[]} */
function readsOf({ given, sets, when }, scene) {
  if (!sets.length) return [];
  // An input that it sets to what is there already is not among its changes.
  const places = [
    ...Object.values(given),
    ...when.map(({ place }) => place),
    ...sets.map(({ input }) => input),
  ];
  return /** @type {const} */ (["sheet", "target"]).flatMap((owner) => {
    const sheet = scene[owner];
    if (!sheet) return [];
    const used = places.filter(
      ({ of, from }) => from !== "name" && (of === "line" ? "sheet" : of) === owner,
    );
    const isPlain = (/** @type {Place} */ { of, from, path: [name] }) =>
      of !== "line" &&
      from === "input" &&
      !(sheet.saved.inputs[name] == null && sheet.greatest(name) !== null);
    const paths = used.every(isPlain)
      ? [...new Set(used.map(({ path }) => path[0]))].map((name) => ["inputs", name])
      : [["inputs"]];
    return paths.map((path) => ({ id: sheet.id, path }));
  });
}

/** Throws the dice. It gives an entry to commit, or else why it is refused. @param {Action} action @param {Scene} scene @param {Record<string, any>} answers @returns {{entry?: Entry, faults: Fault[]}} */
export function perform(action, scene, answers) {
  const working = work(action, scene, answers);
  if (!working.sound) return { faults: working.faults };
  const after = { ...scene, action: working };
  const words = (/** @type {string | Place} */ part) =>
    typeof part === "string" ? part : wordsOf(valueAt(part, after), part, working.game);
  const said = action.says
    .filter(({ when }) => hold(when, after))
    .map(({ parts }) => parts.map(words).join(""));
  const thrown = working.thrown.map(({ dice, total, shown }) => ({
    dice: `${dice}`,
    total: `${total ?? ""}`,
    shown,
  }));
  const ids = [scene.sheet, scene.target].flatMap((sheet) => sheet?.id ?? []);
  try {
    const { changes, details } = changesOf(action, scene, working);
    const text =
      said.join(" ") ||
      `${action.title}${details.length ? ": " : ""}${details.splice(0).join(", ")}.`;
    return {
      entry: { text, ids, changes, reads: readsOf(action, scene), details, thrown },
      faults: [],
    };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { faults: [{ kind: "refused", path: [], message: error.message }] };
  }
}
