// Panels, and the dock for them at the foot of the window. No first view has any.
import { gettext } from "../i18n/gettext";
import details from "../styles/details.css" with { type: "text" };
import panels from "../styles/on_demand/panels.css" with { type: "text" };
import { button, el } from "./dom";
import { addStyles } from "./styles";
import { PROSE } from "./theme";

addStyles(panels, details);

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
