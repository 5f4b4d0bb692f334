// What a picker does when it is used, and its list.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gettext, ngettext } from "../i18n/gettext";
import { addSheetStyles } from "../page/styles";
import type { PickerOption } from "../payloads/sheets";
import { fold } from "../search/match";
import { searchOptions, type Found } from "../sheets/options";
import styles from "../styles/on_demand/options.css" with { type: "text" };
import type { Picker } from "./picker";

addSheetStyles(styles);

// Only one is open at a time. A dot keeps the ids apart from those of rows and headings.
const LISTBOX_ID = "page.options";
const optionId = (index: number) => `page.option.${index}`;

export interface Open extends Found {
  /** The place after the last option is that of the line which shows the hidden ones. */
  active: number;
  query: string;
  showsAll: boolean;
}

const lineCount = ({ options, hidden }: Open) => options.length + (hidden ? 1 : 0);

/** The attributes that tie the field to its list. */
export const tiesTo = (open: Open) => ({
  "aria-controls": LISTBOX_ID,
  "aria-activedescendant":
    open.active >= 0 && open.active < lineCount(open) ? optionId(open.active) : undefined,
});

export function list({ offered, chosen, open, show }: Picker, query = ""): void {
  const showsAll = open?.showsAll ?? false;
  const found = searchOptions(offered(), query, showsAll);
  const active = query ? 0 : found.options.findIndex(({ id }) => id === chosen.id);
  show({ ...found, active, query, showsAll });
}

function showAll({ offered, show }: Picker, { query, options }: Open) {
  const found = searchOptions(offered(), query, true);
  show({ ...found, active: options.length, query, showsAll: true });
}

export function close({ current: field, chosen, show, pick }: Picker, option?: PickerOption) {
  show(undefined);
  if (field) field.value = chosen.name;
  if (option) pick(option.id);
}

export function type(picker: Picker, query: string): void {
  if (!query && picker.chosen.id) picker.pick("");
  // What waited before this may have put a name in the field.
  if (picker.current && picker.current.value !== query) picker.current.value = query;
  list(picker, query);
}

export function step(picker: Picker, by: number): void {
  const { open, show } = picker;
  if (!open) return list(picker);
  show({ ...open, active: Math.max(0, Math.min(open.active + by, lineCount(open) - 1)) });
}

export function enter(picker: Picker): void {
  const { open } = picker;
  if (open?.options[open.active]) close(picker, open.options[open.active]);
  else if (open?.hidden && open.active === open.options.length) showAll(picker, open);
}

/** A whole name that was typed counts as chosen. */
export function leave(picker: Picker, typed: string): void {
  const named = picker.open?.options.filter(({ name }) => fold(name) === fold(typed)) ?? [];
  close(picker, named.length === 1 && named[0].id !== picker.chosen.id ? named[0] : undefined);
}

function scrollTo({ current: list }: RefObject<HTMLElement | null>) {
  for (const element of [list, list?.querySelector("[aria-selected]")])
    element?.scrollIntoView({ block: "nearest" });
}

export function Listbox({ picker, open }: { picker: Picker; open: Open }) {
  const { options, active, more, hidden } = open;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollTo(ref), [open]);
  const note = more
    ? ngettext(
        "{count} more: type to narrow the list.",
        "{count} more: type to narrow the list.",
        more,
      )
    : !options.length && !hidden && gettext("Nothing matches.");
  return (
    <div
      ref={ref}
      id={LISTBOX_ID}
      class="rw-options"
      role="listbox"
      aria-label={gettext("Choices")}
      // The focus has to stay in the field.
      onMouseDown={(event) => event.preventDefault()}
    >
      {options.map((option, index) => (
        <div
          id={optionId(index)}
          role="option"
          aria-selected={index === active || undefined}
          class={option.isListed === undefined ? undefined : "rw-barred"}
          onClick={() => close(picker, option)}
        >
          <b>{option.name}</b>
          <i>{option.group}</i>
          {option.reason && <small class="rw-reason">{option.reason}</small>}
          <small>{option.hint}</small>
        </div>
      ))}
      {hidden > 0 && (
        <div
          id={optionId(options.length)}
          role="option"
          class="rw-show-all"
          aria-selected={active === options.length || undefined}
          onClick={() => showAll(picker, open)}
        >
          {ngettext(
            "Show {count} that is not offered",
            "Show {count} that are not offered",
            hidden,
          )}
        </div>
      )}
      {note && (
        <div role="option" aria-disabled>
          {note}
        </div>
      )}
    </div>
  );
}
