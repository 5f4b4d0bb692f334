// Makes a double tap, or a key that is held down, count once.

const MILLISECONDS = 500;
const PIXELS = 30;
/** @type {MouseEvent | undefined} */
let last;

/** Ignore the second half of this press, whatever is under the finger by then. @param {Event} event */
export function settle(event) {
  last = /** @type {MouseEvent} */ (event);
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener(
  "click",
  (event) => {
    if (!last || event.timeStamp - last.timeStamp > MILLISECONDS) return;
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < PIXELS;
    // A click by the keyboard has no place.
    if (event.detail ? last.detail && near : event.target === last.target) swallow(event);
  },
  true,
);

addEventListener(
  "keydown",
  (event) => event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement && swallow(event),
  true,
);
