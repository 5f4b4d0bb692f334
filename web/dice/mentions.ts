// Makes buttons of the dice that running text mentions.
import { gettext } from "../i18n/gettext";
import { el } from "../page/dom";
import { textsWithDice } from "../page/page";
import type { Spelling } from "../payloads/tables";
import { CONTEXT, findDice } from "./find";

const INLINE = "a, abbr, b, code, em, i, mark, small, span, strong, sub, sup, u";

/** The text on one side of a node, across emphasis and links. */
function beside(node: Node, side: "previousSibling" | "nextSibling"): string {
  const texts = [];
  for (let at = node; texts.join("").length < CONTEXT;) {
    const next: Node | null = at[side];
    if (next instanceof Text || (next instanceof Element && next.matches(INLINE))) {
      texts.push((at = next).textContent);
    } else if (!next && at.parentElement?.matches(INLINE)) at = at.parentElement;
    else break;
  }
  return (side === "nextSibling" ? texts : texts.reverse()).join("");
}

export function wrapDice(article: Element): void {
  const note = document.querySelector<HTMLElement>("[data-spellings]");
  const pairs: Spelling[] = JSON.parse(note?.dataset.spellings ?? "[]");
  const spellings = new Map(pairs);
  const mentions = [];
  for (const node of textsWithDice(article)) {
    const before = beside(node, "previousSibling");
    const text = before + node.data + beside(node, "nextSibling");
    for (const { start, end, identity } of findDice(text)) {
      const [from, to] = [start - before.length, end - before.length];
      const dice = spellings.get(identity);
      if (from >= 0 && to <= node.length && dice !== null) mentions.push({ node, from, to, dice });
    }
  }
  // From the last to the first, so that the offsets of the others stay true.
  for (const { node, from, to, dice } of mentions.reverse()) {
    // A line could break between a button and the bracket that it stands in.
    const opening = node.data[from - 1] === "(" ? "(" : "";
    const closing = opening && node.data[to] === ")" ? ")" : "";
    const title = dice && gettext("Rolls {dice}", { dice });
    const attributes = { class: "rw-dice", "data-means": dice, title };
    const button = el("button", attributes, node.data.slice(from, to));
    node.splitText(to + closing.length);
    node
      .splitText(from - opening.length)
      .replaceWith(opening ? el("span", { class: "rw-whole" }, opening, button, closing) : button);
  }
}
