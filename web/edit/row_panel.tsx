// The panels of a cell or a whole row, and of rows that are pasted.
import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Field } from "../forms/controls";
import { Button, Caption } from "../forms/parts";
import type { Mistake, TableView } from "../payloads/edit";
import { isNew } from "./changes";
import { Frame, Labelled, Later, Lines, Mistakes } from "./parts";
import { ask, refusal } from "./requests";
import { RowForm } from "./row_form";
import type { Panel, Session } from "./session";

type Props<Kind> = { session: Session; panel: Extract<Panel, { kind: Kind }> };

export function addRow(session: Session, view: TableView, after?: string, copies?: string): void {
  const cells = { ...(copies && session.changes.cellsOf(view, copies)), aliases: null };
  const name: unknown = Reflect.get(cells, view.naming);
  const renamed = view.named && typeof name === "string" && { [view.naming]: `${name} (copy)` };
  session.changes.startStep();
  const row = session.changes.add(view, { ...cells, ...renamed }, after, copies);
  // Not by `open`, since Cancel is to take the row away again.
  session.panel = { kind: "row", view, row, isFresh: true };
  session.redraw();
  if (copies) session.change(() => undefined);
}

export function RowPanel({ session, panel }: Props<"row">) {
  const { view, row, path, at } = panel;
  const form = useMemo(() => new RowForm(session, view, row), []);
  const controls = useMemo(() => form.controlsAt(path), []);
  const isOwn = (mistake: Mistake) => mistake.table === view.key && mistake.row === row;
  // The fields of a row that is being filled in are not at fault before it is saved.
  const isEarly = panel.isFresh && session.savedFrom !== panel;
  const own = session.mistakes.filter((mistake) => isOwn(mistake) && !(isEarly && mistake.blank));
  form.mark(own);
  const isAt = (name: unknown) => (mistake: Mistake) => mistake.path?.[0] === name;
  const others = own.filter((mistake) => !controls.some(({ path }) => isAt(path[0])(mistake)));
  const elsewhere = session.mistakes.filter((mistake) => !isOwn(mistake));
  const isDeleted = !session.changes.cellsOf(view, row);
  const restore = () =>
    session.change((changes) => {
      changes.setCells(view, row, changes.rowEdit(view.key, row)?.was ?? null);
    });
  return (
    <Frame
      session={session}
      title={`${view.title} › ${session.changes.nameOf(view, row)}`}
      kind={path && at ? "cell" : "side"}
      at={path && at}
      submit={() => session.save()}
      more={<Later session={session} />}
      foot={
        <Fragment>
          <Mistakes session={session} view={view} mistakes={isDeleted ? own : others} />
          <Mistakes session={session} mistakes={elsewhere} />
          {elsewhere.some(({ row }) => row) && (
            <div class="rw-help">You can change that row too, and then save both.</div>
          )}
          <Lines lines={session.forecast?.followed.slice(0, 3)} />
          {!isDeleted && <RowActions session={session} panel={panel} />}
        </Fragment>
      }
    >
      {isDeleted ? (
        <p>
          This row is to be deleted. <Button onClick={restore}>Keep it</Button>
        </p>
      ) : (
        controls.map((control) => (
          <div class="rw-edit-field">
            <Field form={form} control={control} />
            <Mistakes session={session} view={view} mistakes={own.filter(isAt(control.path[0]))} />
          </div>
        ))
      )}
      {Object.entries(view.computed)
        .filter(([name]) => !path || path[0] === name)
        .map(([, [title, rule]]) => (
          <div class="rw-edit-computed">
            <Caption title={`${title} is worked out as`} />
            {rule}
          </div>
        ))}
    </Frame>
  );
}

function RowActions({ session, panel: { view, row, path } }: Props<"row">) {
  const [isMoving, setMoving] = useState(false);
  const { changes } = session;
  const inherited = new Set(view.rows.filter((one) => one.inherited).map(({ id }) => id));
  const order = isMoving ? changes.order(view).filter((key) => !inherited.has(key)) : [];
  const remove = () => {
    const isAlone = !changes.count;
    session.panel = undefined;
    session.change(() => changes.setCells(view, row, null));
    if (isAlone) void session.save();
  };
  return (
    <Fragment>
      <div class="rw-edit-actions" role="group" aria-label="This row">
        {path && (
          <Button onClick={() => session.open({ kind: "row", view, row })}>Whole row</Button>
        )}
        <Button onClick={() => addRow(session, view, row)}>Add below</Button>
        <Button onClick={() => addRow(session, view, row, row)}>Copy</Button>
        {!inherited.has(row) && <Button onClick={() => setMoving(true)}>Move</Button>}
        <Button onClick={remove}>{isNew(row) ? "Leave out" : "Delete"}</Button>
      </div>
      {isMoving && (
        <Labelled title="Place">
          <select
            value={order[order.indexOf(row) - 1] ?? ""}
            onInput={({ currentTarget: { value } }) =>
              session.change(() => changes.move(view.key, row, value))
            }
          >
            <option value="">{inherited.size ? "After the base's rows" : "At the top"}</option>
            {order.map(
              (key) =>
                key !== row && <option value={key}>After {changes.nameOf(view, key)}</option>,
            )}
          </select>
        </Labelled>
      )}
    </Fragment>
  );
}

/** They are shown in the table, and checked, but not yet saved. */
export async function pasteRows(session: Session, view: TableView, text: string): Promise<void> {
  const rows = await ask("paste", { table: view.key, text });
  session.changes.startStep();
  session.panel = undefined;
  session.change((changes) => changes.paste(view, rows));
  if (!session.changes.count) throw refusal("the table has these rows already");
  setTimeout(() => document.querySelector("[data-fate]")?.scrollIntoView({ block: "center" }), 100);
}

export function PastePanel({ session, panel: { view } }: Props<"paste">) {
  const [text, setText] = useState("");
  return (
    <Frame
      session={session}
      title={`${view.title} › Paste rows`}
      kind="side"
      verb="Add these rows"
      submit={() => session.attempt(() => pasteRows(session, view, text))}
    >
      <div class="rw-field">
        <label>
          <Caption title="Rows from a spreadsheet" />
          <textarea rows={10} wrap="off" onInput={(event) => setText(event.currentTarget.value)} />
        </label>
        <div class="rw-help">
          Copy their headings too, or have them in this order: {view.titles.join(", ")}. A row with
          the name of one in the table changes that one.
        </div>
      </div>
    </Frame>
  );
}
