// Small pieces that every part of a form uses.
import { ngettext } from "../i18n/gettext";
import { Component, type ComponentChildren, type JSX } from "preact";
import type { Labelled } from "../payloads/sheets";
import type { FormState } from "../sheets/form_state";
import { pathKey } from "../sheets/data";
import type { Path } from "../storage/json";

/** `path` is the whole path of the control's value. */
export interface ControlProps<Kind> {
  form: FormState;
  control: Kind;
  path: Path;
}

export const classes = (...names: (string | false | undefined)[]): string | undefined =>
  names.filter(Boolean).join(" ") || undefined;

/** What the styles, and standalone/guard, know a control by. */
export const marksOf = (kind: string, { path }: Labelled) => ({
  "data-kind": kind,
  "data-key": path.at(-1),
  "data-written": path.length > 1 && path[0] === "written" ? "" : undefined,
});

export const Caption = ({ title, unit }: { title?: string; unit?: string }) => (
  <span class="rw-caption">
    {title}
    {unit && <i> ({unit})</i>}
  </span>
);

/** The compiler made this HTML from the author's Markdown, and escaped its text. */
export const Help = ({ html }: { html?: string }) =>
  html ? <div class="rw-help" dangerouslySetInnerHTML={{ __html: html }} /> : null;

type ButtonProps = JSX.IntrinsicElements["button"] & { primary?: boolean; extra?: string };

export const Button = ({ primary, extra, ...rest }: ButtonProps) => (
  <button type="button" class={classes("rw-button", primary && "rw-primary", extra)} {...rest} />
);

/** Its children are drawn again only when `signature` changes. */
export class Memo extends Component<{ signature: string; children: () => ComponentChildren }> {
  override shouldComponentUpdate({ signature }: { signature: string }) {
    return signature !== this.props.signature;
  }

  render() {
    return this.props.children();
  }
}

/** The element of the control at a path. */
export const elementAt = (root: ParentNode, path: Path): HTMLElement | null =>
  root.querySelector(`[data-path="${CSS.escape(pathKey(path))}"]`);

/** The first native field of the control at a path. */
export function fieldAt(root: ParentNode, path: Path): HTMLElement | null {
  const element = elementAt(root, path);
  return element?.querySelector("input, select, textarea") ?? element;
}

export const moreText = (count: number): string =>
  ngettext("And {count} more.", "And {count} more.", count);
