// Two armies of the game in test_squads.py.
import assert from "node:assert/strict";
import { act, buttons, game, open } from "tests/web/sheets/player";
import { Fight } from "web/fight/fight";
import { setSeated } from "web/fight/seats";
import { entriesOf } from "web/sheets/history";
import { reverse } from "web/sheets/undo";
import { trackerOf } from "web/sheets/trackers";
import { Store } from "web/storage/store";

const store = new Store();
const fight = new Fight(store, game, "g");
function army(name, squads) {
  const state = open("army", `-name=${name}`, store, name);
  store.set(name, ["inputs", "squads"], squads);
  setSeated(store, "g", name, true);
  return state;
}
const order = () =>
  fight.order.map(({ saved, initiative, isOut }) => [saved.name, initiative, isOut]);

const red = army("Red", [{ name: "Pikes" }, { name: "Bows", size: 1 }]);
army("Blue", [{ name: "Horse" }]);
const second = () => trackerOf(red.sheet, ["inputs", "squads", 1, "lost"]);
assert.deepEqual([...buttons(red).keys()], ["Hit: Pikes", "Hit: Bows"]);

act(red, "Hit: Bows");
assert.deepEqual(store.get("Red").inputs.squads, [
  { name: "Pikes", size: 2, lost: 0 },
  { name: "Bows", size: 1, lost: 1 },
]);
assert.equal(second().text, "1");

act(red, "Hit: Pikes");
act(red, "Hit: Pikes");
assert.deepEqual(order(), [
  ["Blue", 2, false],
  ["Red", 0, true],
]);

reverse(store, entriesOf(store).at(-1).key);
assert.deepEqual(order().at(-1), ["Red", 1, false]);
