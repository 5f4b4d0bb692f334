// Adds search, previews and dice to pages that already work without them. A table brings its own scripts.
import { goOffline } from "./page/offline";
import { attempt, onEachPage, seekDice } from "./page/page";
import { watchLinks } from "./page/preview";
import { repairMenus } from "./page/theme";
import { addSearch } from "./search/search";

[addSearch, watchLinks, goOffline].forEach(attempt);
addEventListener("click", ({ target }) => {
  const dice = target instanceof Element && target.closest(".rw-dice");
  if (dice) import("./page/rolls").then(({ rollDice }) => rollDice(dice)).catch(reportError);
});
onEachPage((article) => {
  seekDice(article);
  repairMenus();
});
