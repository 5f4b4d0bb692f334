// Shows what a formula gives: numbers, rows, records, and lists as tables or as lines with buttons.
import { pageLink } from "../page/dom";
import { Fragment, type ComponentChildren } from "preact";
import type { OutputControl, ValueView } from "../payloads/sheets";
import { Dice } from "../runtime/dice";
import { showNumber } from "../runtime/format";
import { isNumber } from "../runtime/numbers";
import { Row, Table } from "../runtime/tables";
import { Fields, type Value } from "../runtime/values";
import { andMore, applicableFields, fieldsOf, isRecord, MOST_LINES } from "../sheets/display";
import { separatorAt, textOf, unitAfter } from "../sheets/display";
import { follow } from "../sheets/evaluate";
import type { FormState } from "../sheets/form_state";
import { headingOf, linesOf, type Line } from "../sheets/lines";
import { SheetState } from "../sheets/sheet_state";
import { isPicture } from "../storage/saved";
import { LineButtons } from "./buttons";
import { onDemand } from "./on_demand";
import { Caption, classes, Help, type ControlProps } from "./parts";

const Picture = onDemand(async () => (await import("./portrait")).Picture);

const isEmpty = (value: Value | undefined) =>
  value === null || value === "" || (Array.isArray(value) && !value.length);

/** The class that hides the element around a value while that does not apply. */
export function emptyClass(form: FormState, view: ValueView): string | undefined {
  if (!isEmpty(form.evaluation?.valueAt(view))) return undefined;
  return view.lines ? "rw-paper-only" : "rw-moot";
}

export const Output = ({ form, control }: ControlProps<OutputControl>) => (
  <div class={classes("rw-step", control.wide && "rw-wide", emptyClass(form, control.value))}>
    <Caption {...control} />
    <ValueOf form={form} view={control.value} />
    <Help html={control.help} />
  </div>
);

const LONGEST_FIGURE = 24;

/** Whether it is too wordy to be set as a big figure. */
function isPhrase(value: Value | undefined, view: ValueView, { game }: FormState) {
  if (typeof value !== "string" && !(value instanceof Row)) return false;
  const text = textOf(value, view, game);
  return text.length > LONGEST_FIGURE || /\s.*\p{Sentence_Terminal}$/u.test(text);
}

export function ValueOf({ form, view }: { form: FormState; view: ValueView }) {
  const value = form.evaluation?.valueAt(view);
  return (
    <div
      class={classes("rw-value", isPhrase(value, view, form) && "rw-phrase")}
      data-shows={JSON.stringify(view)}
    >
      {(form instanceof SheetState && actionLines(view, form)) || shown(value, view, form)}
    </div>
  );
}

function shown(value: Value | undefined, view: ValueView, form: FormState): ComponentChildren {
  const items = Array.isArray(value) ? value : [];
  if (view.lines || (items.length && (view.columns || view.numbered || items[0] instanceof Fields)))
    return table(items, view, form);
  if (items.length) {
    const item = (one: Value, n: number) => [separatorAt(items, n), shown(one, view, form)];
    return [items.slice(0, MOST_LINES).map(item), andMore(items)];
  }
  if (isRecord(value)) {
    return (
      <dl class="rw-terms">
        {applicableFields(value, form.game).map((field) => (
          <Fragment>
            <dt>{field.title}</dt>
            <dd>{shown(follow(value, field.path), field, form)}</dd>
          </Fragment>
        ))}
      </dl>
    );
  }
  if (value instanceof Row) {
    const mark = form.game.marks.get(value.where);
    return (
      <a class="rw-ref" href={`${pageOf(value.table, form)}#${value.id.replace(/^__/, "row.__")}`}>
        {value.name}
        {mark && <i class="rw-secret" data-mark={mark} />}
      </a>
    );
  }
  if (isPicture(value)) return <Picture reference={value} title={view.title ?? ""} />;
  if (value instanceof Table) return <a href={pageOf(value, form)}>{value.title}</a>;
  if (value instanceof Dice && value.notation.includes("d")) {
    return (
      <button type="button" class="rw-dice">
        {String(value)}
      </button>
    );
  }
  if (!isNumber(value)) return textOf(value, view, form.game) || null;
  const [number, unit] = [showNumber(value, view.show), unitAfter(value, view)];
  return unit ? [number, <small>{` ${unit}`}</small>] : number;
}

const pageOf = ({ key }: Table, { root }: FormState) =>
  pageLink(`${root}${key.split("/").map(encodeURIComponent).join("/")}/`);

function table(items: Value[], whole: ValueView, form: FormState) {
  const { lines = 0, numbered, blank = [], ...view } = whole;
  const [first] = items;
  const columns = view.columns ?? (isRecord(first) ? fieldsOf(first, form.game) : null);
  const paperOnly = (column: ValueView) =>
    column.source === "write" ? "rw-paper-only" : undefined;
  const cell = (line: number, column: ValueView, index: number) => {
    if (!items.length) return index ? null : blank.at(line);
    if (!columns) return shown(items.at(line), column, form);
    const value = column.source === "write" ? undefined : follow(items.at(line), column.path);
    return shown(value, column, form);
  };
  const row = (_: unknown, line: number) => (
    <tr class={line >= (items.length || blank.length || 1) ? "rw-paper-only" : undefined}>
      {numbered && <th scope="row">{line + 1}</th>}
      {(columns ?? [view]).map((column, index) => (
        <td class={paperOnly(column)} data-title={columns ? column.title : undefined}>
          {cell(line, column, index)}
        </td>
      ))}
    </tr>
  );
  return (
    <div class="rw-scroll" tabindex={0} role="group" aria-label={view.title}>
      <table class="rw-list">
        {columns && (
          <tr>
            {numbered && <td />}
            {columns.map((column) => (
              <th class={paperOnly(column)}>{column.title}</th>
            ))}
          </tr>
        )}
        {Array.from({ length: Math.min(Math.max(items.length, lines), MOST_LINES) }, row)}
      </table>
      {andMore(items)}
    </div>
  );
}

/** Each line under its first column, with the figures that apply and its buttons. */
function actionLines(list: ValueView, state: SheetState) {
  const { columns = [], actions } = list;
  const lines = actions && linesOf(state.sheet, list, state.view.actions[actions[0]].linesOf);
  if (!actions || !lines?.length) return undefined;
  const heading = headingOf(list);
  const others = columns.filter((column) => column.source !== "write" && column !== heading);
  const figure = (item: Value | undefined, column: ValueView) => {
    const value = follow(item, column.path);
    if (value === undefined || value === false || isEmpty(value)) return null;
    return (
      <span>
        <i>{column.title} </i>
        {value !== true && shown(value, column, state)}
      </span>
    );
  };
  const counts = new Map<string, number>();
  const item = (line: Line) => {
    const { name, value, across } = line;
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    // Keyed by name, so that a button that is half pressed never becomes another line's.
    return (
      <li key={`${name} ${count}`}>
        <b>{shown(across ?? follow(value, heading.path), heading, state)}</b>
        <LineButtons state={state} actions={actions} line={line} list={list} />
        <div>{across ? shown(value, heading, state) : others.map((c) => figure(value, c))}</div>
      </li>
    );
  };
  return <ul class="rw-lines-to-act">{lines.slice(0, MOST_LINES).map(item)}</ul>;
}
