import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { formatList } from "../../../web/i18n/lists";

afterEach(() => (globalThis.rulewrightCatalog = undefined));

test("an English list has no comma before its last item", () => {
  const lists = [[], ["a"], ["a", "b"], ["a", "b", "c"]].map((items) => formatList(items));
  assert.deepEqual(lists, ["", "a", "a and b", "a, b and c"]);
  assert.equal(formatList(["a", "b", "c"], "or"), "a, b or c");
});

test("another language has its own conjunctions", () => {
  globalThis.rulewrightCatalog = {
    language: "de",
    respellings: {},
    plurals: ["one", "other"],
    messages: {},
  };
  assert.equal(formatList(["Axt", "Seil", "Lampe"]), "Axt, Seil und Lampe");
  assert.equal(formatList(["Axt", "Seil"], "or"), "Axt oder Seil");
});
