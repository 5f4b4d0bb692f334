// Keeps the sheets that arrive in a file, in a link or from another path: all of them, or none.
import { compare, merge, newId } from "./versions";

/** @import {Saved, Version} from "../sheets/plans" */
/** @import {Store} from "./store" */
/** @import {Choice, Match} from "./versions" */
/** @typedef {{text: string, refused: boolean, ids: string[]}} Outcome */
/** @typedef {{stamp?: Partial<Saved>, print?: (saved: Saved) => string}} Options As `merge` and `compare` take them. */

const MOST_NAMED = 3;
const NO_ROOM =
  "These sheets cannot be opened: this browser’s storage has no room for them, or is switched off. Nothing has changed. " +
  "To make room, erase deleted sheets on the home page.";

/** @param {string[]} names */
export const listed = (names) =>
  names.length > MOST_NAMED
    ? `${names.length.toLocaleString("en")} sheets`
    : names.map((name) => name || "Unnamed").join(", ");

/** @param {string[]} names @param {ReturnType<typeof merge>["counts"]} counts */
function summary(names, { added, same, mine, theirs, both }) {
  if (same === names.length) return `Opened ${listed(names)} (already here).`;
  const parts = Object.entries({
    new: added,
    "already here": same,
    replaced: theirs,
    "left as here": mine,
    "kept as both": both,
  });
  const each = parts
    .filter(([, count]) => count)
    .map(([words, count]) => `${count.toLocaleString("en")} ${words}`);
  const aside =
    mine + theirs > 1
      ? " The other versions are under Deleted sheets."
      : " The other version is under Deleted sheets.";
  return `Opened ${listed(names)}${names.length > 1 && added < names.length ? `: ${each.join(", ")}` : ""}.${mine + theirs ? aside : ""}`;
}

/**
 * It starts from what is stored now, since another tab may have changed that while the player chose.
 * @param {Store} store @param {Version[]} arriving @param {Map<string, Choice>} choices @param {Options} [options] @returns {Outcome}
 */
export function keepAll(store, arriving, choices, { stamp, print } = {}) {
  const held = store.held();
  const matches = compare(held, arriving, print);
  const { writes, ids, counts } = merge(held, matches, choices, stamp);
  const names = new Map(writes.map(({ id, saved }) => [id, saved.name]));
  let text = summary(
    ids.map((id) => `${names.get(id)}`),
    counts,
  );
  if (!store.putAll(writes) && counts.same < ids.length) {
    if (ids.length > 1) return { text: NO_ROOM, refused: true, ids: [] };
    // One sheet can be played from memory. It must not take the place of a version that has nowhere to go.
    const [{ mine, theirs }] = matches;
    if (!counts.mine || mine?.deleted) {
      if (mine) ids[0] = newId();
      store.put(ids[0], mine ? theirs.saved : writes[0].saved);
    }
    text = `Opened ${listed([`${store.get(ids[0])?.name}`])}.`;
  }
  store.announce();
  return { text, refused: false, ids };
}

/**
 * @param {Store} store @param {Version[]} arriving
 * @param {(conflicts: Match[]) => Promise<Map<string, Choice> | undefined>} choose
 * @param {Options} [options] @returns {Promise<Outcome>}
 */
export async function restore(store, arriving, choose, options = {}) {
  const conflicts = compare(store.held(), arriving, options.print).filter(
    ({ conflict }) => conflict,
  );
  const choices = conflicts.length ? await choose(conflicts) : new Map();
  return choices
    ? keepAll(store, arriving, choices, options)
    : { text: "Nothing was opened.", refused: false, ids: [] };
}
