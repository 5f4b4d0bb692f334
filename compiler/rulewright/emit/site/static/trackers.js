// Trackers: a present value beside its greatest, with − and + or boxes to tick.
import { fromText, same } from "./data.js";
import { el, one, refill } from "./dom.js";
import { controlOf } from "./form.js";
import { commit, entriesOf } from "./history.js";

/** @import {Calculator} from "./calculator.js" */
/** @import {WorkedSheet} from "./evaluate.js" */

const MOST_BOXES = 30;
// Presses within this time of each other are one entry of the log.
const MILLISECONDS = 5000;

/** @param {Element} root @param {WorkedSheet} sheet */
export function showTrackers(root, sheet) {
  for (const tracker of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".rw-tracker"))) {
    const name = `${tracker.dataset.key}`;
    const [present, most, input] = [sheet.present(name), sheet.greatest(name), controlOf(tracker)];
    if (input !== document.activeElement || (input.value && Number(input.value) !== present)) input.value = present ?? "";
    input.parentElement?.setAttribute("data-text", present ?? "");
    one(tracker, ".rw-most").textContent = most === null ? "" : `/ ${most}`;
    tracker.style.setProperty("--share", most ? `${Math.min(present / most, 1) * 100}%` : "0%");
    tracker.hidden = most === 0 && !present;
    tracker.classList.toggle("rw-over", most !== null && present > most);
    // A count starts with a typed number, not at 1.
    for (const step of tracker.querySelectorAll("button")) step.disabled = present === null;
    const boxes = tracker.querySelector(".rw-boxes");
    const count = most !== null && Math.max(most, present) <= MOST_BOXES ? Math.max(most, present) : 0;
    const box = (/** @type {unknown} */ _, /** @type {number} */ n) =>
      el("input", { type: "checkbox", "data-box": n + 1, "aria-label": `${sheet.titleOf(name)} ${n + 1}` });
    if (boxes) refill(boxes, Array.from({ length: count }, box));
    boxes?.querySelectorAll("input").forEach((made, n) => (made.checked = n < present));
  }
}

/** @param {Calculator} host */
export function watchTrackers(host) {
  /** @param {Event} event */
  const react = ({ target, type }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    const name = /** @type {HTMLElement | null} */ (control.closest(".rw-tracker"))?.dataset.key;
    const { by, box } = control.dataset;
    if (!name || (type === "click") !== Boolean(by)) return;
    const sheet = host.fresh();
    const [present, { minimum = -Infinity, maximum = Infinity }] = [Number(sheet.present(name)) || 0, sheet.specs[name]];
    const top = Math.min(Math.max(sheet.greatest(name) ?? Infinity, present), maximum);
    if (by) set(host, sheet, name, Math.max(Math.min(present + Number(by), top), minimum));
    else if (box) set(host, sheet, name, Number(box) - Number(present === Number(box)));
    else set(host, sheet, name, fromText(sheet.specs[name], control.value));
  };
  host.addEventListener("click", react);
  host.addEventListener("input", react);
  host.addEventListener("focusout", () => showTrackers(host, host.sheet));
}

/** @param {Calculator} host @param {WorkedSheet} sheet @param {string} name @param {any} wanted */
function set(host, sheet, name, wanted) {
  const [path, value] = [["inputs", name], sheet.toStore(name, wanted)];
  if (same(value, sheet.saved.inputs[name])) return;
  const last = entriesOf(host.store).at(-1);
  const [change] = last?.changes ?? [];
  const recent = last && !last.undone && !last.thrown && Date.now() - (last.time ?? 0) < MILLISECONDS;
  const amends = Boolean(recent) && change.id === sheet.id && same(change.path, path);
  const [before, after] = [amends ? change.value : sheet.saved.inputs[name], value].map((x) => sheet.present(name, x ?? null) ?? "none");
  const text = `${sheet.saved.name && `${sheet.name}: `}${sheet.titleOf(name)} ${before} → ${after}.`;
  host.keep();
  commit(host.store, { text, ids: [sheet.id], changes: [{ id: sheet.id, path, value }] }, amends);
}
