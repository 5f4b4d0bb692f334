// The log: each action, removal and overwrite, with what it replaced, so that it can be undone.
import type { Thrown } from "../runtime/context";
import { getAt, isObject, setAt, type Json, type Path } from "../storage/json";
import { newId } from "../storage/saved";
import type { Store } from "../storage/store";

/** A value of the sheet with this id. */
export interface Field {
  id: string;
  path: Path;
  /** A change takes this item out of its list, or puts it back. */
  item?: boolean;
  /** It is no sheet's: `id` is a key of the store, such as that of a fight's round. */
  whole?: boolean;
}

/**
 * Making it swaps `value` with what is at `path`, so making it again undoes it. An empty path
 * deletes the sheet.
 */
export interface Change extends Field {
  value?: Json;
  /** What it last wrote. */
  left?: Json;
}

export interface LoggedThrow {
  dice: string;
  total: string;
  shown: string[];
}

export interface Entry {
  text: string;
  /** The sheets that it is about. */
  ids: string[];
  changes: Change[];
  /** What its changes were calculated from. */
  reads?: Field[];
  /** Of what it read, apart from what it changed. */
  checksum?: number;
  thrown?: LoggedThrow[];
  details?: string[];
  /** An action's line, target and answers, where the text leaves them out. */
  circumstances?: string[];
  /** Why sheets were left out of it. */
  refusals?: string[];
  key?: string;
  time?: number;
  undone?: boolean;
}

/** The store sends this when an entry is made, undone or redone in this tab. */
export class LoggedEvent extends Event {
  constructor(readonly key = "") {
    super("logged");
  }
}

const MOST_ENTRIES = 300;

export const toLogged = ({ dice, total, shown }: Thrown): LoggedThrow => ({
  dice: String(dice),
  total: String(total ?? ""),
  shown,
});

const isEntry = (value: unknown): value is Entry => isObject(value) && Boolean(value.changes);

/** In the order in which they took effect. */
export const entriesOf = (store: Store): Entry[] => [store.read("log")].flat().filter(isEntry);

export function swap(store: Store, change: Change): Change {
  const { id, path, value, item, whole } = change;
  if (whole) {
    const old = store.read(id) as Json | undefined;
    store.write(id, value);
    return { ...change, value: old, left: value };
  }
  if (!path.length) {
    store.toggle(id);
    return change;
  }
  if (!item) {
    const old = getAt(store.get(id), path);
    store.set(id, path, value);
    return { ...change, value: old, left: value };
  }
  const listPath = path.slice(0, -1);
  const held = getAt(store.get(id), listPath);
  const list = Array.isArray(held) ? [...held] : [];
  const index = Math.min(Number(path.at(-1)), list.length);
  const [old] = value === undefined ? list.splice(index, 1) : list.splice(index, 0, value);
  store.set(id, listPath, list);
  return { ...change, path: [...listPath, index], value: old, left: value };
}

export function save(store: Store, entries: Entry[], latest: Entry) {
  store.write("log", entries.slice(-MOST_ENTRIES));
  store.dispatchEvent(new LoggedEvent(latest.key));
  store.announce();
}

/** Make the changes, and log them. With `amends`, it replaces the last entry, and undoes both. */
export function commit(store: Store, entry: Entry, amends = false): void {
  const made = entry.changes.map((change) => swap(store, change));
  const entries = entriesOf(store);
  const amended = amends ? entries.pop() : undefined;
  const changes = made.map((change, index) =>
    amended ? { ...change, value: amended.changes[index].value } : change,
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
  save(store, [...entries, logged], logged);
}

/** An action in an older log does not say what it read, so it may be anything. */
export const readsOf = ({ reads, thrown, ids }: Entry): Field[] =>
  reads ?? (thrown ? ids.map((id) => ({ id, path: ["inputs"] })) : []);

/** The values themselves would fill the store. Empty keys and the order of keys do not count. */
export function checksumOf(store: Store, entry: Entry) {
  const inOrder = (_: string, value: unknown) => {
    if (!isObject(value)) return value;
    const keys = Object.keys(value).sort();
    return { pairs: keys.flatMap((key) => (value[key] == null ? [] : [key, value[key]])) };
  };
  const unchanged = (id: string) =>
    entry.changes.reduce(
      (saved, change) => (change.id === id ? setAt(saved, change.path, undefined) : saved),
      store.get(id),
    );
  const read = readsOf(entry).map(({ id, path }) => getAt(unchanged(id), path));
  // FNV-1a.
  return Array.from(JSON.stringify(read, inOrder)).reduce(
    (sum, letter) => Math.imul(sum ^ Number(letter.codePointAt(0)), 0x01000193),
    0x811c9dc5,
  );
}
