// Generated from compiler/rulewright/payloads/fights.py. Do not edit.
import type { ValueView } from "./sheets";
/** Enough to start a kept sheet, on a page that has not loaded its game. */
export interface SheetKind {
  game: string;
  sheet: string;
  namedBy: Array<string>;
  playable: boolean;
}
/** The `data-start` of an entry's button. */
export interface EntryStart extends SheetKind {
  name: string;
  input: string;
  row: string;
}
/** A table whose rows start a sheet, and the input that takes the row. */
export interface Source {
  table: string;
  title: string;
  input: string;
}
/** A kept sheet's part in a fight. It is in the game's module. */
export interface FighterView extends SheetKind {
  title: string;
  sources: Array<Source>;
  initiative: ValueView | null;
  out: Array<[ValueView, boolean]>;
  eachRound: Array<number>;
}
