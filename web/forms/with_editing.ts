// Loads editing.ts at the first use of a form, and keeps what is done before it has come.
import type { TrackerChange } from "../sheets/counting";
import { Deferred } from "../sheets/deferred";
import type { SheetState } from "../sheets/sheet_state";
import type { Path } from "../storage/json";
import type * as Editing from "./editing";

export const editing = new Deferred(() => import("./editing"));

/** If the script does not come, standalone/guard.ts tells the player. */
export const withEditing = (work: (loaded: typeof Editing) => void): void =>
  editing.use(work, () => dispatchEvent(new Event("rw-missing")));

/** `seen` is the sheet that the player saw. */
export function changeTracker(
  state: SheetState,
  path: Path,
  change: TrackerChange,
  seen = state.sheet,
): void {
  withEditing(({ editTracker }) => editTracker(state, path, change, seen));
}
