// The form that filters a table by its choices, refs and numbers.
// @ts-nocheck
import { el } from "../page/dom";
import { titleOf } from "./rows";
import { choices, comparer } from "./view";

// More choices than this go into a menu.
const MOST_CHIPS = 8;

/** Each field is named as its part of the view is, and starts with the view's value. */
export function filterFields(table, view) {
  return table.heads.flatMap((head, place) => {
    const { name, kind } = head.dataset;
    const title = titleOf(head);
    const fields =
      kind === "number"
        ? bounds(name, title, view)
        : kind === "choice" && picks(table, place, view);
    return fields
      ? el("fieldset", { class: `rw-by-${kind}` }, el("legend", {}, title), fields)
      : [];
  });
}

const bounds = (column, title, view) =>
  [
    ["min", "at least"],
    ["max", "at most"],
  ].map(([end, words]) => {
    const name = `${end}.${column}`;
    const labels = { placeholder: end, "aria-label": `${title} ${words}` };
    return el("input", { type: "number", step: "any", name, value: view.get(name), ...labels });
  });

function picks(table, place, view) {
  const head = table.heads[place];
  const name = `is.${head.dataset.name}`;
  const chosen = view.getAll(name);
  const found = [...new Map(choices(table, place).flat())];
  if (head.dataset.order || found.length > MOST_CHIPS)
    found.sort(([, a], [, b]) => comparer(head)(a, b));
  if (found.length <= MOST_CHIPS || chosen.length > 1) {
    return found.map(([value, label]) => {
      const box = el("input", { type: "checkbox", name, value, checked: chosen.includes(value) });
      return el("label", { class: "rw-button" }, box, label);
    });
  }
  const options = [["", "Any"], ...found].map(([value, label]) =>
    el("option", { value, selected: chosen.includes(value) }, label),
  );
  return el("select", { name, "aria-label": titleOf(head) }, options);
}
