// What a form needs only once a player searches, undoes, copies or deletes.
import "../chunks/sheet";
export { reverseEntry } from "../sheets/undo";
export { discard, duplicate } from "../storage/sheets";
export * as search from "./picker_search";
