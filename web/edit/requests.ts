// Asks the server of `rulewright serve --edit`. The editor's words are for authors, so they are not translated.
import { TOKEN_HEADER } from "../payloads/edit";
import type { Draft, History, Mistake, NewPart, Outcome, Paste, PastedRow } from "../payloads/edit";
import type { PageView, Shape, ShapeEdit, TableView } from "../payloads/edit";

interface Requests {
  page: [string, PageView];
  table: [string, TableView];
  text: [string, string];
  types: [string, [string, string][]];
  paste: [Paste, PastedRow[]];
  shape: [string, Shape];
  reshape: [ShapeEdit, Outcome];
  check: [Draft, Outcome];
  save: [Draft, Outcome];
  start: [NewPart, Outcome];
  history: [null, History];
  undo: [null, Outcome];
  redo: [null, Outcome];
}

export class Refused extends Error {
  constructor(readonly mistakes: Mistake[]) {
    super(mistakes[0].message);
  }
}

export const refusal = (message: string, hint = "") => new Refused([{ message, hint, place: "" }]);

export const mistakesOf = (error: unknown): Mistake[] =>
  (error instanceof Refused ? error : refusal(String(error))).mistakes;

/** What the server has put on the editor's script. */
export const settings = { ...document.currentScript?.dataset };

/** It throws `Refused`. */
export async function ask<Name extends keyof Requests>(
  name: Name,
  request: Requests[Name][0],
): Promise<Requests[Name][1]> {
  const response = await fetch(`/.rulewright/edit/${name}`, {
    method: "POST",
    headers: { [TOKEN_HEADER]: settings.token ?? "" },
    body: JSON.stringify(request),
  }).catch(() => {
    const hint = "Your changes are kept. Start `rulewright serve --edit` again.";
    throw refusal("the server does not answer", hint);
  });
  const reply: { answer: Requests[Name][1]; mistakes?: Mistake[] } = await response.json();
  if (reply.mistakes) throw new Refused(reply.mistakes);
  return reply.answer;
}
