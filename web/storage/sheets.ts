// Kept sheets as a whole: naming them, copying them and deleting them.
import { gettext } from "../i18n/gettext";
import type { KeptSheet } from "../payloads/storage";
import { commit } from "../sheets/history";
import { kindOf } from "./kinds";
import { renamer, withName } from "./names";
import { contentOf, newId, type Version } from "./saved";
import { device } from "./store";

export const named = (kinds: KeptSheet[], version: Version): Version =>
  withName(version, kindOf(kinds, version.saved)?.namedBy);

/** Keep a copy as a new sheet, under a name that no other has, and give its id. With `kind`, the
 * copy is for that game. */
export function duplicate(originalId: string, kind?: KeptSheet): string | undefined {
  const original = device.get(originalId);
  if (!original) return undefined;
  const saved = { ...original, game: kind?.game ?? original.game };
  const id = newId();
  const rename = renamer(device.all().map(([, other]) => other));
  const { namedBy, view } = saved;
  device.put(id, rename({ ...contentOf(saved), namedBy, view, changed: Date.now() }));
  return id;
}

export function discard(id: string): void {
  const saved = device.get(id);
  if (!saved) return;
  const { name } = saved;
  const text = name ? gettext("Deleted {name}.", { name }) : gettext("Deleted an unnamed sheet.");
  commit(device, { text, ids: [id], changes: [{ id, path: [] }] });
}
