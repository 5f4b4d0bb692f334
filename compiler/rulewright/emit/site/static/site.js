// Adds search, sorting, filtering, previews and dice to pages that already work without them.
import { enhanceTable } from "./browse.js";
import { wrapDice } from "./mentions.js";
import { goOffline } from "./offline.js";
import { watchLinks } from "./preview.js";
import { offerRoll, watchDice } from "./rolls.js";
import { addSearch } from "./search.js";

/** One part that fails must not stop the others. @param {() => void} start */
function attempt(start) {
  try {
    start();
  } catch (error) {
    reportError(error);
  }
}

function enhance() {
  const article = document.querySelector("article") ?? document.body;
  attempt(() => wrapDice(article));
  for (const figure of /** @type {NodeListOf<HTMLElement>} */ (article.querySelectorAll(".rw-table"))) {
    attempt(() => {
      const bar = enhanceTable(figure);
      if (figure.dataset.dice) offerRoll(figure, bar);
      if (figure.dataset.generator) import("./generator.js").then((loaded) => loaded.offerGenerator(figure, bar)).catch(reportError);
    });
    figure.classList.remove("rw-waiting");
  }
  // The theme gives these a state that screen readers do not allow there.
  for (const list of document.querySelectorAll(".md-nav[aria-expanded]")) list.removeAttribute("aria-expanded");
}

[addSearch, watchLinks, watchDice, goOffline].forEach(attempt);
// With instant navigation, the theme swaps pages without loading this module again.
const pages = /** @type {any} */ (window).document$;
if (pages) pages.subscribe(enhance);
else enhance();
