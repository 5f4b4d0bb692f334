// What a game's generated module calls.
import "./chunks/runtime";
export { Dice } from "./runtime/dice";
export { rule } from "./runtime/formula";
export { ratio } from "./runtime/numbers";
export { RuleColumn } from "./runtime/rule_cells";
export * from "./runtime/rules";
export { libraryOf } from "./runtime/tables";
