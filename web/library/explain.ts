// `explain`, and the context that keeps a call's rolls and warnings. Mirrors explain.py.
import type { Combined } from "../runtime/combined";
import { EvalContext, type Thrown, type Work } from "../runtime/context";
import { fields } from "../runtime/convert";
import type { Dice } from "../runtime/dice";
import { RuleError } from "../runtime/errors";
import { sum } from "../runtime/frequencies";
import { Row, type Table } from "../runtime/tables";
import type { Value } from "../runtime/values";
import type * as api from "./api";
import { argumentsOf, calleeOf } from "./calls";
import { rolled } from "./dice";
import { guarded } from "./errors";
import { library } from "./registry";
import { outward } from "./values";

export class ExplainingContext extends EvalContext {
  readonly warnings = new Set<string>();
  readonly #rows = new Map<Thrown, Row>();
  readonly #steps = new Map<Thrown, string>();
  /** The throws of the outermost formula's last step. */
  #latest: Thrown[] = [];
  /** The depth of the formula whose warning is being worked out. */
  #warningAt = -1;

  rolls(): api.Rolled[] {
    return this.thrown.map((one) =>
      rolled(one, outward(this.#rows.get(one) ?? null) as api.Row | null, this.#steps.get(one)),
    );
  }

  #name(step: string): void {
    if (this.depth === 1) for (const one of this.#latest) this.#steps.set(one, step);
  }

  override attempt(_needs: unknown, _inputs: unknown, work: Work): Value | undefined {
    const from = this.thrown.length;
    const value = work();
    this.#latest = this.thrown.slice(from);
    this.#name("result");
    return value;
  }

  override step(name: string, value: Value | undefined): Value | undefined {
    this.#name(name);
    return super.step(name, value);
  }

  override warn(_needs: unknown, _inputs: unknown, work: Work): void {
    const [{ depth }, outer] = [this, this.#warningAt];
    this.#warningAt = depth;
    try {
      work();
    } catch (error) {
      if (!(error instanceof RuleError) || error.kind === "LimitError") throw error;
      this.warnings.add(error.message);
    } finally {
      [this.depth, this.#warningAt] = [depth, outer];
    }
  }

  override refuse_all(reasons: string[]): boolean {
    if (this.depth !== this.#warningAt) return super.refuse_all(reasons);
    for (const reason of reasons) this.warnings.add(reason);
    return true;
  }

  override faces(dice: Dice): bigint[] {
    const kept = super.faces(dice);
    this.thrown[this.thrown.length - 1].total = sum(kept);
    return kept;
  }

  override roll_row(table: Table, column?: string): Row {
    const row = super.roll_row(table, column);
    this.#rows.set(this.thrown[this.thrown.length - 1], row);
    return row;
  }

  override pick(source: Table | Value[], count: bigint): Value[] {
    const from = this.thrown.length;
    const picked = super.pick(source, count);
    // Columns that are rolled apart are drawn one after another.
    const drawn =
      Array.isArray(source) || !source.apart.length
        ? picked
        : source.apart.flatMap((cell) => picked.map((row) => (row as Combined).sources.get(cell)));
    drawn.forEach((row, n) => row instanceof Row && this.#rows.set(this.thrown[from + n], row));
    return picked;
  }
}

export function explain(formula: unknown, inputs?: unknown): api.Explanation<unknown> {
  const [callee, context] = [calleeOf(formula), new ExplainingContext(library)];
  return guarded(() => {
    const given = argumentsOf(callee, inputs, context);
    const result = outward(callee.run(context, given));
    const offers = new Map<string, unknown[]>();
    const values = callee.offers?.length ? fields(callee.inputs, given, "", library) : new Map();
    for (const [name, items] of callee.offers ?? []) {
      // The formulas that an offer calls must leave the steps as they are.
      context.depth = 1;
      try {
        offers.set(name, outward(items(context, values)) as unknown[]);
      } catch (error) {
        // An offer that cannot be worked out is left out.
        if (!(error instanceof RuleError) || error.kind === "LookupError") throw error;
      }
    }
    return { result, warnings: [...context.warnings], offers, rolls: context.rolls() };
  });
}
