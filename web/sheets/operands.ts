// Looks up an action's operands, and whether its conditions hold.
import type { ConditionView, Operand } from "../payloads/sheets";
import type { Value } from "../runtime/values";
import type { Path } from "../storage/json";
import { EvaluatedSheet, follow, isSet, type Evaluation } from "./evaluate";
import { partOf, type Line } from "./lines";
import { withFullTrackers } from "./tracked";

/** What an action's operands are looked up in. */
export interface Scope {
  sheet: EvaluatedSheet;
  line?: Line;
  target?: EvaluatedSheet;
  action?: Evaluation;
}

/** Where an operand that is an input, or on an input's line, is stored. */
export function pathOf({ of, value }: Operand, { line }: Scope): Path {
  const start = of === "line" && line?.input ? [line.input.name, line.key] : [];
  return ["inputs", ...start, ...value.path];
}

export function valueOf(operand: Operand, scope: Scope): Value | undefined {
  const [{ of, value: view }, { line, sheet }] = [operand, scope];
  if (of === "across") return follow(line?.across, view.path);
  if (of === "line") {
    const part = line && partOf(line, view.path, sheet.game);
    return part !== undefined && line?.input
      ? withFullTrackers(sheet, pathOf(operand, scope), part)
      : part;
  }
  const owner = scope[of];
  if (!owner) return null;
  if (!(owner instanceof EvaluatedSheet)) return owner.valueAt(view);
  if (view.source === "name") return owner.name;
  const [value, [name]] = [owner.valueAt(view), view.path];
  const isInput = value !== undefined && owner.values.get(name) === owner.inputs.get(name);
  return isInput ? withFullTrackers(owner, pathOf(operand, scope), value) : value;
}

export const allHold = (conditions: ConditionView[], scope: Scope): boolean =>
  conditions.every(({ operand, holds }) => isSet(valueOf(operand, scope)) === holds);
