// A picker with search: a combobox over a table's rows. picker_search.tsx does its work.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PickerOption } from "../payloads/sheets";
import { isWaiting } from "../sheets/deferred";
import type { Option } from "../sheets/options";
import type { Open } from "./picker_search";
import { editing, withEditing } from "./with_editing";

/** Always the latest, since a key may come before the view has drawn what the last one did. */
export interface Picker {
  /** Its field. */
  current: HTMLInputElement | null;
  chosen: PickerOption;
  offered: () => Option[];
  pick: (id: string) => void;
  open?: Open;
  show: (open?: Open) => void;
}

/** The attributes of its field, and its list. `pick` is told of each choice: an id, or "". */
export function usePicker(chosen: PickerOption, offered: Picker["offered"], pick: Picker["pick"]) {
  const shownId = useRef("");
  const [open, setOpen] = useState<Open>();
  const show = (next?: Open) => setOpen((picker.open = next));
  const ref = useRef<HTMLInputElement>(null);
  const picker: Picker = Object.assign(ref, { chosen, offered, pick, show });
  useLayoutEffect(() => {
    const field = ref.current;
    // A search that is being typed stays, unless the choice itself has changed.
    if (field && (shownId.current !== chosen.id || field !== document.activeElement))
      field.value = chosen.name;
    shownId.current = chosen.id;
  });
  const onKeyDown = (event: KeyboardEvent) => {
    const { key } = event;
    if (key === "ArrowDown" || key === "ArrowUp")
      withEditing(({ search }) => search.step(picker, key === "ArrowDown" ? 1 : -1));
    else if ((key === "Enter" || key === "Escape") && (picker.open || isWaiting())) {
      // What is typed next is a new search.
      if (isWaiting() && ref.current) ref.current.value = chosen.name;
      withEditing(({ search }) => (key === "Enter" ? search.enter : search.close)(picker));
    } else return;
    event.preventDefault();
  };
  const loaded = editing.module?.search;
  const field = {
    ref,
    role: "combobox" as const,
    "aria-expanded": Boolean(open),
    ...(open && loaded?.tiesTo(open)),
    onKeyDown,
    onClick() {
      if (!open) ref.current?.select();
      withEditing(({ search }) => search.list(picker));
    },
    onInput() {
      const query = ref.current?.value ?? "";
      withEditing(({ search }) => search.type(picker, query));
    },
    onFocusOut() {
      const typed = ref.current?.value ?? "";
      if (picker.open || isWaiting()) withEditing(({ search }) => search.leave(picker, typed));
    },
  };
  return { field, listbox: open && loaded && <loaded.Listbox picker={picker} open={open} /> };
}
