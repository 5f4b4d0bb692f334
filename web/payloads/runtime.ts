// Generated from compiler/rulewright/payloads/runtime.py. Do not edit.
export type Stored = boolean | number | number | string | Array<Stored> | { [key: string]: Stored } | null;
export type Converter = "text" | "integer" | "number" | "boolean" | "choice" | "dice" | "range" | "ref" | "table" | "record" | "measure" | "result" | "rule";
export type Control = "line" | "lines" | "whole" | "checkbox" | "menu" | "picker" | "span" | "group";
export type Storage = "text" | "boolean" | "notation" | "number";
export type OperationKind = "value" | "choose" | "roll" | "cells" | "replay" | "call" | "rule" | "loop" | "faces" | "pick";
export type Fold = "sum" | "list" | "unique" | number;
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
  rule?: string;
  dice?: string;
  means?: { [key: string]: string };
  fields?: { [key: string]: Spec };
  template?: Array<PhrasePart>;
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
export const MESSAGES = {
  "invalid": [
    "InputError",
    "{where}: {reason}"
  ],
  "missing": [
    "InputError",
    "{where} is missing"
  ],
  "unexpected": [
    "InputError",
    "{where} is not one of {names}"
  ],
  "not_text": [
    "InputError",
    "{where} must be text, not {value}"
  ],
  "not_number": [
    "InputError",
    "{where} must be a number, not {value}"
  ],
  "not_integer": [
    "InputError",
    "{where} must be a whole number, not {value}"
  ],
  "below_minimum": [
    "InputError",
    "{where} must be at least {minimum}, not {value}"
  ],
  "above_maximum": [
    "InputError",
    "{where} must be at most {maximum}, not {value}"
  ],
  "not_boolean": [
    "InputError",
    "{where} must be true or false, not {value}"
  ],
  "not_choice": [
    "InputError",
    "{where} must be one of {choices}, not {value}"
  ],
  "not_range": [
    "InputError",
    "{where} must be a range, not {value}"
  ],
  "not_list": [
    "InputError",
    "{where} must be a list, not {value}"
  ],
  "not_record": [
    "InputError",
    "{where} must be a mapping of {fields}, not {value}"
  ],
  "not_grid": [
    "InputError",
    "{where} must be a mapping with a key for each row of {table}, not {value}"
  ],
  "not_row": [
    "InputError",
    "{where} must be a row of {table}, not {value}"
  ],
  "unknown_row": [
    "InputError",
    "{where}: {table} has no row {name}"
  ],
  "not_roll_table": [
    "InputError",
    "{where} must be a roll table, not {value}"
  ],
  "not_result": [
    "InputError",
    "{where} must be the result of {formula}, not {value}"
  ],
  "unknown": [
    "UnknownError",
    "{where} is unknown: the source does not give it"
  ],
  "not_applicable": [
    "NotApplicableError",
    "{name} does not apply here, but the rule needs it"
  ],
  "refused": [
    "RefusedError",
    "{reason}"
  ],
  "division_by_zero": [
    "RuleError",
    "this rule divides by zero"
  ],
  "zero_step": [
    "RuleError",
    "range cannot step by 0"
  ],
  "no_minimum": [
    "RuleError",
    "an empty list has no minimum"
  ],
  "no_maximum": [
    "RuleError",
    "an empty list has no maximum"
  ],
  "no_mean": [
    "RuleError",
    "an empty list has no mean"
  ],
  "cannot_pick": [
    "RuleError",
    "cannot pick {count} different items from {available}"
  ],
  "other_game": [
    "RuleError",
    "{name} belongs to another game"
  ],
  "no_item": [
    "LookupError",
    "a list of {length} has no item {index}"
  ],
  "no_row_named": [
    "LookupError",
    "{table} has no row '{name}'"
  ],
  "no_row_for": [
    "LookupError",
    "{table} has no row for {number}"
  ],
  "too_many_digits": [
    "LimitError",
    "a number has grown past {limit} digits"
  ],
  "too_much_work": [
    "LimitError",
    "this rule takes more than {limit} steps of work"
  ],
  "odds_too_much_work": [
    "LimitError",
    "the exact odds of this rule take too much work; sum, count or sort a list of rolls rather than keep it in order, use fewer dice, or roll it many times for an estimate"
  ],
  "too_many_states": [
    "LimitError",
    "this rule has more than {limit} outcomes to keep apart; ask for a total or a condition rather than a whole list, or roll it many times for an estimate"
  ],
  "too_many_sides": [
    "LimitError",
    "this table's dice are too many to pick by"
  ],
  "phrases_too_deep": [
    "LimitError",
    "these phrases lead to each other more than {limit} deep"
  ],
  "text_too_long": [
    "LimitError",
    "this text would have more than {limit} characters"
  ],
  "dice_too_long": [
    "LimitError",
    "dice may be at most {limit} characters long"
  ],
  "dice_number_too_large": [
    "LimitError",
    "a number in dice may be at most {limit}"
  ],
  "dice_too_many_outcomes": [
    "LimitError",
    "\"{dice}\" has too many outcomes to work out exactly"
  ],
  "dice_too_many": [
    "LimitError",
    "\"{dice}\" is past the limit of {count} dice with {sides} sides"
  ],
  "not_dice": [
    "InputError",
    "\"{dice}\" is not dice"
  ],
  "dice_unreadable": [
    "InputError",
    "\"{dice}\" is not dice: cannot read \"{rest}\""
  ],
  "dice_span": [
    "InputError",
    "\"{dice}\" is a span from {low} to {high}, not dice"
  ],
  "dice_average": [
    "InputError",
    "\"{dice}\" may be an average and its dice: write the dice alone, or an x between"
  ],
  "dice_none": [
    "InputError",
    "\"{dice}\" throws no dice"
  ],
  "dice_no_sides": [
    "InputError",
    "\"{dice}\" has a die with no sides"
  ],
  "dice_no_face": [
    "InputError",
    "\"{dice}\" has no face {test}"
  ],
  "dice_rerolls_twice": [
    "InputError",
    "\"{dice}\" rerolls or explodes twice, which rollers do in different orders"
  ],
  "dice_not_from_one": [
    "InputError",
    "\"{dice}\" rerolls or explodes a die that is not numbered from 1"
  ],
  "dice_endless": [
    "InputError",
    "\"{dice}\" would keep rerolling for too long"
  ],
  "dice_ambiguous_reroll": [
    "InputError",
    "\"{dice}\" has an r, which rollers read differently: write ro to reroll once, or rr to keep rerolling"
  ],
  "dice_ambiguous_test": [
    "InputError",
    "\"{dice}\" has {test}, which rollers read differently: write {one} or {other}"
  ],
  "dice_keeps": [
    "InputError",
    "\"{dice}\" keeps {count} of {available} dice"
  ],
  "dice_drops": [
    "InputError",
    "\"{dice}\" drops {count} of {available} dice"
  ]
} as const;
