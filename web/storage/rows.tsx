// The roster's rows: a kept sheet, and a deleted one.
import { pageLink } from "../page/dom";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gettext } from "../i18n/gettext";
import type { KeptSheet } from "../payloads/storage";
import { Button, showDialog, whenChanged } from "./dialog";
import { valuesOf } from "./differences";
import { saveFile } from "./files";
import { displayName } from "./names";
import type { Saved } from "./saved";
import { discard } from "./sheets";
import { device } from "./store";

interface SheetProps {
  id: string;
  saved: Saved;
  kind?: KeptSheet;
}

const SheetLink = ({ id, saved, kind }: SheetProps) =>
  kind ? (
    <a href={pageLink(`${kind.href}?--id=${id}`)}>{displayName(saved.name)}</a>
  ) : (
    <b>{displayName(saved.name)}</b>
  );

/** A sheet that the site has no page for can still be read, and saved. */
function showValues(id: string, saved: Saved): void {
  const dialog = showDialog(
    displayName(saved.name),
    <table class="rw-differences">
      {[...valuesOf(saved).values()].map(({ label, text }) => (
        <tr>
          <th scope="row">{label}</th>
          <td>{text}</td>
        </tr>
      ))}
    </table>,
    <>
      <Button label={gettext("Close")} onClick={() => dialog.close()} />
      <Button label={gettext("Save to a file")} onClick={() => saveFile([id])} primary />
    </>,
  );
}

interface SheetRowProps extends SheetProps {
  namesGame: boolean;
  /** Undefined where the sheet can have no seat. */
  seated?: boolean;
  onSeat: () => void;
  onDuplicate: () => void;
}

export function SheetRow({
  id,
  saved,
  kind,
  namesGame,
  seated,
  onSeat,
  onDuplicate,
}: SheetRowProps) {
  const name = displayName(saved.name);
  const { game, sheet } = saved;
  const about = kind
    ? [namesGame && kind.gameTitle, kind.title].filter(Boolean).join(" · ")
    : gettext("This site no longer has the sheet {game}/{sheet}", { game, sheet });
  const seatLabel = gettext("Show {name} side by side", { name });
  return (
    <li>
      {seated !== undefined && (
        <input type="checkbox" checked={seated} aria-label={seatLabel} onChange={onSeat} />
      )}
      <span>
        <SheetLink id={id} saved={saved} kind={kind} />
        <small>{about}</small>
      </span>
      {kind ? (
        <Button
          label={gettext("Duplicate")}
          name={gettext("Duplicate {name}", { name })}
          onClick={onDuplicate}
        />
      ) : (
        <Button
          label={gettext("Show")}
          name={gettext("Show {name}", { name })}
          onClick={() => showValues(id, saved)}
        />
      )}
      <Button
        label={gettext("Delete")}
        name={gettext("Delete {name}", { name })}
        onClick={() => discard(id)}
      />
    </li>
  );
}

/** A button that must be pressed twice. */
export function EraseButton({ ids, label, name }: { ids: string[]; label: string; name: string }) {
  const [asked, setAsked] = useState(false);
  const confirm = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => confirm.current?.focus(), [asked]);
  const erase = () => {
    for (const id of ids) device.erase(id);
    device.announce();
  };
  // It is another element, so that the second half of a double tap does not count as a press.
  if (!asked) return <Button label={label} name={name} onClick={() => setAsked(true)} />;
  return (
    <button type="button" class="rw-button" ref={confirm} onClick={erase}>
      {gettext("Erase for good")}
    </button>
  );
}

export function DeletedRow({ id, saved }: SheetProps) {
  const name = displayName(saved.name);
  const about = [saved.copyOf && gettext("Another version"), whenChanged(saved)];
  const restore = () => {
    device.toggle(id);
    device.announce();
  };
  return (
    <li>
      <span>
        <div>{name}</div>
        <small>{about.filter(Boolean).join(" · ")}</small>
      </span>
      <Button
        label={gettext("Restore")}
        name={gettext("Restore {name}", { name })}
        onClick={restore}
      />
      <EraseButton ids={[id]} label={gettext("Erase…")} name={gettext("Erase {name}", { name })} />
    </li>
  );
}
