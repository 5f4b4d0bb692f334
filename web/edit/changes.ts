// The changes that are not saved yet, with no DOM.
import type { Cells, Draft, PastedRow, RowEdit, TableEdit, TableView } from "../payloads/edit";
import { same } from "../sheets/data";
import { isObject } from "../storage/json";

export const NOTHING = JSON.stringify({ tables: [], pages: [] } satisfies Draft);

export const isNew = (row: string): boolean => row.startsWith("+");

/** Their version with my changes. Of a grid or a record, only the parts that I changed are mine. */
function applied(was: unknown, mine: unknown, theirs: unknown): unknown {
  if (same(was, mine)) return theirs;
  if (!(isObject(was) && isObject(mine) && isObject(theirs))) return mine;
  const keys = Object.keys({ ...theirs, ...mine });
  return Object.fromEntries(keys.map((key) => [key, applied(was[key], mine[key], theirs[key])]));
}

export class Changes {
  draft: Draft;
  /** Earlier drafts, for undoing what has not been saved. */
  #steps: string[] = [];

  constructor(text: string) {
    this.draft = JSON.parse(text);
  }

  get text(): string {
    return JSON.stringify(this.draft);
  }

  get count(): number {
    const { tables, pages } = this.draft;
    const rows = tables.map(
      (t) => new Set([...t.rows.map((r) => r.row), ...t.moves.map(([r]) => r)]),
    );
    return rows.reduce((sum, { size }) => sum + size, pages.length);
  }

  get canStepBack(): boolean {
    return this.text !== NOTHING || this.#steps.some((step) => step !== NOTHING);
  }

  /** What follows is one step. */
  startStep(): void {
    if (this.#steps.at(-1) !== this.text) this.#steps.push(this.text);
  }

  /** Go back to where the step began. */
  cancelStep(isUndoable: boolean): void {
    const start = this.#steps.at(-1) ?? NOTHING;
    if (isUndoable) this.startStep();
    this.draft = JSON.parse(start);
  }

  /** Undo the last step that changed anything. */
  stepBack(): void {
    const now = this.text;
    while (this.#steps.at(-1) === now) this.#steps.pop();
    this.draft = JSON.parse(this.#steps.pop() ?? NOTHING);
  }

  discard(): void {
    this.startStep();
    this.draft = JSON.parse(NOTHING);
  }

  tableEdit(table: string): TableEdit | undefined {
    return this.draft.tables.find((edit) => edit.table === table);
  }

  rowEdit(table: string, row: string): RowEdit | undefined {
    return this.tableEdit(table)?.rows.find((edit) => edit.row === row);
  }

  /** As they would be saved. A row that is to go has none. */
  cellsOf(view: TableView, row: string): Cells | null {
    const edit = this.rowEdit(view.key, row);
    return edit ? edit.cells : (view.rows.find(({ id }) => id === row)?.cells ?? null);
  }

  setCells(view: TableView, row: string, cells: Cells | null): void {
    const saved = view.rows.find(({ id }) => id === row);
    const edit = this.rowEdit(view.key, row) ?? {
      row,
      name: saved?.name ?? "",
      was: saved?.cells ?? null,
      cells,
    };
    const name = cells?.[view.naming];
    if (isNew(row)) edit.name = view.named && typeof name === "string" && name ? name : "New row";
    this.#put(view.key, { ...edit, cells });
  }

  /** It gives the row's key. Without `after`, the row goes last. */
  add(view: TableView, cells: Cells, after?: string, copies?: string): string {
    const taken = this.tableEdit(view.key)?.rows.filter(({ row }) => isNew(row)) ?? [];
    const row = `+${Math.max(0, ...taken.map((edit) => Number(edit.row))) + 1}`;
    const original = copies && isNew(copies) ? this.rowEdit(view.key, copies)?.copies : copies;
    this.#put(view.key, { row, name: "", was: null, cells, copies: original });
    this.setCells(view, row, cells);
    if (after !== undefined) this.move(view.key, row, after);
    return row;
  }

  paste(view: TableView, rows: PastedRow[]): void {
    // A new roll table has one row, which holds every roll and nothing else.
    const [only] = view.rows;
    const isBlank = view.rows.length === 1 && !this.rowEdit(view.key, only.id);
    const filled = isBlank ? Object.values(only.cells).filter((cell) => cell) : [];
    if (filled.length === 1 && Array.isArray(filled[0])) this.setCells(view, only.id, null);
    for (const { row, cells } of rows) {
      const saved = view.rows.find(({ id }) => id === row)?.cells;
      if (!saved) this.add(view, cells);
      else this.setCells(view, row, applied(saved, cells, this.cellsOf(view, row)) as Cells | null);
    }
  }

  move(table: string, row: string, after: string): void {
    this.#change(table, ({ moves }) => {
      if (moves.at(-1)?.[0] === row) moves.pop();
      moves.push([row, after]);
    });
  }

  /** The keys of the rows as they would be saved, with those that are to go. */
  order(view: TableView): string[] {
    const { rows = [], moves = [] } = this.tableEdit(view.key) ?? {};
    const keys = [...view.rows.map(({ id }) => id), ...rows.map(({ row }) => row).filter(isNew)];
    for (const [row, after] of moves) {
      if (!keys.includes(row) || (after && !keys.includes(after))) continue;
      keys.splice(keys.indexOf(row), 1);
      keys.splice(keys.indexOf(after) + 1, 0, row);
    }
    return keys;
  }

  nameOf(view: TableView, row: string): string {
    return this.rowEdit(view.key, row)?.name ?? view.rows.find(({ id }) => id === row)?.name ?? "";
  }

  /** Settle what was changed elsewhere too: in one column, or else in the whole row. */
  settle(table: string, row: string, theirs: Cells | null, mine: boolean, column?: string): void {
    const edit = this.rowEdit(table, row);
    if (!edit) return;
    const { was, cells } = edit;
    if (column && was && cells && theirs) {
      const cell = mine ? applied(was[column], cells[column], theirs[column]) : theirs[column];
      const base = { ...was, [column]: theirs[column] };
      this.#put(table, { ...edit, was: base, cells: { ...cells, [column]: cell } });
    } else if (mine && !theirs) {
      this.#put(table, { ...edit, was: null, cells: null });
      this.#put(table, { ...edit, row: `+${Date.now()}`, was: null });
    } else this.#put(table, { ...edit, was: theirs, cells: mine ? cells : theirs });
  }

  setPage(page: string, was: string, text: string): void {
    const others = this.draft.pages.filter((edit) => edit.page !== page);
    this.draft.pages = was === text ? others : [...others, { page, was, text }];
  }

  /** An edit that changes nothing is forgotten. */
  #put(table: string, edit: RowEdit): void {
    this.#change(table, (changes) => {
      const place = changes.rows.findIndex(({ row }) => row === edit.row);
      const kept = same(edit.was, edit.cells) ? [] : [edit];
      changes.rows.splice(place < 0 ? changes.rows.length : place, 1, ...kept);
      if (!edit.cells) changes.moves = changes.moves.filter(([row]) => row !== edit.row);
    });
  }

  #change(table: string, change: (edit: TableEdit) => void): void {
    const edit = this.tableEdit(table) ?? { table, rows: [], moves: [] };
    change(edit);
    const others = this.draft.tables.filter((other) => other !== edit);
    this.draft.tables = edit.rows.length || edit.moves.length ? [...others, edit] : others;
  }
}
