export { meanOf } from "./odds_plan"; // OLD
