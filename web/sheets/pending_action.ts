// An action whose button has been pressed. It keeps to its sheet and its line until it runs.
import { gettext } from "../i18n/gettext";
import type { ActionView, ValueView } from "../payloads/sheets";
import type { JsonObject } from "../storage/json";
import { allHold, perform, type Scope } from "./actions";
import { textOf } from "./display";
import { follow, type EvaluatedSheet, type Fault } from "./evaluate";
import { findLine, headingOf } from "./lines";
import type { SheetState } from "./sheet_state";

export interface PendingScope extends Scope {
  /** Where its line is now. */
  lineIndex?: number;
  /** Why the action no longer applies. */
  refusal?: string;
}

export class PendingAction {
  readonly action: ActionView;
  /** The name of its line, if it has one. */
  readonly subject: string = "";
  /** The sheet as the player saw it, which another tab may have changed since. */
  readonly seen: EvaluatedSheet;

  constructor(
    readonly state: SheetState,
    readonly index: number,
    readonly line?: { list: ValueView; index: number },
  ) {
    this.action = state.view.actions[index];
    this.seen = state.sheet;
    if (!line) return;
    const [heading, item] = [headingOf(line.list), this.seen.linesAt(line.list)[line.index]];
    this.subject = textOf(follow(item, heading.path), heading, state.game);
  }

  scope(): PendingScope {
    const { seen, line, action, subject } = this;
    const sheet = this.state.latest();
    const now = sheet.linesAt(line?.list);
    const lineIndex = line && findLine(line.list, seen.linesAt(line.list), line.index, now);
    const scope: PendingScope = { sheet, lineIndex, line: now[lineIndex ?? -1] };
    if (sheet.id !== seen.id) {
      scope.refusal = gettext("{name}’s sheet is no longer open.", { name: seen.name });
    } else if (lineIndex === -1) {
      scope.refusal = gettext(
        "{line} has been changed or removed meanwhile. Choose its line again.",
        { line: subject },
      );
    } else if (!allHold(action.when, scope)) {
      scope.refusal = gettext("{action} no longer applies, as the sheet has changed.", {
        action: action.title,
      });
    }
    return scope;
  }

  /** It gives the faults, if it is refused. */
  run(scope: Scope, answers: JsonObject): Fault[] {
    const { entry, faults } = perform(this.action, scope, answers);
    if (entry) this.state.commit(entry);
    return faults;
  }
}
