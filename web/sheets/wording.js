// Puts a stored value, and a change to one, into words for the log. It needs no page.
import { isObject, isUnknown, itemOf, partsOf, same, toText } from "./data";

/** @import {Game, Spec} from "./plans" */

const MOST_NAMED = 5;

/** @param {string[]} words */
const some = (words) =>
  words.slice(0, MOST_NAMED).join(", ") +
  (words.length > MOST_NAMED ? ` and ${words.length - MOST_NAMED} more` : "");
/** @param {string} name */
const spaced = (name) => name.replace(/[_-]+/g, " ");

/** A record goes by its first part. @param {Spec} spec @param {any} value @param {Game} game @returns {string} */
export function nameOf(spec, value, game) {
  if (value == null || value.length === 0) return "none";
  if (isUnknown(spec, value)) return "unknown";
  const [first] = Object.entries(partsOf(spec, game) ?? {});
  if (first && isObject(value)) return nameOf(first[1], value[first[0]], game);
  if (spec.many && Array.isArray(value))
    return some(value.map((item) => nameOf(itemOf(spec), item, game)));
  if (Array.isArray(value)) return value.map(toText).join("–");
  return (spec.to && game.library(spec.to).find(`${value}`)?.name) || toText(value);
}

/** The items of one list that another lacks, counting repeats. @param {any[]} items @param {any[]} others */
function without(items, others) {
  const counts = new Map();
  for (const key of others.map((other) => JSON.stringify(other)))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = JSON.stringify(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

/** @param {Spec} spec An item's. @param {any[]} from @param {any[]} to @param {Game} game */
function listChange(spec, from, to, game) {
  const name = (/** @type {any} */ item) => nameOf(spec, item, game);
  const lost = without(from, to);
  const lostNames = lost.map(name);
  const [gained, changed] = /** @type {string[][]} */ ([[], []]);
  for (const item of without(to, from)) {
    const place = lostNames.indexOf(name(item));
    if (place < 0) gained.push(name(item));
    else
      changed.push(
        `${lostNames.splice(place, 1)[0]} ${changeOf(spec, lost.splice(place, 1)[0], item, game)}`,
      );
  }
  const said = [
    gained.length && `added ${some(gained)}`,
    lost.length && `removed ${some(lostNames)}`,
    some(changed),
  ];
  return said.filter(Boolean).join("; ") || "reordered";
}

/** What follows a field's title, as in "7 → 5" or "added Bruise". @param {Spec} spec @param {any} from @param {any} to @param {Game} game @returns {string} */
export function changeOf(spec, from, to, game) {
  const parts = partsOf(spec, game);
  if (parts && [from, to].every((value) => isObject(value) && !isUnknown(spec, value))) {
    const changed = Object.entries(parts).filter(([name]) => !same(from[name], to[name]));
    return `(${some(changed.map(([name, part]) => `${spaced(name)} ${changeOf(part, from[name], to[name], game)}`))})`;
  }
  const isList = spec.many && [from, to].every((value) => Array.isArray(value ?? []));
  if (isList) return listChange(itemOf(spec), from ?? [], to ?? [], game);
  return `${from == null ? "" : `${nameOf(spec, from, game)} `}→ ${nameOf(spec, to, game)}`;
}
