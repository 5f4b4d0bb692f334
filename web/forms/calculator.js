// Brings a sheet or a formula's form to life. Every rule comes from the game's generated module.
import { hold } from "../sheets/actions";
import { press } from "./ask";
import { showLeftovers } from "./attention";
import { filled, getAt, same, setAt } from "../sheets/data";
import { el, one, refill } from "../page/dom";
import { isSet, WorkedSheet } from "../sheets/evaluate";
import { UNSAVED } from "../storage/files";
import { controlOf, Form, pathOf } from "./form";
import { commit } from "../sheets/history";
import { InAddress, OnDevice } from "../storage/homes";
import { Journal, thrownDice } from "./journal";
import { device, Store } from "../storage/store";
import { showTrackers, typedEarly, watchTrackers } from "./trackers";
import { showValues } from "./values";

/** @import {Fault} from "../sheets/evaluate" */
/** @import {Game, Path, Saved, SheetPlan, Spec} from "../sheets/plans" */

const MOST_FAULTS = 3;
/** For a field that is set once the rules have loaded. @type {any} */
const LATER = undefined;

export class Calculator extends HTMLElement {
  /** @type {Game} */ game = LATER;
  /** @type {SheetPlan} */ plan = LATER;
  /** @type {Record<string, Spec>} */ specs = LATER;
  /** @type {Store} */ store = LATER;
  /** @type {Journal} */ journal = LATER;
  /** @type {Form} */ form = LATER;
  /** @type {WorkedSheet} The sheet as it is shown. */ sheet = LATER;
  /** @type {import("../storage/homes").Home | undefined} A seat beside others has none. */ home;
  /** @type {string | undefined} What decides the dice of a formula that rolls. */ seed;
  #id = "";
  /** @type {Saved} A sheet is not stored until it is changed. */ #draft = LATER;
  /** @type {Fault[]} Why the last action was refused. */ #refusals = [];
  #started = false;

  async connectedCallback() {
    if (this.#started) return;
    this.#started = true;
    const { module = "", root, sheet = "", formula = "", kinds, seat } = this.dataset;
    try {
      this.game = { ...(await import(new URL(module, location.href).href)), root };
    } catch {
      one(this, ".rw-status").textContent =
        "The rules could not be loaded. Check your connection and reload the page.";
      dispatchEvent(new Event("rw-missing"));
      return;
    }
    this.plan = this.game.sheets.get(sheet) ?? {
      title: "",
      formula,
      namedBy: [],
      titles: [],
      written: [],
      trackers: [],
      actions: [],
    };
    this.specs = this.game.formulas.get(formula)?.inputs ?? {};
    this.store = kinds || seat ? device : new Store();
    this.#bind();
    // What was typed before the scripts had loaded.
    const early = this.form.touched().map((control) => this.form.read(control));
    const tallies = typedEarly(this);
    if (seat) this.open(seat, {});
    else
      (this.home = kinds ? new OnDevice(this) : new InAddress(this)).start(
        early.length + tallies.length > 0,
      );
    const changes = early.map(([path, value]) => ({ id: this.#id, path, value }));
    if (changes.length) {
      this.keep();
      commit(this.store, {
        text: "Kept what you typed while the page loaded.",
        ids: [this.#id],
        changes,
      });
    }
    for (const enter of tallies) enter();
    this.classList.add("rw-ready");
  }

  #bind() {
    const form = one(this, "form");
    this.form = new Form(form, this.game, this.plan.formula, {
      data: () => this.fresh().saved,
      edit: (path, value, undoable) => this.#edit(path, value, undoable),
      removeItem: (path, name) => this.#edit(path, undefined, `Removed ${name}.`, true),
      refuse: (message) => this.refuseAction([{ kind: "refused", path: [], message }]),
    });
    if (!this.dataset.seat) {
      this.journal = new Journal(this.store, (id) => id === this.#id);
      one(this, ".rw-totals").prepend(this.journal.latest);
      if (this.dataset.sheet) one(this, ".rw-totals").before(this.journal.log);
    }
    this.store.addEventListener("change", () => {
      this.#refusals = [];
      if (this.isConnected && this.#id) this.#show();
    });
    this.addEventListener("click", (event) => this.#press(event));
    watchTrackers(this);
    this.querySelector(".rw-working")?.addEventListener("toggle", () => this.#foresee());
    // What is folded away on the screen belongs on paper.
    addEventListener("beforeprint", () => {
      const folded = [
        ...this.querySelectorAll(
          ".rw-part details:not([open]), .rw-of-formula .rw-working:not([open])",
        ),
      ];
      const fold = (/** @type {boolean} */ open) =>
        folded.forEach((part) => part.toggleAttribute("open", open));
      fold(true);
      addEventListener("afterprint", () => fold(false), { once: true });
    });
  }

  /** @returns {Saved} */
  blank() {
    const { game = "", sheet = "" } = this.dataset;
    return {
      format: 1,
      game,
      sheet,
      name: "",
      inputs: {},
      written: {},
      namedBy: this.plan.namedBy,
    };
  }

  /** Show the stored sheet with this id, or else a new one that starts with `data`. @param {string} id @param {Partial<Saved>} data */
  open(id, data) {
    this.#id = id;
    this.#draft = { ...this.blank(), ...data };
    this.#refusals = [];
    if (!this.dataset.seat) this.#setView(this.store.get(id)?.view ?? "build");
    this.#show();
    if (this.home) this.journal.show();
  }

  /** The sheet as it is stored at this moment, which another tab may have changed. */
  fresh() {
    const saved = this.store.get(this.#id) ?? this.#draft;
    const state = JSON.stringify([this.#id, saved.inputs, saved.written, saved.name, this.seed]);
    const lenient = Boolean(this.dataset.sheet) && this.dataset.rolls === undefined;
    if (state !== this.#state)
      this.sheet = new WorkedSheet(this.#id, saved, this.plan, this.game, {
        seed: this.seed,
        lenient,
      });
    this.#state = state;
    return this.sheet;
  }
  #state = "";

  /** Store the sheet with every input in its place, before something in it is changed. */
  keep() {
    const { inputs } = this.fresh().saved;
    const stored = this.store.get(this.#id);
    const { namedBy } = this.plan;
    if (stored && same([stored.inputs, stored.namedBy], [inputs, namedBy])) return;
    this.store.put(this.#id, {
      view: this.dataset.view,
      ...(stored ?? this.#draft),
      inputs,
      namedBy,
    });
  }

  /** @param {Path} path @param {any} value @param {string} [undoable] Words for the log. @param {boolean} [item] */
  #edit(path, value, undoable, item) {
    const id = this.#id;
    this.keep();
    // Dice belong to the figures that they were thrown for.
    if (path[0] === "inputs") this.seed = undefined;
    if (undoable)
      return commit(this.store, {
        text: undoable,
        ids: [id],
        changes: [{ id, path, value, item }],
      });
    const [place, name] = path;
    const whole = getAt(setAt(this.fresh().saved, path, value), [place, name]);
    this.store.set(
      id,
      [place, name],
      place === "inputs" ? filled(this.specs[name], whole, this.game) : (whole ?? undefined),
    );
    this.store.announce();
  }

  /** @param {Fault[]} faults */
  refuseAction(faults) {
    this.#refusals = faults;
    if (faults.length && this.home) this.journal.say("");
    this.#show();
  }

  /** Open the folded sections that have something filled in. */
  unfold() {
    const usual = { inputs: filled({ fields: this.specs }, {}, this.game) };
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (
      this.querySelectorAll("details [data-kind]")
    )) {
      const path = pathOf(part).slice(0, 2);
      if (!same(getAt(this.sheet.saved, path), getAt(usual, path)))
        part.closest("details")?.setAttribute("open", "");
    }
  }

  /** @param {string} view */
  #setView(view) {
    const buttons = this.querySelectorAll(".rw-views button");
    this.dataset.view = buttons.length ? view : "build";
    for (const made of buttons)
      made.setAttribute("aria-pressed", `${made.getAttribute("data-does") === view}`);
  }

  /** @param {MouseEvent} event */
  #press(event) {
    const pressed = /** @type {HTMLElement} */ (event.target);
    const { does, action } = pressed.dataset;
    if (pressed.closest("dialog") || !(does || action)) return;
    if (action) press(this, pressed);
    else if (does === "print") print();
    else if (does === "share") this.#share();
    else if (does === "roll") {
      this.seed = `${1 + Math.floor(Math.random() * 2 ** 31)}`;
      this.#show();
      this.querySelector(".rw-answer")?.scrollIntoView({ block: "nearest" });
      /** @type {HTMLElement | null} */ (this.querySelector("[aria-invalid]"))?.focus();
    } else if (does === "build" || does === "play") {
      this.#setView(does);
      const stored = this.store.get(this.#id);
      if (stored) this.store.put(this.#id, { ...stored, view: does });
    } else this.home?.press(`${does}`);
  }

  #share() {
    const link = this.home?.link() ?? "";
    const copied = navigator.clipboard?.writeText(link) ?? Promise.reject();
    copied.then(
      () => this.journal.say("Link copied."),
      () => this.journal.say("Copy the link from the address bar."),
    );
  }

  /** Bring a field into view, wherever it is folded away. @param {HTMLElement} part */
  #reveal(part) {
    const section = part.closest(".rw-part");
    if (!section?.matches(".rw-for-both"))
      this.#setView(section?.matches(".rw-for-play") ? "play" : "build");
    part.closest("details")?.setAttribute("open", "");
    part.scrollIntoView({ block: "center" });
    controlOf(part)?.focus({ preventScroll: true });
  }

  #show() {
    const sheet = this.fresh();
    this.form.show();
    showTrackers(this, sheet);
    showLeftovers(this);
    const offered = (/** @type {number} */ number, /** @type {any} */ line) => {
      const action = this.plan.actions[number];
      return hold(action.when, { sheet, line }) ? action.title : "";
    };
    showValues(this.form.root, sheet, offered);
    for (const made of /** @type {NodeListOf<HTMLElement>} */ (
      this.querySelectorAll("[data-action]:not([data-line])")
    )) {
      made.hidden = !offered(Number(made.dataset.action), undefined);
    }
    for (const section of /** @type {NodeListOf<HTMLElement>} */ (
      this.querySelectorAll("[data-when]")
    )) {
      section.hidden = !isSet(sheet.valueAt(JSON.parse(`${section.dataset.when}`)));
    }
    this.#showFaults();
    refill(one(this, ".rw-said .rw-thrown"), thrownDice(sheet.thrown));
    const roll = this.querySelector("[data-does=roll]");
    if (roll) roll.textContent = this.seed ? "Roll again" : "Roll";
    this.home?.shown();
    this.#foresee();
  }

  #foresee() {
    const panel = /** @type {HTMLElement | null} */ (this.querySelector("form > .rw-odds"));
    const steps = /** @type {HTMLElement[]} */ ([
      ...this.querySelectorAll(".rw-working[open] .rw-step-odds"),
    ]);
    if (panel)
      (this.#forecast ??= this.forecast(panel)).then((made) =>
        made.ask({ sheet: this.sheet.saved, plan: this.plan }, steps),
      );
  }
  /** @type {Promise<import("./forecast").Forecast> | undefined} */
  #forecast;

  /** @param {HTMLElement} panel */
  async forecast(panel) {
    return new (await import("./forecast")).Forecast(panel, `${this.dataset.module}`);
  }

  #showFaults() {
    const { sheet } = this;
    const titleOf = (/** @type {string} */ name) => (name in this.specs ? sheet.titleOf(name) : "");
    const said = this.form.mark([...this.#refusals, ...sheet.faults], titleOf);
    if (this.store.unsaved.length) said.unshift({ text: UNSAVED, part: undefined, refused: true });
    const lines = said
      .slice(0, MOST_FAULTS)
      .map(({ text, part }) =>
        part
          ? el("button", { type: "button", onclick: () => this.#reveal(part) }, text)
          : el("span", {}, text),
      );
    const more =
      said.length > MOST_FAULTS && el("span", {}, `And ${said.length - MOST_FAULTS} more.`);
    const status = one(this, ".rw-said .rw-status");
    refill(status, [...lines, more || ""]);
    status.classList.toggle(
      "rw-refused",
      said.some(({ refused }) => refused),
    );
  }
}

customElements.define("rw-calculator", Calculator);
