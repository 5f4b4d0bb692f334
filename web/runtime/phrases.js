// Fills in phrases. The twin of phrases.py, which also keeps each part so that it can be rolled again.
import { Combined, phraseOf } from "./combined";
import { Dice } from "./dice";
import { fail } from "./numbers";
import { Row, Table } from "./tables";

const MOST_DEPTH = 50;
const MOST_CHARACTERS = 100_000;
const WORK_OF_A_PART = 20;

/**
 * @typedef {import("./rules").Run & Record<string, any>} Run
 * @typedef {string | [kind: string, what: any, column?: string]} Piece
 * @typedef {object} Part What one hole gave.
 * @property {string} label
 * @property {string} text
 * @property {Part[]} parts
 * @property {number} from The place among the run's throws of its first one.
 * @property {number} to The place after its last one.
 * @property {(run: Run) => string} make
 */

/** A value as text: dice are rolled, a table is rolled on, and a row gives its phrase.
 * @param {Run} run @param {any} value @returns {string} */
export function say(run, value) {
  /** @type {any} */
  const { script, table } = value ?? {};
  if (value instanceof Dice) return String(run.roll(value));
  if (value instanceof Table)
    return script.template ? fill(run, script.template) : say(run, run.roll_on(value));
  if (value instanceof Combined) return fill(run, table.script.template, new Map(value.sources));
  if (value instanceof Row)
    return table.script.says ? cell(run, value, table.script.says) : String(value);
  if (!Array.isArray(value)) return value === null ? "" : run.join([value], "");
  const texts = value.map((item) => say(run, item)).filter(Boolean);
  return [texts.slice(0, -1).join(", "), texts.at(-1)].filter(Boolean).join(" and ");
}

/** @param {Run} run @param {any} row @param {string} column */
const cell = (run, row, column) => fill(run, phraseOf(row, column) ?? [["value", row.get(column)]]);

/** `rolled` has the row that each column's roll gave. A second hole for it is rolled anew.
 * @param {Run} run @param {Piece[]} pieces @param {Map<string, any>} [rolled] */
function fill(run, pieces, rolled) {
  if (++run.nesting > MOST_DEPTH)
    fail("LimitError", `these phrases lead to each other more than ${MOST_DEPTH} deep`);
  let said = "";
  for (const piece of pieces) {
    run.spend(WORK_OF_A_PART);
    const column = typeof piece === "string" ? "" : (piece[2] ?? "");
    const row = rolled?.get(column);
    rolled?.delete(column);
    const words =
      typeof piece === "string" ? piece : row ? cell(run, row, column) : hole(run, ...piece);
    // A hole that gives nothing leaves no second space.
    said += words[0] === " " && said.endsWith(" ") ? words.slice(1) : words;
    if (said.length > MOST_CHARACTERS && [...said].length > MOST_CHARACTERS)
      fail("LimitError", "this text would have more than 100,000 characters");
  }
  run.nesting--;
  return said.replace(/^ +| +$/g, "");
}

/** @param {Run} run @param {string} kind @param {any} what */
function hole(run, kind, what, column = "") {
  if (kind === "value") return say(run, what);
  if (kind === "dice") return part(run, "", (by) => say(by, new Dice(what))).text;
  const found = run.library(what) ?? fail("RuleError", `${what} belongs to another game`);
  if (kind === "rule") return part(run, found.title, (by) => say(by, found(by))).text;
  if (!column) return part(run, found.title, (by) => say(by, found)).text;
  return part(run, found.script.titles[column], (by) =>
    cell(by, by.roll_row(found, found.rollFor(column)), column),
  ).text;
}

/** @param {Run} run @param {string} label @param {Part["make"]} make @returns {Part} */
export function part(run, label, make) {
  const [outer, from] = [run.parts, run.thrown.length];
  /** @type {Part[]} */
  const parts = (run.parts = []);
  const made = { label, text: make(run), parts, from, to: run.thrown.length, make };
  run.parts = outer;
  outer?.push(made);
  return made;
}
