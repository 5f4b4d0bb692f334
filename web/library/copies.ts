// `replace`: a checked copy of a row with other cells. Mirrors copies.py.
import type { Spec } from "../payloads/runtime";
import { Combined, phraseOf } from "../runtime/combined";
import { EvalContext } from "../runtime/context";
import { convert } from "../runtime/convert";
import { RuleError } from "../runtime/errors";
import { RuleCell, type RuleColumn } from "../runtime/rule_cells";
import { type Library, Row } from "../runtime/tables";
import { wordsOf } from "../runtime/templates";
import { own, UNKNOWN, type Value } from "../runtime/values";
import type { Column } from "./api";
import { guarded, refuse } from "./errors";
import { to_json } from "./json";
import { library, rules } from "./registry";
import { definitionOf, publicTable } from "./tables";
import { allInward, hasRules, outward, unwrapped } from "./values";

let copies = 0;

/** It has its row's `where`, by which formulas compare. Its `version` keeps its odds apart. */
export class Copy extends Row {
  override readonly version = `~${++copies}`;
  readonly #cells = new Map<string, Value>();

  constructor(
    readonly original: Row,
    readonly changes: Record<string, unknown>,
  ) {
    super(original.table, original);
  }

  /** Worked out on first use, since computed cells may need each other in any order. */
  override get(name: string): Value {
    const spec = own(this.table.columns, name);
    if (!spec) return super.get(name);
    if (!this.#cells.has(name)) this.#cells.set(name, this.#cell(name, spec));
    return this.#cells.get(name) ?? null;
  }

  #cell(name: string, spec: Spec): Value {
    if (own(definitionOf(this.table.key).computed, name)) return this.#computed(name, spec);
    const isGiven = Object.hasOwn(this.changes, name);
    if (!isGiven && !hasRules(spec)) return this.original.get(name);
    const stored = this.cells[Object.keys(this.table.columns).indexOf(name)];
    return convert(spec, isGiven ? this.changes[name] : stored, name, this.#library());
  }

  /** Each rule that it gives sees this row. */
  #library(): Library {
    const bound = (column: RuleColumn) => ({
      cell: (source: string, where: string) => {
        const compiled = column.cells.get(source) ?? refuse("not_compiled", { where });
        return new RuleCell(
          source,
          `${this.where}${this.version}.${where}`,
          column,
          this,
          compiled,
        );
      },
    });
    const get = (key: string) => bound(rules.required(key));
    return Object.assign((key: string) => library(key), library, { rules: { get } });
  }

  #computed(name: string, { across, ...one }: Spec): Value {
    const compute = definitionOf(this.table.key).computed[name];
    const cell = (other?: Row) => {
      const context = new EvalContext(library);
      try {
        return convert(one, context.charge(compute(context, this, other)), name, library);
      } catch (error) {
        const kind = error instanceof RuleError && error.kind;
        if (kind === "UnknownError") return UNKNOWN;
        if (kind !== "NotApplicableError" || !one.optional) throw error;
        return convert(one, null, name, library);
      }
    };
    if (!across) return cell();
    const cells = new Map(library(across).rows.map((other) => [other.id, cell(other)]));
    return convert({ ...one, across }, cells, name, library);
  }

  isChanged(name: string): boolean {
    const spelled = (row: Row) => JSON.stringify(to_json({ cell: outward(row.get(name)) }));
    const isComputed = own(definitionOf(this.table.key).computed, name);
    return isComputed
      ? spelled(this) !== spelled(this.original)
      : Object.hasOwn(this.changes, name);
  }

  override toString(): string {
    const name = definitionOf(this.table.key).description.named_by;
    return this.isChanged(name) ? wordsOf(this.get(name), []) : this.name;
  }
}

function checkPatterns(column: Column, value: Value, where: string): void {
  if (column.across && value instanceof Map)
    for (const cell of value.values()) checkPatterns({ ...column, across: "" }, cell, where);
  else if (Array.isArray(value)) for (const item of value) checkPatterns(column, item, where);
  else if (value instanceof Map)
    for (const [name, field] of column.fields)
      checkPatterns(field, value.get(name) ?? null, `${where}.${name}`);
  else if (column.pattern && typeof value === "string" && !fits(column.pattern, value))
    refuse("no_match", { where, pattern: column.pattern, value: `'${value}'` });
}

function fits(pattern: string, text: string): boolean {
  try {
    return new RegExp(pattern, "u").test(text);
  } catch {
    // The compiler's engine knows some syntax that JavaScript's lacks.
    return true;
  }
}

export function replace(given: unknown, cells: Record<string, unknown>): unknown {
  const row = unwrapped(given);
  if (!(row instanceof Row) || row instanceof Combined)
    throw new TypeError("replace takes one of a table's rows");
  return guarded(() => {
    const changes = allInward(row.table.columns, cells, "", new EvalContext(library));
    if (!Object.keys(changes).length) return given;
    const copy =
      row instanceof Copy
        ? new Copy(row.original, { ...row.changes, ...changes })
        : new Copy(row, changes);
    const { columns } = publicTable(row.table.key);
    for (const [where, column] of columns) {
      if (!Object.hasOwn(changes, where)) continue;
      if (column.formula) refuse("computed", { where });
      if (column.type === "phrase" || phraseOf(row, where)) refuse("not_compiled", { where });
      checkPatterns(column, copy.get(where), where);
    }
    for (const [name, column] of columns) if (column.formula) copy.get(name);
    return outward(copy);
  });
}
