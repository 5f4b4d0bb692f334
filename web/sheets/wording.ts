// Puts a stored value into words.
import { gettext } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import { convert } from "../runtime/convert";
import { RuleError } from "../runtime/errors";
import { UNKNOWN } from "../runtime/values";
import { isObject, type Json } from "../storage/json";
import { isUnknown, itemOf, partsOf } from "./inputs";
import { andMore, noItems } from "./display";
import { rowOf, type Game } from "./game";
import { toText } from "./data";

const MOST_NAMED = 5;

export const labelled = (label: string, text: string): string =>
  gettext("{label}: {text}", { label, text });

export const isBlank = (value: Json | undefined): boolean =>
  value == null || value === "" || (Array.isArray(value) && !value.length);

export const some = (words: string[]) =>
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
  const text = toText(value);
  return (spec.to ? rowOf(game, spec.to, text)?.name : spec.of && game.words.get(text)) || text;
}
