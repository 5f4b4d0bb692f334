// `describe`: what a game, a table or a formula is. Mirrors descriptions.py.
import type { FormulaDescription, GameDescription, TableDescription } from "../payloads/packages";
import type * as api from "./api";
import { calleeOf } from "./calls";
import { columnOf, columnsOf, type Data, reader } from "./descriptions";
import { checked } from "./options";
import { Table } from "./tables";

export function describer(data: Data) {
  const read = reader(data);
  return (
    thing: unknown,
    options?: { language?: string },
  ): api.GameInfo | api.TableInfo | api.FormulaInfo => {
    const { language } = checked(options, "language");
    if (thing instanceof Table) {
      const table = read(thing.key, language) as TableDescription;
      return { ...table, columns: columnsOf(table.columns) };
    }
    const game = (thing as Partial<api.Game> | undefined)?._name;
    if (game) return structuredClone(read(game, language) as GameDescription);
    const key = typeof thing === "function" && calleeOf(thing).key;
    if (!key) throw new TypeError("describe takes a game, a table or a formula");
    const { inputs, steps, result, ...rest } = read(`${key}()`, language) as FormulaDescription;
    const parts = { inputs: columnsOf(inputs), steps: columnsOf(steps) };
    return { ...rest, ...parts, result: result && columnOf(result) };
  };
}
