// Adds search, previews, dice and entries' buttons to pages that already work without them.
import { goOffline } from "./offline";
import { attempt, onEachPage, seekDice } from "./page";
import { watchLinks } from "./preview";
import { watchTaps } from "./taps";
import { repairMenus } from "./theme";
import { addSearch } from "../search/field";

function start() {
  [watchTaps, addSearch, watchLinks, goOffline].forEach(attempt);
  addEventListener("click", ({ target }) => {
    const dice = target instanceof Element && target.closest<HTMLElement>(".rw-dice");
    if (dice) import("../dice/rolls").then(({ rollDice }) => rollDice(dice)).catch(reportError);
    if (target instanceof HTMLElement && target.dataset.start)
      import("../fight/entry_button").then(({ startFrom }) => startFrom(target)).catch(reportError);
  });
  onEachPage((article) => {
    seekDice(article);
    repairMenus();
  });
}

// A worker has no page. Every module imports this one, so some of those above have yet to run.
if (globalThis.document) queueMicrotask(start);
