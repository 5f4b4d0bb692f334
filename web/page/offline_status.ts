// Says whether the site is stored: at the foot of each page, and once in passing when it becomes so.
import { gettext } from "../i18n/gettext";
import { type Stored, SUMMARY } from "../payloads/offline";
import { PREFIX, ROOT } from "../storage/root";
import styles from "../styles/on_demand/offline.css" with { type: "text" };
import { el } from "./dom";
import { addStyles } from "./styles";
import { addToFooter } from "./theme";

// It outlasts the page, since the player may have gone on to another before all is stored.
const AWAITED = `${PREFIX}storing`;
const ANNOUNCED_MS = 6000;

addStyles(styles);

export function showStatus(registration: ServiceWorkerRegistration): Promise<void> {
  const line = el("p", { class: "rw-offline", role: "status" });
  const update = async () => {
    if (!registration.active) {
      const isStoring = registration.installing ?? registration.waiting;
      line.textContent = isStoring ? gettext("Storing this site for use offline…") : "";
      return sessionStorage.setItem(AWAITED, "yes");
    }
    // The oldest cache is asked first, and is that of the version in use.
    const stored: Stored | undefined = await (await caches.match(new URL(SUMMARY, ROOT)))?.json();
    if (!stored) return;
    line.textContent = stored.isWhole
      ? gettext("Ready for use offline.")
      : gettext("Only part of this site is stored for use offline.");
    if (!sessionStorage.getItem(AWAITED)) return;
    sessionStorage.removeItem(AWAITED);
    line.classList.add("rw-news");
    setTimeout(() => line.classList.remove("rw-news"), ANNOUNCED_MS);
  };
  addToFooter(line);
  (registration.installing ?? registration.waiting)?.addEventListener("statechange", update);
  return update();
}
