// A tracker as it stands. counting.ts changes it.
import type { Spec } from "../payloads/runtime";
import type { Path } from "../storage/json";
import type { EvaluatedSheet } from "./evaluate";
import { toText } from "./data";
import { specAt } from "./inputs";
import { currentAt, maximumAt, titleAt } from "./tracked";

/** All that counting needs, wherever on a sheet the tracker is. */
export interface Tracker {
  title: string;
  spec: Spec;
  text: string;
  /** Null if it has no value, or an old sheet holds text there. */
  count: number | null;
  maximum: number | null;
}

export function trackerOf(sheet: EvaluatedSheet, path: Path): Tracker {
  const text = toText(currentAt(sheet, path));
  return {
    title: titleAt(sheet, path),
    spec: specAt(sheet.specs, path.slice(1), sheet.game),
    text,
    count: /^-?\d+$/.test(text) ? Number(text) : null,
    maximum: maximumAt(sheet, path),
  };
}
