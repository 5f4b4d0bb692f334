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
} from "./chunk-LACAA4IR.js";
import "./chunk-GUMERJU5.js";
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
