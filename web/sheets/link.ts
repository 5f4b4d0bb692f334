// A sheet as the parameters of an address. `link_parameters` in controls.py writes the same names.
import type { Spec } from "../payloads/runtime";
import type { SheetView } from "../payloads/sheets";
import { isObject, type Json, type JsonObject } from "../storage/json";
import { isPicture } from "../storage/saved";
import { fromText, isRange, isSkippable, isUnknown, itemOf, partsOf } from "./inputs";
import { RANGE_END, specOf } from "./inputs";
import type { Game, Specs } from "./game";
import { MOST_ITEMS, toText } from "./data";

export type Params = Map<string, string>;
export type FormData = { inputs: JsonObject; written: JsonObject };
type Pair = [string, string];
/** A parameter's text, if there is one. Each is given once. */
type Take = (key: string) => string | undefined;

// Material's search, and what other sites add to the links that they pass on.
const OTHERS = /^(q|h|fbclid|gclid|utm_.*|--.*)$/;

const keyOf = (input: string) => (input === "q" || input === "h" ? `${input}-` : input);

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

const withoutAbsent = (pairs: [string, Json | undefined][]): JsonObject =>
  Object.fromEntries(pairs.filter(([, value]) => value !== undefined));

function decode(spec: Spec, path: string, take: Take, game: Game): Json | undefined {
  const state = spec.across ? undefined : take(`${path}.-`);
  if (state === "unknown") return { unknown: true };
  if (state === "none") return null;
  const parts = partsOf(spec, game);
  if (parts || isRange(spec)) {
    const given = withoutAbsent(
      Object.entries(parts ?? { 0: RANGE_END, 1: RANGE_END }).map(([key, part]) => [
        key,
        decode(part, `${path}.${key}`, take, game),
      ]),
    );
    if (state !== "given" && (!Object.keys(given).length || isSkippable(spec))) return undefined;
    return parts ? given : [given[0] ?? null, given[1] ?? null];
  }
  const text = take(path);
  if (text === undefined) return state === "given" ? null : undefined;
  if (!spec.many) return fromText(spec, text);
  const length = Math.max(Math.min(parseInt(text) || 0, MOST_ITEMS), 0);
  return Array.from({ length }, (_, n) => decode(itemOf(spec), `${path}.${n}`, take, game) ?? null);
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

/** What the parameters say, and in `rest` those that name nothing here. */
export function fromParams(params: Params, specs: Specs, view: SheetView, game: Game) {
  const rest = new Map([...params].filter(([key]) => !OTHERS.test(key)));
  const take: Take = (key) => {
    const text = rest.get(key);
    rest.delete(key);
    return text;
  };
  const inputs = withoutAbsent(
    Object.entries(specs).map(([name, spec]) => [name, decode(spec, keyOf(name), take, game)]),
  );
  const written = withoutAbsent(
    view.written.map(({ name, notes }) => {
      const stem = `-${name}.`;
      const cells = [...rest.keys()]
        .filter((key) => key.startsWith(stem))
        .map((key) => [key.slice(stem.length), take(key)] as const);
      if (!cells.length) return [name, take(`-${name}`)];
      // Links made with 0.1.0 have a parameter for each line of a note.
      const lines = cells.sort(([a], [b]) => Number(a) - Number(b)).map(([, text]) => text);
      return [name, notes ? lines.join("\n") : Object.fromEntries(cells)];
    }),
  );
  return { inputs, written, rest };
}
