// Starts each script's work on every page that is shown.
import { respelled } from "../i18n/gettext";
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

const hasDie = (text: string) => /d[\d%{]|(?:\b|\d)df\b/i.test(respelled("typed_dice", text));
const NOT_PROSE =
  "a, button, code, pre, svg, h1, h2, h3, th, label, form, script, style, .rw-shelf";

/** The pieces of an element's running text that may mention dice. */
export function* textsWithDice(element: Element): Generator<Text> {
  if (!hasDie(element.textContent)) return;
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    if (node instanceof Text && hasDie(node.data) && !node.parentElement?.closest(NOT_PROSE))
      yield node;
  }
}

/** Make buttons of the dice in its text. Their grammar is loaded only if it may have any. */
export async function seekDice(element: Element): Promise<void> {
  if (!textsWithDice(element).next().done)
    await import("../mentions").then(({ wrapDice }) => wrapDice(element)).catch(reportError);
}
