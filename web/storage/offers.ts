// Lists the sheets at other paths of the host, and brings them here. It is loaded on demand.
import "../chunks/storage";
import { gettext } from "../i18n/gettext";
import { button, el } from "../page/dom";
import type { KeptSheet } from "../payloads/storage";
import { chooseVersions } from "./conflicts";
import { download } from "./files";
import { listNames } from "./names";
import { BROUGHT, type Offer, offersTo, versionOf } from "./neighbours";
import { type Outcome, restore } from "./restore";
import type { Saved } from "./saved";
import { named } from "./sheets";
import { device } from "./store";
import { addSheetStyles } from "../page/styles";
import moved from "../styles/on_demand/moved.css" with { type: "text" };

addSheetStyles(moved);

async function bring({ store, sheets }: Offer, kinds: KeptSheet[]) {
  const current = sheets.map(([id, saved]): [string, Saved] => [id, store.get(id) ?? saved]);
  const arriving = current.map(([id, saved]) =>
    named(kinds, { id, saved: { ...saved, aliases: undefined } }),
  );
  const outcome = await restore(device, arriving, (conflicts) =>
    chooseVersions(conflicts, "neighbour"),
  );
  if (outcome.ids.length && !device.unsaved.length) {
    const earlier = [device, store].flatMap((either) => either.readStrings(BROUGHT));
    device.write(BROUGHT, [...new Set([...earlier, ...current.map(versionOf)])]);
  }
  return outcome;
}

function offerList(offers: Offer[], kinds: KeptSheet[], done: (outcome: Outcome) => void): Node[] {
  const item = (offer: Offer) => {
    const { path, sheets } = offer;
    const names = listNames(sheets.map(([, { name }]) => name));
    // Translators: it follows the names of some sheets.
    const where = gettext("at {address}", { address: location.host + path });
    return el(
      "li",
      {},
      el("p", {}, el("b", {}, names), " ", where),
      button(gettext("Bring here"), () => bring(offer, kinds).then(done), {
        class: "rw-button rw-primary",
        "aria-label": gettext("Bring here from {path}", { path }),
      }),
      button(gettext("Save to a file"), () => void download(sheets), {
        "aria-label": gettext("Save to a file from {path}", { path }),
      }),
    );
  };
  return [
    el("summary", {}, gettext("Sheets at another address")),
    el(
      "p",
      {},
      gettext("If this site used to be there, bring them here. They also stay where they are."),
    ),
    el("ul", {}, offers.map(item)),
  ];
}

export function showOffers(
  element: HTMLElement,
  kinds: KeptSheet[],
  games: string[],
  done: (outcome: Outcome) => void,
): void {
  const offers = offersTo(device, kinds, games);
  const brought = (outcome: Outcome) => {
    showOffers(element, kinds, games, done);
    done(outcome);
  };
  element.hidden = !offers.length;
  element.replaceChildren(...(offers.length ? offerList(offers, kinds, brought) : []));
}
