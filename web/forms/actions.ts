// What a form needs only to run an action or to show odds.
import "../chunks/whole_sheet";
export { oddsJobOf } from "../sheets/odds_job";
export { press } from "../sheets/press";
export { Dialog } from "./dialog";
export { LeadingOdds, OddsOf, OddsPanel } from "./odds";
export { useOdds } from "./odds_client";
