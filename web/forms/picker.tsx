// A picker with search: a combobox over a table's rows.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gettext, ngettext } from "../i18n/gettext";
import type { PickerOption } from "../payloads/sheets";
import { fold } from "../search/match";
import { searchOptions, type Found, type Option } from "../sheets/options";

// Only one is open at a time. A dot keeps the ids apart from those of rows and headings.
const LISTBOX_ID = "page.options";
const optionId = (index: number) => `page.option.${index}`;

interface Open extends Found {
  /** The place after the last option is that of the line which shows the hidden ones. */
  active: number;
  query: string;
  showsAll: boolean;
}

const lineCount = ({ options, hidden }: Open) => options.length + (hidden ? 1 : 0);

/** The attributes of its field, and its list. `pick` is told of each choice: an id, or "". */
export function usePicker(
  chosen: PickerOption,
  offered: () => Option[],
  pick: (id: string) => void,
) {
  const ref = useRef<HTMLInputElement>(null);
  const shownId = useRef("");
  const [open, show] = useState<Open>();
  // A key may come before the view has drawn what the last one did.
  const latest = useRef(open);
  const setOpen = (next?: Open) => show((latest.current = next));
  useLayoutEffect(() => {
    const field = ref.current;
    // A search that is being typed stays, unless the choice itself has changed.
    if (field && (shownId.current !== chosen.id || field !== document.activeElement))
      field.value = chosen.name;
    shownId.current = chosen.id;
  });
  const search = (query = "", showsAll = latest.current?.showsAll ?? false) => {
    const found = searchOptions(offered(), query, showsAll);
    const active = query ? 0 : found.options.findIndex(({ id }) => id === chosen.id);
    setOpen({ ...found, active, query, showsAll });
  };
  const showAll = ({ query, options }: Open) => {
    const found = searchOptions(offered(), query, true);
    setOpen({ ...found, active: options.length, query, showsAll: true });
  };
  const close = (option?: PickerOption) => {
    setOpen(undefined);
    if (ref.current) ref.current.value = chosen.name;
    if (option) pick(option.id);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const open = latest.current;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const step = event.key === "ArrowDown" ? 1 : -1;
      if (!open) search();
      else {
        const active = Math.max(0, Math.min(open.active + step, lineCount(open) - 1));
        setOpen({ ...open, active });
      }
    } else if (event.key === "Enter" && open) {
      if (open.options[open.active]) close(open.options[open.active]);
      else if (open.hidden && open.active === open.options.length) showAll(open);
    } else if (event.key === "Escape" && open) close();
    else return;
    event.preventDefault();
  };
  const field = {
    ref,
    role: "combobox" as const,
    "aria-expanded": Boolean(open),
    "aria-controls": open && LISTBOX_ID,
    "aria-activedescendant":
      open && open.active >= 0 && open.active < lineCount(open) ? optionId(open.active) : undefined,
    onKeyDown,
    onClick() {
      if (!open) ref.current?.select();
      search();
    },
    onInput() {
      const query = ref.current?.value ?? "";
      if (!query && chosen.id) pick("");
      search(query);
    },
    onFocusOut() {
      const typed = fold(ref.current?.value ?? "");
      const named = latest.current?.options.filter(({ name }) => fold(name) === typed) ?? [];
      close(named.length === 1 && named[0].id !== chosen.id ? named[0] : undefined);
    },
  };
  return { field, listbox: open && <Listbox open={open} take={close} showAll={showAll} /> };
}

function scrollTo({ current: list }: RefObject<HTMLElement | null>) {
  for (const element of [list, list?.querySelector("[aria-selected]")])
    element?.scrollIntoView({ block: "nearest" });
}

interface ListboxProps {
  open: Open;
  take: (option: PickerOption) => void;
  showAll: (open: Open) => void;
}

function Listbox({ open, take, showAll }: ListboxProps) {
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
          onClick={() => take(option)}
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
          onClick={() => showAll(open)}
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
