// Works a sheet out from its saved inputs, and finds what is wrong with them. It needs no page.
import { filled, isObject, isUnknown, itemOf, own, partsOf, toText } from "./data";
import { RuleError } from "../runtime/numbers";
import { Run } from "../runtime/rules";
import { convert, Record as Fields, UNKNOWN } from "../runtime/tables";

/** @import {Game, Path, Plan, Saved, SheetPlan, Spec} from "./plans" */
/**
 * @typedef {object} Fault
 * @property {"missing" | "wrong" | "refused" | "leftover"} kind A leftover is a value that no field takes.
 * @property {Path} path
 * @property {string} message For a wrong value, what follows the field's name.
 */
/** @typedef {{dice: unknown, total: bigint | null, faces: number[], shown: string[]}} Thrown */
/** @typedef {{randint: (low: number, high: number) => number}} Rng */

const UNROLLED = new RuleError("", "");

/**
 * Dice that fall the same way for everyone with the seed. Without one, they stop the formula.
 * An example's seed goes on to list its faces, as in `1_20_6`.
 * @param {string} [seed] @returns {Rng}
 */
export function seeded(seed = "") {
  const thrown = new Map();
  const faces = seed
    .split("_")
    .slice(1)
    .map((face) => parseInt(face));
  const mix = (/** @type {number} */ n) => Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  const stir = (/** @type {number} */ n) => mix(mix(mix(n))) >>> 0;
  return {
    randint(low, high) {
      if (!seed) throw UNROLLED;
      if (low <= faces[0] && faces[0] <= high) return Number(faces.shift());
      const count = (thrown.get(high) ?? 0) + 1;
      thrown.set(high, count);
      const share = stir(stir(stir(parseInt(seed)) + high) + count) / 2 ** 32;
      return low + Math.floor(share * (high - low + 1));
    },
  };
}

/** Whether it is true, not zero and not empty. @param {any} value */
export const isSet = (value) => Boolean(value) && value.length !== 0;

/** The value at a path of names. It is undefined where the working has not got that far. @param {any} value @param {string[]} path */
export const follow = (value, path) =>
  path.reduce((at, name) => (at?.get ? at.get(name) : at), value);

/** One run of a formula on inputs in their stored form. */
export class Working {
  /** @type {Fault[]} */
  faults = [];
  /** @type {Thrown[]} */
  thrown = [];
  /** @type {Map<string, any>} Each input, unless a step hides it, and each step. */
  values = new Map();
  /** @type {any} */
  result;
  /** @type {Map<string, any>} */
  inputs = new Map();

  /** @param {Game} game @param {Rng} [rng] */
  constructor(game, rng) {
    this.game = game;
    this.rng = rng;
  }

  /**
   * A `lenient` run goes on past every fault, and leaves out only what depends on a bad value.
   * @param {string} name @param {Map<string, any>} inputs @param {boolean} [lenient]
   */
  run(name, inputs, lenient = false) {
    const steps = new Map();
    this.inputs = inputs;
    if (lenient || this.sound)
      this.result = this.#call(name, inputs, [], { steps, errors: lenient ? [] : null });
    // A step hides the input of the same name, even before it is worked out.
    this.values = new Map(inputs);
    for (const { path } of this.game.steps.get(name) ?? [])
      if (path.length) this.values.set(path[0], steps.get(path[0]));
    return this;
  }

  get sound() {
    return this.faults.every(({ kind }) => kind === "leftover");
  }

  /** @param {Plan} plan */
  valueAt({ from, path }) {
    return follow(from === "result" ? this.result : this.values, path);
  }

  /** @param {string} name @param {Map<string, any>} inputs @param {Path} path @param {{steps?: Map<string, any>, errors?: RuleError[] | null}} options */
  #call(name, inputs, path, options) {
    const run = Object.assign(
      new Run(this.game.library, this.rng),
      { thrown: this.thrown },
      options,
    );
    const errors = options.errors ?? [];
    try {
      return this.game.formulas.get(name).checked(run, inputs);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (error !== UNROLLED) errors.push(error);
    } finally {
      for (const { inputs: suspects, message } of errors) {
        // Of several inputs that share the blame, the last that has something in it.
        const input = suspects.findLast((suspect) => isSet(inputs.get(suspect))) ?? suspects[0];
        const fresh = !this.faults.some((fault) => fault.message === message);
        if (fresh)
          this.faults.push({ kind: "refused", path: input ? [...path, input] : path, message });
      }
    }
  }

  /** Each part as a formula takes it, or undefined where it is at fault. @param {Record<string, Spec>} specs @param {Record<string, any>} given @param {Path} [path] */
  check(specs, given, path = []) {
    for (const name of Object.keys(given).filter((key) => !Object.hasOwn(specs, key))) {
      this.faults.push({ kind: "leftover", path: [...path, name], message: "" });
    }
    return new Map(
      Object.entries(specs).map(([name, spec]) => [
        name,
        this.#one(spec, own(given, name), [...path, name]),
      ]),
    );
  }

  /** A list leaves out its bad items. @param {Spec} spec @param {any} value @param {Path} path @returns {any} */
  #one(spec, value, path) {
    const { game } = this;
    const parts = partsOf(spec, game);
    const fault = (/** @type {Fault["kind"]} */ kind, message = "") =>
      void this.faults.push({ kind, path, message });
    if (!spec.across && isUnknown(spec, value)) return UNKNOWN;
    if (value == null && spec.default === undefined) return spec.optional ? null : fault("missing");
    if (parts && isObject(value)) {
      const values = this.check(parts, value, path);
      if ([...values.values()].includes(undefined)) return undefined;
      const isResult = spec.type === "result" && !spec.across;
      return isResult
        ? this.#call(spec.of.split("/")[1], values, path, {})
        : new Fields(values, path.join("."));
    }
    if (spec.many && Array.isArray(value)) {
      return value
        .map((item, place) => this.#one(itemOf(spec), item, [...path, place]))
        .filter((one) => one !== undefined);
    }
    const isSpan =
      spec.type === "range" && !spec.many && Array.isArray(value) && value.length === 2;
    if (
      isSpan &&
      value.some(
        (end, n) => this.#one({ type: "integer", optional: true }, end, [...path, n]) === undefined,
      )
    ) {
      return undefined;
    }
    // The author has made it a list, or made it cease to be one.
    if (value != null && !isSpan && (parts || spec.many || typeof value === "object"))
      return fault("leftover");
    try {
      return convert(
        spec,
        /text|markdown/.test(spec.type) && value != null ? toText(value) : value,
        "",
        game.library,
      );
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      const lost =
        spec.to &&
        `: “${value}” is not in ${game.library(spec.to).title}. Choose another, or remove it`;
      return fault("wrong", lost || error.message.replace(/^(?![ :])/, ": "));
    }
  }
}

/** A saved sheet, worked out. */
export class WorkedSheet extends Working {
  /** @param {string} id @param {Saved} saved @param {SheetPlan} plan @param {Game} game @param {{seed?: string, lenient?: boolean}} [options] */
  constructor(id, saved, plan, game, { seed, lenient = true } = {}) {
    super(game, seeded(seed));
    this.id = id;
    this.plan = plan;
    /** @type {Record<string, Spec>} */
    this.specs = game.formulas.get(plan.formula)?.inputs ?? {};
    /** @type {Saved} */
    this.saved = { ...saved, inputs: filled({ fields: this.specs }, saved.inputs, game) };
    this.inputs = this.check(this.specs, this.saved.inputs);
    if (plan.formula) this.run(plan.formula, this.inputs, lenient);
    for (const [name] of plan.trackers) {
      if (this.values.get(name) === null && this.greatest(name) !== null)
        this.values.set(name, BigInt(Number(this.greatest(name))));
    }
  }

  get name() {
    return this.saved.name || "Unnamed";
  }

  /** @param {string} input */
  titleOf(input) {
    return new Map(this.plan.titles).get(input) ?? input;
  }

  /** A tracker's greatest value, if it has one now. @param {string} input @returns {number | null} */
  greatest(input) {
    const most = new Map(this.plan.trackers).get(input);
    const value = isObject(most) ? this.valueAt(/** @type {Plan} */ (most)) : most;
    return value == null ? null : Number(value);
  }

  /** What an input holds. A tracker that is empty is full. @param {string} input @param {any} [value] */
  present(input, value = this.saved.inputs[input]) {
    return value ?? this.specs[input].default ?? this.greatest(input);
  }

  /** A full tracker is stored empty, so that it stays full when its greatest value grows. @param {string} input @param {any} value */
  toStore(input, value) {
    const { optional, default: usual } = this.specs[input];
    return optional && usual === undefined && value === this.greatest(input) ? null : value;
  }
}
