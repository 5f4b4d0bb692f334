// The modal dialog that shows sheets' values.
import { dateLocale } from "../i18n/gettext";
import { type ComponentChildren, render } from "preact";
import "../forms/modal";
import type { Saved } from "./saved";
import { addSheetStyles } from "../page/styles";
import versions from "../styles/on_demand/versions.css" with { type: "text" };

addSheetStyles(versions);

const TIME = new Intl.DateTimeFormat(dateLocale(), { dateStyle: "medium", timeStyle: "short" });

export const whenChanged = ({ changed }: Saved): string => (changed ? TIME.format(changed) : "");

/** It is removed when it closes. */
export function showDialog(
  title: string,
  body: ComponentChildren,
  buttons: ComponentChildren,
): HTMLDialogElement {
  const dialog = document.createElement("dialog");
  dialog.className = "rw-ask rw-versions";
  dialog.tabIndex = -1;
  dialog.setAttribute("aria-label", title);
  render(
    <>
      <p class="rw-title">{title}</p>
      <div tabIndex={0} role="group" aria-label={title}>
        {body}
      </div>
      <p class="rw-buttons">{buttons}</p>
    </>,
    dialog,
  );
  dialog.addEventListener("close", () => dialog.remove());
  (document.querySelector("article") ?? document.body).append(dialog);
  dialog.showModal();
  dialog.focus();
  return dialog;
}

interface ButtonProps {
  label: string;
  /** For screen readers, where the label alone does not say what it acts on. */
  name?: string;
  primary?: boolean;
  onClick: () => void;
}

export const Button = ({ label, name, primary, onClick }: ButtonProps) => (
  <button
    type="button"
    class={primary ? "rw-button rw-primary" : "rw-button"}
    aria-label={name}
    onClick={onClick}
  >
    {label}
  </button>
);
