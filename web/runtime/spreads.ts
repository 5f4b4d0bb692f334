export { Distribution as Spread, OddsContext as Inquiry } from "./distributions"; // OLD
