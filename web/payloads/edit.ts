// Generated from compiler/rulewright/payloads/edit.py. Do not edit.
import type { Control, PickerOption } from "./sheets";
export const UNKNOWN_KEY = "$unknown" as const;
export const TOKEN_HEADER = "X-Rulewright-Token" as const;
export type Cells = { [key: string]: unknown };
/** What can be edited at an address of the site. */
export interface PageView {
  games: Array<[string, string]>;
  tables: Array<[string, string]>;
  page: string;
  refusal: string;
}
export interface RowView {
  id: string;
  name: string;
  cells: Cells;
  inherited: boolean;
}
export interface TableView {
  key: string;
  title: string;
  naming: string;
  named: boolean;
  controls: Array<Control>;
  titles: Array<string>;
  computed: { [key: string]: [string, string] };
  grids: { [key: string]: string };
  picks: Array<[string, Array<PickerOption>]>;
  rows: Array<RowView>;
}
/** A new row has no `was`, and a key that starts with +. One that goes has no cells. */
export interface RowEdit {
  row: string;
  name: string;
  was: Cells | null;
  cells: Cells | null;
  copies?: string;
}
export interface TableEdit {
  table: string;
  rows: Array<RowEdit>;
  moves: Array<[string, string]>;
}
export interface PageEdit {
  page: string;
  was: string;
  text: string;
}
/** What it takes for a formula's worked example to hold again. */
export interface ExampleUpdate {
  name: string;
  words: string;
  removed: boolean;
}
/** Changes that are checked and saved together. */
export interface Draft {
  tables: Array<TableEdit>;
  pages: Array<PageEdit>;
  examples?: Array<ExampleUpdate>;
}
export interface NewColumn {
  title: string;
  type: string;
  choices: string;
  optional: boolean;
}
export interface NewPart {
  kind: "table" | "chapter";
  game: string;
  title: string;
  dice: string;
  columns: Array<NewColumn>;
}
export interface ColumnShape {
  title: string;
  choices: string | null;
  dice: string | null;
  optional: boolean | null;
  removable: boolean;
}
export interface Shape {
  title: string;
  about: string;
  columns: { [key: string]: ColumnShape };
}
export interface ShapeEdit {
  table: string;
  was: Shape;
  now: Shape;
  added: Array<NewColumn>;
  draft: Draft;
}
export interface Paste {
  table: string;
  text: string;
}
export interface PastedRow {
  row: string;
  cells: Cells;
}
export interface Mistake {
  message: string;
  hint: string;
  place: string;
  table?: string;
  row?: string;
  path?: Array<string | number>;
  page?: string;
  offset?: number;
  blank?: boolean;
  theirs?: Cells | null;
  texts?: [string, string];
  examples?: Array<ExampleUpdate>;
}
/** What the next undo and redo would do. Empty if there is none. */
export interface History {
  undo: string;
  redo: string;
}
/** Without mistakes, `followed` has a line for each thing that changes. */
export interface Outcome {
  mistakes: Array<Mistake>;
  followed: Array<string>;
  warnings: Array<string>;
  files: Array<string>;
  previews?: { [key: string]: string };
  address?: string;
  moved: { [key: string]: string };
}
