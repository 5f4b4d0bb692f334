// What a press on an action's button does: it opens the action's dialog, or runs it at once.
import { sheetInputOf } from "./actions";
import { DialogState } from "./dialog_state";
import type { EvaluatedSheet } from "./evaluate";
import type { LineAt } from "./lines";
import { PendingAction } from "./pending_action";
import type { SheetState } from "./sheet_state";

export interface Press {
  index: number;
  line?: LineAt;
  forOdds: boolean;
  /** The sheet as the player saw it. */
  seen: EvaluatedSheet;
}

export function press(state: SheetState, { index, line, forOdds, seen }: Press): void {
  const [pending, dialog] = [
    new PendingAction(state, seen, index, line),
    state.layout.dialogs[index],
  ];
  if (dialog && (forOdds || !dialog.onRequest)) {
    state.dialog = new DialogState(state, pending, dialog, forOdds);
    return state.update();
  }
  const scope = pending.scope();
  if (scope.refusal) return state.refuse(scope.refusal);
  const faults = pending.run(scope, {}).map((fault) => {
    const input = sheetInputOf(pending.action, fault.path[0]);
    return { ...fault, path: input ? [input] : [] };
  });
  if (faults.length) state.setRefusals(faults);
}
