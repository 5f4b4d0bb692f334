// Starts a sheet from a row that is searched for.
import { usePicker } from "../forms/picker";
import type { FighterView, Source } from "../payloads/fights";
import { optionOf, type Game } from "../sheets/game";
import type { Store } from "../storage/store";
import { startSheet } from "./seats";

interface Props {
  game: Game;
  store: Store;
  kind: FighterView;
  source: Source;
  label: string;
  onStart: (started: { id: string; name: string }) => void;
}

export function SourcePicker({ game, store, kind, source, label, onStart }: Props) {
  const { table, input } = source;
  const { field, listbox } = usePicker(
    { id: "", name: "" },
    () => game.picks.get(table) ?? [],
    (row) => onStart(startSheet(store, kind, optionOf(game, table, row).name, { [input]: row })),
  );
  return (
    <div class="rw-field rw-picked">
      <input {...field} type="text" autocomplete="off" aria-label={label} placeholder={label} />
      {listbox}
    </div>
  );
}
