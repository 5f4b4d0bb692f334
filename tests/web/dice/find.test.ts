import assert from "node:assert/strict";
import { test } from "node:test";
import { findDice } from "../../../web/dice/find";
import { replaying } from "../../../web/dice/replay";

const MENTIONS = {
  "Tusks 14 (2d6 + 7) plus 3 (1d6) fire.": ["2d6 + 7", "1d6"],
  "Nip (1d3–4), bite (1d4 − 1)": ["1d3–4", "1d4 − 1"],
  "1d6 x 100 coins, 2d4*10 gems, 1d4x1,000 beads": ["1d6 x 100", "2d4*10", "1d4x1,000"],
  "Deals +1d6, or 10 + 1d10—no more": ["+1d6", "10 + 1d10"],
  "Dagger - d6, 2 hands": ["d6"],
  "Roll 4d6kh3, 4dF or d%.": ["4d6kh3", "4dF", "d%"],
  "2d6\n+7": ["2d6\n+7"],
  "d8! or 2d6/2 or 4d6dl1 or 2d20kh or 5d10>=8": ["d8!", "4d6dl1", "2d20kh", "5d10>=8"],
  "Take 2d6! Then 2d6=7, 2d6>=8, d6r1 or 5d10>7, and lose 1d4!": [],
  "Best of {d8,d6}kh1, or d{2,3,3}, 7 (2d6) + 3 (1d6) fire": [
    "{d8,d6}kh1",
    "d{2,3,3}",
    "2d6",
    "1d6",
  ],
  "1d8 + your Wisdom, 1d8 plus your level, 1d6 + 2 × level": [],
  "(1d4 + 1) × 10 and 4(d4+1) and 2 × 1d6 and STR+1d6": ["(1d4 + 1) × 10", "4(d4+1)", "2 × 1d6"],
  "4d8–9d8, d4-d12, 3 - 2d6 wolves, 1d6x1d6, 1d6 + 1.5": ["1d6x1d6"],
  "A mod6 rod, 0d6, 1000d1000": [],
};

for (const [text, dice] of Object.entries(MENTIONS)) {
  test(`whole expressions are found in: ${text}`, () => {
    assert.deepEqual(
      [...findDice(text)].map(({ start, end }) => text.slice(start, end)),
      dice,
    );
  });
}

test("two spellings of the same dice have one identity", () => {
  const [first, second, third] = findDice("Claws (d8+d8), (1d8 + 1d8) or d8.");
  assert.equal(first.identity, second.identity);
  assert.notEqual(first.identity, third.identity);
});

test("faces are replayed as far as they fit the dice", () => {
  const rng = replaying([3, 7, NaN, 2.5, 6], { randint: () => 1 });
  assert.deepEqual(
    Array.from({ length: 6 }, () => rng.randint(1, 6)),
    [3, 1, 1, 1, 6, 1],
  );
});
