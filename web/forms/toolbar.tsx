// What stands above and below a form: its choice of sheet and view, and its buttons for files.
import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gettext, pgettext } from "../i18n/gettext";
import type { SheetState } from "../sheets/sheet_state";
import { openFiles, saveFile } from "../storage/files";
import { movedSheets } from "../storage/moved_sheets";
import { installAdvice, whereKept } from "../storage/notices";
import type { Outcome } from "../storage/restore";
import { OnDevice, type Persistence } from "../sheets/persistence";
import { Button } from "./parts";
import { withEditing } from "./with_editing";

interface Props {
  state: SheetState;
  persistence: Persistence;
}

const gamesOf = ({ kinds }: OnDevice) => kinds.map(({ game }) => game);

const receiver = (kept: OnDevice) => (outcome: Outcome) =>
  withEditing(({ received }) => received(kept, outcome));

export function Toolbar({ state, persistence }: Props) {
  const kept = persistence instanceof OnDevice ? persistence : undefined;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (kept) ref.current?.after(movedSheets(kept.kinds, gamesOf(kept), receiver(kept)));
  }, []);
  if (!kept && !state.layout.playable) return null;
  const modeButton = (mode: string, label: string) => (
    <Button aria-pressed={state.mode === mode} onClick={() => state.setMode(mode)}>
      {label}
    </Button>
  );
  return (
    <div class="rw-keep" ref={ref}>
      {kept && <SheetMenu kept={kept} />}
      {kept && <Button onClick={() => kept.open()}>{pgettext("sheet", "New")}</Button>}
      {state.layout.playable && (
        <span class="rw-views" role="group" aria-label={pgettext("noun", "View")}>
          {modeButton("build", pgettext("view", "Build"))}
          {modeButton("play", pgettext("view", "Play"))}
        </span>
      )}
    </div>
  );
}

function SheetMenu({ kept }: { kept: OnDevice }) {
  const siblings = kept.siblings();
  const isStored = siblings.some(([id]) => id === kept.state.id);
  return (
    <select
      aria-label={gettext("Kept on this device")}
      value={isStored ? kept.state.id : ""}
      onChange={({ currentTarget }) => kept.open(currentTarget.value)}
    >
      {!isStored && <option value="">{gettext("New sheet")}</option>}
      {siblings.map(([id, { name }]) => (
        <option key={id} value={id}>
          {name || gettext("Unnamed")}
        </option>
      ))}
    </select>
  );
}

async function copyLink({ state, persistence }: Props) {
  try {
    await navigator.clipboard.writeText(persistence.link());
    state.log.say(gettext("Link copied."));
  } catch {
    state.log.say(gettext("Copy the link from the address bar."));
  }
}

export function Footer(props: Props) {
  const { state, persistence } = props;
  const kept = persistence instanceof OnDevice ? persistence : undefined;
  return (
    <Fragment>
      <p class="rw-actions">
        <Button onClick={() => void copyLink(props)}>{gettext("Copy link")}</Button>
        {kept ? (
          <FileButtons kept={kept} />
        ) : (
          <Button onClick={() => state.clear()}>{gettext("Start again")}</Button>
        )}
      </p>
      {kept && <StorageNotice kept={kept} />}
    </Fragment>
  );
}

function FileButtons({ kept }: { kept: OnDevice }) {
  const { id, store } = kept.state;
  const disabled = !store.get(id);
  return (
    <Fragment>
      <Button disabled={disabled} onClick={() => saveFile([id])}>
        {gettext("Save to a file")}
      </Button>
      <Button onClick={() => openFiles(kept.kinds, gamesOf(kept), receiver(kept))}>
        {gettext("Open a file")}
      </Button>
      <Button
        disabled={disabled}
        onClick={() => withEditing(({ duplicate }) => kept.openCopy(duplicate(id)))}
      >
        {gettext("Duplicate")}
      </Button>
      <Button
        disabled={disabled}
        onClick={() => withEditing(({ discard }) => kept.deleting(() => discard(id)))}
      >
        {gettext("Delete")}
      </Button>
    </Fragment>
  );
}

function StorageNotice({ kept }: { kept: OnDevice }) {
  const [text, setText] = useState("");
  useLayoutEffect(() => {
    const saved = kept.state.store.get(kept.state.id);
    const advice = installAdvice(saved !== undefined || kept.siblings().length > 0);
    void whereKept(saved ? [saved] : []).then((where) => setText(`${where} ${advice}`.trim()));
  });
  return <p class="rw-help rw-where rw-unprinted">{text}</p>;
}
