// Adds sorting, filtering and generators to the tables of a page.
import { enhanceTable } from "./tables/browse";
import { attempt, onEachPage, tablesIn } from "./page/page";

onEachPage((article) => {
  for (const figure of tablesIn(article)) {
    attempt(() => {
      const bar = enhanceTable(figure);
      if (figure.dataset.generator)
        import("./tables/generator")
          .then((loaded) => loaded.offerGenerator(figure, bar))
          .catch(reportError);
    });
    figure.classList.remove("rw-waiting");
  }
});
