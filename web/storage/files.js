// Kept sheets as a whole: copying, deleting, and saving to a file and back.
import { contentOf, fromFile, MOST_BYTES, toFile } from "./backup";
import { chooseVersions } from "./conflicts";
import { el } from "../page/dom";
import { commit } from "../sheets/history";
import { restore } from "./restore";
import { device } from "./store";
import { newId, renamer, withName } from "./versions";

/** @import {Kind, Saved, Version} from "../sheets/plans" */
/** @import {Outcome} from "./restore" */

/** @param {Kind[]} kinds @param {Saved} saved */
export const kindOf = (kinds, { game, sheet }) =>
  kinds.find((kind) => kind.game === game && kind.sheet === sheet);
/** @param {Kind[]} kinds @param {Version} version */
export const named = (kinds, version) => withName(version, kindOf(kinds, version.saved)?.namedBy);

/** Keep a copy as a new sheet, under a name that no other has. @param {string} original Its id. */
export function duplicate(original) {
  const [id, saved] = [newId(), device.get(original)];
  if (!saved) return undefined;
  const rename = renamer(device.all().map(([, other]) => other));
  device.put(
    id,
    rename({ ...contentOf(saved), namedBy: saved.namedBy, view: saved.view, changed: Date.now() }),
  );
  return id;
}

/** @param {string} id */
export function discard(id) {
  const saved = device.get(id);
  if (saved)
    commit(device, {
      text: `Deleted ${saved.name || "an unnamed sheet"}.`,
      ids: [id],
      changes: [{ id, path: [] }],
    });
}

/** @param {[string, Saved][]} sheets */
export function download(sheets) {
  const [[, first]] = sheets;
  const name =
    sheets.length === 1
      ? first.name || first.sheet
      : `sheets-${new Date().toLocaleDateString("sv")}`;
  const href = URL.createObjectURL(new Blob([toFile(sheets)], { type: "application/json" }));
  el("a", { href, download: `${name}.json` }).click();
}

/** @param {string[]} [ids] Without them, the sheets of every game are saved. */
export function saveFile(ids) {
  const wanted = new Set(ids);
  const sheets = device.all().filter(([id]) => !ids || wanted.has(id));
  if (!sheets.length) return;
  download(sheets);
  device.putAll(
    sheets.map(([id, saved]) => ({
      id,
      saved: { ...saved, backedUp: Math.max(Date.now(), saved.changed ?? 0) },
    })),
  );
  device.announce();
}

/** It throws an Error that says why a file cannot be opened. @param {File} file @param {Kind[]} kinds @param {string[]} games */
async function sheetsIn(file, kinds, games) {
  if (file.size > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
  const sheets = fromFile(await file.text());
  const known = new Set([...games, ...device.held().map(({ saved }) => saved.game)]);
  const [{ saved: first }] = sheets;
  if (!sheets.some(({ saved }) => known.has(saved.game))) {
    throw new Error(
      `it is for the sheet ${first.game}/${first.sheet}, which this site does not have`,
    );
  }
  return sheets.map((version) => named(kinds, version));
}

/** Nothing is kept unless every file can be read. @param {File[]} files @param {Kind[]} kinds @param {string[]} games @returns {Promise<Outcome>} */
async function restoreFiles(files, kinds, games) {
  const contents = [];
  for (const file of files) {
    try {
      contents.push(await sheetsIn(file, kinds, games));
    } catch (error) {
      const text = `${file.name} cannot be opened: ${/** @type {Error} */ (error).message}. Nothing has changed.`;
      return { text, refused: true, ids: [] };
    }
  }
  const outcomes = [];
  for (const sheets of contents) {
    outcomes.push(
      await restore(device, sheets, (conflicts) => chooseVersions(conflicts, "In the file"), {
        stamp: { backedUp: Date.now() },
      }),
    );
  }
  return {
    text: outcomes
      .map(({ text }, place) => (files.length > 1 ? `${files[place].name}: ${text}` : text))
      .join(" "),
    refused: outcomes.some(({ refused }) => refused),
    ids: outcomes.flatMap(({ ids }) => ids),
  };
}

/** Let the player choose files, and keep their sheets. @param {Kind[]} kinds @param {string[]} games @param {(outcome: Outcome) => void} done */
export function openFiles(kinds, games, done) {
  const picker = el("input", { type: "file", accept: ".json,application/json", multiple: true });
  picker.addEventListener("change", () =>
    restoreFiles([...(picker.files ?? [])], kinds, games).then(done),
  );
  picker.click();
}

/** What an iPhone's user must know before and after installing the site. @param {boolean} anyKept */
export function installAdvice(anyKept) {
  // Only Safari on an iPhone or iPad has this, and it is true in an installed app.
  const { standalone } = /** @type {any} */ (navigator);
  if (standalone === true && !anyKept) {
    return "This app does not share Safari’s storage. To bring your sheets, press Save all to a file in Safari, and then Open a file here.";
  }
  if (standalone === false && anyKept) {
    return "If you add this site to your Home Screen, the app starts with no sheets. Save them to a file here, and open it there.";
  }
  return "";
}

export const UNSAVED =
  "Not saved: this browser’s storage is full or switched off. Save to a file before you leave this page.";

/** Where the sheets live, and when they were last saved to a file. @param {Saved[]} sheets */
export async function whereKept(sheets) {
  const lasting = await navigator.storage?.persisted?.().catch(() => false);
  const risk = lasting
    ? "Clearing the browser’s data deletes it."
    : "The browser may clear it unasked, so keep a file too.";
  const oldest = Math.min(...sheets.map(({ backedUp = 0 }) => backedUp));
  const date = new Date(oldest).toLocaleDateString([], { dateStyle: "medium" });
  const stale = sheets.some(({ changed = 0, backedUp = 0 }) => changed > backedUp);
  const never = sheets.some(({ backedUp }) => backedUp)
    ? "Some have never been backed up."
    : "Never backed up.";
  const backup = oldest ? `Last backed up on ${date}${stale ? ", and changed since" : ""}.` : never;
  return `What you enter is kept in this browser, on this device only. ${risk} ${sheets.length ? backup : ""}`.trim();
}
