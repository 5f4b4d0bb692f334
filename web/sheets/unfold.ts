// Shows what a link has filled in.
import { getAt, type Path } from "../storage/json";
import { same } from "./data";
import { allWithDefaults } from "./inputs";
import type { SheetState } from "./sheet_state";

/** Open the folded sections that have something filled in. */
export function unfoldFilled(state: SheetState): void {
  const usual = { inputs: allWithDefaults(state.specs, {}, state.game) };
  const isFilled = (path: Path) => path.length && !same(state.valueAt(path), getAt(usual, path));
  state.layout.sections.forEach(({ folded, fields }, index) => {
    if (folded && fields.some(({ control }) => isFilled(control.path)))
      state.unfolded.add(`${index}`);
  });
  state.notify();
}
