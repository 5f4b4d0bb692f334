// An action that changes a list says what changed.
import assert from "node:assert/strict";
import { actionOf, game, savedOf, evaluated } from "./hero";

import { perform } from "web/sheets/actions";
import { changeOf } from "web/sheets/change_wording";

const sheet = evaluated(savedOf({ wounds: ["Bruise"] }));
assert.equal(perform(actionOf("hurt"), { sheet }, {}).entry.text, "Hurt: Wounds: added Bruise.");
const [axe, rope, saw] = ["axe", "rope", "saw"].map((tool) => ({ tool, count: 2 }));
assert.equal(
  changeOf(sheet.specs.bag, [axe, rope], [{ ...axe, count: 1 }, saw], game),
  "added Saw; removed Rope; Axe (count 2 → 1)",
);
assert.equal(changeOf(sheet.specs.bag, [axe, rope], [rope, axe], game), "reordered");
assert.equal(
  changeOf(sheet.specs.wounds, [..."abcdefg"], null, game),
  "removed a, b, c, d, e and 2 more",
);

// "(s)" after a value agrees with it, as in a requirement's message.
const saying = (...parts) =>
  perform({ ...actionOf("hurt"), says: [{ parts, when: [] }] }, { sheet }, {}).entry.text;
assert.equal(saying("Mark ", "1", " deep cut(s)."), "Mark 1 deep cut.");
assert.equal(saying("Mark ", "2", " cut(s), friend(s)."), "Mark 2 cuts, friend(s).");
