// A sheet's inputs as JSON, in the form that a saved file has and the Python package takes.
import { UNKNOWN } from "../runtime/tables";

/** @import {Game, Path, Spec} from "./plans" */

export const MOST_ITEMS = 5000;

/** @param {any} value */
export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {any} holder @param {string | number} key */
export const own = (holder, key) =>
  typeof holder === "object" && holder !== null && Object.hasOwn(holder, key)
    ? holder[key]
    : undefined;
/** @param {any} data @param {Path} path @returns {any} */
export const getAt = (data, path) => path.reduce(own, data);
/** @param {any} a @param {any} b */
export const same = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
/** @param {Spec} spec @param {any} value */
export const isUnknown = (spec, value) => Boolean(spec.unknown) && same(value, { unknown: true });

/** A copy with `value` at `path`. `undefined` removes a key. @param {any} data @param {Path} path @param {any} value @returns {any} */
export function setAt(data, [key, ...rest], value) {
  if (key === undefined) return value;
  const inner = setAt(own(data, key), rest, value);
  if (typeof key === "number")
    return Object.assign(Array.isArray(data) ? [...data] : [], { [key]: inner });
  const copy = { ...(isObject(data) && data), [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy;
}

/** @param {Spec} spec @returns {Spec} */
export const itemOf = (spec) => ({
  ...spec,
  many: false,
  optional: false,
  unknown: false,
  default: undefined,
});

/** The declarations of its parts, if it is a grid, a record or a result. @param {Spec} spec @param {Game} game @returns {Record<string, Spec> | undefined} */
export function partsOf(spec, { library, formulas }) {
  const cell = (/** @type {{id: string}} */ { id }) => [id, { ...spec, across: undefined }];
  if (spec.across) return Object.fromEntries(library(spec.across).rows.map(cell));
  if (spec.many) return undefined;
  return spec.type === "result" ? formulas.get(spec.of.split("/")[1]).inputs : spec.fields;
}

/** The declaration at a path within a record. @param {Spec} spec @param {Path} path @param {Game} game @returns {Spec} */
export function specAt(spec, path, game) {
  const inner = (/** @type {Spec} */ at, /** @type {string | number} */ key) =>
    own(partsOf(at, game), key) ?? (at.many ? itemOf(at) : { type: "integer", optional: true });
  return path.reduce(inner, spec);
}

/** Whether it has several controls, and a menu to say that none of them applies. @param {Spec} spec */
export const isSkippable = (spec) =>
  /record|result|range/.test(spec.type) &&
  !spec.many &&
  !spec.across &&
  spec.optional &&
  spec.default === undefined;

/** What a field's text is stored as. @param {Spec} spec @param {string} text */
export function fromText(spec, text) {
  if (!text.trim()) return null;
  if (/text|markdown|choice|ref|table/.test(spec.type)) return text;
  if (spec.type === "boolean") return text === "yes";
  const figure = text.replace("−", "-").trim();
  return spec.type !== "dice" && /^[-+]?\d{1,15}$/.test(figure) ? Number(figure) : figure;
}

/** @param {any} value */
export function toText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" && value ? JSON.stringify(value) : String(value ?? "");
}

/**
 * With its defaults written in, so that a later change of a default leaves a character alone, and
 * with rows under their present ids. Whatever does not fit the declaration stays as it is.
 * @param {Spec} spec @param {any} given @param {Game} game @returns {any}
 */
export function filled(spec, given, game) {
  const parts = partsOf(spec, game);
  const compound = parts || spec.many || spec.type === "range";
  let value =
    (given === undefined || (compound && given === null)) && !spec.across ? spec.default : given;
  if (value?.$unknown || isUnknown(spec, value)) return { unknown: true };
  if (value == null && (!compound || isSkippable(spec)))
    return spec.type === "boolean" && !spec.optional ? false : null;
  const present = (/** @type {string} */ table, /** @type {any} */ id) =>
    game.library(table).find(`${id}`)?.id ?? id;
  if (parts) {
    value ??= {};
    if (!isObject(value)) return value;
    if (spec.across)
      value = Object.fromEntries(
        Object.entries(value).map(([id, v]) => [present(spec.across, id), v]),
      );
    const known = Object.entries(parts).map(([name, part]) => [
      name,
      filled(part, own(value, name), game),
    ]);
    return { ...value, ...Object.fromEntries(known) };
  }
  if (spec.many) {
    const items = value ?? [];
    if (!Array.isArray(items)) return items;
    const empty = !items.length && spec.optional && spec.default === undefined;
    return empty ? null : items.map((item) => filled(itemOf(spec), item, game));
  }
  if (spec.type === "range") return value ?? [null, null];
  return spec.type === "ref" && typeof value !== "object" ? present(spec.to, value) : value;
}

/** What a formula gave, as the input `spec` stores it. @param {Spec} spec @param {any} value @param {Game} game @returns {any} */
export function stored(spec, value, game) {
  if (value == null) return value;
  if (value === UNKNOWN) return { unknown: true };
  const parts = partsOf(spec, game);
  if (parts)
    return Object.fromEntries(
      Object.entries(parts).map(([n, part]) => [n, stored(part, value.get(n), game)]),
    );
  if (spec.many) return value.map((/** @type {any} */ item) => stored(itemOf(spec), item, game));
  if (spec.type === "range")
    return [value.low, value.high].map((end) => stored({ type: "integer" }, end, game));
  return fromText(
    spec,
    typeof value === "boolean" ? toText(value) : `${value.id ?? value.key ?? value}`,
  );
}
