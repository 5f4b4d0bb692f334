// Leads a player away from a stored site whose address now redirects, or has lost it. A sign-in
// page or an upload under way can look the same, so the store is dropped only when the site is
// found again.
import "../chunks/storage";
import { gettext } from "../i18n/gettext";
import { saveFile } from "../storage/files";
import { LIVE } from "../storage/protocol";
import { PREFIX, ROOT } from "../storage/root";
import { device } from "../storage/store";
import { dockPanel } from "./dock";
import { button, el } from "./dom";

/** The worker leaves this address to the host. */
function live(address: string): string {
  const url = new URL(address, ROOT);
  url.searchParams.set(LIVE, `${Date.now()}`);
  return url.href;
}

/** Of all that another host serves, a page may learn only whether a picture loads. */
const leadsToSite = (): Promise<boolean> =>
  new Promise((resolve) =>
    el("img", {
      onload: () => resolve(true),
      onerror: () => resolve(false),
      src: live("assets/rulewright/icon.png"),
    }),
  );

async function dropStore(): Promise<void> {
  await (await navigator.serviceWorker.getRegistration(ROOT))?.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.map((name) => caches.delete(name)));
}

export async function leave(redirected: boolean): Promise<void> {
  const moved = redirected && (await leadsToSite());
  const ids = () => device.all().map(([id]) => id);
  // Sheets can be read only at the address where they were kept, so for them the stored site stays.
  if (moved && !ids().length && !device.all(true).length)
    return dropStore().then(() => location.reload());
  const dismissed = `${PREFIX}stay`;
  if (!moved && sessionStorage.getItem(dismissed)) return;
  const { panel, body } = dockPanel(gettext("Old copy"), () => [
    sessionStorage.setItem(dismissed, "yes"),
    panel.remove(),
  ]);
  const news = moved
    ? gettext("These rules have moved.")
    : gettext("These rules are not at this address just now, and may have moved.");
  const save =
    ids().length > 0 && button(gettext("Save my sheets to a file"), () => saveFile(ids()));
  const go = button(
    moved ? gettext("Go to the new address") : gettext("See what is there"),
    () => location.assign(live(location.href)),
    { class: "rw-button rw-primary" },
  );
  body.append(
    el(
      "p",
      { role: "alert" },
      el("strong", {}, news),
      " ",
      gettext("You are reading the copy on this device, which gets no updates."),
    ),
    save
      ? el(
          "p",
          {},
          gettext("Your sheets stay here. Save them, and open the file at the new address."),
        )
      : "",
    el("p", { style: "display: flex; flex-wrap: wrap; gap: 0.5em; margin-top: 0.5em" }, save, go),
  );
}
