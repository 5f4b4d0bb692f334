// What a package exports as it is.
export { replace } from "../copies";
export { Dice } from "../dice";
export {
  InputError,
  LimitError,
  LookupError,
  NotApplicableError,
  RefusedError,
  RuleError,
  UnknownError,
} from "../errors";
export { explain } from "../explain";
export { to_json } from "../json";
export { Fraction } from "../numbers";
export { UNKNOWN } from "../values";
