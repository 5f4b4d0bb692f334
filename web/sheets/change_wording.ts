// Puts what an action has changed into words for the log.
import { gettext, language } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import { isObject, type Json } from "../storage/json";
import { same } from "./data";
import { spaced } from "./display";
import { rowOf, type Game } from "./game";
import { isUnknown, itemOf, partsOf } from "./inputs";
import { nameOf, some } from "./wording";

const PLURAL = /^( [\p{L}\d ]*\p{L})\(s\)/u;

/** An author's sentence from its parts. In English, "{count} point(s)" agrees with the count. */
export function agreeing(parts: string[]): string {
  if (!/^en\b/.test(language())) return parts.join("");
  const agreed = (part: string, index: number) =>
    index ? part.replace(PLURAL, parts[index - 1] === "1" ? "$1" : "$1s") : part;
  return parts.map(agreed).join("");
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
