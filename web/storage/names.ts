// The names of sheets: which field holds one, how copies are told apart, and how they are shown.
import { formatCount, gettext, ngettext } from "../i18n/gettext";
import { getAt, type Path, setAt } from "./json";
import type { Saved, Version } from "./saved";

const MAX_LISTED = 3;

export const displayName = (name: string | undefined): string => name || gettext("Unnamed");

export const listNames = (names: (string | undefined)[]): string =>
  names.length > MAX_LISTED
    ? ngettext("{count} sheet", "{count} sheets", names.length, {
        count: formatCount(names.length),
      })
    : names.map(displayName).join(", ");

/** Ready to be kept by a site that names such a sheet by the field at `namedBy`. */
export function withName({ id, saved }: Version, namedBy?: Path): Version {
  if (!namedBy?.length) return { id, saved };
  const name = String(getAt(saved, namedBy) ?? "").trim();
  // A file that the site wrote stays as it is, even if the author has since chosen another field.
  if (id && saved.name && name !== saved.name) return { id, saved };
  if (name || !saved.name) return { id, saved: { ...saved, name, namedBy } };
  return { id, saved: { ...setAt(saved, namedBy, saved.name), namedBy } };
}

/** A function that gives a sheet a name that no other has, as "Troll (2)". */
export function renamer(sheets: Saved[]): (saved: Saved) => Saved {
  const taken = new Set(sheets.map(({ game, name }) => `${game}/${name}`));
  const last = new Map<string, number>();
  return (saved) => {
    const stem = saved.name.replace(/ \(\d+\)$/, "");
    let { name } = saved;
    while (name && taken.has(`${saved.game}/${name}`)) {
      const number = (last.get(`${saved.game}/${stem}`) ?? 1) + 1;
      last.set(`${saved.game}/${stem}`, number);
      name = `${stem} (${number})`;
    }
    taken.add(`${saved.game}/${name}`);
    return { ...(name && saved.namedBy?.length ? setAt(saved, saved.namedBy, name) : saved), name };
  };
}
