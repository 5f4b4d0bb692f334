// Generated from web/
import {
  Dice,
  Fraction,
  InputError,
  LimitError,
  LookupError,
  NotApplicableError,
  RefusedError,
  RuleError,
  UNKNOWN,
  UnknownError,
  explain,
  replace,
  to_json
} from "./chunk-35MA2R4Z.js";
import "./chunk-XHO6SOYB.js";
export {
  Dice,
  Fraction,
  InputError,
  LimitError,
  LookupError,
  NotApplicableError,
  RefusedError,
  RuleError,
  UNKNOWN,
  UnknownError,
  explain,
  replace,
  to_json
};
