// Shows the log, and the latest entry or notice where the player is looking.
import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { shownFaces } from "../dice/faces";
import { dateLocale, gettext } from "../i18n/gettext";
import { el } from "../page/dom";
import type { Entry, LoggedThrow } from "../sheets/history";
import type { LogState } from "../sheets/log_state";
import { Button } from "./parts";

const MOST_THROWS = 40;

function Throw({ dice, total, shown }: LoggedThrow) {
  const ref = useRef<HTMLSpanElement>(null);
  // Every page shows faces in one way, and most have no Preact.
  useLayoutEffect(() => {
    const faces = shownFaces(shown.slice(0, MOST_THROWS), total);
    ref.current?.replaceChildren(`${dice} `, el("b", {}, total), ...faces);
  }, [dice, total, shown.join()]);
  return <span ref={ref} data-faces={shown.join()} />;
}

export const thrownDice = (thrown: LoggedThrow[]) =>
  thrown.slice(0, MOST_THROWS).map((one) => one.shown.length > 0 && <Throw {...one} />);

interface Props {
  log: LogState;
  /** Undoes an entry, or redoes it. */
  reverse: (entry: Entry) => void;
}

function EntryLines({ reverse, entry, dated }: Props & { entry: Entry; dated?: boolean }) {
  const { text, undone, thrown = [], details = [], time = 0, key } = entry;
  const { circumstances = [], refusals = [] } = entry;
  const when =
    dated &&
    new Date(time).toLocaleString(dateLocale(), { dateStyle: "short", timeStyle: "short" });
  const small = [...details, when].filter(Boolean).join(" · ");
  return (
    <Fragment>
      {/* With a new key, a screen reader reads it out even if the words are the same. */}
      <p class="rw-sentence" key={key}>
        {undone ? [gettext("Undone:"), " ", <s>{text}</s>] : text}
      </p>
      <Button onClick={() => reverse(entry)}>{undone ? gettext("Redo") : gettext("Undo")}</Button>
      {/* At the foot of a sheet it may scroll, which needs the focus. */}
      <p class="rw-thrown" tabindex={dated ? undefined : 0}>
        {circumstances.length > 0 && <strong>{circumstances.join(" · ")}</strong>}
        {thrownDice(thrown)}
        {small && <i>{small}</i>}
      </p>
      {!undone && refusals.map((refusal) => <p class="rw-refused">{refusal}</p>)}
    </Fragment>
  );
}

/** The contents of an `.rw-outcome`. */
export function Outcome({ latest, ...props }: Props & { latest?: Entry }) {
  const { log } = props;
  const { text, refused } = log.notice;
  if (!latest && !text) return null;
  return (
    <Fragment>
      {latest ? (
        <EntryLines {...props} entry={latest} />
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

export function Log({ entries, latest, ...props }: Props & { entries: Entry[]; latest?: Entry }) {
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
              <EntryLines {...props} entry={entry} dated />
            </li>
          ))}
      </ol>
    </details>
  );
}
