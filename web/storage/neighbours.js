// Offers the sheets that this site's games have under another path of the host, as after a move.
// Only the player knows whether that path was this project, so none is taken unasked.
import { chooseVersions } from "./conflicts";
import { button, el } from "../page/dom";
import { download, kindOf, named } from "./files";
import { listed, restore } from "./restore";
import { device } from "./store";

/** @import {Kind, Saved} from "../sheets/plans" */
/** @import {Outcome} from "./restore" */

// The versions that have been brought here, so that one is not offered again once it is changed or erased.
const BROUGHT = "brought";

/** @param {[string, Saved]} sheet */
const versionOf = ([id, { changed }]) => `${id}@${changed}`;
/** @param {import("./store").Store} store @returns {string[]} */
const broughtTo = (store) => [store.read(BROUGHT) ?? []].flat();

/** The paths that have something to offer, the last used first. @param {Kind[]} kinds @param {string[]} games */
function offers(kinds, games) {
  const neighbours = device.neighbours();
  const known = new Set(
    neighbours.length ? [...broughtTo(device), ...device.all().map(versionOf)] : [],
  );
  const found = neighbours.map(({ path, store }) => {
    const ours = store.all().filter(([, { game }]) => games.includes(game));
    // A game of the same name that has none of our sheets is another game, unless ours has none left.
    const related = ours.some(
      ([, saved]) => kindOf(kinds, saved) || !kinds.some(({ game }) => game === saved.game),
    );
    const sheets = related ? ours.filter((sheet) => !known.has(versionOf(sheet))) : [];
    return {
      path,
      store,
      sheets,
      used: ours.reduce((last, [, { changed = 0 }]) => Math.max(last, changed), 0),
    };
  });
  return found.filter(({ sheets }) => sheets.length).sort((a, b) => b.used - a.used);
}

/** An element that is hidden while there are none. @param {Kind[]} kinds @param {string[]} games @param {(outcome: Outcome) => void} done */
export function movedSheets(kinds, games, done) {
  const list = el("ul");
  const marks = { class: "rw-log rw-moved", open: !device.all().length };
  const about = el(
    "p",
    {},
    "If this site used to be there, bring them here. They also stay where they are.",
  );
  const element = el("details", marks);
  /** @param {ReturnType<typeof offers>[number]} offer */
  const line = ({ path, store, sheets }) => {
    const bring = async () => {
      const now = sheets.map(
        ([id, saved]) => /** @type {[string, Saved]} */ ([id, store.get(id) ?? saved]),
      );
      const arriving = now.map(([id, saved]) =>
        named(kinds, { id, saved: { ...saved, aliases: undefined } }),
      );
      const outcome = await restore(device, arriving, (conflicts) =>
        chooseVersions(conflicts, "From there"),
      );
      if (outcome.ids.length && !device.unsaved.length) {
        device.write(BROUGHT, [
          ...new Set([...broughtTo(device), ...broughtTo(store), ...now.map(versionOf)]),
        ]);
      }
      show();
      done(outcome);
    };
    return el(
      "li",
      {},
      el(
        "p",
        {},
        el("b", {}, listed(sheets.map(([, { name }]) => name))),
        ` at ${location.host}${path}`,
      ),
      button("Bring here", bring, {
        class: "rw-button rw-primary",
        "aria-label": `Bring here from ${path}`,
      }),
      button("Save to a file", () => download(sheets), {
        "aria-label": `Save to a file from ${path}`,
      }),
    );
  };
  const show = () => {
    list.replaceChildren(...offers(kinds, games).map(line));
    element.hidden = !list.children.length;
    element.replaceChildren(
      ...(element.hidden ? [] : [el("summary", {}, "Sheets at another address"), about, list]),
    );
  };
  show();
  return element;
}
