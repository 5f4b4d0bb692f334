// Articles and plurals in generated text. Mirrors nouns.py.
import { applied } from "../i18n/gettext";
import type { EvalContext } from "./context";
import { cellText, render } from "./phrases";
import { Row, Table } from "./tables";
import { own, type Value } from "./values";

/** The text of `source` with its article, or in the plural. A row's own cell wins. */
export function inflected(context: EvalContext, source: Value, column: string): string {
  if (source instanceof Table) source = context.roll_on(source);
  const cell =
    source instanceof Row &&
    own(source.table.columns, column) &&
    typeof source.get(column) === "string" &&
    cellText(context, source, column);
  if (cell && column === "plural") return cell;
  const text = render(context, source);
  if (!text || cell === "-") return text;
  if (cell) return cell + (/['’]$/.test(cell) ? "" : " ") + text;
  const rules = context.library.nouns?.[column];
  return rules ? applied(rules, text.trim().replace(/\s+/g, " ")) : text;
}
