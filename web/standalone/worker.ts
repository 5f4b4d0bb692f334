// The service worker. It serves one version of the site, and stores the next before any page uses
// it. Nothing is stored unless its content shows it to be that version's. What the host does not
// give is left to the network, and asked for again later.
import { type Precache, SMALLER_COPY, type Stored, SUMMARY } from "../payloads/offline";
import { LIVE, prefixFor } from "../storage/protocol";

/** The host will not serve the file, or cannot just now. */
type Failure = "refused" | "later";

declare const self: ServiceWorkerGlobalScope & { SITE: Precache };

const { version: VERSION, search: SEARCH } = self.SITE;
const FILES = new Map(Object.entries(self.SITE.files));
const ROOT = new URL("./", self.location.href);
const PREFIX = prefixFor(ROOT);
const CACHE = PREFIX + VERSION;
// A cache has this entry once its version is installed.
const INSTALLED = new URL(SUMMARY, ROOT);
const PAGE_MARK = /rw-page-[0-9a-f]+-/;
const CODE = /^assets\/.*\.(js|css|json)$/;
const CONCURRENCY = 6;
// A missing file may be on its way. After this long, the host is taken to refuse it.
const UPLOAD_MS = 60 * 60_000;
const RETRY_MS = 10 * 60_000;

const fileUrl = (path: string) => new URL(path.split("/").map(encodeURIComponent).join("/"), ROOT);
const urlOf = (path: string) => fileUrl(path.replace(/(^|\/)index\.html$/, "$1"));

async function hashOf(bytes: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The response as it is to be stored, if it is this version's file. */
async function verified(path: string, response: Response): Promise<Response | Failure> {
  if (!response.ok) return response.status >= 500 || response.status === 429 ? "later" : "refused";
  const mark = FILES.get(path) ?? "";
  // A new response, since one that was redirected cannot answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  if (!PAGE_MARK.test(mark)) {
    const bytes = await response.arrayBuffer();
    return (await hashOf(bytes)).startsWith(mark) ? new Response(bytes, { headers }) : "refused";
  }
  // Some hosts alter HTML, so a page is known by its mark. That leaves out the search's hash.
  const text = await response.text();
  if (text.includes(mark))
    return new Response(text.replace(/(guard\.js\?search=)[0-9a-f]+/, `$1${SEARCH}`), { headers });
  const other = text.match(PAGE_MARK)?.[0];
  // Another version's page is stale. Anything else is what the host shows in its place.
  return other && !response.redirected && ![...FILES.values()].includes(other)
    ? "later"
    : "refused";
}

async function attempt(path: string, url: string): Promise<Response | Failure> {
  try {
    return await verified(path, await fetch(url, { cache: "no-store" }));
  } catch {
    // A redirect to another host fails as a lost connection does, unless it is not followed.
    const response = await fetch(url, {
      method: "HEAD",
      cache: "no-store",
      redirect: "manual",
    }).catch(() => undefined);
    return response?.type === "opaqueredirect" ? "refused" : "later";
  }
}

async function download(path: string): Promise<Response | Failure> {
  const url = self.SITE.hasIndexes ? urlOf(path) : fileUrl(path);
  const first = await attempt(path, `${url}?v=${FILES.get(path)}`);
  if (first instanceof Response) return first;
  // A cache on the way may hold a stale file under that query, and a host may lack the folder
  // indexes that the site counts on.
  const second = await attempt(path, `${fileUrl(path)}?v=${Date.now()}`);
  return second === "refused" ? first : second;
}

/** Store the files that the cache lacks, and list those that cannot be had. */
async function fill(cache: Cache, others: Cache[]) {
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const waiting = [...FILES.keys()].filter((path) => !cached.has(urlOf(path).href));
  const missing: { path: string; failure: Failure }[] = [];
  const obtain = async (path: string) => {
    for (const other of others) {
      const stored = await other.match(urlOf(path));
      const same = stored && (await verified(path, stored));
      if (same instanceof Response) return same;
    }
    return download(path);
  };
  const work = async () => {
    for (let path; (path = waiting.pop());) {
      const got = await obtain(path);
      if (got instanceof Response) await cache.put(urlOf(path), got);
      else missing.push({ path, failure: got });
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, work));
  return missing;
}

function noteInstalled(cache: Cache, missing: Awaited<ReturnType<typeof fill>>): Promise<void> {
  const isWhole = missing.every(
    ({ path, failure }) => failure === "refused" && !CODE.test(path) && !path.endsWith(".html"),
  );
  return cache.put(INSTALLED, new Response(JSON.stringify({ isWhole } satisfies Stored)));
}

/** A time that is kept in the cache, since a worker's memory does not last. */
function timestamp(cache: Cache, name: string) {
  const url = `${INSTALLED}?${name}`;
  return {
    read: async (): Promise<number | undefined> => (await cache.match(url))?.json(),
    set: () => cache.put(url, new Response(`${Date.now()}`)),
  };
}

const otherCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Whether the player would be worse off without the file than with the version in use. */
async function isNeeded(path: string, others: Cache[]): Promise<boolean> {
  for (const other of others) {
    if ((await other.match(INSTALLED)) && (CODE.test(path) || (await other.match(urlOf(path)))))
      return true;
  }
  return false;
}

/** If it throws, the version in use stays, and the browser tries again at the next visit. */
async function install() {
  const others = await Promise.all((await otherCaches()).map((name) => caches.open(name)));
  const cache = await caches.open(CACHE);
  const firstRefusal = timestamp(cache, "refused");
  const missing = await fill(cache, others);
  for (const { path, failure } of missing) {
    if (!(await isNeeded(path, others))) continue;
    if (failure === "refused" && !(await firstRefusal.read())) await firstRefusal.set();
    const waited = Date.now() - ((await firstRefusal.read()) ?? 0);
    if (failure === "later" || waited < UPLOAD_MS)
      throw new Error(`the host does not have this version's ${path} yet`);
  }
  if (!(await caches.has(CACHE))) throw new Error("another version has cleared this one away");
  await noteInstalled(cache, missing);
}

async function fillAgain() {
  const cache = await caches.open(CACHE);
  const last = timestamp(cache, "filled");
  if (Date.now() - ((await last.read()) ?? 0) < RETRY_MS) return;
  await last.set();
  await noteInstalled(cache, await fill(cache, []));
}

/** Safari plays no video or sound unless it gets the range that it asks for. */
async function byteRange(whole: Response, range: string): Promise<Response> {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) ?? [];
  if (!from && !to) return whole;
  const blob = await whole.blob();
  const start = from ? Number(from) : Math.max(blob.size - Number(to), 0);
  const end = from && to ? Math.min(Number(to) + 1, blob.size) : blob.size;
  if (start >= end)
    return new Response(null, {
      status: 416,
      headers: { "Content-Range": `bytes */${blob.size}` },
    });
  const headers = {
    "Content-Type": whole.headers.get("Content-Type") ?? "",
    "Content-Length": `${end - start}`,
    "Content-Range": `bytes ${start}-${end - 1}/${blob.size}`,
  };
  return new Response(blob.slice(start, end), { status: 206, headers });
}

async function fromCache(request: Request, path: string): Promise<Response> {
  const found = await caches.match(urlOf(path), { cacheName: CACHE });
  return found ? byteRange(found, request.headers.get("Range") ?? "") : fetch(request);
}

/** With no answer, the browser asks the host itself. */
function respond(request: Request) {
  const url = new URL(request.url);
  const navigates = request.mode === "navigate";
  if (url.searchParams.has(LIVE)) {
    url.searchParams.delete(LIVE);
    return navigates ? fetch(url, { cache: "no-store", redirect: "manual" }) : undefined;
  }
  const path = decodeURIComponent(url.pathname.slice(ROOT.pathname.length)).replace(
    /(^|\/)$/,
    "$1index.html",
  );
  const stored = [path, path.replace(new RegExp(SMALLER_COPY), "")].find((one) => FILES.has(one));
  if (stored) return fromCache(request, stored);
  return navigates && FILES.has(`${path}/index.html`)
    ? Response.redirect(urlOf(`${path}/`) + url.search)
    : undefined;
}

self.addEventListener("install", (event) =>
  event.waitUntil(VERSION ? install() : self.skipWaiting()),
);
self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "fill" && VERSION ? fillAgain() : self.skipWaiting()),
);
self.addEventListener("activate", (event) => {
  const tidy = async () => Promise.all((await otherCaches()).map((name) => caches.delete(name)));
  event.waitUntil(tidy().then(() => self.clients.claim()));
});
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const response = method === "GET" && url.startsWith(ROOT.href) && respond(event.request);
  if (response) event.respondWith(response);
});
