import assert from "node:assert/strict";
import { act, controlOf, enter, open, outcome, status } from "tests/web/sheets/player";
import { ticksOf } from "web/sheets/ticks";
import { trackerOf } from "web/sheets/trackers";

const hero = open("hero");
const slots = () =>
  ["first", "second", "third"].map(
    (circle) => trackerOf(hero.sheet, ["inputs", "slots_left", circle]).count,
  );

// A ticked choice that stops being offered is marked itself, and named.
enter(hero, "Level", "2");
const list = controlOf(hero, "Known", "ticks");
const [sleep, web, bless] = ticksOf(hero, list, list.path);
assert.equal(sleep.reason, undefined);
assert.equal(web.reason, "Only if Level − 2 × the number of Web’s circle ≥ −1.");
assert.equal(bless.reason, "Only for Cleric.");
assert.match(status(hero), /^Known: .*Web/);
assert.equal(hero.marks.size, 1);
assert.deepEqual(hero.messages[0].path, list.path);

// An action that sets a whole grid leaves its full trackers full, and tells only what changed.
enter(hero, "Level", "3");
assert.deepEqual(slots(), [3, 1, 0]);
act(hero, "Cast: Web");
assert.match(outcome(hero), /Slots left \(second 1 → 0\)\./i);
enter(hero, "Level", "5");
assert.deepEqual(slots(), [5, 0, 1]);
act(hero, "Rest");
enter(hero, "Level", "6");
assert.deepEqual(slots(), [6, 4, 2]);
