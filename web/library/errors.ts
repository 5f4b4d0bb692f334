// The errors that programs catch. The runtime has one class for all, whose `kind` names one of these.
import type { Values } from "../i18n/gettext";
import { PACKAGE_MESSAGES } from "../payloads/packages";
import * as runtime from "../runtime/errors";

export class RuleError extends Error {
  override name = "RuleError";

  constructor(
    message?: string,
    readonly code = "",
    readonly field: string | null = null,
  ) {
    super(message);
  }
}

// The names are written out, since a bundler may shorten those of the classes.
export class InputError extends RuleError {
  override name = "InputError";
}
export class RefusedError extends RuleError {
  override name = "RefusedError";
}
export class UnknownError extends RuleError {
  override name = "UnknownError";
}
export class NotApplicableError extends RuleError {
  override name = "NotApplicableError";
}
export class LimitError extends RuleError {
  override name = "LimitError";
}
export class LookupError extends RuleError {
  override name = "LookupError";
}

const KINDS = {
  RuleError,
  InputError,
  RefusedError,
  UnknownError,
  NotApplicableError,
  LimitError,
  LookupError,
};

/** Throws an error that only a program can meet. */
export function refuse(code: keyof typeof PACKAGE_MESSAGES, values: Values = {}): never {
  const [kind, words] = PACKAGE_MESSAGES[code];
  const message = words.replace(/\{(\w+)\}/g, (_, name: string) => `${values[name]}`);
  throw new KINDS[kind](message, code, "where" in values ? `${values.where}` : null);
}

/** Runs the runtime's code for a program. */
export function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof runtime.RuleError)) throw error;
    const field = error.values.where ?? error.inputs.findLast(Boolean);
    throw new KINDS[error.kind](error.message, error.code, field ? `${field}` : null);
  }
}
