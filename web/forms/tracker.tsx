// A tracker: a current value beside its maximum, with − and +, and perhaps marks to tick.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Clock } from "#late/forms/rare_controls";
import { gettext } from "../i18n/gettext";
import type { TrackerControl } from "../payloads/sheets";
import type { SheetState } from "../sheets/sheet_state";
import { pathKey } from "../sheets/data";
import type { EvaluatedSheet } from "../sheets/evaluate";
import { lineLabel } from "../sheets/lines";
import { lineAt } from "../sheets/tracked";
import { trackerOf, type Tracker } from "../sheets/trackers";
import type { Path } from "../storage/json";
import { LineButtons } from "./buttons";
import { Boxes } from "./marks";
import { Caption, classes, Help, marksOf } from "./parts";
import { changeTracker } from "./with_editing";

// A longer track has − and + as well.
const SHORT_TRACK = 12;

interface Props {
  form: SheetState;
  control: TrackerControl;
  path: Path;
}

export function TrackerField(props: Props) {
  const { form, control, path } = props;
  const tracker = trackerOf(form.sheet, path);
  const { count, maximum, text, title } = tracker;
  const line = lineAt(form.sheet, path);
  const filled = count ?? 0;
  const marks = maximum === null ? 0 : Math.max(maximum, filled);
  const style = marks > 0 && marks <= control.mostMarks ? control.style : "number";
  const Marks = style === "clock" ? Clock : Boxes;
  const step = (by: number, sign: string, label: string) => (
    <button
      type="button"
      data-by={by}
      aria-label={label}
      // A count starts with a typed number, not at 1.
      disabled={count === null}
      onClick={() => changeTracker(form, path, { by })}
    >
      {sign}
    </button>
  );
  return (
    <div
      class={classes(
        `rw-field rw-tracker rw-as-${style}`,
        style === "boxes" && marks > SHORT_TRACK && "rw-long",
        maximum !== null && filled > maximum && "rw-over",
      )}
      {...marksOf("one", control)}
      style={`--share:${maximum ? Math.min(filled / maximum, 1) * 100 : 0}%`}
      hidden={maximum === 0 && (count === 0 || !text)}
    >
      <Caption {...control} title={control.namesLine && line ? lineLabel(line) : control.title} />
      {style !== "number" && (
        <Marks
          title={title}
          count={filled}
          maximum={maximum ?? 0}
          tick={(mark) => changeTracker(form, path, { mark })}
        />
      )}
      <div class="rw-dial">
        {step(-1, "−", gettext("Lower {field}", { field: title }))}
        <span>
          <label data-text={text}>
            <CountField {...props} tracker={tracker} />
          </label>
          <span class="rw-most">{maximum !== null && `/ ${maximum}`}</span>
        </span>
        {step(1, "+", gettext("Raise {field}", { field: title }))}
      </div>
      {control.actions && <LineButtons state={form} actions={control.actions} line={line} />}
      <Help html={control.help} />
    </div>
  );
}

function CountField({
  form,
  path,
  tracker: { text, title, count, maximum },
}: Props & { tracker: Tracker }) {
  const ref = useRef<HTMLInputElement>(null);
  // Text counts only when it is finished, since `-1` may be the start of `-15`.
  const typingOn = useRef<EvaluatedSheet>(undefined);
  const finish = () => {
    const entered = ref.current?.value ?? "";
    const seen = typingOn.current;
    if (!seen) return;
    typingOn.current = undefined;
    changeTracker(form, path, { text: entered }, seen);
  };
  useLayoutEffect(() => {
    if (ref.current && !typingOn.current && ref.current.value !== text) ref.current.value = text;
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    // Safari leaves the focus in a field when a button is pressed, and so does leaving the page.
    for (const type of ["pointerdown", "visibilitychange", "pagehide"])
      addEventListener(type, ({ target }) => target !== ref.current && finish(), options);
    return () => listening.abort();
  }, [pathKey(path)]);
  const onKeyDown = (event: KeyboardEvent) => {
    const { key, isComposing } = event;
    if (isComposing || !["ArrowUp", "ArrowDown", "Enter", "Escape"].includes(key)) return;
    event.preventDefault();
    if (key === "Escape") typingOn.current = undefined;
    finish();
    if (key.startsWith("Arrow")) changeTracker(form, path, { by: key === "ArrowUp" ? 1 : -1 });
    form.notify();
    ref.current?.select();
  };
  return (
    // A number field drops the sign of +3, and a phone's number pad may have no signs at all.
    <input
      ref={ref}
      type="text"
      role="spinbutton"
      data-path={pathKey(path)}
      aria-label={title}
      aria-valuenow={count ?? undefined}
      aria-valuemax={maximum ?? undefined}
      aria-invalid={form.marks.has(pathKey(path)) || undefined}
      placeholder="—"
      autocomplete="off"
      enterkeyhint="done"
      onInput={() => (typingOn.current ??= form.sheet)}
      onFocusOut={finish}
      onKeyDown={onKeyDown}
      // What is typed next replaces the value, wherever the finger put the caret.
      onClick={() => typingOn.current ?? ref.current?.select()}
    />
  );
}
