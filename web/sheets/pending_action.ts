// An action whose button has been pressed. It keeps to its sheet and its line until it runs.
import { gettext } from "../i18n/gettext";
import type { ActionView } from "../payloads/sheets";
import type { JsonObject } from "../storage/json";
import { perform } from "./actions";
import { circumstancesOf } from "./circumstances";
import type { EvaluatedSheet, Fault } from "./evaluate";
import { findLine, lostLine } from "./find_line";
import { lineLabel, linesOf, lineWith, type LineAt } from "./lines";
import { allHold, type Scope } from "./operands";
import type { SheetState } from "./sheet_state";
import { commitCalculated } from "./calculated";

export interface PendingScope extends Scope {
  /** Why the action no longer applies. */
  refusal?: string;
}

export class PendingAction {
  readonly action: ActionView;
  /** The name of its line or its tracker, if it has one. */
  readonly subject: string;

  constructor(
    readonly state: SheetState,
    /** The sheet as the player saw it, which another tab may have changed since. */
    readonly seen: EvaluatedSheet,
    readonly index: number,
    readonly line?: LineAt,
  ) {
    this.action = state.view.actions[index];
    const pressed = line && lineWith(this.#linesOn(this.seen), line.key);
    this.subject = pressed ? lineLabel(pressed) : (this.action.subject ?? "");
  }

  #linesOn(sheet: EvaluatedSheet) {
    return linesOf(sheet, this.line?.list, this.action.linesOf);
  }

  scope(): PendingScope {
    const { seen, line, action, subject } = this;
    const sheet = this.state.latest();
    const found = line && findLine(this.#linesOn(seen), line.key, this.#linesOn(sheet));
    const scope: PendingScope = { sheet, line: found };
    if (sheet.id !== seen.id) {
      scope.refusal = gettext("{name}’s sheet is no longer open.", { name: seen.name });
    } else if (line && !found) {
      scope.refusal = lostLine(subject);
    } else if (!allHold(action.when, scope)) {
      scope.refusal = gettext("{action} no longer applies, as the sheet has changed.", {
        action: action.title,
      });
    }
    return scope;
  }

  /** It gives the faults, if it is refused. */
  run(scope: Scope, answers: JsonObject): Fault[] {
    const { entry, faults, parts = [] } = perform(this.action, scope, answers);
    if (!entry) return faults;
    this.state.save();
    commitCalculated(this.state.store, {
      ...entry,
      circumstances: circumstancesOf(this, scope, answers, parts),
    });
    return faults;
  }
}
