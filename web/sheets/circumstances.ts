// What an outcome adds to its sentences: the line, the target and the answers that they left out.
import { gettext } from "../i18n/gettext";
import type { Operand } from "../payloads/sheets";
import type { JsonObject } from "../storage/json";
import { askedSpecs } from "./actions";
import type { Scope } from "./operands";
import { same } from "./data";
import { withDefaults } from "./inputs";
import type { PendingAction } from "./pending_action";
import { labelled, nameOf } from "./wording";

/** A part of a sentence that was said, with its words. */
export type Said = [part: string | Operand, words: string];

export function circumstancesOf(
  { action, subject, state, index }: PendingAction,
  { target }: Scope,
  answers: JsonObject,
  said: Said[],
): string[] {
  const { game, layout } = state;
  const operands = said.flatMap(([part]) => (typeof part === "string" ? [] : [part]));
  const namesLine = said.some(([part, words]) =>
    typeof part === "string"
      ? words.includes(subject)
      : words === subject && part.value.source !== "name",
  );
  const namesTarget = operands.some(({ of, value }) => of === "target" && value.source === "name");
  const asked = Object.entries(askedSpecs(action, game)).flatMap(([name, spec]) => {
    const isUsual = same(
      withDefaults(spec, answers[name], game),
      withDefaults(spec, undefined, game),
    );
    const isSaid = operands.some(({ of, value }) => of === "action" && same(value.path, [name]));
    const control = layout.dialogs[index]?.controls.find(({ path }) => path[1] === name);
    if (isUsual || isSaid || !control) return [];
    return [labelled(control.title, nameOf(spec, answers[name], game))];
  });
  return [
    ...(subject && !namesLine ? [subject] : []),
    ...(target && !namesTarget ? [labelled(gettext("Target"), target.name)] : []),
    ...asked,
  ];
}
