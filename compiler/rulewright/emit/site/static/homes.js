// Where a form's data lives: in the page's address, or on the device.
import { filled, same, setAt } from "./data.js";
import { el, one, refill } from "./dom.js";
import { discard, duplicate, keepCopy, kindOf, openFiles, saveFile, whereKept } from "./files.js";
import { commit } from "./history.js";
import { addressed, addressOf, fromParams, showAddress, toParams } from "./link.js";
import { newId } from "./store.js";

/** @import {Calculator} from "./calculator.js" */
/** @import {Kind, Saved} from "./plans.js" */
/**
 * @typedef {object} Home
 * @property {(touched: boolean) => void} start Decide what the form opens with. It may have been typed in already.
 * @property {() => void} shown
 * @property {(does: string) => void} press
 * @property {() => string} link
 */

// No input or write-in field has these names.
const [SEED, ID, NEW, UNSAVED] = ["--roll", "--id", "--new", "--unsaved"];
const DELETED = "That sheet has been deleted. It can be restored from the list on the home page.";

/** A calculator, or a sheet that is not kept. Several may share one address. @implements {Home} */
export class InAddress {
  /** @param {Calculator} host */
  constructor(host) {
    this.host = host;
    const { prefix = "" } = host.dataset;
    // The same formula may be embedded twice.
    const twins = [...document.querySelectorAll("rw-calculator")].filter((other) => other.getAttribute("data-prefix") === prefix);
    this.stem = twins.indexOf(host) > 0 ? `${twins.indexOf(host) + 1}-${prefix}` : prefix;
  }

  /** Its own parameters, and those of whatever else is on the page. */
  #read() {
    const { host, stem } = this;
    const all = [...addressed()];
    const params = new Map(all.filter(([key]) => key.startsWith(stem)).map(([key, text]) => [key.slice(stem.length), text]));
    const { rest, ...data } = fromParams(params, host.specs, host.plan, host.game);
    const isOurs = (/** @type {string} */ key) => key === SEED || !(rest.has(key) || /^(q|h|--.*)$/.test(key));
    return { data, seed: params.get(SEED), others: all.filter(([key]) => !(key.startsWith(stem) && isOurs(key.slice(stem.length)))) };
  }

  start() {
    const { data, seed } = this.#read();
    this.host.seed = seed;
    this.host.open(newId(), data);
    this.host.unfold();
  }

  link() {
    const { host, stem } = this;
    const { inputs, written } = host.sheet.saved;
    const changed = Object.entries(inputs).filter(([name, value]) => !same(value, filled(host.specs[name], undefined, host.game)));
    const emptied = (/** @type {string} */ name, /** @type {any} */ value) => value === null && !host.specs[name].fields;
    const params = toParams({ inputs: Object.fromEntries(changed.filter((pair) => !emptied(...pair))), written }, host.specs, host.game);
    if (host.seed) params.set(SEED, host.seed);
    return addressOf(new Map([...this.#read().others, ...[...params].map(([key, text]) => /** @type {[string, string]} */ ([stem + key, text]))]));
  }

  shown() {
    showAddress(() => this.link());
  }

  /** @param {string} does */
  press(does) {
    const { host } = this;
    const { id } = host.sheet;
    if (does !== "clear") return;
    host.keep();
    host.seed = undefined;
    commit(host.store, { text: "Started again.", ids: [id], changes: ["inputs", "written"].map((key) => ({ id, path: [key], value: {} })) });
  }
}

/** A sheet that is kept. The address names it, and carries a copy for where it is not. @implements {Home} */
export class OnDevice {
  /** The sheet that was open until it was deleted. */
  #lost = "";
  #known = "";
  #deleting = false;

  /** @param {Calculator} host */
  constructor(host) {
    this.host = host;
    /** @type {Kind[]} */
    this.kinds = JSON.parse(host.dataset.kinds ?? "[]");
    this.lastKey = `last:${host.dataset.game}/${host.dataset.sheet}`;
    this.menu = /** @type {HTMLSelectElement} */ (one(host, ".rw-keep select"));
    this.menu.addEventListener("change", () => this.#open(this.menu.value));
    addEventListener("hashchange", () => location.hash.startsWith("#?") && this.start(false));
  }

  #siblings() {
    const { store, dataset } = this.host;
    return store.all().filter(([, { game, sheet }]) => game === dataset.game && sheet === dataset.sheet);
  }

  /** @param {string} [id] Without one, a blank sheet. */
  #open(id) {
    this.#lost = this.#known = "";
    this.host.journal.say("");
    this.host.open(id || newId(), {});
  }

  /** @param {boolean} touched */
  start(touched) {
    const { host } = this;
    const params = addressed();
    const has = (/** @type {string | undefined} */ id) => this.#siblings().some(([other]) => other === id);
    const id = params.get(ID) ?? "";
    // What was typed into a form that looked blank belongs to a new sheet.
    if (has(id) && !params.has(UNSAVED)) return this.#open(touched ? undefined : id);
    if (host.store.isDeleted(id)) {
      this.#open();
      return host.journal.say(DELETED);
    }
    const { rest, inputs, written } = fromParams(params, host.specs, host.plan, host.game);
    if (!Object.keys({ ...inputs, ...written }).length && !rest.size) {
      const last = touched || params.has(NEW) ? undefined : [host.store.read(this.lastKey), this.#siblings()[0]?.[0]].find(has);
      this.#open(last);
      if (params.has(ID)) host.journal.say("The sheet that this address names is not on this device.", true);
      return;
    }
    let saved = { ...host.blank(), inputs: filled({ fields: host.specs }, inputs, host.game), written };
    for (const [key, text] of rest) saved = setAt(saved, key.startsWith("-") ? ["written", key.slice(1)] : ["inputs", key], text);
    const link = JSON.stringify([saved.inputs, saved.written]);
    this.#open(this.#siblings().find(([, other]) => other.link === link)?.[0] ?? keepCopy({ ...saved, link }));
    host.unfold();
    host.journal.say("This is your own copy of the sheet in the link.");
  }

  #params() {
    return toParams(this.host.sheet.saved, this.host.specs, this.host.game);
  }

  link() {
    return addressOf(this.#params());
  }

  shown() {
    const { host, menu } = this;
    const { id } = host.sheet;
    const saved = host.store.get(id);
    if (!saved && this.#known === id) {
      [this.#lost, this.#known] = [id, ""];
      if (!this.#deleting) host.journal.say(DELETED);
      this.#deleting = false;
      return host.open(newId(), {});
    }
    if (!saved && host.store.get(this.#lost)) return host.open(this.#lost, {});
    if (saved && this.#known !== id) host.store.write(this.lastKey, (this.#known = id));
    const options = this.#siblings().map(([value, { name }]) => el("option", { value }, name || "Unnamed"));
    refill(menu, saved ? options : [el("option", { value: "" }, "New sheet"), ...options]);
    menu.value = saved ? id : "";
    for (const does of ["save", "duplicate", "delete"]) one(host, `[data-does=${does}]`).toggleAttribute("disabled", !saved);
    whereKept(saved ? [saved] : []).then((text) => (one(host, ".rw-where").textContent = text));
    const named = new Map(saved ? [[ID, id]] : [[NEW, ""]]);
    if (host.store.unsaved.includes(id)) named.set(UNSAVED, "");
    showAddress(() => addressOf(named, saved && this.#params()));
  }

  /** @param {string} does */
  press(does) {
    const { host, kinds } = this;
    const { id } = host.sheet;
    if (does === "new") this.#open();
    if (does === "save") saveFile([id]);
    this.#deleting = does === "delete";
    if (this.#deleting) discard(id);
    if (does === "duplicate") {
      this.#open(duplicate(id));
      host.journal.say(`This is the copy, ${host.sheet.name}.`);
    }
    if (does !== "open") return;
    openFiles(kinds, (text, refused, ids) => {
      const here = ids.find((one) => this.#siblings().some(([other]) => other === one));
      const kind = ids.length && kindOf(kinds, /** @type {Saved} */ (host.store.get(ids[0])));
      if (here) this.#open(here);
      host.journal.say(here || !kind ? text : `${text} Look for it on the home page, under ${kind.gameTitle}.`, refused);
    });
  }
}
