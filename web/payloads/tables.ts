// Generated from compiler/rulewright/payloads/tables.py. Do not edit.
export type RollButton = [string, string];
export type Spelling = [string, string | null];
/** A table that a row leads to. The row's `data-next` lists them. */
export interface NextRoll {
  href: string;
  column: string;
}
/** The attributes of a row that a number leads to. An open end has none.

For each roll but the table's first, the names end in the roll's index. */
export interface SpanData {
  low?: string;
  high?: string;
  place?: string;
}
/** The attributes of the figure. An empty one is a flag. */
export interface TableData {
  title?: string;
  href?: string;
  paged?: string;
  dice?: string;
  buttons?: string;
  generator?: string;
  key?: string;
}
/** Where the rows are that a supplement's page leaves to its base's, and how they differ. */
export interface SharedRows {
  href: string;
  game: string;
  moved: { [key: string]: string };
  places: Array<number>;
}
/** The attributes of a column's heading. An empty one is a flag. */
export interface ColumnData {
  name?: string;
  kind?: string;
  rank?: string;
  order?: string;
  grid?: string;
  derived?: string;
  rolled?: string;
  key?: string;
}
