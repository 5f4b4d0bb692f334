// One combatant's seat: its name and its place in the order, above its sheet's playing view.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes } from "../forms/parts";
import { gettext, pgettext } from "../i18n/gettext";
import { pageLink } from "../page/dom";
import { displayName } from "../storage/names";
import type { Fight, Fighter } from "./fight";
import { setSeated } from "./seats";

interface Props {
  fight: Fight;
  fighter: Fighter;
  hasTurn: boolean;
  /** The element that its sheet is a copy of. */
  form: Element | undefined;
}

export function Seat({ fight, fighter, hasTurn, form }: Props) {
  const { id, saved, shownInitiative, isOut } = fighter;
  const name = displayName(saved.name);
  const [isWhole, setWhole] = useState(false);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const copy = form?.cloneNode(true);
    if (!(copy instanceof HTMLElement)) return;
    copy.dataset.seat = id;
    body.current?.append(copy);
  }, []);
  const mover = (by: -1 | 1, sign: string, label: string) => (
    <Button data-by={by} aria-label={label} title={label} onClick={() => fight.move(id, by)}>
      {sign}
    </Button>
  );
  // A refusal leads to its field, which a compact seat may hide.
  const reveal = ({ target }: Event) =>
    target instanceof Element && target.closest(".rw-said button") && setWhole(true);
  return (
    <section
      class={classes("rw-seat", !isWhole && "rw-compact", isOut && "rw-out")}
      data-id={id}
      aria-label={name}
      aria-current={hasTurn || undefined}
    >
      <header>
        {shownInitiative && (
          <span class="rw-initiative" title={gettext("Initiative")}>
            {shownInitiative}
          </span>
        )}
        <a href={pageLink(`${encodeURIComponent(saved.sheet)}/?--id=${id}`)}>{name}</a>
        {isOut && <mark>{pgettext("of a fight", "Out")}</mark>}
        {mover(-1, "↑", gettext("Move {name} earlier", { name }))}
        {mover(1, "↓", gettext("Move {name} later", { name }))}
        <Button
          aria-label={gettext("More of {name}", { name })}
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {gettext("More")}
        </Button>
      </header>
      {(isWhole || isOut) && (
        <p class="rw-buttons">
          {isWhole && (
            <Button onClick={() => fight.giveTurn(id)}>{gettext("Give the turn")}</Button>
          )}
          <Button onClick={() => setSeated(fight.store, fight.name, id, false)}>
            {gettext("Remove from the fight")}
          </Button>
        </p>
      )}
      <div key="sheet" ref={body} onClickCapture={reveal} />
    </section>
  );
}
