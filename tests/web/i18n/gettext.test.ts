import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { gettext, ngettext, pgettext } from "../../../web/i18n/gettext";

afterEach(() => (globalThis.rulewrightCatalog = undefined));

test("with no catalogue, a message is its English", () => {
  assert.equal(gettext("Add to {list}", { list: "{Gear} $&" }), "Add to {Gear} $&");
  const rows = [0, 1, 2].map((count) => ngettext("{count} row", "{count} rows", count));
  assert.deepEqual(rows, ["0 rows", "1 row", "2 rows"]);
});

test("a catalogue gives a language's own words and plural forms", () => {
  globalThis.rulewrightCatalog = {
    respellings: {},
    language: "pl",
    plurals: ["one", "few", "many"],
    messages: {
      "{count} row": ["{count} wiersz", "{count} wiersze", "{count} wierszy"],
      "verb\x04Roll": ["Rzuć"],
    },
  };
  const rows = [1, 22, 5].map((count) => ngettext("{count} row", "{count} rows", count));
  assert.deepEqual(rows, ["1 wiersz", "22 wiersze", "5 wierszy"]);
  assert.deepEqual([pgettext("verb", "Roll"), gettext("Roll")], ["Rzuć", "Roll"]);
  assert.equal(gettext("constructor"), "constructor");
});
