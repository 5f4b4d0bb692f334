// Tells the reader when a page's scripts cannot be loaded, as when a cache has kept the page longer
// than the host has kept its files, and carries what was typed over the reload.
// It must work then, so it is bundled alone, keeps one address, and runs before the modules.
import { gettext } from "../i18n/gettext";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
/** One version of the site writes it, and the next reads it. */
type Typed = [name: string, { value: string; checked?: boolean; words: string }];

const NOTICE = "rw-outdated";
const CONTROLS = "rw-calculator:not(.rw-ready) [data-kind] :is(input, select, textarea)";
const storageKey = () => `rulewright:typed:${location.pathname}`;

const isCheckable = (
  control?: Control,
): control is HTMLInputElement & { type: "checkbox" | "radio" } =>
  control?.type === "checkbox" || control?.type === "radio";

/** Each form control, by a name that holds from one version to the next. */
function controls(): Map<string, Control> {
  const found = new Map<string, Control>();
  for (const control of document.querySelectorAll<Control>(CONTROLS)) {
    const names = [control.type, isCheckable(control) ? control.value : ""];
    for (let part = control.parentElement; part; part = part.parentElement) {
      const { key, written, formula } = part.dataset;
      names.push(...[key, written, formula].filter((name) => name !== undefined));
    }
    while (found.has(`${names}`)) names.push("next");
    found.set(`${names}`, control);
  }
  return found;
}

function isDirty(control: Control): boolean {
  if (isCheckable(control)) return control.checked !== control.defaultChecked;
  if (!(control instanceof HTMLSelectElement)) return control.value !== control.defaultValue;
  const initial = [...control.options].findIndex((option) => option.defaultSelected);
  return control.selectedIndex !== Math.max(initial, 0);
}

function showNotice(text: string): HTMLElement {
  const notice = Object.assign(document.createElement("p"), { textContent: text });
  notice.setAttribute("role", "alert");
  // The styles may be gone too.
  notice.style.cssText =
    "position: sticky; top: 2.6rem; z-index: 3; padding: 0.6em 1em; background: #ffe9a8; color: #222; border: 1px solid #8a6d00";
  (document.querySelector("article") ?? document.body).prepend(notice);
  return notice;
}

function warn() {
  if (document.getElementById(NOTICE)) return;
  const notice = showNotice(
    gettext(
      "Part of this page could not be loaded. The rules may have been updated, or the connection lost. What you have typed is carried over when you reload.",
    ),
  );
  const reload = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: gettext("Reload"),
    onclick: () => location.reload(),
  });
  reload.style.cssText =
    "font: inherit; font-weight: bold; color: inherit; padding: 0.4em 1em; border: 1px solid; cursor: pointer";
  notice.id = NOTICE;
  notice.append(" ", reload);
}

function keep() {
  if (!document.getElementById(NOTICE)) return;
  const dirty = [...controls()].filter(([, control]) => isDirty(control));
  const typed = dirty.map(([name, control]): Typed => {
    const { value, labels } = control;
    const caption = labels?.[0]?.querySelector(".rw-caption") ?? labels?.[0];
    const label = caption?.textContent?.trim() ?? gettext("A field");
    const words = gettext("{label}: {text}", { label, text: value });
    return [name, { value, checked: isCheckable(control) && control.checked, words }];
  });
  if (typed.length) sessionStorage.setItem(storageKey(), JSON.stringify(typed));
}

/** A form takes in what its controls hold when it starts. */
function restore() {
  const typed: Typed[] = JSON.parse(sessionStorage.getItem(storageKey()) ?? "[]");
  if (!typed.length) return;
  sessionStorage.removeItem(storageKey());
  const here = controls();
  const unplaced = typed.filter(([name, { value, checked }]) => {
    const control = here.get(name);
    if (isCheckable(control)) control.checked = Boolean(checked);
    if (control) control.value = value;
    return control?.value !== value;
  });
  if (!unplaced.length) return;
  const values = unplaced.map(([, { words }]) => words).join("; ");
  showNotice(
    gettext("The rules have changed, and have no place for what you typed. {values}", { values }),
  );
}

// Browsers have no type of error for a module that could not be fetched, only these words.
const isImport = (error: unknown) =>
  error instanceof TypeError && /imported module|importing a module/i.test(error.message);
const isOurs = (target: EventTarget | null) =>
  target instanceof HTMLScriptElement && target.src.includes("/assets/rulewright-");
addEventListener(
  "error",
  ({ target, error }) => (isOurs(target) || isImport(error)) && warn(),
  true,
);
addEventListener("unhandledrejection", ({ reason }) => isImport(reason) && warn());
addEventListener("rw-missing", warn);
addEventListener("pagehide", keep);
try {
  restore();
} catch {
  // Where storage is forbidden, nothing was kept.
}
