// Opening files of sheets: what is refused, what is paired, and what the player is told.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fromFile } from "web/storage/backup";
import { differences } from "web/storage/differences";
import { offersTo } from "web/storage/neighbours";
import { restoreFiles } from "web/storage/restore";
import { Store } from "web/storage/store";
import { describeWith } from "web/storage/titles";
import { compare } from "web/storage/versions";
import { resetStorage } from "./storage";

const SHEET = { format: 1, game: "g", sheet: "s", name: "Troll", inputs: {} };
const json = JSON.stringify;
const open = (store, ...texts) => {
  const files = texts.map((text, index) => new File([text], `${index + 1}.json`));
  return restoreFiles(store, files, [], ["g"], assert.fail);
};

beforeEach(() => resetStorage());

test("a file past a limit or with a bad item is refused with the cause", () => {
  const deep = json(SHEET).replace("{}", `${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`);
  for (const [text, cause] of [
    [json(Array(25_001).fill(0)), /it holds more than 25,000 sheets/],
    [deep, /it is nested more than 32 deep/],
    [json({ ...SHEET, inputs: { kit: Array(5001).fill(0) } }), /a list of more than 5,000 items/],
    [json([SHEET, { ...SHEET, id: "a&b" }]), /item 2 has an id that is not/],
    [json({ ...SHEET, changed: "5/6/2026" }), /has a time of change that is not/],
    [json({ ...SHEET, written: [] }), /it is not a saved sheet/],
    [json({ ...SHEET, format: 2 }), /it was saved by a later version/],
    ["null", /it is not a saved sheet/],
  ])
    assert.throws(() => fromFile(text), cause);
});

test("a file of 30 MB opens, and one byte more is refused with the files beside it", async () => {
  const store = new Store("a:");
  assert.deepEqual(await open(store, json(SHEET), json(SHEET).padEnd(30_000_001)), {
    text: "2.json cannot be opened: it is larger than 30 MB. Nothing has changed.",
    refused: true,
    ids: [],
  });
  assert.deepEqual(store.all(), []);
  assert.equal((await open(store, json(SHEET).padEnd(30_000_000))).text, "Opened Troll.");
});

test("a name pairs two sheets only where neither has had its id from the start", () => {
  const ids = [["ab", "cd"], ["ab"], ["a-b", "c-d"], ["a-b"], ["ab", "c-d"]];
  const paired = ids.map(([mine, theirs]) => {
    const arriving = { id: theirs, saved: { ...SHEET, inputs: { a: 1 } } };
    return Boolean(compare([{ id: mine, saved: SHEET }], [arriving])[0].conflict);
  });
  assert.deepEqual(paired, [true, true, false, false, false]);
});

test("a write-in field that differs is not hidden by an input of the same name", () => {
  const [a, b] = ["x", "y"].map((kit) => ({ ...SHEET, inputs: { kit: 1 }, written: { kit } }));
  assert.deepEqual(differences(a, b), [["kit", "x", "y"]]);
});

test("differences are shown in the page's words, even where two rows have one name", () => {
  const [a, b] = ["axe", "axe-2"].map((id) => ({ ...SHEET, inputs: { main_arms: ["bow", id] } }));
  assert.deepEqual(differences(a, b), [["main arms 2", "axe", "axe-2"]]);
  assert.deepEqual(
    differences(a, b, () => ["Arms 2", "Axe"]),
    [["Arms 2", "Axe", "Axe"]],
  );
});

test("another path's sheets are offered only if they are of this site's games", () => {
  const at = (path) => new Store(`rulewright:${path}:`);
  at("/old/").put("a", { ...SHEET, changed: 1 });
  at("/later/").put("b", { ...SHEET, changed: 2 });
  at("/chess/").put("c", { ...SHEET, game: "chess" });
  at("/namesake/").put("d", { ...SHEET, sheet: "other" });
  const paths = () => offersTo(at("/"), [{ game: "g", sheet: "s" }], ["g"]).map(({ path }) => path);
  assert.deepEqual(paths(), ["/later/", "/old/"]);
  at("/").put("b", { ...SHEET, changed: 2 });
  assert.deepEqual(paths(), ["/old/"]);
});

test("rows are named within lists, records, grids and results", () => {
  const inputs = {
    kit: { many: true, fields: { spare_part: { to: "g/tools" } } },
    skill: { across: "g/tools" },
    mount: { formula: "g/horse" },
  };
  const titles = [
    ["kit", "Gear"],
    ["skill", "Skill with"],
    ["mount", "Steed"],
  ];
  const game = {
    sheets: new Map([["s", { formula: "hero", titles }]]),
    formulas: new Map([
      ["hero", { inputs }],
      ["horse", { inputs: { load: { to: "g/tools" } } }],
    ]),
    library: () => ({ find: (id) => (id === "axe" ? { name: "War axe" } : undefined) }),
  };
  const filled = {
    kit: [{ spare_part: "axe" }, { spare_part: "gone" }],
    skill: { axe: 2 },
    mount: { load: "axe" },
    old_input: "axe",
  };
  assert.deepEqual(
    differences(SHEET, { ...SHEET, inputs: filled }, describeWith(new Map([["g", game]]))),
    [
      ["Gear 1 spare part", "", "War axe"],
      ["Gear 2 spare part", "", "gone"],
      ["Skill with War axe", "", "2"],
      ["Steed load", "", "War axe"],
      ["old input", "", "axe"],
    ],
  );
});

test("a bad file changes nothing, and is named with the reason", async () => {
  const store = new Store("a:");
  for (const [text, reason] of [
    ["{", /it is not JSON/],
    ["[]", /it holds no sheet/],
    ['{"format": 2}', /a later version/],
    [json([SHEET, 3]), /item 2 is not/],
    [json({ ...SHEET, game: "chess", sheet: "pawn" }), /chess\/pawn/],
  ]) {
    const outcome = await open(store, text);
    assert.match(outcome.text, /^1\.json cannot be opened/);
    assert.match(outcome.text, reason);
    assert.deepEqual(store.held(), []);
  }
});
