// JSON values, and reading and replacing their parts by path.

/** A key whose value is `undefined` is left out when it is written. */
export type JsonObject = { [key: string]: Json | undefined };
export type Json = null | boolean | number | string | Json[] | JsonObject;
export type Path = (string | number)[];

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Never an inherited property, such as `constructor`. */
export const own = (holder: Json | undefined, key: string | number): Json | undefined =>
  typeof holder === "object" && holder !== null && Object.hasOwn(holder, key)
    ? Reflect.get(holder, key)
    : undefined;

export const getAt = (data: Json | undefined, path: Path): Json | undefined =>
  path.reduce(own, data);

/** A copy with `value` at `path`, which must suit the type of `data`. `undefined` removes a key. */
export function setAt<Data extends Json | undefined>(
  data: Data,
  path: Path,
  value: Json | undefined,
): Data;
export function setAt(data: Json | undefined, [key, ...rest]: Path, value: Json | undefined) {
  if (key === undefined) return value;
  const inner = setAt(own(data, key), rest, value);
  if (typeof key === "number")
    return Object.assign(Array.isArray(data) ? [...data] : [], { [key]: inner });
  const copy: JsonObject = { ...(isObject(data) && data), [key]: inner };
  if (inner === undefined) delete copy[key];
  return copy;
}
