// What the checks share: the compiled game, a seeded generator, and sheets.
globalThis.addEventListener = () => {};
import * as game from "game";

export { game };
export const plan = game.sheets.get("hero");
import { WorkedSheet } from "web/sheets/evaluate";

let state = 2027;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
export const below = (count) => Math.floor(Math.random() * count);
export const pick = (items) => items[below(items.length)];

export const savedOf = (inputs, written = {}) => ({
  format: 1,
  game: "g",
  sheet: "hero",
  name: "",
  inputs,
  written,
});
export const worked = (saved, id = "a") => new WorkedSheet(id, saved, plan, game);
export const actionOf = (formula) => plan.actions.find((action) => action.formula === formula);
