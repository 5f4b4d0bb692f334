// A list as boxes to tick: which are shown, and what a tick changes.
import { gettext } from "../i18n/gettext";
import type { TicksControl } from "../payloads/sheets";
import { getAt, type Path } from "../storage/json";
import { pathKey, toText } from "./data";
import type { FormState } from "./form_state";
import { SheetState } from "./sheet_state";

export interface Tick {
  id: string;
  name: string;
  /** In HTML. */
  description: string;
  isTicked: boolean;
  /** Why it cannot be ticked, or why it should no longer be. */
  reason?: string;
}

/** All that is offered, and whatever else is ticked. */
export function ticksOf(form: FormState, { options }: TicksControl, path: Path): Tick[] {
  const held = form.valueAt(path);
  const ticked = new Map((Array.isArray(held) ? held : []).map((id, n) => [toText(id), n]));
  const known = new Set(options.map(([id]) => id));
  const lost = [...ticked.keys()].filter((id) => !known.has(id)).map((id) => [id, id, ""]);
  const offered = form.offersAt(path);
  return [...options, ...lost].flatMap(([id, name, description]) => {
    const index = ticked.get(id);
    const tick = { id, name, description, isTicked: index !== undefined };
    if (index !== undefined) return { ...tick, reason: form.marks.get(pathKey([...path, index])) };
    const refusal = offered.whyNot(id);
    return refusal && !refusal.isListed ? [] : { ...tick, reason: refusal?.reason };
  });
}

/** It starts from what is stored now, which another tab may have changed. */
export function setTick(form: FormState, control: TicksControl, path: Path, tick: Tick): void {
  const held = getAt(form instanceof SheetState ? form.latest().saved : form.data, path) ?? [];
  if (!Array.isArray(held))
    return form.refuse(
      gettext("Fix the invalid value in {field} first.", { field: control.title }),
    );
  const others = held.filter((id) => toText(id) !== tick.id);
  const names = { item: tick.name, list: control.title };
  if (tick.isTicked) form.edit(path, [...others, tick.id]);
  else form.edit(path, others, gettext("Removed {item} from {list}.", names));
}
