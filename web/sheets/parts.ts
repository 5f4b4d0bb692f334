// A form's inputs as a tree of checked values, which knows where each was entered.
import type { Spec } from "../payloads/runtime";
import type { Formula } from "../runtime/formula";
import type { Fields, Value } from "../runtime/values";
import type { Path } from "../storage/json";

/** A value is undefined where it is at fault, or has not been reached. */
export type Values = Map<string, Value | undefined>;
export type Parts = Map<string | number, Part>;

export interface Part {
  spec: Spec;
  path: Path;
  value: Value | undefined;
  /** A list's items by their stored index, a record's fields, a grid's cells or a result's inputs. */
  parts?: Parts;
  /** A record or a result that has no value yet, as far as it goes. */
  unfinished?: Fields;
  /** For a result. */
  frame?: Frame;
}

/** One formula within a form: the form's own, or that of a `result` input. */
export interface Frame {
  formula: Formula;
  path: Path;
  parts: Parts;
  inputs: Values;
  /** Those that it reached. */
  steps: Values;
}

export const partAt = (parts: Parts | undefined, path: Path): Part | undefined =>
  path.slice(1).reduce((at, key) => at?.parts?.get(key), parts?.get(path[0]));

export const startsWith = (path: Path, start: Path): boolean =>
  start.every((key, n) => key === path[n]);

export const isList = ({ many, across }: Spec): boolean => Boolean(many) && !across;

/** Each value that has been entered for a field, in all lines and cells. */
export function* valuesOf(part: Part | undefined, names: string[]): Generator<Part> {
  if (!part) return;
  if (part.spec.many || part.spec.across)
    for (const inner of part.parts?.values() ?? []) yield* valuesOf(inner, names);
  else if (names.length) yield* valuesOf(part.parts?.get(names[0]), names.slice(1));
  else if (part.value != null) yield part;
}
