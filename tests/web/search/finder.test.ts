import assert from "node:assert/strict";
import { test } from "node:test";
import { excerpt } from "../../../web/search/excerpt";
import { Finder } from "../../../web/search/finder";

const page = (href, names, more = {}) => ({
  href,
  game: href.split("/")[0],
  title: names[0],
  weight: 0,
  names,
  anchors: {},
  aliases: {},
  spans: {},
  ...more,
});
const PAGES = [
  page("manual/", ["Armor"], { game: "" }),
  page("a/armor/", ["Armor", "Heavy armor"]),
  page("b/armor/", ["Armor"]),
  page("b/hits/", ["Critical effects", "1–40", "41–00"], {
    anchors: { 1: "1-40", 2: "41-00" },
    spans: { 1: [1, 40], 2: [41, 100] },
  }),
  page("b/levels/", ["Levels", "Low", "High"], { spans: { 1: [null, 9999], 2: [10000, null] } }),
];
const find = (typed, here, finder = new Finder(PAGES)) =>
  finder.find(typed, here).map(({ href }) => href);

test("the present game comes first, and pages outside the games last", () => {
  assert.deepEqual(find("armor", "b/"), [
    "b/armor/",
    "a/armor/",
    "a/armor/#heavy-armor",
    "manual/",
  ]);
  assert.equal(find("armor", "a/")[0], "a/armor/");
});

test("a number finds the row that holds it, on its table's page or with its table's name", () => {
  for (const typed of ["47", "00"]) {
    assert.equal(find(typed, "b/hits/")[0], "b/hits/#41-00");
    assert.equal(find(`critical_effects ${typed}`, "")[0], "b/hits/#41-00");
  }
  assert.equal(find("47", "b/levels/")[0], "b/levels/#low");
  assert.equal(find("levels 12,000", "")[0], "b/levels/#high");
});

const ROWS = {
  "c/levels/": ["Levels", ""],
  "c/levels/#1": ["1", "Level\t1 · Experience\t\t0 · Health pool\t5"],
  "c/levels/#5": ["5", "Level\t5 · Experience\t\t10,000 · Health pool\t250"],
  "c/spells/": ["Spells", ""],
  "c/spells/#bolt": ["Bolt", "Level\t5 · Cost\t3 · Bonus\t−2 · Range\t10–20 · Weight\t1/2"],
  "c/spells/#fog": ["Fog", "Level\t3 · Cost\t5 · Bonus\t+2 · Range\t150 · Weight\t1.5"],
  "c/spells/#orb": ["Orb", "Level\t15 · Cost\t50 · Weight\t1 · Text\tDeals 5d20 at level 3"],
};
const names = Object.values(ROWS).map(([name]) => name);
const byColumn = new Finder([
  page("c/levels/", names.slice(0, 3), { spans: { 1: [0, 9999], 2: [10000, null] } }),
  page("c/spells/", names.slice(3)),
]);
const textsIn = byColumn.addTexts(Object.values(ROWS).map(([, text]) => text));

for (const [typed, rows] of Object.entries({
  "level 5": "5 bolt",
  "Levels 5": "5 bolt",
  "5 lev": "5 bolt",
  "level 3": "fog",
  "level 40": "",
  "levels 12000": "5",
  "12000 experience": "5",
  "exp 12 000": "5",
  "health pool 5": "1",
  "level 3 cost 5": "fog",
  "level 5 cost 5": "",
  "3 level 5 cost": "fog",
  "spells cost 5": "fog",
  "bonus 2": "fog",
  "bonus -2": "bolt",
  "range 15": "bolt",
  "weight 1": "orb",
  "weight ½": "bolt",
  "weight 1,5": "fog",
  "deals 3": "orb",
  "deals 20": "",
  "deals d2": "",
  "deals d20": "orb",
})) {
  test(`"${typed}" finds rows by whole figures, in the column that it names`, async () => {
    await textsIn;
    const anchors = find(typed, "", byColumn).map((href) => href.split("#")[1]);
    assert.equal(anchors.join(" "), rows);
  });
}

test("text is searched once it is in", async () => {
  const finder = new Finder([PAGES[1]]);
  assert.deepEqual(find("steel", "", finder), []);
  await finder.addTexts(["", "Plates of steel"]);
  assert.deepEqual(find("steel", "", finder), ["a/armor/#heavy-armor"]);
});

test("an excerpt has the typed word, however far into the text", () => {
  const text = `${"word ".repeat(50)}Needle ${"word ".repeat(50)}`;
  const [before, word, after] = excerpt(text, "needle");
  assert.deepEqual([before[0], word, after.at(-1)], ["…", "Needle", "…"]);
  assert.deepEqual(excerpt("Short", "other"), ["Short", "", ""]);
});
