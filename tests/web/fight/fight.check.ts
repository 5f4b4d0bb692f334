// The order of turns, rounds and their undoing, on the game in moor.py.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { act, game, open } from "tests/web/sheets/player";
import { Fight } from "web/fight/fight";
import { setSeated, startSheet } from "web/fight/seats";
import { entriesOf } from "web/sheets/history";
import { reverse } from "web/sheets/undo";
import { Store } from "web/storage/store";

function table() {
  const store = new Store();
  const fight = new Fight(store, game, "g");
  const add = (name, row = name.toLowerCase()) =>
    startSheet(store, game.fighters.get("monster"), name, { kind: row }).id;
  const hero = (query = "") => {
    const state = open("hero", `-name=Ann&${query}`, store, `hero${store.held().length}`);
    setSeated(store, "g", state.id, true);
    return state;
  };
  const set = (id, input, value) => store.set(id, ["inputs", input], value);
  const names = () => fight.order.map(({ saved }) => saved.name);
  const turn = () => fight.turnIn(fight.order)?.saved.name;
  const last = () => entriesOf(store).at(-1);
  return { store, fight, add, hero, set, names, turn, last };
}

test("the highest initiative goes first, and a tie goes to whoever came first", () => {
  const { add, hero, names } = table();
  for (const name of ["Ogre", "Troll", "Ogre"]) add(name);
  hero();
  assert.deepEqual(names(), ["Troll", "Ann", "Ogre", "Ogre 2"]);
});

test("an initiative is written as every other number is", () => {
  const { fight, hero } = table();
  hero("speed=-1200");
  assert.equal(fight.order[0].shownInitiative, "−1200");
});

test("an order made by hand stays, and a new initiative moves only its own sheet", () => {
  const { fight, add, hero, set, names } = table();
  const [ogre, ann] = [add("Ogre"), hero().id, add("Troll")];
  fight.move(ogre, -1);
  fight.move(ogre, -1);
  assert.deepEqual(names(), ["Ogre", "Troll", "Ann"]);
  set(ann, "speed", 8);
  assert.deepEqual(names(), ["Ann", "Ogre", "Troll"]);
  fight.sortByInitiative();
  assert.deepEqual(names(), ["Ann", "Troll", "Ogre"]);
});

test("the turn passes over whoever is out, and goes on from one who is cleared away", () => {
  const { store, fight, add, hero, set, names, turn, last } = table();
  const [ann, ogre] = [hero().id, add("Ogre"), add("Troll"), add("Ogre")];
  set(ann, "health_now", 0);
  fight.nextTurn();
  set(ogre, "health_now", 0);
  assert.equal(turn(), "Ogre");
  fight.clearAway();
  assert.deepEqual([turn(), last().text], ["Ogre 2", "Cleared away Ogre."]);
  add("Ogre");
  reverse(store, last().key);
  assert.deepEqual(names(), ["Troll", "Ann", "Ogre", "Ogre 2", "Ogre 3"]);
});

test("a sheet's actions each see the last one's changes, and all sheets make one entry", () => {
  const { store, fight, add, hero, set, last } = table();
  const [ann, troll] = [hero("poison=5").id, add("Troll"), add("Ogre")];
  set(troll, "health_now", 10);
  fight.endRound();
  assert.deepEqual(
    [ann, troll].map((id) => store.get(id).inputs.health_now),
    [16, 13],
  );
  assert.equal(entriesOf(store).length, 1);
  assert.match(last().text, /^Round 1 ends\. Troll: Regenerate: Health 10 → 13\. Ann: Sicken/);
});

test("a refusal names its sheet, and the round ends for the others", () => {
  const { store, fight, add, hero, set, last } = table();
  const troll = add("Troll");
  hero("poison=9");
  add("Gone");
  set(troll, "health_now", 10);
  fight.endRound();
  assert.deepEqual(last().refusals, [
    "Sicken was refused for Ann: That is too much poison.",
    "Regenerate was refused for Gone: Fix the marked values on the sheet first.",
  ]);
  assert.deepEqual([fight.round, store.get(troll).inputs.health_now], [2, 13]);
});

test("a `when` that cannot be worked out is a refusal too", () => {
  const { fight, hero, set, last } = table();
  set(hero().id, "poison", "much");
  fight.endRound();
  assert.match(last().refusals[0], /^Sicken was refused for Ann: Fix the marked values/);
});

test("an outcome names its line, its target and an unusual answer, unless it has said them", () => {
  const { add, hero, last } = table();
  const [ann, ogre] = [hero(), { id: add("Ogre") }];
  const named = (label, Penalty) => (act(ann, label, { Penalty }, ogre), last().circumstances);
  assert.deepEqual(named("Strike: Maul", 0), ["Maul", "Target: Ogre"]);
  assert.deepEqual(named("Strike: Maul", 2), ["Maul", "Target: Ogre", "Penalty: 2"]);
  assert.deepEqual(named("Boast: Maul", 2), []);
  assert.equal(last().text, "Maul hits Ogre, at 2.");
});

test("any fight keeps its order, gives each one turn a round, and undoes its rounds", () => {
  const kinds = [
    "Ogre",
    "Troll",
    "hero",
    "move",
    "speed",
    "health",
    "next",
    "clear",
    "end",
    "leave",
  ];
  const moves = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(20), fc.nat(8)), {
    size: "medium",
    maxLength: 30,
  });
  const holds = (steps) => {
    const { store, fight, add, hero, set, last } = table();
    const ids = () => fight.order.map(({ id }) => id);
    const turn = () => fight.turnIn(fight.order)?.id;
    const state = () => {
      const inputs = fight.order.map(({ saved: { inputs } }) => [
        inputs.health_now ?? null,
        inputs.poison,
      ]);
      return [fight.round, turn(), ids(), inputs];
    };
    let isByHand = false;
    for (const [kind, who, number] of steps) {
      const before = ids();
      const index = who % before.length;
      const id = before[index];
      if (kind === "Ogre" || kind === "Troll" || kind === "hero") {
        const added = kind === "hero" ? hero(`poison=${number}`).id : add(kind);
        assert.deepEqual(
          ids().filter((other) => other !== added),
          before,
        );
      } else if (!id) continue;
      else if (kind === "move") {
        const by = number % 2 ? 1 : -1;
        fight.move(id, by);
        if (before[index + by]) [before[index], before[index + by]] = [before[index + by], id];
        assert.deepEqual(ids(), before);
        isByHand = true;
      } else if (kind === "speed" && store.get(id).sheet === "hero") set(id, "speed", number);
      else if (kind === "health") set(id, "health_now", number % 3);
      else if (kind === "next") fight.nextTurn();
      else if (kind === "clear") fight.clearAway();
      else if (kind === "leave") setSeated(store, "g", id, false);
      else if (kind === "end") {
        const start = state();
        fight.endRound();
        const [end, { key }] = [state(), last()];
        assert.equal(fight.round, start[0] + 1);
        assert.deepEqual([reverse(store, key), state()], [undefined, start]);
        assert.deepEqual([reverse(store, key), state()], [undefined, end]);
      }
      const ranks = fight.order.map(({ initiative }) => initiative);
      if (!isByHand)
        assert.deepEqual(
          ranks,
          ranks.toSorted((a, b) => b - a),
        );
      if (fight.order.some(({ isOut }) => !isOut)) assert.ok(turn());
    }
    fight.endRound();
    const [{ round, order }, taken] = [fight, []];
    for (; fight.round === round; fight.nextTurn()) if (turn()) taken.push(turn());
    assert.deepEqual(
      taken,
      order.filter(({ isOut }) => !isOut).map(({ id }) => id),
    );
  };
  fc.assert(fc.property(moves, holds), { seed: 1, numRuns: 60 });
});
