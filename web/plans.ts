// What a game's generated module needs for odds.
export { OddsPlan } from "./runtime/odds_plan";
