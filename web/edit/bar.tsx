// The bar below every page, and the panel that is open.
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../forms/parts";
import type { TableView } from "../payloads/edit";
import { PagePanel } from "./page_panel";
import { Lines, Mistakes } from "./parts";
import { ask } from "./requests";
import { addRow, PastePanel, RowPanel } from "./row_panel";
import type { Panel, Session } from "./session";
import { ShapePanel } from "./shape_panel";
import { StartPanel } from "./start_panel";

const keys = new WeakMap<Panel, number>();
let opened = 0;

export function Editor({ session }: { session: Session }) {
  const { panel } = session;
  if (panel && !keys.has(panel)) keys.set(panel, ++opened);
  return (
    <Fragment>
      {panel && <OpenPanel key={keys.get(panel)} session={session} panel={panel} />}
      <section
        key="bar"
        class="rw-edit-bar"
        aria-label="Editor"
        data-holds-reload={session.waiting > 0 || undefined}
      >
        <Status session={session} />
        <Buttons session={session} />
      </section>
    </Fragment>
  );
}

function OpenPanel({ session, panel }: { session: Session; panel: Panel }) {
  if (panel.kind === "row") return <RowPanel session={session} panel={panel} />;
  if (panel.kind === "paste") return <PastePanel session={session} panel={panel} />;
  if (panel.kind === "page") return <PagePanel session={session} {...panel} />;
  if (panel.kind === "shape") return <ShapePanel session={session} {...panel} />;
  return <StartPanel session={session} kind={panel.kind} />;
}

function Status({ session }: { session: Session }) {
  const { panel, report, forecast, mistakes } = session;
  const dismiss = () => {
    session.report = undefined;
    session.redraw();
  };
  return (
    <div class="rw-edit-status">
      {!panel && mistakes.length > 0 && session.changes.count > 0 && (
        <b>This cannot be saved yet.</b>
      )}
      <Mistakes session={session} mistakes={panel ? [] : mistakes} />
      <div role="status">
        {report && !panel && (
          <Fragment>
            <button type="button" class="rw-remove" aria-label="Dismiss" onClick={dismiss}>
              ×
            </button>
            <b>{report.heading}</b>
            {session.isStale && <i> Updating the page…</i>}
            <Lines lines={report.lines} />
          </Fragment>
        )}
      </div>
      {!panel && session.changes.count > 0 && <Lines lines={forecast?.followed} />}
    </div>
  );
}

function Buttons({ session }: { session: Session }) {
  const { here, changes, history, isBusy } = session;
  const { count } = changes;
  const [isOpen, setOpen] = useState(false);
  const onTable = (work: (view: TableView) => void) => () =>
    session.attempt(async () => work(await session.tableAt(location.pathname)));
  const set = (change: Partial<Session>) => {
    Object.assign(session, change);
    session.open(undefined);
  };
  const [game] =
    here?.tables.find(([key]) => key.startsWith(`${session.game}/`)) ?? here?.tables.at(0) ?? [];
  const openShape = async (table: string) =>
    session.open({ kind: "shape", table, was: await ask("shape", table) });
  const discard = () => {
    session.panel = undefined;
    session.change(() => changes.discard());
  };
  return (
    <div class="rw-edit-buttons">
      <label title="Turn this off to roll dice and follow the links in cells">
        <input
          type="checkbox"
          checked={!session.isPaused}
          onInput={() => set({ isPaused: !session.isPaused })}
        />
        Press to edit
      </label>
      {here?.refusal && <span>{here.refusal}</span>}
      {here &&
        game &&
        (here.tables.length > 1 || !location.pathname.startsWith(`/${encodeURI(game)}`)) && (
          <label>
            in
            <select
              aria-label="Game that is changed"
              value={game}
              onInput={({ currentTarget }) => set({ game: currentTarget.value.split("/")[0] })}
            >
              {here.tables.map(([key, title]) => (
                <option value={key}>{title}</option>
              ))}
            </select>
          </label>
        )}
      {here?.games[0] && (
        <Button extra="rw-edit-unfold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          More
        </Button>
      )}
      <span class="rw-edit-tools" data-open={isOpen || undefined} onClick={() => setOpen(false)}>
        {game && <Button onClick={onTable((view) => addRow(session, view))}>Add a row</Button>}
        {game && (
          <Button onClick={onTable((view) => session.open({ kind: "paste", view }))}>
            Paste rows
          </Button>
        )}
        {game && (
          <Button onClick={() => session.attempt(() => openShape(game))}>Title and columns</Button>
        )}
        {here?.page && (
          <Button onClick={() => session.attempt(() => session.openPage(here.page))}>
            Edit the text
          </Button>
        )}
        {here?.games[0] &&
          (["table", "chapter"] as const).map((kind) => (
            <Button onClick={() => session.open({ kind })}>New {kind}</Button>
          ))}
      </span>
      <span class="rw-edit-end">
        <Button
          disabled={isBusy || !(changes.canStepBack || history.undo)}
          title={changes.canStepBack ? "The last unsaved change" : history.undo}
          onClick={() => session.undo()}
        >
          Undo
        </Button>
        {history.redo && !count && (
          <Button
            title={history.redo}
            onClick={() => session.write("Redone", () => ask("redo", null))}
          >
            Redo
          </Button>
        )}
        {count > 0 && <Button onClick={discard}>Discard</Button>}
        {count > 0 && (
          <Button primary aria-disabled={isBusy} onClick={() => session.save()}>
            Save {count === 1 ? "1 change" : `${count} changes`}
          </Button>
        )}
      </span>
    </div>
  );
}
