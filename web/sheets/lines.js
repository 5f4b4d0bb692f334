// Finds a list's line again after the list has changed. A line has no id, so it is known by what it holds.
import { follow } from "./evaluate";
import { Row, Table } from "../runtime/tables";

/** @import {Plan} from "./plans" */

/** @param {any} value @returns {unknown} */
function plain(value) {
  const { table, id, key } = value ?? {};
  if (value instanceof Row) return [table.key, id];
  if (value instanceof Table) return key;
  if (Array.isArray(value) || value instanceof Map) return [...value].map(plain);
  return value == null ? null : `${value}`;
}

/** The column that names a list's lines. @param {Plan} list @returns {Plan} */
export const headingOf = ({ columns, ...list }) =>
  columns?.find(({ from }) => from !== "write") ?? { ...list, lines: 0, path: [] };

/**
 * The place in `now` of the line that was at `place` in `before`: one that is just the same, or else
 * the only one of its name. It is -1 if the line has gone, or cannot be told from another.
 * @param {Plan} list @param {any[]} before @param {number} place @param {any[]} now
 */
export function findLine(list, before, place, now) {
  const alike = (/** @type {any[]} */ lines, /** @type {string[]} */ path) => {
    const key = (/** @type {any} */ line) => JSON.stringify(plain(follow(line, path)));
    const wanted = key(before[place]);
    return lines.flatMap((line, n) => (key(line) === wanted ? [n] : []));
  };
  const twins = alike(now, []);
  if (twins.length) return twins.includes(place) ? place : twins[0];
  const [was, is] = [before, now].map((lines) => alike(lines, headingOf(list).path));
  return was.length === 1 && is.length === 1 ? is[0] : -1;
}
