// Shows the log, and the latest entry or notice where the player is looking.
import { button, closer, el, rebuild, shownFaces } from "../page/dom";
import { entriesOf, reverse } from "../sheets/history";

/** @import {Entry} from "../sheets/history" */
/** @import {Store} from "../storage/store" */

const MOST_THROWS = 40;
const MOST_LISTED = 100;

/** @param {{dice: unknown, total: unknown, shown: string[]}[]} thrown */
export const thrownDice = (thrown) =>
  thrown.slice(0, MOST_THROWS).map(({ dice, total, shown }) => {
    const each = shownFaces(shown.slice(0, MOST_THROWS), total);
    return shown.length
      ? el("span", { "data-faces": shown }, `${dice} `, el("b", {}, `${total ?? ""}`), each)
      : "";
  });

export class Journal {
  latest = el("div", { class: "rw-outcome", role: "status" });
  #list = el("ol");
  log = el(
    "details",
    { class: "rw-log", ontoggle: () => this.show() },
    el("summary", {}, "Log"),
    this.#list,
  );
  #key = "";
  #notice = "";
  #refused = false;
  #shown = "";

  /** @param {Store} store @param {(id: string) => boolean} concerns Whether a sheet's entries belong here. */
  constructor(store, concerns) {
    this.store = store;
    this.concerns = concerns;
    store.addEventListener("logged", (event) => {
      this.#key = /** @type {CustomEvent<string>} */ (event).detail;
      this.#notice = "";
    });
    store.addEventListener("change", () => this.show());
  }

  /** Say something in place of the latest entry. @param {string} text @param {boolean} [refused] */
  say(text, refused = false) {
    [this.#key, this.#notice, this.#refused] = ["", text, refused];
    this.show();
  }

  show() {
    const all = entriesOf(this.store);
    const entries = all
      .filter(({ ids }) => ids.some(this.concerns))
      .slice(-MOST_LISTED)
      .reverse();
    const latest = all.find(({ key }) => key === this.#key);
    const state = JSON.stringify([latest, this.#notice, this.log.open && entries, entries.length]);
    // Rebuilding what has not changed would read it out again, and take the focus from its button.
    if (state === this.#shown) return;
    this.#shown = state;
    const notice = this.#notice && [
      el("p", { class: this.#refused && "rw-refused" }, this.#notice),
    ];
    const parts = latest ? this.#entry(latest) : notice;
    rebuild(this.latest, parts ? [...parts, closer(() => this.say(""))] : []);
    this.log.hidden = !entries.length;
    const line = (/** @type {Entry} */ entry) =>
      el("li", {}, this.#entry(entry, new Date(entry.time ?? 0)));
    rebuild(this.#list, this.log.open ? entries.map(line) : []);
  }

  /** @param {Entry} entry @param {Date} [time] */
  #entry({ text, key = "", undone, thrown = [], details = [] }, time) {
    const flip = () => {
      const reason = reverse(this.store, key);
      if (reason) this.say(reason, true);
    };
    const when = time?.toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    const small = [...details, when].filter(Boolean).join(" · ");
    return [
      el("p", { class: "rw-sentence" }, undone ? ["Undone: ", el("s", {}, text)] : text),
      button(undone ? "Redo" : "Undo", flip),
      el("p", { class: "rw-thrown" }, thrownDice(thrown), small && el("i", {}, small)),
    ];
  }
}
