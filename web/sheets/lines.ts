// The lines of a list and the cells of a grid.
import { gettext } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import type { ValueView } from "../payloads/sheets";
import type { Row } from "../runtime/tables";
import type { Value } from "../runtime/values";
import { isObject, own, type Json } from "../storage/json";
import { isPicture } from "../storage/saved";
import { textOf } from "./display";
import { Evaluation, follow, seeded, type EvaluatedSheet } from "./evaluate";
import type { Game } from "./game";
import { itemOf, partsOf } from "./inputs";
import { isBlank, nameOf } from "./wording";

export interface Line {
  /** Its index in a list, or its row's id in a grid. An input's is where it is stored. */
  key: number | string;
  /** Empty if nothing on it names it. */
  name: string;
  /** Undefined if it has a fault. */
  value: Value | undefined;
  /** The row that a cell stands for. */
  across?: Row;
  /** Only a line of an input has these. */
  input?: { name: string; spec: Spec; stored: Json };
}

/** The line that a button is on: one of an input's, or else of the step `list`. */
export interface LineAt {
  list?: ValueView;
  key: number | string;
}

export const lineLabel = ({ name, key }: Line): string =>
  name || (typeof key === "number" ? `${key + 1}` : key);

/** The column that names a list's lines. */
export const headingOf = ({ columns, ...list }: ValueView): ValueView =>
  columns?.find(({ source }) => source !== "write") ?? { ...list, lines: 0, path: [] };

/**
 * Its first text, choice or row. A number would not do, since play changes it. Several lines may
 * pick the same thing, so a pick is followed by the first line of text that the player can type.
 */
function storedName(spec: Spec, stored: Json | undefined, game: Game): string {
  const parts = partsOf(spec, game);
  if (!parts)
    return spec.stores !== "text" || isBlank(stored) || isPicture(stored)
      ? ""
      : nameOf(spec, stored, game);
  const texts = Object.entries(parts).filter(([, part]) => part.stores === "text" && !part.many);
  const textAt = (field: [string, Spec] | undefined) =>
    field ? storedName(field[1], own(stored, field[0]), game) : "";
  const first = texts.at(0);
  const name = textAt(first);
  if (!name || !(first?.[1].to || first?.[1].of)) return name;
  const detail = textAt(
    texts.find(([, part]) => part.convert === "text" && part.control === "line"),
  );
  // Translators: a line of a list, by what was picked and what was typed, as in "Language (Latin)".
  return detail ? gettext("{name} ({detail})", { name, detail }) : name;
}

function readLines(sheet: EvaluatedSheet, name: string): Line[] {
  const { game } = sheet;
  const [whole, held, checked] = [
    sheet.specs[name],
    sheet.saved.inputs[name],
    sheet.inputs.get(name),
  ];
  const spec = whole.across ? { ...whole, across: undefined } : itemOf(whole);
  const alone = (stored: Json) =>
    new Evaluation(game, seeded()).check({ line: spec }, { line: stored }).get("line");
  if (whole.across) {
    return game.library(whole.across).rows.map((row) => {
      const stored = own(held, row.id) ?? null;
      const value = checked instanceof Map ? checked.get(row.id) : alone(stored);
      return { key: row.id, name: row.name, value, across: row, input: { name, spec, stored } };
    });
  }
  if (!Array.isArray(held)) return [];
  // The formula's list leaves out the lines that have a fault.
  const values =
    Array.isArray(checked) && checked.length === held.length ? checked : held.map(alone);
  return held.map((stored, key) => ({
    key,
    name: storedName(spec, stored, game),
    value: values[key],
    input: { name, spec, stored },
  }));
}

const known = new WeakMap<EvaluatedSheet, Map<string, Line[]>>();

/** Every line of an input, with or without a fault. */
export function inputLines(sheet: EvaluatedSheet, name: string): Line[] {
  const byInput = known.get(sheet) ?? new Map<string, Line[]>();
  const lines = byInput.get(name) ?? readLines(sheet, name);
  known.set(sheet, byInput.set(name, lines));
  return lines;
}

export const lineWith = (lines: Line[], key: number | string): Line | undefined =>
  typeof key === "number" && lines[key]?.key === key
    ? lines[key]
    : lines.find((line) => line.key === key);

/** The lines of a step, or of the input that an action is on, named as `list` shows them. */
export function linesOf(sheet: EvaluatedSheet, list?: ValueView, input?: string): Line[] {
  if (!list) return input ? inputLines(sheet, input) : [];
  const [heading, { game }] = [headingOf(list), sheet];
  const named = (line: Line) =>
    line.across ? line : { ...line, name: textOf(follow(line.value, heading.path), heading, game) };
  if (input)
    return inputLines(sheet, input).flatMap((line) =>
      line.value === undefined ? [] : named(line),
    );
  const whole = sheet.valueAt(list);
  if (list.across && whole instanceof Map) {
    const cell = (row: Row) => ({
      key: row.id,
      name: row.name,
      value: whole.get(row.id),
      across: row,
    });
    return game.library(list.across).rows.map(cell);
  }
  return sheet.linesAt(list).map((value, key) => named({ key, name: "", value }));
}

/** A part of a line. One that is another formula's result has that formula's inputs too. */
export function partOf({ value, input }: Line, path: string[], game: Game): Value | undefined {
  const part = follow(value, path);
  if (part !== undefined || !path.length || !input || !isObject(input.stored)) return part;
  const inputs = new Evaluation(game, seeded()).check(
    partsOf(input.spec, game) ?? {},
    input.stored,
  );
  return follow(inputs.get(path[0]), path.slice(1));
}
