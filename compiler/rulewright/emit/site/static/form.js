// Reads a form's controls as a formula's inputs, and keeps them in the address. See controls.py.
// @ts-nocheck
import { choose } from "./picker.js";
import { convert, UNKNOWN } from "./runtime/tables.js";

const PART = "[data-kind]";
export const MOST_ITEMS = 5000;

/** The parts directly within a part, or within a form. */
export const partsOf = (node) =>
  [...node.querySelectorAll(PART)].filter((part) => part.parentElement.closest(`${PART}, form`) === node);
export const controlOf = (node) => node.querySelector("input, select, textarea");
const within = (node, selector) => node.querySelector(`:scope > ${selector}`);
const join = (path, key) => (key === undefined ? path : `${path}.${key}`);
const named = (node, path) =>
  partsOf(node).map((part, place) => [part, join(path, node.dataset.kind === "list" ? place : part.dataset.key)]);

function textOf(control) {
  if (control.type === "checkbox") return control.checked ? "yes" : "no";
  return control.role ? (control.dataset.id ?? "") : control.value;
}

function startOf(control) {
  if (control.type === "checkbox") return control.defaultChecked ? "yes" : "no";
  return control.dataset.default ?? control.defaultValue;
}

export function addItem(list) {
  const item = within(list, "template").content.firstElementChild.cloneNode(true);
  return within(list, ".rw-items").appendChild(item).firstElementChild;
}

/** Put into `params` whatever differs from how the form starts. */
export function save(node, path, params, all) {
  const { kind, start } = node.dataset;
  all ||= start;
  if (kind === "one") {
    const control = controlOf(node);
    if (all || textOf(control) !== startOf(control)) params.set(path, textOf(control));
    // What the printed page shows in the control's place.
    control.parentElement.dataset.text =
      control.type === "checkbox" ? textOf(control) : control.value || (control.role ? "" : startOf(control));
    return;
  }
  const parts = named(node, path);
  if (kind === "list" && (all || parts.length)) params.set(path, parts.length);
  for (const [part, name] of parts) save(part, name, params, all);
}

/** `find` gives the text for a name, if there is any. */
export function load(node, path, find, game) {
  const { kind, start } = node.dataset;
  if (kind === "one") {
    const control = controlOf(node);
    const text = find(path) ?? startOf(control);
    if (control.role) choose(control, text, game);
    else if (control.type === "checkbox") control.checked = text === "yes";
    else control.value = text;
    return;
  }
  const starts = JSON.parse(start ?? "{}");
  const found = (name) => find(name) ?? starts[name.slice(path.length)];
  if (kind === "list") {
    within(node, ".rw-items").replaceChildren();
    for (let left = Math.min(parseInt(found(path)), MOST_ITEMS); left > 0; left--) addItem(node);
  }
  for (const [part, name] of named(node, path)) load(part, name, found, game);
}

/** A value as the texts that `load` takes. */
export function spell(value, path, texts) {
  const many = value instanceof Map || Array.isArray(value);
  texts.set(`${path}.-`, value === UNKNOWN ? "unknown" : value === null ? "none" : "given");
  if (Array.isArray(value)) texts.set(path, value.length);
  if (value?.holds) [value.low, value.high].forEach((end, key) => spell(end, `${path}.${key}`, texts));
  else if (many) value.forEach((item, key) => spell(item, `${path}.${key}`, texts));
  else if (typeof value === "boolean") texts.set(path, value ? "yes" : "no");
  else texts.set(path, `${value?.id ?? value?.key ?? value ?? ""}`);
  return texts;
}

/** What a part holds. `reading` collects faults, and runs the formula of a `result` input. */
export function read(node, reading) {
  const { kind, formula, optional, spec } = node.dataset;
  if (kind === "one") return spec && readOne(node, JSON.parse(spec), reading);
  const parts = partsOf(node);
  if (kind === "switch") {
    const { value } = controlOf(parts[0]);
    parts[1].hidden = value !== "given";
    return parts[1].hidden ? (value === "unknown" ? UNKNOWN : null) : read(parts[1], reading);
  }
  const values = parts.map((part) => read(part, reading));
  if (kind === "list" && optional !== undefined && !values.length) return null;
  if (kind !== "group") return values;
  const given = new Map(parts.map((part, place) => [part.dataset.key, values[place]]));
  return formula ? reading.run(formula, given) : given;
}

function readOne(node, spec, { library, missing, faults }) {
  const control = controlOf(node);
  const label = node.querySelector(".rw-caption").firstChild.data;
  const text = control.validity.badInput ? "that" : textOf(control);
  const words = spec.type === "text" || spec.type === "markdown";
  const typed = spec.type === "boolean" ? text === "yes" : words ? text : text.replace("−", "-");
  try {
    return convert(spec, text.trim() ? typed : null, label, library);
  } catch (error) {
    if (!text.trim()) return void missing.add(label);
    control.ariaInvalid = true;
    faults.push(error.message.startsWith(label) ? error.message : `${label}: ${error.message}`);
  }
}
