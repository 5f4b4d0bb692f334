// What a rule throws when it cannot give an answer. runtime/messages.py has the codes and words.
import { messageOf } from "#late/runtime/messages";
import { gettext, type Values } from "../i18n/gettext";
import type { MESSAGES } from "../payloads/runtime";

export type ErrorCode = keyof typeof MESSAGES;
/** The name of the class that the Python package raises in the same place. */
export type ErrorKind = (typeof MESSAGES)[ErrorCode][0];

const worded = (code: ErrorCode, values: Values): string => gettext(messageOf(code)[1], values);

export class RuleError extends Error {
  /** The inputs that may be at fault. */
  inputs: string[] = [];
  /** The values that its message shows. */
  shown: string[];

  constructor(
    readonly kind: ErrorKind,
    message: string,
    readonly code?: ErrorCode,
    readonly values: Values = {},
  ) {
    super(message);
    this.shown = Object.values(values).map(String);
  }

  /** The message as one about a form's field, with the field's label in place of its path. */
  labelled(label: string): string {
    return this.code && "where" in this.values
      ? worded(this.code, { ...this.values, where: label })
      : worded("invalid", { where: label, reason: this.message });
  }
}

export function fail(code: ErrorCode, values: Values = {}): never {
  throw new RuleError(messageOf(code)[0], worded(code, values), code, values);
}
