// Plays the clocks of a list and the cells of a grid, in two tabs and with Undo.
import assert from "node:assert/strict";
import { entriesOf } from "web/sheets/history";
import { reverse } from "web/sheets/undo";
import { toParams } from "web/sheets/link";
import { editTracker } from "web/sheets/counting";
import { trackerOf } from "web/sheets/trackers";
import { act, buttons, controlOf, game, open, outcome, status } from "./player";

const PLOTS = "plots=3&plots.0.name=Vault&plots.0.size=8&plots.1.name=Face&plots.2.name=Boat";
const plot = (index) => ["inputs", "plots", index, "filled"];
const filled = (state) => state.latest().saved.inputs.plots.map(({ filled }) => filled);
const type = (state, path, text, seen) => editTracker(state, path, { text }, seen);
const undo = ({ store }, index = -1) => reverse(store, entriesOf(store).at(index).key);
const remove = (state, index) =>
  state.removeItem(controlOf(state, "Plots", "list"), ["inputs", "plots", index]);

{
  // Each line has its own maximum, and its own entry in the log.
  const state = open("thief", PLOTS);
  type(state, plot(1), "+7");
  assert.equal(outcome(state), "Face (Filled) 0 → 4, as it cannot go above 4.");
  type(state, plot(0), "+7");
  type(state, plot(2), "5");
  assert.match(status(state), /It cannot go above 4/);
  assert.equal(undo(state, 0), undefined);
  assert.deepEqual(filled(state), [7, 0, 0]);
  const link = new URLSearchParams([...toParams(state.data, state.specs, game)]);
  assert.deepEqual(open("thief", `${link}`).data.inputs, state.data.inputs);
}
{
  // An action changes one line, though another has a fault, and says so.
  const state = open("thief", `${PLOTS}&plots.0.filled=lots`);
  act(state, "Work: Boat");
  assert.equal(outcome(state), "Work: Boat (Filled) 0 → 2.");
  assert.deepEqual(filled(state), ["lots", 0, 2]);
  assert.deepEqual(entriesOf(state.store).at(-1).changes[0].path, plot(2));
  undo(state);
  assert.deepEqual(filled(state), ["lots", 0, 0]);
}
{
  // A press stays with its line when another tab has moved that, and is refused if it has gone.
  const state = open("thief", PLOTS);
  const [other, seen] = [open("thief", "", state.store, state.id), state.sheet];
  const [face, vault] = ["Work: Face", "Work: Vault"].map((label) => buttons(state).get(label));
  state.disconnect();
  remove(other, 0);
  state.press(...face);
  type(state, plot(2), "+1", seen);
  assert.deepEqual(filled(state), [2, 1]);
  state.press(...vault);
  assert.match(status(state), /Vault has been changed or removed meanwhile/);
  type(state, plot(0), "+1", seen);
  assert.deepEqual(filled(state), [2, 1]);
}
{
  // Undo and Redo never reach the line that has taken another's place.
  const state = open("thief", `${PLOTS}&plots.0.filled=1`);
  remove(state, 0);
  type(state, plot(0), "1");
  assert.match(undo(state, 0), /First undo this later change/);
  undo(state);
  remove(state, 0);
  assert.match(undo(state, 1), /cannot be redone/);
  assert.deepEqual(filled(state), [0]);
}
{
  // An empty cell is full, by its row's maximum, and is stored empty when it is full again.
  const state = open("thief");
  const cell = ["inputs", "grace", "bargemen"];
  assert.equal(trackerOf(state.sheet, cell).count, 4);
  act(state, "Offend: The Watch");
  assert.equal(outcome(state), "Offend: The Watch (Grace) 6 → 5.");
  editTracker(state, cell, { mark: 2 });
  editTracker(state, cell, { mark: 4 });
  assert.deepEqual(state.data.inputs.grace, { "the-watch": 5, bargemen: null });
}
{
  const state = open("thief", "ratings.creep=2&stress=5");
  act(state, "Roll: Creep");
  assert.match(outcome(state), /^Creep: \d\./);
  act(state, "Rest: Stress");
  assert.equal(outcome(state), "Rest: Stress 5 → 2.");
  // A list fills a grid in the order of its rows.
  act(state, "Train");
  const trained = [1, 1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 1];
  assert.deepEqual(Object.values(state.data.inputs.ratings), trained);
  act(state, "Muddle");
  assert.match(status(state), /has 2 items, and needs one for each row of Actions, which has 12/);
  assert.deepEqual(Object.values(state.data.inputs.ratings), trained);
}
