// Finds the dice that running text mentions. A button rolls a whole expression or is not made.
import { el } from "./dom";
import { HAS_DIE, onEachPage } from "./page";
import { ALL_DASHES, MOST_CHARACTERS, parse, Parser } from "../runtime/notation";
import { RuleError } from "../runtime/numbers";

const NOT_PROSE =
  "a, button, code, pre, svg, h1, h2, h3, th, label, form, script, style, .rw-shelf";
const INLINE = "a, abbr, b, code, em, i, mark, small, span, strong, sub, sup, u";
const START = /[-−+]?(?:\d|d[\d%f{]|[({](?=\d*d))/gi;
const CONTEXT = 30;

// What, before or after the part that the parser reads, shows that the expression is longer.
const OPENS_EARLIER = [
  /[\p{L}\p{N}_/\\]$/u,
  /\d[.,]$/,
  /\d\($/,
  /\w[-–]$/,
  /\*\(?$/,
  /(?:[+−×/÷]|\bx|[\s\d)]\*)\s*\(?$/,
];
const GOES_ON = [
  /^[\p{L}\p{N}_%!<>=(]/u,
  /^\s*(?:[-–+−*×/÷^¼-¾]|x\b)/,
  /^(?:[.,]\d|\s\d{3}\b)/,
  /^\s*\)\s*(?:[*×/÷]|x\b|x\d)/,
  /^\s+(?:plus|minus|times\s+(?:\d|your|its|the))\b/i,
  /^,?\s+(?:drop|keep)/i,
];

/**
 * Where each whole expression starts and ends.
 * @param {string} text
 * @returns {Generator<{start: number, end: number}>}
 */
export function* findDice(text) {
  const starts = new RegExp(START);
  for (let found; (found = starts.exec(text));) {
    // A sign that touches the word before it is not the sign of these dice.
    const start =
      found.index + Number(/^[-−+]/.test(found[0]) && /[^\s(]/.test(text[found.index - 1] ?? ""));
    // In running text a long dash is punctuation.
    const parser = new Parser(text.slice(start, start + MOST_CHARACTERS + 1).split("—")[0], "");
    // A bracket is part of the dice only if something multiplies it, and not in "7 (2d6) + 3 (1d6)".
    if (found[0].endsWith("(") && !/^[^)]*\)\s*[x×*]/.test(parser.entered)) continue;
    try {
      if (!parser.sum()) continue;
      const end = start + parser.at;
      const [before, after] = [
        text.slice(Math.max(start - CONTEXT, 0), start),
        text.slice(end, end + CONTEXT),
      ];
      if (isWhole(before, text.slice(start, end), after)) yield { start, end };
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
    }
    starts.lastIndex = Math.max(starts.lastIndex, start + parser.at);
  }
}

/** @param {string} before @param {string} dice @param {string} after */
function isWhole(before, dice, after) {
  // "3 - 2d6 wolves" may be a line of a table, and "3 d6" may mean 3d6.
  if (/^[\d,]+\s+[-–]/.test(dice) || (/^d/i.test(dice) && /\d\s$/.test(before))) return false;
  if (OPENS_EARLIER.some((sign) => sign.test(before)) || GOES_ON.some((sign) => sign.test(after)))
    return false;
  // "Take 2d6!" is an exclamation unless the sentence goes on, and "2d6=7" gives a total.
  if ((dice.endsWith("!") && !/^(?:[.,;:)]|\s+\p{Ll})/u.test(after)) || /\d=/.test(dice))
    return false;
  const { tree } = parse(dice, ALL_DASHES);
  return tree.minimum < tree.maximum;
}

/**
 * The text on one side of a node, across emphasis and links.
 * @param {Node} node @param {"previousSibling" | "nextSibling"} side
 */
function beside(node, side) {
  const texts = [];
  for (let at = node; texts.join("").length < CONTEXT;) {
    const next = at[side];
    if (next && (next instanceof Text || (next instanceof Element && next.matches(INLINE)))) {
      texts.push((at = next).textContent);
    } else if (!next && at.parentElement?.matches(INLINE)) at = at.parentElement;
    else break;
  }
  return (side === "nextSibling" ? texts : texts.reverse()).join("");
}

/** Make buttons of the dice in an element's running text. @param {Element} article */
export function wrapDice(article) {
  const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
  const mentions = [];
  /** @type {Map<string, string | null>} The dice that this game writes in its own way. */
  const spellings = new Map(
    JSON.parse(document.querySelector("[data-spellings]")?.getAttribute("data-spellings") ?? "[]"),
  );
  for (let node; (node = walker.nextNode());) {
    if (
      !(node instanceof Text) ||
      !HAS_DIE.test(node.data) ||
      node.parentElement?.closest(NOT_PROSE)
    )
      continue;
    const before = beside(node, "previousSibling");
    for (const { start, end } of findDice(before + node.data + beside(node, "nextSibling"))) {
      const [from, to] = [start - before.length, end - before.length];
      if (from < 0 || to > node.length) continue;
      const means = spellings.get(parse(node.data.slice(from, to)).tree.identity);
      if (means !== null) mentions.push({ node, from, to, means });
    }
  }
  // From the last to the first, so that the offsets of the others stay true.
  for (const { node, from, to, means } of mentions.reverse()) {
    // A line could break between a button and the bracket that it stands in.
    const opens = Number(node.data[from - 1] === "(");
    const closes = Number(opens && node.data[to] === ")");
    node.splitText(to + closes);
    const part = node.splitText(from - opens);
    const dice = el(
      "button",
      { class: "rw-dice", "data-means": means, title: means && `Rolls ${means}` },
      part.data.slice(opens, part.length - closes),
    );
    part.replaceWith(
      opens ? el("span", { class: "rw-whole" }, "(", dice, closes ? ")" : "") : dice,
    );
  }
}

onEachPage(wrapDice);
