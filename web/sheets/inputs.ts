// A sheet's inputs as JSON, in the form that a saved file has and the Python package takes.
import type { Spec } from "../payloads/runtime";
import { INTEGER } from "../runtime/convert";
import { isObject, own, type Json, type JsonObject, type Path } from "../storage/json";
import { formulaOf, rowOf, type Game, type Specs } from "./game";
import { same } from "./data";

/** An end of a range, which may be open. */
export const RANGE_END: Spec = { ...INTEGER, optional: true };

export const isUnknown = (spec: Spec, value: Json | undefined): boolean =>
  Boolean(spec.unknown) && same(value, { unknown: true });

export const isRange = (spec: Spec): boolean => spec.control === "span" && !spec.many;

/** Never an inherited property, such as `constructor`. */
export const specOf = (specs: Specs | undefined, name: string | number): Spec | undefined =>
  specs && Object.hasOwn(specs, name) ? specs[name] : undefined;

export const itemOf = (spec: Spec): Spec => ({
  ...spec,
  many: false,
  optional: false,
  unknown: false,
  default: undefined,
});

/** The declarations of its parts, if it is a grid, a record or a result. */
export function partsOf(spec: Spec, game: Game): Specs | undefined {
  if (spec.across) {
    const cell = { ...spec, across: undefined };
    return Object.fromEntries(game.library(spec.across).rows.map(({ id }) => [id, cell]));
  }
  if (spec.many) return undefined;
  return spec.formula ? formulaOf(game, spec.formula).inputs : spec.fields;
}

/** The declaration at a path that starts with an input's name. */
export const specAt = (specs: Specs, [name, ...path]: Path, game: Game): Spec =>
  path.reduce<Spec>(
    (at, key) => specOf(partsOf(at, game), key) ?? (at.many ? itemOf(at) : RANGE_END),
    specOf(specs, name) ?? RANGE_END,
  );

/** Whether it has several controls, and a menu to say that none of them applies. */
export const isSkippable = (spec: Spec): boolean =>
  (spec.control === "group" || spec.control === "span") &&
  !spec.many &&
  !spec.across &&
  Boolean(spec.optional) &&
  spec.default === undefined;

/** What a field's text is stored as. */
export function fromText({ stores }: Pick<Spec, "stores">, text: string): Json {
  if (!text.trim()) return null;
  if (stores === "text") return text;
  if (stores === "boolean") return text === "yes";
  const figure = text.replace("−", "-").trim();
  return stores === "number" && /^[-+]?\d{1,15}$/.test(figure) ? Number(figure) : figure;
}

/**
 * With its defaults written in, so that a later change of a default leaves a character alone, and
 * with rows under their present ids. Whatever does not fit the declaration stays as it is.
 */
export function withDefaults(spec: Spec, given: Json | undefined, game: Game): Json {
  const parts = partsOf(spec, game);
  const compound = parts || spec.many || isRange(spec);
  const isAbsent = given === undefined || (compound && given === null);
  const value = isAbsent && !spec.across ? spec.default : given;
  if (own(value, "$unknown") || isUnknown(spec, value)) return { unknown: true };
  if (value == null && (!compound || isSkippable(spec)))
    return spec.stores === "boolean" && !spec.optional ? false : null;
  if (parts) {
    const [record, table] = [value ?? {}, spec.across];
    if (!isObject(record)) return record;
    if (!table) return allWithDefaults(parts, record, game);
    const cells = Object.entries(record).map(
      ([id, cell]) => [rowOf(game, table, id)?.id ?? id, cell] as const,
    );
    return allWithDefaults(parts, Object.fromEntries(cells), game);
  }
  if (spec.many) {
    const [items, item] = [value ?? [], itemOf(spec)];
    if (!Array.isArray(items)) return items;
    const isEmpty = !items.length && spec.optional && spec.default === undefined;
    return isEmpty ? null : items.map((one) => withDefaults(item, one, game));
  }
  // Only a range can be absent here.
  if (value == null) return [null, null];
  if (!spec.to || typeof value === "object") return value;
  return rowOf(game, spec.to, `${value}`)?.id ?? value;
}

export function allWithDefaults(specs: Specs, given: JsonObject, game: Game): JsonObject {
  const known = Object.entries(specs).map(
    ([name, spec]) => [name, withDefaults(spec, own(given, name), game)] as const,
  );
  return { ...given, ...Object.fromEntries(known) };
}
