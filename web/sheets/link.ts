// A sheet as the parameters of an address. `link_parameters` in controls.py writes the same names.
import type { Spec } from "../payloads/runtime";
import { isObject, type Json, type JsonObject } from "../storage/json";
import { isPicture } from "../storage/saved";
import { isSkippable, isUnknown, itemOf, partsOf } from "./inputs";
import { RANGE_END, specOf } from "./inputs";
import type { Game, Specs } from "./game";
import { toText } from "./data";

export type Params = Map<string, string>;
export type FormData = { inputs: JsonObject; written: JsonObject };
type Pair = [string, string];

// Material's search, and what other sites add to the links that they pass on.
const OTHERS = /^(q|h|fbclid|gclid|utm_.*|--.*)$/;
// No input or write-in field has these names.
export const [SEED, ID, NEW, UNSAVED] = ["--roll", "--id", "--new", "--unsaved"];
// A page's own address has ID, and a copied link has VERSION_OF in its place.
export const [VERSION_OF, CHANGED] = ["--of", "--changed"];

/** Whether the parameter holds none of a sheet's values. */
export const isOfOthers = (key: string): boolean => OTHERS.test(key);

export const keyOf = (input: string) => (input === "q" || input === "h" ? `${input}-` : input);

function encode(spec: Spec, value: Json | undefined, path: string, game: Game): Pair[] {
  if (!spec.across && isUnknown(spec, value)) return [[`${path}.-`, "unknown"]];
  // A link carries no portrait.
  if (value == null || isPicture(value))
    return [isSkippable(spec) ? [`${path}.-`, "none"] : [path, ""]];
  const hasSwitch = !spec.across && (spec.unknown || isSkippable(spec));
  const pairs: Pair[] = hasSwitch ? [[`${path}.-`, "given"]] : [];
  const parts = partsOf(spec, game);
  const isList = Array.isArray(value) && (spec.many || spec.control === "span");
  if (!isList && !(parts && isObject(value))) return [...pairs, [path, toText(value)]];
  if (isList && spec.many) pairs.push([path, `${value.length}`]);
  const item = isList && spec.many ? itemOf(spec) : RANGE_END;
  return pairs.concat(
    Object.entries(value).flatMap(([key, part]: [string, Json | undefined]) =>
      encode(specOf(parts, key) ?? item, part, `${path}.${key}`, game),
    ),
  );
}

export function toParams({ inputs, written }: FormData, specs: Specs, game: Game): Params {
  const params = new Map(
    Object.entries(inputs).flatMap(([name, value]) =>
      encode(specOf(specs, name) ?? RANGE_END, value, keyOf(name), game),
    ),
  );
  // The hyphen keeps a write-in field apart from an input of the same name.
  for (const [name, value] of Object.entries(written)) {
    if (!isObject(value)) {
      if (value) params.set(`-${name}`, toText(value));
      continue;
    }
    for (const [key, text] of Object.entries(value))
      if (text) params.set(`-${name}.${key}`, toText(text));
  }
  return params;
}
