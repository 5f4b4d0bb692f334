// What a form needs only once a player counts, searches, undoes, copies or deletes, and the late parts
// of the runtime, which an edit may call for.
import "../chunks/whole_sheet";
import { close, enter, leave, list, Listbox, step, tiesTo, type } from "./picker_search";

export { editTracker } from "../sheets/counting";
export { received } from "../sheets/received";
export { reverseEntry } from "../sheets/undo";
export { discard, duplicate } from "../storage/sheets";

export const search = { close, enter, leave, list, Listbox, step, tiesTo, type };
