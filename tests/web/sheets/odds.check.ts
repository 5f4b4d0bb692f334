// The odds say when they are estimated or missing, and where a long tail starts.
import assert from "node:assert/strict";
import { game, open } from "./player";

import { oddsOf } from "web/sheets/odds";
import { oddsJobOf } from "web/sheets/odds_job";

const oddsFor = (formula) => oddsOf(oddsJobOf(open(`formulas/${formula}`)), game);

const huge = oddsFor("huge");
assert.match(huge.note, /An estimate from/);
assert.match(huge.odds[0].mean, /^≈16/);
assert.match(oddsFor("risky").note, /divides by zero/);
assert.deepEqual(oddsFor("burst").odds[0].ends, ["1", "≥23"]);
