// Lists as a sentence has them. The twin of rulewright.i18n.lists.
import { language } from "./gettext";

/** "a, b and c", or "a, b or c". */
export function formatList(items: Iterable<string>, conjunction: "and" | "or" = "and"): string {
  // Our English has no comma before the last item.
  const locale = /^en\b/.test(language()) ? "en-GB" : language();
  const type = conjunction === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(locale, { type }).format(items);
}
