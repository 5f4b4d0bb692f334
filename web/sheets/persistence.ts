// Where a form's data is kept: in the page's address, or on the device.
import { gettext } from "../i18n/gettext";
import type { KeptSheet } from "../payloads/storage";
import { allWithDefaults, withDefaults } from "./inputs";
import { fromParams, toParams, type Params } from "./link";
import type { SheetState } from "./sheet_state";
import { same } from "./data";
import { addressOf, addressParams, showAddress } from "./address";
import { setAt } from "../storage/json";
import type * as Receive from "../storage/receive";
import type { Outcome } from "../storage/restore";
import { isId, newId, timeFromText, timeToText, type Saved, type Version } from "../storage/saved";
import { discard, duplicate, kindOf, named } from "../storage/sheets";
import type { Choice } from "../storage/versions";

export interface Persistence {
  /** Decide what the form opens with. It may be typed in until the moment that this is done. */
  start(isTouched: () => boolean): Promise<void> | void;
  /** Follow a change of the form's state. */
  sync(): void;
  link(): string;
}

// No input or write-in field has these names.
const [SEED, ID, NEW, UNSAVED] = ["--roll", "--id", "--new", "--unsaved"];
// A page's own address has ID, and a copied link has VERSION_OF in its place.
const [VERSION_OF, CHANGED] = ["--of", "--changed"];

/** A calculator, or a sheet that is not kept. Several may share an address, each with a prefix. */
export class InAddress implements Persistence {
  constructor(
    readonly state: SheetState,
    readonly prefix: string,
  ) {}

  /** Its own parameters, and those of whatever else is on the page. */
  #read() {
    const { state, prefix } = this;
    const all = [...addressParams()];
    const params = new Map(
      all.flatMap(([key, text]) =>
        key.startsWith(prefix) ? [[key.slice(prefix.length), text] as const] : [],
      ),
    );
    const { rest, ...data } = fromParams(params, state.specs, state.view, state.game);
    const isOurs = (key: string) => key === SEED || !(rest.has(key) || /^(q|h|--.*)$/.test(key));
    const others = all.filter(
      ([key]) => !(key.startsWith(prefix) && isOurs(key.slice(prefix.length))),
    );
    return { data, seed: params.get(SEED), others };
  }

  start(): void {
    const { data, seed } = this.#read();
    this.state.seed = seed;
    this.state.open(newId(), data);
    this.state.unfoldFilled();
  }

  link(): string {
    const { data, specs, game, seed } = this.state;
    const changed = Object.entries(data.inputs).filter(([name, value]) => {
      const spec = this.state.specAt(["inputs", name]);
      return (value !== null || spec.fields) && !same(value, withDefaults(spec, undefined, game));
    });
    const params = toParams({ ...data, inputs: Object.fromEntries(changed) }, specs, game);
    if (seed) params.set(SEED, seed);
    const all = new Map(this.#read().others);
    for (const [key, text] of params) all.set(this.prefix + key, text);
    return addressOf(all);
  }

  sync(): void {
    showAddress(() => this.link());
  }
}

/** A sheet that is kept. The address names it, and carries a copy for where it is not. */
export class OnDevice implements Persistence {
  /** The sheet that was open until it was deleted. */
  #lostId = "";
  /** The open sheet, once it has been seen in the store. */
  #storedId = "";
  #isDeleting = false;
  /** The address holds a version that is not stored yet. */
  #isChoosing = false;

  constructor(
    readonly state: SheetState,
    readonly kinds: KeptSheet[],
  ) {}

  get #lastKey() {
    return `last:${this.state.layout.game}/${this.state.layout.sheet}`;
  }

  #isOfThisKind({ game, sheet }: Saved) {
    return game === this.state.layout.game && sheet === this.state.layout.sheet;
  }

  /** The stored sheets that this page can open. */
  siblings(): [string, Saved][] {
    return this.state.store.all().filter(([, saved]) => this.#isOfThisKind(saved));
  }

  #has(id: string) {
    const saved = this.state.store.get(id);
    return saved !== undefined && this.#isOfThisKind(saved);
  }

  /** Without an id, a blank sheet. */
  open(id?: string): void {
    this.#lostId = this.#storedId = "";
    this.state.open(id || newId());
    this.state.log.say("");
  }

  #sayDeleted() {
    this.state.log.say(
      gettext("That sheet has been deleted. It can be restored from the list on the home page."),
    );
  }

  /** What was typed into a form that looked blank never goes into a sheet that was here. */
  async start(isTouched: () => boolean): Promise<void> {
    const { store, log } = this.state;
    const params = addressParams();
    const id = params.get(ID) ?? "";
    const version = this.#versionIn(params);
    // A bookmark opens the sheet as it is now, unless it holds a later version.
    const isLater =
      params.has(UNSAVED) || (version?.saved.changed ?? 0) > (store.get(id)?.changed ?? 0);
    if (this.#has(id) && !(version && isLater)) return this.open(isTouched() ? undefined : id);
    if (store.isDeleted(id)) {
      this.open();
      return this.#sayDeleted();
    }
    if (version)
      return this.#receive(await import("../storage/receive"), version, params, isTouched());
    const last = [...store.readStrings(this.#lastKey), this.siblings().at(0)?.[0] ?? ""];
    this.open(isTouched() || params.has(NEW) ? undefined : last.find((one) => this.#has(one)));
    if (params.has(ID))
      log.say(gettext("The sheet that this address names is not on this device."), true);
  }

  #versionIn(params: Params): Version | undefined {
    const { specs, view, game } = this.state;
    const { rest, inputs, written } = fromParams(params, specs, view, game);
    if (!Object.keys({ ...inputs, ...written }).length && !rest.size) return undefined;
    let saved = { ...this.state.blank(), inputs: allWithDefaults(specs, inputs, game), written };
    for (const [key, text] of rest)
      saved = setAt(saved, key.startsWith("-") ? ["written", key.slice(1)] : ["inputs", key], text);
    const id = [params.get(ID), params.get(VERSION_OF)].find(isId);
    const changed = timeFromText(params.get(CHANGED));
    return named(this.kinds, { id, saved: { ...saved, changed } });
  }

  #receive(receive: typeof Receive, version: Version, params: Params, touched: boolean) {
    const { store, log, specs, game } = this.state;
    // A link spells out defaults and leaves out blanks, so sheets are compared as links.
    const print = (saved: Saved) => {
      if (!this.#isOfThisKind(saved)) return receive.fingerprint(saved);
      const inputs = allWithDefaults(specs, saved.inputs, game);
      const spelled = toParams({ inputs, written: { ...saved.written } }, specs, game);
      return JSON.stringify([...spelled].sort());
    };
    const [match] = receive.compare(store.held(), [version], print);
    const { mine, key, guessed } = match;
    if (mine) version.saved = receive.withPicturesOf(mine.saved, version.saved);
    const keep = (choice: Choice) =>
      receive.keepAll(store, [version], new Map([[key, choice]]), { print });
    const isOldBookmark =
      params.has(ID) &&
      !params.has(UNSAVED) &&
      (guessed ? !version.saved.changed : receive.newer(match) !== "theirs");
    this.#isChoosing = Boolean(match.conflict) && !isOldBookmark;
    if (!mine) {
      this.open(keep("theirs").ids[0]);
      this.state.unfoldFilled();
      return log.say(gettext("This is your own copy of the sheet in the link."));
    }
    this.open(!touched && this.#has(mine.id) ? mine.id : undefined);
    if (isOldBookmark && !guessed) {
      if (mine.deleted) this.#sayDeleted();
    } else if (this.#isChoosing) {
      void receive.chooseVersions([match], "link").then((choices) => {
        this.#isChoosing = false;
        // What could not be saved is nowhere but in this address.
        const choice = choices?.get(key) ?? (params.has(UNSAVED) ? "both" : undefined);
        if (choice) this.received(keep(choice));
        else this.sync();
      });
    } else if (!touched) this.received(keep("mine"));
  }

  /** Open one of the sheets that have arrived, or say where they are. */
  received({ text, refused, ids }: Outcome): void {
    const { store, log, id: openId } = this.state;
    const here = [...ids.filter((id) => id === openId), ...ids].find((id) => this.#has(id));
    if (here) this.open(here);
    if (here || !ids.length) return log.say(text, refused);
    const first = store.get(ids[0]);
    const game = first && kindOf(this.kinds, first)?.gameTitle;
    const advice = game
      ? gettext("Look for it on the home page, under {game}.", { game })
      : gettext("Look for it on the home page.");
    log.say(`${text} ${advice}`, refused);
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
      if (!this.#isDeleting) this.#sayDeleted();
      return;
    }
    if (!saved && store.get(this.#lostId)) return this.state.open(this.#lostId);
    if (saved && this.#storedId !== id) store.write(this.#lastKey, (this.#storedId = id));
    const sent = new Map(saved ? [[ID, id]] : [[NEW, ""]]);
    if (store.unsaved.includes(id)) sent.set(UNSAVED, "");
    if (!this.#isChoosing) showAddress(() => addressOf(sent, saved && this.#params()));
  }

  delete(): void {
    this.#isDeleting = true;
    discard(this.state.id);
    this.#isDeleting = false;
  }

  duplicate(): void {
    this.open(duplicate(this.state.id));
    this.state.log.say(gettext("This is the copy, {name}.", { name: this.state.sheet.name }));
  }
}
