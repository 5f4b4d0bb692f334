// What an action asks before it runs, with no DOM: the answers, the target and what is known so far.
import { standingOf } from "../fight/fighters";
import { seatsOf } from "../fight/seats";
import { gettext } from "../i18n/gettext";
import type { DialogView } from "../payloads/sheets";
import { setAt, type Json, type JsonObject, type Path } from "../storage/json";
import type { Saved } from "../storage/saved";
import { askedSpecs, evaluateAction, sheetInputOf } from "./actions";
import { allWithDefaults } from "./inputs";
import { EvaluatedSheet, seeded, type Evaluation, type Fault } from "./evaluate";
import { stillNeeded } from "./faults";
import { FormState } from "./form_state";
import { required } from "./game";
import type { FormData } from "./link";
import type { OddsJob } from "./odds";
import type { PendingAction, PendingScope } from "./pending_action";
import type { SheetState } from "./sheet_state";
import { keepTarget, lastTarget, type Target } from "./targets";
import { labelled } from "./wording";

export class DialogState extends FormState {
  target: Target | undefined;
  /** The sheets that it can be aimed at. */
  targets: (Target & { isOut: boolean })[] = [];
  scope: PendingScope;
  #answers: JsonObject = {};
  #evaluation: Evaluation | undefined;

  constructor(
    readonly owner: SheetState,
    readonly pending: PendingAction,
    readonly layout: DialogView,
    readonly forOdds: boolean,
  ) {
    super(owner.game, pending.action.formula, layout.controls, owner.root);
    this.#setAnswers(owner.answers.get(this.#key) ?? {});
    if (pending.action.targets.length)
      this.target = lastTarget(owner.store, owner.id, pending.action);
    this.scope = pending.scope();
  }

  get #key() {
    return `${this.pending.seen.id} ${this.pending.index}`;
  }

  get title(): string {
    const { action, subject } = this.pending;
    return subject ? labelled(action.title, subject) : action.title;
  }

  get data(): FormData {
    return { inputs: this.#answers, written: {} };
  }

  /** As far as it gets before any die is thrown. */
  get evaluation(): Evaluation | undefined {
    return this.#evaluation;
  }

  #setAnswers(answers: JsonObject) {
    const { action } = this.pending;
    this.#answers = allWithDefaults(askedSpecs(action, this.game), answers, this.game);
    if (action.targets.length) this.owner.answers.set(this.#key, this.#answers);
  }

  edit(path: Path, value: Json): void {
    this.#setAnswers(setAt(this.data, path, value).inputs);
    this.owner.update();
  }

  protected remove(path: Path): void {
    const items = this.valueAt(path.slice(0, -1));
    const isKept = (_: Json, index: number) => index !== path.at(-1);
    if (Array.isArray(items)) this.edit(path.slice(0, -1), items.filter(isKept));
  }

  refuse(text: string): void {
    this.messages = [{ text, refused: true }];
    this.owner.notify();
  }

  /** An empty id aims it at nobody. */
  aimAt(id: string): void {
    const found = this.targets.find((target) => target.id === id);
    this.target = found && { id, name: found.name };
    keepTarget(this.owner.store, this.owner.id, this.pending.action, this.target);
    this.owner.update();
  }

  #canAimAt({ game, sheet }: Saved) {
    return game === this.owner.layout.game && this.pending.action.targets.includes(sheet);
  }

  #findTargets() {
    const { store, layout, id: self } = this.owner;
    if (!this.pending.action.targets.length) return [];
    const all = store
      .all()
      .filter(([id, saved]) => id !== self && this.#canAimAt(saved))
      .map(([id, saved]) => ({
        id,
        name: saved.name || gettext("Unnamed"),
        isOut: standingOf(this.game, id, saved).isOut,
      }));
    // Those who are side by side come first.
    const seated = new Set(seatsOf(store, layout.game));
    return [...all.filter(({ id }) => seated.has(id)), ...all.filter(({ id }) => !seated.has(id))];
  }

  #latestScope(): PendingScope {
    const scope = this.pending.scope();
    if (!this.target) return scope;
    const [{ id, name }, { game }] = [this.target, this];
    const saved = this.owner.store.get(id);
    if (saved && this.#canAimAt(saved))
      scope.target = new EvaluatedSheet(id, saved, required(game.sheets, saved.sheet), game);
    else
      scope.refusal ??= gettext("Target: {name} is no longer on this device. Choose again.", {
        name,
      });
    return scope;
  }

  /** Its sheet calls this on each update. */
  refresh(): void {
    const { action } = this.pending;
    this.targets = this.#findTargets();
    this.scope = this.#latestScope();
    if (this.scope.refusal) {
      this.messages = [{ text: this.scope.refusal, refused: true }];
      return;
    }
    this.#evaluation = evaluateAction(action, this.scope, this.#answers, seeded());
    if (action.needsTarget && !this.scope.target)
      this.messages = [stillNeeded([gettext("Target")])];
    else this.#reportFaults(this.#evaluation.faults);
  }

  #reportFaults(faults: Fault[]) {
    const { sheet } = this.owner;
    this.report(faults, (name) => {
      const input = sheetInputOf(this.pending.action, name);
      return input && Object.hasOwn(sheet.specs, input) ? sheet.titleOf(input) : "";
    });
  }

  oddsJob(): OddsJob | undefined {
    const { sheet, target, line, refusal } = this.scope;
    if (refusal || !this.layout.odds.length) return undefined;
    const [{ index }, list] = [this.pending, this.pending.line?.list];
    const action = { index, list, line: line?.key, answers: this.#answers, target: target?.saved };
    return { sheet: sheet.saved, view: sheet.view, values: this.layout.odds, action };
  }

  confirm(): void {
    if (this.owner.dialog !== this) return;
    const scope = this.#latestScope();
    if (scope.refusal) return this.owner.update();
    if (!scope.target && this.pending.action.needsTarget)
      return this.refuse(gettext("Target: Choose a sheet that is kept on this device."));
    const faults = this.pending.run(scope, this.#answers);
    if (!faults.length) return this.owner.closeDialog();
    this.#reportFaults(faults);
    this.owner.notify();
  }
}
