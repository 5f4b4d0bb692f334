// What a page shows of the log: the latest entry or a notice, and the entries about its sheets.
import type { Store } from "../storage/store";
import { entriesOf, LoggedEvent, type Entry } from "./history";

const MOST_LISTED = 100;

export class LogState {
  notice = { text: "", refused: false };
  #latestKey = "";

  /** `concerns` says whether a sheet's entries belong here. `changed` hears of each notice. */
  constructor(
    readonly store: Store,
    readonly concerns: (id: string) => boolean,
    readonly changed: () => void,
  ) {
    store.addEventListener("logged", (event) => {
      if (event instanceof LoggedEvent) this.#latestKey = event.key;
      this.notice = { text: "", refused: false };
    });
  }

  /** Say something in place of the latest entry. */
  say(text: string, refused = false): void {
    this.#latestKey = "";
    this.notice = { text, refused };
    this.changed();
  }

  /** The latest that this tab made, and the list with its newest first. */
  read(): { latest: Entry | undefined; entries: Entry[] } {
    const all = entriesOf(this.store);
    const entries = all.filter(({ ids }) => ids.some(this.concerns));
    return {
      latest: all.find(({ key }) => key === this.#latestKey),
      entries: entries.slice(-MOST_LISTED).reverse(),
    };
  }
}
