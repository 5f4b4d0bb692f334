// Where a form's data lives: in the page's address, or on the device.
import { isId, timeFromText, timeToText } from "./backup";
import { chooseVersions } from "./conflicts";
import { filled, same, setAt } from "../sheets/data";
import { el, one, refill } from "../page/dom";
import {
  discard,
  duplicate,
  installAdvice,
  kindOf,
  named,
  openFiles,
  saveFile,
  whereKept,
} from "./files";
import { commit } from "../sheets/history";
import { addressed, addressOf, fromParams, showAddress, toParams } from "../sheets/link";
import { movedSheets } from "./neighbours";
import { keepAll } from "./restore";
import { compare, fingerprint, newer, newId } from "./versions";

/** @import {Calculator} from "../forms/calculator" */
/** @import {Kind, Saved, Version} from "../sheets/plans" */
/** @import {Outcome} from "./restore" */
/** @import {Choice} from "./versions" */
/**
 * @typedef {object} Home
 * @property {(touched: boolean) => void} start Decide what the form opens with. It may have been typed in already.
 * @property {() => void} shown
 * @property {(does: string) => void} press
 * @property {() => string} link
 */

// No input or write-in field has these names.
const [SEED, ID, NEW, UNSAVED] = ["--roll", "--id", "--new", "--unsaved"];
// A page's own address has ID, and a copied link has VERSION_OF in its place.
const [VERSION_OF, CHANGED] = ["--of", "--changed"];
const DELETED = "That sheet has been deleted. It can be restored from the list on the home page.";

/** A calculator, or a sheet that is not kept. Several may share one address. @implements {Home} */
export class InAddress {
  /** @param {Calculator} host */
  constructor(host) {
    this.host = host;
    const { prefix = "" } = host.dataset;
    // The same formula may be embedded twice.
    const twins = [...document.querySelectorAll("rw-calculator")].filter(
      (other) => other.getAttribute("data-prefix") === prefix,
    );
    this.stem = twins.indexOf(host) > 0 ? `${twins.indexOf(host) + 1}-${prefix}` : prefix;
  }

  /** Its own parameters, and those of whatever else is on the page. */
  #read() {
    const { host, stem } = this;
    const all = [...addressed()];
    const params = new Map(
      all
        .filter(([key]) => key.startsWith(stem))
        .map(([key, text]) => [key.slice(stem.length), text]),
    );
    const { rest, ...data } = fromParams(params, host.specs, host.plan, host.game);
    const isOurs = (/** @type {string} */ key) =>
      key === SEED || !(rest.has(key) || /^(q|h|--.*)$/.test(key));
    return {
      data,
      seed: params.get(SEED),
      others: all.filter(([key]) => !(key.startsWith(stem) && isOurs(key.slice(stem.length)))),
    };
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
    const changed = Object.entries(inputs).filter(
      ([name, value]) => !same(value, filled(host.specs[name], undefined, host.game)),
    );
    const emptied = (/** @type {string} */ name, /** @type {any} */ value) =>
      value === null && !host.specs[name].fields;
    const params = toParams(
      { inputs: Object.fromEntries(changed.filter((pair) => !emptied(...pair))), written },
      host.specs,
      host.game,
    );
    if (host.seed) params.set(SEED, host.seed);
    return addressOf(
      new Map([
        ...this.#read().others,
        ...[...params].map(([key, text]) => /** @type {[string, string]} */ ([stem + key, text])),
      ]),
    );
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
    commit(host.store, {
      text: "Started again.",
      ids: [id],
      changes: ["inputs", "written"].map((key) => ({ id, path: [key], value: {} })),
    });
  }
}

/** A sheet that is kept. The address names it, and carries a copy for where it is not. @implements {Home} */
export class OnDevice {
  /** The sheet that was open until it was deleted. */
  #lost = "";
  #known = "";
  #deleting = false;
  /** The address holds a version that is not stored yet. */
  #choosing = false;

  /** @param {Calculator} host */
  constructor(host) {
    this.host = host;
    /** @type {Kind[]} */
    this.kinds = JSON.parse(host.dataset.kinds ?? "[]");
    this.games = this.kinds.map(({ game }) => game);
    this.lastKey = `last:${host.dataset.game}/${host.dataset.sheet}`;
    this.menu = /** @type {HTMLSelectElement} */ (one(host, ".rw-keep select"));
    this.menu.addEventListener("change", () => this.#open(this.menu.value));
    addEventListener("hashchange", () => location.hash.startsWith("#?") && this.start(false));
    one(host, ".rw-keep").after(
      movedSheets(this.kinds, this.games, (outcome) => this.#opened(outcome)),
    );
  }

  #siblings() {
    const { store, dataset } = this.host;
    return store
      .all()
      .filter(([, { game, sheet }]) => game === dataset.game && sheet === dataset.sheet);
  }

  /** @param {string} [id] Without one, a blank sheet. */
  #open(id) {
    this.#lost = this.#known = "";
    this.host.journal.say("");
    this.host.open(id || newId(), {});
  }

  /** @param {boolean} touched What was typed into a form that looked blank never goes into a sheet that was here. */
  start(touched) {
    const { host } = this;
    const params = addressed();
    const siblings = this.#siblings();
    const has = (/** @type {string | undefined} */ id) => siblings.some(([other]) => other === id);
    const id = params.get(ID) ?? "";
    const version = this.#versionIn(params);
    // A bookmark opens the sheet as it is now, unless it holds a later version.
    const isLater =
      params.has(UNSAVED) || (version?.saved.changed ?? 0) > (host.store.get(id)?.changed ?? 0);
    if (has(id) && !(version && isLater)) return this.#open(touched ? undefined : id);
    if (host.store.isDeleted(id)) {
      this.#open();
      return host.journal.say(DELETED);
    }
    if (version) return this.#receive(version, params, touched);
    this.#open(
      touched || params.has(NEW)
        ? undefined
        : [host.store.read(this.lastKey), siblings[0]?.[0]].find(has),
    );
    if (params.has(ID))
      host.journal.say("The sheet that this address names is not on this device.", true);
  }

  /** @param {Map<string, string>} params @returns {Version | undefined} */
  #versionIn(params) {
    const { host } = this;
    const { rest, inputs, written } = fromParams(params, host.specs, host.plan, host.game);
    const id = [params.get(ID), params.get(VERSION_OF)].find(isId);
    if (!Object.keys({ ...inputs, ...written }).length && !rest.size) return undefined;
    let saved = {
      ...host.blank(),
      inputs: filled({ fields: host.specs }, inputs, host.game),
      written,
    };
    for (const [key, text] of rest)
      saved = setAt(saved, key.startsWith("-") ? ["written", key.slice(1)] : ["inputs", key], text);
    return named(this.kinds, {
      id,
      saved: { ...saved, changed: timeFromText(params.get(CHANGED)) },
    });
  }

  /** A link spells out defaults and leaves out blanks, so sheets are compared as links. @param {Saved} saved */
  #print = (saved) => {
    const { specs, game, dataset } = this.host;
    if (saved.game !== dataset.game || saved.sheet !== dataset.sheet) return fingerprint(saved);
    const params = toParams(
      { inputs: filled({ fields: specs }, saved.inputs, game), written: saved.written ?? {} },
      specs,
      game,
    );
    return JSON.stringify([...params].sort());
  };

  /** @param {Version} version @param {Map<string, string>} params @param {boolean} touched */
  #receive(version, params, touched) {
    const { host } = this;
    const print = this.#print;
    const [match] = compare(host.store.held(), [version], print);
    const { mine, key, guessed } = match;
    const keep = (/** @type {Choice} */ choice) =>
      keepAll(host.store, [version], new Map([[key, choice]]), { print });
    const isOldBookmark =
      params.has(ID) &&
      !params.has(UNSAVED) &&
      (guessed ? !version.saved.changed : newer(match) !== "theirs");
    this.#choosing = Boolean(match.conflict) && !isOldBookmark;
    if (!mine) {
      this.#open(keep("theirs").ids[0]);
      host.unfold();
      return host.journal.say("This is your own copy of the sheet in the link.");
    }
    this.#open(!touched && this.#siblings().some(([id]) => id === mine.id) ? mine.id : undefined);
    if (isOldBookmark && !guessed) return mine.deleted ? host.journal.say(DELETED) : undefined;
    if (!this.#choosing) return touched ? undefined : this.#opened(keep("mine"));
    chooseVersions([match], "In the link").then((choices) => {
      this.#choosing = false;
      // What could not be saved is nowhere but in this address.
      const choice = choices?.get(key) ?? (params.has(UNSAVED) ? "both" : undefined);
      if (choice) this.#opened(keep(choice));
      else this.shown();
    });
  }

  /** @param {Outcome} outcome */
  #opened({ text, refused, ids }) {
    const { host } = this;
    const siblings = new Set(this.#siblings().map(([id]) => id));
    const here = [...ids.filter((id) => id === host.sheet.id), ...ids].find((id) =>
      siblings.has(id),
    );
    const kind = ids.length && kindOf(this.kinds, /** @type {Saved} */ (host.store.get(ids[0])));
    if (here) this.#open(here);
    host.journal.say(
      here || !ids.length
        ? text
        : `${text} Look for it on the home page${kind ? `, under ${kind.gameTitle}` : ""}.`,
      refused,
    );
  }

  #params() {
    const { sheet, specs, game, store } = this.host;
    const params = toParams(sheet.saved, specs, game);
    const changed = timeToText(store.get(sheet.id)?.changed);
    return changed ? params.set(CHANGED, changed) : params;
  }

  link() {
    const { sheet, store } = this.host;
    const params = this.#params();
    return addressOf(store.get(sheet.id) ? params.set(VERSION_OF, sheet.id) : params);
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
    const siblings = this.#siblings();
    const options = siblings.map(([value, { name }]) => el("option", { value }, name || "Unnamed"));
    refill(menu, saved ? options : [el("option", { value: "" }, "New sheet"), ...options]);
    menu.value = saved ? id : "";
    for (const does of ["save", "duplicate", "delete"])
      one(host, `[data-does=${does}]`).toggleAttribute("disabled", !saved);
    const advice = installAdvice(siblings.length > 0);
    whereKept(saved ? [saved] : []).then(
      (text) => (one(host, ".rw-where").textContent = `${text} ${advice}`.trim()),
    );
    const sent = new Map(saved ? [[ID, id]] : [[NEW, ""]]);
    if (host.store.unsaved.includes(id)) sent.set(UNSAVED, "");
    if (!this.#choosing) showAddress(() => addressOf(sent, saved && this.#params()));
  }

  /** @param {string} does */
  press(does) {
    const { host } = this;
    const { id } = host.sheet;
    if (does === "new") this.#open();
    if (does === "save") saveFile([id]);
    this.#deleting = does === "delete";
    if (this.#deleting) discard(id);
    if (does === "duplicate") {
      this.#open(duplicate(id));
      host.journal.say(`This is the copy, ${host.sheet.name}.`);
    }
    if (does === "open") openFiles(this.kinds, this.games, (outcome) => this.#opened(outcome));
  }
}
