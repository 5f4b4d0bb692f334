// Adds sorting, filtering, rolls and generators to the tables of a page.
import { attempt, onEachPage, tablesIn } from "./page/page";
import { TableBrowser } from "./tables/browse";
import { offerGenerator, offerRolls } from "./tables/buttons";
import { tableOf } from "./tables/rows";

onEachPage((article) => {
  for (const figure of tablesIn(article)) {
    attempt(() => {
      const table = tableOf(figure);
      const { bar } = new TableBrowser(table);
      if (table.data.dice) offerRolls(table, bar);
      if (table.data.generator) offerGenerator(table, bar);
    });
    figure.classList.remove("rw-waiting");
  }
});
