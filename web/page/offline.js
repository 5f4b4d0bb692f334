// Installs the worker that keeps the site on the device, and offers each new version.
import { button, dockPanel, el } from "./dom";

const ROOT = new URL("../../", import.meta.url);
const WORKER = new URL("offline.js", ROOT);
// What hosts answer for a file that they do not have. Some storage buckets say "forbidden".
const ABSENT = [403, 404, 410];
// A larger site is stored only if the player agrees.
const MOST_UNASKED = 25_000_000;
const DECLINED = `rulewright:${ROOT.pathname}:online-only`;

/** @param {string} title @param {string} text @param {string} label @param {() => void} agree @param {() => void} [decline] */
function offer(title, text, label, agree, decline) {
  const { panel, body } = dockPanel(title, () => [decline?.(), panel.remove()]);
  body.append(
    el("p", {}, text),
    button(label, () => [panel.remove(), agree()], { class: "rw-button rw-primary" }),
  );
}

/** @param {ServiceWorkerContainer} workers */
async function install(workers) {
  const registration = await workers.register(WORKER);
  const offerUpdate = () => {
    const { waiting } = registration;
    if (!waiting || !workers.controller) return;
    offer(
      "New version",
      "These rules have been updated. Your sheets stay as they are.",
      "Reload",
      () => waiting.postMessage("switch"),
    );
  };
  const watch = () => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  offerUpdate();
  document.addEventListener(
    "visibilitychange",
    () => document.hidden || registration.update().catch(() => {}),
  );
}

/** @param {ServiceWorker | null | undefined} worker */
const isOurs = (worker) => worker?.scriptURL === WORKER.href;

/** Every tab changes version at once, so that none loads the rest of itself from another. @param {ServiceWorkerContainer} workers */
function followVersions(workers) {
  let served = isOurs(workers.controller);
  workers.addEventListener("controllerchange", () =>
    served ? location.reload() : (served = isOurs(workers.controller)),
  );
}

/** A browser keeps its worker when the script is gone or redirected, and tells nobody. @param {ServiceWorkerContainer} workers */
async function checkHost(workers) {
  const { type, ok, status, headers } = await fetch(WORKER, {
    method: "HEAD",
    cache: "no-store",
    redirect: "manual",
  });
  const redirected = type === "opaqueredirect";
  const gone = ABSENT.includes(status) || (ok && /html/.test(headers.get("Content-Type") ?? ""));
  if (redirected || gone) await (await import("./moved")).leave(ROOT, redirected);
  else if (ok) workers.controller?.postMessage("fill");
}

/** @param {ServiceWorkerContainer} workers */
async function start(workers) {
  if (isOurs(workers.controller)) return Promise.all([install(workers), checkHost(workers)]);
  if (sessionStorage.getItem(DECLINED)) return;
  const { version, bytes } = await (await fetch(new URL("offline.json", ROOT))).json();
  if (!version) return;
  if (bytes <= MOST_UNASKED || isOurs((await workers.getRegistration(ROOT))?.installing))
    return install(workers);
  const question = `Keep this site on the device, to use it with no network? It takes ${Math.ceil(bytes / 1e6)} MB.`;
  offer(
    "Use offline",
    question,
    "Keep it",
    () => install(workers),
    () => sessionStorage.setItem(DECLINED, "yes"),
  );
}

export function goOffline() {
  document.head.append(
    el("link", { rel: "manifest", href: new URL("manifest.webmanifest", ROOT) }),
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
