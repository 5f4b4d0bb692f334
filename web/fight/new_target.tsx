// Offers to make a target, in the dialog of an action that has none left.
import { pageLink } from "../page/dom";
import { useState } from "preact/hooks";
import { Button } from "../forms/parts";
import { gettext } from "../i18n/gettext";
import type { DialogState } from "../sheets/dialog_state";
import { SourcePicker } from "./new_sheet";
import { startSheet } from "./seats";

export function NewTarget({ dialog }: { dialog: DialogState }) {
  const { game, owner, pending, targets, target, root } = dialog;
  const [blank, setBlank] = useState<{ id: string; name: string; href: string }>();
  if (blank && blank.id === target?.id) {
    return (
      <p class="rw-help">
        <a href={pageLink(blank.href)}>{gettext("Fill in {name}’s sheet", { name: blank.name })}</a>
      </p>
    );
  }
  const kinds = pending.action.targets.flatMap((name) => game.fighters.get(name) ?? []);
  if (!kinds.length || targets.some(({ isOut }) => !isOut)) return null;
  const aim = ({ id }: { id: string }) => {
    dialog.aimAt(id);
    // The control that had the focus has gone.
    document.querySelector<HTMLElement>("dialog[open] .rw-target select")?.focus();
  };
  const offers = kinds.map((kind) => {
    const startBlank = () => {
      const started = startSheet(owner.store, kind, kind.title);
      const page = [kind.game, "sheet", kind.sheet].map(encodeURIComponent).join("/");
      setBlank({ ...started, href: `${root}${page}/?--id=${started.id}` });
      aim(started);
    };
    return kind.sources.length ? (
      kind.sources.map((source) => (
        <SourcePicker
          {...{ game, kind, source }}
          store={owner.store}
          label={gettext("New target from {table}", { table: source.title })}
          onStart={aim}
        />
      ))
    ) : (
      <Button onClick={startBlank}>{gettext("New target: {title}", { title: kind.title })}</Button>
    );
  });
  return <div class="rw-buttons rw-target">{offers}</div>;
}
