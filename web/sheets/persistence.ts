// Where a form's data is kept, and keeping it on the device.
import { gettext } from "../i18n/gettext";
import type { KeptSheet } from "../payloads/storage";
import { newId, timeFromText, timeToText, type Saved } from "../storage/saved";
import { addressOf, addressParams, showAddress } from "./address";
import { CHANGED, ID, isOfOthers, NEW, toParams, UNSAVED, VERSION_OF } from "./link";
import type { SheetState } from "./sheet_state";

export interface Persistence {
  /** Decide what the form opens with. It may be typed in until the moment that this is done. */
  start(isTouched: () => boolean): Promise<void> | void;
  /** Follow a change of the form's state. */
  sync(): void;
  link(): string;
}

/** A sheet that is kept. The address names it, and carries a copy for where it is not. */
export class OnDevice implements Persistence {
  /** The sheet that was open until it was deleted. */
  #lostId = "";
  /** The open sheet, once it has been seen in the store. */
  #storedId = "";
  #isDeleting = false;
  /** The address holds a version that is not stored yet. */
  isChoosing = false;

  constructor(
    readonly state: SheetState,
    readonly kinds: KeptSheet[],
  ) {}

  get #lastKey() {
    return `last:${this.state.layout.game}/${this.state.layout.sheet}`;
  }

  isOfThisKind({ game, sheet }: Saved) {
    return game === this.state.layout.game && sheet === this.state.layout.sheet;
  }

  /** The stored sheets that this page can open. */
  siblings(): [string, Saved][] {
    return this.state.store.all().filter(([, saved]) => this.isOfThisKind(saved));
  }

  has(id: string) {
    const saved = this.state.store.get(id);
    return saved !== undefined && this.isOfThisKind(saved);
  }

  /** Without an id, a blank sheet. */
  open(id?: string): void {
    this.#lostId = this.#storedId = "";
    this.state.open(id || newId());
    this.state.log.say("");
  }

  sayDeleted() {
    this.state.log.say(
      gettext("That sheet has been deleted. It can be restored from the list on the home page."),
    );
  }

  /** What was typed into a form that looked blank never goes into a sheet that was here. */
  async start(isTouched: () => boolean): Promise<void> {
    const { store, log } = this.state;
    const params = addressParams();
    const id = params.get(ID) ?? "";
    // A bookmark opens the sheet as it is now, unless it holds a later version.
    const isLater =
      params.has(UNSAVED) ||
      (timeFromText(params.get(CHANGED)) ?? 0) > (store.get(id)?.changed ?? 0);
    const hasValues = ![...params.keys()].every(isOfOthers);
    if (this.has(id) && !(hasValues && isLater)) return this.open(isTouched() ? undefined : id);
    if (store.isDeleted(id)) {
      this.open();
      return this.sayDeleted();
    }
    if (hasValues) return (await import("./arrival")).receive(this, params, isTouched());
    const last = [...store.readStrings(this.#lastKey), this.siblings().at(0)?.[0] ?? ""];
    this.open(isTouched() || params.has(NEW) ? undefined : last.find((one) => this.has(one)));
    if (params.has(ID))
      log.say(gettext("The sheet that this address names is not on this device."), true);
  }

  #params() {
    const { id, data, specs, game, store } = this.state;
    const params = toParams(data, specs, game);
    const changed = timeToText(store.get(id)?.changed);
    return changed ? params.set(CHANGED, changed) : params;
  }

  link(): string {
    const { id, store } = this.state;
    return addressOf(store.get(id) ? this.#params().set(VERSION_OF, id) : this.#params());
  }

  sync(): void {
    const { id, store } = this.state;
    const saved = store.get(id);
    if (!saved && this.#storedId === id) {
      [this.#lostId, this.#storedId] = [id, ""];
      this.state.open(newId());
      if (!this.#isDeleting) this.sayDeleted();
      return;
    }
    if (!saved && store.get(this.#lostId)) return this.state.open(this.#lostId);
    if (saved && this.#storedId !== id) store.write(this.#lastKey, (this.#storedId = id));
    const sent = new Map(saved ? [[ID, id]] : [[NEW, ""]]);
    if (store.unsaved.includes(id)) sent.set(UNSAVED, "");
    if (!this.isChoosing) showAddress(() => addressOf(sent, saved && this.#params()));
  }

  /** Run `work`, which deletes the open sheet, without saying that someone else has. */
  deleting(work: () => void): void {
    this.#isDeleting = true;
    work();
    this.#isDeleting = false;
  }

  openCopy(id: string | undefined): void {
    this.open(id);
    this.state.log.say(gettext("This is the copy, {name}.", { name: this.state.sheet.name }));
  }
}
