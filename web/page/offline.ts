// Installs the worker that keeps the site on the device, and offers each new version.
import { MANIFEST, type SiteSummary, SUMMARY, WORKER } from "../payloads/offline";
import { PREFIX, ROOT } from "../storage/root";
import { el } from "./dom";

const workerUrl = () => new URL(WORKER, ROOT);
// A larger site is stored only if the player agrees.
const MAX_BYTES_UNASKED = 25_000_000;
const DECLINED = `${PREFIX}online-only`;

async function install(workers: ServiceWorkerContainer) {
  const registration = await workers.register(workerUrl());
  const offerUpdate = async () => {
    const { waiting } = registration;
    if (waiting && workers.controller)
      (await import("./offline_offers")).offerUpdate(() => waiting.postMessage("switch"));
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
  import("./offline_status").then(({ showStatus }) => showStatus(registration)).catch(() => {});
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}

const isOurs = (worker?: ServiceWorker | null) => worker?.scriptURL === workerUrl().href;

/** Every tab changes version at once, so that none loads the rest of itself from another. */
function followVersions(workers: ServiceWorkerContainer) {
  let served = isOurs(workers.controller);
  workers.addEventListener("controllerchange", () =>
    served ? location.reload() : (served = isOurs(workers.controller)),
  );
}

async function start(workers: ServiceWorkerContainer) {
  if (isOurs(workers.controller))
    return Promise.all([
      install(workers),
      import("./offline_status").then(({ checkHost }) => checkHost(workers)),
    ]);
  if (sessionStorage.getItem(DECLINED)) return;
  const { version, bytes }: SiteSummary = await (await fetch(new URL(SUMMARY, ROOT))).json();
  if (!version) return;
  if (bytes <= MAX_BYTES_UNASKED || isOurs((await workers.getRegistration(ROOT))?.installing))
    return install(workers);
  (await import("./offline_offers")).offerToKeep(
    bytes,
    () => install(workers),
    () => sessionStorage.setItem(DECLINED, "yes"),
  );
}

export function goOffline(): void {
  document.head.append(
    el("link", { rel: "manifest", href: new URL(MANIFEST, ROOT) }),
    el("link", { rel: "apple-touch-icon", href: new URL("assets/rulewright/icon.png", ROOT) }),
  );
  // Workers need HTTPS and storage. Without them the site works as any other does.
  const workers = navigator.serviceWorker;
  if (!workers) return;
  followVersions(workers);
  const later = () => setTimeout(() => start(workers).catch(() => {}), 500);
  if (document.readyState === "complete") later();
  else addEventListener("load", later);
}
