// The result of a roll on a table with `roll: columns`. The twin of combined.py.
import { text } from "./rules";
import { Row } from "./tables";

/** A row whose cells each come from their own roll. Its id is that of its first cell's row. */
export class Combined extends Row {
  /** @param {any} table @param {any[]} rows One for each column that is rolled apart. */
  constructor(table, rows) {
    const [first] = rows;
    /** @type {Map<string, any>} */
    const sources = new Map(rows.map((row, place) => [table.apart[place], row]));
    const cells = Object.keys(table.columns).map(
      (name, place) => (sources.get(name) ?? first).cells[place],
    );
    const words = (/** @type {string} */ column) => wordsOf(sources.get(column) ?? first, column);
    let said = "";
    for (const part of table.script.template) {
      const more = typeof part === "string" ? part : words(part[2]);
      said += more[0] === " " && said.endsWith(" ") ? more.slice(1) : more;
    }
    super(table, {
      id: first.id,
      name: said.replace(/^ +| +$/g, ""),
      aliases: first.aliases,
      note: first.get("note"),
      cells,
    });
    this.sources = sources;
    // Where every roll gave one row, it is that row, and equal to it.
    this.where = rows.every((row) => row === first)
      ? first.where
      : `${table.key}/${rows.map(({ id }) => id).join("+")}`;
  }
}

/** The parts of a cell that does not read as it was typed. @param {any} row @param {string} column @returns {any[] | undefined} */
export function phraseOf(row, column) {
  const own = (/** @type {any} */ entries, /** @type {string} */ key) =>
    entries && Object.hasOwn(entries, key) ? entries[key] : undefined;
  return own(own(row.table.script.phrases, column), row.id);
}

/** A cell as text. Nothing is rolled, so a phrase keeps its holes. @param {any} row @param {string} column */
function wordsOf(row, column) {
  const parts = phraseOf(row, column);
  if (parts?.every((part) => typeof part === "string")) return parts.join("");
  return [row.get(column)]
    .flat()
    .filter((item) => item !== null)
    .map(text)
    .join(", ");
}
