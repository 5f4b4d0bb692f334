// Brings a sheet or a formula's form to life. Every rule comes from the game's generated module.
// @ts-nocheck
import { el } from "./dom.js";
import { addItem, controlOf, load, MOST_ITEMS, partsOf, read, save, spell } from "./form.js";
import { choose, watchPickers } from "./picker.js";
import { RuleError } from "./runtime/numbers.js";
import { Run } from "./runtime/rules.js";
import { follow, showValue } from "./values.js";

// No input or write-in field has this name.
const SEED = "--roll";
const MOST_THROWS = 40;
// Servers refuse a long query, but never see what follows a #.
const LONGEST_QUERY = 4000;
const UNROLLED = new RuleError("", "");

/**
 * Each size of die has a stream of its own, so changing an input leaves the other dice as they fell.
 * An example's seed goes on to list its faces, as in `1_20_6`.
 */
function seeded(seed) {
  const thrown = new Map();
  const faces = (seed ?? "").split("_").slice(1).map((face) => parseInt(face));
  const mix = (n) => Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  const stir = (n) => mix(mix(mix(n))) >>> 0;
  return {
    randint(low, high) {
      if (!seed) throw UNROLLED;
      if (low <= faces[0] && faces[0] <= high) return faces.shift();
      const count = (thrown.get(high) ?? 0) + 1;
      thrown.set(high, count);
      const share = stir(stir(stir(parseInt(seed)) + high) + count) / 2 ** 32;
      return low + Math.floor(share * (high - low + 1));
    },
  };
}

const addressed = () =>
  new URLSearchParams(location.hash.startsWith("#?") ? location.hash.slice(1) : location.search);
const sentence = (text) => text.replace(/./, (first) => first.toUpperCase()).replace(/[^.!?]$/, "$&.");
const thrownDice = (thrown) =>
  thrown.slice(0, MOST_THROWS).map(({ dice, total, faces }) => {
    const each = `${faces}` === `${total}` ? "" : ` (${faces.slice(0, MOST_THROWS).join(", ")})`;
    return faces.length ? el("span", { "data-faces": faces }, `${dice} `, el("b", {}, `${total}`), each) : "";
  });

class Calculator extends HTMLElement {
  async connectedCallback() {
    const { module, root, prefix } = this.dataset;
    // The same formula may be embedded twice.
    const twins = [...document.querySelectorAll("rw-calculator")].filter((c) => c.dataset.prefix === prefix);
    this.stem = twins.indexOf(this) > 0 ? `${twins.indexOf(this) + 1}-${prefix}` : prefix;
    try {
      this.game = { ...(await import(new URL(module, location))), root };
    } catch {
      return this.say("The rules could not be loaded. Check your connection and reload the page.", true);
    }
    const form = (this.form = this.querySelector("form"));
    this.restore(addressed());
    watchPickers(form, this.game, (input, id) => this.pick(input, id));
    form.addEventListener("input", ({ target }) => target.role || this.update());
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("click", ({ target }) => target.matches("button:not(.rw-dice)") && this.press(target));
    this.classList.add("rw-ready");
  }

  named() {
    return partsOf(this.form).map((part) => [part, this.stem + part.dataset.key]);
  }

  restore(params) {
    this.seed = params.get(this.stem + SEED);
    for (const [part, name] of this.named()) {
      const find = (key) => {
        if (params.has(key)) part.closest("details")?.setAttribute("open", "");
        return params.get(key);
      };
      load(part, name, find, this.game);
    }
    this.update();
  }

  /** A link restores only so many items, so a list must not grow past that. */
  isFull(control) {
    const full = partsOf(control.closest("fieldset")).length >= MOST_ITEMS;
    if (full) this.say(`A list holds ${MOST_ITEMS.toLocaleString("en")} items at most.`, true);
    return full;
  }

  pick(input, id) {
    if (input.matches(".rw-add > *")) {
      if (this.isFull(input)) return;
      input.value = "";
      input = controlOf(this.add(input));
    }
    choose(input, id, this.game);
    this.update();
  }

  add(control) {
    const item = addItem(control.closest("fieldset"));
    load(item, "", () => null, this.game);
    return item;
  }

  press(button) {
    const { does, fill } = button.dataset;
    const before = this.undo;
    if (fill) return this.fill(button, JSON.parse(fill));
    if (does === "print") return print();
    if (does === "share") {
      const said = (text) => () => this.say(text);
      const copied = navigator.clipboard?.writeText(location.href) ?? Promise.reject();
      return copied.then(said("Link copied."), said("Copy the link from the address bar."));
    }
    if (does === "clear") {
      const now = addressed();
      this.restore(before ?? new URLSearchParams());
      if (!before) [this.undo, button.textContent] = [now, "Undo"];
      return;
    }
    if (does === "roll") this.seed = `${1 + Math.floor(Math.random() * 2 ** 31)}`;
    else if (button.matches(".rw-remove")) {
      const list = button.closest(".rw-item").closest("fieldset");
      button.parentElement.remove();
      // Not the picker itself, which would bring up a phone's keyboard.
      list.tabIndex = -1;
      list.focus({ preventScroll: true });
    } else if (this.isFull(button)) return;
    else controlOf(this.add(button))?.focus();
    this.update();
    if (does) this.querySelector("[aria-invalid]")?.focus();
  }

  /** Run a formula that rolls, and write what it gives into the inputs. */
  fill(button, { formula, given: sources, fills }) {
    const { library, formulas } = this.game;
    const given = new Map(Object.entries(sources).map(([name, from]) => [name, this.valueAt(from)]));
    const note = button.parentElement.querySelector(".rw-thrown") ?? el("p", { class: "rw-thrown", role: "status" });
    button.after(note);
    if ([...given.values()].includes(undefined)) return note.replaceChildren(this.fault);
    try {
      const run = new Run(library);
      const result = formulas.get(formula)(run, given);
      for (const part of partsOf(this.form).filter((one) => Object.hasOwn(fills, one.dataset.key))) {
        const step = fills[part.dataset.key];
        const texts = spell(step ? result.get(step) : result, "", new Map());
        load(part, "", (name) => texts.get(name), this.game);
      }
      note.replaceChildren(...thrownDice(run.thrown));
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      note.replaceChildren(sentence(error.message));
    }
    this.update();
  }

  valueAt({ from, path }) {
    return follow({ input: this.inputs, step: this.steps, result: this.result }[from], path);
  }

  say(text, refused = false) {
    const status = this.querySelector(".rw-status");
    if (status.textContent !== text) status.textContent = text;
    status.classList.toggle("rw-refused", refused);
  }

  update() {
    this.undo = null;
    this.querySelector("[data-does=clear]").textContent = "Start again";
    this.remember();
    if (!this.dataset.formula) return;
    this.work();
    for (const place of this.querySelectorAll("[data-shows]")) {
      const plan = JSON.parse(place.dataset.shows);
      const value = this.valueAt(plan);
      place.replaceChildren(...showValue(value, plan, this.game));
      place.parentElement.classList.toggle(plan.lines ? "rw-spare" : "rw-moot", value === null || value?.length === 0);
    }
    for (const section of this.querySelectorAll("[data-when]")) {
      const value = this.valueAt(JSON.parse(section.dataset.when));
      section.hidden = !value || value.length === 0;
    }
    const roll = this.querySelector("[data-does=roll]");
    if (roll) roll.textContent = this.seed ? "Roll again" : "Roll";
  }

  work() {
    const { library, formulas } = this.game;
    const [rng, thrown, missing, faults] = [seeded(this.seed), [], new Set(), []];
    let stopped;
    const run = (name, given, steps = new Map()) => {
      if (missing.size || faults.length || stopped) return;
      try {
        return formulas.get(name)(Object.assign(new Run(library, rng), { thrown, steps }), given);
      } catch (error) {
        if (!(error instanceof RuleError)) throw error;
        stopped = error;
      }
    };
    for (const control of this.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
    const inputs = partsOf(this.form).filter(({ dataset }) => !("free" in dataset));
    const reading = { library, missing, faults, run };
    this.inputs = new Map(inputs.map((part) => [part.dataset.key.replace("-", ""), read(part, reading)]));
    const steps = new Map();
    this.result = run(this.dataset.formula, this.inputs, steps);
    // A step hides the input of the same name, even before it is worked out.
    const blank = this.game.steps.get(this.dataset.formula).map(({ path }) => [path[0]]);
    this.steps = new Map([...this.inputs, ...blank, ...steps]);
    const refusal = faults[0] ?? stopped?.message;
    this.fault = refusal ? sentence(refusal) : missing.size ? `Still needed: ${[...missing].join(", ")}.` : "";
    this.say(this.fault, Boolean(refusal));
    this.querySelector(".rw-totals .rw-thrown").replaceChildren(...thrownDice(thrown));
  }

  remember() {
    const url = new URL(location);
    const named = [...this.named(), [null, this.stem + SEED]];
    const ours = (key) => named.some(([, name]) => key === name || key.startsWith(`${name}.`));
    const params = new Map([...addressed()].filter(([key]) => !ours(key)));
    for (const [part, name] of named) {
      if (part) save(part, name, params);
      else if (this.seed) params.set(name, this.seed);
    }
    const query = `${new URLSearchParams([...params])}`;
    const long = query.length > LONGEST_QUERY;
    url.search = long ? "" : query;
    if (long || url.hash.startsWith("#?")) url.hash = long ? `?${query}` : "";
    try {
      history.replaceState(history.state, "", url);
    } catch {
      // Safari allows only so many of these in a row.
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.remember(), 1000);
    }
  }
}

customElements.define("rw-calculator", Calculator);
