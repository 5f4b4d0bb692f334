// What a game's generated module needs for odds.
import "./chunks/runtime";
export { OddsPlan } from "./runtime/odds_plan";
