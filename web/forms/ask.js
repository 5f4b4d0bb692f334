// What happens when an action's button is pressed: any questions, and then one run.
import { hold, perform, work } from "../sheets/actions";
import { filled, own, setAt } from "../sheets/data";
import { el, one, refill } from "../page/dom";
import { follow, seeded, WorkedSheet } from "../sheets/evaluate";
import { Form } from "./form";
import { commit } from "../sheets/history";
import { findLine, headingOf } from "../sheets/lines";
import { keepTarget, lastTarget } from "../sheets/targets";
import { showValues, wordsOf } from "./values";

/** @import {Scene} from "../sheets/actions" */
/** @import {Calculator} from "./calculator" */
/** @import {Fault} from "../sheets/evaluate" */
/** @import {Action, Plan, Saved, SheetPlan} from "../sheets/plans" */

/** @typedef {Scene & {place: number, refusal?: string}} Located A scene, with its line's place or why the action no longer applies. */

/** @type {Map<string, {inputs: Record<string, any>}>} An action with a target offers its last answers again. */
const remembered = new Map();

/** @param {Calculator} host @param {HTMLElement} pressed */
export function press(host, pressed) {
  const number = Number(pressed.dataset.action);
  const action = host.plan.actions[number];
  /** @type {Plan | null} */
  const list = JSON.parse(
    /** @type {HTMLElement | null} */ (pressed.closest("[data-shows]"))?.dataset.shows ?? "null",
  );
  // The sheet as the player saw it, which another tab may have changed since.
  const shown = host.sheet;
  const [lines, pressedAt] = [(list && shown.valueAt(list)) ?? [], Number(pressed.dataset.line)];
  const heading = list && pressed.dataset.line ? headingOf(list) : null;
  const subject = heading && wordsOf(follow(lines[pressedAt], heading.path), heading, host.game);
  /** @returns {Located} */
  const scene = () => {
    const sheet = host.fresh();
    const now = (list && sheet.valueAt(list)) ?? [];
    const place = list && heading ? findLine(list, lines, pressedAt, now) : NaN;
    const found = { sheet, line: now[place], place };
    if (sheet.id !== shown.id)
      return { ...found, refusal: `${shown.name}’s sheet is no longer open.` };
    if (place < 0)
      return {
        ...found,
        refusal: `${subject} has been changed or removed meanwhile. Choose its line again.`,
      };
    return hold(action.when, found)
      ? found
      : { ...found, refusal: `${action.title} no longer applies, as the sheet has changed.` };
  };
  const template = /** @type {HTMLTemplateElement | null} */ (
    host.querySelector(`[data-asks="${number}"]`)
  );
  const atOnce =
    !template || (template.dataset.onRequest !== undefined && pressed.dataset.peek === undefined);
  if (atOnce) {
    const { refusal, ...now } = scene();
    return host.refuseAction(
      refusal
        ? [{ kind: "refused", path: [], message: refusal }]
        : onSheet(action, run(host, action, now, {})),
    );
  }
  const dialog = /** @type {HTMLDialogElement} */ (
    document.importNode(template.content, true).firstElementChild
  );
  one(dialog, ".rw-title").textContent = [action.title, subject].filter(Boolean).join(": ");
  // The button may have been made anew by then.
  const again = () =>
    one(host, `[data-action="${number}"]${heading ? `[data-line="${scene().place}"]` : ""}`);
  dialog.addEventListener("close", () =>
    (pressed.isConnected ? pressed : again())?.focus({ preventScroll: true }),
  );
  new Question(host, action, dialog, scene, { number, list }).open();
}

/** The faults, if it is refused. @param {Calculator} host @param {Action} action @param {Scene} scene @param {Record<string, any>} answers */
function run(host, action, scene, answers) {
  const { entry, faults } = perform(action, scene, answers);
  if (entry) {
    host.keep();
    commit(host.store, entry);
  }
  return faults;
}

/** The faults, with the paths of the sheet's own inputs. @param {Action} action @param {Fault[]} faults */
const onSheet = (action, faults) =>
  faults.map((fault) => {
    const place = own(action.given, fault.path[0]);
    return { ...fault, path: place?.of === "sheet" ? place.path.slice(0, 1) : [] };
  });

class Question {
  /** @param {Calculator} host @param {Action} action @param {HTMLDialogElement} dialog @param {() => Located} scene @param {{number: number, list: Plan | null}} pressed */
  constructor(host, action, dialog, scene, pressed) {
    const [key, odds] = [`${host.sheet.id} ${pressed.number}`, one(dialog, ".rw-odds")];
    this.pressed = pressed;
    this.forecast = odds && host.forecast(odds);
    this.host = host;
    this.action = action;
    this.dialog = dialog;
    this.scene = scene;
    this.menu = /** @type {HTMLSelectElement | null} */ (dialog.querySelector(".rw-target select"));
    const specs = host.game.formulas.get(action.formula).inputs;
    const fields = Object.fromEntries(action.asks.map((name) => [name, specs[name]]));
    this.answers = remembered.get(key) ?? { inputs: filled({ fields }, {}, host.game) };
    this.target = lastTarget(host.store, host.sheet.id, action);
    if (action.targets.length) remembered.set(key, this.answers);
    /** @type {import("./form").Owner["edit"]} */
    const edit = (path, value) => {
      this.answers.inputs = filled({ fields }, setAt(this.answers, path, value).inputs, host.game);
      this.#show();
    };
    this.form = new Form(dialog, host.game, action.formula, {
      data: () => this.answers,
      edit,
      removeItem: (path) => {
        const items = path.slice(0, -1).reduce(own, this.answers);
        edit(
          path.slice(0, -1),
          items.filter((/** @type {unknown} */ _, /** @type {number} */ n) => n !== path.at(-1)),
        );
      },
      refuse: (text) => this.#say([{ text, refused: true }]),
    });
  }

  open() {
    const { host, action, dialog, menu } = this;
    this.#offerTargets();
    if (menu?.length === 1 && !action.needsTarget) menu.closest(".rw-target")?.remove();
    menu?.addEventListener("change", () => {
      this.target = menu.value ? { id: menu.value, name: menu.selectedOptions[0].text } : undefined;
      keepTarget(host.store, host.sheet.id, action, this.target);
      this.#show();
    });
    const refresh = () => {
      this.#offerTargets();
      this.#show();
    };
    host.store.addEventListener("change", refresh);
    dialog.addEventListener("close", () => {
      host.store.removeEventListener("change", refresh);
      dialog.remove();
    });
    one(dialog, "[data-does=cancel]").addEventListener("click", () => dialog.close());
    one(dialog, "[data-does=confirm]").addEventListener("click", () => this.#confirm());
    host.append(dialog);
    this.#show();
    dialog.showModal();
    // Not its first field, which would bring up a phone's keyboard.
    dialog.focus();
  }

  #offerTargets() {
    const { host, action, menu, target } = this;
    if (!menu) return;
    const others = host.store
      .all()
      .filter(([id, saved]) => id !== host.sheet.id && this.#canAimAt(saved));
    // Those who are side by side come first.
    const seats = [host.store.read(`seats:${host.dataset.game}`)].flat();
    others.sort(([a], [b]) => Number(seats.includes(b)) - Number(seats.includes(a)));
    const gone = target && !others.some(([id]) => id === target.id);
    refill(menu, [
      el("option", { value: "" }, action.needsTarget ? "Choose…" : "None of the kept sheets"),
      gone && el("option", { value: target.id, disabled: true }, `${target.name} (gone)`),
      ...others.map(([id, { name }]) => el("option", { value: id }, name || "Unnamed")),
    ]);
    menu.value = target?.id ?? "";
  }

  /** @param {Saved} saved */
  #canAimAt({ game, sheet }) {
    return game === this.host.dataset.game && this.action.targets.includes(sheet);
  }

  /** @returns {Located} */
  #scene() {
    const { store, game } = this.host;
    const scene = this.scene();
    if (!this.target || !this.menu) return scene;
    const { id, name } = this.target;
    const saved = store.get(id);
    if (!saved || !this.#canAimAt(saved))
      return { refusal: `Target: ${name} is no longer on this device. Choose again.`, ...scene };
    return {
      ...scene,
      target: new WorkedSheet(
        id,
        saved,
        /** @type {SheetPlan} */ (game.sheets.get(saved.sheet)),
        game,
      ),
    };
  }

  /** Show what can be known before any die is thrown. */
  #show() {
    const scene = this.#scene();
    this.form.show();
    this.dialog.classList.toggle("rw-stale", Boolean(scene.refusal));
    if (scene.refusal) return this.#say([{ text: scene.refusal, refused: true }]);
    const working = work(this.action, scene, this.answers.inputs, seeded());
    showValues(this.dialog, working);
    const action = {
      ...this.pressed,
      line: scene.place,
      answers: this.answers.inputs,
      target: scene.target?.saved,
    };
    this.forecast?.then((made) =>
      made.ask({ sheet: scene.sheet.saved, plan: this.host.plan, action }),
    );
    if (this.action.needsTarget && !scene.target)
      this.#say([{ text: "Still needed: Target.", refused: false }]);
    else this.#refuse(working.faults);
  }

  /** @param {Fault[]} faults */
  #refuse(faults) {
    const titleOf = (/** @type {string} */ name) => {
      const place = own(this.action.given, name);
      return place?.of === "sheet" && place.path[0] in this.host.sheet.specs
        ? this.host.sheet.titleOf(place.path[0])
        : "";
    };
    this.#say(this.form.mark(faults, titleOf));
  }

  /** @param {{text: string, refused: boolean}[]} said */
  #say(said) {
    const status = one(this.dialog, ".rw-status");
    status.textContent = said.map(({ text }) => text).join(" ");
    status.classList.toggle(
      "rw-refused",
      said.some(({ refused }) => refused),
    );
  }

  #confirm() {
    const scene = this.#scene();
    if (!this.dialog.open) return;
    if (scene.refusal) return this.#show();
    if (!scene.target && this.action.needsTarget) {
      return this.#say([
        { text: "Target: Choose a sheet that is kept on this device.", refused: true },
      ]);
    }
    const faults = run(this.host, this.action, scene, this.answers.inputs);
    if (faults.length) this.#refuse(faults);
    else this.dialog.close();
  }
}
