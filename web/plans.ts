// What a game's generated module needs for odds.
export { Plan } from "./runtime/plans";
