// Starts each script's work on every page that is shown.
import "./taps";

/** One part that fails must not stop the others. @param {() => void} start */
export function attempt(start) {
  try {
    start();
  } catch (error) {
    reportError(error);
  }
}

/** With instant navigation, the theme swaps pages without loading a module again. @param {(article: Element) => void} enhance */
export function onEachPage(enhance) {
  const start = () => attempt(() => enhance(document.querySelector("article") ?? document.body));
  const pages = /** @type {any} */ (window).document$;
  if (pages) pages.subscribe(start);
  else start();
}

/** @param {Element} within */
export const tablesIn = (within) =>
  /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(".rw-table"));

export const HAS_DIE = /d[\d%{]|(?:\b|\d)df\b/i;

/** Make buttons of the dice in its text. Their grammar is loaded only if it may have any. @param {Element} element */
export function seekDice(element) {
  if (HAS_DIE.test(element.textContent ?? ""))
    import("./mentions").then(({ wrapDice }) => wrapDice(element)).catch(reportError);
}
