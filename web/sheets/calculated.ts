// The log's entries that were calculated from a sheet's values, and can be redone only on the same.
import { getAt, isObject, setAt } from "../storage/json";
import type { Store } from "../storage/store";
import { entriesOf, made, save, type Entry, type Field } from "./history";

/** Make the changes, and log them. With `amends`, it replaces the last entry, and undoes both. */
export function commitCalculated(store: Store, entry: Entry, amends = false): void {
  const fresh = made(store, entry);
  const entries = entriesOf(store);
  const amended = amends ? entries.pop() : undefined;
  const changes = fresh.changes.map((change, index) =>
    amended ? { ...change, value: amended.changes[index].value } : change,
  );
  const reads = amended?.reads?.length ? amended.reads : entry.reads;
  const logged = {
    ...fresh,
    changes,
    reads,
    checksum: checksumOf(store, { ...entry, reads }),
    key: amended?.key ?? fresh.key,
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
