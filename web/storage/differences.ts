// A sheet's values as text, and those in which two versions differ.
import { gettext } from "../i18n/gettext";
import { toText } from "../sheets/data";
import type { Json, Path } from "./json";
import { isPicture, type Saved } from "./saved";

type Labelled = [label: string, text: string];
/** The words for a value, where the site knows its sheet. A path starts at `inputs` or `written`. */
export type Describe = (saved: Saved, path: Path, text: string) => Labelled | undefined;

export const labelOf = (keys: Path): string =>
  keys
    .map((key) => (typeof key === "number" ? key + 1 : key))
    .join(" ")
    .replace(/[-_]/g, " ");

function* leaves(value: Json | undefined, path: Path): Generator<[Path, Json]> {
  if (typeof value === "object" && value) {
    const parts = Array.isArray(value) ? value.entries() : Object.entries(value);
    for (const [key, part] of parts) yield* leaves(part, [...path, key]);
  } else if (value != null && value !== "") yield [path, value];
}

/** Every value that is filled in, by its path. */
export function valuesOf(saved: Saved, describe?: Describe) {
  const all = [...leaves(saved.written, ["written"]), ...leaves(saved.inputs, ["inputs"])];
  return new Map(
    all.map(([path, value]) => {
      const stored = toText(value);
      const [label, text] = describe?.(saved, path, stored) ?? [labelOf(path.slice(1)), stored];
      // Two rows may have one name, so values are compared as they are stored.
      return [
        JSON.stringify(path),
        { label, text: isPicture(value) ? gettext("a picture") : text, stored },
      ];
    }),
  );
}

/** Each value that differs: its label, and its text in both. */
export function differences(a: Saved, b: Saved, describe?: Describe): string[][] {
  const [first, second] = [valuesOf(a, describe), valuesOf(b, describe)];
  return [...new Map([...first, ...second])]
    .filter(([path]) => first.get(path)?.stored !== second.get(path)?.stored)
    .map(([path, { label }]) => [label, first.get(path)?.text ?? "", second.get(path)?.text ?? ""]);
}
