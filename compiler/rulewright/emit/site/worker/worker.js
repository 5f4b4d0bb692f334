// The service worker. It serves one whole version of the site, and stores the next before any
// page uses it. A version is empty while its author previews the site, and then nothing is stored.
const VERSION = "";

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
const STEM = `rulewright:${ROOT.pathname}:`;
const CACHE = STEM + VERSION;
const LIST = new URL("offline.json", ROOT);
const AT_ONCE = 6;

/** @typedef {{version: string, files: Record<string, string>}} Listing Each file has a mark of its content. */

/** @param {string} path */
const urlOf = (path) => new URL(path.replace(/(^|\/)index\.html$/, "$1").split("/").map(encodeURIComponent).join("/"), ROOT);

/** The mark in the query gets past every cache on the way. @param {URL} url @param {string} mark */
async function download(url, mark) {
  const response = await fetch(`${url}?v=${mark}`, { cache: "no-store" });
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  // A response that was redirected cannot answer a navigation.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** It throws if the site has been published again, since some files may then be of that version. */
async function listing() {
  const response = await download(LIST, `${VERSION}-${Date.now()}`);
  /** @type {Listing} */
  const { version, files } = await response.clone().json();
  if (version !== VERSION) throw new Error("the site has changed");
  return { response, files };
}

async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(STEM) && name !== CACHE);
}

async function store() {
  const { files } = await listing();
  const earlier = await Promise.all(
    (await earlierCaches()).map(async (name) => {
      const cache = await caches.open(name);
      return { cache, marks: (await (await cache.match(LIST))?.json())?.files ?? {} };
    }),
  );
  const cache = await caches.open(CACHE);
  const waiting = Object.entries(files);
  const work = async () => {
    for (let next; (next = waiting.pop()); ) {
      const [path, mark] = next;
      const unchanged = await earlier.find(({ marks }) => marks[path] === mark)?.cache.match(urlOf(path));
      await cache.put(urlOf(path), unchanged ?? (await download(urlOf(path), mark)));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  // Only a whole version has its list.
  await cache.put(LIST, (await listing()).response);
}

/** @param {Request} request */
async function answer(request) {
  const url = new URL(request.url);
  const path = url.pathname.slice(ROOT.pathname.length).split("/").map(decodeURIComponent).join("/");
  const cache = await caches.open(CACHE);
  const found = await cache.match(urlOf(path));
  if (found || request.mode !== "navigate" || !(await cache.match(urlOf(`${path}/`)))) return found ?? fetch(request);
  return Response.redirect(urlOf(`${path}/`) + url.search);
}

worker.addEventListener("install", (event) => event.waitUntil(VERSION ? store() : worker.skipWaiting()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => {
  const tidy = async () => Promise.all((await earlierCaches()).map((name) => caches.delete(name)));
  event.waitUntil(tidy().then(() => worker.clients.claim()));
});
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (VERSION && method === "GET" && url.startsWith(ROOT.href)) event.respondWith(answer(event.request));
});
