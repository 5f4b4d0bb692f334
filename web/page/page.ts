// Starts each script's work on every page that is shown.
import "./taps";
import { all } from "./dom";
import { onPageShown } from "./theme";

/** One part that fails must not stop the others. */
export function attempt(start: () => void): void {
  try {
    start();
  } catch (error) {
    reportError(error);
  }
}

export function onEachPage(enhance: (article: Element) => void): void {
  onPageShown(() => attempt(() => enhance(document.querySelector("article") ?? document.body)));
}

export const tablesIn = (within: Element): HTMLElement[] => all(within, ".rw-table");

export const HAS_DIE = /d[\d%{]|(?:\b|\d)df\b/i;

/** Make buttons of the dice in its text. Their grammar is loaded only if it may have any. */
export function seekDice(element: Element): void {
  if (HAS_DIE.test(element.textContent ?? ""))
    import("./mentions").then(({ wrapDice }) => wrapDice(element)).catch(reportError);
}
