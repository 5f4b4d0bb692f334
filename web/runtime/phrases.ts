// Fills in phrases. Mirrors phrases.py, and also keeps what each hole gave, to roll it again.
import { formatList } from "../i18n/lists";
import type { PhrasePart } from "../payloads/runtime";
import { append, Combined, phraseOf, trimSpaces } from "./combined";
import type { EvalContext } from "./context";
import { Dice } from "./dice";
import { fail } from "./errors";
import { grouped } from "./integers";
import { Row, Table } from "./tables";
import type { Value } from "./values";

const MOST_DEPTH = 50;
const MOST_CHARACTERS = 100_000;
const WORK_OF_A_PART = 20;

/** What one hole gave. */
export interface Expansion {
  label: string;
  text: string;
  parts: Expansion[];
  /** The place of its first throw among the context's, and the place after its last. */
  from: number;
  to: number;
  make: (context: EvalContext) => string;
}

/** A value as text: dice are rolled, a table is rolled on, and a row gives its phrase. */
export function render(context: EvalContext, value: Value): string {
  if (value instanceof Dice) return String(context.roll(value));
  if (value instanceof Table) {
    const { template } = value.script;
    return template ? fill(context, template) : render(context, context.roll_on(value));
  }
  if (value instanceof Row) {
    const { template = [], says } = value.table.script;
    if (value instanceof Combined)
      return fill(context, template, undefined, new Map(value.sources));
    return says ? cellText(context, value, says) : String(value);
  }
  if (!Array.isArray(value)) return value === null ? "" : context.join([value], "");
  return formatList(value.map((item) => render(context, item)).filter(Boolean));
}

export const cellText = (context: EvalContext, row: Row, column: string): string =>
  fill(context, phraseOf(row, column) ?? [{ value: row.get(column) }], row);

/**
 * `own` is the row whose cell this is. `rolled` has the row that each column's roll gave. A second
 * hole for it is rolled anew.
 */
function fill(
  context: EvalContext,
  parts: (PhrasePart | { value: Value })[],
  own?: Row,
  rolled?: Map<string, Row>,
): string {
  if (++context.nesting > MOST_DEPTH) fail("phrases_too_deep", { limit: MOST_DEPTH });
  let text = "";
  for (const part of parts) {
    context.spend(WORK_OF_A_PART);
    if (typeof part === "string") text = append(text, part);
    else if (Array.isArray(part)) text = append(text, hole(context, part, own, rolled));
    else text = append(text, render(context, part.value));
    if (text.length > MOST_CHARACTERS && [...text].length > MOST_CHARACTERS)
      fail("text_too_long", { limit: grouped(MOST_CHARACTERS) });
  }
  context.nesting--;
  return trimSpaces(text);
}

function hole(
  context: EvalContext,
  [kind, name, column = ""]: string[],
  own?: Row,
  rolled?: Map<string, Row>,
): string {
  if (own && kind === "cell") return cellText(context, own, name);
  const row = rolled?.get(column);
  rolled?.delete(column);
  if (row) return cellText(context, row, column);
  if (kind === "dice") return trace(context, "", (by) => render(by, new Dice(name))).text;
  if (kind === "rule") {
    const formula = context.library.holes.get(name) ?? fail("other_game", { name });
    const given = column ? { row: own } : {};
    return trace(context, formula.title, (by) => render(by, formula(by, given))).text;
  }
  const table = context.library.find(name) ?? fail("other_game", { name });
  if (!column) return trace(context, table.title, (by) => render(by, table)).text;
  return trace(context, table.script.titles?.[column] ?? column, (by) =>
    cellText(by, by.roll_row(table, table.rollFor(column)), column),
  ).text;
}

/** Makes a text, and notes which throws and inner holes went into it. */
export function trace(context: EvalContext, label: string, make: Expansion["make"]): Expansion {
  const [outer, from] = [context.expansions, context.thrown.length];
  const parts: Expansion[] = (context.expansions = []);
  const made = { label, text: make(context), parts, from, to: context.thrown.length, make };
  context.expansions = outer;
  outer?.push(made);
  return made;
}
