// A form's controls. Each is given its value's path, and changes that value alone.
// control_markup.py makes the same elements for the time before this has loaded.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Lines, Menu, Switch } from "#late/forms/rare_controls";
import { gettext, respelled } from "../i18n/gettext";
import type { CheckboxControl, Control, IntegerControl } from "../payloads/sheets";
import type { GroupControl, Input, LinesControl, ListControl } from "../payloads/sheets";
import type { PickerControl, TextControl, TicksControl } from "../payloads/sheets";
import type { FormState } from "../sheets/form_state";
import { optionOf } from "../sheets/game";
import { SheetState } from "../sheets/sheet_state";
import { pathKey, toText } from "../sheets/data";
import type { Json, Path } from "../storage/json";
import { lineAt } from "../sheets/tracked";
import { LineButtons } from "./buttons";
import { onDemand } from "./on_demand";
import { Button, Caption, fieldAt, Help, marksOf, Memo, type ControlProps } from "./parts";
import { usePicker } from "./picker";
import { TrackerField } from "./tracker";
import { Output } from "./values";

export type NativeField = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** What a field holds, as the sheet stores it. */
export function readField(form: FormState, path: Path, field: NativeField): Json {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked;
  // A number field gives no text unless that is a number.
  return field.validity.badInput ? "?" : form.parse(path, field.value);
}

export function Field(props: { form: FormState; control: Control; parent?: Path }) {
  const { form, control, parent = [] } = props;
  const path = [...parent, ...control.path];
  const field = fieldOf(control, { form, path });
  if (!control.actions || control.kind === "tracker" || !(form instanceof SheetState)) return field;
  return (
    <div class="rw-acting">
      {field}
      <LineButtons state={form} actions={control.actions} line={lineAt(form.sheet, path)} />
    </div>
  );
}

const Portrait = onDemand(async () => (await import("./portrait")).Portrait);
const Ticks = onDemand(async () => (await import("./ticks")).Ticks);

function fieldOf(control: Control, at: { form: FormState; path: Path }) {
  const { form } = at;
  switch (control.kind) {
    case "text":
    case "integer":
      return <TextField {...at} control={control} />;
    case "checkbox":
      return <Checkbox {...at} control={control} />;
    case "menu":
      return <Menu {...at} control={control} />;
    case "picker":
      return <Picker {...at} control={control} />;
    case "tracker":
      return form instanceof SheetState ? (
        <TrackerField form={form} path={at.path} control={control} />
      ) : null;
    case "ticks":
      return (
        <FieldSet {...at} control={control}>
          <Ticks {...at} control={control} />
        </FieldSet>
      );
    case "portrait":
      return <Portrait {...at} control={control} />;
    case "group":
      return <Group {...at} control={control} />;
    case "list":
      return <List {...at} control={control} />;
    case "switch":
      return <Switch {...at} control={control} />;
    case "lines":
      return <Lines {...at} control={control} />;
    case "output":
      return <Output {...at} control={control} />;
  }
}

/** The attributes of the native field that edits the value at a path. */
export const bound = (form: FormState, path: Path) => ({
  "data-path": pathKey(path),
  "aria-invalid": form.marks.has(pathKey(path)) || undefined,
  onInput: ({ currentTarget }: { currentTarget: NativeField }) =>
    form.edit(path, readField(form, path, currentTarget)),
});

/** The field keeps its own spelling of a value, so that `05` or `1.` can be typed on. */
export function useText<Native extends NativeField>(form: FormState, path: Path) {
  const ref = useRef<Native>(null);
  const stored = toText(form.valueAt(path));
  const text = respelled(`field_${form.specAt(path).convert}`, stored);
  useLayoutEffect(() => {
    if (ref.current && toText(readField(form, path, ref.current)) !== stored)
      ref.current.value = text;
  });
  return { ref, text };
}

interface LabelProps extends ControlProps<Input> {
  /** What the printed page shows in the field's place. */
  printed: string;
  children: ComponentChildren;
  after?: ComponentChildren;
  hint?: string;
  style?: string;
}

export const Labelled = ({
  form,
  control,
  path,
  printed,
  children,
  after,
  hint,
  style,
}: LabelProps) => (
  <div
    class={`rw-field ${control.classes}`}
    {...marksOf("one", control)}
    data-fault={form.marks.get(pathKey(path))}
    data-warns={form.warned.has(pathKey(path)) || undefined}
    data-hint={hint}
    style={style}
  >
    <label data-text={printed || control.default}>
      <Caption {...control} />
      {children}
    </label>
    <Help html={control.help} />
    {after}
  </div>
);

function TextField(props: ControlProps<TextControl | IntegerControl>) {
  const { form, control, path } = props;
  const { ref, text } = useText<HTMLInputElement & HTMLTextAreaElement>(form, path);
  const common = { ref, defaultValue: control.default, ...bound(form, path) };
  const placeholder = control.default || undefined;
  const rows = control.kind === "text" ? control.rows : undefined;
  const isNotes = rows && path[0] === "written";
  return (
    <Labelled {...props} printed={text} style={isNotes ? `--lines:${rows}` : undefined}>
      {control.kind === "integer" ? (
        <input
          {...common}
          type="number"
          placeholder={placeholder}
          min={control.min || undefined}
          max={control.max || undefined}
        />
      ) : rows ? (
        <textarea {...common} rows={rows} />
      ) : (
        <input {...common} placeholder={placeholder} />
      )}
    </Labelled>
  );
}

function Checkbox(props: ControlProps<CheckboxControl>) {
  const { form, control, path } = props;
  const checked = Boolean(form.valueAt(path) ?? control.default === "yes");
  return (
    <Labelled {...props} printed={checked ? gettext("yes") : gettext("no")}>
      <input type="checkbox" checked={checked} {...bound(form, path)} />
    </Labelled>
  );
}

function Picker(props: ControlProps<PickerControl>) {
  const { form, control, path } = props;
  const chosen = optionOf(form.game, control.table, toText(form.valueAt(path)));
  const { field, listbox } = usePicker(
    chosen,
    () => form.optionsAt(path, control.table),
    (id) => form.edit(path, id || null),
  );
  const placeholder = control.default || gettext("Search…");
  return (
    <Labelled {...props} printed={chosen.name} hint={chosen.hint ?? ""} after={listbox}>
      <input {...bound(form, path)} {...field} placeholder={placeholder} />
    </Labelled>
  );
}

type SetProps = ControlProps<GroupControl | LinesControl | ListControl | TicksControl> & {
  children: ComponentChildren;
};

export const FieldSet = ({ form, control, path, children }: SetProps) => (
  <fieldset
    class="rw-set"
    {...marksOf(control.kind === "lines" ? "group" : control.kind, control)}
    data-path={pathKey(path)}
    data-fault={form.marks.get(pathKey(path))}
    data-warns={form.warned.has(pathKey(path)) || undefined}
    style={control.kind === "list" && control.lines ? `--lines:${control.lines}` : undefined}
  >
    <legend>
      <Caption {...control} />
    </legend>
    <Help html={control.help} />
    {children}
  </fieldset>
);

function Group(props: ControlProps<GroupControl>) {
  const { form, control, path } = props;
  const fields = control.parts.map((part) => <Field form={form} control={part} parent={path} />);
  const bands = control.bands.map(([heading, count]) => (
    <div class="rw-band">
      {heading && <b>{heading}</b>}
      {fields.splice(0, count)}
    </div>
  ));
  return (
    <FieldSet {...props}>{bands.length ? <div class="rw-bands">{bands}</div> : fields}</FieldSet>
  );
}

function List(props: ControlProps<ListControl>) {
  const { form, control, path } = props;
  const value = form.valueAt(path);
  const remove = (index: number, button: HTMLElement) => {
    const list = button.closest("fieldset");
    form.removeItem(control, [...path, index]);
    // Not the picker itself, which would bring up a phone's keyboard.
    list?.setAttribute("tabindex", "-1");
    list?.focus({ preventScroll: true });
  };
  const line = (index: number) => (
    <Field form={form} control={control.item} parent={[...path, index]} />
  );
  const indexes = Array.isArray(value) ? [...value.keys()] : [];
  if (control.fixed) {
    return (
      <FieldSet {...props}>
        <div class="rw-items rw-tracks">{indexes.map(line)}</div>
      </FieldSet>
    );
  }
  const item = (index: number) => (
    <div class="rw-item">
      {line(index)}
      <button
        type="button"
        class="rw-remove"
        aria-label={gettext("Remove")}
        onClick={({ currentTarget }) => remove(index, currentTarget)}
      >
        ×
      </button>
    </div>
  );
  return (
    <FieldSet {...props}>
      <div class="rw-items">
        {indexes.map((index) =>
          control.live ? (
            item(index)
          ) : (
            <Memo signature={form.signatureAt([...path, index])}>{() => item(index)}</Memo>
          ),
        )}
      </div>
      <Adder {...props} />
      {control.notes.map(([title, html]) => (
        <div class="rw-help">
          <b>{gettext("{label}:", { label: title })} </b>
          <span dangerouslySetInnerHTML={{ __html: html }} />
        </div>
      ))}
    </FieldSet>
  );
}

function Adder({ form, control, path }: ControlProps<ListControl>) {
  const label = gettext("Add to {list}", { list: control.title });
  const { field, listbox } = usePicker(
    { id: "", name: "" },
    () => form.optionsAt(path, control.table),
    (id) => form.addItem(control, path, id),
  );
  const addBlank = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    const [added, list] = [form.addItem(control, path), currentTarget.closest("fieldset")];
    if (added && list) fieldAt(list, added)?.focus();
  };
  // A line may end in a list of its own, whose picker then stands right above this one.
  const placeholder = control.item.kind === "group" ? label : gettext("Search and add…");
  return (
    <div class="rw-add">
      {control.table ? (
        <input {...field} placeholder={placeholder} aria-label={label} />
      ) : (
        <Button aria-label={label} onClick={addBlank}>
          {gettext("Add")}
        </Button>
      )}
      {listbox}
    </div>
  );
}
