// What a picker offers now, and why not the rest.
import type { Spec } from "../payloads/runtime";
import { Fields, type Value } from "../runtime/values";
import type { Path } from "../storage/json";
import { rowOf, type Game } from "./game";
import { itemOf, partsOf, specAt, specOf } from "./inputs";
import { ALL_OFFERED, Judge, type Objection, type Offered } from "./offers";
import { isList, partAt, type Frame, type Part, type Parts } from "./parts";

/** A list's own picker adds a line, and sets that line's first field. */
function pickerPath(game: Game, frame: Frame, path: Path): Path {
  const spec = specAt(frame.formula.inputs, path, game);
  if (!isList(spec)) return path;
  const first = Object.keys(partsOf(itemOf(spec), game) ?? {}).slice(0, 1);
  return [...path, partAt(frame.parts, path)?.parts?.size ?? 0, ...first];
}

/** Each formula on the way to a picker may have an offer for it. */
function* offersAlong(game: Game, frame: Frame, path: Path, blank: (list: Spec) => Part) {
  let around = [{ frame, start: 0, names: [] as string[] }];
  let [spec, parts]: [Spec | undefined, Parts | undefined] = [undefined, frame.parts];
  for (const [depth, key] of path.entries()) {
    const outer: Spec | undefined = spec;
    if (!(outer?.many || outer?.across)) for (const { names } of around) names.push(String(key));
    const list: Spec | undefined = outer && isList(outer) ? outer : undefined;
    const part: Part | undefined = parts?.get(key) ?? (list && blank(list));
    spec = part?.spec ?? specOf(outer ? partsOf(outer, game) : frame.formula.inputs, key);
    parts = part?.parts;
    if (part?.frame) around = [...around, { frame: part.frame, start: depth + 1, names: [] }];
  }
  for (const { frame, start, names } of around) {
    const offer = frame.formula.offers.get(names.join("."));
    if (offer) yield { offer, judge: new Judge(game, frame, blank), path: path.slice(start) };
  }
}

/** `at` is the path of a picker, a menu or a list, from the name of an input on. */
export function offeredAt(
  game: Game,
  frame: Frame,
  at: Path,
  blank: (list: Spec) => Part,
): Offered {
  const whole = pickerPath(game, frame, at);
  const { to } = specAt(frame.formula.inputs, whole, game);
  const offers = [...offersAlong(game, frame, whole, blank)].map((one) => ({
    ...one,
    lookup: one.judge.without(one.offer, one.path),
  }));
  if (!offers.length) return ALL_OFFERED;
  const objectionTo = (id: string) => {
    const value = to ? rowOf(game, to, id) : id;
    if (!value) return undefined;
    for (const { offer, judge, path, lookup } of offers) {
      const objection =
        judge.objection(offer, lookup, value) ??
        judge.firstReason(offer.guards, judge.lookup(path, { value }), value);
      if (objection) return objection;
    }
    return undefined;
  };
  const known = new Map<string, Objection | undefined>();
  return {
    isKnown: offers.every(
      ({ offer, judge, lookup }) => !offer.among || judge.listed(offer.among[0], lookup),
    ),
    whyNot: (id) => (known.has(id) ? known : known.set(id, objectionTo(id))).get(id),
  };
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
