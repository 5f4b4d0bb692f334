// What a game's generated module needs for odds.
import "./chunks/whole_runtime";
export { OddsPlan } from "./runtime/odds_plan";
