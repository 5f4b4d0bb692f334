// Gives a saved sheet's values the titles and names that its page shows for them.
import { pageLink } from "../page/dom";
import type { KeptSheet } from "../payloads/storage";
import { type Describe, labelOf } from "./differences";
import type { Saved } from "./saved";
import { kindOf } from "./kinds";

const TIMEOUT_MS = 3000;

/** As much of an input's declaration as leads to its parts, and to the table that it names. */
interface Input {
  fields?: Record<string, Input>;
  across?: string;
  to?: string;
  formula?: string;
}

/** As much of a game's module as has words. */
export interface GameWords {
  sheets: Map<string, { formula: string; titles: [string, string][] }>;
  formulas: Map<string, { inputs: Record<string, Input> }>;
  library(table: string): { find(id: string): { name: string } | null | undefined };
}

/** Whatever the game no longer has keeps the name that it is stored under. */
export function describeWith(games: Map<string, GameWords>): Describe {
  return (saved, [part, name, ...keys], text) => {
    const game = games.get(saved.game);
    const sheet = game?.sheets.get(saved.sheet);
    const title = sheet?.titles.find(([key]) => key === name)?.[1];
    if (!game || !sheet || !title || part !== "inputs") return undefined;
    const inputsOf = (formula: string) => game.formulas.get(formula)?.inputs;
    const rowName = (table: string, id: string) => game.library(table).find(id)?.name ?? id;
    let input = inputsOf(sheet.formula)?.[name];
    const labels = [title];
    for (const key of keys) {
      if (input?.across) {
        labels.push(rowName(input.across, `${key}`));
        input = { ...input, across: undefined };
        continue;
      }
      labels.push(labelOf([key]));
      if (typeof key === "number") continue;
      input = (input?.formula ? inputsOf(input.formula.split("/")[1]) : input?.fields)?.[key];
    }
    return [labels.join(" "), input?.to ? rowName(input.to, text) : text];
  };
}

/** The address of a game's module changes with its content, so it is read from a sheet's page. */
async function loadGame({ href }: KeptSheet): Promise<GameWords> {
  const address = new URL(pageLink(href), location.href);
  const response = await fetch(address, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const module = page.querySelector("rw-calculator")?.getAttribute("data-module");
  if (!module) throw new Error(`${address} has no sheet`);
  return import(new URL(module, address).href);
}

/** Titles are a help and no more, so a game that cannot be loaded goes without. */
export async function loadTitles(sheets: Saved[]): Promise<Describe> {
  const kinds: KeptSheet[] = JSON.parse(
    document.querySelector("[data-kinds]")?.getAttribute("data-kinds") ?? "[]",
  );
  const wanted = new Map(
    sheets.flatMap((saved) => kindOf(kinds, saved) ?? []).map((kind) => [kind.game, kind]),
  );
  const games = new Map<string, GameWords>();
  await Promise.allSettled(
    [...wanted].map(async ([game, kind]) => games.set(game, await loadGame(kind))),
  );
  return describeWith(games);
}
