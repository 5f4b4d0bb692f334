// Runs every sheet's `each_round` actions, and makes one entry of the log of them all.
import { gettext } from "../i18n/gettext";
import type { ActionView } from "../payloads/sheets";
import { perform, sheetInputOf } from "../sheets/actions";
import { pathKey } from "../sheets/data";
import { refusal, type EvaluatedSheet, type Fault } from "../sheets/evaluate";
import { required, type Game } from "../sheets/game";
import type { Change, Entry } from "../sheets/history";
import { allHold } from "../sheets/operands";
import { labelled } from "../sheets/wording";
import { setAt } from "../storage/json";
import type { Saved } from "../storage/saved";
import { evaluated } from "./fighters";

function reasonOf(sheet: EvaluatedSheet, action: ActionView, [fault]: Fault[]): string {
  if (fault.kind === "refused") return fault.message;
  const field = sheet.titleOf(sheetInputOf(action, fault.path[0]) ?? String(fault.path[0]));
  return gettext("Fix the invalid value in {field} first.", { field });
}

/** Each action sees what those before it changed. One that is refused changes nothing. */
function upkeepOf(game: Game, id: string, start: Saved) {
  const [entries, refusals]: [Entry[], string[]] = [[], []];
  let saved = start;
  for (const index of required(game.fighters, saved.sheet).eachRound) {
    const sheet = evaluated(game, id, saved);
    const [{ name }, action] = [sheet, sheet.view.actions[index]];
    const isUnknown = action.when.some(
      ({ operand: { value } }) => value.source !== "name" && sheet.valueAt(value) === undefined,
    );
    if (!isUnknown && !allHold(action.when, { sheet })) continue;
    const { entry, faults } = isUnknown
      ? {
          entry: undefined,
          faults: [refusal(gettext("Fix the marked values on the sheet first."))],
        }
      : perform(action, { sheet }, {});
    if (!entry) {
      const values = { action: action.title, name, reason: reasonOf(sheet, action, faults) };
      refusals.push(gettext("{action} was refused for {name}: {reason}", values));
      continue;
    }
    for (const { path, value } of entry.changes) saved = setAt(saved, path, value);
    const isSilent = !action.says.length && !entry.changes.length;
    const text = entry.text.includes(name) ? entry.text : labelled(name, entry.text);
    const details = entry.details?.map((detail) => labelled(name, detail));
    entries.push({ ...entry, text: isSilent ? "" : text, details });
  }
  return { entries, refusals };
}

export function roundEntry(game: Game, sheets: { id: string; saved: Saved }[], round: number) {
  const all = sheets.map(({ id, saved }) => upkeepOf(game, id, saved));
  const entries = all.flatMap((one) => one.entries);
  // Undo needs one change for each field, so the last stands for them all.
  const changes = new Map<string, Change>();
  for (const change of entries.flatMap((entry) => entry.changes))
    changes.set(pathKey([change.id, ...change.path]), change);
  const sentences = [gettext("Round {round} ends.", { round }), ...entries.map(({ text }) => text)];
  return {
    text: sentences.filter(Boolean).join(" "),
    ids: sheets.map(({ id }) => id),
    changes: [...changes.values()],
    reads: entries.flatMap(({ reads }) => reads ?? []),
    details: entries.flatMap(({ details }) => details ?? []),
    thrown: entries.flatMap(({ thrown }) => thrown ?? []),
    refusals: all.flatMap(({ refusals }) => refusals),
  } satisfies Entry;
}
