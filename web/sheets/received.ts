// What a sheet's page does once a file, a link or another address has given it sheets.
import { gettext } from "../i18n/gettext";
import { kindOf } from "../storage/kinds";
import type { Outcome } from "../storage/restore";
import type { OnDevice } from "./persistence";

/** Open one of the sheets that have arrived, or say where they are. */
export function received(kept: OnDevice, { text, refused, ids }: Outcome): void {
  const { store, log, id: openId } = kept.state;
  const here = [...ids.filter((id) => id === openId), ...ids].find((id) => kept.has(id));
  if (here) kept.open(here);
  if (here || !ids.length) return log.say(text, refused);
  const first = store.get(ids[0]);
  const game = first && kindOf(kept.kinds, first)?.gameTitle;
  const advice = game
    ? gettext("Look for it on the home page, under {game}.", { game })
    : gettext("Look for it on the home page.");
  log.say(`${text} ${advice}`, refused);
}
