// A picker with search: a combobox over a table's rows.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { gettext, ngettext } from "../i18n/gettext";
import type { PickerOption } from "../payloads/sheets";
import { fold } from "../search/match";
import { searchOptions, type Found } from "../sheets/options";

// Only one is open at a time. A dot keeps the ids apart from those of rows and headings.
const LISTBOX_ID = "page.options";
const optionId = (index: number) => `page.option.${index}`;

interface Open extends Found {
  active: number;
}

/** The attributes of its field, and its list. `pick` is told of each choice: an id, or "". */
export function usePicker(
  chosen: PickerOption,
  offered: () => PickerOption[],
  pick: (id: string) => void,
) {
  const ref = useRef<HTMLInputElement>(null);
  const shownId = useRef("");
  const [open, setOpen] = useState<Open>();
  useLayoutEffect(() => {
    const field = ref.current;
    // A search that is being typed stays, unless the choice itself has changed.
    if (field && (shownId.current !== chosen.id || field !== document.activeElement))
      field.value = chosen.name;
    shownId.current = chosen.id;
  });
  const search = (query = "") => {
    const found = searchOptions(offered(), query);
    const active = query ? 0 : found.options.findIndex(({ id }) => id === chosen.id);
    setOpen({ ...found, active });
  };
  const close = (option?: PickerOption) => {
    setOpen(undefined);
    if (ref.current) ref.current.value = chosen.name;
    if (option) pick(option.id);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const step = event.key === "ArrowDown" ? 1 : -1;
      if (!open) search();
      else {
        const active = Math.max(0, Math.min(open.active + step, open.options.length - 1));
        setOpen({ ...open, active });
      }
    } else if (event.key === "Enter" && open) {
      if (open.options[open.active]) close(open.options[open.active]);
    } else if (event.key === "Escape" && open) close();
    else return;
    event.preventDefault();
  };
  const field = {
    ref,
    role: "combobox" as const,
    "aria-expanded": Boolean(open),
    "aria-controls": open && LISTBOX_ID,
    "aria-activedescendant": open?.options[open.active] && optionId(open.active),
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
      const named = open?.options.filter(({ name }) => fold(name) === typed) ?? [];
      close(named.length === 1 && named[0].id !== chosen.id ? named[0] : undefined);
    },
  };
  return { field, listbox: open && <Listbox open={open} take={close} /> };
}

function scrollTo({ current: list }: RefObject<HTMLElement | null>) {
  for (const element of [list, list?.querySelector("[aria-selected]")])
    element?.scrollIntoView({ block: "nearest" });
}

function Listbox({ open, take }: { open: Open; take: (option: PickerOption) => void }) {
  const { options, active, more } = open;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scrollTo(ref), [open]);
  const note = more
    ? ngettext(
        "{count} more: type to narrow the list.",
        "{count} more: type to narrow the list.",
        more,
      )
    : !options.length && gettext("Nothing matches.");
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
          onClick={() => take(option)}
        >
          <b>{option.name}</b>
          <i>{option.group}</i>
          <small>{option.hint}</small>
        </div>
      ))}
      {note && (
        <div role="option" aria-disabled>
          {note}
        </div>
      )}
    </div>
  );
}
