// Undoes and redoes the entries of the log.
import { gettext } from "../i18n/gettext";
import { getAt } from "../storage/json";
import type { Store } from "../storage/store";
import { checksumOf, readsOf } from "./calculated";
import { same } from "./data";
import { entriesOf, save, swap } from "./history";
import type { Change, Entry, Field } from "./history";
import type { LogState } from "./log_state";

function overlap(a: Field, b: Field) {
  const [first, second] = [a, b].map(({ path, item }) => (item ? path.slice(0, -1) : path));
  return a.id === b.id && first.every((key, n) => n >= second.length || key === second[n]);
}

/** Undo an entry, or redo one that was undone. If it cannot be, this gives the reason. */
export function reverse(store: Store, key: string): string | undefined {
  const entries = entriesOf(store);
  const index = entries.findIndex((entry) => entry.key === key);
  if (index < 0) return gettext("That is no longer in the log.");
  const entry = entries[index];
  // An item can go back into its list whatever else has happened to that.
  const exact = entry.changes.filter(({ item }) => !item || entry.undone);
  const dependsOnIt = (other: Entry) =>
    other.changes.some((b) => exact.some((a) => overlap(a, b))) ||
    readsOf(other).some((b) => entry.changes.some((a) => overlap(a, b)));
  const later =
    !entry.undone &&
    entries.slice(index + 1).findLast((other) => !other.undone && dependsOnIt(other));
  if (later) return gettext("First undo this later change: {change}", { change: later.text });
  if (entry.changes.some(({ id, path }) => path.length && !store.get(id)))
    return gettext("That sheet has been deleted.");
  const isAsLeft = ({ id, path, left, whole }: Change) => {
    if (whole) return same(store.read(id), left);
    if (path.length) return same(getAt(store.get(id), path), left);
    return entry.undone ? Boolean(store.get(id)) : store.isDeleted(id);
  };
  if (!exact.every(isAsLeft)) {
    return entry.undone
      ? gettext("That cannot be redone, as it would lose what has been changed since.")
      : gettext("That cannot be undone, as it would lose what has been changed since.");
  }
  if (entry.undone && readsOf(entry).length && entry.checksum !== checksumOf(store, entry)) {
    return gettext(
      "That cannot be redone, as the values that it was worked out from may have changed since.",
    );
  }
  const changes = entry.changes.map((change) => swap(store, change));
  if (entry.undone) {
    // It now comes after all that was done meanwhile, and may depend on any of it.
    entries.splice(index, 1);
    entries.push({ ...entry, changes, undone: false, time: Date.now() });
  } else entries[index] = { ...entry, changes, undone: true };
  save(store, entries, entry);
  return undefined;
}

/** The same, with the reason as the log's notice. */
export function reverseEntry(log: LogState, { key = "" }: Entry): void {
  const reason = reverse(log.store, key);
  if (reason) log.say(reason, true);
}
