// What the games' modules have defined, by key. Each thing is made when it is first needed.
import { fail } from "../runtime/errors";
import type { Formula } from "../runtime/formula";
import type { OddsPlan } from "../runtime/odds_plan";
import type { RuleColumn } from "../runtime/rule_cells";
import type { Hole, Library, Table } from "../runtime/tables";
import { nouns } from "./language.js";

class Registry<T> extends Map<string, T> {
  readonly #makers = new Map<string, () => T>();

  define(key: string, make: () => T): void {
    this.#makers.set(key, make);
  }

  override get(key: string): T | undefined {
    const make = !this.has(key) && this.#makers.get(key);
    if (make) this.set(key, make());
    return super.get(key);
  }

  required(key: string): T {
    return this.get(key) ?? fail("other_game", { name: key });
  }
}

export const tables = new Registry<Table>();
export const formulas = new Registry<Formula>();
export const holes = new Registry<Hole>();
export const rules = new Registry<RuleColumn>();
export const plans = new Registry<OddsPlan>();

export const library: Library = Object.assign((key: string) => tables.required(key), {
  find: (key: string) => tables.get(key),
  holes,
  rules,
  nouns,
});
