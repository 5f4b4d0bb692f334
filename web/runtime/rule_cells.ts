// The cells of a `rule` column, which are called like formulas. Mirrors rule_cells.py.
import type { Spec } from "../payloads/runtime";
import type { EvalContext } from "./context";
import { convert } from "./convert";
import { fail } from "./errors";
import type { Known, OddsPlan } from "./odds_plan";
import type { Library, Row } from "./tables";
import { own, Rule, type Value } from "./values";

/** Arguments by name, not yet converted. */
export type Arguments = Record<string, unknown>;
/** A cell of another game has only its words. One that rolls has a plan for its odds. */
type Compiled = [
  words: string,
  work?: number,
  body?: (context: EvalContext, row: Row, ...inputs: Value[]) => Value,
  plan?: () => OddsPlan,
];

/** Rows are mostly called in turn with the same arguments, so each input keeps its last one. */
class Input {
  #given: unknown;
  #value: Value | undefined;

  constructor(
    readonly name: string,
    readonly spec: Spec,
  ) {}

  accept(context: EvalContext, given: unknown): Value {
    if (this.#value === undefined || given !== this.#given) {
      this.#value = context.charge(convert(this.spec, given, this.name, context.library));
      this.#given = given;
    }
    return this.#value;
  }
}

export class RuleColumn {
  readonly inputs: Input[];
  /** Each distinct expression, by its source. */
  readonly cells: Map<string, Compiled>;

  constructor(
    readonly key: string,
    readonly name: string,
    sees: Record<string, Spec>,
    readonly gives: Spec,
    cells: [string, Compiled][],
  ) {
    this.inputs = Object.entries(sees).map(([input, spec]) => new Input(input, spec));
    this.cells = new Map(cells);
  }

  arguments(context: EvalContext, given: Arguments): Value[] {
    return this.inputs.map((input) => input.accept(context, own(given, input.name)));
  }

  asGiven(value: Value, library: Library): Value {
    return convert(this.gives, value, this.name, library);
  }

  /** A cell's place is `game/table/id.column`, and no id has a dot. */
  cell(source: string, where: string, library: Library): RuleCell {
    const [table] = this.key.split("#");
    const [id] = where.slice(table.length + 1).split(".");
    const [row, compiled] = [library(table).byId.get(id), this.cells.get(source)];
    if (!row || !compiled) fail("missing", { where });
    return new RuleCell(source, where, this, row, compiled);
  }
}

export class RuleCell extends Rule {
  constructor(
    source: string,
    where: string,
    readonly column: RuleColumn,
    readonly row: Row,
    readonly compiled: Compiled,
  ) {
    super(source, where, compiled[0]);
  }

  run(context: EvalContext, given: Arguments): Value {
    const { 1: work = 0, 2: body } = this.compiled;
    if (!body) fail("other_game", { name: this.where });
    context.spend(work);
    return body(context, this.row, ...this.column.arguments(context, given));
  }

  /** If it rolls: the plan for its odds, and the values that the plan starts from. */
  plan(context: EvalContext, given: Arguments): [OddsPlan, Known] | undefined {
    const plan = this.compiled[3];
    if (!plan) return undefined;
    const values = this.column.arguments(context, given);
    const named = this.column.inputs.map(({ name }, place) => [name, values[place]] as const);
    return [plan(), new Map([["_row", this.row], ...named])];
  }
}
