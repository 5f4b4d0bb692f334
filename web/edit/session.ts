// The editor's state: the unsaved changes, what the server has said of them, and the open panel.
import type {
  Draft,
  ExampleUpdate,
  Mistake,
  Outcome,
  PageView,
  Shape,
  TableView,
} from "../payloads/edit";
import type { Path } from "../storage/json";
import { Changes, NOTHING } from "./changes";
import { ask, mistakesOf, refusal, settings } from "./requests";

export type Panel =
  /** Without a path, it has the whole row. `at` is the cell that it opens below. */
  | { kind: "row"; view: TableView; row: string; path?: Path; at?: Element; isFresh?: boolean }
  | { kind: "paste"; view: TableView }
  | { kind: "page"; page: string; was: string }
  | { kind: "shape"; table: string; was: Shape }
  | { kind: "table" | "chapter" };

export interface Report {
  heading: string;
  lines: string[];
  /** Of the page that shows it. */
  address: string;
}

const DRAFT = `rulewright-edit-${settings.draft}`;
const [REPORT, PAUSED, GAME] = ["report", "paused", "game"].map((name) => `${DRAFT}-${name}`);
const QUIET_MILLISECONDS = 350;

function remembered<Value>(
  known: Map<string, Promise<Value>>,
  key: string,
  get: () => Promise<Value>,
) {
  const value = known.get(key) ?? get();
  known.set(key, value);
  value.catch(() => known.delete(key));
  return value;
}

export class Session {
  /** They outlast a reload and a closed tab, and all tabs share them. */
  changes = new Changes(localStorage.getItem(DRAFT) ?? NOTHING);
  here: PageView | undefined;
  panel: Panel | undefined;
  /** The panel that was open at the last attempt to save. */
  savedFrom: Panel | undefined;
  mistakes: Mistake[] = [];
  /** What the last check found that a save would do. */
  forecast: Outcome | undefined;
  /** What the next attempt to save may do to the formulas' examples. */
  agreed: ExampleUpdate[] | undefined;
  previews: Record<string, string> = {};
  history = { undo: "", redo: "" };
  /** While files are being written. */
  isBusy = false;
  /** Whether files have been written since this page was built. */
  isStale = false;
  /** How many presses wait for the server. A reload would lose them. */
  waiting = 0;
  #pages = new Map<string, Promise<PageView>>();
  #tables = new Map<string, Promise<TableView>>();
  #timer = 0;
  #isChecking = false;

  /** `onSaved` is called while the page still has the marks of the changes. */
  constructor(
    readonly redraw: () => void,
    private readonly onSaved: () => void,
  ) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key !== DRAFT) return;
      this.changes = new Changes(newValue ?? NOTHING);
      this.changed();
    });
  }

  /** What the last save did. It is still shown after the reload that follows. */
  get report(): Report | undefined {
    return JSON.parse(sessionStorage.getItem(REPORT) ?? "null") ?? undefined;
  }

  set report(report: Report | undefined) {
    sessionStorage.setItem(REPORT, JSON.stringify(report ?? null));
  }

  /** Whether a press does what it does for readers. */
  get isPaused(): boolean {
    return sessionStorage.getItem(PAUSED) === "true";
  }

  set isPaused(isPaused: boolean) {
    sessionStorage.setItem(PAUSED, String(isPaused));
  }

  /** The game that changes go into, where a supplement shares a page with its base. */
  get game(): string {
    return sessionStorage.getItem(`${GAME}${location.pathname}`) ?? this.here?.games[0]?.[0] ?? "";
  }

  set game(game: string) {
    sessionStorage.setItem(`${GAME}${location.pathname}`, game);
  }

  async showPage(): Promise<void> {
    this.panel = this.here = undefined;
    if (this.report?.address !== location.pathname) this.report = undefined;
    await this.attempt(async () => {
      this.history = await ask("history", null);
      this.here = await this.pageAt(location.pathname);
    });
    if (this.changes.count) await this.check();
  }

  pageAt(address: string): Promise<PageView> {
    return remembered(this.#pages, address, () => ask("page", address));
  }

  table(key: string): Promise<TableView> {
    return remembered(this.#tables, key, () => ask("table", key));
  }

  /** The key of the table that a page of the site shows, if it can be edited. */
  async keyAt(address: string): Promise<string | undefined> {
    return this.#keyAmong(await this.pageAt(address));
  }

  #keyAmong(page: PageView | undefined): string | undefined {
    const keys = page?.tables.map(([key]) => key) ?? [];
    return keys.find((key) => key.startsWith(`${this.game}/`)) ?? keys.at(0);
  }

  async tableAt(address: string): Promise<TableView> {
    const key = await this.keyAt(address);
    if (key) return this.table(key);
    throw refusal((await this.pageAt(address)).refusal || "this table cannot be edited here");
  }

  /** Whatever is refused is shown. */
  async attempt(work: () => Promise<unknown>): Promise<void> {
    this.waiting++;
    // Not at once, since an effect may call this while the editor is being drawn.
    queueMicrotask(this.redraw);
    try {
      await work();
    } catch (error) {
      this.mistakes = mistakesOf(error);
    }
    this.waiting--;
    this.redraw();
  }

  /** Closing a panel keeps what was typed in it. */
  open(panel: Panel | undefined): void {
    if (panel) this.changes.startStep();
    if (!this.changes.count) this.mistakes = [];
    this.panel = panel;
    this.redraw();
  }

  async openPage(page: string): Promise<void> {
    this.open({ kind: "page", page, was: await ask("text", page) });
    await this.check();
  }

  readonly visit = ({ table, row, page }: Mistake): Promise<void> =>
    this.attempt(async () => {
      if (table && row) this.open({ kind: "row", view: await this.table(table), row });
      else if (page) await this.openPage(page);
    });

  cancel(): void {
    // A chapter may have taken long to write, so Undo brings it back.
    const isUndoable = this.panel?.kind === "page";
    this.panel = undefined;
    this.change((changes) => changes.cancelStep(isUndoable));
  }

  change(make: (changes: Changes) => void): void {
    if (!this.isBusy) {
      make(this.changes);
      this.report = undefined;
      try {
        localStorage.setItem(DRAFT, this.changes.text);
      } catch (error) {
        // A full store must not stop the edit, which can still be saved from this page.
        reportError(error);
      }
    }
    this.changed();
  }

  changed(): void {
    this.forecast = undefined;
    if (!this.changes.count) this.mistakes = [];
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.check(), QUIET_MILLISECONDS);
    this.redraw();
  }

  /** One at a time. An answer about an older draft is dropped. */
  async check(): Promise<void> {
    const { panel, changes } = this;
    const { tables, pages } = changes.draft;
    // An open page has a preview before it is changed.
    const open = panel?.kind === "page" && !pages.some(({ page }) => page === panel.page);
    const shown = open ? [{ page: panel.page, was: panel.was, text: panel.was }] : [];
    if (this.#isChecking || this.isBusy || !(changes.count || open)) return;
    const asked = changes.text;
    this.#isChecking = true;
    const found = await ask("check", { tables, pages: [...pages, ...shown] }).catch(mistakesOf);
    this.#isChecking = false;
    if (asked !== this.changes.text || (panel !== this.panel && this.panel?.kind === "page"))
      return this.check();
    this.mistakes = Array.isArray(found) ? found : [];
    this.forecast = Array.isArray(found) ? undefined : found;
    this.previews = { ...this.previews, ...this.forecast?.previews };
    this.redraw();
  }

  async save(): Promise<void> {
    if (!this.changes.count) return this.open(undefined);
    await this.saveBy((draft) => ask("save", draft));
  }

  async saveBy(request: (draft: Draft) => Promise<Outcome>): Promise<void> {
    const examples = this.agreed;
    this.agreed = undefined;
    this.savedFrom = this.panel;
    await this.write("Saved", async () => {
      const outcome = await request({ ...this.changes.draft, examples });
      if (outcome.files.length) this.onSaved();
      this.changes = new Changes(NOTHING);
      localStorage.removeItem(DRAFT);
      return outcome;
    });
  }

  /** What has not been saved goes first. */
  async undo(): Promise<void> {
    this.panel = undefined;
    if (this.changes.canStepBack) this.change((changes) => changes.stepBack());
    else await this.write("Undone", () => ask("undo", null));
  }

  async write(verb: string, request: () => Promise<Outcome>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.redraw();
    await this.attempt(async () => {
      const key = this.#keyAmong(this.here);
      const { files, followed, warnings, moved, ...outcome } = await request();
      const moves = new Map(Object.entries(moved));
      const address = outcome.address ?? moves.get(key ?? this.here?.page ?? "");
      // On a page that it now shares with its base, changes still go into the supplement.
      if (key && moves.has(key)) sessionStorage.setItem(`${GAME}${address}`, key.split("/")[0]);
      this.report = {
        heading: files.length ? `${verb}: ${files.join(", ")}` : "That changed nothing.",
        lines: [...followed, ...warnings.map((warning) => `Warning: ${warning}`)],
        address: address ?? location.pathname,
      };
      this.isStale ||= files.length > 0;
      this.mistakes = [];
      this.panel = this.forecast = undefined;
      this.#tables.clear();
      this.#pages.clear();
      this.history = await ask("history", null);
      if (address) await visit(address);
    });
    this.isBusy = false;
    this.redraw();
    document.querySelector(".rw-edit-panel [role=alert] > p")?.scrollIntoView({ block: "nearest" });
  }
}

/** Once the site has been built with it. */
async function visit(address: string): Promise<void> {
  for (let seen = ""; ;) {
    const state = await (await fetch(`/.rulewright/changes?after=${seen}`)).json();
    if (state.failed || String(state.edition) === seen) return;
    if ((await fetch(address)).ok) break;
    seen = String(state.edition);
  }
  location.assign(address);
  // A reload must not overtake it.
  await new Promise(() => undefined);
}
