// An open sheet or calculator, with no DOM: its data, its faults, and all that a player can do to it.
import type * as Actions from "../forms/actions";
import { gettext } from "../i18n/gettext";
import { misses } from "../late/misses";
import type { FormView, SheetView } from "../payloads/sheets";
import { getAt, setAt, type Json, type JsonObject, type Path } from "../storage/json";
import { unsavedWarning } from "../storage/notices";
import type { Saved } from "../storage/saved";
import type { Store } from "../storage/store";
import { withDefaults } from "./inputs";
import type { Deferred } from "./deferred";
import type { DialogState } from "./dialog_state";
import { EvaluatedSheet, refusal, type Fault } from "./evaluate";
import { FormState } from "./form_state";
import type { Game } from "./game";
import { commit, type Change } from "./history";
import { leftoversOf, type Leftover } from "./leftovers";
import type { Line, LineAt } from "./lines";
import type { FormData } from "./link";
import { LogState } from "./log_state";
import { allHold } from "./operands";
import { same } from "./data";

export const notLoaded = (): string =>
  gettext("The rules could not be loaded. Check your connection and reload the page.");

export class SheetState extends FormState {
  readonly view: SheetView;
  readonly log: LogState;
  /** The last answers of each action that has a target. */
  readonly answers = new Map<string, JsonObject>();
  /** The folded parts that are open: a section by its index, and "working". */
  readonly unfolded = new Set<string>();
  id = "";
  /** "build" or "play". */
  mode: string;
  /** What decides the dice of a formula that rolls. */
  seed: string | undefined;
  leftovers: Leftover[] = [];
  dialog: DialogState | undefined;
  /** A sheet is not stored until it is changed. */
  #draft: Saved;
  /** Why the last press was refused. */
  #refusals: Fault[] = [];
  #shown: EvaluatedSheet | undefined;
  #cached: { key: string; sheet: EvaluatedSheet } | undefined;
  #listeners: (() => void)[] = [];
  #storeChanged = () => {
    this.#refusals = [];
    if (this.id) this.update();
  };

  constructor(
    game: Game,
    readonly layout: FormView,
    readonly store: Store,
    /** The script that runs actions and shows odds. */
    readonly actions: Deferred<typeof Actions>,
  ) {
    const { formula, sections, sheet, kind } = layout;
    super(
      game,
      formula,
      sections.flatMap(({ fields }) => fields.map(({ control }) => control)),
      layout.root,
    );
    const bare = { formula, namedBy: [], titles: [], written: [], actions: [] };
    this.view = game.sheets.get(sheet) ?? { ...bare, trackers: [], partTrackers: [] };
    this.mode = kind === "seat" ? "play" : "build";
    this.#draft = this.blank();
    this.log = new LogState(
      store,
      (id) => id === this.id,
      () => this.notify(),
    );
    this.connect();
  }

  /** Follow the store's changes. */
  connect(): void {
    this.store.addEventListener("change", this.#storeChanged);
  }

  disconnect(): void {
    this.store.removeEventListener("change", this.#storeChanged);
  }

  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Tell the listeners of a change that needs no new evaluation. */
  notify(): void {
    for (const listener of this.#listeners) listener();
  }

  update(): void {
    const sheet = (this.#shown = this.latest());
    const titleOf = (name: string) => (Object.hasOwn(this.specs, name) ? sheet.titleOf(name) : "");
    this.report([...this.#refusals, ...sheet.faults], titleOf);
    if (this.store.unsaved.length) this.messages.unshift({ text: unsavedWarning(), refused: true });
    this.leftovers = leftoversOf(sheet);
    this.dialog?.refresh();
    this.notify();
  }

  /** The sheet as the player sees it. */
  get sheet(): EvaluatedSheet {
    return (this.#shown ??= this.latest());
  }

  /** The sheet as it is stored at this moment, which another tab may have changed. */
  latest(): EvaluatedSheet {
    const { id, seed, layout } = this;
    const saved = this.store.get(id) ?? this.#draft;
    const key = JSON.stringify([id, saved.inputs, saved.written, saved.name, seed, misses.count]);
    if (this.#cached?.key !== key) {
      // A calculator gives no answer that its formula refuses, unless that is for one line.
      const lenient = !layout.rolls && (layout.kind === "formula" ? "lines" : true);
      const options = { seed, lenient } as const;
      this.#cached = { key, sheet: new EvaluatedSheet(id, saved, this.view, this.game, options) };
    }
    return this.#cached.sheet;
  }

  get data(): FormData {
    return this.sheet.saved;
  }

  get evaluation(): EvaluatedSheet {
    return this.sheet;
  }

  protected override latestData(): FormData {
    return this.latest().saved;
  }

  blank(): Saved {
    const [{ game, sheet }, { namedBy }] = [this.layout, this.view];
    return { format: 1, game, sheet, name: "", inputs: {}, written: {}, namedBy };
  }

  /** Show the stored sheet with this id, or else a new one that starts with `data`. */
  open(id: string, data: Partial<Saved> = {}): void {
    this.id = id;
    this.#draft = { ...this.blank(), ...data };
    this.#refusals = [];
    if (this.layout.playable) this.mode = this.store.get(id)?.view ?? "build";
    this.update();
  }

  /** Store the sheet with every input in its place, before something in it is changed. */
  save(): void {
    const [{ inputs }, { namedBy }] = [this.latest().saved, this.view];
    const stored = this.store.get(this.id);
    if (stored && same([stored.inputs, stored.namedBy], [inputs, namedBy])) return;
    this.store.put(this.id, { view: this.mode, ...(stored ?? this.#draft), inputs, namedBy });
  }

  /** Change this sheet in one entry of the log. */
  change(text: string, changes: Omit<Change, "id">[]): void {
    const { id } = this;
    // Dice belong to the figures that they were thrown for.
    if (changes.some(({ path }) => path[0] === "inputs")) this.seed = undefined;
    this.save();
    commit(this.store, { text, ids: [id], changes: changes.map((change) => ({ id, ...change })) });
  }

  edit(path: Path, value: Json, undoable?: string): void {
    if (undoable) return this.change(undoable, [{ path, value }]);
    this.save();
    const top = path.slice(0, 2);
    const whole = getAt(setAt(this.latest().saved, path, value), top);
    if (path[0] === "inputs") {
      this.seed = undefined;
      this.store.set(this.id, top, withDefaults(this.specAt(top), whole, this.game));
    } else this.store.set(this.id, top, whole ?? undefined);
    this.store.announce();
  }

  protected remove(path: Path, undoable: string): void {
    this.change(undoable, [{ path, item: true }]);
  }

  clear(): void {
    const changes = ["inputs", "written"].map((key) => ({ path: [key], value: {} }));
    this.change(gettext("Started again."), changes);
  }

  refuse(message: string, path: Path = []): void {
    this.setRefusals([refusal(message, path.slice(1))]);
  }

  setRefusals(faults: Fault[]): void {
    this.#refusals = faults;
    if (faults.length) this.log.say("");
    this.update();
  }

  roll(): void {
    this.seed = `${1 + Math.floor(Math.random() * 2 ** 31)}`;
    this.update();
  }

  setMode(mode: string): void {
    this.mode = mode;
    const stored = this.store.get(this.id);
    if (stored) this.store.put(this.id, { ...stored, view: mode });
    this.notify();
  }

  setUnfolded(part: string, open: boolean): void {
    if (open === this.unfolded.has(part)) return;
    if (open) this.unfolded.add(part);
    else this.unfolded.delete(part);
    this.notify();
  }

  /** Show the first section that has the control at this path. */
  reveal(path: Path): void {
    const { sections, playable } = this.layout;
    const index = sections.findIndex(({ fields }) =>
      fields.some(({ control }) => same(control.path, path.slice(0, 2))),
    );
    if (index < 0) return;
    if (playable && sections[index].view !== "both") this.mode = sections[index].view;
    this.unfolded.add(`${index}`);
    this.notify();
  }

  /** Whether the action with this index applies now. */
  offers(index: number, line?: Line): boolean {
    return allHold(this.view.actions[index].when, { sheet: this.sheet, line });
  }

  /** An action's button, or with `forOdds` the one beside it. It may be on a line of a list. */
  press(index: number, line?: LineAt, forOdds = false): void {
    const pressed = { index, line, forOdds, seen: this.sheet };
    this.actions.use(
      ({ press }) => press(this, pressed),
      () => this.refuse(notLoaded()),
    );
  }

  closeDialog(): void {
    this.dialog = undefined;
    this.notify();
  }
}
