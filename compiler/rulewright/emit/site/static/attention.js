// Lists the values of a saved sheet that no field takes any more, to be moved or removed.
import { getAt, toText } from "./data.js";
import { button, el, one } from "./dom.js";
import { commit } from "./history.js";

/** @import {Calculator} from "./calculator.js" */
/** @import {Change} from "./history.js" */
/** @import {Path} from "./plans.js" */

const LONGEST_VALUE = 300;

/** @param {Calculator} host */
export function showLeftovers(host) {
  const { id, saved, plan, faults } = host.sheet;
  const known = new Map(plan.written);
  const paths = [
    ...faults.filter(({ kind }) => kind === "leftover").map(({ path }) => ["inputs", ...path]),
    ...Object.keys(saved.written).filter((name) => !known.has(name)).map((name) => ["written", name]),
  ].filter((path) => getAt(saved, path) != null);
  const panel = one(host, ".rw-attention");
  const state = JSON.stringify([id, paths.map((path) => [path, getAt(saved, path)])]);
  if (panel.dataset.state === state) return;
  panel.dataset.state = state;
  panel.hidden = !paths.length;

  /** @param {Path} path */
  const line = (path) => {
    const value = getAt(saved, path);
    const name = path.slice(1).map((key) => (typeof key === "number" ? key + 1 : key.replace(/[_-]+/g, " "))).join(", ");
    const log = (/** @type {string} */ text, /** @type {Change[]} */ ...more) => {
      host.keep();
      commit(host.store, { text, ids: [id], changes: [{ id, path }, ...more] });
    };
    const places = path[0] === "inputs" ? plan.titles : plan.written.map(([key]) => [key, key.replace(/-/g, " ")]);
    const options = places.filter(([key]) => key !== path[1]).map(([key, title]) => el("option", { value: key }, title));
    const move = () => log(`Moved ${name} to ${menu.selectedOptions[0].text}.`, { id, path: [path[0], menu.value], value });
    const menu = el("select", { "aria-label": `Move ${name} to`, onchange: move }, el("option", { value: "" }, "Move to…"), options);
    const shown = toText(value).slice(0, LONGEST_VALUE);
    return el("li", {}, el("span", {}, el("b", {}, name), ": ", shown), menu, button("Remove", () => log(`Removed ${name}.`)));
  };
  const about = "The game has changed, and these values have no field now. They stay until you move or remove them.";
  panel.replaceChildren(el("p", {}, el("b", {}, "Needs attention. "), about), el("ul", {}, paths.map(line)));
}
