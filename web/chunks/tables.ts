// Adds sorting, filtering, rolls and generators to the tables of a page.
// Every script that reads a table loads this.
import { all } from "../page/dom";
import { attempt, onEachPage, seekDice } from "../page/page";
import { TableBrowser } from "../tables/browse";
import { offerGenerator, offerRolls } from "../tables/buttons";
import { completed, tableOf } from "../tables/rows";

onEachPage((article) => {
  for (const figure of all(article, ".rw-table")) {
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
