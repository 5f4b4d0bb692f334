// Runs an action's formula once, and makes of its result the changes and words for the log.
import { gettext } from "../i18n/gettext";
import type { ActionView, Assignment, Operand } from "../payloads/sheets";
import { convert } from "../runtime/convert";
import type { Rng } from "../runtime/dice";
import { RuleError } from "../runtime/errors";
import { getAt, setAt, type Json, type JsonObject, type Path } from "../storage/json";
import { specAt, withDefaults } from "./inputs";
import type { Said } from "./circumstances";
import { textOf } from "./display";
import { EvaluatedSheet, Evaluation, refusal, type Fault } from "./evaluate";
import { formulaOf, type Game, type Specs } from "./game";
import { toLogged, type Change, type Entry, type Field } from "./history";
import { same } from "./data";
import { lineLabel } from "./lines";
import { allHold, pathOf, valueOf, type Scope } from "./operands";
import { currentAt, titleAt, toStoreAt, withFullTrackers } from "./tracked";
import { agreeing, changeOf } from "./change_wording";
import { toStored } from "./stored";
import { labelled } from "./wording";
import { saidOf } from "./faults";

const OWNERS = ["sheet", "target"] as const;

const ownerOf = ({ of }: Operand) => (of === "line" ? "sheet" : of);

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
function withFaultyItems(sheet: EvaluatedSheet, at: Path, value: Json | undefined) {
  const [old, name, keys] = [getAt(sheet.saved, at), `${at[1]}`, at.slice(1)];
  const faults = sheet.faults.filter(
    ({ kind, path }) => kind !== "refused" && same(path.slice(0, keys.length), keys),
  );
  if (faults.some(({ kind }) => kind === "leftover")) {
    const names = { name: sheet.name, field: sheet.titleOf(name) };
    const message = gettext("Fix the invalid value in {name}’s {field} first.", names);
    throw new RuleError("RefusedError", message);
  }
  if (!Array.isArray(old) || !specAt(sheet.specs, keys, sheet.game).many) return value;
  const faulty = new Set(faults.map(({ path }) => path[keys.length]));
  return [...(Array.isArray(value) ? value : []), ...old.filter((_, index) => faulty.has(index))];
}

/** What the action replaces on one sheet. */
function replaced(sheet: EvaluatedSheet, sets: Assignment[], scope: Scope, evaluation: Evaluation) {
  const { id, saved, specs, view, game } = sheet;
  const written = sets.flatMap(({ input, step }) => {
    const path = pathOf(input, scope);
    const [name, spec] = [`${path[1]}`, specAt(specs, path.slice(1), game)];
    const isWhole = path.length === 2;
    const held = isWhole ? sheet.inputs.get(name) : valueOf(input, scope);
    const made = toStored(spec, evaluation.valueAt(step.value), game);
    const seen = toStored(spec, isWhole ? held && withFullTrackers(sheet, path, held) : held, game);
    if (seen !== undefined && same(made, seen)) return [];
    const value = withDefaults(spec, withFaultyItems(sheet, path, made), game);
    const title = isWhole ? sheet.titleOf(name) : titleAt(sheet, path, input.value.title);
    return { path, spec, title, value };
  });
  // Whether a tracker is full depends on its maximum afterwards.
  const changed = written.reduce((data, { path, value }) => setAt(data, path, value), saved);
  const after = new EvaluatedSheet(id, changed, view, game);
  return written
    .map(({ path, value, ...rest }) => ({
      ...rest,
      path,
      value: toStoreAt(after, path, value),
      from: currentAt(sheet, path),
      to: currentAt(after, path),
    }))
    .filter(({ path, value }) => !same(value, getAt(saved, path)));
}

function changesOf(action: ActionView, scope: Scope, evaluation: Evaluation) {
  const changes: Change[] = [];
  const details: string[] = [];
  for (const owner of OWNERS) {
    const sheet = scope[owner];
    if (!sheet) continue;
    const sets = action.sets.filter(({ input }) => ownerOf(input) === owner);
    for (const { path, spec, title, value, from, to } of replaced(sheet, sets, scope, evaluation)) {
      changes.push({ id: sheet.id, path, value });
      if (same(from, to)) continue;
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
      (operand) => operand.value.source !== "name" && ownerOf(operand) === owner,
    );
    const isPlain = ({ of, value: { source, path } }: Operand) =>
      of !== "line" &&
      source === "input" &&
      !sheet.view.partTrackers.some(({ input }) => input === path[0]) &&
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
): { entry?: Entry; faults: Fault[]; parts?: Said[] } {
  const evaluation = evaluateAction(action, scope, answers);
  if (!evaluation.isValid) return { faults: evaluation.faults };
  const after = { ...scope, action: evaluation };
  const words = (part: string | Operand) =>
    typeof part === "string" ? part : textOf(valueOf(part, after), part.value, evaluation.game);
  const sentences = action.says.filter(({ when }) => allHold(when, after));
  const said = sentences.map(({ parts }) => agreeing(parts.map(words))).join(" ");
  const parts = sentences.flatMap((one) => one.parts).map((part): Said => [part, words(part)]);
  try {
    const { changes, details } = changesOf(action, scope, evaluation);
    const values = { action: action.title, changes: details.join(", ") };
    const subject = scope.line ? lineLabel(scope.line) : action.subject;
    const summary = details.length
      ? gettext("{action}: {changes}.", values)
      : gettext("{action}.", { action: subject ? labelled(action.title, subject) : action.title });
    const entry = {
      text: said || summary,
      ids: OWNERS.flatMap((owner) => scope[owner]?.id ?? []),
      changes,
      reads: readsOf(action, scope),
      details: [...(said ? details : []), ...evaluation.warnings.map(({ message }) => message)],
      thrown: evaluation.thrown.map(toLogged),
    };
    return { entry, faults: [], parts: said ? parts : [[summary, summary]] };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { faults: [refusal(saidOf(error).message)] };
  }
}
