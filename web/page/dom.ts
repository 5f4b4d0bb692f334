// Making and finding elements.
import { NO_INDEXES } from "../payloads/offline";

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

/** A link to a page's folder, as the site's host needs it. emit/site/indexes.py says more. */
export const pageLink = (href: string | URL): string =>
  `${href}`.replace(/^[^?#]*\/(?=[?#]|$)/, (folder) =>
    document.querySelector(`[${NO_INDEXES}]`) ? `${folder}index.html` : folder,
  );
