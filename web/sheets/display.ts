// The words for what a formula gives. forms/values.tsx sets the same words as links and tables.
import { gettext, ngettext, pgettext } from "../i18n/gettext";
import type { ValueView } from "../payloads/sheets";
import { showNumber } from "../runtime/format";
import { isNumber } from "../runtime/numbers";
import { Templated } from "../runtime/templates";
import { Fields, Measure, type Value } from "../runtime/values";
import { follow } from "./evaluate";
import { localName, type Game } from "./game";

export const MOST_LINES = 200;

/** A measure, or a record with a template, has fields too, but has words of its own. */
export const isRecord = (value: Value | undefined): value is Fields =>
  value instanceof Fields && !(value instanceof Measure || value instanceof Templated);

export const spaced = (name: string): string => name.replace(/[_-]+/g, " ");

export function fieldsOf(record: Fields, { steps }: Game): ValueView[] {
  const titled = (name: string): ValueView => ({
    source: "step",
    path: [name],
    title: spaced(name).replace(/./, (first) => first.toUpperCase()),
  });
  return steps.get(localName(record.formula ?? "")) ?? [...record.keys()].map(titled);
}

/** The fields of a record that apply. */
export const applicableFields = (record: Fields, game: Game): ValueView[] =>
  fieldsOf(record, game).filter(({ path }) => follow(record, path) !== null);

export const unitAfter = (value: Value, { unit = "", singular = unit }: ValueView): string =>
  value === 1n || value === -1n ? singular : unit;

/** What comes before an item of a list. Sentences need no commas. */
export function separatorAt(items: Value[], index: number): string {
  if (!index) return "";
  if (items[index] instanceof Templated) return "; ";
  return typeof items[index] === "string" && /[.!?]$/.test(String(items[index - 1])) ? " " : ", ";
}

/** What follows the first `shown` items of a list. */
export const andMore = ({ length }: unknown[], shown = MOST_LINES): string =>
  length > shown ? ` ${ngettext("and {count} more", "and {count} more", length - shown)}` : "";

export const noItems = (): string => pgettext("empty value", "none");

export function textOf(value: Value | undefined, view: ValueView, game: Game): string {
  if (value === undefined) return "";
  if (value === null) return "—";
  if (typeof value === "boolean") return value ? gettext("Yes") : gettext("No");
  if (typeof value === "string") return game.words.get(value) ?? value;
  if (isNumber(value)) return `${showNumber(value, view.show)} ${unitAfter(value, view)}`.trim();
  if (Array.isArray(value)) {
    const words = (item: Value, n: number) => separatorAt(value, n) + textOf(item, view, game);
    return value.length
      ? value.slice(0, MOST_LINES).map(words).join("") + andMore(value)
      : noItems();
  }
  if (!isRecord(value)) return String(value);
  return applicableFields(value, game)
    .map((field) => `${field.title ?? ""} ${textOf(follow(value, field.path), field, game)}`)
    .join(", ");
}
