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
