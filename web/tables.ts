// Adds sorting, filtering, rolls and generators to the tables of a page.
import { attempt, onEachPage, seekDice, tablesIn } from "./page/page";
import { TableBrowser } from "./tables/browse";
import { offerGenerator, offerRolls } from "./tables/buttons";
import { completed, tableOf } from "./tables/rows";

onEachPage((article) => {
  for (const figure of tablesIn(article)) {
    const start = () => {
      attempt(() => {
        const table = tableOf(figure);
        const browser = new TableBrowser(table);
        if (table.data.dice) offerRolls(table, browser.bar);
        if (table.data.generator) offerGenerator(browser);
      });
      figure.classList.remove("rw-waiting", "rw-opening");
    };
    const coming = completed(figure);
    if (coming) coming.then(() => seekDice(figure)).then(start, reportError);
    else start();
  }
});
