// Generated from compiler/rulewright/payloads/runtime.py. Do not edit.
export type Stored = boolean | number | number | string | Array<Stored> | { [key: string]: Stored } | null;
export type Converter = "text" | "integer" | "number" | "boolean" | "choice" | "dice" | "range" | "ref" | "table" | "record" | "measure" | "result";
export type Control = "line" | "lines" | "whole" | "checkbox" | "menu" | "picker" | "span" | "group";
export type Storage = "text" | "boolean" | "notation" | "number";
export type OperationKind = "value" | "choose" | "roll" | "cells" | "replay" | "call" | "loop" | "faces";
export type Fold = "sum" | "list" | "matches" | number;
/** A column's or an input's declaration. It has its type's behaviour, and not its name. */
export interface Spec {
  convert: Converter;
  control: Control;
  stores: Storage;
  threshold?: boolean;
  of?: Array<string>;
  to?: string;
  game?: string;
  formula?: string;
  className?: string;
  dice?: string;
  means?: { [key: string]: string };
  fields?: { [key: string]: Spec };
  across?: string;
  many?: boolean;
  optional?: boolean;
  unknown?: boolean;
  minimum?: number | string;
  maximum?: number | string;
  default?: Stored;
}
export type PhrasePart = string | Array<string>;
/** How a table's rows are put into words. */
export interface TableScript {
  says?: string;
  template?: Array<PhrasePart>;
  phrases?: { [key: string]: { [key: string]: Array<PhrasePart> } };
  apart?: Array<string>;
  short?: Array<string>;
  titles?: { [key: string]: string };
}
export interface Rolling {
  weights?: { [key: string]: Array<number> };
  script?: TableScript;
}
export interface RowData {
  id: string;
  name: string;
  cells: Array<Stored>;
  aliases?: Array<string>;
  note?: string;
}
export interface TableData extends Rolling {
  title: string;
  columns: { [key: string]: Spec };
  keyedBy: string;
  rows: Array<RowData>;
}
