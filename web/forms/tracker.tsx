// A tracker: a current value beside its maximum, with − and + or boxes to tick.
import { useLayoutEffect, useRef } from "preact/hooks";
import { gettext } from "../i18n/gettext";
import type { TrackerControl } from "../payloads/sheets";
import type { SheetState } from "../sheets/sheet_state";
import { pathKey } from "../sheets/data";
import { stepped, ticked, trackerOf, typed } from "../sheets/trackers";
import type { Path } from "../storage/json";
import { Caption, classes, Help, marksOf } from "./parts";

const MOST_BOXES = 30;

interface Props {
  form: SheetState;
  control: TrackerControl;
  path: Path;
}

export function TrackerField(props: Props) {
  const { form, control, path } = props;
  const { count, maximum, text, title } = trackerOf(form.sheet, path);
  const filled = count ?? 0;
  const boxes = maximum === null ? 0 : Math.max(maximum, filled);
  const step = (by: number, sign: string, label: string) => (
    <button
      type="button"
      data-by={by}
      aria-label={label}
      // A count starts with a typed number, not at 1.
      disabled={count === null}
      onClick={() => form.editTracker(path, (tracker) => stepped(tracker, by))}
    >
      {sign}
    </button>
  );
  return (
    <div
      class={classes("rw-field rw-tracker", maximum !== null && filled > maximum && "rw-over")}
      {...marksOf("one", control)}
      style={`--share:${maximum ? Math.min(filled / maximum, 1) * 100 : 0}%`}
      hidden={maximum === 0 && (count === 0 || !text)}
    >
      <Caption {...control} />
      {control.boxes && (
        <div class="rw-boxes" role="group" aria-label={control.title}>
          {Array.from({ length: boxes <= MOST_BOXES ? boxes : 0 }, (_, index) => (
            <input
              type="checkbox"
              data-box={index + 1}
              aria-label={`${title} ${index + 1}`}
              checked={index < filled}
              onInput={() => form.editTracker(path, (tracker) => ticked(tracker, index + 1))}
            />
          ))}
        </div>
      )}
      <div class="rw-dial">
        {step(-1, "−", gettext("Lower {field}", { field: control.title }))}
        <span>
          <label data-text={text}>
            <CountField {...props} text={text} />
          </label>
          <span class="rw-most">{maximum !== null && `/ ${maximum}`}</span>
        </span>
        {step(1, "+", gettext("Raise {field}", { field: control.title }))}
      </div>
      <Help html={control.help} />
    </div>
  );
}

function CountField({ form, control, path, text }: Props & { text: string }) {
  const ref = useRef<HTMLInputElement>(null);
  // Text counts only when it is finished, since `-1` may be the start of `-15`.
  const isTyping = useRef(false);
  const finish = () => {
    const entered = ref.current?.value ?? "";
    if (!isTyping.current) return;
    isTyping.current = false;
    form.editTracker(path, (tracker) => typed(tracker, entered));
  };
  useLayoutEffect(() => {
    if (ref.current && !isTyping.current && ref.current.value !== text) ref.current.value = text;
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
    if (key === "Escape") isTyping.current = false;
    finish();
    if (key.startsWith("Arrow"))
      form.editTracker(path, (tracker) => stepped(tracker, key === "ArrowUp" ? 1 : -1));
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
      aria-label={control.title}
      aria-invalid={form.marks.has(pathKey(path)) || undefined}
      placeholder="—"
      autocomplete="off"
      enterkeyhint="done"
      onInput={() => (isTyping.current = true)}
      onFocusOut={finish}
      onKeyDown={onKeyDown}
      // What is typed next replaces the value, wherever the finger put the caret.
      onClick={() => isTyping.current || ref.current?.select()}
    />
  );
}
