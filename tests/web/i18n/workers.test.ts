import assert from "node:assert/strict";
import { test } from "node:test";
import { gettext } from "../../../web/i18n/gettext";
import { receiveCatalog, withCatalog } from "../../../web/i18n/workers";

test("a worker answers its first job in the page's language", () => {
  const [sent, answers] = [[], []];
  const worker = { postMessage: (data) => sent.push(data) };
  withCatalog(worker);
  assert.deepEqual(sent, []);
  globalThis.rulewrightCatalog = {
    language: "de",
    respellings: {},
    plurals: [],
    messages: { Roll: ["Wurf"] },
  };
  withCatalog(worker).postMessage("Roll");

  globalThis.rulewrightCatalog = undefined;
  const scope = new EventTarget();
  receiveCatalog(scope);
  scope.addEventListener("message", ({ data }) => answers.push(gettext(data)));
  for (const data of sent) scope.dispatchEvent(new MessageEvent("message", { data }));
  assert.deepEqual(answers, ["Wurf"]);
});
