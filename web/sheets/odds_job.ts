// What a form asks the worker for odds.
import type { OddsJob } from "./odds";
import type { SheetState } from "./sheet_state";

/** The odds that it shows, and after them those of its steps while they are in view. */
export function oddsJobOf(state: SheetState): OddsJob | undefined {
  const { odds, steps } = state.layout;
  if (!odds.length) return undefined;
  const charted = state.unfolded.has("working") ? steps.filter(({ hasOdds }) => hasOdds) : [];
  const values = [...odds, ...charted.map(({ value }) => value)];
  return { sheet: state.sheet.saved, view: state.view, values };
}
