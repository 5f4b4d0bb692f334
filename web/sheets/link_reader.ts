// Reads a sheet from the parameters of an address, as link.ts writes them.
import type { Spec } from "../payloads/runtime";
import type { SheetView } from "../payloads/sheets";
import type { Json, JsonObject } from "../storage/json";
import { MOST_ITEMS } from "./data";
import type { Game, Specs } from "./game";
import { fromText, isRange, isSkippable, itemOf, partsOf, RANGE_END } from "./inputs";
import { isOfOthers, keyOf, type Params } from "./link";

/** A parameter's text, if there is one. Each is given once. */
type Take = (key: string) => string | undefined;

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

/** What the parameters say, and in `rest` those that name nothing here. */
export function fromParams(params: Params, specs: Specs, view: SheetView, game: Game) {
  const rest = new Map([...params].filter(([key]) => !isOfOthers(key)));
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
