// Evaluates a sheet from its saved inputs, and finds what is wrong with them.
import { placeFindings } from "#late/sheets/faults";
import { offeredAt } from "#late/sheets/offered";
import { gettext } from "../i18n/gettext";
import { misses } from "../late/misses";
import type { Spec } from "../payloads/runtime";
import type { SheetView, ValueView } from "../payloads/sheets";
import type { Thrown } from "../runtime/context";
import { convert } from "../runtime/convert";
import type { Rng } from "../runtime/dice";
import { RuleError } from "../runtime/errors";
import { enteredLists, JudgingContext, STOPPED, Unfinished } from "../runtime/judging";
import type { Attempt, Tolerance } from "../runtime/judging";
import { Row } from "../runtime/tables";
import { Templated } from "../runtime/templates";
import { Fields, UNKNOWN, type Value } from "../runtime/values";
import { isObject, own, type Json, type JsonObject, type Path } from "../storage/json";
import type { Saved } from "../storage/saved";
import { allWithDefaults, isRange, isUnknown, itemOf, partsOf, RANGE_END } from "./inputs";
import { withDefaults } from "./inputs";
import { formulaOf, type Game, type Specs } from "./game";
import { pathKey, toText } from "./data";
import { ALL_OFFERED, disallowed, type Offered } from "./offers";
import { startsWith, type Frame, type Part, type Parts, type Values } from "./parts";

/** Whole sentences, and the values that they show. */
export interface Said {
  message: string;
  shown?: string[];
}

/** Its path starts with an input's name. A leftover is a value that no field takes. */
export type Fault = { path: Path } & (
  | { kind: "missing" | "leftover" }
  | { kind: "invalid"; error: Pick<RuleError, "labelled"> }
  | ({ kind: "refused" } & Said)
);
/** It is shown, and stops nothing. */
export type Warning = { kind: "warning"; path: Path } & Said;
export type { Values };

export const refusal = (message: string, path: Path = []): Fault => ({
  kind: "refused",
  path,
  message,
});

/** How a form last came out. What an edit cannot have changed is taken from here. */
interface Memo {
  misses: number;
  tolerance: Tolerance;
  attempts: Attempt[];
  /** Each input, and each line that is a result, by its path. */
  parts: Map<string, { stored: string; part: Part; faults: Fault[]; warnings: Warning[] }>;
}
const memos = new WeakMap<Specs, Memo>();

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
      if (!seed) throw STOPPED;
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
  warnings: Warning[] = [];
  thrown: Thrown[] = [];
  inputs: Values = new Map();
  /** Each input, unless a step hides it, and each step. */
  values: Values = new Map();
  result: Value | undefined;
  protected tolerance: Tolerance = "none";
  protected memo: Memo | undefined;
  #parts: Parts = new Map();
  #frame: Frame | undefined;
  #offered = new Map<string, Offered>();

  constructor(
    readonly game: Game,
    readonly rng?: Rng,
  ) {}

  /** A tolerant run leaves out only what depends on a bad value. */
  run(formula: string, inputs: Values): this {
    this.inputs = inputs;
    const given = new Map(inputs);
    for (const [name, { unfinished }] of this.#parts)
      if (unfinished) given.set(`${name}`, unfinished);
    const frame = (this.#frame = this.#frameOf(formula, [], this.#parts, given));
    const { steps } = frame;
    if (this.tolerance !== "none" || this.isValid) this.result = this.#call(frame, this.tolerance);
    this.#markDisallowed(frame);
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

  /** For the picker, menu or list at a path that starts with an input's name. */
  offeredAt(path: Path): Offered {
    if (!this.#frame) return ALL_OFFERED;
    const key = pathKey(path);
    const offered = this.#offered.get(key) ?? offeredAt(this.game, this.#frame, path, this.#blank);
    this.#offered.set(key, offered);
    return offered;
  }

  #blank = (list: Spec): Part => {
    const [item, scratch] = [itemOf(list), new Evaluation(this.game, seeded())];
    return scratch.#checkOne(item, withDefaults(item, undefined, this.game), []);
  };

  #frameOf(formula: string, path: Path, parts: Parts, inputs: Values): Frame {
    return { formula: formulaOf(this.game, formula), path, parts, inputs, steps: new Map() };
  }

  #call(frame: Frame, tolerance: Tolerance) {
    const { formula, path, inputs, steps } = frame;
    const context = new JudgingContext(this.game.library, this.rng);
    const memo = path.length ? undefined : this.memo?.attempts;
    Object.assign(context, { thrown: this.thrown, steps, tolerance, memo });
    let result: Value | undefined;
    try {
      result = formula.checked(context, inputs);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (error !== STOPPED) context.findings.push({ error, lines: [], isWarning: false });
    }
    if (context.findings.length) placeFindings(this, frame, context.findings);
    return result;
  }

  /** Where a requirement has marked a choice already, its words are enough. */
  #markDisallowed(frame: Frame) {
    const found = disallowed(this.game, frame, this.#blank);
    if (!found.length) return;
    const marked = new Set([...this.faults, ...this.warnings].map(({ path }) => pathKey(path)));
    for (const { path, reason: message, shown } of found)
      if (!marked.has(pathKey(path))) this.warnings.push({ kind: "warning", path, message, shown });
  }

  /** Each input as a formula takes it. */
  check(specs: Specs, given: JsonObject, path: Path = []): Values {
    this.#parts = this.#checkAll(specs, given, path);
    return new Map([...this.#parts].map(([name, { value }]) => [`${name}`, value]));
  }

  #checkAll(specs: Specs, given: JsonObject, path: Path): Parts {
    for (const name of Object.keys(given))
      if (!Object.hasOwn(specs, name)) this.#fail({ kind: "leftover", path: [...path, name] });
    const parts: Parts = new Map();
    for (const [name, spec] of Object.entries(specs))
      parts.set(name, this.#checkOne(spec, own(given, name), [...path, name]));
    return parts;
  }

  #fail(fault: Fault): undefined {
    this.faults.push(fault);
    return undefined;
  }

  #checkOne(spec: Spec, value: Json | undefined, path: Path): Part {
    const memo = path.length === 1 || spec.formula ? this.memo?.parts : undefined;
    if (!memo) return this.#checkAnew(spec, value, path);
    const [key, stored] = [pathKey(path), JSON.stringify(value ?? null)];
    const last = memo.get(key);
    if (last?.stored === stored) {
      this.faults.push(...last.faults);
      this.warnings.push(...last.warnings);
      return last.part;
    }
    const before = [this.faults.length, this.warnings.length];
    const part = this.#checkAnew(spec, value, path);
    const [faults, warnings] = [this.faults.slice(before[0]), this.warnings.slice(before[1])];
    memo.set(key, { stored, part, faults, warnings });
    return part;
  }

  #checkAnew(spec: Spec, value: Json | undefined, path: Path): Part {
    const specs = partsOf(spec, this.game);
    if (!spec.across && isUnknown(spec, value)) return { spec, path, value: UNKNOWN };
    if (specs && isObject(value)) return this.#checkGroup(spec, specs, value, path);
    if (spec.many && Array.isArray(value)) return this.#checkList(spec, value, path);
    return { spec, path, value: this.#checkValue(spec, value, path, Boolean(specs)) };
  }

  /** A record, a grid, or the inputs of a result. */
  #checkGroup(spec: Spec, specs: Specs, given: JsonObject, path: Path): Part {
    const parts = this.#checkAll(specs, given, path);
    const fields = new Fields([], path.join("."));
    for (const [name, { value }] of parts) if (value !== undefined) fields.set(`${name}`, value);
    const isWhole = fields.size === parts.size;
    if (!spec.formula || spec.across) {
      const template = spec.across ? undefined : spec.template;
      if (isWhole)
        return {
          spec,
          path,
          parts,
          value: template?.length ? new Templated(fields, template) : fields,
        };
      return { spec, path, parts, value: undefined, unfinished: new Unfinished(fields) };
    }
    const inputs = new Map([...parts].map(([n, part]) => [`${n}`, part.unfinished ?? part.value]));
    const frame = this.#frameOf(spec.formula, path, parts, inputs);
    const isLine = path.some((key) => typeof key === "number");
    const tolerance = isLine && this.tolerance === "lines" ? "all" : this.tolerance;
    const result = isWhole || tolerance !== "none" ? this.#call(frame, tolerance) : undefined;
    this.#markDisallowed(frame);
    const known = [...frame.steps].flatMap(([name, value]) =>
      value === undefined ? [] : [[name, value] as const],
    );
    if (result !== undefined && known.length === frame.steps.size)
      return { spec, path, parts, frame, value: result };
    return { spec, path, parts, frame, value: undefined, unfinished: new Unfinished(known) };
  }

  /** A list leaves out its bad items, but waits for one whose dice are not yet thrown. */
  #checkList(spec: Spec, given: Json[], path: Path): Part {
    const [item, from] = [itemOf(spec), this.faults.length];
    const checked = given.map((one, index) => this.#checkOne(item, one, [...path, index]));
    const items = checked.map(({ value }) => value).filter((value) => value !== undefined);
    enteredLists.add(items);
    const faults = this.faults.slice(from);
    const isUnrolled = ({ value, frame, path: line }: Part) =>
      frame && value === undefined && !faults.some((fault) => startsWith(fault.path, line));
    const value = checked.some(isUnrolled) ? undefined : items;
    return { spec, path, parts: new Map(checked.entries()), value };
  }

  #checkValue(spec: Spec, value: Json | undefined, path: Path, hasParts = false) {
    if (value == null && spec.default === undefined)
      return spec.optional ? null : this.#fail({ kind: "missing", path });
    if (isRange(spec) && Array.isArray(value) && value.length === 2) {
      const isBad = (end: Json, n: number): boolean =>
        this.#checkValue(RANGE_END, end, [...path, n]) === undefined;
      return value.some(isBad) ? undefined : this.#convert(spec, value, path);
    }
    // The author has made it a list, or made it cease to be one.
    if (value != null && (hasParts || spec.many || typeof value === "object"))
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
    { seed, lenient = true }: { seed?: string; lenient?: boolean | "lines" } = {},
  ) {
    super(game, seeded(seed));
    this.specs = game.formulas.get(view.formula)?.inputs ?? {};
    const tolerance = (this.tolerance = lenient === "lines" ? lenient : lenient ? "all" : "none");
    // Without dice, the same inputs give the same values.
    if (!seed && tolerance !== "none") {
      const last = memos.get(this.specs);
      if (last?.tolerance !== tolerance || last.misses !== misses.count)
        memos.set(this.specs, { misses: misses.count, tolerance, attempts: [], parts: new Map() });
      this.memo = memos.get(this.specs);
    }
    this.saved = { ...saved, inputs: allWithDefaults(this.specs, saved.inputs, game) };
    this.inputs = this.check(this.specs, this.saved.inputs);
    if (view.formula) this.run(view.formula, this.inputs);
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
}
