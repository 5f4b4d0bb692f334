import assert from "node:assert/strict";
import { test } from "node:test";
import { endsOfPlain } from "../../../web/late/plain_dice";
import { Dice } from "../../../web/runtime/dice";

test("plain dice are what the grammar makes of them", () => {
  const pools = ["", "1", "7", "99"].flatMap((count) =>
    [1, 6, 20, 65, 100].map((sides) => `${count}d${sides}`),
  );
  const sums = pools.flatMap((pool) => [pool, `10+${pool}`, `${pool}-3`, `0+${pool}+999999`]);
  for (const text of ["0", "300", ...sums]) {
    const { notation, minimum, maximum } = new Dice(text);
    assert.deepEqual([text, endsOfPlain(text)], [notation, [minimum, maximum]]);
  }
});

test("all else is left to the grammar", () => {
  const others = ",d,0d6,d0,d66,2d666,100d6,d101,2D6,2d6 + 1,5+,5-2,5+2,+d6,2d6kh1,d6+d6,5d6\n";
  for (const text of others.split(",")) assert.equal(endsOfPlain(text), undefined, text);
});
