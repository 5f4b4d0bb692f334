// The game master's screen: the round and the turn, and a seat for each combatant in their order.
import { Fragment, render } from "preact";
import "../chunks/whole_sheet";
import { Button } from "../forms/parts";
import { gettext } from "../i18n/gettext";
import { all, el } from "../page/dom";
import type { Game } from "../sheets/game";
import type { Journal } from "../storage/journal";
import { displayName } from "../storage/names";
import { device } from "../storage/store";
import { Fight, type Fighter } from "./fight";
import { SourcePicker } from "./new_sheet";
import { isByInitiative } from "./order";
import { Seat } from "./seat";

const TURN = ".rw-seat[aria-current]";

interface Props {
  fight: Fight;
  order: Fighter[];
  journal: Journal;
}

function Bar({ fight, order, journal, turn }: Props & { turn?: Fighter }) {
  const { round } = fight;
  const passing = (pass: () => void) => () => {
    // On a phone, the last turn's outcome would cover the next one's seat.
    journal.say("");
    pass();
    document.querySelector(TURN)?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="rw-turns" hidden={!order.length}>
      <p role="status">
        <b>{gettext("Round {round}", { round })}</b>{" "}
        {turn && gettext("{name}’s turn", { name: displayName(turn.saved.name) })}
      </p>
      <Button primary onClick={passing(() => fight.nextTurn())}>
        {gettext("Next turn")}
      </Button>
      <Button onClick={passing(() => fight.endRound())}>{gettext("End the round")}</Button>
    </div>
  );
}

function Tools({ fight, order, journal }: Props) {
  const { game, store } = fight;
  const kinds = [...game.fighters.values()].filter(({ playable }) => playable);
  const sources = kinds.flatMap((kind) => kind.sources.map((source) => ({ kind, source })));
  const picker = ({ kind, source }: (typeof sources)[number]) => {
    const names = { title: kind.title, table: source.title };
    const isShared = sources.filter((other) => other.source.table === source.table).length > 1;
    return (
      <SourcePicker
        {...{ game, store, kind, source }}
        label={
          isShared ? gettext("{title} from {table}", names) : gettext("Add from {table}", names)
        }
        onStart={({ name }) => journal.say(gettext("{name} is in the fight.", { name }))}
      />
    );
  };
  return (
    <div class="rw-buttons rw-tools">
      {sources.map(picker)}
      {fight.finishedIn(order).length > 0 && (
        <Button onClick={() => fight.clearAway()}>{gettext("Clear away")}</Button>
      )}
      {!isByInitiative(order) && (
        <Button onClick={() => fight.sortByInitiative()}>{gettext("Sort by initiative")}</Button>
      )}
      {order.length > 0 && fight.round > 1 && (
        <Button onClick={() => fight.restart()}>{gettext("New fight")}</Button>
      )}
    </div>
  );
}

/** The roster has a template of each playable sheet. */
export async function showFight(roster: HTMLElement, journal: Journal): Promise<void> {
  const forms = new Map(
    all<HTMLTemplateElement>(roster, ":scope > template").flatMap(({ dataset, content }) =>
      all(content, "rw-calculator").map((form) => [dataset.sheet, form] as const),
    ),
  );
  const [first] = forms.values();
  const game = (await import(new URL(first.dataset.module ?? "", location.href).href)) as Game;
  await game.loadOdds();
  const fight = new Fight(device, game, roster.dataset.game ?? "");
  const screen = el("div", { class: "rw-screen" });
  const show = () => {
    const { order } = fight;
    const turn = fight.turnIn(order);
    const view = (
      <Fragment>
        <Bar fight={fight} order={order} journal={journal} turn={turn} />
        <Tools fight={fight} order={order} journal={journal} />
        <div class="rw-seats">
          {order.map((fighter) => (
            <Seat
              key={fighter.id}
              {...{ fight, fighter }}
              hasTurn={fighter === turn}
              form={forms.get(fighter.saved.sheet)}
            />
          ))}
        </div>
        {!order.length && (
          <p class="rw-nobody">{gettext("Nobody is in the fight yet. Choose some sheets.")}</p>
        )}
      </Fragment>
    );
    const focused = document.activeElement;
    render(view, screen);
    if (!(focused instanceof HTMLElement) || focused === document.activeElement) return;
    // A seat that moves loses the focus, and a button that has done its work goes.
    (focused.isConnected ? focused : screen.querySelector<HTMLElement>(".rw-turns button"))?.focus({
      preventScroll: true,
    });
  };
  roster.append(screen);
  // Beside the seats, the log has room to be open.
  const log = journal.log.querySelector("details");
  if (log && getComputedStyle(roster).display === "grid") log.open = true;
  device.addEventListener("change", show);
  show();
}
