// Asks whether to keep a large site on the device, or to change to its new version.
import { gettext } from "../i18n/gettext";
import { dockPanel } from "./dock";
import { button, el } from "./dom";

function offer(
  title: string,
  text: string,
  label: string,
  agree: () => void,
  decline?: () => void,
): void {
  const { panel, body } = dockPanel(title, () => [decline?.(), panel.remove()]);
  body.append(
    el("p", {}, text),
    button(label, () => [panel.remove(), agree()], { class: "rw-button rw-primary" }),
  );
}

export function offerUpdate(agree: () => void): void {
  const text = gettext("These rules have been updated. Your sheets stay as they are.");
  offer(gettext("New version"), text, gettext("Reload"), agree);
}

export function offerToKeep(bytes: number, agree: () => void, decline: () => void): void {
  const question = gettext(
    "Keep this site on the device, to use it with no network? It takes {size} MB.",
    { size: Math.ceil(bytes / 1e6) },
  );
  offer(gettext("Use offline"), question, gettext("Keep it"), agree, decline);
}
