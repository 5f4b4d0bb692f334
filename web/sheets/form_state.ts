// What a form's controls read and change, with no DOM. A sheet and an action's dialog are both one.
import { gettext, language, ngettext } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import type { Control, ListControl, PickerOption, SwitchControl } from "../payloads/sheets";
import { EvalContext } from "../runtime/context";
import { getAt, own, type Json, type Path } from "../storage/json";
import { fromText, isUnknown, itemOf, specAt, withDefaults } from "./inputs";
import type { Evaluation, Fault } from "./evaluate";
import { optionOf, type Game, type Specs } from "./game";
import type { FormData } from "./link";
import { MOST_ITEMS, pathKey, toText } from "./data";
import { labelled } from "./wording";

/** A line of a form's status. Its path is that of the control that it is about. */
export interface Message {
  text: string;
  refused: boolean;
  path?: Path;
}

const WRITTEN: Spec = { convert: "text", control: "line", stores: "text" };

/** A runtime error is a clause, as in Python, and an author's message may be one too. */
function asSentence(clause: string) {
  const text = clause.replace(/./u, (first) => first.toLocaleUpperCase(language()));
  // Translators: makes a sentence of an error that has no full stop.
  return /\p{Sentence_Terminal}$/u.test(text) ? text : gettext("{clause}.", { clause: text });
}

/** The titles of the controls along a path, as far as the form has them, and the last one's path. */
function along(controls: Control[], path: Path) {
  const titles = new Set<string>();
  let [choices, depth] = [controls, 0];
  for (;;) {
    const start = depth;
    let control = choices.find(
      ({ kind, path: keys }) => kind !== "output" && keys.every((k, n) => k === path[start + n]),
    );
    if (!control) return { titles: [...titles], path: depth ? path.slice(0, depth) : undefined };
    titles.add(control.title);
    depth += control.path.length;
    if (control.kind === "switch") control = control.inner;
    choices = control.kind === "group" ? control.parts : [];
    if (control.kind === "list" && typeof path[depth] === "number")
      choices = [{ ...control.item, path: [path[depth]] }];
  }
}

/** What the first of a control's fields shows. */
function firstText(control: Control, value: Json | undefined, game: Game): string {
  if (control.kind === "switch") return firstText(control.inner, value, game);
  if (control.kind === "list") return firstText(control.item, own(value, 0), game);
  if (control.kind === "picker") return optionOf(game, control.table, toText(value)).name;
  if (control.kind !== "group") return typeof value === "object" ? "" : toText(value);
  const first = control.parts.at(0);
  return first ? firstText(first, getAt(value, first.path), game) : "";
}

/** Its paths are those of a saved sheet, so they start with "inputs" or "written". */
export abstract class FormState {
  messages: Message[] = [];
  /** The fault of each control that has one, by `pathKey`. */
  marks = new Map<string, string>();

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
    return JSON.stringify([this.valueAt(path), marks]);
  }

  /** What text in the field at this path is stored as. */
  parse(path: Path, text: string): Json {
    return fromText(this.specAt(path), text);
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

  /** What the picker at this path offers now. A list's own picker has the list's path. */
  optionsAt(path: Path, table: string): PickerOption[] {
    const options = this.game.picks.get(table) ?? [];
    const offers = this.game.formulas.get(this.formula)?.offers.get(String(path[1]));
    const rows = offers?.(new EvalContext(this.game.library)) ?? [];
    if (rows.at(0)?.table.key !== table) return options;
    const ids = new Set(rows.map(({ id }) => id));
    return options.filter(({ id }) => ids.has(id));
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
          { count: MOST_ITEMS.toLocaleString(language()) },
        ),
      );
    }
    const given = row && spec.fields ? { [Object.keys(spec.fields)[0]]: row } : row;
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
    const missing = new Map<string, Path | undefined>();
    for (const fault of faults) {
      if (fault.kind === "leftover") continue;
      const { titles, path } = along(this.controls, ["inputs", ...fault.path]);
      const label = path ? titles.join(", ") : titleOf(String(fault.path.at(0) ?? ""));
      if (fault.kind === "invalid" || fault.kind === "refused") {
        const isInvalid = fault.kind === "invalid";
        const mark = asSentence(isInvalid ? fault.error.labelled(label) : fault.message);
        if (path) this.marks.set(pathKey(path), mark);
        const text = label && !isInvalid ? labelled(label, mark) : mark;
        this.messages.push({ text, refused: true, path });
      } else if (!missing.has(label)) missing.set(label, path);
    }
    if (missing.size) {
      const [path] = missing.values();
      this.messages.push({ ...stillNeeded([...missing.keys()]), path });
    }
  }
}

export const stillNeeded = (titles: string[]): Message => ({
  text: gettext("Still needed: {fields}.", { fields: titles.join(", ") }),
  refused: false,
});
