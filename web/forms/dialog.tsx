// The dialog in which an action asks its questions and shows its odds.
import { useLayoutEffect, useRef } from "preact/hooks";
import { NewTarget } from "../fight/new_target";
import { gettext } from "../i18n/gettext";
import type { DialogState } from "../sheets/dialog_state";
import { Field } from "./controls";
import "./modal";
import { LeadingOdds, OddsPanel } from "./odds";
import { useOdds } from "./odds_client";
import { Button, Caption, classes } from "./parts";

function TargetMenu({ dialog }: { dialog: DialogState }) {
  const { target, targets } = dialog;
  const { needsTarget, targets: kinds } = dialog.pending.action;
  const isGone = target && !targets.some(({ id }) => id === target.id);
  // Once it is there it stays, so that it does not go from under the finger that clears it.
  const isShown = useRef(false);
  isShown.current ||= kinds.length > 0 && (needsTarget || targets.length > 0 || Boolean(target));
  if (!isShown.current) return null;
  return (
    <div class="rw-field rw-target">
      <label>
        <Caption title={gettext("Target")} />
        <select
          value={target?.id ?? ""}
          onChange={(event) => dialog.aimAt(event.currentTarget.value)}
        >
          <option value="">
            {needsTarget ? gettext("Choose…") : gettext("None of the kept sheets")}
          </option>
          {isGone && (
            <option value={target.id} disabled>
              {gettext("{name} (gone)", { name: target.name })}
            </option>
          )}
          {targets.map(({ id, name, isOut }) => (
            <option key={id} value={id}>
              {isOut ? gettext("{name} (out)", { name }) : name}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}

export function Dialog({ dialog, module }: { dialog: DialogState; module: string }) {
  const { owner, pending, layout, scope, messages } = dialog;
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    ref.current?.showModal();
    // Not its first field, which would bring up a phone's keyboard.
    ref.current?.focus();
  }, []);
  const preview = useOdds(module, dialog.oddsJob());
  return (
    <dialog
      ref={ref}
      class={classes("rw-ask", scope.refusal && "rw-stale")}
      aria-label={pending.action.title}
      tabindex={-1}
      onClose={() => owner.closeDialog()}
    >
      <p class="rw-title">{dialog.title}</p>
      <TargetMenu dialog={dialog} />
      <NewTarget dialog={dialog} />
      <div class="rw-fields">
        {layout.controls.map((control) => (
          <Field form={dialog} control={control} />
        ))}
      </div>
      {layout.odds.length > 0 && <OddsPanel values={layout.odds} preview={preview} />}
      <p class={classes("rw-status", messages.some((m) => m.refused) && "rw-refused")} role="alert">
        {messages.map(({ text }) => text).join(" ")}
      </p>
      <div class="rw-buttons">
        {layout.odds.length > 0 && <LeadingOdds values={layout.odds} preview={preview} />}
        <Button onClick={() => owner.closeDialog()}>{gettext("Cancel")}</Button>
        <Button primary onClick={() => dialog.confirm()}>
          {pending.action.title}
        </Button>
      </div>
    </dialog>
  );
}
