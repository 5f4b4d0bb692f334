// Loads editing.ts at the first use of a form, and keeps what is done before it has come.
import { Deferred } from "../sheets/deferred";
import type * as Editing from "./editing";

export const editing = new Deferred(() => import("./editing"));

/** If the script does not come, standalone/guard.ts tells the player. */
export const withEditing = (work: (loaded: typeof Editing) => void): void =>
  editing.use(work, () => dispatchEvent(new Event("rw-missing")));
