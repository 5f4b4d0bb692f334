// The buttons of actions: at the head of a section, on a tracker, or on a line.
import { Fragment } from "preact";
import { gettext } from "../i18n/gettext";
import type { ValueView } from "../payloads/sheets";
import { lineLabel, type Line } from "../sheets/lines";
import type { SheetState } from "../sheets/sheet_state";
import { labelled } from "../sheets/wording";
import { Button } from "./parts";

interface Props {
  state: SheetState;
  line?: Line;
  /** The step that shows the line, unless the input's own control does. */
  list?: ValueView;
}

/** An action's button, while it applies. One that rolls at a press has a second, for its odds. */
export function ActionButtons(props: Props & { index: number; primary: boolean }) {
  const { state, index, primary, line, list } = props;
  if (!state.offers(index, line)) return null;
  const { title, subject = line && lineLabel(line) } = state.view.actions[index];
  const label = subject ? labelled(title, subject) : title;
  const isEachRound = state.game.fighters.get(state.layout.sheet)?.eachRound.includes(index);
  const marks = {
    "data-action": index,
    "data-line": line?.key,
    "data-each-round": isEachRound || undefined,
  };
  const at = line && { list, key: line.key };
  return (
    <Fragment>
      <Button
        {...marks}
        primary={primary}
        aria-label={subject ? label : undefined}
        onClick={() => state.press(index, at)}
      >
        {title}
      </Button>
      {state.layout.dialogs[index]?.onRequest && (
        <Button
          {...marks}
          data-odds=""
          aria-label={gettext("Odds: {action}", { action: label })}
          onClick={() => state.press(index, at, true)}
        >
          {gettext("Odds")}
        </Button>
      )}
    </Fragment>
  );
}

export const LineButtons = ({ actions, ...on }: Props & { actions: number[] }) => (
  <span class="rw-buttons">
    {actions.map((index, rank) => (
      <ActionButtons {...on} index={index} primary={!rank} />
    ))}
  </span>
);
