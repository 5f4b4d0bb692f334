// Works out a formula's offers, and which of its choices are no longer offered.
import { replaced } from "#late/sheets/offered";
import type { Spec } from "../payloads/runtime";
import { EvalContext } from "../runtime/context";
import { RuleError } from "../runtime/errors";
import { JudgingContext, STOPPED, Unfinished } from "../runtime/judging";
import type { Need, Offer, Probe } from "../runtime/offers";
import { UNKNOWN, type Value } from "../runtime/values";
import type { Path } from "../storage/json";
import type { Game } from "./game";
import { partAt, valuesOf } from "./parts";
import type { Frame, Part, Values } from "./parts";

export interface Objection {
  reason: string;
  /** The values that the reason shows. */
  shown?: string[];
  /** Whether it is in the list that is offered, and only fails a condition. */
  isListed: boolean;
}

export interface Offered {
  /** False while the list that is offered needs an input that is still empty. */
  isKnown: boolean;
  /** By a row's id or a choice's text. Nothing, if it is offered. */
  whyNot(id: string): Objection | undefined;
}

export interface Disallowed extends Objection {
  path: Path;
}

type Lookup = (need: Need) => Value | undefined;

export const ALL_OFFERED: Offered = { isKnown: true, whyNot: () => undefined };
const NO_DICE = {
  randint(): never {
    throw STOPPED;
  },
};

const lists = new WeakMap<Probe, { given: (Value | undefined)[]; items?: Set<Value> }>();
const allSteps = new WeakMap<Frame, Values>();
const marked = new WeakMap<Offer, { parts: (Part | undefined)[]; found: Disallowed[] }>();

/** It notes the parts that a reason is made of. */
class ProbeContext extends EvalContext {
  parts: string[] = [];

  override join(items: Value[], between: string): string {
    this.parts.push(...items.map(String));
    return super.join(items, between);
  }
}

/** Works out one formula's offers. They share one limit on work, past which all is offered. */
export class Judge {
  readonly #context: ProbeContext;

  constructor(
    readonly game: Game,
    readonly frame: Frame,
    readonly blank: (list: Spec) => Part,
  ) {
    this.#context = new ProbeContext(game.library, NO_DICE);
  }

  #stepsOn(inputs: Values): Values {
    const context = new JudgingContext(this.game.library, NO_DICE);
    Object.assign(context, { tolerance: "all", skipsRequirements: true, left: this.#context.left });
    try {
      this.frame.formula.checked(context, inputs);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
    }
    this.#context.left = context.left;
    return context.steps;
  }

  /** A run that was refused has stopped short of some steps. */
  #step(name: string) {
    const { frame } = this;
    if (frame.steps.has(name)) return frame.steps.get(name);
    const steps = allSteps.get(frame) ?? this.#stepsOn(frame.inputs);
    allSteps.set(frame, steps);
    return steps.get(name);
  }

  /** The values around the picker at `path`: as they are, or with `change` in its place. */
  lookup(path: Path, change?: { value: Value | undefined; redoesSteps?: boolean }): Lookup {
    const { parts, inputs } = this.frame;
    const valueAt = (start: Path) => {
      const part = partAt(parts, start);
      if (change && start.every((key, n) => key === path[n]))
        return replaced(part, path.slice(start.length), change.value, this.blank);
      return start.length > 1 ? part?.value : inputs.get(String(start[0]));
    };
    let steps: Values | undefined;
    const find: Lookup = (need) => {
      if (need[0] === "input") return valueAt([need[1]]);
      if (need[0] === "line") {
        const ends = path.flatMap((key, n) => (typeof key === "number" ? [n + 1] : []));
        return valueAt([...path.slice(0, ends[need[1]]), ...(need[2] ? [need[2]] : [])]);
      }
      if (need[0] !== "step") return undefined;
      if (!change?.redoesSteps) return this.#step(need[1]);
      steps ??= this.#stepsOn(new Map(inputs).set(String(path[0]), valueAt([path[0]])));
      return steps.get(need[1]);
    };
    const known = new Map<Need, Value | undefined>();
    return (need) => (known.has(need) ? known : known.set(need, find(need))).get(need);
  }

  /** What is offered is what could be chosen if the present choice were not. */
  without(offer: Offer, path: Path): Lookup {
    const part = partAt(this.frame.parts, path);
    if (!offer.readsItself || part?.value == null) return this.lookup(path);
    return this.lookup(path, { value: part.spec.optional ? null : undefined, redoesSteps: true });
  }

  /** Undefined if it needs a value that is not there. That is never held against a choice. */
  ask([needs, run]: Probe, lookup: Lookup, choice?: Value): Value | undefined {
    const values = needs.map((need) => (need[0] === "choice" ? choice : lookup(need)));
    if (values.some((one) => one instanceof Unfinished)) return undefined;
    if (this.#context.left < 0 || !values.every((one) => one !== undefined)) return undefined;
    try {
      this.#context.depth = 1;
      this.#context.parts = [];
      return run(this.#context, ...values);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return undefined;
    }
  }

  listed(probe: Probe, lookup: Lookup): Set<Value> | undefined {
    const [given, last] = [probe[0].map(lookup), lists.get(probe)];
    if (last?.items && last.given.every((value, n) => value === given[n])) return last.items;
    const list = this.ask(probe, lookup);
    const items = Array.isArray(list) ? new Set(list) : undefined;
    lists.set(probe, { given, items });
    return items;
  }

  firstReason(probes: Probe[], lookup: Lookup, choice: Value): Objection | undefined {
    for (const probe of probes) {
      const reason = this.ask(probe, lookup, choice);
      if (reason) return { reason: String(reason), shown: this.#context.parts, isListed: true };
    }
    return undefined;
  }

  objection({ among, tests }: Offer, lookup: Lookup, choice: Value): Objection | undefined {
    if (among && this.listed(among[0], lookup)?.has(choice) === false) {
      const reason = String(this.ask(among[1], lookup) ?? "");
      return { reason, shown: this.#context.parts, isListed: false };
    }
    return this.firstReason(tests, lookup, choice);
  }
}

/** The choices in one formula's inputs that it no longer offers. */
export function disallowed(game: Game, frame: Frame, blank: (list: Spec) => Part): Disallowed[] {
  if (!frame.formula.offers.size) return [];
  const judge = new Judge(game, frame, blank);
  return [...frame.formula.offers].flatMap(([name, offer]) => {
    if (!offer.reads) return [];
    const [input, ...fields] = name.split(".");
    const [parts, last] = [
      [input, ...offer.reads].map((n) => frame.parts.get(n)),
      marked.get(offer),
    ];
    if (parts.every((part, n) => part && part === last?.parts[n])) return last?.found ?? [];
    const found = [...valuesOf(parts[0], fields)].flatMap(({ path, value = null }) => {
      if (value === UNKNOWN) return [];
      const within = path.slice(frame.path.length);
      let objection = judge.objection(offer, judge.lookup(within), value);
      if (objection && offer.readsItself)
        objection = judge.objection(offer, judge.without(offer, within), value);
      return objection ? [{ path, ...objection }] : [];
    });
    marked.set(offer, { parts, found });
    return found;
  });
}
