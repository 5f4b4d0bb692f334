// Says whether the site is stored: at the foot of each page, and once in passing when it becomes so.
// Where it is, this also asks whether its host still has it.
import { gettext } from "../i18n/gettext";
import { type Stored, SUMMARY, WORKER } from "../payloads/offline";
import { PREFIX, ROOT } from "../storage/root";
import styles from "../styles/on_demand/offline.css" with { type: "text" };
import { el } from "./dom";
import { addStyles } from "./styles";
import { addToFooter } from "./theme";

// It outlasts the page, since the player may have gone on to another before all is stored.
const AWAITED = `${PREFIX}storing`;
const ANNOUNCED_MS = 6000;
// What hosts answer for a file that they do not have. Some storage buckets say "forbidden".
const ABSENT = [403, 404, 410];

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

/** A browser keeps its worker when the script is gone or redirected, and tells nobody. */
export async function checkHost(workers: ServiceWorkerContainer) {
  if (!navigator.onLine) return;
  const { type, ok, status, headers } = await fetch(new URL(WORKER, ROOT), {
    method: "HEAD",
    cache: "no-store",
    redirect: "manual",
  });
  const redirected = type === "opaqueredirect";
  const gone = ABSENT.includes(status) || (ok && /html/.test(headers.get("Content-Type") ?? ""));
  if (redirected || gone) await (await import("./moved")).leave(redirected);
  else if (ok) workers.controller?.postMessage("fill");
}
