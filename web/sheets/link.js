// A sheet as the parameters of an address. `state` in controls.py writes the same names.
import {
  fromText,
  isObject,
  isSkippable,
  isUnknown,
  itemOf,
  MOST_ITEMS,
  own,
  partsOf,
  toText,
} from "./data";

/** @import {Game, Saved, SheetPlan, Spec} from "./plans" */
/** @typedef {Map<string, string>} Params */

// Servers refuse a long query, but never see what follows a #.
const LONGEST_QUERY = 4000;
// Material's search, and what other sites add to the links that they pass on.
const OTHERS = /^(q|h|fbclid|gclid|utm_.*|--.*)$/;
const END = { type: "integer" };

const keyOf = (/** @type {string} */ input) =>
  input === "q" || input === "h" ? `${input}-` : input;

/** @returns {Params} */
export function addressed() {
  const hash = location.hash.startsWith("#?") ? location.hash.slice(1) : "";
  return new Map([...new URLSearchParams(location.search), ...new URLSearchParams(hash)]);
}

/** This page with `params`, and with `unsent` where no server sees them. @param {Params} params @param {Params} [unsent] */
export function addressOf(params, unsent = new Map()) {
  const url = new URL(location.href);
  const text = (/** @type {[string, string][]} */ pairs) => `${new URLSearchParams(pairs)}`;
  const long = text([...params]).length > LONGEST_QUERY;
  const hash = text([...(long ? params : []), ...unsent]);
  url.search = long ? "" : text([...params]);
  if (hash || url.hash.startsWith("#?")) url.hash = hash && `?${hash}`;
  return url.href;
}

let retry = 0;

/** @param {() => string} address */
export function showAddress(address) {
  clearTimeout(retry);
  try {
    if (address() !== location.href) history.replaceState(history.state, "", address());
  } catch {
    // Safari allows only so many of these in a row.
    retry = setTimeout(() => showAddress(address), 1000);
  }
}

/** @param {Spec} spec @param {any} value @param {string} path @param {Game} game @returns {[string, string][]} */
function encode(spec, value, path, game) {
  const parts = partsOf(spec, game);
  if (!spec.across && isUnknown(spec, value)) return [[`${path}.-`, "unknown"]];
  if (value == null) return [isSkippable(spec) ? [`${path}.-`, "none"] : [path, ""]];
  /** @type {[string, string][]} */
  const pairs = !spec.across && (spec.unknown || isSkippable(spec)) ? [[`${path}.-`, "given"]] : [];
  const listed = Array.isArray(value) && (spec.many || spec.type === "range");
  if (!listed && !(parts && isObject(value))) return [...pairs, [path, toText(value)]];
  if (listed && spec.many) pairs.push([path, `${value.length}`]);
  const inner = (/** @type {string} */ key) =>
    own(parts, key) ?? (listed && spec.many ? itemOf(spec) : END);
  return pairs.concat(
    Object.entries(value).flatMap(([key, part]) =>
      encode(inner(key), part, `${path}.${key}`, game),
    ),
  );
}

/** `take` gives a parameter's text, if there is one. @param {Spec} spec @param {string} path @param {(key: string) => string | undefined} take @param {Game} game @returns {any} */
function decode(spec, path, take, game) {
  const state = spec.across ? undefined : take(`${path}.-`);
  if (state === "unknown") return { unknown: true };
  if (state === "none") return null;
  const parts = partsOf(spec, game);
  if (parts || (spec.type === "range" && !spec.many)) {
    const found = Object.entries(parts ?? [END, END]).map(([key, part]) => [
      key,
      decode(part, `${path}.${key}`, take, game),
    ]);
    const given = found.filter(([, value]) => value !== undefined);
    if (state !== "given" && (!given.length || isSkippable(spec))) return undefined;
    return parts ? Object.fromEntries(given) : found.map(([, end]) => end ?? null);
  }
  const text = take(path);
  if (text === undefined) return state === "given" ? null : undefined;
  if (!spec.many) return fromText(spec, text);
  const length = Math.max(Math.min(parseInt(text) || 0, MOST_ITEMS), 0);
  return Array.from(
    { length },
    (_, place) => decode(itemOf(spec), `${path}.${place}`, take, game) ?? null,
  );
}

/** @param {Pick<Saved, "inputs" | "written">} saved @param {Record<string, Spec>} specs @param {Game} game @returns {Params} */
export function toParams({ inputs, written }, specs, game) {
  const given = Object.entries(inputs).flatMap(([name, value]) =>
    encode(own(specs, name) ?? END, value, keyOf(name), game),
  );
  // The hyphen keeps a write-in field apart from an input of the same name.
  const free = Object.entries(written).flatMap(([name, value]) =>
    isObject(value)
      ? Object.entries(value).map(([key, text]) => [`-${name}.${key}`, text])
      : [[`-${name}`, value]],
  );
  return new Map([
    ...given,
    .../** @type {[string, string][]} */ (free.filter(([, text]) => text)),
  ]);
}

/** What the parameters say, and in `rest` those that name nothing here. @param {Params} params @param {Record<string, Spec>} specs @param {SheetPlan} plan @param {Game} game */
export function fromParams(params, specs, plan, game) {
  const rest = new Map([...params].filter(([key]) => !OTHERS.test(key)));
  const take = (/** @type {string} */ key) => [rest.get(key), rest.delete(key)][0];
  const read = Object.entries(specs).map(([name, spec]) => [
    name,
    decode(spec, keyOf(name), /** @type {(key: string) => string | undefined} */ (take), game),
  ]);
  const written = plan.written.map(([name, { notes }]) => {
    const stem = `-${name}.`;
    const cells = [...rest.keys()]
      .filter((key) => key.startsWith(stem))
      .map((key) => [key.slice(stem.length), take(key)]);
    if (!cells.length) return [name, take(`-${name}`)];
    // Links made with 0.1.0 have a parameter for each line of a note.
    const lines = cells.sort(([a], [b]) => Number(a) - Number(b)).map(([, text]) => text);
    return [name, notes ? lines.join("\n") : Object.fromEntries(cells)];
  });
  const given = (/** @type {any[][]} */ pairs) =>
    Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
  return { inputs: given(read), written: given(written), rest };
}
