// The place for the sheets that neighbours.ts offers. Their script is loaded only if there may be any.
import { el } from "../page/dom";
import type { KeptSheet } from "../payloads/storage";
import type { Outcome } from "./restore";
import { device } from "./store";

/** An element that is hidden while there are none. */
export function movedSheets(
  kinds: KeptSheet[],
  games: string[],
  done: (outcome: Outcome) => void,
): HTMLElement {
  const open = !device.all().length;
  const element = el("details", { class: "rw-log rw-moved", open, hidden: true });
  if (device.neighbours().length)
    void import("./offers").then(({ showOffers }) => showOffers(element, kinds, games, done));
  return element;
}
