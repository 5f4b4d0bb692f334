// Finds a line again after its list has changed. A line has no id, and is known by what it holds.
import { gettext } from "../i18n/gettext";
import { Row, Table } from "../runtime/tables";
import type { Value } from "../runtime/values";
import { lineWith, type Line } from "./lines";

export const lostLine = (line: string): string =>
  gettext("{line} has been changed or removed meanwhile. Choose its line again.", { line });

function plain(value: Value | undefined): unknown {
  if (value instanceof Row) return [value.table.key, value.id];
  if (value instanceof Table) return value.key;
  if (Array.isArray(value)) return value.map(plain);
  if (value instanceof Map) return [...value].map(plain);
  return value == null ? null : String(value);
}

/**
 * The line of `now` that had `key` in `before`: one that is just the same, or else the only one of
 * its name. There is none if it has gone, or cannot be told from another.
 */
export function findLine(before: Line[], key: number | string, now: Line[]): Line | undefined {
  const line = lineWith(before, key);
  if (!line || line.across) return line && lineWith(now, key);
  const contents = ({ input, value }: Line) => JSON.stringify(input ? input.stored : plain(value));
  const wanted = contents(line);
  const equal = now.filter((other) => contents(other) === wanted);
  if (equal.length) return lineWith(equal, key) ?? equal[0];
  const [was, is] = [before, now].map((lines) => lines.filter(({ name }) => name === line.name));
  return was.length === 1 && is.length === 1 ? is[0] : undefined;
}
