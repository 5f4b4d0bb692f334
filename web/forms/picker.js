// Pickers with search: a combobox over a table's rows. One list of options serves the whole page.
import { el } from "../page/dom";
import { fold, lazily, matches, Query } from "../search/match";

/** @import {Game, Option} from "../sheets/plans" */
/** @typedef {(input: HTMLInputElement, id: string) => void} Take */

const MOST_SHOWN = 100;
/** @type {WeakMap<Option, import("../search/match").Findable & {option: Option}>} */
const findables = new WeakMap();
const list = el("div", {
  id: "page.options",
  class: "rw-options",
  role: "listbox",
  "aria-label": "Choices",
});
/** @type {Option[]} */
let shown = [];
let active = -1;
/** @type {HTMLInputElement | null} */
let owner = null;

// The focus has to stay in the field.
list.addEventListener("mousedown", (event) => event.preventDefault());

/** An id that the table has lost stays in the field, so that the form can say what is wrong. @param {HTMLInputElement} input @param {string} id @param {Game} game */
export function choose(input, id, { picks, library }) {
  const key = `${input.dataset.picks}`;
  const known = (id && library(key)?.find(id)?.id) || id;
  const { name = id, hint = "" } = picks.get(key)?.find((option) => option.id === known) ?? {};
  input.dataset.id = known;
  input.value = name;
  input.closest(".rw-field")?.setAttribute("data-hint", hint);
}

/** @param {Option} option */
function findable(option) {
  const { id, name, aliases = [], group = "", hint = "", more = "", span } = option;
  const made = findables.get(option) ?? {
    option,
    span,
    names: [name, id, ...aliases].map(fold),
    text: lazily(() => `${group} ${hint} ${more}`),
  };
  findables.set(option, made);
  return made;
}

/** @param {number} place */
function activate(place) {
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  const option = list.querySelectorAll("[id]")[(active = place)];
  if (!option) return owner?.removeAttribute("aria-activedescendant");
  option.setAttribute("aria-selected", "true");
  option.scrollIntoView({ block: "nearest" });
  owner?.setAttribute("aria-activedescendant", option.id);
}

/** @param {HTMLInputElement} input @param {Option[]} options @param {string} query @param {Take} take */
function open(input, options, query, take) {
  const typed = new Query(query);
  const literal = (/** @type {Option} */ { name }) => Number(name.toLowerCase() === typed.typed);
  const found = matches(typed, options.map(findable)).sort(
    ([a, x], [b, y]) => x - y || literal(b.option) - literal(a.option),
  );
  shown = found.slice(0, MOST_SHOWN).map(([{ option }]) => option);
  const rest = found.length - shown.length;
  const note = shown.length ? rest && `${rest} more: type to narrow the list.` : "Nothing matches.";
  const option = (/** @type {Option} */ { id, name, group, hint }, /** @type {number} */ place) =>
    el(
      "div",
      { id: `page.option.${place}`, role: "option", onclick: () => take(input, id) },
      el("b", {}, name),
      el("i", {}, group),
      el("small", {}, hint),
    );
  list.replaceChildren(
    ...shown.map(option),
    note ? el("div", { role: "option", "aria-disabled": true }, note) : "",
  );
  owner = input;
  input.setAttribute("aria-expanded", "true");
  input.setAttribute("aria-controls", list.id);
  const holder = input.closest(".rw-field, .rw-add");
  if (!holder?.contains(list)) holder?.append(list);
  list.scrollIntoView({ block: "nearest" });
  activate(query ? 0 : shown.findIndex(({ id }) => id === input.dataset.id));
}

function close() {
  owner?.removeAttribute("aria-activedescendant");
  owner?.removeAttribute("aria-controls");
  owner?.setAttribute("aria-expanded", "false");
  owner = null;
  list.remove();
}

/**
 * `picked` is told of each choice: the field, and the row's id or "". `offered` may narrow the rows.
 * @param {HTMLElement} form @param {Game} game @param {Take} picked
 * @param {(input: HTMLInputElement) => Set<unknown> | undefined} offered
 */
export function watchPickers(form, game, picked, offered) {
  /** @type {Take} */
  const take = (input, id) => {
    close();
    shown = [];
    picked(input, id);
  };
  const show = (/** @type {HTMLInputElement} */ input, query = "") => {
    const [options, ids] = [game.picks.get(`${input.dataset.picks}`) ?? [], offered(input)];
    open(input, ids ? options.filter(({ id }) => ids.has(id)) : options, query, take);
  };
  /** @param {string} type @param {(input: HTMLInputElement, event: any) => void} react */
  const on = (type, react) =>
    form.addEventListener(type, (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      if (input.matches("[role=combobox]")) react(input, event);
    });
  on("click", (input) => {
    if (owner !== input) input.select();
    show(input);
  });
  on("input", (input) => {
    if (!input.value && input.dataset.id) picked(input, "");
    show(input, input.value);
  });
  on("focusout", (input) => {
    close();
    const named = shown.filter(({ name }) => fold(name) === fold(input.value));
    if (named.length === 1 && named[0].id !== input.dataset.id) picked(input, named[0].id);
    else choose(input, input.dataset.id ?? "", game);
    shown = [];
  });
  on("keydown", (input, event) => {
    const step = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    if (step && !owner) show(input);
    else if (step) activate(Math.max(0, Math.min(active + step, shown.length - 1)));
    else if (event.key === "Enter" && owner) {
      if (shown[active]) take(input, shown[active].id);
    } else if (event.key === "Escape" && owner) {
      close();
      choose(input, input.dataset.id ?? "", game);
    } else return;
    event.preventDefault();
  });
}
