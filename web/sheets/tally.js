// What a press, or typed text, makes of a tracker's value. It needs no page.

/** @import {WorkedSheet} from "./evaluate" */
/** @typedef {{value: number | null, note?: string} | {refusal: string}} Tally A note says why it fell short. */

const LARGEST = 10 ** 15 - 1;

/** A tracker's value, unless it has none or an old sheet holds text there. @param {WorkedSheet} sheet @param {string} name */
export function countOf(sheet, name) {
  const present = `${sheet.present(name)}`;
  return /^-?\d+$/.test(present) ? Number(present) : null;
}

/** An action may have taken it past its greatest value. Then it can come down, but go no higher. @param {WorkedSheet} sheet @param {string} name */
function boundsOf(sheet, name) {
  const { minimum = -LARGEST, maximum = LARGEST } = sheet.specs[name];
  const top = Math.max(sheet.greatest(name) ?? LARGEST, countOf(sheet, name) ?? -LARGEST);
  return [Number(minimum), Math.max(Math.min(top, Number(maximum)), Number(minimum))];
}

/** As near to `wanted` as the bounds allow. @param {WorkedSheet} sheet @param {string} name @param {number} wanted */
export function nearest(sheet, name, wanted) {
  const [low, high] = boundsOf(sheet, name);
  const value = Math.max(low, Math.min(wanted, high));
  return {
    value,
    note:
      value === wanted ? undefined : `it cannot go ${wanted < low ? "below" : "above"} ${value}`,
  };
}

/** @param {WorkedSheet} sheet @param {string} name @param {number} by @returns {Tally} */
export function stepped(sheet, name, by) {
  const count = countOf(sheet, name);
  return count === null
    ? { refusal: "it has no value yet. Type a number with no sign" }
    : nearest(sheet, name, count + by);
}

/** The last box that is ticked unticks itself, and any other ticks all up to itself. @param {WorkedSheet} sheet @param {string} name @param {number} box */
export const ticked = (sheet, name, box) =>
  nearest(sheet, name, countOf(sheet, name) === box ? box - 1 : box);

/**
 * `12` sets it, `+3` and `-5` change it, and nothing fills it. `20-5` is what comes of typing after
 * the value that is shown.
 * @param {WorkedSheet} sheet @param {string} name @param {string} text @returns {Tally}
 */
export function typed(sheet, name, text) {
  const plain = text
    .normalize("NFKC")
    .replace(/[\p{Pd}−˗➖]/gu, "-")
    .replace(/\s*([-+])\s*/g, "$1")
    .trim();
  if (!plain) {
    const [greatest, spec] = [sheet.greatest(name), sheet.specs[name]];
    if (greatest !== null) return nearest(sheet, name, greatest);
    return spec.optional || spec.default !== undefined
      ? { value: null }
      : { refusal: "it needs a number" };
  }
  const [, start, change] = /^(?:(\d{1,15}|-\d{1,15}(?=[-+])))?([-+]\d{1,15})?$/.exec(plain) ?? [];
  if (!start && !change)
    return {
      refusal: `“${text.trim().slice(0, 20)}” is not a whole number. Type one such as 12, +3 or -5`,
    };
  if (!start) return stepped(sheet, name, Number(change));
  const tally = nearest(sheet, name, Number(start) + Number(change ?? 0));
  // A figure past the bounds is more likely a slip than a wish for the bound.
  return tally.note && !change ? { refusal: tally.note } : tally;
}
