// What compiled formulas call, as on the site.
export { Dice } from "../../runtime/dice";
export { rule } from "../../runtime/formula";
export { ratio } from "../../runtime/numbers";
export { RuleColumn } from "../../runtime/rule_cells";
export * from "../../runtime/rules";
