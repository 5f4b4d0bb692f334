// Generated from web/
import {
  callable,
  defineTable,
  definitionOf,
  formulas,
  holes,
  library,
  plans,
  rules,
  tables
} from "./chunk-CUNFGL6L.js";
import {
  RuleError,
  Table
} from "./chunk-RAVEKFWA.js";

// web/library/entries/definitions.ts
var needing = (_needs, value) => value;
function table(key, _needs, define, ruleColumns) {
  tables.define(key, () => new Table(key, definitionOf(key).data, library));
  for (const [name, make] of ruleColumns) rules.define(name, make);
  return defineTable(key, define);
}
function formula(key, _needs, make, more) {
  formulas.define(key, () => Object.defineProperty(make(), "plan", { get: () => plans.get(key) }));
  return callable(() => {
    const run = formulas.required(key);
    return { key, inputs: run.inputs, run, ...more() };
  });
}
function hole(key, _needs, make) {
  holes.define(key, make);
}
function planned(made) {
  for (const [key, make] of made) plans.define(key, make);
}
function required(_needs, inputs, work) {
  try {
    work();
  } catch (error) {
    if (error instanceof RuleError && error.code === "refused" && !error.inputs.length)
      error.inputs = inputs;
    throw error;
  }
}
var plan = (key) => plans.required(key);
var formulasOf = (game) => ({
  get: (name) => formulas.required(`${game}/${name}`)
});
export {
  formula,
  formulasOf,
  hole,
  needing,
  plan,
  planned,
  required,
  table
};
