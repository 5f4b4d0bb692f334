// The maximum, title and value of whatever is tracked at a path: an input, or a number within one.
import { gettext } from "../i18n/gettext";
import type { PartTracker } from "../payloads/sheets";
import { Fields, type Value } from "../runtime/values";
import { getAt, isObject, type Json, type Path } from "../storage/json";
import { same } from "./data";
import { isRecord } from "./display";
import { follow, type EvaluatedSheet } from "./evaluate";
import { specAt } from "./inputs";
import { inputLines, lineLabel, lineWith, partOf, type Line } from "./lines";

const partTrackerAt = ({ view }: EvaluatedSheet, path: Path): PartTracker | undefined =>
  view.partTrackers.find(
    (one) => one.input === path[1] && same(one.path, path.slice(one.perLine ? 3 : 2)),
  );

/** The line or the cell that a path leads into, if its input has any. */
export function lineAt(sheet: EvaluatedSheet, [, name, key]: Path): Line | undefined {
  const { many, across } = sheet.specs[name];
  return many || across ? lineWith(inputLines(sheet, `${name}`), key) : undefined;
}

const validLines = (sheet: EvaluatedSheet, name: string) =>
  inputLines(sheet, name).filter(({ value }) => value !== undefined);

/** A list or a grid has a value for each line. A list's are for those that the formula saw. */
function forLine(sheet: EvaluatedSheet, value: Value | undefined, line: Line | undefined) {
  if (value instanceof Map) return value.get(`${line?.key}`);
  if (!Array.isArray(value)) return value;
  return line?.input && value[validLines(sheet, line.input.name).indexOf(line)];
}

export function maximumAt(sheet: EvaluatedSheet, path: Path): number | null {
  if (path.length === 2) return sheet.maximumOf(`${path[1]}`);
  const maximum = partTrackerAt(sheet, path)?.maximum ?? null;
  if (maximum === null || typeof maximum === "number") return maximum;
  const [{ of, value }, line] = [maximum, lineAt(sheet, path)];
  let found;
  if (of === "line") found = line && partOf(line, value.path, sheet.game);
  else if (of === "across") found = follow(line?.across, value.path);
  else found = forLine(sheet, sheet.valueAt(value), line);
  return typeof found === "bigint" ? Number(found) : null;
}

/** What the log and a screen reader call the value. `field` is the title of a part of a line. */
export function titleAt(sheet: EvaluatedSheet, path: Path, field?: string): string {
  const title = partTrackerAt(sheet, path)?.title ?? field ?? sheet.titleOf(`${path[1]}`);
  const line = path.length > 2 && lineAt(sheet, path);
  if (!line) return title;
  // Translators: a value on one line of a list, as in "Rope (Uses)".
  return gettext("{line} ({field})", { line: lineLabel(line), field: title });
}

/** A copy of a list, a grid or a record, with `change` made to each tracker within it. */
function mapTrackers(
  sheet: EvaluatedSheet,
  path: Path,
  whole: Json,
  change: (sheet: EvaluatedSheet, path: Path, value: Json) => Json,
): Json {
  if (!sheet.view.partTrackers.some(({ input }) => input === path[1])) return whole;
  const changed = (part: Json, key: string | number) => {
    const inner = [...path, key];
    return partTrackerAt(sheet, inner)
      ? change(sheet, inner, part)
      : mapTrackers(sheet, inner, part, change);
  };
  if (Array.isArray(whole)) return whole.map(changed);
  if (!isObject(whole)) return whole;
  return Object.fromEntries(
    Object.entries(whole).map(([key, part]) => [key, changed(part ?? null, key)]),
  );
}

/** What is held at a path. A tracker that is empty is full, there or within. */
export function currentAt(
  sheet: EvaluatedSheet,
  path: Path,
  held = getAt(sheet.saved, path),
): Json {
  if (held != null) return mapTrackers(sheet, path, held, currentAt);
  return specAt(sheet.specs, path.slice(1), sheet.game).default ?? maximumAt(sheet, path);
}

/** A full tracker is stored empty, so that it stays full when its maximum grows. */
export function toStoreAt(sheet: EvaluatedSheet, path: Path, value: Json): Json {
  const spec = specAt(sheet.specs, path.slice(1), sheet.game);
  const isFull = spec.optional && spec.default === undefined && value === maximumAt(sheet, path);
  return isFull ? null : mapTrackers(sheet, path, value, toStoreAt);
}

/** The value at a path as an action gets it, with each empty tracker within it full. */
export function withFullTrackers(sheet: EvaluatedSheet, path: Path, value: Value): Value {
  if (!sheet.view.partTrackers.some(({ input }) => input === path[1])) return value;
  if (value === null) {
    const maximum = maximumAt(sheet, path);
    return maximum === null ? null : BigInt(maximum);
  }
  if (Array.isArray(value) && path.length === 2) {
    const lines = validLines(sheet, `${path[1]}`);
    return value.map((item, n) => withFullTrackers(sheet, [...path, lines[n].key], item));
  }
  if (!isRecord(value) || value.formula) return value;
  const parts = [...value].map(
    ([name, part]) => [name, withFullTrackers(sheet, [...path, name], part)] as const,
  );
  return new Fields(parts, value.where);
}
