// Remembers on the device what each sheet's actions were last aimed at.

/** @import {Action} from "./plans" */
/** @import {Store} from "../storage/store" */
/** @typedef {{id: string, name: string}} Target Its name is kept so that it can be named once it has gone. */

const MOST_KEPT = 200;

/** Not the action's number, which changes with the rules. @param {string} sheet @param {Action} action */
const keyOf = (sheet, { formula, title }) => `${sheet} ${formula} ${title}`;
/** @param {Store} store @returns {(Target & {key: string})[]} */
const allOf = (store) => [store.read("targets") ?? []].flat().filter((target) => target?.key);

/** @param {Store} store @param {string} sheet @param {Action} action @returns {Target | undefined} */
export const lastTarget = (store, sheet, action) =>
  allOf(store).find(({ key }) => key === keyOf(sheet, action));

/** @param {Store} store @param {string} sheet @param {Action} action @param {Target | undefined} target */
export function keepTarget(store, sheet, action, target) {
  const key = keyOf(sheet, action);
  const others = allOf(store).filter((other) => other.key !== key);
  store.write("targets", [...others, ...(target ? [{ ...target, key }] : [])].slice(-MOST_KEPT));
}
