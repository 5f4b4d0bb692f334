// Whatever is typed or pressed, a tracker holds what was asked for, within its bounds.
import assert from "node:assert/strict";
import { below, pick, savedOf, evaluated } from "./hero";

import { stepped, ticked, typed } from "web/sheets/counting";
import { trackerOf } from "web/sheets/trackers";

const holding = (name, count) => trackerOf(evaluated(savedOf({ [name]: count })), ["inputs", name]);

const at20 = holding("luck", 20);
const RIGHT = {
  "+3": 23,
  "-5": 15,
  "−5": 15,
  "– 5": 15,
  "—5": 15,
  "－５": 15,
  " 7 ": 7,
  "20-5": 15,
  "0-5": -5,
  "+99": 30,
  "": 30,
};
for (const [text, value] of Object.entries(RIGHT))
  assert.equal(typed(at20, text).value, value, text);
for (const text of [
  "abc",
  "-",
  "+",
  "1e3",
  "2.5",
  "1,000",
  "1 2",
  "--5",
  "5-",
  "0x10",
  "31",
  "9".repeat(30),
]) {
  assert(typed(at20, text).refusal, text);
}
assert.equal(ticked(holding("rank", 1), 1).value, 1);
assert.equal(stepped(holding("luck", 35), -1).value, 34);
assert.equal(stepped(holding("luck", 35), 1).value, 35);

for (const [name, low, high] of [
  ["health_now", 0, 20],
  ["rank", 1, 3],
]) {
  let count = 2;
  for (let step = 0; step < 2000; step++) {
    const tracker = holding(name, count);
    const [size, minus] = [below(25), pick([..."-−–‐"])];
    const within = (wanted) => Math.max(low, Math.min(wanted, high));
    const noise = Array.from({ length: below(5) }, () => pick([..."0123456789+-−. ,ex"])).join("");
    const [edit, wanted] = pick([
      () => [typed(tracker, `+${size}`), within(count + size)],
      () => [typed(tracker, minus + size), within(count - size)],
      () => [typed(tracker, `${size}`), within(size) === size ? size : undefined],
      () => [typed(tracker, `${noise}x`), undefined],
      () => [stepped(tracker, -1), within(count - 1)],
      () => [ticked(tracker, size), within(size === count ? size - 1 : size)],
    ])();
    assert.equal(edit.value, wanted);
    assert.equal(Boolean(edit.refusal), wanted === undefined);
    const { value = count } = typed(tracker, noise);
    assert(Number.isInteger(value) && value === within(value), noise);
    count = wanted ?? count;
  }
}
