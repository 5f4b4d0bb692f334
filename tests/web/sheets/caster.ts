// Trackers whose maximum is a step, and those within a record and another formula's inputs.
import assert from "node:assert/strict";
import { trackerOf } from "web/sheets/trackers";
import { act, controlOf, enter, open, outcome } from "./player";

const state = open(
  "caster",
  "used.second=1&wands=2&wands.0.name=Ash&wands.1.name=Elm&wands.1.rank=2",
);
const maximum = (...path) => trackerOf(state.sheet, ["inputs", ...path]).maximum;
enter(state, "Level", "4");
assert.deepEqual([maximum("used", "first"), maximum("used", "second")], [4, 3]);
assert.equal(maximum("familiar", "hurt"), 4);
// A line that is edited where it is tracked has its buttons on the tracker.
const [, charges] = controlOf(state, "Wands").item.parts;
assert.deepEqual([charges.kind, charges.actions], ["tracker", [0]]);
act(state, "Zap: Elm");
assert.equal(outcome(state), "Zap: Elm (Charges) 6 → 5.");
assert.deepEqual(
  state.data.inputs.wands.map(({ charges }) => charges),
  [null, 5],
);
act(state, "Zap: Second");
assert.equal(outcome(state), "Second: 0.");
