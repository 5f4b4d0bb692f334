// Generated from web/
import {
  Dice,
  RuleColumn,
  abs_,
  add,
  all_,
  any_,
  asMap,
  at,
  average,
  capitalize,
  ceil_,
  chain,
  compare,
  contains,
  divide,
  fields,
  find,
  floor,
  floor_divide,
  grid_cell,
  is_known,
  item,
  known_cell,
  known_grid_cell,
  known_grid_cells,
  known_value,
  length,
  lower,
  matches,
  max_,
  min_,
  modulo,
  multiply,
  negate,
  power,
  present,
  ratio,
  record,
  refuse,
  reversed_,
  rows,
  slice_,
  sorted_,
  subtract,
  sum_,
  text,
  unique,
  upper
} from "./chunk-RAVEKFWA.js";

// web/runtime/formula.ts
function rule(inputs, work, offers, body) {
  const checked = (context, values) => {
    context.spend(work);
    context.depth++;
    const result = body(context, ...context.charge(values).values());
    context.depth--;
    return context.charge(result);
  };
  const call = (context, given = {}, sources = []) => {
    const theirs = (inner) => {
      const names = [...asMap(given).keys()];
      return inner.map((name) => sources[names.indexOf(name)]).filter(Boolean);
    };
    const values = fields(inputs, given, "", context.library);
    return context.calling(theirs, given, values, () => checked(context, values));
  };
  const accepted = (context, given) => {
    context.spend(work);
    return context.charge(fields(inputs, given, "", context.library));
  };
  return Object.assign(call, { inputs, checked, accepted, offers: new Map(offers) });
}
export {
  Dice,
  RuleColumn,
  abs_,
  add,
  all_,
  any_,
  at,
  average,
  capitalize,
  ceil_,
  chain,
  compare,
  contains,
  divide,
  find,
  floor as floor_,
  floor_divide,
  grid_cell,
  is_known,
  item,
  known_cell,
  known_grid_cell,
  known_grid_cells,
  known_value,
  length,
  lower,
  matches,
  max_,
  min_,
  modulo,
  multiply,
  negate,
  power,
  present,
  ratio,
  record,
  refuse,
  reversed_,
  rows,
  rule,
  slice_,
  sorted_,
  subtract,
  sum_,
  text,
  unique,
  upper
};
