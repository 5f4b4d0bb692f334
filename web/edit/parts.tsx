// What the editor's panels share.
import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Caption } from "../forms/parts";
import type { ExampleUpdate, Mistake, TableView } from "../payloads/edit";
import { getAt, type Json } from "../storage/json";
import { controlAt, inWords } from "./row_form";
import type { Session } from "./session";

interface FrameProps {
  session: Session;
  title: string;
  kind: "cell" | "side" | "wide";
  /** The element that it opens below. */
  at?: Element;
  submit: () => unknown;
  verb?: string;
  /** Further buttons. */
  more?: ComponentChildren;
  /** What stays in view while the fields scroll. By default, all the mistakes. */
  foot?: ComponentChildren;
  children: ComponentChildren;
}

const MARGIN = 8;
const FIELD = "input, select, textarea, button";

function place(panel: HTMLElement, at: Element): void {
  const { left, bottom } = at.getBoundingClientRect();
  const most = document.documentElement.clientWidth - panel.offsetWidth - MARGIN;
  panel.style.setProperty("--left", `${Math.max(MARGIN, Math.min(left, most)) + scrollX}px`);
  panel.style.setProperty("--top", `${bottom + scrollY + 2}px`);
}

export function Frame(props: FrameProps) {
  const { session, title, kind, at, submit, verb, more, foot, children } = props;
  const ref = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (ref.current && at?.isConnected) place(ref.current, at);
  });
  useLayoutEffect(() => {
    const [panel, opener] = [ref.current, document.activeElement];
    // A value comes before the menu that says whether it is known.
    const field = [":not([data-kind=state]) > label > :is(input, select, textarea)", FIELD]
      .map((selector) => panel?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    field?.focus({ preventScroll: true });
    if (field instanceof HTMLInputElement) field.select();
    if (kind === "cell") panel?.scrollIntoView({ block: "nearest" });
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    // The theme's one-key shortcuts are not for a menu that has the focus.
    event.stopPropagation();
    if (event.defaultPrevented || event.isComposing) return;
    // Nothing that was typed is lost to a key: only Cancel drops a longer edit.
    if (event.key === "Escape") return kind === "cell" ? session.cancel() : session.open(undefined);
    if (!((event.ctrlKey || event.metaKey) && (event.key === "Enter" || event.key === "s"))) return;
    event.preventDefault();
    submit();
  };
  return (
    <form
      ref={ref}
      class={`rw-edit-panel rw-edit-${kind}`}
      aria-label={title}
      data-holds-reload
      noValidate
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <b class="rw-edit-title">{title}</b>
      <div class="rw-edit-body">{children}</div>
      {foot ?? <Mistakes session={session} mistakes={session.mistakes} />}
      <div class="rw-edit-buttons">
        <Button primary type="submit" aria-disabled={session.isBusy}>
          {verb ?? "Save"}
        </Button>
        {more}
        <Button onClick={() => session.cancel()}>Cancel</Button>
      </div>
    </form>
  );
}

export const Labelled = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <div class="rw-field">
    <label>
      <Caption title={title} />
      {children}
    </label>
  </div>
);

/** For changes that are right only together with others. */
export const Later = ({ session }: { session: Session }) => (
  <Button onClick={() => session.open(undefined)} title="Keep this unsaved, and change more">
    Save later
  </Button>
);

/** Dice, as in "d6 cannot roll 7", keep their spelling. */
const sentence = (text: string) => text.replace(/^\p{L}(?!\d)/u, (first) => first.toUpperCase());

/** Messages set names and commands in backticks. */
const withCode = (text: string) =>
  text.split("`").map((part, n) => (n % 2 ? <code>{part}</code> : part));

interface MistakesProps {
  session: Session;
  mistakes: Mistake[];
  /** The table of the open row, whose mistakes need no place. */
  view?: TableView;
  /** What pressing a mistake's place does. By default it opens that row or page. */
  visit?: (mistake: Mistake) => unknown;
}

export const Mistakes = ({ session, mistakes, view, visit }: MistakesProps) => (
  <div class="rw-edit-mistakes" role="alert">
    {mistakes.map((mistake) => (
      <p>
        {!view && mistake.place && (
          <button
            type="button"
            class="rw-edit-place"
            disabled={!(mistake.row ?? mistake.page)}
            onClick={() => (visit ?? session.visit)(mistake)}
          >
            {mistake.place}
          </button>
        )}
        <b>{withCode(sentence(mistake.message))}</b>
        {mistake.hint && <span>{withCode(mistake.hint)}</span>}
        <Conflict session={session} mistake={mistake} view={view} />
        {mistake.examples && <Examples session={session} updates={mistake.examples} />}
      </p>
    ))}
  </div>
);

function Examples({ session, updates }: { session: Session; updates: ExampleUpdate[] }) {
  const gone = updates.filter(({ removed }) => removed).length;
  const examples = updates.length > 1 ? "the examples" : "the example";
  const deed = gone === updates.length ? `remove ${examples}` : `update ${examples}`;
  const save = () => {
    session.agreed = updates;
    // That panel holds changes of its own.
    if (session.panel?.kind !== "shape") return session.save();
    document.querySelector<HTMLFormElement>(".rw-edit-panel")?.requestSubmit();
  };
  return (
    <Fragment>
      {updates.map(({ name, words, removed }) => (
        <span class="rw-edit-example">
          <i>{name}</i>
          {removed ? <b> will be removed</b> : ""}: {withCode(words)}
        </span>
      ))}
      <span class="rw-edit-buttons rw-edit-agree">
        <Button aria-disabled={session.isBusy} onClick={save}>
          Save, and {deed}
          {gone > 0 && gone < updates.length && ` (removing ${gone})`}
        </Button>
      </span>
    </Fragment>
  );
}

function Conflict({
  session,
  mistake,
  view,
}: {
  session: Session;
  mistake: Mistake;
  view?: TableView;
}) {
  const { table = "", row = "", path, page = "", theirs, texts } = mistake;
  if (texts) {
    const both = () => session.change((changes) => changes.setPage(page, ...texts));
    return <Button onClick={both}>Keep both</Button>;
  }
  if (theirs === undefined) return null;
  const control = view && path && controlAt(view, path);
  const other = control && (inWords(view, control, getAt(theirs as Json, path)) || "—");
  const settle = (mine: boolean) => () =>
    session.change((changes) => changes.settle(table, row, theirs, mine, path?.[0].toString()));
  return (
    <span class="rw-edit-buttons">
      <Button onClick={settle(true)}>Keep mine</Button>
      <Button onClick={settle(false)}>{other ? `Take theirs: ${other}` : "Take theirs"}</Button>
    </span>
  );
}

export const Lines = ({ lines = [] }: { lines?: string[] }) => (
  <ul class="rw-edit-lines">
    {lines.map((line) => (
      <li>{line}</li>
    ))}
  </ul>
);
