import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { fold, matches, Query } from "../../../web/search/match";

const NAMES = [
  "Light chain gun",
  "H.O.C.",
  "Re-breather",
  "Épéiste",
  "Smith’s tools",
  "Crossbowman",
  "Straße",
  "Shock rod",
];
const THINGS = [
  ...NAMES.map((name) => ({ name, names: [fold(name)], text: () => "" })),
  {
    name: "Mask",
    names: ["Mask", "tis", "Preda-vision"].map(fold),
    text: () => "shows warm bodies",
  },
];
const found = (typed) => matches(new Query(typed), THINGS).map(([{ name }]) => name);

for (const [typed, name] of Object.entries({
  chaingun: "Light chain gun",
  "gun light": "Light chain gun",
  hoc: "H.O.C.",
  rebreather: "Re-breather",
  epeiste: "Épéiste",
  "smith's": "Smith’s tools",
  smiths: "Smith’s tools",
  bowman: "Crossbowman",
  strasse: "Straße",
  crosbow: "Crossbowman",
  "ligth chian": "Light chain gun",
  predavision: "Mask",
  tis: "Mask",
  warm: "Mask",
})) {
  test(`"${typed}" finds ${name} first`, () => assert.equal(found(typed)[0], name));
}

test("what is in no name or text finds nothing", () => assert.deepEqual(found("zzzz"), []));

test("a figure is never found within another", () => {
  const property = fc.property(fc.nat(3000), fc.nat(3000), (typed, written) => {
    const text = () => fold(`Costs ${written.toLocaleString("en")} gp`);
    const things = [{ names: [fold(`Sword ${written}`)], text }];
    for (const query of [`${typed % 30}`, `sword ${typed % 30}`, `${written} gp`]) {
      const isThere = query.endsWith("gp") || typed % 30 === written;
      assert.equal(matches(new Query(query), things).length, isThere ? 1 : 0, query);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("any one typo is forgiven", () => {
  const names = fc.constantFrom("Crossbowman", "Light chain gun", "Re-breather");
  const property = fc.property(names, fc.nat(), fc.nat(2), (name, position, kind) => {
    const at = position % (name.length - 1);
    const typed = name.slice(0, at) + ["", "q", `q${name[at]}`][kind] + name.slice(at + 1);
    assert.deepEqual(found(typed), [name]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
