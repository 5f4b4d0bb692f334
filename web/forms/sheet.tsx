// The view of a sheet or a calculator. templates/calculator.html has the same elements, in order.
import { Fragment, type ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { EntryLines, ThrownDice } from "#late/forms/entry_lines";
import { gettext, pgettext } from "../i18n/gettext";
import type { SectionView } from "../payloads/sheets";
import { isWaiting } from "../sheets/deferred";
import { isSet } from "../sheets/evaluate";
import { toLogged, type Entry } from "../sheets/history";
import type { SheetState } from "../sheets/sheet_state";
import type { Path } from "../storage/json";
import type { Persistence } from "../sheets/persistence";
import { ActionButtons } from "./buttons";
import { Field } from "./controls";
import { Log, Outcome } from "./journal";
import type { OddsPreview } from "./odds_client";
import { onDemand } from "./on_demand";
import { Button, Caption, classes, elementAt, fieldAt, Help, moreText } from "./parts";
import { Footer, Toolbar } from "./toolbar";
import { emptyClass, ValueOf } from "./values";
import { withEditing } from "./with_editing";

const MOST_MESSAGES = 3;

const Leftovers = onDemand(async () => (await import("./leftovers")).Leftovers);

interface Props {
  state: SheetState;
  /** A seat beside others has none. */
  persistence?: Persistence;
  /** The URL of the game's module. */
  module: string;
}

export function Sheet({ state, persistence, module }: Props) {
  const { layout, log, dialog } = state;
  const { answers, sections, odds, totals } = layout;
  const loaded = state.actions.module;
  const form = useRef<HTMLFormElement>(null);
  // A form with odds has their script before it is first drawn, so this never comes or goes.
  const preview = odds.length > 0 ? loaded?.useOdds(module, loaded.oddsJobOf(state)) : undefined;
  const { latest, entries } = persistence ? log.read() : { latest: undefined, entries: [] };
  const reverse = (entry: Entry) => withEditing(({ reverseEntry }) => reverseEntry(log, entry));
  const journal = { log, reverse, Lines: EntryLines };
  const reveal = (path: Path) => {
    state.reveal(path);
    if (!form.current) return;
    elementAt(form.current, path)?.scrollIntoView({ block: "center" });
    fieldAt(form.current, path)?.focus({ preventScroll: true });
  };
  const rollNow = () => {
    state.roll();
    form.current?.querySelector(".rw-answer")?.scrollIntoView({ block: "nearest" });
    form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  };
  // A choice that still waits for its script would put the dice away again.
  const roll = () => (isWaiting() ? withEditing(rollNow) : rollNow());
  return (
    <Fragment>
      {persistence && <Toolbar state={state} persistence={persistence} />}
      <form ref={form} autocomplete="off" novalidate onSubmit={(event) => event.preventDefault()}>
        <div class="rw-attention" hidden={!state.leftovers.length}>
          {state.leftovers.length > 0 && <Leftovers state={state} />}
        </div>
        {answers.length > 0 && (
          <div
            class={classes("rw-answer rw-fields", answers.length === 1 && "rw-alone")}
            role="group"
            aria-label={gettext("Answer")}
            aria-live={answers.length === 1 ? "polite" : undefined}
          >
            {answers.map((control) => (
              <Field form={state} control={control} />
            ))}
          </div>
        )}
        {sections.length > 0 && (
          <div class="rw-parts">
            {sections.map((section, index) => (
              <Section state={state} section={section} index={index} />
            ))}
          </div>
        )}
        {loaded && preview && <loaded.OddsPanel values={odds} preview={preview} />}
        {layout.steps.length > 0 && <Steps state={state} preview={preview} />}
        {layout.kind === "sheet" && <Log {...journal} entries={entries} />}
        <div class="rw-totals">
          {persistence && (
            <div class="rw-outcome" role="status">
              <Outcome {...journal} latest={latest} />
            </div>
          )}
          <Status state={state} reveal={reveal} />
          {loaded && preview && <loaded.LeadingOdds values={odds} preview={preview} />}
          {totals.length > 0 && (
            <div class="rw-sums rw-for-build" role="status">
              {totals.map((total) => (
                <div class={emptyClass(state, total)}>
                  <Caption title={total.title} />
                  <ValueOf form={state} view={total} />
                </div>
              ))}
            </div>
          )}
          {layout.rolls && (
            <Button primary data-does="roll" onClick={roll}>
              {state.seed ? gettext("Roll again") : pgettext("button", "Roll")}
            </Button>
          )}
          {layout.printed && (
            <Button extra="rw-for-build" onClick={() => print()}>
              {gettext("Print")}
            </Button>
          )}
        </div>
        {persistence && <Footer state={state} persistence={persistence} />}
        {layout.credit && <p class="rw-printed">{layout.credit}</p>}
      </form>
      {loaded && dialog && <loaded.Dialog key={dialog} dialog={dialog} module={module} />}
    </Fragment>
  );
}

interface FoldProps {
  state: SheetState;
  part: string;
  summary: string;
  class?: string;
  children: ComponentChildren;
}

const Fold = ({ state, part, summary, children, ...rest }: FoldProps) => (
  <details
    {...rest}
    data-fold={part}
    open={state.unfolded.has(part)}
    onToggle={({ currentTarget }) => state.setUnfolded(part, currentTarget.open)}
  >
    <summary>{summary}</summary>
    {children}
  </details>
);

function Section(props: { state: SheetState; section: SectionView; index: number }) {
  const { state, section } = props;
  const { title, actions, when } = section;
  const buttons = (
    <span class="rw-buttons">
      {actions.map((index) => (
        <ActionButtons state={state} index={index} primary={actions.length === 1} />
      ))}
    </span>
  );
  const body = (
    <Fragment>
      <Help html={section.help} />
      <div class="rw-fields">
        {section.fields.map(({ control, untitled }) => {
          const field = <Field form={state} control={control} />;
          return untitled ? <div class="rw-wide rw-untitled">{field}</div> : field;
        })}
      </div>
    </Fragment>
  );
  return (
    <section class={section.classes} hidden={when ? !isSet(state.sheet.valueAt(when)) : false}>
      {section.folded ? (
        <Fold state={state} part={`${props.index}`} summary={title || gettext("More")}>
          {buttons}
          {body}
        </Fold>
      ) : (
        <Fragment>
          {(title || actions.length > 0) && (
            <header>
              {title && <h2>{title}</h2>}
              {buttons}
            </header>
          )}
          {body}
        </Fragment>
      )}
    </section>
  );
}

function Steps({ state, preview }: { state: SheetState; preview?: OddsPreview }) {
  const { steps, requirements, odds } = state.layout;
  const OddsOf = state.actions.module?.OddsOf;
  const stepOdds = preview?.answer?.odds.slice(odds.length) ?? [];
  const charted = steps.filter(({ hasOdds }) => hasOdds);
  const summary = gettext("The working, step by step");
  return (
    <Fold state={state} part="working" summary={summary} class="rw-working rw-for-build">
      <ol>
        {steps.map((step) => {
          const own = step.hasOdds && stepOdds.at(charted.indexOf(step));
          return (
            <li class={emptyClass(state, step.value)}>
              <div>
                <b>{step.title}</b> <span class="rw-rule">= {step.rule}</span>
                <Help html={step.help} />
              </div>
              <ValueOf form={state} view={step.value} />
              {own && OddsOf && (
                <div class="rw-step-odds">
                  <OddsOf view={step.value} odds={own} />
                </div>
              )}
            </li>
          );
        })}
        {requirements.map(([heading, rule, note]) => (
          <li>
            <div>
              <b>{heading}</b> <span class="rw-rule">{rule}</span>
              <div class="rw-help">{note}</div>
            </div>
          </li>
        ))}
      </ol>
    </Fold>
  );
}

function Status({ state, reveal }: { state: SheetState; reveal: (path: Path) => void }) {
  const { messages, sheet } = state;
  const more = messages.length - MOST_MESSAGES;
  return (
    <div class="rw-said" role="status">
      <p class={classes("rw-status", messages.some(({ refused }) => refused) && "rw-refused")}>
        {messages.slice(0, MOST_MESSAGES).map(({ text, path, warns }) =>
          path ? (
            <button type="button" class={classes(warns && "rw-warns")} onClick={() => reveal(path)}>
              {text}
            </button>
          ) : (
            <span class={classes(warns && "rw-warns")}>{text}</span>
          ),
        )}
        {more > 0 && <span>{moreText(more)}</span>}
      </p>
      <p class="rw-thrown">
        {sheet.thrown.length > 0 && <ThrownDice thrown={sheet.thrown.map(toLogged)} />}
      </p>
    </div>
  );
}
