// A record as its template reads. Mirrors templates.py.
import type { PhrasePart } from "../payloads/runtime";
import { showNumber } from "./format";
import { isNumber } from "./numbers";
import { text } from "./rules";
import { Fields, Unknown, type Value } from "./values";

/** A record that has a template. */
export class Templated extends Fields {
  constructor(
    fields: Fields,
    readonly template: PhrasePart[],
  ) {
    super(fields, fields.where);
  }

  toString = (): string => {
    const field = (name: string) => this.get(name) ?? null;
    return filled(this.template, field, (name, show) => wordsOf(field(name), show));
  };
}

const isEmpty = (value: unknown) =>
  value == null || value === false || value === "" || (Array.isArray(value) && !value.length);

/** Its words and its fields, but for the groups whose field is empty. */
export function filled(
  template: PhrasePart[],
  field: (name: string) => unknown,
  words: (name: string, show: string[]) => string,
): string {
  const isShown = [true];
  let said = "";
  for (const part of template) {
    if (typeof part === "string" || part[0] === "field") {
      if (isShown.at(-1)) said += typeof part === "string" ? part : words(part[1], part.slice(2));
    } else if (part[0] === "if") isShown.push(Boolean(isShown.at(-1)) && !isEmpty(field(part[1])));
    else isShown.pop();
  }
  return said;
}

// Not translated: a formula can read this text, and must give what it gives in Python.
function wordsOf(value: Value, show: string[]): string {
  if (value === null) return "—";
  if (value instanceof Unknown) return "unknown";
  if (!Array.isArray(value)) return isNumber(value) ? showNumber(value, show) : text(value);
  const between = value[0] instanceof Templated ? "; " : ", ";
  return value.length ? value.map((item) => wordsOf(item, show)).join(between) : "none";
}
