// Finds the values of a saved sheet that no field takes any more.
import { getAt, type Json, type Path } from "../storage/json";
import { spaced } from "./display";
import type { EvaluatedSheet } from "./evaluate";

export interface Leftover {
  path: Path;
  name: string;
  value: Json;
}

export function leftoversOf(sheet: EvaluatedSheet): Leftover[] {
  const { saved, view, faults } = sheet;
  const known = new Set(view.written.map(({ name }) => name));
  const paths = [
    ...faults.filter(({ kind }) => kind === "leftover").map(({ path }) => ["inputs", ...path]),
    ...Object.keys(saved.written).flatMap((name) => (known.has(name) ? [] : [["written", name]])),
  ];
  return paths.flatMap((path) => {
    const value = getAt(saved, path);
    if (value == null) return [];
    const keys = path.slice(1).map((key) => (typeof key === "number" ? key + 1 : spaced(key)));
    return { path, name: keys.join(", "), value };
  });
}
