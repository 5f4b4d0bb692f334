// Adds sorting, filtering, previews and dice to pages that already work without them.
// @ts-nocheck
import { enhanceTable } from "./browse.js";
import { wrapDice } from "./mentions.js";
import { goOffline } from "./offline.js";
import { watchLinks } from "./preview.js";
import { offerRoll, watchDice } from "./rolls.js";

function enhance() {
  const article = document.querySelector("article") ?? document.body;
  wrapDice(article);
  for (const figure of article.querySelectorAll(".rw-table")) {
    const bar = enhanceTable(figure);
    if (figure.dataset.dice) offerRoll(figure, bar);
  }
  // The theme leaves these without a name for screen readers.
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
  for (const list of document.querySelectorAll(".md-nav[aria-expanded]")) {
    list.removeAttribute("aria-expanded");
  }
}

watchLinks();
watchDice();
goOffline();
// With instant navigation, the theme swaps pages without loading this module again.
if (window.document$) window.document$.subscribe(enhance);
else enhance();
