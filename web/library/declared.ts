// Holds the code to api.d.ts, which is what packages declare. Only the type checker reads this.
import type * as api from "./api";
import * as core from "./entries/core";
import type { Table } from "./tables";
import type { Range } from "./values";

// The functions are generic in what each game declares, and a unique symbol equals no other.
type Generic = "explain" | "replace" | "UNKNOWN";
type Bound = "describe" | "languages" | "odds" | "search" | "text";

core satisfies Omit<typeof api, Generic | Bound> & Record<Generic, unknown>;
export const conforms = (table: Table, range: Range): [Omit<api.RollTable, "get">, api.Range] => [
  table,
  range,
];
