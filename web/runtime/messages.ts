// The kind and the words of each error. runtime/messages.py has them.
import { MESSAGES } from "../payloads/runtime";
import type { ErrorCode, ErrorKind } from "./errors";

export const messageOf = (code: ErrorCode): readonly [kind: ErrorKind, words: string] =>
  MESSAGES[code];
