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
} from "./chunk-CUNFGL6L.js";
import "./chunk-RAVEKFWA.js";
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
