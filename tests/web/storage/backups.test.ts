// Two devices edit, save, delete and restore at random. The model is a map from each sheet to its
// text, and the scripts must agree with it after every step.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fromFile } from "web/storage/backup";
import { withName } from "web/storage/names";
import { restore } from "web/storage/restore";
import { newId, toFile } from "web/storage/saved";
import { Store } from "web/storage/store";
import { quota, resetStorage, storageSize } from "./storage";

const NAMED_BY = ["written", "name"];

const read = (text) => fromFile(text).map((version) => withName(version, NAMED_BY));
const textOf = ({ inputs }) => inputs.text;
const texts = (store) => new Map(store.all().map(([id, saved]) => [id, textOf(saved)]));
const always = (choice) => async (conflicts) => new Map(conflicts.map(({ key }) => [key, choice]));

class Trial {
  devices = ["a:", "b:"].map((prefix) => ({
    store: new Store(prefix),
    live: new Map(),
    deleted: new Map(),
  }));
  files = [];
  clock = 0;

  constructor(seed, seen) {
    resetStorage();
    this.seen = seen;
    this.random = (n) => (seed = (seed * 48271) % 2147483647) % n;
  }

  pick(items) {
    const all = [...items];
    return all[this.random(all.length || 1)];
  }

  create({ store, live }) {
    const [id, name] = [newId(), this.pick(["Troll", "Troll", "Troll (2)", "Åsa", ""])];
    store.put(id, {
      format: 1,
      game: this.pick(["g", "h"]),
      sheet: "s",
      name,
      inputs: {},
      written: { name },
      namedBy: NAMED_BY,
    });
    this.edit({ store, live }, id);
  }

  edit({ store, live }, id = this.pick(live.keys())) {
    if (!id) return;
    const before = store.get(id).changed ?? 0;
    live.set(id, `text ${++this.clock}`);
    store.set(id, ["inputs", "text"], live.get(id));
    assert(store.get(id).changed > before, "an edit is newer than what it was made from");
  }

  delete({ store, live, deleted }) {
    const id = this.pick(live.keys());
    if (!id) return;
    store.toggle(id);
    deleted.set(id, live.get(id));
    live.delete(id);
  }

  erase({ store, deleted }) {
    for (const [id] of store.all(true)) store.erase(id);
    deleted.clear();
  }

  save({ store, live }) {
    if (live.size) this.files.push({ text: toFile(store.all()), holds: new Map(live) });
  }

  async restore(device) {
    const { store, live, deleted } = device;
    const file = this.pick(this.files);
    if (!file) return;
    const choice = this.pick(["mine", "theirs", "both"]);
    const before = [...store.held().map(({ saved }) => textOf(saved)), ...file.holds.values()];
    const asked = new Set();
    const { ids } = await restore(store, read(file.text), (conflicts) =>
      always(choice)(conflicts.filter(({ key }) => asked.add(key))),
    );
    [...file.holds.keys()]
      .sort((a, b) => file.text.indexOf(a) - file.text.indexOf(b))
      .forEach((id, place) => {
        const [mine, theirs] = [live.get(id) ?? deleted.get(id), file.holds.get(id)];
        const differs = mine !== undefined && mine !== theirs;
        if (differs && !asked.has(id))
          return assert.equal(live.get(ids[place]), theirs, "only a kept copy spares the question");
        assert.equal(asked.has(id), differs);
        if (differs) this.seen[choice]++;
        deleted.delete(id);
        live.set(id, differs && choice !== "theirs" ? mine : theirs);
        if (differs && choice === "both") live.set(ids[place], theirs);
      });
    const after = new Set(store.held().map(({ saved }) => textOf(saved)));
    assert.deepEqual(
      before.filter((text) => !after.has(text)),
      [],
      "no version is lost",
    );
    const once = store
      .held()
      .map(({ id, deleted, saved }) => [id, deleted, saved.name, textOf(saved)]);
    await restore(store, read(file.text), always(choice));
    assert.deepEqual(
      store.held().map(({ id, deleted, saved }) => [id, deleted, saved.name, textOf(saved)]),
      once,
      "again adds nothing",
    );
  }

  async restoreOnNewDevice() {
    const file = this.pick(this.files);
    if (!file) return;
    const store = new Store(`${++this.clock}:`);
    for (let time = 0; time < 2; time++) await restore(store, read(file.text), assert.fail);
    assert.equal(toFile(store.all()), file.text);
  }

  async restoreWithoutIds() {
    const file = this.pick(this.files);
    if (!file) return;
    const store = new Store(`${++this.clock}:`);
    const old = [JSON.parse(file.text)]
      .flat()
      .map((sheet) => ({ ...sheet, id: undefined, changed: undefined }));
    const twins = JSON.stringify([...old, old[0]]);
    const content = (sheets) => sheets.map(({ name, inputs }) => `${name}:${inputs.text}`).sort();
    const { ids } = await restore(store, read(twins), assert.fail);
    store.set(this.pick(ids), NAMED_BY, "Renamed");
    await restore(store, read(twins), always("theirs"));
    await restore(store, read(twins), assert.fail);
    assert.deepEqual(content(store.all().map(([, saved]) => saved)), content(JSON.parse(twins)));
  }

  async restoreWithLittleRoom({ store }) {
    const file = this.pick(this.files);
    if (!(file?.holds.size > 1)) return;
    const before = { ...localStorage };
    quota.room = storageSize() + this.random(600);
    const { refused } = await restore(store, read(file.text), always("theirs"));
    quota.room = Infinity;
    if (refused) {
      this.seen.refused++;
      assert.deepEqual([{ ...localStorage }, store.unsaved], [before, []]);
    } else {
      const kept = new Set(texts(new Store(store.prefix)).values());
      assert(
        [...file.holds.values()].every((text) => kept.has(text)),
        "what is not refused is stored",
      );
    }
    resetStorage(before);
  }
}

const STEPS = [
  "create",
  "edit",
  "edit",
  "delete",
  "erase",
  "save",
  "save",
  "restore",
  "restore",
  "restore",
];
const CHECKS = ["restoreOnNewDevice", "restoreWithoutIds", "restoreWithLittleRoom"];

/** It gives how often each rare case came up. */
async function trials(count, steps) {
  const seen = { mine: 0, theirs: 0, both: 0, refused: 0 };
  for (let seed = 1; seed <= count; seed++) {
    const trial = new Trial(seed * 7919, seen);
    for (let n = 0; n < steps; n++) {
      const [step, device] = [trial.pick([...STEPS, ...CHECKS]), trial.pick(trial.devices)];
      try {
        await trial[step](device);
        for (const { store, live } of trial.devices) assert.deepEqual(texts(store), live);
      } catch (error) {
        throw new Error(`seed ${seed}, step ${n}: ${step}`, { cause: error });
      }
    }
  }
  return seen;
}

test("two devices agree with the model through edits, deletions and restores", async () => {
  const seen = await trials(60, 60);
  assert(Math.min(...Object.values(seen)) >= 10, JSON.stringify(seen));
});
