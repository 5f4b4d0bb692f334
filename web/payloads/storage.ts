// Generated from compiler/rulewright/payloads/storage.py. Do not edit.
/** A kind of sheet that is kept, as every page of the site knows it. */
export interface KeptSheet {
  game: string;
  sheet: string;
  title: string;
  gameTitle: string;
  href: string;
  namedBy: Array<string>;
  playable: boolean;
}
