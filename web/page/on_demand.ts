// What a first view does not need. It is one chunk, loaded when a reader first asks for any of it.
import "../chunks/tables";
import { addStyles } from "./styles";
import entries from "../styles/entries.css" with { type: "text" };
import compare from "../styles/on_demand/compare.css" with { type: "text" };
import filters from "../styles/on_demand/filters.css" with { type: "text" };
import preview from "../styles/on_demand/preview.css" with { type: "text" };
import results from "../styles/on_demand/results.css" with { type: "text" };

export { SearchResults } from "../search/results";
export { applyView, describeFilters, sorting } from "../tables/apply";
export { Comparison } from "../tables/compare";
export { filterFields, hideEmptyColumns } from "../tables/filters";
export { findRows } from "../tables/find";
export { describe, showCard } from "./preview_card";

// A preview may show an entry on a page that has none of its own.
addStyles(entries, compare, filters, preview, results);
