// After any undoing and redoing, the sheets are as if only the entries that stand had been made.
import assert from "node:assert/strict";
import { actionOf, below, pick, savedOf, evaluated } from "./hero";

import { perform } from "web/sheets/actions";
import { commitCalculated } from "web/sheets/calculated";
import { entriesOf } from "web/sheets/history";
import { reverse } from "web/sheets/undo";
import { Store } from "web/storage/store";

const START = { might: 2, luck: 20, rank: 1, health_now: null, wounds: [], bag: [] };
const healthOf = ({ health_now, might }) => health_now ?? might * 10;
const view = (inputs) => [inputs.might, inputs.luck, healthOf(inputs), inputs.wounds];
// The same rules as the game's, written apart from it.
const MODEL = {
  train: (own) => void (own.might += 1),
  hurt: (own) => void own.wounds.push("Bruise"),
  mend: (own) => void (own.luck = Math.max(own.luck, 20)),
  drain(own, other) {
    const left = Math.max(healthOf(other) - (own.luck % 7) - own.might - own.wounds.length, 0);
    other.health_now = left;
  },
};

const counts = { undone: 0, redone: 0, refused: 0 };
for (let round = 0; round < 150; round++) {
  const [store, moves] = [new Store(), new Map()];
  for (const id of "abc") store.put(id, savedOf(structuredClone(START)));
  for (let step = 0; step < 25; step++) {
    const [id, other] = pick(["ab", "ba", "ac", "cb"]);
    const [kind, entries] = [below(10), entriesOf(store)];
    const log = (entry, move) => {
      commitCalculated(store, entry);
      moves.set(entriesOf(store).at(-1).key, move);
    };
    if (kind < 4) {
      const name = pick(Object.keys(MODEL));
      const [sheet, target] = [id, other].map((one) => evaluated(store.get(one), one));
      const { entry } = perform(
        actionOf(name),
        { sheet, target: name === "drain" ? target : undefined },
        {},
      );
      log(entry, (model) => MODEL[name](model[id], model[other]));
      // Some rounds have the entries of an older log.
      if (round % 3 === 0)
        store.write(
          "log",
          entriesOf(store).map((one) => ({ ...one, reads: undefined, checksum: undefined })),
        );
    } else if (kind < 6) {
      const value = 15 + below(8);
      log(
        { text: "Luck.", ids: [id], changes: [{ id, path: ["inputs", "luck"], value }] },
        (model) => (model[id].luck = value),
      );
    } else if (entries.length) {
      const entry = pick(entries.slice(-5));
      const reason = reverse(store, entry.key);
      counts[reason ? "refused" : entry.undone ? "redone" : "undone"]++;
      if (entry.key === entries.findLast(({ undone }) => !undone)?.key)
        assert.equal(reason, undefined);
    }
    const model = Object.fromEntries([..."abc"].map((one) => [one, structuredClone(START)]));
    for (const { key, undone } of entriesOf(store)) if (!undone) moves.get(key)(model);
    for (const one of "abc")
      assert.deepEqual(
        view(store.get(one).inputs),
        view(model[one]),
        `round ${round}, step ${step}`,
      );
  }
}
assert(
  Object.values(counts).every((count) => count > 50),
  JSON.stringify(counts),
);

// What another tab typed is in no log, and is neither lost nor overlooked.
const store = new Store();
for (const id of "ab") store.put(id, savedOf(START));
commitCalculated(
  store,
  perform(
    actionOf("drain"),
    { sheet: evaluated(store.get("a")), target: evaluated(store.get("b"), "b") },
    {},
  ).entry,
);
const [{ key }] = entriesOf(store);
assert.equal(reverse(store, key), undefined);
store.set("a", ["inputs", "might"], 5);
assert.match(reverse(store, key), /cannot be redone/);
store.set("a", ["inputs", "might"], 2);
assert.equal(reverse(store, key), undefined);
store.set("b", ["inputs", "health_now"], 3);
assert.match(reverse(store, key), /would lose/);
