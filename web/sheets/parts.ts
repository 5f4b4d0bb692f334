// A form's inputs as a tree of checked values, which knows where each was entered.
import type { Spec } from "../payloads/runtime";
import type { Formula } from "../runtime/formula";
import type { Line } from "../runtime/judging";
import { Fields, type Value } from "../runtime/values";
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

/**
 * Its value if the one at `path` within it were `value`. Undefined takes an item out of its list.
 * `blank` gives a new line of a list.
 */
export function replaced(
  part: Part | undefined,
  path: Path,
  value: Value | undefined,
  blank: (list: Spec) => Part,
): Value | undefined {
  if (!path.length) return value;
  if (!part || part.frame) return undefined;
  const [key, ...rest] = path;
  const isNewLine = rest.length > 0 && isList(part.spec) && !part.parts?.has(key);
  const values = new Map([...(part.parts ?? [])].map(([name, one]) => [name, one.value]));
  values.set(
    key,
    replaced(isNewLine ? blank(part.spec) : part.parts?.get(key), rest, value, blank),
  );
  if (isList(part.spec)) return [...values.values()].filter((one) => one !== undefined);
  const fields = new Fields([], part.path.join("."));
  for (const [name, one] of values) {
    if (one === undefined) return undefined;
    fields.set(String(name), one);
  }
  return fields;
}

function find(parts: Iterable<Part>, matches: (part: Part) => boolean): Part | undefined {
  for (const part of parts) {
    const found = matches(part) ? part : find(part.parts?.values() ?? [], matches);
    if (found) return found;
  }
  return undefined;
}

/** The innermost of these lines that was entered in one of the `suspects`. */
export function lineAtFault(suspects: Part[], lines: Line[]): Part | undefined {
  let found: Part | undefined;
  for (const { items, index } of lines) {
    const within = found ? [found] : suspects;
    const list = find([...within, ...suspects], ({ value }) => value === items);
    const counted = [...(list?.parts?.values() ?? [])].filter(({ value }) => value !== undefined);
    // A list that a step has made still holds the very rows and records that were entered.
    const isItem = ({ value, spec }: Part) =>
      value === items[index] && (typeof value === "object" || Boolean(spec.of));
    found = counted.at(index) ?? find(within, isItem) ?? found;
  }
  return found;
}
