// Making elements, and the dock of panels at the foot of the window.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, unknown>} Attributes */

/**
 * Strings among the children become text, never markup. `onclick` and the like are listeners.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {(Child | Child[])[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on"))
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) {
    if (child || child === 0) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/** An element that the page is sure to have. @param {ParentNode} within @param {string} selector */
export const one = (within, selector) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** Replace an element's children only if they differ, so that focus and half-made clicks last. @param {Element} element @param {Child[]} children */
export function refill(element, children) {
  const { childNodes } = el("div", {}, children);
  const alike =
    childNodes.length === element.childNodes.length &&
    [...childNodes].every((node, n) => node.isEqualNode(element.childNodes[n]));
  if (!alike) rebuild(element, [...childNodes]);
}

/** Replace an element's children, and leave the focus in the same place among them. @param {Element} element @param {(Node | string)[]} children */
export function rebuild(element, children) {
  const controls = () =>
    /** @type {HTMLElement[]} */ ([...element.querySelectorAll("button, input, a")]);
  const place = controls().findIndex((control) => control === document.activeElement);
  element.replaceChildren(...children);
  if (place >= 0) (controls()[place] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** @param {Child} label @param {(event: Event) => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes) =>
  el("button", { type: "button", class: "rw-button", onclick, ...attributes }, label);

/** @param {() => void} onclick */
export const closer = (onclick) =>
  button("×", onclick, { class: "rw-close", "aria-label": "Close" });

/** A copy of an element's content that works in this page, whichever page it came from. @param {Element} element */
export function copyOf(element) {
  const copy = /** @type {Element} */ (element.cloneNode(true));
  const originals = element.querySelectorAll("a");
  copy
    .querySelectorAll("a")
    .forEach((link, place) => link.href && (link.href = originals[place].href));
  for (const part of copy.querySelectorAll("[id], .rw-pick")) {
    if (part.matches("i, .rw-pick")) part.remove();
    else part.removeAttribute("id");
  }
  for (const folded of copy.querySelectorAll("details")) folded.open = true;
  return [...copy.childNodes];
}

/**
 * A new panel in the dock. Its own button closes it, and so does Escape from within.
 * @param {string} title @param {() => void} close
 */
export function dockPanel(title, close) {
  const dock =
    document.querySelector(".rw-dock") ??
    document.body.appendChild(el("div", { class: "rw-dock md-typeset" }));
  const body = el("div", { class: "rw-scroll", tabindex: 0, role: "group", "aria-label": title });
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close();
  const panel = el(
    "aside",
    { class: "rw-panel", "aria-label": title, onkeydown },
    closer(close),
    body,
  );
  dock.append(panel);
  return { panel, body };
}

/** The dice behind a total, in brackets: dropped ones struck out, and successes bold. @param {string[]} shown @param {unknown} total */
export function shownFaces(shown, total) {
  const face = (/** @type {string} */ marked) =>
    marked[0] === "~"
      ? el("s", {}, marked.slice(1))
      : marked[0] === "*"
        ? el("strong", {}, marked.slice(1))
        : marked;
  return `${shown}` === `${total}` || !shown.length
    ? []
    : [" (", ...shown.flatMap((marked) => [", ", face(marked)]).slice(1), ")"];
}
