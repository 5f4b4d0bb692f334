// Pickers with search: a combobox over a table's rows. One list of options serves the whole page.
// @ts-nocheck
import { el } from "./dom.js";

const MOST_SHOWN = 100;
const fold = (text) => text.normalize("NFKD").replace(/[\p{M}.]/gu, "").toLowerCase();
const list = el("div", { id: "page.options", class: "rw-options", role: "listbox", "aria-label": "Choices" });
let shown = [];
let active, owner;

// The focus has to stay in the field.
list.addEventListener("mousedown", (event) => event.preventDefault());

/** An id that the table has lost stays in the field, so that the form can say what is wrong. */
export function choose(input, id, { picks, library }) {
  const key = input.dataset.picks;
  const known = (id && library(key)?.find(id)?.id) || id;
  const { name = id, hint = "" } = picks.get(key).find((option) => option.id === known) ?? {};
  input.dataset.id = known;
  input.value = name;
  const field = input.closest(".rw-field");
  if (field) field.dataset.hint = hint;
}

function activate(place) {
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  const option = list.querySelectorAll("[id]")[(active = place)];
  if (!option) return owner.removeAttribute("aria-activedescendant");
  option.ariaSelected = true;
  option.scrollIntoView({ block: "nearest" });
  owner.setAttribute("aria-activedescendant", option.id);
}

function open(input, options, query, take) {
  const words = fold(query).match(/\S+/g) ?? [];
  const having = (text) => words.every((word) => fold(text).includes(word));
  const byName = options.filter(({ name, aliases = "" }) => having(`${name} ${aliases}`));
  const matches = [...new Set([...byName, ...options.filter((o) => having([o.name, o.group, o.hint, o.aliases].join(" ")))])];
  shown = matches.slice(0, MOST_SHOWN);
  const rest = matches.length - shown.length;
  const note = shown.length ? rest && `${rest} more: type to narrow the list.` : "Nothing matches.";
  const option = ({ id, name, group, hint }, place) =>
    el(
      "div",
      { id: `page.option.${place}`, role: "option", onclick: () => take(input, id) },
      el("b", {}, name),
      el("i", {}, group),
      el("small", {}, hint),
    );
  list.replaceChildren(...shown.map(option), note ? el("div", { role: "option", "aria-disabled": true }, note) : "");
  owner = input;
  input.ariaExpanded = true;
  input.setAttribute("aria-controls", list.id);
  if (!input.closest(".rw-field, .rw-add").contains(list)) input.closest(".rw-field, .rw-add").append(list);
  list.scrollIntoView({ block: "nearest" });
  activate(query ? 0 : shown.findIndex(({ id }) => id === input.dataset.id));
}

function close() {
  owner?.removeAttribute("aria-activedescendant");
  owner?.removeAttribute("aria-controls");
  if (owner) owner.ariaExpanded = false;
  owner = null;
  list.remove();
}

/** `picked` is told of each choice: the field, and the row's id or "". */
export function watchPickers(form, game, picked) {
  const take = (input, id) => {
    close();
    shown = [];
    picked(input, id);
  };
  const show = (input, query = "") => open(input, game.picks.get(input.dataset.picks), query, take);
  const on = (type, react) =>
    form.addEventListener(type, (event) => event.target.role === "combobox" && react(event.target, event));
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
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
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
