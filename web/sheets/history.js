// The log: each action, removal and overwrite, with what it replaced, so that it can be undone.
import { getAt, isObject, same, setAt } from "./data";
import { newId } from "../storage/store";

/** @import {Path} from "./plans" */
/** @import {Store} from "../storage/store" */
/** @typedef {{id: string, path: Path, item?: boolean}} Field A value of a sheet. */
/**
 * @typedef {object} Change Making it swaps `value` with what is at `path`, so making it again undoes it.
 * @property {string} id The sheet's.
 * @property {Path} path An empty one deletes the sheet.
 * @property {any} [value]
 * @property {boolean} [item] It takes the item out of its list, or puts it back.
 * @property {any} [left] What it last wrote.
 */
/**
 * @typedef {object} Entry
 * @property {string} text
 * @property {string[]} ids The sheets that it is about.
 * @property {Change[]} changes
 * @property {Field[]} [reads] What its changes were worked out from.
 * @property {number} [checksum] Of what it read, apart from what it changed.
 * @property {{dice: string, total: string, shown: string[]}[]} [thrown]
 * @property {string[]} [details]
 * @property {string} [key]
 * @property {number} [time]
 * @property {boolean} [undone]
 */

const MOST_ENTRIES = 300;

/** In the order in which they took effect. @param {Store} store @returns {Entry[]} */
export const entriesOf = (store) =>
  [store.read("log") ?? []].flat().filter((entry) => entry?.changes);

/** @param {Store} store @param {Change} change @returns {Change} */
function swap(store, change) {
  const { id, path, value, item } = change;
  if (!path.length) {
    store.toggle(id);
    return change;
  }
  if (!item) {
    const old = getAt(store.get(id), path);
    store.set(id, path, value);
    return { ...change, value: old, left: value };
  }
  const list = [...(getAt(store.get(id), path.slice(0, -1)) ?? [])];
  const place = Math.min(Number(path.at(-1)), list.length);
  const [old] = value === undefined ? list.splice(place, 1) : list.splice(place, 0, value);
  store.set(id, path.slice(0, -1), list);
  return { ...change, path: [...path.slice(0, -1), place], value: old, left: value };
}

/** @param {Store} store @param {Entry[]} entries @param {Entry} latest */
function keep(store, entries, latest) {
  store.write("log", entries.slice(-MOST_ENTRIES));
  store.dispatchEvent(new CustomEvent("logged", { detail: latest.key }));
  store.announce();
}

/** Make the changes, and log them. With `amends`, it takes the place of the last entry, whose undoing it keeps. @param {Store} store @param {Entry} entry @param {boolean} [amends] */
export function commit(store, entry, amends = false) {
  const made = entry.changes.map((change) => swap(store, change));
  const entries = entriesOf(store);
  const amended = amends ? entries.pop() : undefined;
  const changes = made.map((change, place) =>
    amended ? { ...change, value: amended.changes[place].value } : change,
  );
  const reads = amended?.reads?.length ? amended.reads : entry.reads;
  const logged = {
    ...entry,
    changes,
    reads,
    checksum: checksumOf(store, { ...entry, reads }),
    key: amended?.key ?? newId(),
    time: Date.now(),
  };
  keep(store, [...entries, logged], logged);
}

/** @param {Field} a @param {Field} b */
function overlap(a, b) {
  const [first, second] = [a, b].map(({ path, item }) => (item ? path.slice(0, -1) : path));
  return (
    a.id === b.id && first.every((key, place) => place >= second.length || key === second[place])
  );
}

/** An action in an older log does not say what it read, so it may be anything. @param {Entry} entry @returns {Field[]} */
const readsOf = ({ reads, thrown, ids }) =>
  reads ?? (thrown ? ids.map((id) => ({ id, path: ["inputs"] })) : []);

/** The values themselves would fill the store. Empty keys and the order of keys do not count. @param {Store} store @param {Entry} entry */
function checksumOf(store, entry) {
  const inOrder = (/** @type {string} */ _, /** @type {any} */ value) =>
    isObject(value)
      ? {
          pairs: Object.keys(value)
            .sort()
            .flatMap((key) => (value[key] == null ? [] : [key, value[key]])),
        }
      : value;
  const rest = (/** @type {string} */ id) =>
    entry.changes.reduce(
      (saved, change) => (change.id === id ? setAt(saved, change.path, undefined) : saved),
      store.get(id),
    );
  const text = JSON.stringify(
    readsOf(entry).map(({ id, path }) => getAt(rest(id), path)),
    inOrder,
  );
  // FNV-1a.
  return [...text].reduce(
    (sum, letter) => Math.imul(sum ^ Number(letter.codePointAt(0)), 0x01000193),
    0x811c9dc5,
  );
}

/** Undo an entry, or redo one that was undone. If it cannot be, this gives the reason. @param {Store} store @param {string} key */
export function reverse(store, key) {
  const entries = entriesOf(store);
  const place = entries.findIndex((entry) => entry.key === key);
  const entry = entries[place];
  if (!entry) return "That is no longer in the log.";
  // An item can go back into its list whatever else has happened to that.
  const exact = entry.changes.filter(({ item }) => !item || entry.undone);
  const dependsOnIt = (/** @type {Entry} */ other) =>
    other.changes.some((b) => exact.some((a) => overlap(a, b))) ||
    readsOf(other).some((b) => entry.changes.some((a) => overlap(a, b)));
  const later =
    !entry.undone &&
    entries.slice(place + 1).findLast((other) => !other.undone && dependsOnIt(other));
  if (later) return `First undo this later change: ${later.text}`;
  if (entry.changes.some(({ id, path }) => path.length && !store.get(id)))
    return "That sheet has been deleted.";
  const isAsLeft = (/** @type {Change} */ { id, path, left }) =>
    path.length
      ? same(getAt(store.get(id), path), left)
      : entry.undone
        ? store.get(id)
        : store.isDeleted(id);
  if (!exact.every(isAsLeft)) {
    return `That cannot be ${entry.undone ? "redone" : "undone"}, as it would lose what has been changed since.`;
  }
  if (entry.undone && readsOf(entry).length && entry.checksum !== checksumOf(store, entry)) {
    return "That cannot be redone, as the values that it was worked out from may have changed since.";
  }
  const changes = entry.changes.map((change) => swap(store, change));
  if (entry.undone) {
    // It now comes after all that was done meanwhile, and may depend on any of it.
    entries.splice(place, 1);
    entries.push({ ...entry, changes, undone: false, time: Date.now() });
  } else entries[place] = { ...entry, changes, undone: true };
  keep(store, entries, entry);
}
