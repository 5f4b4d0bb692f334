// Adds search, previews, dice and entries' buttons to pages that already work without them.
import { goOffline } from "./page/offline";
import { attempt, onEachPage, seekDice } from "./page/page";
import { watchLinks } from "./page/preview";
import { watchTaps } from "./page/taps";
import { repairMenus } from "./page/theme";
import { addSearch } from "./search/field";

[watchTaps, addSearch, watchLinks, goOffline].forEach(attempt);
addEventListener("click", ({ target }) => {
  const dice = target instanceof Element && target.closest<HTMLElement>(".rw-dice");
  if (dice) import("./dice/rolls").then(({ rollDice }) => rollDice(dice)).catch(reportError);
  if (target instanceof HTMLElement && target.dataset.start)
    import("./fight/entry_button").then(({ startFrom }) => startFrom(target)).catch(reportError);
});
onEachPage((article) => {
  seekDice(article);
  repairMenus();
});
