// Takes in the version of a kept sheet that an address holds.
import "../chunks/whole_sheet";
import { gettext } from "../i18n/gettext";
import { chooseVersions } from "../storage/conflicts";
import { setAt } from "../storage/json";
import { withPicturesOf } from "../storage/link_pictures";
import { keepAll } from "../storage/restore";
import { isId, timeFromText, type Saved, type Version } from "../storage/saved";
import { named } from "../storage/sheets";
import { compare, fingerprint, newer, type Choice } from "../storage/versions";
import { allWithDefaults } from "./inputs";
import { CHANGED, ID, toParams, UNSAVED, VERSION_OF, type Params } from "./link";
import { fromParams } from "./link_reader";
import type { OnDevice } from "./persistence";
import { unfoldFilled } from "./unfold";
import { received } from "./received";

function versionIn(kept: OnDevice, params: Params): Version {
  const { specs, view, game } = kept.state;
  const { rest, inputs, written } = fromParams(params, specs, view, game);
  let saved = { ...kept.state.blank(), inputs: allWithDefaults(specs, inputs, game), written };
  for (const [key, text] of rest)
    saved = setAt(saved, key.startsWith("-") ? ["written", key.slice(1)] : ["inputs", key], text);
  const id = [params.get(ID), params.get(VERSION_OF)].find(isId);
  const changed = timeFromText(params.get(CHANGED));
  return named(kept.kinds, { id, saved: { ...saved, changed } });
}

/** `touched` is whether the form has been typed in meanwhile. */
export function receive(kept: OnDevice, params: Params, touched: boolean): void {
  const version = versionIn(kept, params);
  const { store, log, specs, game } = kept.state;
  // A link spells out defaults and leaves out blanks, so sheets are compared as links.
  const print = (saved: Saved) => {
    if (!kept.isOfThisKind(saved)) return fingerprint(saved);
    const inputs = allWithDefaults(specs, saved.inputs, game);
    const spelled = toParams({ inputs, written: { ...saved.written } }, specs, game);
    return JSON.stringify([...spelled].sort());
  };
  const [match] = compare(store.held(), [version], print);
  const { mine, key, guessed } = match;
  if (mine) version.saved = withPicturesOf(mine.saved, version.saved);
  const keep = (choice: Choice) => keepAll(store, [version], new Map([[key, choice]]), { print });
  const isOldBookmark =
    params.has(ID) &&
    !params.has(UNSAVED) &&
    (guessed ? !version.saved.changed : newer(match) !== "theirs");
  kept.isChoosing = Boolean(match.conflict) && !isOldBookmark;
  if (!mine) {
    kept.open(keep("theirs").ids[0]);
    unfoldFilled(kept.state);
    return log.say(gettext("This is your own copy of the sheet in the link."));
  }
  kept.open(!touched && kept.has(mine.id) ? mine.id : undefined);
  if (isOldBookmark && !guessed) {
    if (mine.deleted) kept.sayDeleted();
  } else if (kept.isChoosing) {
    void chooseVersions([match], "link").then((choices) => {
      kept.isChoosing = false;
      // What could not be saved is nowhere but in this address.
      const choice = choices?.get(key) ?? (params.has(UNSAVED) ? "both" : undefined);
      if (choice) received(kept, keep(choice));
      else kept.sync();
    });
  } else if (!touched) received(kept, keep("mine"));
}
