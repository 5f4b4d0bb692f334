// Trackers: a present value beside its greatest, with − and + or boxes to tick.
import { same } from "../sheets/data";
import { el, one, refill } from "../page/dom";
import { controlOf } from "./form";
import { commit, entriesOf } from "../sheets/history";
import { countOf, stepped, ticked, typed } from "../sheets/tally";

/** @import {Calculator} from "./calculator" */
/** @import {WorkedSheet} from "../sheets/evaluate" */
/** @import {Tally} from "../sheets/tally" */

const MOST_BOXES = 30;
// Presses within this time of each other are one entry of the log.
const MILLISECONDS = 5000;
/** @type {WeakSet<Element>} The fields whose text is still being typed. `-1` may be the start of `-15`. */
const unfinished = new WeakSet();

/** @param {Element} root @param {WorkedSheet} sheet */
export function showTrackers(root, sheet) {
  for (const tracker of /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll(".rw-tracker")
  )) {
    const name = `${tracker.dataset.key}`;
    const [present, most, input] = [sheet.present(name), sheet.greatest(name), controlOf(tracker)];
    if (!unfinished.has(input) && input.value !== `${present ?? ""}`) input.value = present ?? "";
    input.parentElement?.setAttribute("data-text", present ?? "");
    one(tracker, ".rw-most").textContent = most === null ? "" : `/ ${most}`;
    tracker.style.setProperty("--share", most ? `${Math.min(present / most, 1) * 100}%` : "0%");
    tracker.hidden = most === 0 && !present;
    tracker.classList.toggle("rw-over", most !== null && present > most);
    // A count starts with a typed number, not at 1.
    for (const step of tracker.querySelectorAll("button"))
      step.disabled = countOf(sheet, name) === null;
    const boxes = tracker.querySelector(".rw-boxes");
    const count =
      most !== null && Math.max(most, present) <= MOST_BOXES ? Math.max(most, present) : 0;
    const box = (/** @type {unknown} */ _, /** @type {number} */ n) =>
      el("input", {
        type: "checkbox",
        "data-box": n + 1,
        "aria-label": `${sheet.titleOf(name)} ${n + 1}`,
      });
    if (boxes) refill(boxes, Array.from({ length: count }, box));
    boxes?.querySelectorAll("input").forEach((made, n) => (made.checked = n < present));
  }
}

/** @param {Element} control */
const trackerOf = (control) =>
  /** @type {HTMLElement | null} */ (control.closest(".rw-tracker"))?.dataset.key;
/** @param {Calculator} host */
const fieldsOf = (host) => [...host.querySelectorAll(".rw-tracker")].map(controlOf);

/** For each tracker that was typed in before the scripts had loaded, a function that enters its text. @param {Calculator} host */
export const typedEarly = (host) =>
  fieldsOf(host)
    .filter(({ value }) => value)
    .map((field) => {
      const text = field.value;
      return () => change(host, field, (sheet, name) => typed(sheet, name, text));
    });

/** @param {Calculator} host */
export function watchTrackers(host) {
  const finish = (/** @type {HTMLInputElement} */ field) => {
    if (unfinished.delete(field))
      change(host, field, (sheet, name) => typed(sheet, name, field.value));
  };
  /** @param {string} type @param {(control: HTMLInputElement, event: any) => unknown} react */
  const on = (type, react) =>
    host.addEventListener(type, (event) => {
      const control = /** @type {HTMLInputElement} */ (event.target);
      if (trackerOf(control)) react(control, event);
    });
  on("click", (control) => {
    const { by } = control.dataset;
    if (by) change(host, control, (sheet, name) => stepped(sheet, name, Number(by)));
    // What is typed next replaces the value, wherever the finger put the caret.
    else if (control.type === "text" && !unfinished.has(control)) control.select();
  });
  on("input", (control) => {
    const { box } = control.dataset;
    if (box) change(host, control, (sheet, name) => ticked(sheet, name, Number(box)));
    else unfinished.add(control);
  });
  on("focusout", finish);
  on("keydown", (control, event) => {
    const by = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    if (
      control.type !== "text" ||
      event.isComposing ||
      !(by || event.key === "Enter" || event.key === "Escape")
    )
      return;
    event.preventDefault();
    if (event.key === "Escape") unfinished.delete(control);
    finish(control);
    if (by) change(host, control, (sheet, name) => stepped(sheet, name, by));
    showTrackers(host, host.sheet);
    control.select();
  });
  // Safari leaves the focus in a field when a button is pressed, and so does leaving the page.
  for (const type of ["pointerdown", "visibilitychange", "pagehide"]) {
    addEventListener(
      type,
      ({ target }) =>
        fieldsOf(host)
          .filter((field) => field !== target)
          .forEach(finish),
      true,
    );
  }
}

/** @param {Calculator} host @param {Element} control @param {(sheet: WorkedSheet, name: string) => Tally} count */
function change(host, control, count) {
  const [sheet, name] = [host.fresh(), `${trackerOf(control)}`];
  const refuse = (/** @type {string | undefined} */ message) =>
    host.refuseAction(message ? [{ kind: "refused", path: [name], message }] : []);
  const tally = count(sheet, name);
  if ("refusal" in tally) return refuse(tally.refusal);
  const [path, held, value] = [
    ["inputs", name],
    sheet.saved.inputs[name],
    sheet.toStore(name, tally.value),
  ];
  if (same(value, held)) return refuse(tally.note);
  const last = entriesOf(host.store).at(-1);
  const recent =
    last &&
    !last.undone &&
    !last.thrown &&
    last.changes.length === 1 &&
    Date.now() - (last.time ?? 0) < MILLISECONDS;
  const amended = recent
    ? last.changes.find((one) => one.id === sheet.id && same([one.path, one.left], [path, held]))
    : undefined;
  const [before, after] = [amended ? amended.value : held, value].map(
    (x) => sheet.present(name, x ?? null) ?? "none",
  );
  const text = `${sheet.saved.name && `${sheet.name}: `}${sheet.titleOf(name)} ${before} → ${after}${tally.note ? `, as ${tally.note}` : ""}.`;
  // Counting from or up to the greatest value reads whatever that is worked out from.
  const reads = [before, after].includes(sheet.greatest(name))
    ? [{ id: sheet.id, path: ["inputs"] }]
    : [];
  host.keep();
  commit(
    host.store,
    { text, ids: [sheet.id], changes: [{ id: sheet.id, path, value }], reads },
    Boolean(amended),
  );
}
