// One entry of the log, and the dice that were thrown.
import { Fragment, type ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { shownFaces } from "../dice/faces";
import { dateLocale, gettext } from "../i18n/gettext";
import { el } from "../page/dom";
import type { Entry, LoggedThrow } from "../sheets/history";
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

export const ThrownDice = ({ thrown }: { thrown: LoggedThrow[] }): ComponentChildren =>
  thrown.slice(0, MOST_THROWS).map((one) => one.shown.length > 0 && <Throw {...one} />);

export interface EntryProps {
  entry: Entry;
  /** Undoes an entry, or redoes it. */
  reverse: (entry: Entry) => void;
  dated?: boolean;
}

export function EntryLines({ reverse, entry, dated }: EntryProps): ComponentChildren {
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
        <ThrownDice thrown={thrown} />
        {small && <i>{small}</i>}
      </p>
      {!undone && refusals.map((refusal) => <p class="rw-refused">{refusal}</p>)}
    </Fragment>
  );
}
