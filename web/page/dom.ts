// Making elements, and the dock of panels at the foot of the window.
import { gettext } from "../i18n/gettext";
import { PROSE } from "./theme";

export type Child = Node | string | number | false | null | undefined;
export type Attributes = Record<string, unknown>;

/** Strings among the children become text, never markup. `onclick` and the like are listeners. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value as EventListener);
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/** An element that the page is sure to have. */
export const one = <Found extends Element = HTMLElement>(within: ParentNode, selector: string) =>
  within.querySelector(selector) as Found;

export const all = <Found extends Element = HTMLElement>(within: ParentNode, selector: string) => [
  ...within.querySelectorAll<Found>(selector),
];

export const button = (label: Child, onclick: (event: Event) => unknown, attributes?: Attributes) =>
  el("button", { type: "button", class: "rw-button", onclick, ...attributes }, label);

export const closer = (onclick: () => void) =>
  button("×", onclick, { class: "rw-close", "aria-label": gettext("Close") });

export interface DockPanel {
  panel: HTMLElement;
  body: HTMLElement;
}

/** A new panel in the dock. Its own button closes it, and so does Escape from within. */
export function dockPanel(title: string, close: () => void): DockPanel {
  const dock =
    document.querySelector(".rw-dock") ??
    document.body.appendChild(el("div", { class: `rw-dock ${PROSE}` }));
  const body = el("div", { class: "rw-scroll", tabindex: 0, role: "group", "aria-label": title });
  const onkeydown = (event: KeyboardEvent) => event.key === "Escape" && close();
  const attributes = { class: "rw-panel", "aria-label": title, onkeydown };
  const panel = el("aside", attributes, closer(close), body);
  dock.append(panel);
  return { panel, body };
}

function shownFace(marked: string): Node | string {
  if (marked.startsWith("~")) return el("s", {}, marked.slice(1));
  return marked.startsWith("*") ? el("strong", {}, marked.slice(1)) : marked;
}

/** The dice behind a total, in brackets: dropped ones struck out, and successes bold. */
export function shownFaces(shown: readonly string[], total: unknown): (Node | string)[] {
  if (`${shown}` === `${total}` || !shown.length) return [];
  return [" (", ...shown.flatMap((marked) => [", ", shownFace(marked)]).slice(1), ")"];
}
