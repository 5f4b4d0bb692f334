// A tick list: all that is offered, each with a box and its text.
import "../chunks/whole_sheet";
import { useId, useState } from "preact/hooks";
import { ngettext } from "../i18n/gettext";
import type { TicksControl } from "../payloads/sheets";
import { setTick, ticksOf, type Tick } from "../sheets/ticks";
import { Button, classes, type ControlProps } from "./parts";
import { addSheetStyles } from "../page/styles";
import styles from "../styles/on_demand/ticks.css" with { type: "text" };

addSheetStyles(styles);

export function Ticks({ form, control, path }: ControlProps<TicksControl>) {
  // A dot keeps the ids apart from those of rows and headings.
  const stem = `page.tick.${useId()}`;
  const [showsAll, setShowsAll] = useState(false);
  const ticks = ticksOf(form, control, path);
  const offered = ticks.filter(({ isTicked, reason }) => isTicked || !reason);
  const barred = ticks.length - offered.length;
  const item = (tick: Tick, index: number) => {
    const { id, name, description, isTicked, reason } = tick;
    const notes = description || reason ? `${stem}.${index}` : undefined;
    return (
      <div key={id} class={classes("rw-tick", reason && (isTicked ? "rw-at-fault" : "rw-barred"))}>
        <label>
          <input
            type="checkbox"
            checked={isTicked}
            aria-disabled={Boolean(reason) && !isTicked}
            aria-invalid={Boolean(reason) && isTicked}
            aria-describedby={notes}
            onClick={(event) => reason && !isTicked && event.preventDefault()}
            onInput={({ currentTarget }) =>
              setTick(form, control, path, { ...tick, isTicked: currentTarget.checked })
            }
          />
          {name}
        </label>
        {notes && (
          <div id={notes}>
            {/* The compiler made this HTML from the author's Markdown, and escaped its text. */}
            <div dangerouslySetInnerHTML={{ __html: description }} />
            {reason && <em>{reason}</em>}
          </div>
        )}
      </div>
    );
  };
  const isDescribed = control.options.some(([, , description]) => description);
  return (
    <div class={classes("rw-ticks", isDescribed && "rw-described")}>
      {(showsAll ? ticks : offered).map(item)}
      {barred > 0 && (
        <Button aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {ngettext("{count} not available", "{count} not available", barred)}
        </Button>
      )}
    </div>
  );
}
