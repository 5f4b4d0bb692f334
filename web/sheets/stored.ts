// What an action gave, in the form in which an input stores it.
import { ngettext } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import { INTEGER } from "../runtime/convert";
import { RuleError } from "../runtime/errors";
import { Row, Table } from "../runtime/tables";
import { Fields, Range, UNKNOWN, type Value } from "../runtime/values";
import type { Json } from "../storage/json";
import { toText } from "./data";
import type { Game } from "./game";
import { fromText, itemOf, partsOf } from "./inputs";

export function toStored(spec: Spec, value: Value | undefined, game: Game): Json | undefined {
  if (value == null) return value;
  if (value === UNKNOWN) return { unknown: true };
  const parts = partsOf(spec, game);
  if (parts && spec.across && Array.isArray(value)) {
    const cells = Object.entries(parts);
    if (cells.length !== value.length) {
      const message = ngettext(
        "The list has {count} item, and needs one for each row of {table}, which has {rows}.",
        "The list has {count} items, and needs one for each row of {table}, which has {rows}.",
        value.length,
        { table: game.library(spec.across).title, rows: cells.length },
      );
      throw new RuleError("RefusedError", message);
    }
    return Object.fromEntries(cells.map(([id, cell], n) => [id, toStored(cell, value[n], game)]));
  }
  if (parts && value instanceof Fields) {
    return Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, toStored(part, value.get(name), game)]),
    );
  }
  if (Array.isArray(value)) return value.map((item) => toStored(itemOf(spec), item, game) ?? null);
  if (value instanceof Range)
    return [value.low, value.high].map((end) => toStored(INTEGER, end, game) ?? null);
  if (value instanceof Row) return value.id;
  if (value instanceof Table) return value.key;
  return fromText(spec, typeof value === "boolean" ? toText(value) : String(value));
}
