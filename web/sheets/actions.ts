// Runs an action's formula once, and makes of its result the changes and words for the log.
import { gettext } from "../i18n/gettext";
import type { ActionView, Assignment, ConditionView, Operand } from "../payloads/sheets";
import { convert } from "../runtime/convert";
import type { Rng } from "../runtime/dice";
import { RuleError } from "../runtime/errors";
import type { Value } from "../runtime/values";
import type { Json, JsonObject } from "../storage/json";
import { toStored, withDefaults } from "./inputs";
import { textOf } from "./display";
import { EvaluatedSheet, Evaluation, follow, isSet, refusal, type Fault } from "./evaluate";
import { formulaOf, type Game, type Specs } from "./game";
import { toLogged, type Change, type Entry, type Field } from "./history";
import { same } from "./data";
import { changeOf, labelled } from "./wording";

/** What an action's operands are looked up in. */
export interface Scope {
  sheet: EvaluatedSheet;
  line?: Value;
  across?: Value;
  target?: EvaluatedSheet;
  action?: Evaluation;
}

const OWNERS = ["sheet", "target"] as const;

function valueOf({ of, value }: Operand, scope: Scope): Value | undefined {
  if (of === "line" || of === "across") return follow(scope[of], value.path);
  const owner = scope[of];
  if (!owner) return null;
  const isName = value.source === "name" && owner instanceof EvaluatedSheet;
  return isName ? owner.name : owner.valueAt(value);
}

export const allHold = (conditions: ConditionView[], scope: Scope): boolean =>
  conditions.every(({ operand, holds }) => isSet(valueOf(operand, scope)) === holds);

export function askedSpecs(action: ActionView, game: Game): Specs {
  const specs = formulaOf(game, action.formula).inputs;
  return Object.fromEntries(action.asks.map((name) => [name, specs[name]]));
}

/** The input of the action's own sheet that gives its formula this input, if one does. */
export function sheetInputOf({ given }: ActionView, input: string | number): string | undefined {
  const operand = given.find(([name]) => name === input)?.[1];
  return operand?.of === "sheet" ? operand.value.path[0] : undefined;
}

/** The action's formula, run in the scope and on the player's answers. */
export function evaluateAction(action: ActionView, scope: Scope, answers: JsonObject, rng?: Rng) {
  const { game } = scope.sheet;
  const evaluation = new Evaluation(game, rng);
  const inputs = evaluation.check(askedSpecs(action, game), answers);
  const [specs, operands] = [formulaOf(game, action.formula).inputs, new Map(action.given)];
  const given = (name: string) => {
    const operand = operands.get(name);
    const value = operand ? valueOf(operand, scope) : null;
    const refuse = (message: string) => void evaluation.faults.push(refusal(message, [name]));
    if (value === undefined) {
      return refuse(
        operand?.of === "target" && scope.target
          ? gettext("Fix the marked values on {name}’s sheet first.", { name: scope.target.name })
          : gettext("Fix the marked values on the sheet first."),
      );
    }
    try {
      return convert(specs[name], value, operand?.value.title ?? name, game.library);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      return refuse(error.message);
    }
  };
  const inOrder = Object.keys(specs).map(
    (name) => [name, inputs.has(name) ? inputs.get(name) : given(name)] as const,
  );
  return evaluation.run(action.formula, new Map(inOrder));
}

/** A formula never saw a list's faulty items, so they are carried over to what replaces it. */
function withFaultyItems(sheet: EvaluatedSheet, name: string, value: Json | undefined) {
  const old = sheet.saved.inputs[name];
  const faults = sheet.faults.filter(({ kind, path }) => kind !== "refused" && path[0] === name);
  if (faults.some(({ kind }) => kind === "leftover")) {
    const names = { name: sheet.name, field: sheet.titleOf(name) };
    const message = gettext("Fix the invalid value in {name}’s {field} first.", names);
    throw new RuleError("RefusedError", message);
  }
  if (!Array.isArray(old) || !sheet.specs[name].many) return value;
  const faulty = new Set(faults.map(({ path }) => path[1]));
  return [...(Array.isArray(value) ? value : []), ...old.filter((_, index) => faulty.has(index))];
}

/** What the action replaces on one sheet. */
function replaced(sheet: EvaluatedSheet, sets: Assignment[], evaluation: Evaluation) {
  const { id, saved, specs, view, game } = sheet;
  const pairs = sets.flatMap(({ input, step }): [string, Json][] => {
    const [name] = input.value.path;
    const made = toStored(specs[name], evaluation.valueAt(step.value), game);
    const seen = toStored(specs[name], sheet.inputs.get(name), game);
    if (seen !== undefined && same(made, seen)) return [];
    return [[name, withDefaults(specs[name], withFaultyItems(sheet, name, made), game)]];
  });
  // Whether a tracker is full depends on its maximum afterwards.
  const inputs = { ...saved.inputs, ...Object.fromEntries(pairs) };
  const after = new EvaluatedSheet(id, { ...saved, inputs }, view, game);
  return pairs
    .map(([name, value]) => ({
      name,
      value: after.toStore(name, value),
      from: sheet.current(name),
      to: after.current(name),
    }))
    .filter(({ name, value }) => !same(value, saved.inputs[name]));
}

function changesOf(action: ActionView, scope: Scope, evaluation: Evaluation) {
  const changes: Change[] = [];
  const details: string[] = [];
  for (const owner of OWNERS) {
    const sheet = scope[owner];
    if (!sheet) continue;
    const sets = action.sets.filter(({ input }) => input.of === owner);
    for (const { name, value, from, to } of replaced(sheet, sets, evaluation)) {
      changes.push({ id: sheet.id, path: ["inputs", name], value });
      if (same(from, to)) continue;
      const [spec, title] = [sheet.specs[name], sheet.titleOf(name)];
      const change = changeOf(spec, from, to, sheet.game);
      const detail = spec.many ? labelled(title, change) : `${title} ${change}`;
      details.push(owner === "sheet" ? detail : labelled(sheet.name, detail));
    }
  }
  return { changes, details };
}

/** The inputs that its changes may depend on. A step, a line or a full tracker may need any. */
function readsOf({ given, sets, when }: ActionView, scope: Scope): Field[] {
  if (!sets.length) return [];
  // An input that it sets to what is there already is not among its changes.
  const operands = [
    ...given.map(([, operand]) => operand),
    ...when.map(({ operand }) => operand),
    ...sets.map(({ input }) => input),
  ];
  return OWNERS.flatMap((owner) => {
    const sheet = scope[owner];
    if (!sheet) return [];
    const used = operands.filter(
      ({ of, value }) => value.source !== "name" && (of === "line" ? "sheet" : of) === owner,
    );
    const isPlain = ({ of, value: { source, path } }: Operand) =>
      of !== "line" &&
      source === "input" &&
      !(sheet.saved.inputs[path[0]] == null && sheet.maximumOf(path[0]) !== null);
    const names = new Set(used.map(({ value }) => value.path[0]));
    const paths = used.every(isPlain) ? [...names].map((name) => ["inputs", name]) : [["inputs"]];
    return paths.map((path) => ({ id: sheet.id, path }));
  });
}

/** Throws the dice. It gives an entry to commit, or else why it is refused. */
export function perform(
  action: ActionView,
  scope: Scope,
  answers: JsonObject,
): { entry?: Entry; faults: Fault[] } {
  const evaluation = evaluateAction(action, scope, answers);
  if (!evaluation.isValid) return { faults: evaluation.faults };
  const after = { ...scope, action: evaluation };
  const words = (part: string | Operand) =>
    typeof part === "string" ? part : textOf(valueOf(part, after), part.value, evaluation.game);
  const said = action.says
    .filter(({ when }) => allHold(when, after))
    .map(({ parts }) => parts.map(words).join(""))
    .join(" ");
  try {
    const { changes, details } = changesOf(action, scope, evaluation);
    const values = { action: action.title, changes: details.join(", ") };
    const summary = details.length
      ? gettext("{action}: {changes}.", values)
      : gettext("{action}.", values);
    const entry = {
      text: said || summary,
      ids: OWNERS.flatMap((owner) => scope[owner]?.id ?? []),
      changes,
      reads: readsOf(action, scope),
      details: said ? details : [],
      thrown: evaluation.thrown.map(toLogged),
    };
    return { entry, faults: [] };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { faults: [refusal(error.message)] };
  }
}
