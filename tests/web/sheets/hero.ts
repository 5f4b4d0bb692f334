// What the checks share: the compiled game, a seeded generator, and sheets.
import { game, seedDice } from "./player";

import { EvaluatedSheet } from "web/sheets/evaluate";

export { game };
export const view = game.sheets.get("hero");

seedDice(2027);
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
export const evaluated = (saved, id = "a") => new EvaluatedSheet(id, saved, view, game);
export const actionOf = (formula) => view.actions.find((action) => action.formula === formula);
