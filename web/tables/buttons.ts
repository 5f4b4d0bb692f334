// The buttons that roll on a table or generate a text. The dice are loaded at the first press.
import type { Rolled, TextGenerator } from "../dice/generator";
import { gettext } from "../i18n/gettext";
import { button } from "../page/dom";
import type { TableBrowser } from "./browse";
import { type HtmlTable, nextRolls, pageAt, rollsOf } from "./rows";

const MAX_PREFETCHED = 8;
const PRIMARY = { class: "rw-button rw-primary" };

export function offerRolls(table: HtmlTable, bar: HTMLElement): void {
  const buttons = rollsOf(table).map(([dice, title], which) =>
    button(
      title ? gettext("Roll {dice}: {title}", { dice, title }) : gettext("Roll {dice}", { dice }),
      () => import("../dice/rolls").then((rolls) => rolls.rollTable(table, which), reportError),
      table.data.generator ? {} : PRIMARY,
    ),
  );
  bar.prepend(...buttons);
  // Fetch what a roll may lead to while the player reads, so that it does not keep them waiting.
  const hrefs = new Set(table.rows.flatMap(nextRolls).map(({ href }) => href));
  for (const href of [...hrefs].slice(0, MAX_PREFETCHED)) {
    const url = new URL(href, table.figure.baseURI);
    setTimeout(() => pageAt(url), 200);
  }
}

export function offerGenerator(browser: TableBrowser): void {
  const { table, bar, view } = browser;
  let loading: Promise<TextGenerator> | undefined;
  const generate = (kept?: Rolled) => {
    loading ??= import("../dice/generator").then(({ keptGenerator }) => keptGenerator(browser));
    loading
      .then((generator) => {
        if (!generator.element.isConnected) bar.after(generator.element);
        generator.generate(kept?.rolled.split(".").map(Number), kept);
      })
      .catch(reportError);
  };
  bar.prepend(button(gettext("Generate"), () => generate(), PRIMARY));
  const [rolled, check] = [view.get("rolled"), view.get("check")];
  const inHistory: Rolled | undefined = history.state?.[table.data.key ?? ""];
  if (rolled !== null || check !== null) generate({ rolled: rolled ?? "", check });
  else if (inHistory) generate(inHistory);
}
