// Answers questions with the npm package, as answers.py does with the Python one.
import { readFileSync } from "node:fs";
import * as book from "rulebook";

const { describe, explain, odds, replace, search, text, to_json } = book;

function found({ key, id, cells }) {
  const [game, name] = key.split("/");
  const thing = book[game][name];
  const row = id === undefined ? thing : thing.get(id);
  return cells ? replace(row, cells) : row;
}

const given = (inputs) =>
  Object.fromEntries(Object.entries(inputs).map(([n, one]) => [n, one?.key ? found(one) : one]));

const KINDS = {
  row(question) {
    const [row, { language }] = [found(question), question];
    return [row, `${row}`, text(row, { language }), text(row, { language, markdown: true })];
  },
  table: (question) => [
    describe(found(question), { language: question.language }),
    found(question).size,
  ],
  rolls(question, rng) {
    const table = found(question);
    return [table.chances(), `${table.roll(rng)}`, table.generate(rng)];
  },
  dice: ({ dice }, rng) => new book.Dice(dice).throw(rng),
  explain(question, rng) {
    const formula = question.column ? found(question)[question.column] : found(question);
    return explain(formula, { ...given(question.inputs), rng });
  },
  odds(question) {
    if (question.dice) return odds(new book.Dice(question.dice));
    const formula = question.column ? found(question)[question.column] : found(question);
    const all = odds(formula, given(question.inputs));
    return question.step ? all[question.step] : all;
  },
  search: ({ typed, game, language }) =>
    search(typed, { within: book[game], language }).map((row) => row.id),
};

const answers = JSON.parse(readFileSync(0, "utf8")).map((question) => {
  const randint = (low, high) => {
    const [from, to, face] = question.thrown.shift() ?? [];
    if (from !== low || to !== high) throw new Error("another die than Python's");
    return face;
  };
  try {
    return to_json(KINDS[question.kind](question, { randint }));
  } catch (error) {
    return error instanceof book.RuleError ? [error.name, error.field] : error.stack;
  }
});
console.log(JSON.stringify(answers));
