// The file that sheets are saved to, as schemas/saved.schema.json describes it. It needs no page.
import { isObject, MOST_ITEMS } from "../sheets/data";

/** @import {Saved, Version} from "../sheets/plans" */

const FORMAT = 1;
// Both are more than a browser's storage holds, so whatever was saved can be opened again.
export const MOST_BYTES = 30_000_000;
export const MOST_SHEETS = 25_000;
const MOST_DEPTH = 32;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[-+]\d\d:\d\d)$/;

/** @param {any} value @returns {value is Saved} */
export const isSaved = (value) =>
  isObject(value) &&
  isObject(value.inputs) &&
  [value.game, value.sheet, value.name].every((x) => typeof x === "string");

/** @param {unknown} value @returns {value is string} */
export const isId = (value) => typeof value === "string" && /^[\w-]{1,64}$/.test(value);

/** @param {number | undefined} time */
export const timeToText = (time) => (time ? new Date(time).toISOString() : undefined);

/** @param {unknown} text */
export const timeFromText = (text) =>
  (typeof text === "string" && TIME.test(text) && Date.parse(text)) || undefined;

/** Without what only one device knows of it. @param {Saved} saved @returns {Saved} */
export const contentOf = ({ game, sheet, name, inputs, written }) => ({
  format: FORMAT,
  game,
  sheet,
  name,
  inputs,
  written: written ?? {},
});

/** One sheet is written alone, and several as a list. @param {[string, Saved][]} sheets */
export function toFile(sheets) {
  const items = sheets.map(([id, saved]) => {
    const { format, ...content } = contentOf(saved);
    return { format, id, changed: timeToText(saved.changed), ...content };
  });
  return `${JSON.stringify(items.length === 1 ? items[0] : items, null, 2)}\n`;
}

/** @param {unknown} value @param {string} item Words for the sheet. @param {number} depth */
function checkSize(value, item, depth = 1) {
  if (typeof value !== "object" || !value) return;
  if (depth > MOST_DEPTH) throw new Error(`${item} is nested more than ${MOST_DEPTH} deep`);
  const parts = Object.values(value);
  if (parts.length > MOST_ITEMS)
    throw new Error(`${item} has a list of more than ${MOST_ITEMS.toLocaleString("en")} items`);
  for (const part of parts) checkSize(part, item, depth + 1);
}

/** @param {any} given @param {string} item Words for the sheet. @returns {Version} */
function readSheet(given, item) {
  const { format, id, changed } = given ?? {};
  if (format > FORMAT) throw new Error(`${item} was saved by a later version of this site`);
  if (!isSaved(given) || format !== FORMAT || !isObject(given.written ?? {})) {
    throw new Error(`${item} is not a saved sheet, which has format, game, sheet, name and inputs`);
  }
  if (id != null && !isId(id))
    throw new Error(`${item} has an id that is not 1 to 64 letters, digits and hyphens`);
  if (changed != null && !timeFromText(changed)) {
    throw new Error(`${item} has a time of change that is not written like 2026-05-31T18:30:00Z`);
  }
  const saved = contentOf(given);
  checkSize(saved, item);
  return { id: id ?? undefined, saved: { ...saved, changed: timeFromText(changed) } };
}

/** All of its sheets, or else it throws an Error that says why not. @param {string} text @returns {Version[]} */
export function fromFile(text) {
  let items;
  try {
    items = [JSON.parse(text)].flat();
  } catch (error) {
    throw new Error(`it is not JSON (${/** @type {Error} */ (error).message})`, { cause: error });
  }
  if (!items.length) throw new Error("it holds no sheet");
  if (items.length > MOST_SHEETS)
    throw new Error(`it holds more than ${MOST_SHEETS.toLocaleString("en")} sheets`);
  return items.map((given, place) =>
    readSheet(given, items.length > 1 ? `item ${place + 1}` : "it"),
  );
}
