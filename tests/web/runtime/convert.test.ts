// A list of a formula's own records is converted once, however often it is passed on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { convert, INTEGER } from "web/runtime/convert";
import { libraryOf } from "web/runtime/tables";
import { Fields } from "web/runtime/values";

const library = libraryOf({}, new Map());
const listOf = (count) => ({ convert: "record", many: true, fields: { count } });
const records = (...counts) => counts.map((count) => new Fields([["count", count]]));
const countsOf = (list) => list.map((record) => record.get("count"));

test("the same list of records gives the list that was made before", () => {
  const [spec, bag] = [listOf(INTEGER), records(1n, 2n)];
  assert.equal(convert(spec, bag, "bag", library), convert(spec, bag, "bag", library));
});

test("another list, place or declaration is converted anew", () => {
  const [spec, bag] = [listOf(INTEGER), records(1n, 2n)];
  convert(spec, bag, "bag", library);
  assert.equal(convert(spec, bag, "pack", library)[0].where, "pack");
  assert.deepEqual(countsOf(convert(spec, records(3n), "pack", library)), [3n]);
  const small = listOf({ ...INTEGER, maximum: 1 });
  for (let time = 0; time < 2; time++)
    assert.throws(() => convert(small, bag, "pack", library), /at most 1, not 2/);
});

test("a caller's own list is read again, since it may have changed", () => {
  const [spec, bag] = [listOf(INTEGER), [{ count: 1 }]];
  convert(spec, bag, "bag", library);
  bag[0].count = 5;
  assert.deepEqual(countsOf(convert(spec, bag, "bag", library)), [5n]);
});
