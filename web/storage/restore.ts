// Keeps the sheets that arrive in a file, in a link or from another path: all of them, or none.
import { formatCount, gettext, ngettext } from "../i18n/gettext";
import type { KeptSheet } from "../payloads/storage";
import { messageOf, readFile } from "./backup";
import { listNames } from "./names";
import { withPicturesApart } from "./new_pictures";
import { newId, type Saved, type Version } from "./saved";
import { named } from "./sheets";
import type { Store } from "./store";
import { type Choices, compare, type Conflict, type Counts, isConflict, merge } from "./versions";

export interface Outcome {
  text: string;
  refused: boolean;
  ids: string[];
}

/** As `merge` and `compare` take them. */
interface Options {
  stamp?: Partial<Saved>;
  print?: (saved: Saved) => string;
}

/** It gives nothing if the player cancels. */
type Choose = (conflicts: Conflict[]) => Promise<Choices | undefined>;

function tallies({ added, same, mine, theirs, both }: Counts): string {
  const parts = [
    // Translators: this and the next four count the sheets that were opened.
    added && ngettext("{count} new", "{count} new", added, { count: formatCount(added) }),
    same &&
      ngettext("{count} already here", "{count} already here", same, { count: formatCount(same) }),
    theirs &&
      ngettext("{count} replaced", "{count} replaced", theirs, { count: formatCount(theirs) }),
    mine &&
      ngettext("{count} left as here", "{count} left as here", mine, { count: formatCount(mine) }),
    both &&
      ngettext("{count} kept as both", "{count} kept as both", both, { count: formatCount(both) }),
  ];
  return parts.filter(Boolean).join(", ");
}

function summary(names: (string | undefined)[], counts: Counts): string {
  const sheets = listNames(names);
  if (counts.same === names.length) return gettext("Opened {sheets} (already here).", { sheets });
  const opened =
    names.length > 1 && counts.added < names.length
      ? gettext("Opened {sheets}: {counts}.", { sheets, counts: tallies(counts) })
      : gettext("Opened {sheets}.", { sheets });
  const unused = counts.mine + counts.theirs;
  if (!unused) return opened;
  const where = ngettext(
    "The other version is under Deleted sheets.",
    "The other versions are under Deleted sheets.",
    unused,
  );
  return `${opened} ${where}`;
}

/** It starts from what is stored now, which another tab may have changed while the player chose. */
export function keepAll(
  store: Store,
  arriving: Version[],
  choices: Choices,
  { stamp, print }: Options = {},
): Outcome {
  const stored = store.held();
  const matches = compare(stored, arriving, print);
  const { writes, ids, counts } = merge(stored, matches, choices, stamp);
  const names = new Map(writes.map(({ id, saved }) => [id, saved.name]));
  let text = summary(
    ids.map((id) => names.get(id)),
    counts,
  );
  if (!store.putAll(writes) && counts.same < ids.length) {
    if (ids.length > 1) {
      text = gettext(
        "These sheets cannot be opened: this browser’s storage has no room for them, or is switched off. Nothing has changed. To make room, erase deleted sheets on the home page.",
      );
      return { text, refused: true, ids: [] };
    }
    // One sheet can be played from memory. It must not take the place of a version that has
    // nowhere to go.
    const [{ mine, theirs }] = matches;
    if (!counts.mine || mine?.deleted) {
      if (mine) ids[0] = newId();
      store.put(ids[0], mine ? theirs.saved : writes[0].saved);
    }
    text = gettext("Opened {sheets}.", { sheets: listNames([store.get(ids[0])?.name]) });
  }
  store.announce();
  return { text, refused: false, ids };
}

export async function restore(
  store: Store,
  arriving: Version[],
  choose: Choose,
  options: Options = {},
): Promise<Outcome> {
  const conflicts = compare(store.held(), arriving, options.print).filter(isConflict);
  const choices: Choices | undefined = conflicts.length ? await choose(conflicts) : new Map();
  return choices
    ? keepAll(store, arriving, choices, options)
    : { text: gettext("Nothing was opened."), refused: false, ids: [] };
}

/** It throws an Error that says why a file cannot be opened. */
async function sheetsIn(file: File, knownGames: Set<string>): Promise<Version[]> {
  const sheets = await readFile(file);
  if (sheets.some(({ saved }) => knownGames.has(saved.game))) return sheets;
  const { game, sheet } = sheets[0].saved;
  throw new Error(
    gettext("it is for the sheet {game}/{sheet}, which this site does not have", { game, sheet }),
  );
}

/** Nothing is kept unless every file can be read. */
export async function restoreFiles(
  store: Store,
  files: File[],
  kinds: KeptSheet[],
  games: string[],
  choose: Choose,
): Promise<Outcome> {
  const knownGames = new Set([...games, ...store.held().map(({ saved }) => saved.game)]);
  const contents: Version[][] = [];
  for (const file of files) {
    try {
      contents.push((await sheetsIn(file, knownGames)).map((version) => named(kinds, version)));
    } catch (error) {
      const values = { file: file.name, reason: messageOf(error) };
      const text = gettext("{file} cannot be opened: {reason}. Nothing has changed.", values);
      return { text, refused: true, ids: [] };
    }
  }
  const outcomes: Outcome[] = [];
  for (const versions of contents) {
    const { sheets, isKept } = await withPicturesApart(versions.map(({ saved }) => saved));
    const arriving = versions.map(({ id }, index) => ({ id, saved: sheets[index] }));
    const outcome = await restore(store, arriving, choose, { stamp: { backedUp: Date.now() } });
    const warning = gettext("This browser has no room for the pictures, so keep the file.");
    outcomes.push(isKept ? outcome : { ...outcome, text: `${outcome.text} ${warning}` });
  }
  return {
    text: outcomes
      .map(({ text }, index) =>
        files.length > 1 ? gettext("{label}: {text}", { label: files[index].name, text }) : text,
      )
      .join(" "),
    refused: outcomes.some(({ refused }) => refused),
    ids: outcomes.flatMap(({ ids }) => ids),
  };
}
