// Lists the values of a saved sheet that no field takes any more, to be moved or removed.
import { getAt, toText } from "../sheets/data";
import { button, el, one } from "../page/dom";
import { commit } from "../sheets/history";
import { destinationsOf, leftoversOf } from "../sheets/leftovers";

/** @import {Calculator} from "./calculator" */
/** @import {WorkedSheet} from "../sheets/evaluate" */
/** @import {Change} from "../sheets/history" */

const LONGEST_VALUE = 300;
const CHANGED = "the sheet has just been changed elsewhere. Look again";

/** @param {WorkedSheet} sheet */
const offersOf = (sheet) =>
  leftoversOf(sheet).map((path) => ({
    path,
    value: getAt(sheet.saved, path),
    places: destinationsOf(sheet, path),
  }));

/** @param {Calculator} host */
export function showLeftovers(host) {
  const { id } = host.sheet;
  const offers = offersOf(host.sheet);
  const panel = one(host, ".rw-attention");
  const state = JSON.stringify([id, offers]);
  if (panel.dataset.state === state) return;
  panel.dataset.state = state;
  panel.hidden = !offers.length;

  /** @param {(typeof offers)[number]} offer */
  const line = ({ path, value, places }) => {
    const name = path
      .slice(1)
      .map((key) => (typeof key === "number" ? key + 1 : key.replace(/[_-]+/g, " ")))
      .join(", ");
    const log = (/** @type {string} */ text, /** @type {Change[]} */ ...more) => {
      if (JSON.stringify([id, offersOf(host.fresh())]) !== state)
        return host.refuseAction([{ kind: "refused", path: [], message: CHANGED }]);
      host.keep();
      commit(host.store, {
        text,
        ids: [id],
        changes: [{ id, path, item: typeof path.at(-1) === "number" }, ...more],
      });
    };
    const options = places.map(({ key, label, taken }) =>
      el("option", { value: key, disabled: taken }, taken ? `${label} (filled in)` : label),
    );
    const move = () => {
      const place = places.find(({ key, taken }) => key === menu.value && !taken);
      const replaces = place?.replaces ? `, in place of ${place.replaces}` : "";
      if (place)
        log(`Moved ${name} to ${place.label}${replaces}.`, {
          id,
          path: [path[0], place.key],
          value: place.value,
        });
    };
    const menu = el(
      "select",
      { "aria-label": `Move ${name} to`, onchange: move },
      el("option", { value: "" }, "Move to…"),
      options,
    );
    const shown = toText(value).slice(0, LONGEST_VALUE);
    return el(
      "li",
      {},
      el("span", {}, el("b", {}, name), ": ", shown),
      places.length > 0 && menu,
      button("Remove", () => log(`Removed ${name}.`)),
    );
  };
  const about =
    "The game has changed, and these values have no field now. They stay until you move or remove them.";
  panel.replaceChildren(
    el("p", {}, el("b", {}, "Needs attention. "), about),
    el("ul", {}, offers.map(line)),
  );
}
