// Who is in a game's fight, and starting a sheet to put there.
import type { SheetKind } from "../payloads/fights";
import { setAt, type JsonObject } from "../storage/json";
import { FORMAT, newId, type Saved } from "../storage/saved";
import type { Store } from "../storage/store";

/** A deleted sheet keeps its seat, so that Undo puts it back in the fight. */
export const seatsOf = (store: Store, game: string): string[] => store.readStrings(`seats:${game}`);

export function setSeats(store: Store, game: string, ids: string[]): void {
  store.write(`seats:${game}`, ids);
}

export function setSeated(store: Store, game: string, id: string, isSeated: boolean): void {
  const others = seatsOf(store, game).filter((other) => other !== id);
  setSeats(store, game, isSeated ? [...others, id] : others);
  store.announce();
}

/** "Ogre", or else "Ogre 2". The name of one that was cleared from this fight is not used again. */
function freeName(store: Store, game: string, stem: string): string {
  const seats = new Set(seatsOf(store, game));
  const taken = new Set(
    store
      .held()
      .filter(({ id, saved, deleted }) => saved.game === game && (!deleted || seats.has(id)))
      .map(({ saved }) => saved.name),
  );
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

export function startSheet(store: Store, kind: SheetKind, stem: string, inputs: JsonObject = {}) {
  const { game, sheet, namedBy, playable } = kind;
  const [id, name] = [newId(), freeName(store, game, stem)];
  const saved: Saved = { format: FORMAT, game, sheet, name, inputs, written: {}, namedBy };
  const isReady = playable && Object.keys(inputs).length > 0;
  store.put(id, {
    ...(namedBy.length ? setAt(saved, namedBy, name) : saved),
    view: isReady ? "play" : "build",
    changed: Date.now(),
  });
  setSeated(store, game, id, playable);
  return { id, name };
}
