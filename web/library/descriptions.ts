// Columns as programs see them, and the package's data in each language. Mirrors descriptions.py.
import type { ColumnDescription } from "../payloads/packages";
import { own } from "../runtime/values";
import type { Column } from "./api";
import { LookupError } from "./errors";

/** By language and then by path, JSON that is parsed when it is first needed. */
export type Data = Record<string, Record<string, string>>;

/** Gives a function that reads it. The first language is the project's own. */
export function reader<T>(data: Data): (path: string, language?: string) => T {
  const [languages, parsed] = [Object.keys(data), new Map<string, T>()];
  return (path, language = languages[0]) => {
    const [files, key] = [own(data, language), `${language}/${path}`];
    if (!files)
      throw new LookupError(`'${language}' is not one of the languages ${languages.join(", ")}`);
    const value = parsed.get(key) ?? (JSON.parse(files[path]) as T);
    parsed.set(key, value);
    return value;
  };
}

const UNSET = {
  about: "",
  unit: "",
  optional: false,
  unknown: false,
  many: false,
  choices: [],
  to: "",
  across: "",
  minimum: null,
  maximum: null,
  default: null,
  pattern: "",
  formula: "",
};

export const columnOf = (data: ColumnDescription): Column =>
  ({
    ...UNSET,
    exported: data.name,
    ...data,
    fields: columnsOf(data.fields ?? []),
    sees: columnsOf(data.sees ?? []),
    gives: data.gives ? columnOf(data.gives) : null,
  }) as Column;

export const columnsOf = (listed: ColumnDescription[]): ReadonlyMap<string, Column> =>
  new Map(listed.map((data) => [data.name, columnOf(data)]));
