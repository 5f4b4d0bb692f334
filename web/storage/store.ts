// What is kept on this device. Each sheet has a key of its own, and every change starts from what
// is stored at that moment, so two tabs cannot overwrite each other's work.
import { getAt, type Json, type Path, setAt } from "./json";
import { prefixFor } from "./protocol";
import { ROOT } from "./root";
import { isSaved, type Saved, type StoredSheet } from "./saved";

const SHEET = "sheet:";
// Shorter, so that a sheet can always be moved here, even in a store that is full.
const BIN = "bin:";
// What is left of the log when a sheet needs its room.
const SHORTEST_LOG = 10;
const SHEET_KEY = /^(rulewright:(\/|\/.*\/):)sheet:/;
const NAMES = new Intl.Collator(undefined, { numeric: true });

/** It sends `change` after each change, in this tab or another. */
export class Store extends EventTarget {
  readonly prefix: string | undefined;
  /** What the browser would not take. */
  #memory = new Map<string, string>();

  /** Without a prefix for its keys, nothing outlasts the page. */
  constructor(prefix?: string) {
    super();
    this.prefix = prefix;
  }

  /** Hear of other tabs' changes, and warn before what is not saved is lost. */
  watch(): void {
    let timer: number | undefined;
    addEventListener("storage", ({ key }) => {
      if (key && !key.startsWith(`${this.prefix}`)) return;
      // A file that another tab opens sends one of these for each of its sheets.
      clearTimeout(timer);
      timer = window.setTimeout(() => this.announce());
    });
    addEventListener("pageshow", ({ persisted }) => persisted && this.announce());
    addEventListener("beforeunload", (event) => this.unsaved.length && event.preventDefault());
  }

  announce(): void {
    this.dispatchEvent(new Event("change"));
  }

  /** Where storage is forbidden, even naming `localStorage` throws. */
  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return this.prefix ? use(localStorage) : undefined;
    } catch {
      return undefined;
    }
  }

  read(key: string): unknown {
    const text = this.#memory.get(key);
    return text
      ? JSON.parse(text)
      : this.#attempt((storage) => JSON.parse(storage.getItem(this.prefix + key) ?? ""));
  }

  /** The texts in the list that a key holds. */
  readStrings(key: string): string[] {
    return [this.read(key)].flat().filter((item) => typeof item === "string");
  }

  /** Whether the browser took it. `undefined` removes the key. */
  write(key: string, value: unknown): boolean {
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
  get unsaved(): string[] {
    const keys = this.prefix ? [...this.#memory.keys()] : [];
    return keys.filter((key) => key.startsWith(SHEET)).map((key) => key.slice(SHEET.length));
  }

  get(id: string): Saved | undefined {
    const saved = this.read(SHEET + id);
    return isSaved(saved) ? saved : undefined;
  }

  /** Every sheet with its id, by name; or else every deleted one. */
  all(deleted = false): [string, Saved][] {
    const place = deleted ? BIN : SHEET;
    const stem = this.prefix + place;
    const keys =
      this.#attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(stem))) ?? [];
    const inMemory = [...this.#memory.keys()]
      .filter((key) => key.startsWith(place))
      .map((key) => this.prefix + key);
    const ids = new Set([...keys, ...inMemory].map((key) => key.slice(stem.length)));
    return [...ids]
      .flatMap((id): [string, Saved][] => {
        const saved = this.read(place + id);
        return isSaved(saved) ? [[id, saved]] : [];
      })
      .sort(([x, a], [y, b]) => NAMES.compare(a.name, b.name) || x.localeCompare(y));
  }

  /** Every sheet, and then every deleted one. */
  held(): StoredSheet[] {
    return [false, true].flatMap((deleted) =>
      this.all(deleted).map(([id, saved]) => ({ id, saved, deleted })),
    );
  }

  /** The stores that have sheets under other paths of this host. */
  neighbours(): { path: string; store: Store }[] {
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

  /** Delete a sheet, or bring a deleted one back. */
  toggle(id: string): void {
    const [from, to] = this.get(id) ? [SHEET, BIN] : [BIN, SHEET];
    const saved = this.read(from + id);
    this.write(from + id, undefined);
    // If the browser will not take it, it must at least keep the deleted one.
    if (!this.write(to + id, saved) && from === BIN) this.write(BIN + id, saved);
  }

  isDeleted(id: string): boolean {
    return !this.get(id) && Boolean(this.read(BIN + id));
  }

  /** Free the room of a deleted sheet. This cannot be undone. */
  erase(id: string): void {
    this.write(BIN + id, undefined);
  }

  put(id: string, saved: Saved): void {
    if (saved.namedBy?.length)
      saved = { ...saved, name: String(getAt(saved, saved.namedBy) ?? "").trim() };
    if (!this.write(SHEET + id, saved) && this.prefix) {
      const log = this.read("log");
      if (Array.isArray(log) && log.length > SHORTEST_LOG) {
        this.write("log", log.slice(-SHORTEST_LOG));
        this.write(SHEET + id, saved);
      }
    }
    this.#askToPersist();
  }

  /** Store them all, or else change nothing and give false. */
  putAll(sheets: StoredSheet[]): boolean {
    const writes: [string, string | null][] = sheets.flatMap(({ id, saved, deleted }) => [
      [(deleted ? BIN : SHEET) + id, JSON.stringify(saved)],
      [(deleted ? SHEET : BIN) + id, null],
    ]);
    const taken = this.#attempt((storage) => {
      const write = (key: string, text: string | null) =>
        text === null
          ? storage.removeItem(this.prefix + key)
          : storage.setItem(this.prefix + key, text);
      const before: typeof writes = [];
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
  #askToPersist(): void {
    if (this.prefix && !this.read("asked") && this.write("asked", true)) {
      navigator.storage?.persist?.().then(() => this.announce());
    }
  }

  /** Change one value of a sheet. */
  set(id: string, path: Path, value: Json | undefined): void {
    const saved = this.get(id);
    if (!saved) return;
    // It is newer than what it was made from, even if that came from a device whose clock is ahead.
    const changed = Math.max(Date.now(), (saved.changed ?? 0) + 1);
    this.put(id, { ...setAt(saved, path, value), changed, copyOf: undefined });
  }
}

declare global {
  /** In a further language, the way from the site's root to that of the project's own language. */
  var rulewrightHome: string | undefined;
}

/** The site's own store, which all its languages share. */
export const device = new Store(prefixFor(new URL(globalThis.rulewrightHome ?? ".", ROOT)));
if (globalThis.window) device.watch();
