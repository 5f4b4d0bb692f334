import assert from "node:assert/strict";
import fc from "fast-check";
import { game, open, status } from "tests/web/sheets/player";
import { EvaluatedSheet } from "web/sheets/evaluate";
import { toParams } from "web/sheets/link";
import { fromParams } from "web/sheets/link_reader";

const filled = (name, inputs) => {
  const form = open(name);
  for (const [key, value] of Object.entries(inputs)) form.edit(["inputs", key], value);
  return form;
};
const reasons = (form, table, ...path) =>
  Object.fromEntries(
    form.optionsAt(["inputs", ...path], `g/${table}`).map(({ id, reason }) => [id, reason ?? ""]),
  );
const marks = (form) =>
  Object.fromEntries(
    [...form.marks].map(([key, text]) => [JSON.parse(key).slice(1).join("."), text]),
  );
const step = (form, name) => form.sheet.values.get(name);

// A picker says why it does not offer the rest.
const hero = filled("hero", { calling: "fighter" });
const { hardy, ...others } = reasons(hero, "feats", "taken");
assert.match(hardy, /^Needs level 3 or strength 13\.$/i);
assert.deepEqual(others, {
  cleave: "Needs Level ≥ 4.",
  brawn: "",
  spark: "Not available for Fighter.",
});
assert.equal(
  hero.offersAt(["inputs", "stance"]).whyNot("Wild").reason,
  "Not available for Fighter.",
);
assert.equal(hero.offersAt(["inputs", "stance"]).whyNot("Low"), undefined);

// An action's dialog offers by the sheet's values and its own steps, before it has its answers.
hero.press(0);
assert.equal(reasons(hero.dialog, "feats", "feat").cleave, "Needs Rank ≥ 4.");
assert.equal(reasons(hero.dialog, "feats", "feat").hardy, "");
hero.closeDialog();

// An empty input bars nothing, and blanks only what reads it.
const blank = open("hero");
assert.equal(blank.offersAt(["inputs", "taken"]).isKnown, false);
assert.equal(reasons(blank, "feats", "taken").spark, "");
assert.deepEqual(
  ["left", "reach", "load"].map((name) => step(blank, name)),
  [3n, 7n, undefined],
);

// What the points were spent on is not marked, but what stops being offered is, and still counts.
hero.edit(["inputs", "taken"], ["brawn"]);
assert.deepEqual(marks(hero), {});
assert.equal(reasons(hero, "feats", "taken").brawn, "Already in Taken.");
hero.edit(["inputs", "calling"], "mage");
assert.deepEqual(marks(hero), { "taken.0": "Not available for Mage." });
assert.equal(step(hero, "left"), 0n);
assert.deepEqual(hero.data.inputs.taken, ["brawn"]);

// Each line at fault is marked, past one that is left out, on a sheet and on a calculator.
for (const name of ["army", "formulas/army"]) {
  const army = filled(name, {
    lines: [
      { unit: null },
      { unit: "spears", options: ["shields", "banner", "horses"] },
      { unit: "knights", models: 21 },
    ],
  });
  assert.deepEqual(marks(army), {
    "lines.1.options.1": "A Banner needs 10 models.",
    "lines.1.options.2": "Not available for Spears.",
    "lines.2": "A unit has 20 models at most. That is a big unit.",
    limit: "That is over 200 points.",
  });
  assert.equal(step(army, "total"), 55n + 189n);
  assert.match(status(army), /Lines, Knights: A unit has 20/);
  assert.deepEqual(reasons(army, "units", "lines"), {
    spears: "",
    knights: "An army may have 1 unit of Knights.",
  });
  assert.equal(reasons(army, "units", "lines", 2, "unit").knights, "");
  assert.deepEqual(reasons(army, "options", "lines", 2, "options"), {
    shields: "Not available for Knights.",
    banner: "",
    horses: "",
  });
  assert.equal(reasons(army, "options", "lines", 1, "options").banner, "A Banner needs 10 models.");
}

// A calculator still gives no answer that is refused as a whole.
assert.equal(step(filled("formulas/entry", { unit: "spears", models: 21 }), "points"), undefined);

// A list of results has its lines' own offers and requirements, and goes through a link.
const entries = [
  { unit: "spears", models: 21 },
  { unit: "knights", options: ["shields"] },
];
const host = filled("formulas/host", { entries });
assert.equal(host.sheet.result, 134n);
assert.deepEqual(marks(host), {
  "entries.0.models": "A unit has 20 models at most.",
  "entries.1.options.0": "Not available for Knights.",
});
assert.equal(reasons(host, "options", "entries", 0, "options").horses, "Not available for Spears.");
const linked = fromParams(toParams(host.data, host.specs, game), host.specs, host.view, game);
assert.deepEqual(linked.inputs, host.data.inputs);

// A formula that rolls marks every item, and a warning does not stop its roll.
assert.deepEqual(Object.keys(marks(filled("formulas/volley", { ranks: [0, 1, -1] }))), [
  "ranks.0",
  "ranks.2",
]);

const line = fc.record({
  unit: fc.constantFrom("spears", "knights", null),
  models: fc.constantFrom(5, 10, 21),
  options: fc.subarray(["shields", "banner", "horses"]),
});
const edit = fc.oneof(
  fc.tuple(fc.constant("lines"), fc.array(line, { maxLength: 4 })),
  fc.tuple(fc.constant("limit"), fc.constantFrom(10, 500, "x")),
);
const POINTS = { spears: 4, knights: 9, shields: 5, banner: 10, horses: 20 };

// After any edits, what was remembered agrees with a fresh start, and the total counts every line.
fc.assert(
  fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
    const form = open("army");
    for (const [key, value] of edits) {
      form.edit(["inputs", key], value);
      const { saved, view } = form.sheet;
      const fresh = new EvaluatedSheet("", saved, view, game, { seed: "1" });
      const said = ({ faults, warnings }) =>
        [...faults, ...warnings].map((f) => [f.path, f.message]);
      assert.deepEqual(said(form.sheet), said(fresh));
      const costs = saved.inputs.lines
        .filter(({ unit }) => unit)
        .flatMap(({ unit, models, options }) => [
          POINTS[unit] * models,
          ...(options ?? []).map((o) => POINTS[o]),
        ]);
      assert.equal(step(form, "total"), BigInt(costs.reduce((a, b) => a + b, 0)));
    }
  }),
  { seed: 24, numRuns: 60 },
);

// An option is marked once it is taken just if its picker had a reason against it.
fc.assert(
  fc.property(line, fc.constantFrom("shields", "banner", "horses"), (given, id) => {
    fc.pre(given.unit);
    const form = filled("army", { lines: [given] });
    const reason = reasons(form, "options", "lines", 0, "options")[id];
    form.edit(["inputs", "lines", 0, "options"], [...given.options, id]);
    assert.equal(marks(form)[`lines.0.options.${given.options.length}`] ?? "", reason);
  }),
  { seed: 24, numRuns: 60 },
);

// An edit redoes only the steps that read it.
const army = filled("army", { lines: [{ unit: "spears" }] });
const costs = step(army, "costs");
army.edit(["inputs", "limit"], 7);
assert.equal(step(army, "costs"), costs);
assert.match(status(army), /over 7 points/);
