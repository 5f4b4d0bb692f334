// What a first view does not need. It is one chunk, loaded when a reader first asks for any of it.
export { SearchResults } from "../search/results";
export { Comparison } from "../tables/compare";
export { filterFields } from "../tables/filters";
export { findRows } from "../tables/find";
export { describe, showCard } from "./preview_card";
