// Generated from compiler/rulewright/payloads/packages.py. Do not edit.
import type { Stored } from "./runtime";
import type { Span } from "./search";
export const PACKAGE_MESSAGES = {
  "no_inputs": [
    "InputError",
    "{where} is not one of its inputs: it has none"
  ],
  "too_many_inputs": [
    "InputError",
    "{formula} is given too many inputs, or one of them twice"
  ],
  "ambiguous_row": [
    "InputError",
    "{where}: {name} could be {ids} in {table}"
  ],
  "unrolled_input": [
    "InputError",
    "for odds, an input that is another formula's roll must be rolled first"
  ],
  "computed": [
    "InputError",
    "{where} is computed: replace the cells that it reads"
  ],
  "not_compiled": [
    "InputError",
    "{where} is compiled, so only its table's file can give it new text"
  ],
  "no_match": [
    "InputError",
    "{where} must match {pattern}, not {value}"
  ],
  "partial_mean": [
    "NotApplicableError",
    "on some rolls this does not apply, so it has no mean"
  ]
} as const;
/** A column, a field, an input or a step. What is not set is left out. */
export interface ColumnDescription {
  name: string;
  exported?: string;
  title: string;
  type: string;
  about?: string;
  unit?: string;
  optional?: boolean;
  unknown?: boolean;
  many?: boolean;
  choices?: Array<string>;
  to?: string;
  across?: string;
  minimum?: Stored;
  maximum?: Stored;
  default?: Stored;
  pattern?: string;
  formula?: string;
  fields?: Array<ColumnDescription>;
  sees?: Array<ColumnDescription>;
  gives?: ColumnDescription;
}
export interface TableDescription {
  name: string;
  title: string;
  about: string;
  named_by: string;
  columns: Array<ColumnDescription>;
}
export interface FormulaDescription {
  name: string;
  title: string;
  about: string;
  rolls: boolean;
  helper: boolean;
  inputs: Array<ColumnDescription>;
  steps: Array<ColumnDescription>;
  result: ColumnDescription | null;
}
export interface GameDescription {
  name: string;
  title: string;
  about: string;
  credit: string;
  licence: string;
  version: string;
  tables: Array<string>;
  formulas: Array<string>;
}
/** Each row's cell as it reads, with what a changed cell needs to read alike. */
export interface ColumnText {
  label: string;
  unit: string;
  show: Array<string>;
  plain: Array<string>;
  markdown: { [key: string]: string };
}
/** The last three have the columns in each part of a row's text. */
export interface TableText {
  ids: Array<string>;
  names: Array<string>;
  columns: { [key: string]: ColumnText };
  is_entry: boolean;
  subtitle: Array<[string, string]>;
  lines: Array<Array<string>>;
  sections: Array<[string, string]>;
}
export interface SearchedRow {
  id: string;
  name: string;
  text: string;
  aliases?: Array<string>;
  span?: Span;
}
export interface SearchedTable {
  key: string;
  title: string;
  rows: Array<SearchedRow>;
  inherits?: { [key: string]: Array<string> };
}
