// A record as its template reads. Mirrors templates.py.
import type { PhrasePart } from "../payloads/runtime";
import { showNumber } from "./format";
import { isNumber } from "./numbers";
import { text } from "./rules";
import { Fields, type Value } from "./values";

/** A record that has a template. */
export class Templated extends Fields {
  constructor(
    fields: Fields,
    readonly template: PhrasePart[],
  ) {
    super(fields, fields.where);
  }

  toString(): string {
    const isShown = [true];
    let said = "";
    for (const part of this.template) {
      if (typeof part === "string") {
        if (isShown.at(-1)) said += part;
        continue;
      }
      const [kind, name, ...show] = part;
      const value = this.get(name) ?? null;
      if (kind === "end") isShown.pop();
      else if (kind === "if") isShown.push(Boolean(isShown.at(-1)) && !isEmpty(value));
      else if (isShown.at(-1)) said += wordsOf(value, show);
    }
    return said;
  }
}

const isEmpty = (value: Value) =>
  value === null || value === false || value === "" || (Array.isArray(value) && !value.length);

export function wordsOf(value: Value, show: string[]): string {
  if (value === null) return "—";
  if (!Array.isArray(value)) return isNumber(value) ? showNumber(value, show) : text(value);
  const between = value[0] instanceof Templated ? "; " : ", ";
  return value.length ? value.map((item) => wordsOf(item, show)).join(between) : text(null);
}
