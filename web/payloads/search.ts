// Generated from compiler/rulewright/payloads/search.py. Do not edit.
export type Span = [number | null, number | null];
export const BETWEEN_CELLS = " \u00b7 " as const;
export const AFTER_TITLE = "\t" as const;
/** A page, with the rows, rulings or headings on it. Keys are positions in `names`. */
export interface IndexedPage {
  href: string;
  game: string;
  title: string;
  weight: number;
  names: Array<string>;
  anchors: { [key: string]: string };
  aliases: { [key: string]: Array<string> };
  spans: { [key: string]: Span };
}
/** Each key is a file. */
export interface SearchIndex {
  names: Array<IndexedPage>;
  texts: Array<string>;
}
