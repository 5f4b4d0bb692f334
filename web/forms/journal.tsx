// Shows the log, and the latest entry or notice where the player is looking.
import { Fragment, type FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { gettext } from "../i18n/gettext";
import type { Entry } from "../sheets/history";
import type { LogState } from "../sheets/log_state";
import type { EntryProps } from "./entry_lines";

interface Props {
  log: LogState;
  reverse: EntryProps["reverse"];
  /** entry_lines.tsx, or its stand-in. */
  Lines: FunctionComponent<EntryProps>;
}

/** The contents of an `.rw-outcome`. */
export function Outcome({ latest, log, reverse, Lines }: Props & { latest?: Entry }) {
  const { text, refused } = log.notice;
  if (!latest && !text) return null;
  return (
    <Fragment>
      {latest ? (
        <Lines reverse={reverse} entry={latest} />
      ) : (
        <p class={refused ? "rw-refused" : undefined}>{text}</p>
      )}
      <button
        type="button"
        class="rw-close"
        aria-label={gettext("Close")}
        onClick={() => log.say("")}
      >
        ×
      </button>
    </Fragment>
  );
}

export function Log({
  entries,
  latest,
  reverse,
  Lines,
}: Props & { entries: Entry[]; latest?: Entry }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="rw-log"
      hidden={!entries.length}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{gettext("Log")}</summary>
      <ol>
        {isOpen &&
          entries.map((entry) => (
            <li class={entry.key === latest?.key ? "rw-latest" : undefined}>
              <Lines reverse={reverse} entry={entry} dated />
            </li>
          ))}
      </ol>
    </details>
  );
}
