// Leads a player away from a stored site whose address now redirects, or has lost it. A sign-in page
// or an upload under way can look the same, so the store is dropped only when the site is found again.
import { button, dockPanel, el } from "./dom";
import { saveFile } from "../storage/files";
import { device } from "../storage/store";

/** The worker leaves this address to the host. @param {string} address @param {URL} root */
function live(address, root) {
  const url = new URL(address, root);
  url.searchParams.set("--live", `${Date.now()}`);
  return url.href;
}

/** Of all that another host serves, a page may learn only whether a picture loads. @param {URL} root @returns {Promise<boolean>} */
const leadsToSite = (root) =>
  new Promise((resolve) =>
    el("img", {
      onload: () => resolve(true),
      onerror: () => resolve(false),
      src: live("assets/rulewright/icon.png", root),
    }),
  );

/** @param {URL} root */
async function dropStore(root) {
  await (await navigator.serviceWorker.getRegistration(root))?.unregister();
  const ours = (await caches.keys()).filter((name) =>
    name.startsWith(`rulewright:${root.pathname}:`),
  );
  await Promise.all(ours.map((name) => caches.delete(name)));
}

/** @param {URL} root @param {boolean} redirected */
export async function leave(root, redirected) {
  const moved = redirected && (await leadsToSite(root));
  const ids = () => device.all().map(([id]) => id);
  // Sheets can be read only at the address where they were kept, so for them the stored site stays.
  if (moved && !ids().length && !device.all(true).length)
    return dropStore(root).then(() => location.reload());
  const dismissed = `rulewright:${root.pathname}:stay`;
  if (!moved && sessionStorage.getItem(dismissed)) return;
  const { panel, body } = dockPanel("Old copy", () => [
    sessionStorage.setItem(dismissed, "yes"),
    panel.remove(),
  ]);
  const news = moved
    ? "These rules have moved."
    : "These rules are not at this address just now, and may have moved.";
  const save = ids().length > 0 && button("Save my sheets to a file", () => saveFile(ids()));
  const go = button(
    moved ? "Go to the new address" : "See what is there",
    () => location.assign(live(location.href, root)),
    { class: "rw-button rw-primary" },
  );
  body.append(
    el(
      "p",
      { role: "alert" },
      el("strong", {}, news),
      " You are reading the copy on this device, which gets no updates.",
    ),
    save
      ? el("p", {}, "Your sheets stay here. Save them, and open the file at the new address.")
      : "",
    el("p", { style: "display: flex; flex-wrap: wrap; gap: 0.5em; margin-top: 0.5em" }, save, go),
  );
}
