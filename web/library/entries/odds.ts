// Exact odds, which a bundle has only if it uses them.
export { OddsPlan } from "../../runtime/odds_plan";
export { odds } from "../odds";
