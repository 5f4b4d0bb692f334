// Comparing and spelling stored values. It needs no game, so pages that only list sheets stay small.
import type { Json, Path } from "../storage/json";

export const MOST_ITEMS = 5000;

/** `undefined` is the same as `null`. */
export const same = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

export const pathKey = (path: Path): string => JSON.stringify(path);

/** As a field and a link hold it, in any language. */
export function toText(value: Json | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");
}
