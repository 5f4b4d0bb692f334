// Kept sheets as a whole: copying, deleting, and saving to a file and back.
import { getAt, same, setAt } from "./data.js";
import { el } from "./dom.js";
import { commit } from "./history.js";
import { device, isSaved, newId } from "./store.js";

/** @import {Kind, Saved} from "./plans.js" */

const FORMAT = 1;
// Browsers keep about half of this for a whole site.
const MOST_BYTES = 10_000_000;

/** @param {Saved} saved @returns {Saved} */
const portable = ({ game, sheet, name, inputs, written }) => ({ format: FORMAT, game, sheet, name, inputs, written: written ?? {} });
/** @param {Kind[]} kinds @param {Saved} saved */
export const kindOf = (kinds, { game, sheet }) => kinds.find((kind) => kind.game === game && kind.sheet === sheet);

/** Keep it as a new sheet, under a name that no other has. @param {Saved} saved */
export function keepCopy(saved) {
  const taken = new Set(device.all().map(([, other]) => other.game === saved.game && other.name));
  const [id, { namedBy = [] }] = [newId(), saved];
  const first = String((namedBy.length && getAt(saved, namedBy)) || saved.name);
  let name = first;
  for (let n = 2; name && taken.has(name); n++) name = `${first.replace(/ \(\d+\)$/, "")} (${n})`;
  device.put(id, { ...(name && namedBy.length ? setAt(saved, namedBy, name) : saved), name, changed: Date.now() });
  return id;
}

/** @param {string} id */
export function duplicate(id) {
  const saved = device.get(id);
  return saved && keepCopy({ ...portable(saved), namedBy: saved.namedBy, view: saved.view });
}

/** @param {string} id */
export function discard(id) {
  const saved = device.get(id);
  if (saved) commit(device, { text: `Deleted ${saved.name || "an unnamed sheet"}.`, ids: [id], changes: [{ id, path: [] }] });
}

/** One sheet is written alone, and several as a list. @param {string[]} ids @param {string} [stem] The name of a file of several. */
export function saveFile(ids, stem) {
  const found = device.all().filter(([id]) => ids.includes(id));
  const sheets = found.map(([, saved]) => portable(saved));
  const text = JSON.stringify(sheets.length === 1 ? sheets[0] : sheets, null, 2);
  const name = sheets.length === 1 ? sheets[0].name || sheets[0].sheet : `${stem}-${new Date().toLocaleDateString("sv")}`;
  const href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/json" }));
  el("a", { href, download: `${name}.json` }).click();
  for (const [id, saved] of found) device.put(id, { ...saved, backedUp: Date.now() });
  device.announce();
}

/** Nothing is kept unless the whole file is sound. It throws an Error that says why not. @param {File} file @param {Kind[]} kinds */
async function sheetsIn(file, kinds) {
  if (file.size > MOST_BYTES) throw new Error("it is larger than 10 MB");
  const sheets = [JSON.parse(await file.text())].flat();
  if (!sheets.length) throw new Error("it holds no sheet");
  return sheets.map((saved, place) => {
    const it = sheets.length > 1 ? `item ${place + 1}` : "it";
    if (saved?.format > FORMAT) throw new Error(`${it} was saved by a later version of this site`);
    if (!isSaved(saved) || saved.format !== FORMAT || typeof (saved.written ?? {}) !== "object") {
      throw new Error(`${it} is not a saved sheet, which has format, game, sheet, name and inputs`);
    }
    return { ...portable(saved), namedBy: kindOf(kinds, saved)?.namedBy };
  });
}

/** Let the player choose files, and keep their sheets beside those that are here. @param {Kind[]} kinds @param {(text: string, refused: boolean, ids: string[]) => void} done */
export function openFiles(kinds, done) {
  const picker = el("input", { type: "file", accept: ".json,application/json", multiple: true });
  picker.addEventListener("change", async () => {
    const sheets = [];
    for (const file of picker.files ?? []) {
      try {
        const found = await sheetsIn(file, kinds);
        const [{ game, sheet }] = found;
        if (!found.some(({ namedBy }) => namedBy)) throw new Error(`it is for the sheet ${game}/${sheet}, which this site does not have`);
        sheets.push(...found);
      } catch (error) {
        const { message } = /** @type {Error} */ (error);
        const reason = error instanceof SyntaxError ? `it is not JSON (${message})` : message;
        return done(`${file.name} cannot be opened: ${reason}. Nothing has changed.`, true, []);
      }
    }
    const here = device.all();
    const twins = sheets.map((saved) => here.find(([, other]) => same(portable(other), portable(saved)))?.[0]);
    const ids = sheets.map((saved, place) => twins[place] ?? keepCopy(saved));
    const names = ids.map((id, place) => `${device.get(id)?.name || "Unnamed"}${twins[place] ? " (already here)" : ""}`);
    for (const id of ids) device.put(id, { .../** @type {Saved} */ (device.get(id)), backedUp: Date.now() });
    device.announce();
    done(`Opened ${names.join(", ")}.`, false, ids);
  });
  picker.click();
}

export const UNSAVED =
  "Not saved: this browser’s storage is full or switched off. Save to a file before you leave this page.";

/** Where the sheets live, and when they were last saved to a file. @param {Saved[]} sheets */
export async function whereKept(sheets) {
  const lasting = await navigator.storage?.persisted?.().catch(() => false);
  const risk = lasting ? "Clearing the browser’s data deletes it." : "The browser may clear it unasked, so keep a file too.";
  const oldest = Math.min(...sheets.map(({ backedUp = 0 }) => backedUp));
  const date = new Date(oldest).toLocaleDateString([], { dateStyle: "medium" });
  const stale = sheets.some(({ changed = 0, backedUp = 0 }) => changed > backedUp);
  const never = sheets.some(({ backedUp }) => backedUp) ? "Some have never been backed up." : "Never backed up.";
  const backup = oldest ? `Last backed up on ${date}${stale ? ", and changed since" : ""}.` : never;
  return `What you enter is kept in this browser, on this device only. ${risk} ${sheets.length ? backup : ""}`.trim();
}
