// What is kept on this device. Each sheet has a key of its own, and every change starts from what
// is stored at that moment, so two tabs cannot overwrite each other's work.
import { isSaved } from "./backup";
import { getAt, setAt } from "../sheets/data";

/** @import {Held, Path, Saved} from "../sheets/plans" */

const SHEET = "sheet:";
// Shorter, so that a sheet can always be moved here, even in a store that is full.
const BIN = "bin:";
// What is left of the log when a sheet needs its room.
const SHORTEST_LOG = 10;
const SHEET_KEY = /^(rulewright:(\/|\/.*\/):)sheet:/;
const NAMES = new Intl.Collator(undefined, { numeric: true });

export { newId } from "./versions";

/** It sends `change` after each change, in this tab or another. */
export class Store extends EventTarget {
  /** @type {Map<string, string>} What the browser would not take. */
  #memory = new Map();

  /** Without a prefix for its keys, nothing outlasts the page. @param {string} [prefix] */
  constructor(prefix) {
    super();
    this.prefix = prefix;
  }

  /** Hear of other tabs' changes, and warn before what is not saved is lost. */
  watch() {
    let timer = 0;
    addEventListener("storage", ({ key }) => {
      if (key && !key.startsWith(`${this.prefix}`)) return;
      // A file that another tab opens sends one of these for each of its sheets.
      clearTimeout(timer);
      timer = setTimeout(() => this.announce());
    });
    addEventListener("pageshow", ({ persisted }) => persisted && this.announce());
    addEventListener("beforeunload", (event) => this.unsaved.length && event.preventDefault());
    return this;
  }

  announce() {
    this.dispatchEvent(new Event("change"));
  }

  /** Where storage is forbidden, even naming `localStorage` throws. @template T @param {(storage: Storage) => T} use */
  #attempt(use) {
    try {
      return this.prefix ? use(localStorage) : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} key @returns {any} */
  read(key) {
    const text = this.#memory.get(key);
    return text
      ? JSON.parse(text)
      : this.#attempt((storage) => JSON.parse(storage.getItem(this.prefix + key) ?? ""));
  }

  /** Whether the browser took it. `undefined` removes the key. @param {string} key @param {any} value @returns {boolean} */
  write(key, value) {
    const text = JSON.stringify(value);
    const taken = this.#attempt((storage) => {
      if (text) storage.setItem(this.prefix + key, text);
      else storage.removeItem(this.prefix + key);
      return true;
    });
    if (taken || !text) this.#memory.delete(key);
    else this.#memory.set(key, text);
    return Boolean(taken);
  }

  /** The ids of the sheets that would be lost with this page. */
  get unsaved() {
    const keys = this.prefix ? [...this.#memory.keys()] : [];
    return keys.filter((key) => key.startsWith(SHEET)).map((key) => key.slice(SHEET.length));
  }

  /** @param {string} id @returns {Saved | undefined} */
  get(id) {
    const saved = this.read(SHEET + id);
    return isSaved(saved) ? saved : undefined;
  }

  /** Every sheet with its id, by name; or else every deleted one. @param {boolean} [deleted] @returns {[string, Saved][]} */
  all(deleted = false) {
    const place = deleted ? BIN : SHEET;
    const stem = this.prefix + place;
    const keys =
      this.#attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(stem))) ?? [];
    const held = [...this.#memory.keys()]
      .filter((key) => key.startsWith(place))
      .map((key) => this.prefix + key);
    const ids = new Set([...keys, ...held].map((key) => key.slice(stem.length)));
    /** @type {[string, Saved][]} */
    const found = [...ids].map((id) => [id, this.read(place + id)]);
    return found
      .filter(([, saved]) => isSaved(saved))
      .sort(([x, a], [y, b]) => NAMES.compare(a.name, b.name) || x.localeCompare(y));
  }

  /** Every sheet, and then every deleted one. @returns {Held[]} */
  held() {
    return [false, true].flatMap((deleted) =>
      this.all(deleted).map(([id, saved]) => ({ id, saved, deleted })),
    );
  }

  /** The stores that have sheets under other paths of this host. */
  neighbours() {
    const keys = this.#attempt((storage) => Object.keys(storage)) ?? [];
    const paths = new Map(
      keys
        .map((key) => SHEET_KEY.exec(key))
        .flatMap((found) => (found ? [[found[1], found[2]]] : [])),
    );
    return [...paths]
      .filter(([prefix]) => prefix !== this.prefix)
      .map(([prefix, path]) => ({ path, store: new Store(prefix) }));
  }

  /** Delete a sheet, or bring a deleted one back. @param {string} id */
  toggle(id) {
    const [from, to] = this.get(id) ? [SHEET, BIN] : [BIN, SHEET];
    const saved = this.read(from + id);
    this.write(from + id, undefined);
    // If the browser will not take it, it must at least keep the deleted one.
    if (!this.write(to + id, saved) && from === BIN) this.write(BIN + id, saved);
  }

  /** @param {string} id */
  isDeleted(id) {
    return !this.get(id) && Boolean(this.read(BIN + id));
  }

  /** Free the room of a deleted sheet. This cannot be undone. @param {string} id */
  erase(id) {
    this.write(BIN + id, undefined);
  }

  /** @param {string} id @param {Saved} saved */
  put(id, saved) {
    if (saved.namedBy?.length)
      saved = { ...saved, name: String(getAt(saved, saved.namedBy) ?? "").trim() };
    if (!this.write(SHEET + id, saved) && this.read("log")?.length > SHORTEST_LOG && this.prefix) {
      this.write("log", this.read("log").slice(-SHORTEST_LOG));
      this.write(SHEET + id, saved);
    }
    this.#askToPersist();
  }

  /** Store them all, or else change nothing and give false. @param {Held[]} sheets */
  putAll(sheets) {
    /** @type {[string, string | null][]} */
    const writes = sheets.flatMap(({ id, saved, deleted }) => [
      [(deleted ? BIN : SHEET) + id, JSON.stringify(saved)],
      [(deleted ? SHEET : BIN) + id, null],
    ]);
    const taken = this.#attempt((storage) => {
      const write = (/** @type {string} */ key, /** @type {string | null} */ text) =>
        text === null
          ? storage.removeItem(this.prefix + key)
          : storage.setItem(this.prefix + key, text);
      /** @type {typeof writes} */
      const before = [];
      try {
        for (const [key, text] of writes) {
          const old = storage.getItem(this.prefix + key);
          write(key, text);
          before.push([key, old]);
        }
        return true;
      } catch {
        // Going backwards passes only through states that had room.
        for (const [key, old] of before.reverse()) write(key, old);
        return false;
      }
    });
    if (!taken) return false;
    for (const [key] of writes) this.#memory.delete(key);
    this.#askToPersist();
    return true;
  }

  /** Firefox asks the player, so this is done once there is something to lose, and only once. */
  #askToPersist() {
    if (this.prefix && !this.read("asked") && this.write("asked", true)) {
      navigator.storage?.persist?.().then(() => this.announce());
    }
  }

  /** Change one value of a sheet. @param {string} id @param {Path} path @param {any} value */
  set(id, path, value) {
    const saved = this.get(id);
    if (!saved) return;
    // It is newer than what it was made from, even if that came from a device whose clock is ahead.
    const changed = Math.max(Date.now(), (saved.changed ?? 0) + 1);
    this.put(id, { ...setAt(saved, path, value), changed, copyOf: undefined });
  }
}

/** The site's own store. Its folder keeps it apart from other projects on the same host. */
export const device = new Store(
  `rulewright:${new URL("../../", import.meta.url).pathname}:`,
).watch();
