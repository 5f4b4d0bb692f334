// The log: each action, removal and overwrite, with what it replaced, so that it can be undone.
import type { Thrown } from "../runtime/context";
import { getAt, isObject, type Json, type Path } from "../storage/json";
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

/** Make an entry's changes. It gives the entry as it is to be logged. */
export const made = (store: Store, entry: Entry): Entry => ({
  ...entry,
  changes: entry.changes.map((change) => swap(store, change)),
  key: newId(),
  time: Date.now(),
});

/** Make changes that were calculated from nothing, and log them. calculated.ts has the others. */
export function commit(store: Store, entry: Omit<Entry, "reads" | "thrown">): void {
  const logged = made(store, entry);
  save(store, [...entriesOf(store), logged], logged);
}
