// A leftover is offered only to fields that can take it, and a filled field is not free.
import assert from "node:assert/strict";
import { savedOf, evaluated } from "./hero";

import { destinationsOf } from "web/sheets/destinations";

const free = (old, inputs = {}) =>
  destinationsOf(evaluated(savedOf({ ...inputs, old })), ["inputs", "old"]).filter(
    ({ taken }) => !taken,
  );
const keys = (...given) => free(...given).map(({ key }) => key);
assert.deepEqual(keys(3), ["might", "luck", "rank", "health_now"]);
assert.deepEqual(keys(25), ["might", "luck"]);
assert.deepEqual(keys(3, { might: 4, health_now: 0 }), ["luck", "rank"]);
assert.deepEqual(keys("tall"), []);
assert.deepEqual(keys(["Cut"]), ["wounds"]);
assert.deepEqual(keys(["Cut"], { wounds: ["Burn"] }), []);
assert.deepEqual(keys([{ tool: "axe" }]), ["bag"]);
assert.deepEqual(free("99"), [
  { key: "might", label: "Might", replaces: "2", value: 99, taken: false },
]);
const written = (name) =>
  destinationsOf(evaluated(savedOf({}, { name, old: "Bo" })), ["written", "old"]).map(
    ({ taken }) => taken,
  );
assert.deepEqual([written("Ann"), written(undefined)], [[true], [false]]);
