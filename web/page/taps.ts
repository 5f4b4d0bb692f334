// Makes a double tap, or a key that is held down, count once. It watches the whole page, so no
// control has to ask for it.

const MILLISECONDS = 500;
const [MOUSE_PIXELS, FINGER_PIXELS] = [5, 30];
const CONTROL = "a, button, label, summary, input, select, textarea, [role=option]";
// These change what is kept, so they count once even if they stay in place. − and + count each time.
const ONCE =
  ".rw-start, :is(rw-calculator, rw-roster) :is(button:not([data-by], .rw-dice), [data-box])";
const STORAGE_KEY = "rulewright-tap";

interface Press {
  time: number;
  /** A press by the keyboard has none. */
  point?: [number, number];
  /** A press on the page before this one has none. */
  control?: Element;
  once?: boolean;
}

let last: Press | undefined;
/** Whether the press that is under way is the second half of the last. */
let ignoring = false;

/** When it happened, however long the page was busy before hearing of it. */
const timeOf = (event: Event) => Date.now() - (performance.now() - event.timeStamp);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isSecondTap(event: PointerEvent): boolean {
  if (!last?.point || timeOf(event) - last.time > MILLISECONDS) return false;
  const {
    point: [x, y],
    control,
    once,
  } = last;
  const reach = event.pointerType === "mouse" ? MOUSE_PIXELS : FINGER_PIXELS;
  if (Math.hypot(event.clientX - x, event.clientY - y) > reach) return false;
  const under = [event.target, document.elementFromPoint(x, y)];
  return Boolean(once) || !under.some((node) => node instanceof Node && control?.contains(node));
}

/** The focus of a control that goes away passes to another, which the same key would press. */
function isSecondKey(event: Event): boolean {
  if (!last?.control || last.point || timeOf(event) - last.time > MILLISECONDS) return false;
  return event.target === last.control ? Boolean(last.once) : !last.control.getClientRects().length;
}

function onPointerDown(event: PointerEvent): void {
  ignoring = isSecondTap(event);
  if (ignoring) event.stopImmediatePropagation();
}

function onClick(event: MouseEvent): void {
  if (!event.isTrusted || !(event.target instanceof Element)) return;
  const isSecond = event.detail ? ignoring : isSecondKey(event);
  ignoring = false;
  if (isSecond) return swallow(event);
  const control = event.target.closest("label") ?? event.target.closest(CONTROL) ?? event.target;
  const point: Press["point"] = event.detail ? [event.clientX, event.clientY] : undefined;
  last = { time: timeOf(event), point, control, once: control.matches(ONCE) };
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") last = undefined;
  else if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement)
    swallow(event);
}

/** A link's page may be there before the second tap is. Where storage is forbidden, naming it throws. */
function carryOver({ type }: Event): void {
  try {
    if (type === "pagehide")
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ time: last?.time, point: last?.point }));
    else last ??= JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "{}");
  } catch {
    last = undefined;
  }
}

export function watchTaps(): void {
  addEventListener("pointerdown", onPointerDown, true);
  // It would move the focus, and so open a menu or a phone's keyboard.
  addEventListener("mousedown", (event) => ignoring && swallow(event), true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("pagehide", carryOver);
  carryOver(new Event("load"));
}
