// An open sheet keeps its faults, its log and its dialog right, with no page.
import assert from "node:assert/strict";
import { resolveLeftover } from "web/sheets/destinations";
import { reverseEntry } from "web/sheets/undo";
import { act, add, controlOf, enter, open, outcome, status, tracked } from "./player";

import { pathKey } from "web/sheets/data";
import { editTracker } from "web/sheets/counting";

const undoLatest = ({ log }) => reverseEntry(log, log.read().entries[0]);

// A fault is marked on its own line, and no other line has to be drawn again.
{
  const state = open("hero", "bag=2&bag.0.tool=axe&bag.1.tool=saw");
  const signatures = () => [0, 1].map((line) => state.signatureAt(["inputs", "bag", line]));
  const before = signatures();
  enter(state, "Might", "3");
  assert.deepEqual(signatures(), before);
  const path = ["inputs", "bag", 1, "count"];
  state.edit(path, "x");
  const text = "Bag, Saw, Count must be a number, not x.";
  assert.deepEqual(state.messages, [{ text, refused: true, path }]);
  assert.deepEqual([...state.marks], [[pathKey(path), text]]);
  assert.equal(signatures()[0], before[0]);
  state.removeItem(controlOf(state, "Bag"), ["inputs", "bag", 1]);
  assert.deepEqual([outcome(state), status(state)], ["Removed Saw from Bag.", ""]);
}

// An author's message stays as written, and has its line's name before it unless it shows that line.
assert.equal(status(open("pack", "held=1&held.0=axe")), "Held: iPods and Axe clash.");
assert.equal(status(open("pack", "held=1&held.0=saw")), "Held, Saw: Sawdust gets everywhere.");
assert.equal(
  status(open("share", "among=0")),
  "Among: It has no result, as this rule divides by zero.",
);

// A row that the table has lost outlasts an action, and a list that is no list is not overwritten.
{
  const state = open("hero", "bag=1&bag.0.tool=gone");
  assert.equal(status(state), "Bag, Tool: “gone” is not in Tools. Choose another, or remove it.");
  state.edit(["inputs", "bag"], "axe");
  assert.equal(add(state, "Bag", "rope"), undefined);
  assert.equal(status(state), "Fix the invalid value in Bag first.");
  resolveLeftover(state, state.leftovers[0]);
  assert.deepEqual(add(state, "Bag", "rope"), ["inputs", "bag", 0]);
}

// Quick changes to a tracker are one entry, and one that stops at a bound says so.
{
  const state = open("hero", "-name=Ann");
  const path = ["inputs", "health_now"];
  for (const by of [-1, -1]) editTracker(state, path, { by });
  editTracker(state, path, { text: "-50" });
  assert.equal(outcome(state), "Ann: Health now 20 → 0, as it cannot go below 0.");
  editTracker(state, path, { by: -1 });
  assert.equal(status(state), "Health now: It cannot go below 0.");
  assert.equal(state.log.read().entries.length, 1);
  undoLatest(state);
  assert.equal(tracked(state, "Health now"), "20");
}

// Undo never takes a later edit with it, nor comes from under a later action.
{
  const state = open("hero");
  act(state, "Train");
  enter(state, "Might", "9");
  undoLatest(state);
  assert.match(outcome(state), /would lose what has been changed since/);
  assert.equal(state.data.inputs.might, 9);
  act(state, "Hurt");
  act(state, "Hurt");
  reverseEntry(state.log, state.log.read().entries[1]);
  assert.match(outcome(state), /^First undo this later change/);
  assert.deepEqual(state.data.inputs.wounds, ["Bruise", "Bruise"]);
}

// A dialog needs its target, runs once, remembers the target, and misses it when it goes.
{
  const ann = open("hero", "-name=Ann");
  const bo = open("hero", "-name=Bo", ann.store);
  assert.equal(act(ann, "Drain"), "Target: Choose a sheet that is kept on this device.");
  act(ann, "Drain", {}, bo);
  const again = open("hero", "", ann.store, ann.id);
  again.press(3);
  const { dialog } = again;
  dialog.confirm();
  dialog.confirm();
  assert.equal(tracked(bo, "Health now"), "4");
  ann.store.toggle(bo.id);
  assert.equal(act(ann, "Drain"), "Target: Bo is no longer on this device. Choose again.");
}
