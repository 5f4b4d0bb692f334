// Takes over what a player did to the form's plain HTML while the scripts were loading.
import { gettext } from "../i18n/gettext";
import { all } from "../page/dom";
import type { SheetState } from "../sheets/sheet_state";
import type { Path } from "../storage/json";
import { readField, type NativeField } from "./controls";
import { changeTracker } from "./with_editing";

function isTouched(field: NativeField) {
  if (field instanceof HTMLSelectElement) return !field.selectedOptions[0]?.defaultSelected;
  if (field instanceof HTMLInputElement && field.type === "checkbox")
    return field.checked !== field.defaultChecked;
  return field.value !== field.defaultValue;
}

export const touchedFields = (root: Element): NativeField[] =>
  all<NativeField>(root, "[data-path]").filter(isTouched);

export function keepEarlyInput(root: Element, state: SheetState): void {
  const touched = touchedFields(root).map((field) => ({
    field,
    path: JSON.parse(field.dataset.path ?? "") as Path,
    isTracker: field.matches("[role=spinbutton]"),
  }));
  const changes = touched
    .filter(({ isTracker }) => !isTracker)
    .map(({ field, path }) => ({
      path,
      value: field.matches("[data-kind=state] *")
        ? state.parseSwitch(path, field.value)
        : readField(state, path, field),
    }));
  if (changes.length) state.change(gettext("Kept what you typed while the page loaded."), changes);
  for (const { field, path, isTracker } of touched)
    if (isTracker) changeTracker(state, path, { text: field.value });
  for (const details of all(root, "details[data-fold][open]"))
    state.setUnfolded(details.dataset.fold ?? "", true);
}

/** Preact would move each element ahead of what it does not know, and so take its focus away. */
export function prepareForRender(root: Element): void {
  root.querySelector("noscript")?.remove();
  for (const element of [root, ...all(root, ":not(textarea)")]) {
    for (const node of [...element.childNodes])
      if (node instanceof Text && !node.data.trim()) node.remove();
  }
}
