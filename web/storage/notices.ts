// What a player must know of where sheets are kept.
import { dateLocale, gettext } from "../i18n/gettext";
import type { Saved } from "./saved";

/** What an iPhone's user must know before and after installing the site. */
export function installAdvice(anyKept: boolean): string {
  // Only Safari on an iPhone or iPad has this, and it is true in an installed app.
  const standalone = "standalone" in navigator ? navigator.standalone : undefined;
  if (standalone === true && !anyKept)
    return gettext(
      "This app does not share Safari’s storage. To bring your sheets, press Save all to a file in Safari, and then Open a file here.",
    );
  if (standalone === false && anyKept)
    return gettext(
      "If you add this site to your Home Screen, the app starts with no sheets. Save them to a file here, and open it there.",
    );
  return "";
}

export const unsavedWarning = (): string =>
  gettext(
    "Not saved: this browser’s storage is full or switched off. Save to a file before you leave this page.",
  );

function lastBackup(sheets: Saved[]): string {
  if (!sheets.length) return "";
  if (!sheets.some(({ backedUp }) => backedUp)) return gettext("Never backed up.");
  const oldest = Math.min(...sheets.map(({ backedUp = 0 }) => backedUp));
  if (!oldest) return gettext("Some have never been backed up.");
  const date = new Date(oldest).toLocaleDateString(dateLocale(), { dateStyle: "medium" });
  return sheets.some(({ changed = 0, backedUp = 0 }) => changed > backedUp)
    ? gettext("Last backed up on {date}, and changed since.", { date })
    : gettext("Last backed up on {date}.", { date });
}

/** Where the sheets live, and when they were last saved to a file. */
export async function whereKept(sheets: Saved[]): Promise<string> {
  const where = gettext("What you enter is kept in this browser, on this device only.");
  const risk = (await navigator.storage?.persisted?.().catch(() => false))
    ? gettext("Clearing the browser’s data deletes it.")
    : gettext("The browser may clear it unasked, so keep a file too.");
  return `${where} ${risk} ${lastBackup(sheets)}`.trim();
}
