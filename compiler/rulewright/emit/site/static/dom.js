// Making elements, and the dock of panels at the foot of the window.

/** Strings among the children become text, never markup. `onclick` and the like are listeners. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const button = (label, onclick, attributes) =>
  el("button", { type: "button", class: "rw-button", onclick, ...attributes }, label);

export const closer = (onclick) => button("×", onclick, { class: "rw-close", "aria-label": "Close" });

/** A copy of an element's content that works in this page, whichever page it came from. */
export function copyOf(element) {
  const copy = element.cloneNode(true);
  const originals = element.querySelectorAll("a[href]");
  copy.querySelectorAll("a[href]").forEach((link, place) => (link.href = originals[place].href));
  for (const part of copy.querySelectorAll("[id], .rw-pick")) {
    if (part.matches("i, .rw-pick")) part.remove();
    else part.removeAttribute("id");
  }
  for (const folded of copy.querySelectorAll("details")) folded.open = true;
  return [...copy.childNodes];
}

/** A new panel in the dock. Its own button closes it, and so does Escape from within. */
export function dockPanel(title, close) {
  const dock =
    document.querySelector(".rw-dock") ??
    document.body.appendChild(el("div", { class: "rw-dock md-typeset" }));
  const body = el("div", { class: "rw-scroll", tabindex: 0, role: "group", "aria-label": title });
  const onkeydown = (event) => event.key === "Escape" && close();
  const panel = el("aside", { class: "rw-panel", "aria-label": title, onkeydown }, closer(close), body);
  dock.append(panel);
  return { panel, body };
}
