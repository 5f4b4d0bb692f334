// What a form's controls read and change, with no DOM. A sheet and an action's dialog are both one.
import { reportFaults } from "#late/sheets/faults";
import { formatCount, gettext, ngettext, respelled } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import type { Control, ListControl, SwitchControl } from "../payloads/sheets";
import { getAt, own, type Json, type Path } from "../storage/json";
import { fromText, isUnknown, itemOf, partsOf, specAt, withDefaults } from "./inputs";
import type { Evaluation, Fault } from "./evaluate";
import { optionOf, type Game, type Specs } from "./game";
import type { FormData } from "./link";
import { ALL_OFFERED, type Offered } from "./offers";
import type { Option } from "./options";
import { MOST_ITEMS, pathKey, toText } from "./data";

/** A line of a form's status. Its path is that of the control that it is about. */
export interface Message {
  text: string;
  refused: boolean;
  warns?: boolean;
  path?: Path;
}

const WRITTEN: Spec = { convert: "text", control: "line", stores: "text" };

/** What the first of a control's fields shows. */
export function firstText(control: Control, value: Json | undefined, game: Game): string {
  if (control.kind === "switch") return firstText(control.inner, value, game);
  if (control.kind === "list") return firstText(control.item, own(value, 0), game);
  if (control.kind === "picker") return optionOf(game, control.table, toText(value)).name;
  if (control.kind === "ticks") return control.options.find(([id]) => id === value)?.[1] ?? "";
  if (control.kind !== "group") return typeof value === "object" ? "" : toText(value);
  const first = control.parts.at(0);
  return first ? firstText(first, getAt(value, first.path), game) : "";
}

/** Its paths are those of a saved sheet, so they start with "inputs" or "written". */
export abstract class FormState {
  messages: Message[] = [];
  /** The fault of each control that has one, by `pathKey`. */
  marks = new Map<string, string>();
  /** The keys of those marks that stop nothing. */
  warned = new Set<string>();

  constructor(
    readonly game: Game,
    readonly formula: string,
    readonly controls: Control[],
    /** The way from the page to the site's root. */
    readonly root: string,
  ) {}

  /** What the controls show. */
  abstract get data(): FormData;
  /** What the outputs show. */
  abstract get evaluation(): Evaluation | undefined;
  /** An edit that loses something has `undoable`, its words for the log. */
  abstract edit(path: Path, value: Json, undoable?: string): void;
  abstract refuse(message: string): void;
  protected abstract remove(path: Path, undoable: string): void;

  /** What an edit starts from. */
  protected latestData(): FormData {
    return this.data;
  }

  get specs(): Specs {
    return this.game.formulas.get(this.formula)?.inputs ?? {};
  }

  specAt([root, ...path]: Path): Spec {
    return root === "written" ? WRITTEN : specAt(this.specs, path, this.game);
  }

  valueAt(path: Path): Json | undefined {
    return getAt(this.data, path);
  }

  /** All that the controls within a path show. A list's line is drawn again only if it changes. */
  signatureAt(path: Path): string {
    const prefix = pathKey(path).slice(0, -1);
    const marks = [...this.marks].filter(([key]) => key.startsWith(prefix));
    return JSON.stringify([this.valueAt(path), marks, marks.map(([key]) => this.warned.has(key))]);
  }

  /** What text in the field at this path is stored as. */
  parse(path: Path, text: string): Json {
    const spec = this.specAt(path);
    return fromText(spec, respelled(`typed_${spec.convert}`, text));
  }

  /** Which option of a switch's menu holds. */
  switchAt({ options }: SwitchControl, path: Path): string {
    const value = this.valueAt(path);
    if (isUnknown(this.specAt(path), value)) return "unknown";
    return value == null && options.some(([option]) => option === "none") ? "none" : "given";
  }

  /** What an option of a switch's menu is stored as. */
  parseSwitch(path: Path, option: string): Json {
    if (option !== "given") return option === "unknown" ? { unknown: true } : null;
    const spec = this.specAt(path);
    const usual = own(spec.default, "$unknown") ? undefined : spec.default;
    return withDefaults({ ...spec, optional: false, default: usual }, undefined, this.game);
  }

  setSwitch({ title: field }: SwitchControl, path: Path, option: string): void {
    const undoable = new Map([
      ["unknown", gettext("{field} is unknown.", { field })],
      ["none", gettext("{field} is none.", { field })],
    ]);
    this.edit(path, this.parseSwitch(path, option), undoable.get(option));
  }

  /** What the picker or menu at this path offers now. A list's path is for adding to that list. */
  offersAt(path: Path): Offered {
    return this.evaluation?.offeredAt(path.slice(1)) ?? ALL_OFFERED;
  }

  /** Every row. Those that are not offered have a reason. */
  optionsAt(path: Path, table: string): Option[] {
    const offered = this.offersAt(path);
    return (this.game.picks.get(table) ?? []).map((option) => {
      const objection = offered.whyNot(option.id);
      return objection ? { ...option, ...objection } : option;
    });
  }

  /** It gives the new item's path. `row` is what the item is for, in a list that is picked. */
  addItem({ title }: ListControl, path: Path, row?: string): Path | undefined {
    const [items, spec] = [getAt(this.latestData(), path) ?? [], itemOf(this.specAt(path))];
    if (!Array.isArray(items))
      return void this.refuse(gettext("Fix the invalid value in {field} first.", { field: title }));
    if (items.length >= MOST_ITEMS) {
      return void this.refuse(
        ngettext(
          "A list holds {count} item at most.",
          "A list holds {count} items at most.",
          MOST_ITEMS,
          { count: formatCount(MOST_ITEMS) },
        ),
      );
    }
    const parts = partsOf(spec, this.game);
    const given = row && parts ? { [Object.keys(parts)[0]]: row } : row;
    this.edit(path, [...items, withDefaults(spec, given, this.game)]);
    return [...path, items.length];
  }

  removeItem(list: ListControl, path: Path): void {
    const names = { item: firstText(list.item, this.valueAt(path), this.game), list: list.title };
    this.remove(
      path,
      names.item
        ? gettext("Removed {item} from {list}.", names)
        : gettext("Removed an item from {list}.", names),
    );
  }

  /** Put faults into `messages` and `marks`. `titleOf` names an input that has no control here. */
  protected report(faults: Fault[], titleOf: (input: string) => string): void {
    this.messages = [];
    this.marks = new Map();
    this.warned = new Set();
    const all = [...faults, ...(this.evaluation?.warnings ?? [])];
    if (all.some(({ kind }) => kind !== "leftover")) reportFaults(this, all, titleOf);
  }
}
