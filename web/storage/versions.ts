// What happens when sheets arrive on a device that may have them already. It needs no page.
// `compare` pairs each with a sheet that is here, and `merge` says what to store. No version that
// was here or that arrives is dropped: one that is not chosen goes among the deleted sheets.
import { digest } from "./digest";
import { isObject } from "./json";
import { renamer } from "./names";
import { contentOf, newId, randomParts, type Saved, type StoredSheet, type Version } from "./saved";

export type Choice = "mine" | "theirs" | "both";
/** By a match's key. */
export type Choices = Map<string, Choice>;
export type Counts = Record<Choice | "added" | "same", number>;

export interface Match {
  /** What arrives. */
  theirs: Version;
  /** Its id. Without one, what tells it from the others in its file. */
  key: string;
  /** The same sheet on this device. */
  mine?: StoredSheet;
  /** The two differ. */
  conflict?: boolean;
  /** They were paired by name or content, and not by id. */
  guessed?: boolean;
}
export type Conflict = Match & { mine: StoredSheet };

export const isConflict = (match: Match): match is Conflict =>
  Boolean(match.mine && match.conflict);

/** An id with no hyphen was given to a sheet that came without one, and differs between devices. */
const isUniversal = (id?: string) => Boolean(id?.includes("-"));

const sortKeys = (_: string, value: unknown) =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Equal for two sheets that hold the same, in whatever order. */
export const fingerprint = (saved: Saved): string => JSON.stringify(contentOf(saved), sortKeys);

/** What a copy remembers of the version that it was made from. */
const versionKey = (key: string, saved: Saved) => `${key}@${digest(fingerprint(saved))}`;

function keyed(arriving: Version[]): Match[] {
  const counts = new Map<string, number>();
  const count = (key: string) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key);
  return arriving.map(({ id, saved }) => {
    // An item that was copied within a file is another sheet.
    if (id && count(id) === 1) return { theirs: { id, saved }, key: id };
    const content = digest(fingerprint(saved));
    return { theirs: { saved }, key: `${content}#${count(content)}` };
  });
}

/**
 * Pair each sheet that arrives with at most one that is here, by the surest sign first.
 * `print` is equal for sheets that are to count as the same.
 */
export function compare(stored: StoredSheet[], arriving: Version[], print = fingerprint): Match[] {
  const matches = keyed(arriving);
  const paired = new Set<StoredSheet>();
  const pair = (
    keysOf: (mine: StoredSheet) => unknown[],
    keyOf: (match: Match) => unknown,
    flags?: Partial<Match>,
  ) => {
    const open = matches.filter(({ mine }) => !mine);
    const index = new Map<unknown, StoredSheet[]>();
    for (const mine of open.length ? [...stored].reverse() : []) {
      for (const key of paired.has(mine) ? [] : keysOf(mine).filter(Boolean)) {
        if (!index.get(key)?.push(mine)) index.set(key, [mine]);
      }
    }
    for (const match of index.size ? open : []) {
      const mine = index.get(keyOf(match))?.pop();
      if (!mine || paired.has(mine)) continue;
      paired.add(mine);
      Object.assign(match, {
        mine,
        conflict: print(mine.saved) !== print(match.theirs.saved),
        ...flags,
      });
    }
  };
  const guess = (keyOf: (saved: Saved) => unknown) =>
    pair(
      ({ id, saved, deleted }) => [!deleted && !isUniversal(id) && keyOf(saved)],
      ({ theirs }) => !isUniversal(theirs.id) && keyOf(theirs.saved),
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
    stored.filter(({ deleted }) => !deleted).map((mine) => [mine.saved.copyOf, mine]),
  );
  return matches.map((match) => {
    const copy = match.conflict && copies.get(versionKey(match.key, match.theirs.saved));
    return copy && !paired.has(copy) ? { theirs: match.theirs, key: copy.id, mine: copy } : match;
  });
}

/** Which was changed later, if both say when. */
export function newer({ mine, theirs }: Match): Choice | undefined {
  const [here, there] = [mine?.saved.changed, theirs.saved.changed];
  if (!here || !there || here === there) return undefined;
  return here > there ? "mine" : "theirs";
}

/**
 * What to store, in an order that loses nothing if it is cut short, and the id that each arrival
 * then has. Without a choice, the newer is used, or else the one that is here. `stamp` goes on each
 * sheet that then holds just what arrived.
 */
export function merge(
  stored: StoredSheet[],
  matches: Match[],
  choices: Choices,
  stamp: Partial<Saved> = {},
) {
  const writes: StoredSheet[] = [];
  const counts: Counts = { added: 0, same: 0, mine: 0, theirs: 0, both: 0 };
  const copies = new Set(stored.map(({ saved }) => saved.copyOf));
  const rename = renamer([
    ...stored.filter(({ deleted }) => !deleted).map(({ saved }) => saved),
    ...matches.map(({ theirs }) => theirs.saved),
  ]);
  const setAside = (key: string, saved: Saved) => {
    const copyOf = versionKey(key, saved);
    if (!copies.has(copyOf))
      writes.push({ id: newId(), saved: { ...saved, aliases: undefined, copyOf }, deleted: true });
  };
  const keep = (outcome: keyof Counts, id: string, saved: Saved) => {
    counts[outcome]++;
    writes.push({ id, saved });
    return id;
  };
  const ids = matches.map((match) => {
    const { key, mine, theirs, conflict, guessed } = match;
    const arrived = { ...theirs.saved, ...stamp };
    const choice = choices.get(key) ?? newer(match) ?? "mine";
    if (!mine || (conflict && guessed && choice === "both")) {
      return keep("added", theirs.id ?? randomParts().join(""), {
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
