// Finds a list's line again after the list has changed. It has no id, and is known by what it holds.
import type { ValueView } from "../payloads/sheets";
import { Row, Table } from "../runtime/tables";
import type { Value } from "../runtime/values";
import { follow } from "./evaluate";

function plain(value: Value | undefined): unknown {
  if (value instanceof Row) return [value.table.key, value.id];
  if (value instanceof Table) return value.key;
  if (Array.isArray(value)) return value.map(plain);
  if (value instanceof Map) return [...value].map(plain);
  return value == null ? null : String(value);
}

/** The column that names a list's lines. */
export const headingOf = ({ columns, ...list }: ValueView): ValueView =>
  columns?.find(({ source }) => source !== "write") ?? { ...list, lines: 0, path: [] };

/**
 * The index in `now` of the line that was at `index` in `before`: one that is just the same, or
 * else the only one of its name. It is -1 if the line has gone, or cannot be told from another.
 */
export function findLine(list: ValueView, before: Value[], index: number, now: Value[]): number {
  const alike = (lines: Value[], path: string[]) => {
    const key = (line: Value) => JSON.stringify(plain(follow(line, path)));
    const wanted = key(before[index]);
    return lines.flatMap((line, n) => (key(line) === wanted ? [n] : []));
  };
  const equal = alike(now, []);
  if (equal.length) return equal.includes(index) ? index : equal[0];
  const [was, is] = [before, now].map((lines) => alike(lines, headingOf(list).path));
  return was.length === 1 && is.length === 1 ? is[0] : -1;
}
