// The bar below every page, and the panel that is open.
import { Fragment } from "preact";
import { Button } from "../forms/parts";
import type { Mistake, TableView } from "../payloads/edit";
import { openPage, PagePanel } from "./page_panel";
import { Lines, Mistakes } from "./parts";
import { ask } from "./requests";
import { addRow, PastePanel, RowPanel } from "./row_panel";
import type { Panel, Session } from "./session";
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
        data-holds-reload={session.isBusy || undefined}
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
  return <StartPanel session={session} kind={panel.kind} />;
}

function Status({ session }: { session: Session }) {
  const { panel, report, forecast, mistakes } = session;
  const isInPanel = ({ table, row }: Mistake) =>
    panel?.kind === "row" ? table === panel.view.key && row === panel.row : panel !== undefined;
  const visit = ({ table, row, page }: Mistake) =>
    session.attempt(async () => {
      if (table && row) session.open({ kind: "row", view: await session.table(table), row });
      else if (page) await openPage(session, page);
    });
  const dismiss = () => {
    session.report = undefined;
    session.redraw();
  };
  return (
    <div class="rw-edit-status">
      <Mistakes
        session={session}
        mistakes={mistakes.filter((one) => !isInPanel(one))}
        visit={visit}
      />
      <div role="status">
        {report && !panel && (
          <Fragment>
            <button type="button" class="rw-remove" aria-label="Dismiss" onClick={dismiss}>
              ×
            </button>
            <b>{report.heading}</b>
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
  const onTable = (work: (view: TableView) => void) => () =>
    session.attempt(async () => work(await session.tableAt(location.pathname)));
  const set = (change: Partial<Session>) => {
    Object.assign(session, change);
    session.open(undefined);
  };
  const [game] =
    here?.tables.find(([key]) => key.startsWith(`${session.game}/`)) ?? here?.tables.at(0) ?? [];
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
      {game && <Button onClick={onTable((view) => addRow(session, view))}>Add a row</Button>}
      {game && (
        <Button onClick={onTable((view) => session.open({ kind: "paste", view }))}>
          Paste rows
        </Button>
      )}
      {here?.page && (
        <Button onClick={() => session.attempt(() => openPage(session, here.page))}>
          Edit the text
        </Button>
      )}
      {here?.games[0] &&
        (["table", "chapter"] as const).map((kind) => (
          <Button onClick={() => session.open({ kind })}>New {kind}</Button>
        ))}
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
