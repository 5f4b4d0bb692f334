// Shows the dice behind a total.
import { el } from "../page/dom";

function shownFace(marked: string): Node | string {
  if (marked.startsWith("~")) return el("s", {}, marked.slice(1));
  return marked.startsWith("*") ? el("strong", {}, marked.slice(1)) : marked;
}

/** In brackets, with dropped ones struck out, and successes bold. */
export function shownFaces(shown: readonly string[], total: unknown): (Node | string)[] {
  if (`${shown}` === `${total}` || !shown.length) return [];
  return [" (", ...shown.flatMap((marked) => [", ", shownFace(marked)]).slice(1), ")"];
}
