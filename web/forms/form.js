// Binds the controls that controls.py writes to a sheet's data. A control changes only its own value.
import {
  filled,
  fromText,
  getAt,
  isUnknown,
  itemOf,
  MOST_ITEMS,
  specAt,
  toText,
} from "../sheets/data";
import { el, one } from "../page/dom";
import { choose, watchPickers } from "./picker";
import { Run } from "../runtime/rules";

/** @import {Fault} from "../sheets/evaluate" */
/** @import {Game, Path, Spec} from "../sheets/plans" */
/**
 * @typedef {object} Owner Paths begin with "inputs" or "written".
 * @property {() => any} data
 * @property {(path: Path, value: any, undoable?: string) => void} edit
 * @property {(path: Path, name: string) => void} removeItem
 * @property {(text: string) => void} refuse
 */

const PART = "[data-kind]";
const HOLDER = `${PART}, form, dialog`;

/** @param {Element} node @returns {HTMLElement[]} */
const partsIn = (node) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (node.querySelectorAll(PART))].filter(
    (part) => part.parentElement?.closest(HOLDER) === node,
  );
/** @param {Element} node */
export const controlOf = (node) =>
  /** @type {HTMLInputElement} */ (node.querySelector("input:not([data-box]), select, textarea"));
/** @param {Element} node */
const partAround = (node) => /** @type {HTMLElement} */ (node.closest(PART));
/** @param {Element} part */
const captionOf = (part) => part.querySelector(".rw-caption")?.firstChild?.textContent ?? "";
/** @param {string} text */
export const sentence = (text) =>
  text.replace(/./, (first) => first.toUpperCase()).replace(/[^.!?]$/, "$&.");

/** @param {HTMLElement} part @returns {Path} */
export function pathOf(part) {
  const holder = /** @type {HTMLElement} */ (part.parentElement?.closest(HOLDER));
  const { key, written } = part.dataset;
  if (!holder.matches(PART)) return [written === undefined ? "inputs" : "written", `${key}`];
  const item = /** @type {Element} */ (part.parentElement);
  if (holder.dataset.kind === "list")
    return [...pathOf(holder), [...(item.parentElement?.children ?? [])].indexOf(item)];
  return [
    ...pathOf(holder),
    ...(key === undefined ? [] : [holder.dataset.kind === "range" ? Number(key) : key]),
  ];
}

export class Form {
  /** @param {HTMLElement} root @param {Game} game @param {string} formula @param {Owner} owner */
  constructor(root, game, formula, owner) {
    this.root = root;
    this.game = game;
    this.rule = game.formulas.get(formula);
    this.owner = owner;
    watchPickers(
      root,
      game,
      (input, id) => this.#pick(input, id),
      (input) => this.#offered(input),
    );
    root.addEventListener("submit", (event) => event.preventDefault());
    root.addEventListener("input", ({ target }) => {
      const control = /** @type {HTMLInputElement} */ (target);
      if (control.closest(PART) && !control.matches("[role=combobox], .rw-tracker *"))
        this.take(control);
    });
    root.addEventListener("click", (event) => {
      const pressed = /** @type {HTMLElement} */ (event.target);
      if (pressed.matches(".rw-remove")) this.#remove(pressed);
      if (pressed.matches(".rw-add > button")) controlOf(this.#add(pressed) ?? el("p"))?.focus();
    });
  }

  /** @param {Path} path @returns {Spec} */
  #specAt([place, ...path]) {
    return place === "written"
      ? { type: "text" }
      : specAt({ fields: this.rule.inputs }, path, this.game);
  }

  /** The controls that were used before the scripts had loaded. */
  touched() {
    const controls = /** @type {HTMLInputElement[]} */ ([
      ...this.root.querySelectorAll(`${PART} :is(input, select, textarea)`),
    ]);
    return controls.filter((control) => {
      if (control instanceof HTMLSelectElement) return !control.selectedOptions[0]?.defaultSelected;
      const differs =
        control.type === "checkbox"
          ? control.checked !== control.defaultChecked
          : control.value !== control.defaultValue;
      return differs && !control.matches("[role=combobox], .rw-tracker *");
    });
  }

  /** What a control holds, and where it belongs. @param {HTMLInputElement} control @returns {[Path, any]} */
  read(control) {
    const part = partAround(control);
    const path = pathOf(part);
    const spec = this.#specAt(path);
    if (part.dataset.kind === "state") {
      const fresh = filled(
        { ...spec, optional: false, default: spec.default?.$unknown ? undefined : spec.default },
        undefined,
        this.game,
      );
      return [path, { given: fresh, unknown: { unknown: true } }[control.value] ?? null];
    }
    if (control.type === "checkbox") return [path, control.checked];
    return [path, control.validity.badInput ? "?" : fromText(spec, control.value)];
  }

  /** @param {HTMLInputElement} control */
  take(control) {
    const part = partAround(control);
    const clears = part.dataset.kind === "state" && control.value !== "given";
    this.owner.edit(
      ...this.read(control),
      clears ? `${captionOf(part)} ${control.value}.` : undefined,
    );
  }

  /** @param {HTMLInputElement} input */
  #offered(input) {
    const rows = this.rule.offers.get(pathOf(partAround(input))[1])?.(new Run(this.game.library));
    return rows?.[0]?.table.key === input.dataset.picks
      ? new Set(rows.map((/** @type {{id: string}} */ { id }) => id))
      : undefined;
  }

  /** @param {HTMLInputElement} input @param {string} id */
  #pick(input, id) {
    choose(input, input.matches(".rw-add > *") ? "" : id, this.game);
    if (input.matches(".rw-add > *")) this.#add(input, id);
    else this.owner.edit(pathOf(partAround(input)), id || null);
  }

  /** @param {HTMLElement} control @param {string} [id] The row that the new item is for. */
  #add(control, id) {
    const list = partAround(control);
    const path = pathOf(list);
    const [items, spec] = [getAt(this.owner.data(), path) ?? [], itemOf(this.#specAt(path))];
    if (!Array.isArray(items))
      return this.owner.refuse(
        `First see to what ${captionOf(list)} holds, at the top of the sheet.`,
      );
    if (items.length >= MOST_ITEMS)
      return this.owner.refuse(`A list holds ${MOST_ITEMS.toLocaleString("en")} items at most.`);
    const given = id && spec.fields ? { [Object.keys(spec.fields)[0]]: id } : id;
    this.owner.edit(path, [...items, filled(spec, given, this.game)]);
    return partsIn(list).at(-1);
  }

  /** @param {HTMLElement} pressed */
  #remove(pressed) {
    const list = partAround(pressed);
    const item = one(/** @type {Element} */ (pressed.parentElement), PART);
    this.owner.removeItem(
      pathOf(item),
      `${controlOf(item)?.value || "an item"} from ${captionOf(list)}`,
    );
    // Not the picker itself, which would bring up a phone's keyboard.
    list.tabIndex = -1;
    list.focus({ preventScroll: true });
  }

  /** Make every control show the data. */
  show() {
    const data = this.owner.data();
    for (const part of partsIn(this.root).filter((some) => !some.matches(".rw-tracker"))) {
      const path = pathOf(part);
      this.#show(part, path, getAt(data, path));
    }
  }

  /** @param {HTMLElement} part @param {Path} path @param {any} value */
  #show(part, path, value) {
    const { kind } = part.dataset;
    if (kind === "one") return this.#showOne(controlOf(part), this.#specAt(path), value);
    if (kind === "switch") {
      const [menu, inner] = partsIn(part);
      const canSkip = menu.querySelector("[value=none]");
      const state = isUnknown(this.#specAt(path), value)
        ? "unknown"
        : canSkip && value == null
          ? "none"
          : "given";
      controlOf(menu).value = state;
      inner.hidden = state !== "given";
      return inner.hidden || void this.#show(inner, path, value);
    }
    if (kind === "list") {
      const [items, count] = [
        one(part, ":scope > .rw-items"),
        Array.isArray(value) ? value.length : 0,
      ];
      const { content } = /** @type {HTMLTemplateElement} */ (one(part, ":scope > template"));
      while (items.children.length > count) items.lastElementChild?.remove();
      while (items.children.length < count) items.append(content.cloneNode(true));
    }
    partsIn(part).forEach((inner, place) => {
      const key = kind === "list" || kind === "range" ? place : `${inner.dataset.key}`;
      this.#show(inner, [...path, key], getAt(value, [key]));
    });
  }

  /** @param {HTMLInputElement} control @param {Spec} spec @param {any} value */
  #showOne(control, spec, value) {
    const text = toText(value);
    if (control.type === "checkbox") control.checked = value ?? spec.default ?? false;
    else if (control.matches("[role=combobox]")) {
      if ((control.dataset.id ?? "") !== text || control !== document.activeElement)
        choose(control, text, this.game);
    } else if (control instanceof HTMLSelectElement) {
      const shown = toText(value ?? spec.default);
      // A choice that the author has removed stays in view.
      if (![...control.options].some((option) => option.value === shown))
        control.append(el("option", { value: shown }, shown));
      control.value = shown;
    } else if (toText(this.read(control)[1]) !== text) control.value = text;
    // What the printed page shows in the control's place.
    const printed =
      control.type === "checkbox" ? toText(control.checked) : control.value || toText(spec.default);
    control.parentElement?.setAttribute("data-text", printed);
  }

  /** The parts along a path of inputs, as far as this form has them. @param {Path} path */
  #along(path) {
    /** @type {HTMLElement[]} */
    const found = [];
    let holder = this.root;
    for (const key of path) {
      if (holder.dataset.kind === "switch") holder = partsIn(holder)[1];
      const parts = partsIn(holder).filter(({ dataset }) => dataset.written === undefined);
      const next =
        typeof key === "number" ? parts[key] : parts.find(({ dataset }) => dataset.key === key);
      if (!next) break;
      found.push((holder = next.dataset.kind === "switch" ? partsIn(next)[1] : next));
    }
    return found;
  }

  /** Mark the fields at fault, and give each fault in words. @param {Fault[]} faults @param {(input: string) => string} titleOf */
  mark(faults, titleOf) {
    for (const part of this.root.querySelectorAll("[data-fault], [aria-invalid]")) {
      for (const name of ["data-fault", "aria-invalid"]) part.removeAttribute(name);
    }
    const named = faults
      .filter(({ kind }) => kind !== "leftover")
      .map((fault) => {
        const parts = this.#along(fault.path);
        const names = parts.length
          ? [...new Set(parts.map(captionOf))]
          : fault.path.slice(0, 1).map((key) => titleOf(`${key}`));
        return { ...fault, part: parts.at(-1), label: names.join(", ") };
      });
    const said = named
      .filter(({ kind }) => kind !== "missing")
      .map(({ kind, part, label, message }) => {
        const text = sentence(kind === "wrong" ? label + message : message);
        part?.setAttribute("data-fault", text);
        if (part?.dataset.kind === "one") controlOf(part).setAttribute("aria-invalid", "true");
        return {
          text: kind === "refused" && label ? `${label}: ${text}` : text,
          part,
          refused: true,
        };
      });
    const missing = named.filter(({ kind }) => kind === "missing");
    const text = `Still needed: ${[...new Set(missing.map(({ label }) => label))].join(", ")}.`;
    return missing.length ? [...said, { text, part: missing[0].part, refused: false }] : said;
  }
}
