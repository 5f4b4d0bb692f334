// Evaluates a sheet from its saved inputs, and finds what is wrong with them.
import { gettext } from "../i18n/gettext";
import type { Spec } from "../payloads/runtime";
import type { SheetView, ValueView } from "../payloads/sheets";
import { EvalContext, type Thrown } from "../runtime/context";
import { convert } from "../runtime/convert";
import type { Rng } from "../runtime/dice";
import { RuleError } from "../runtime/errors";
import { Row } from "../runtime/tables";
import { Fields, UNKNOWN, type Value } from "../runtime/values";
import { isObject, own, type Json, type JsonObject, type Path } from "../storage/json";
import type { Saved } from "../storage/saved";
import { allWithDefaults, isRange, isUnknown, itemOf, partsOf, RANGE_END } from "./inputs";
import { formulaOf, type Game, type Specs } from "./game";
import { toText } from "./data";

/** Its path starts with an input's name. A leftover is a value that no field takes. */
export type Fault = { path: Path } & (
  | { kind: "missing" | "leftover" }
  | { kind: "invalid"; error: Pick<RuleError, "labelled"> }
  | { kind: "refused"; message: string }
);
/** A value is undefined where it is at fault, or has not been reached. */
export type Values = Map<string, Value | undefined>;

export const refusal = (message: string, path: Path = []): Fault => ({
  kind: "refused",
  path,
  message,
});

const UNROLLED = new RuleError("RefusedError", "");

/**
 * Dice that fall the same way for everyone with the seed. Without one, they stop the formula.
 * An example's seed goes on to list its faces, as in `1_20_6`.
 */
export function seeded(seed = ""): Rng {
  const counts = new Map<number, number>();
  const [start, ...faces] = seed.split("_").map((part) => parseInt(part));
  const mix = (n: number) => Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  const hash = (n: number) => mix(mix(mix(n))) >>> 0;
  return {
    randint(low, high) {
      if (!seed) throw UNROLLED;
      if (low <= faces[0] && faces[0] <= high) return Number(faces.shift());
      const count = (counts.get(high) ?? 0) + 1;
      counts.set(high, count);
      const share = hash(hash(hash(start) + high) + count) / 2 ** 32;
      return low + Math.floor(share * (high - low + 1));
    },
  };
}

/** Whether it is true, not zero and not empty. */
export const isSet = (value: Value | undefined): boolean =>
  Array.isArray(value) ? value.length > 0 : Boolean(value);

export const follow = (value: Value | undefined, path: string[]): Value | undefined =>
  path.reduce((at, name) => (at instanceof Map || at instanceof Row ? at.get(name) : at), value);

/** One run of a formula on inputs in their stored form. */
export class Evaluation {
  faults: Fault[] = [];
  thrown: Thrown[] = [];
  inputs: Values = new Map();
  /** Each input, unless a step hides it, and each step. */
  values: Values = new Map();
  result: Value | undefined;

  constructor(
    readonly game: Game,
    readonly rng?: Rng,
  ) {}

  /** A `lenient` run goes on past every fault, and leaves out only what depends on a bad value. */
  run(formula: string, inputs: Values, lenient = false): this {
    const steps: Values = new Map();
    this.inputs = inputs;
    if (lenient || this.isValid) this.result = this.#call(formula, inputs, [], steps, lenient);
    // A step hides the input of the same name, even before it has a value.
    this.values = new Map(inputs);
    for (const { path } of this.game.steps.get(formula) ?? [])
      if (path.length) this.values.set(path[0], steps.get(path[0]));
    return this;
  }

  get isValid(): boolean {
    return this.faults.every(({ kind }) => kind === "leftover");
  }

  valueAt({ source, path }: ValueView): Value | undefined {
    if (source === "result") return follow(this.result, path);
    return follow(this.values.get(path[0]), path.slice(1));
  }

  /** The items of a list, or none if it has no value. */
  linesAt(list: ValueView | undefined): Value[] {
    const lines = list && this.valueAt(list);
    return Array.isArray(lines) ? lines : [];
  }

  #call(formula: string, inputs: Values, path: Path, steps: Values, lenient = false) {
    const errors: RuleError[] = [];
    const context = new EvalContext(this.game.library, this.rng);
    context.thrown = this.thrown;
    context.steps = steps;
    if (lenient) context.errors = errors;
    let result: Value | undefined;
    try {
      result = formulaOf(this.game, formula).checked(context, inputs);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (error !== UNROLLED) errors.push(error);
    }
    for (const { inputs: suspects, message } of errors) {
      // Of several inputs that share the blame, the last that has something in it.
      const input = suspects.findLast((suspect) => isSet(inputs.get(suspect))) ?? suspects[0];
      if (!this.faults.some((fault) => fault.kind === "refused" && fault.message === message))
        this.faults.push(refusal(message, input ? [...path, input] : path));
    }
    return result;
  }

  /** Each part as a formula takes it. */
  check(specs: Specs, given: JsonObject, path: Path = []): Values {
    for (const name of Object.keys(given))
      if (!Object.hasOwn(specs, name)) this.#fail({ kind: "leftover", path: [...path, name] });
    const values: Values = new Map();
    for (const [name, spec] of Object.entries(specs))
      values.set(name, this.#checkOne(spec, own(given, name), [...path, name]));
    return values;
  }

  #fail(fault: Fault): undefined {
    this.faults.push(fault);
    return undefined;
  }

  /** A list leaves out its bad items. */
  #checkOne(spec: Spec, value: Json | undefined, path: Path): Value | undefined {
    const parts = partsOf(spec, this.game);
    if (!spec.across && isUnknown(spec, value)) return UNKNOWN;
    if (value == null && spec.default === undefined)
      return spec.optional ? null : this.#fail({ kind: "missing", path });
    if (parts && isObject(value)) {
      const fields = new Fields([], path.join("."));
      for (const [name, part] of this.check(parts, value, path)) {
        if (part === undefined) return undefined;
        fields.set(name, part);
      }
      if (!spec.formula || spec.across) return fields;
      return this.#call(spec.formula, new Map(fields), path, new Map());
    }
    if (spec.many && Array.isArray(value)) {
      const item = itemOf(spec);
      return value
        .map((one, index) => this.#checkOne(item, one, [...path, index]))
        .filter((one) => one !== undefined);
    }
    if (isRange(spec) && Array.isArray(value) && value.length === 2) {
      const isBad = (end: Json, n: number) =>
        this.#checkOne(RANGE_END, end, [...path, n]) === undefined;
      return value.some(isBad) ? undefined : this.#convert(spec, value, path);
    }
    // The author has made it a list, or made it cease to be one.
    if (value != null && (parts || spec.many || typeof value === "object"))
      return this.#fail({ kind: "leftover", path });
    return this.#convert(spec, value, path);
  }

  #convert(spec: Spec, value: Json | undefined, path: Path): Value | undefined {
    const { library } = this.game;
    const given = spec.convert === "text" && value != null ? toText(value) : value;
    try {
      return convert(spec, given, "", library);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (!spec.to) return this.#fail({ kind: "invalid", path, error });
      const names = { row: toText(value), table: library(spec.to).title };
      const labelled = (field: string) =>
        gettext("{field}: “{row}” is not in {table}. Choose another, or remove it.", {
          field,
          ...names,
        });
      return this.#fail({ kind: "invalid", path, error: { labelled } });
    }
  }
}

export class EvaluatedSheet extends Evaluation {
  readonly specs: Specs;
  /** With its defaults written in. */
  readonly saved: Saved;

  constructor(
    readonly id: string,
    saved: Saved,
    readonly view: SheetView,
    game: Game,
    { seed, lenient = true }: { seed?: string; lenient?: boolean } = {},
  ) {
    super(game, seeded(seed));
    this.specs = game.formulas.get(view.formula)?.inputs ?? {};
    this.saved = { ...saved, inputs: allWithDefaults(this.specs, saved.inputs, game) };
    this.inputs = this.check(this.specs, this.saved.inputs);
    if (view.formula) this.run(view.formula, this.inputs, lenient);
    for (const [name] of view.trackers) {
      const maximum = this.maximumOf(name);
      if (this.values.get(name) === null && maximum !== null)
        this.values.set(name, BigInt(maximum));
    }
  }

  get name(): string {
    return this.saved.name || gettext("Unnamed");
  }

  titleOf(input: string): string {
    return this.view.titles.find(([name]) => name === input)?.[1] ?? input;
  }

  /** A tracker's maximum, if it has one now. */
  maximumOf(input: string): number | null {
    const maximum = this.view.trackers.findLast(([name]) => name === input)?.[1];
    const value = maximum && typeof maximum === "object" ? this.valueAt(maximum) : maximum;
    return value == null ? null : Number(value);
  }

  /** What an input holds. A tracker that is empty is full. */
  current(input: string, value = this.saved.inputs[input]): Json {
    return value ?? this.specs[input].default ?? this.maximumOf(input);
  }

  /** A full tracker is stored empty, so that it stays full when its maximum grows. */
  toStore(input: string, value: Json): Json {
    const spec = this.specs[input];
    const isFull = spec.optional && spec.default === undefined && value === this.maximumOf(input);
    return isFull ? null : value;
  }
}
