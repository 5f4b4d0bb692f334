// The words that readers see. The twin of rulewright.i18n, which explains them.
import type { ScriptCatalog } from "../payloads/i18n";

export type Values = Record<string, string | number | bigint>;

declare global {
  /** Set before any other script runs, on a site that is not in English. */
  var rulewrightCatalog: ScriptCatalog | undefined;
}

/** For `Intl`. */
export const language = (): string => globalThis.rulewrightCatalog?.language ?? "en";

/** With its thousands set apart. */
export const formatCount = (count: number): string => count.toLocaleString(language());

const forms = (key: string): string[] | undefined => {
  const messages = globalThis.rulewrightCatalog?.messages;
  return messages && Object.hasOwn(messages, key) ? messages[key] : undefined;
};

const format = (text: string, values?: Values): string =>
  values ? text.replace(/\{(\w+)\}/g, (whole, name: string) => `${values[name] ?? whole}`) : text;

export const gettext = (message: string, values?: Values): string =>
  format(forms(message)?.[0] ?? message, values);

export const pgettext = (context: string, message: string, values?: Values): string =>
  format(forms(`${context}\x04${message}`)?.[0] ?? message, values);

export function ngettext(singular: string, plural: string, count: number, values?: Values): string {
  const catalog = globalThis.rulewrightCatalog;
  const form = catalog?.plurals.indexOf(new Intl.PluralRules(catalog.language).select(count));
  const text = forms(singular)?.[form ?? 0] ?? (count === 1 ? singular : plural);
  return format(text, { count, ...values });
}

export const applied = (rules: [pattern: string, replacement: string][], text: string): string =>
  rules.reduce((done, [pattern, to]) => done.replace(RegExp(pattern, "g"), to), text);

/** Dice or a number, from English to the site's language or back: see i18n/conventions.py. */
export const respelled = (kind: string, text: string): string =>
  applied(globalThis.rulewrightCatalog?.respellings[kind] ?? [], text);

export const hasDecimalComma = (): boolean => respelled("number", ".") === ",";

export const N_ = <Message extends string>(message: Message): Message => message;

/** For dates. An English site leaves their form to the reader's own settings. */
export const dateLocale = (): string | undefined => globalThis.rulewrightCatalog?.language;
