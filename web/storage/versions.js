// What happens when sheets arrive on a device that may have them already. It needs no page.
// `compare` pairs each with a sheet that is here, and `merge` says what to store. No version that
// was here or that arrives is dropped: one that is not chosen goes among the deleted sheets.
import { contentOf } from "./backup";
import { getAt, isObject, setAt, toText } from "../sheets/data";

/** @import {Held, Path, Saved, Version} from "../sheets/plans" */
/** @typedef {"mine" | "theirs" | "both"} Choice */
/**
 * @typedef {object} Match
 * @property {Version} theirs What arrives.
 * @property {string} key Its id. Without one, what tells it from the others in its file.
 * @property {Held} [mine] The same sheet on this device.
 * @property {boolean} [conflict] The two differ.
 * @property {boolean} [guessed] They were paired by name or content, and not by id.
 */

const random = () => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36));

/** The id of a sheet that starts here. It has that id on every device. */
export const newId = () => random().join("-");

/** An id with no hyphen was given to a sheet that came without one, so another device may know it by another. @param {string} [id] */
const isUniversal = (id) => Boolean(id?.includes("-"));

/** @param {string} _ @param {any} value */
const sortKeys = (_, value) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for two sheets that hold the same, in whatever order. @param {Saved} saved */
export const fingerprint = (saved) => JSON.stringify(contentOf(saved), sortKeys);

/** 64 bits. Stored sheets hold these, so it must not change. @param {string} text */
function digest(text) {
  let [low, high] = [1, 2];
  for (let place = 0; place < text.length; place++) {
    low = Math.imul(low ^ (low >>> 15) ^ text.charCodeAt(place), 0x01000193);
    high = Math.imul(high ^ (high >>> 13) ^ low, 0x45d9f3b);
  }
  return [low, high].map((n) => (n >>> 0).toString(36)).join(".");
}

/** What a copy remembers of the version that it was made from. @param {string} key @param {Saved} saved */
const versionKey = (key, saved) => `${key}@${digest(fingerprint(saved))}`;

/** Ready to be kept by a site that names such a sheet by the field at `namedBy`. @param {Version} version @param {Path} [namedBy] @returns {Version} */
export function withName({ id, saved }, namedBy) {
  if (!namedBy?.length) return { id, saved };
  const name = String(getAt(saved, namedBy) ?? "").trim();
  // A file that the site wrote stays as it is, even if the author has since chosen another field.
  if (id && saved.name && name !== saved.name) return { id, saved };
  return {
    id,
    saved:
      name || !saved.name
        ? { ...saved, name, namedBy }
        : { ...setAt(saved, namedBy, saved.name), namedBy },
  };
}

/** A function that gives a sheet a name that no other has, as "Troll (2)". @param {Saved[]} sheets */
export function renamer(sheets) {
  const taken = new Set(sheets.map(({ game, name }) => `${game}/${name}`));
  /** @type {Map<string, number>} */
  const last = new Map();
  return (/** @type {Saved} */ saved) => {
    const stem = saved.name.replace(/ \(\d+\)$/, "");
    let { name } = saved;
    while (name && taken.has(`${saved.game}/${name}`)) {
      const number = (last.get(`${saved.game}/${stem}`) ?? 1) + 1;
      last.set(`${saved.game}/${stem}`, number);
      name = `${stem} (${number})`;
    }
    taken.add(`${saved.game}/${name}`);
    return /** @type {Saved} */ ({
      ...(name && saved.namedBy?.length ? setAt(saved, saved.namedBy, name) : saved),
      name,
    });
  };
}

/** @param {Version[]} arriving @returns {Match[]} */
function keyed(arriving) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const count = (/** @type {string} */ key) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
  return arriving.map(({ id, saved }) => {
    // An item that was copied within a file is another sheet.
    if (id && count(id) === 1) return { theirs: { id, saved }, key: id };
    const content = digest(fingerprint(saved));
    return { theirs: { saved }, key: `${content}#${count(content)}` };
  });
}

/**
 * Pair each sheet that arrives with at most one that is here, by the surest sign first.
 * @param {Held[]} held @param {Version[]} arriving
 * @param {(saved: Saved) => string} print Equal for sheets that are to count as the same.
 * @returns {Match[]}
 */
export function compare(held, arriving, print = fingerprint) {
  const matches = keyed(arriving);
  /** @type {Set<Held>} */
  const paired = new Set();
  /** @param {(mine: Held) => unknown[]} signsOf @param {(match: Match) => unknown} signOf @param {Partial<Match>} [marks] */
  const pair = (signsOf, signOf, marks) => {
    const open = matches.filter(({ mine }) => !mine);
    /** @type {Map<unknown, Held[]>} */
    const index = new Map();
    for (const mine of open.length ? [...held].reverse() : []) {
      for (const sign of paired.has(mine) ? [] : signsOf(mine).filter(Boolean)) {
        if (!index.get(sign)?.push(mine)) index.set(sign, [mine]);
      }
    }
    for (const match of index.size ? open : []) {
      const mine = index.get(signOf(match))?.pop();
      if (!mine || paired.has(mine)) continue;
      paired.add(mine);
      Object.assign(match, {
        mine,
        conflict: print(mine.saved) !== print(match.theirs.saved),
        ...marks,
      });
    }
  };
  /** @param {(saved: Saved) => unknown} sign */
  const guess = (sign) =>
    pair(
      ({ id, saved, deleted }) => [!deleted && !isUniversal(id) && sign(saved)],
      ({ theirs }) => !isUniversal(theirs.id) && sign(theirs.saved),
      { guessed: true },
    );
  pair(
    ({ id }) => [id],
    ({ key }) => key,
  );
  pair(
    ({ saved }) => saved.aliases ?? [],
    ({ key }) => key,
  );
  guess(print);
  guess(({ game, sheet, name }) => name && JSON.stringify([game, sheet, name]));
  // The player has chosen to keep both before, and has not changed that copy since.
  const copies = new Map(
    held.filter(({ deleted }) => !deleted).map((mine) => [mine.saved.copyOf, mine]),
  );
  return matches.map((match) => {
    const copy = match.conflict && copies.get(versionKey(match.key, match.theirs.saved));
    return copy && !paired.has(copy) ? { theirs: match.theirs, key: copy.id, mine: copy } : match;
  });
}

/** Which was changed later, if both say when. @param {Match} match @returns {Choice | undefined} */
export function newer({ mine, theirs }) {
  const [here, there] = [mine?.saved.changed, theirs.saved.changed];
  if (!here || !there || here === there) return undefined;
  return here > there ? "mine" : "theirs";
}

/**
 * What to store, in an order that loses nothing if it is cut short, and the id that each arrival then has.
 * @param {Held[]} held @param {Match[]} matches
 * @param {Map<string, Choice>} choices By a match's key. Without one, the newer is used, or else the one that is here.
 * @param {Partial<Saved>} [stamp] Goes on each sheet that then holds just what arrived.
 */
export function merge(held, matches, choices, stamp = {}) {
  /** @type {Held[]} */
  const writes = [];
  const counts = { added: 0, same: 0, mine: 0, theirs: 0, both: 0 };
  const copies = new Set(held.map(({ saved }) => saved.copyOf));
  const rename = renamer([
    ...held.filter(({ deleted }) => !deleted).map(({ saved }) => saved),
    ...matches.map(({ theirs }) => theirs.saved),
  ]);
  const setAside = (/** @type {string} */ key, /** @type {Saved} */ saved) => {
    const copyOf = versionKey(key, saved);
    if (!copies.has(copyOf))
      writes.push({ id: newId(), saved: { ...saved, aliases: undefined, copyOf }, deleted: true });
  };
  const keep = (
    /** @type {keyof typeof counts} */ outcome,
    /** @type {string} */ id,
    /** @type {Saved} */ saved,
  ) => {
    counts[outcome]++;
    writes.push({ id, saved });
    return id;
  };
  const ids = matches.map((match) => {
    const { key, mine, theirs, conflict, guessed } = match;
    const arrived = { ...theirs.saved, ...stamp };
    const choice = choices.get(key) ?? newer(match) ?? "mine";
    if (!mine || (conflict && guessed && choice === "both")) {
      return keep("added", theirs.id ?? random().join(""), {
        ...arrived,
        aliases: theirs.id ? undefined : [key],
      });
    }
    const aliases =
      key === mine.id ? mine.saved.aliases : [...new Set([...(mine.saved.aliases ?? []), key])];
    if (!conflict)
      return keep(mine.deleted ? "added" : "same", mine.id, { ...mine.saved, ...stamp, aliases });
    if (choice === "theirs") {
      setAside(key, mine.saved);
      return keep("theirs", mine.id, { ...arrived, view: mine.saved.view, aliases });
    }
    if (choice === "mine") {
      setAside(key, theirs.saved);
      return keep("mine", mine.id, { ...mine.saved, aliases });
    }
    writes.push({ id: mine.id, saved: mine.saved });
    return keep("both", newId(), { ...rename(arrived), copyOf: versionKey(key, theirs.saved) });
  });
  return { writes, ids, counts };
}

/** Every value of a sheet as text, under words for its place. @param {Saved} saved */
export function valuesOf({ inputs, written }) {
  /** @type {(value: any, place: string[]) => [string, string][]} */
  const leaves = (value, place) =>
    typeof value === "object" && value
      ? Object.entries(value).flatMap(([key, part]) =>
          leaves(part, [...place, Array.isArray(value) ? `${Number(key) + 1}` : key]),
        )
      : [[place.join(" ").replace(/[-_]/g, " "), toText(value)]];
  return new Map([...leaves(written, []), ...leaves(inputs, [])].filter(([, text]) => text));
}

/** The values in which two versions differ: each place, and its text in both. @param {Saved} a @param {Saved} b */
export function differences(a, b) {
  const [first, second] = [valuesOf(a), valuesOf(b)];
  const places = [...new Set([...first.keys(), ...second.keys()])];
  return places
    .map((place) => [place, first.get(place) ?? "", second.get(place) ?? ""])
    .filter(([, x, y]) => x !== y);
}
