// A game's generated module, and finding its rows and formulas.
import type { FighterView } from "../payloads/fights";
import type { Spec } from "../payloads/runtime";
import type { PickerOption, SheetView, ValueView } from "../payloads/sheets";
import type { CompiledGame, Formula } from "../runtime/formula";

export type Specs = Record<string, Spec>;

export interface Game extends CompiledGame {
  /** The formulas that ask for a chance or a mean, by name. True if anything may. */
  asksOdds: string[] | true;
  /** Those cannot run, and no formula has its `plan`, until this is done. */
  loadOdds(): Promise<void>;
  /** The options of each table that is picked from. */
  picks: Map<string, PickerOption[]>;
  steps: Map<string, ValueView[]>;
  sheets: Map<string, SheetView>;
  /** The sheets that are kept. */
  fighters: Map<string, FighterView>;
  /** Markdown cells, as words to show. */
  words: Map<string, string>;
  /** In the game master's edition, the mark of each secret row, by its `where`. */
  marks: Map<string, string>;
}

/** The value of a key that the compiler has made sure of. */
export function required<Value>(map: Map<string, Value>, key: string): Value {
  const value = map.get(key);
  if (value === undefined) throw new Error(`The game has no ${key}`);
  return value;
}

/** "attack" of "slayer/attack", or of "attack". */
export const localName = (key: string): string => key.slice(key.indexOf("/") + 1);

export const formulaOf = (game: Game, key: string): Formula =>
  required(game.formulas, localName(key));

/** A row by its id, its name or an id that it used to have. */
export const rowOf = (game: Game, table: string, name: string) =>
  name ? game.library.find(table)?.find(name) : undefined;

const optionsById = new WeakMap<PickerOption[], Map<string, PickerOption>>();

/** An id that the table has lost stands for itself, so that the form can say what is wrong. */
export function optionOf(game: Game, table: string, name: string): PickerOption {
  const options = game.picks.get(table) ?? [];
  const byId = optionsById.get(options) ?? new Map(options.map((option) => [option.id, option]));
  optionsById.set(options, byId);
  const id = rowOf(game, table, name)?.id ?? name;
  return byId.get(id) ?? { id, name };
}
