// The context of a form's formula, which goes on past faults and knows the line that each is on.
import { EvalContext, type Work } from "./context";
import { asMap, type Given } from "./convert";
import { RuleError } from "./errors";
import { Fields, type Value } from "./values";

/** What it goes on past: no error, a refusal of one line, or any error. */
export type Tolerance = "none" | "lines" | "all";

/** An item that a loop is at. */
export interface Line {
  items: Value[];
  index: number;
}

/** One step or requirement as it last came out, which holds while its `needs` are the same. */
export interface Attempt {
  needs: (Value | undefined)[];
  value: Value | undefined;
  findings: Finding[];
  work: number;
}

export interface Finding {
  error: RuleError;
  /** The loops that it happened in, the outermost first. */
  lines: Line[];
  isWarning: boolean;
}

/** A record that lacks a required value. Only what reads its other fields can be worked out. */
export class Unfinished extends Fields {}

/** The lists that a player has entered. */
export const enteredLists = new WeakSet<Value[]>();
/** A formula that is called gets a copy of a list. This has the list that it was first made from. */
const originals = new WeakMap<Value[], Value[]>();
/** The lines that a step made a record of. */
const origins = new WeakMap<Fields, Line[]>();

/** Ends a run at a die that is not yet thrown, or at what its findings have already. */
export const STOPPED = new RuleError("RefusedError", "");

export class JudgingContext extends EvalContext {
  findings: Finding[] = [];
  /** The outermost formula's attempts in an earlier run, which this one replaces as it goes. */
  memo?: Attempt[];
  skipsRequirements = false;
  tolerance: Tolerance = "none";
  #lines: Line[] = [];
  #isWarning = false;
  #attempts = 0;

  #trail(): Line[] {
    return this.#lines.flatMap((line) => {
      const item = line.items[line.index];
      return (item instanceof Fields && origins.get(item)) || [line];
    });
  }

  #note(error: RuleError) {
    if (error !== STOPPED)
      this.findings.push({ error, lines: this.#trail(), isWarning: this.#isWarning });
  }

  /** Note an error, and come back out of the formulas and loops that it was thrown in. */
  #caught(error: unknown, depth: number, loops: number) {
    if (!(error instanceof RuleError)) throw error;
    this.#note(error);
    this.depth = depth;
    this.#lines.length = loops;
  }

  override attempt(needs: (Value | undefined)[], inputs: string[], work: Work) {
    const { depth, findings, memo, left } = this;
    const place = depth === 1 ? this.#attempts++ : -1;
    if (needs.some((need) => need === undefined || need instanceof Unfinished)) return undefined;
    const last = memo?.[place];
    if (last && last.work <= left && last.needs.every((need, n) => need === needs[n])) {
      this.left -= last.work;
      findings.push(...last.findings);
      return last.value;
    }
    const [from, loops] = [findings.length, this.#lines.length];
    let value: Value | undefined;
    try {
      value = work();
    } catch (error) {
      // The line is noted here, where it is still known. What encloses this only hears of a stop.
      this.#caught(error, depth, loops);
      if (depth > 1 || this.tolerance !== "all") throw STOPPED;
    } finally {
      for (let n = from; n < findings.length; n++) {
        const { error } = findings[n];
        if (!error.inputs.length) error.inputs = inputs.filter(Boolean);
      }
    }
    if (memo && depth === 1 && this.left >= 0)
      memo[place] = { needs, value, findings: findings.slice(from), work: left - this.left };
    return value;
  }

  override require(needs: (Value | undefined)[], inputs: string[], work: Work): void {
    if (!this.skipsRequirements) this.attempt(needs, inputs, work);
  }

  override warn(needs: (Value | undefined)[], inputs: string[], work: Work): void {
    this.require(needs, inputs, () => {
      const [{ tolerance, depth }, loops, was] = [this, this.#lines.length, this.#isWarning];
      [this.tolerance, this.#isWarning] = ["all", true];
      try {
        return work();
      } catch (error) {
        this.#caught(error, depth, loops);
        return true;
      } finally {
        [this.tolerance, this.#isWarning] = [tolerance, was];
      }
    });
  }

  #noteRefusal(parts: string[]) {
    const reason = this.reasonOf(parts);
    const error = new RuleError("RefusedError", reason, "refused", { reason });
    error.shown = parts;
    this.#note(error);
  }

  override refuse(parts: string[]): boolean {
    this.#noteRefusal(parts);
    const isOnLine = this.#lines.some(({ items }) => enteredLists.has(items));
    if (this.tolerance === "all" || (this.tolerance === "lines" && isOnLine)) return true;
    throw STOPPED;
  }

  override judge(holds: () => boolean, message: () => string[]): string[] {
    const [{ depth }, loops, from] = [this, this.#lines.length, this.findings.length];
    try {
      if (holds()) return [];
      this.#noteRefusal(message());
    } catch (error) {
      const isUnrolled = error === STOPPED && this.findings.length === from;
      if (isUnrolled || this.left < 0) throw error;
      this.#caught(error, depth, loops);
    }
    return [""];
  }

  override refuse_all(reasons: string[]): boolean {
    if (reasons.length && this.tolerance === "none") throw STOPPED;
    return true;
  }

  override over<T extends Value>(items: Value[], work: number, made: (item: Value) => T[]): T[] {
    const [all, lines]: [T[], Line[]] = [[], this.#lines];
    const original = originals.get(items) ?? items;
    this.each(items, work).forEach((item, index) => {
      lines.push({ items: original, index });
      for (const one of made(item)) {
        all.push(one);
        const isNew = this.depth === 1 && one instanceof Fields && !one.where && !origins.has(one);
        if (isNew && !lines.some((line) => line.items[line.index] === one))
          origins.set(one, this.#trail());
      }
      lines.pop();
    });
    return all;
  }

  override calling<T>(
    names: (inner: string[]) => string[],
    given: Given,
    values: Fields,
    work: () => T,
  ): T {
    for (const [name, list] of asMap(given)) {
      const copy = values.get(name);
      if (Array.isArray(list) && Array.isArray(copy))
        originals.set(copy, originals.get(list) ?? list);
    }
    const { findings } = this;
    const from = findings.length;
    try {
      return work();
    } finally {
      for (let n = from; n < findings.length; n++)
        findings[n].error.inputs = names(findings[n].error.inputs);
    }
  }
}
