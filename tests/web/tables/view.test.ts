import assert from "node:assert/strict";
import { test } from "node:test";
import { applyView, describeFilters } from "../../../web/tables/apply";
import { comparator, nextSort } from "../../../web/tables/view";
import { columnsToHide } from "../../../web/tables/widths";

const column = (name, cells, order = []) => ({
  name,
  kind: "",
  title: name.toUpperCase(),
  ordered: order.length > 0,
  compare: comparator(order),
  values: () => cells,
  choices: () => cells.map((cell) => [[`${cell}`.toLowerCase(), `${cell}`]]),
});
const COLUMNS = [
  column("name", ["Rod 10", "rod 9", "Épée", "Axe"]),
  column("cost", [10, null, 0, 9]),
  column("size", ["Huge", "Tiny", "Large", "Tiny"], ["Tiny", "Large", "Huge"]),
];
const shown = (query) => applyView(COLUMNS, new URLSearchParams(query), [0, 1, 2, 3]);

test("numbers sort by value, with what is unknown last either way", () => {
  assert.deepEqual(shown("sort=cost"), [2, 3, 0, 1]);
  assert.deepEqual(shown("sort=-cost"), [0, 3, 2, 1]);
});

test("text sorts as a reader would, and choices as they are declared", () => {
  assert.deepEqual(shown("sort=name"), [3, 2, 1, 0]);
  assert.deepEqual(shown("sort=size"), [1, 3, 2, 0]);
});

test("a heading sorts up, down and not at all", () => {
  const after = (sort) => nextSort(new URLSearchParams({ sort }), "cost");
  assert.deepEqual(["", "cost", "-cost", "size"].map(after), ["cost", "-cost", "", "cost"]);
});

test("filters combine, and zero is a value where unknown is none", () => {
  assert.deepEqual(shown("max.cost=9"), [2, 3]);
  assert.deepEqual(shown("min.cost=0&is.size=tiny&is.size=huge"), [0, 3]);
  assert.deepEqual(shown("min.cost=x&sort=gone&is.gone=1"), [0, 1, 2, 3]);
});

test("filters are said in words", () => {
  const view = new URLSearchParams("is.size=tiny&is.size=huge&min.cost=0.5&max.cost=9&find=rod");
  assert.deepEqual(describeFilters(COLUMNS, view), [
    "“rod”",
    "COST at least 0.5",
    "COST at most 9",
    "SIZE is Tiny or Huge",
  ]);
});

test("columns are hidden from the highest rank down, and one of rank 0 stays", () => {
  assert.deepEqual(columnsToHide([50, 40, 30, 10], [0, 2, 1, 3], 95), {
    hidden: new Set([1]),
    fits: true,
  });
  assert.deepEqual(columnsToHide([100, 10], [0, 1], 95), { hidden: new Set([1]), fits: false });
});
