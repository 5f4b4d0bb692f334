// Shows the odds of a roll before it is made. forecaster.js works them out.
import { el, one, refill } from "../page/dom";

/** @import {Plan, Saved, SheetPlan} from "../sheets/plans" */
/**
 * @typedef {object} Job
 * @property {string} module
 * @property {Saved} sheet
 * @property {SheetPlan} plan
 * @property {Plan[]} places The values whose odds are wanted.
 * @property {{number: number, answers: Record<string, any>, target?: Saved, list: Plan | null, line: number}} [action]
 */
/** @typedef {{share: number, percent: string}} Chance */
/** @typedef {{place: number, share: number, says: string}} Bar */
/**
 * The odds of a condition, of some names, or of an amount, which may be certain.
 * @typedef {{estimated: boolean} & (Chance | {certain: string} | {named: (Chance & {name: string})[], more: number} | {bars: Bar[], ends: string[], mean: string, applies: string})} Odds
 */

/** @type {Worker | undefined} */
let worker;
/** @type {Map<Forecast, Job>} Only the latest job of each waits for the worker. */
const waiting = new Map();
let busy = false;

function next() {
  const [first] = waiting;
  if (busy || !first) return;
  const [forecast, job] = first;
  waiting.delete(forecast);
  busy = true;
  worker ??= new Worker(new URL("forecaster.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => {
    busy = false;
    if (!waiting.has(forecast)) forecast.show(job.places, data);
    next();
  };
  worker.postMessage(job);
}

/** @param {string} name @param {Chance} chance */
const chanceLine = (name, { share, percent }) =>
  el(
    "p",
    { class: "rw-likely", style: `--share:${share * 100}%` },
    el("span", {}, name),
    el("b", {}, percent),
  );

/** @param {Plan} place @param {Odds} odds */
function shown({ title = "", unit }, odds) {
  const name = title + (odds.estimated ? " *" : "");
  if ("percent" in odds) return el("div", { class: "rw-whether" }, chanceLine(name, odds));
  const caption = el("span", { class: "rw-caption" }, name);
  if ("certain" in odds)
    return el(
      "span",
      { class: "rw-certain" },
      el("span", {}, `${name} `),
      el("b", {}, odds.certain),
    );
  if ("named" in odds) {
    const more = odds.more > 0 && el("p", { class: "rw-help" }, `And ${odds.more} more.`);
    return el(
      "div",
      { class: "rw-which" },
      caption,
      odds.named.map((line) => chanceLine(line.name, line)),
      more,
    );
  }
  const { bars, ends, mean, applies } = odds;
  const usual = `Average ${mean}${unit ? ` ${unit}` : ""}${applies && `, in ${applies} of rolls`}`;
  const [says, peak] = [
    el("p", { class: "rw-help" }, usual),
    Math.max(...bars.map(({ share }) => share)),
  ];
  const drawn = bars.map((bar) =>
    el("i", {
      style: `grid-column:${bar.place + 1};--share:${(bar.share / peak) * 100}%`,
      onpointerenter: () => (says.textContent = bar.says),
      onclick: () => (says.textContent = bar.says),
    }),
  );
  const chart = el(
    "div",
    {
      class: "rw-bars",
      role: "img",
      "aria-label": `${title}: ${ends.join(" to ")}`,
      onmouseleave: () => (says.textContent = usual),
    },
    drawn,
  );
  return el(
    "div",
    { class: "rw-how-much" },
    caption,
    chart,
    el(
      "p",
      { class: "rw-ends" },
      ends.map((end) => el("span", {}, end)),
    ),
    says,
  );
}

export class Forecast {
  #asked = "";
  /** @type {HTMLElement[]} */
  #steps = [];

  /** @param {HTMLElement} panel @param {string} module */
  constructor(panel, module) {
    this.panel = panel;
    this.module = new URL(module, location.href).href;
    /** @type {Plan[]} */
    this.places = JSON.parse(`${panel.dataset.foresees}`);
  }

  /** @param {Omit<Job, "module" | "places">} what @param {HTMLElement[]} [steps] The places of steps that show their odds too. */
  ask(what, steps = []) {
    const places = [...this.places, ...steps.map((step) => JSON.parse(`${step.dataset.foresees}`))];
    const asked = JSON.stringify([what.sheet.inputs, what.action, steps.length]);
    if (asked === this.#asked) return;
    [this.#asked, this.#steps] = [asked, steps];
    this.panel.setAttribute("aria-busy", "true");
    waiting.set(this, { ...what, module: this.module, places });
    next();
  }

  /** @param {Plan[]} places @param {{odds: (Odds | null)[], note: string, milliseconds: number}} answer */
  show(places, { odds, note, milliseconds }) {
    const made = places.map((place, n) => odds[n] && shown(place, odds[n]));
    const own = made.splice(0, this.places.length).flatMap((part) => part ?? []);
    const ofKind = (/** @type {string} */ kind) => own.filter((part) => part.className === kind);
    const certain = ofKind("rw-certain").flatMap((part, n) => [n ? " · " : "Certain: ", part]);
    const summary = certain.length ? [el("p", { class: "rw-certainties" }, certain)] : [];
    one(this.panel, "div").replaceChildren(
      ...["rw-whether", "rw-how-much", "rw-which"].flatMap(ofKind),
      ...summary,
    );
    refill(one(this.panel, ":scope > p"), [note]);
    this.#steps.forEach((step, n) => step.replaceChildren(made[n] ?? ""));
    this.panel.hidden = !own.length && !note;
    this.panel.dataset.milliseconds = `${milliseconds}`;
    this.panel.removeAttribute("aria-busy");
  }
}
