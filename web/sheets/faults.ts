// Finds the field that each of a formula's errors is about, and puts a form's faults into words.
import { gettext } from "../i18n/gettext";
import type { Control } from "../payloads/sheets";
import type { RuleError } from "../runtime/errors";
import type { Finding, Line } from "../runtime/judging";
import type { Path } from "../storage/json";
import { pathKey } from "./data";
import { isSet, type Evaluation, type Fault, type Said, type Warning } from "./evaluate";
import { firstText, type FormState, type Message } from "./form_state";
import type { Frame, Part } from "./parts";
import { labelled } from "./wording";

/** A runtime error is a clause, as in Python. An author's refusal stays as it was written. */
export function saidOf({ code, message, shown }: RuleError): Said {
  if (!code || code === "refused") return { message, shown };
  // Translators: the reason is an error, such as "this rule divides by zero".
  return { message: gettext("It has no result, as {reason}.", { reason: message }), shown };
}

function find(parts: Iterable<Part>, matches: (part: Part) => boolean): Part | undefined {
  for (const part of parts) {
    const found = matches(part) ? part : find(part.parts?.values() ?? [], matches);
    if (found) return found;
  }
  return undefined;
}

/** The innermost of these lines that was entered in one of the `suspects`. */
function lineAtFault(suspects: Part[], lines: Line[]): Part | undefined {
  let found: Part | undefined;
  for (const { items, index } of lines) {
    const within = found ? [found] : suspects;
    const list = find([...within, ...suspects], ({ value }) => value === items);
    const counted = [...(list?.parts?.values() ?? [])].filter(({ value }) => value !== undefined);
    // A list that a step has made still holds the very rows and records that were entered.
    const isItem = ({ value, spec }: Part) =>
      value === items[index] && (typeof value === "object" || Boolean(spec.of));
    found = counted.at(index) ?? find(within, isItem) ?? found;
  }
  return found;
}

/** Add what a formula found to an evaluation's faults and warnings. */
export function placeFindings(to: Evaluation, frame: Frame, findings: Finding[]): void {
  const { path, parts, inputs } = frame;
  const said = new Set<string>();
  for (const { error, lines, isWarning } of findings) {
    const { inputs: suspects, message } = error;
    const entered = suspects.flatMap((name) => parts.get(name) ?? []).reverse();
    const line = lineAtFault(entered, lines);
    // Of several inputs that share the blame, the last that has something in it.
    const input = suspects.findLast((suspect) => isSet(inputs.get(suspect))) ?? suspects[0];
    const at = line?.path ?? (input ? [...path, input] : path);
    const key = pathKey([message, ...(line?.path ?? [])]);
    if (said.has(key)) continue;
    said.add(key);
    if (isWarning) to.warnings.push({ kind: "warning", path: at, ...saidOf(error) });
    else to.faults.push({ kind: "refused", path: at, ...saidOf(error) });
  }
}

/** Several messages may follow each other, and an author's may lack its full stop. */
function withFullStop(text: string) {
  // Translators: makes a sentence of an error that has no full stop.
  return /\p{Sentence_Terminal}$/u.test(text) ? text : gettext("{clause}.", { clause: text });
}

/**
 * The titles of the controls along a path, as far as the form has them, and the last one's path.
 * `nameOf` gives the name of a list's line, to go among them. `marked` is the path of what shows
 * the fault: that control, or one of its ticks.
 */
function along(controls: Control[], path: Path, nameOf?: (item: Control, path: Path) => string) {
  const titles = new Set<string>();
  let [choices, depth] = [controls, 0];
  let tick: Path | undefined;
  for (;;) {
    const start = depth;
    let control = choices.find(
      ({ kind, path: keys }) => kind !== "output" && keys.every((k, n) => k === path[start + n]),
    );
    if (!control) {
      const found = depth ? path.slice(0, depth) : undefined;
      return { titles: [...titles].filter(Boolean), path: found, marked: tick ?? found };
    }
    titles.add(control.title);
    depth += control.path.length;
    if (control.kind === "switch") control = control.inner;
    choices = control.kind === "group" ? control.parts : [];
    if (control.kind === "list" && typeof path[depth] === "number") {
      choices = [{ ...control.item, path: [path[depth]] }];
      titles.add(nameOf?.(control.item, path.slice(0, depth + 1)) ?? "");
    }
    if (control.kind === "ticks" && typeof path[depth] === "number") {
      tick = path.slice(0, depth + 1);
      titles.add(nameOf?.(control, tick) ?? "");
    }
  }
}

/** Add faults to a form's messages and marks. `titleOf` names an input that has no control there. */
export function reportFaults(
  form: FormState,
  faults: (Fault | Warning)[],
  titleOf: (input: string) => string,
): void {
  const missing = new Map<string, Path | undefined>();
  for (const fault of faults) {
    if (fault.kind === "leftover") continue;
    const { message = "", shown = [] } = "message" in fault ? fault : {};
    const nameOf = (item: Control, line: Path) => {
      const name = firstText(item, form.valueAt(line), form.game);
      if (fault.kind !== "invalid") return message && !shown.includes(name) ? name : "";
      // A value that is invalid cannot name its own line.
      const field = fault.path.at(line.length - 1);
      const isOther = item.kind === "group" && field && field !== item.parts.at(0)?.path[0];
      return isOther ? name : "";
    };
    const { titles, path, marked } = along(form.controls, ["inputs", ...fault.path], nameOf);
    const label = path ? titles.join(", ") : titleOf(String(fault.path.at(0) ?? ""));
    if (fault.kind === "missing") {
      if (!missing.has(label)) missing.set(label, path);
      continue;
    }
    const [isInvalid, warns] = [fault.kind === "invalid", fault.kind === "warning"];
    const mark = withFullStop(fault.kind === "invalid" ? fault.error.labelled(label) : message);
    if (marked) {
      const key = pathKey(marked);
      const earlier = form.marks.get(key);
      if (warns && !earlier) form.warned.add(key);
      form.marks.set(key, earlier && earlier !== mark ? `${earlier} ${mark}` : mark);
    }
    const text = label && !isInvalid ? labelled(label, mark) : mark;
    if (text !== form.messages.at(-1)?.text)
      form.messages.push({ text, refused: !warns, path, ...(warns && { warns }) });
  }
  if (missing.size) {
    const [path] = missing.values();
    form.messages.push({ ...stillNeeded([...missing.keys()]), path });
  }
}

export const stillNeeded = (titles: string[]): Message => ({
  text: gettext("Still needed: {fields}.", { fields: titles.join(", ") }),
  refused: false,
});
