// Offers the sheets that this site's games have under another path of the host, as after a move.
// Only the player knows whether that path was this project, so none is taken unasked.
import type { KeptSheet } from "../payloads/storage";
import type { Saved } from "./saved";
import { kindOf } from "./kinds";
import type { Store } from "./store";

export interface Offer {
  path: string;
  store: Store;
  sheets: [string, Saved][];
}

/** The versions that were brought here, so that none is offered again once changed or erased. */
export const BROUGHT = "brought";
export const versionOf = ([id, { changed }]: [string, Saved]): string => `${id}@${changed}`;

/** The paths that have something to offer, the last used first. */
export function offersTo(here: Store, kinds: KeptSheet[], games: string[]): Offer[] {
  const neighbours = here.neighbours();
  if (!neighbours.length) return [];
  const known = new Set([...here.readStrings(BROUGHT), ...here.all().map(versionOf)]);
  const found = neighbours.map(({ path, store }) => {
    const ours = store.all().filter(([, { game }]) => games.includes(game));
    // A game of the same name with none of our sheets is another game, unless ours has none left.
    const related = ours.some(
      ([, saved]) => kindOf(kinds, saved) || !kinds.some(({ game }) => game === saved.game),
    );
    const sheets = related ? ours.filter((sheet) => !known.has(versionOf(sheet))) : [];
    const used = ours.reduce((last, [, { changed = 0 }]) => Math.max(last, changed), 0);
    return { path, store, sheets, used };
  });
  return found.filter(({ sheets }) => sheets.length).sort((a, b) => b.used - a.used);
}
