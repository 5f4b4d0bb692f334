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
} from "./chunk-ECJQHBWT.js";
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
