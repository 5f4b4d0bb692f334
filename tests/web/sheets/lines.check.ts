// A line is found again after any changes to its list, and is never taken for another.
import assert from "node:assert/strict";
import { below, pick, savedOf, evaluated } from "./hero";

import { findLine } from "web/sheets/find_line";
import { linesOf } from "web/sheets/lines";

const list = { source: "input", path: ["bag"], columns: [{ source: "step", path: ["tool"] }] };
const linesIn = (bag, input) =>
  linesOf(evaluated(savedOf({ bag })), input ? undefined : list, input);
const item = () => ({ tool: pick(["axe", "rope", "saw"]), count: 1 + below(3) });

let [found, refused] = [0, 0];
for (let round = 0; round < 1500; round++) {
  const bag = Array.from({ length: 1 + below(4) }, item);
  const [place, now] = [below(bag.length), structuredClone(bag)];
  const line = now[place];
  for (let edits = below(4); edits && now.length; edits--) {
    pick([
      () => now.splice(below(now.length + 1), 0, item()),
      () => now.splice(below(now.length), 1),
      () => now.reverse(),
      () => pick(now).count++,
    ])();
  }
  const input = pick(["bag", undefined]);
  const at = findLine(linesIn(bag, input), place, linesIn(now, input))?.key ?? -1;
  const namesakes = (items) => items.filter(({ tool }) => tool === line.tool).length;
  const isOnly = namesakes(bag) === 1 && namesakes(now) === 1;
  if (now.includes(line) && (line.count === bag[place].count || isOnly))
    assert.deepEqual(now[at], line);
  if (at >= 0 && !isOnly) assert.deepEqual(now[at], bag[place]);
  if (at >= 0) assert.equal(now[at].tool, line.tool);
  if (at >= 0) found++;
  else refused++;
}
assert(found > 500 && refused > 100);
