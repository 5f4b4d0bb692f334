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
} from "./chunk-YNSWBPUC.js";
import "./chunk-SQY2QPLV.js";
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
