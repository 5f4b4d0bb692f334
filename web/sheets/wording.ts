// Puts a stored value, and a change to one, into words for the log.
import { gettext, language } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import { convert } from "../runtime/convert";
import { RuleError } from "../runtime/errors";
import { UNKNOWN } from "../runtime/values";
import { isObject, type Json } from "../storage/json";
import { isUnknown, itemOf, partsOf } from "./inputs";
import { andMore, noItems, spaced } from "./display";
import { rowOf, type Game } from "./game";
import { same, toText } from "./data";

const MOST_NAMED = 5;

export const labelled = (label: string, text: string): string =>
  gettext("{label}: {text}", { label, text });

export const isBlank = (value: Json | undefined): boolean =>
  value == null || value === "" || (Array.isArray(value) && !value.length);

const PLURAL = /^( [\p{L}\d ]*\p{L})\(s\)/u;

/** An author's sentence from its parts. In English, "{count} point(s)" agrees with the count. */
export function agreeing(parts: string[]): string {
  if (!/^en\b/.test(language())) return parts.join("");
  const agreed = (part: string, index: number) =>
    index ? part.replace(PLURAL, parts[index - 1] === "1" ? "$1" : "$1s") : part;
  return parts.map(agreed).join("");
}

const some = (words: string[]) =>
  words.slice(0, MOST_NAMED).join(", ") + andMore(words, MOST_NAMED);

/** As its template reads, if it has one and nothing in it is missing or at fault. */
function byTemplate(spec: Spec, value: Json | undefined, game: Game): string | undefined {
  if (!spec.template?.length || spec.many || spec.across) return undefined;
  try {
    return String(convert(spec, value, "", game.library));
  } catch (error) {
    if (error instanceof RuleError) return undefined;
    throw error;
  }
}

/** A record goes by its template, or else by its first part. */
export function nameOf(spec: Spec, value: Json | undefined, game: Game): string {
  if (isBlank(value)) return noItems();
  if (isUnknown(spec, value)) return String(UNKNOWN);
  const first = Object.entries(partsOf(spec, game) ?? {}).at(0);
  if (first && isObject(value))
    return byTemplate(spec, value, game) ?? nameOf(first[1], value[first[0]], game);
  if (spec.many && Array.isArray(value))
    return some(value.map((item) => nameOf(itemOf(spec), item, game)));
  if (Array.isArray(value)) return value.map(toText).join("–");
  if (typeof value === "boolean") return value ? gettext("yes") : gettext("no");
  return (spec.to && rowOf(game, spec.to, toText(value))?.name) || toText(value);
}

/** The items of one list that another lacks, counting repeats. */
function without(items: Json[], others: Json[]) {
  const counts = new Map<string, number>();
  for (const key of others.map((other) => JSON.stringify(other)))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = JSON.stringify(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

function listChange(itemSpec: Spec, from: Json[], to: Json[], game: Game) {
  const removed = without(from, to);
  const removedNames = removed.map((item) => nameOf(itemSpec, item, game));
  const added: string[] = [];
  const changed: string[] = [];
  for (const item of without(to, from)) {
    const name = nameOf(itemSpec, item, game);
    const index = removedNames.indexOf(name);
    if (index < 0) added.push(name);
    else {
      removedNames.splice(index, 1);
      changed.push(`${name} ${changeOf(itemSpec, removed.splice(index, 1)[0], item, game)}`);
    }
  }
  const said = [
    added.length && gettext("added {items}", { items: some(added) }),
    removed.length && gettext("removed {items}", { items: some(removedNames) }),
    some(changed),
  ];
  // Translators: said of a list whose items are the same, in another order.
  return said.filter(Boolean).join("; ") || gettext("reordered");
}

/** What follows a field's title, as in "7 → 5" or "added Bruise". */
export function changeOf(spec: Spec, from: Json = null, to: Json = null, game: Game): string {
  const parts = partsOf(spec, game);
  if (parts && isObject(from) && isObject(to) && !isUnknown(spec, from) && !isUnknown(spec, to)) {
    const titleOf = (name: string) =>
      (spec.across && rowOf(game, spec.across, name)?.name) || spaced(name);
    const changes = Object.entries(parts)
      .filter(([name]) => !same(from[name], to[name]))
      .map(([name, part]) => `${titleOf(name)} ${changeOf(part, from[name], to[name], game)}`);
    return `(${some(changes)})`;
  }
  const [before, after] = [from ?? [], to ?? []];
  if (spec.many && Array.isArray(before) && Array.isArray(after))
    return listChange(itemOf(spec), before, after, game);
  return `${from === null ? "" : `${nameOf(spec, from, game)} `}→ ${nameOf(spec, to, game)}`;
}
