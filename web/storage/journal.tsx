// The log and its latest entry as two elements, for a page that lists sheets.
import { render } from "preact";
import { EntryLines } from "../forms/entry_lines";
import { Log, Outcome } from "../forms/journal";
import { el } from "../page/dom";
import type { Entry } from "../sheets/history";
import { LogState } from "../sheets/log_state";
import { reverseEntry } from "../sheets/undo";
import type { Store } from "./store";

export class Journal {
  readonly latest = el("div", { class: "rw-outcome", role: "status" });
  readonly log = el("div");
  readonly #state: LogState;

  constructor(store: Store, concerns: (id: string) => boolean) {
    this.#state = new LogState(store, concerns, () => this.show());
    store.addEventListener("change", () => this.show());
  }

  say(text: string, refused = false): void {
    this.#state.say(text, refused);
  }

  /** Among several sheets, an action's outcome must say whose it was. */
  #withActor(entry: Entry): Entry {
    const { text, ids, circumstances } = entry;
    const name = circumstances && this.#state.store.get(ids[0])?.name;
    if (!name || text.startsWith(name)) return entry;
    return { ...entry, circumstances: [name, ...circumstances] };
  }

  show(): void {
    const read = this.#state.read();
    const latest = read.latest && this.#withActor(read.latest);
    const entries = read.entries.map((entry) => this.#withActor(entry));
    const reverse = (entry: Entry) => reverseEntry(this.#state, entry);
    const props = { log: this.#state, reverse, Lines: EntryLines };
    render(<Outcome {...props} latest={latest} />, this.latest);
    render(<Log {...props} entries={entries} latest={latest} />, this.log);
  }
}
