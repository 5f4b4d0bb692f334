// A kept sheet as a fight sees it: its initiative, and whether it is out.
import { EvaluatedSheet, isSet } from "../sheets/evaluate";
import { required, type Game } from "../sheets/game";
import { showNumber } from "../runtime/format";
import { integerRatio, isNumber, type Exact } from "../runtime/numbers";
import type { Saved } from "../storage/saved";

export interface Standing {
  initiative: number | null;
  /** As its sheet shows it. */
  shownInitiative?: string;
  isOut: boolean;
}

// Every change of one sheet asks about all the others.
const cache = new Map<string, { key: string; standing: Standing }>();

function toNumber(value: Exact): number {
  const [numerator, denominator] = integerRatio(value);
  return Number(numerator) / Number(denominator);
}

export const evaluated = (game: Game, id: string, saved: Saved): EvaluatedSheet =>
  new EvaluatedSheet(id, saved, required(game.sheets, saved.sheet), game);

export function standingOf(game: Game, id: string, saved: Saved): Standing {
  const view = game.fighters.get(saved.sheet);
  if (!view?.initiative && !view?.out.length) return { initiative: null, isOut: false };
  const [key, cached] = [JSON.stringify([saved.game, saved.sheet, saved.inputs]), cache.get(id)];
  if (cached?.key === key) return cached.standing;
  const sheet = evaluated(game, id, saved);
  const initiative = view.initiative && sheet.valueAt(view.initiative);
  const standing = {
    initiative: isNumber(initiative) ? toNumber(initiative) : null,
    shownInitiative: isNumber(initiative)
      ? showNumber(initiative, view.initiative?.show)
      : undefined,
    // A value that cannot be worked out says nothing either way.
    isOut: view.out.some(([field, holds]) => {
      const value = sheet.valueAt(field);
      return value !== undefined && isSet(value) === holds;
    }),
  };
  cache.set(id, { key, standing });
  return standing;
}
