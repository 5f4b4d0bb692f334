// Lets the sheets' controls edit a row. Its values stay as they are typed: the server reads them.
import { UNKNOWN_KEY, type Mistake, type TableView } from "../payloads/edit";
import type { Spec } from "../payloads/runtime";
import type { Control, ListControl, PickerOption, SwitchControl } from "../payloads/sheets";
import { pathKey, toText } from "../sheets/data";
import { FormState } from "../sheets/form_state";
import type { Game } from "../sheets/game";
import type { FormData } from "../sheets/link";
import { getAt, isObject, own, setAt } from "../storage/json";
import type { Json, JsonObject, Path } from "../storage/json";
import { isNew, type Changes } from "./changes";
import type { Session } from "./session";

const AS_TYPED: Spec = { convert: "text", control: "line", stores: "text" };

/** The rows that are being added to a table, which can be referred to by name already. */
const newNames = (changes: Changes, table: string): string[] =>
  (changes.tableEdit(table)?.rows ?? []).filter(({ row }) => isNew(row)).map(({ name }) => name);

/** A control that has no room for what was pasted gives way to a plain field. */
function fitting(control: Control, value: Json | undefined): Control {
  if (typeof value !== "string" || control.kind === "text") return control;
  const inner = control.kind === "switch" ? control.inner : control;
  const fits =
    inner.kind === "integer" ? /^-?\d*$/.test(value) : !/group|list|checkbox/.test(inner.kind);
  const { path, title, unit, help } = control;
  return fits
    ? control
    : { kind: "text", path, title, unit, help, classes: "", default: "", rows: 0 };
}

/** The control of a column, or of one cell of its grid. Its path is the whole one. */
export function controlAt(view: TableView, [name, key]: Path): Control | undefined {
  const control = view.controls.find(({ path }) => path[0] === name);
  if (key === undefined || control?.kind !== "group" || !(name in view.grids)) return control;
  const part = control.parts.find(({ path }) => path[0] === key);
  return part ? { ...part, path: [name, key], title: `${control.title}: ${part.title}` } : control;
}

/** A value in a few words, to show in its cell until it is saved. */
export function inWords(view: TableView, control: Control, value: Json | undefined): string {
  if (own(value, UNKNOWN_KEY)) return "unknown";
  if (control.kind === "switch") return inWords(view, control.inner, value);
  if (control.kind === "picker") {
    const options = view.picks.find(([table]) => table === control.table)?.[1];
    return options?.find(({ id }) => id === value)?.name ?? toText(value);
  }
  if (control.kind === "list" && Array.isArray(value))
    return value.map((item) => inWords(view, control.item, item)).join(", ");
  if (control.kind !== "group" || typeof value !== "object") return toText(value);
  const parts = control.parts.map((part) => inWords(view, part, getAt(value, part.path)));
  if (!Array.isArray(value)) return parts.filter(Boolean).join(", ");
  const [low, high] = parts;
  return low && high ? [...new Set(parts)].join("–") : low ? `${low}+` : high && `≤${high}`;
}

export class RowForm extends FormState {
  readonly evaluation = undefined;

  constructor(
    readonly session: Session,
    readonly view: TableView,
    readonly row: string,
  ) {
    const { changes } = session;
    const picks = view.picks.map(([table, options]): [string, PickerOption[]] => [
      table,
      [...options, ...newNames(changes, table).map((name) => ({ id: name, name, group: "new" }))],
    ]);
    // Of a game, the controls need only the rows that can be picked.
    const game: unknown = { picks: new Map(picks), library: { find: () => undefined } };
    super(game as Game, "", [], "/");
  }

  /** Those of one cell, or of all. */
  controlsAt(path?: Path): Control[] {
    const found = path ? [controlAt(this.view, path) ?? []].flat() : this.view.controls;
    return found.map((control) => {
      const across = own(this.view.grids, control.path[0]);
      if (control.kind !== "group" || typeof across !== "string" || control.path[1] !== undefined)
        return fitting(control, this.valueAt(control.path));
      const further = newNames(this.session.changes, across).flatMap((name) =>
        control.parts.slice(0, 1).map((part) => ({ ...part, path: [name], title: name })),
      );
      const parts = [...control.parts, ...further];
      const held = this.valueAt(control.path);
      return { ...control, parts: parts.map((part) => fitting(part, getAt(held, part.path))) };
    });
  }

  get cells(): JsonObject {
    return (this.session.changes.cellsOf(this.view, this.row) ?? {}) as JsonObject;
  }

  get data(): FormData {
    return this.cells as unknown as FormData;
  }

  /** Mark the controls that these are at. */
  mark(mistakes: Mistake[]): void {
    this.marks = new Map(mistakes.map(({ path = [] }) => [pathKey(path), ""]));
  }

  edit(path: Path, value: Json): void {
    const cells = setAt(this.cells, path, value);
    this.session.change((changes) => changes.setCells(this.view, this.row, cells));
  }

  refuse(message: string): void {
    this.session.mistakes = [{ message, hint: "", place: "" }];
    this.session.redraw();
  }

  protected remove(path: Path): void {
    const items = this.valueAt(path.slice(0, -1));
    if (Array.isArray(items))
      this.edit(
        path.slice(0, -1),
        items.filter((_, index) => index !== path.at(-1)),
      );
  }

  override specAt(): Spec {
    return AS_TYPED;
  }

  override parse(_: Path, text: string): Json {
    return text || null;
  }

  override switchAt({ options }: SwitchControl, path: Path): string {
    const value = this.valueAt(path);
    if (own(value, UNKNOWN_KEY)) return "unknown";
    return value == null && options.some(([option]) => option === "none") ? "none" : "given";
  }

  override setSwitch({ inner }: SwitchControl, path: Path, option: string): void {
    if (option === "given") this.edit(path, blank(inner) ?? "");
    else this.edit(path, option === "unknown" ? { [UNKNOWN_KEY]: true } : null);
  }

  override addItem({ item }: ListControl, path: Path, row?: string): Path {
    const items = [this.valueAt(path) ?? []].flat();
    const first = item.kind === "group" ? item.parts[0].path : [];
    this.edit(path, [...items, row ? setAt(blank(item), first, row) : blank(item)]);
    return [...path, items.length];
  }
}

/** What a control holds before anything is typed. */
function blank(control: Control): Json {
  if (control.kind === "checkbox") return control.default === "yes" ? null : false;
  if (control.kind !== "group") return null;
  const filled = control.parts.reduce<Json>(
    (all, part) => setAt(all, part.path, blank(part)),
    null,
  );
  return isObject(filled) || Array.isArray(filled) ? filled : {};
}
