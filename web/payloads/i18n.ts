// Generated from compiler/rulewright/payloads/i18n.py. Do not edit.
/** A message is keyed by its English text, after its context and U+0004 if it has one. */
export interface ScriptCatalog {
  language: string;
  plurals: Array<string>;
  messages: { [key: string]: Array<string> };
  respellings: { [key: string]: Array<[string, string]> };
}
