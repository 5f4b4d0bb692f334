// Runs the real service worker against a model of a host, of a browser's caches and of its clock.
import { runInNewContext } from "node:vm";

const ROOT = "https://host.test/game/";
const HOUR = 3_600_000;

class Host {
  files = new Map();
  // By path: a status, "elsewhere" for a redirect to another host, or "home" for the home page instead.
  refusals = new Map();
  altersHtml = false;
  hasIndexes = true;
  // "offline", "portal", or a status.
  trouble = undefined;
  asked = [];

  fetch = async (request, { redirect } = {}) => {
    let path = decodeURIComponent(new URL(request.url ?? request).pathname.slice("/game/".length));
    if (this.hasIndexes) path = path.replace(/(^|\/)$/, "$1index.html");
    this.asked.push(path);
    const refusal = this.trouble ?? this.refusals.get(path);
    if (refusal === "elsewhere" && redirect === "manual") return { type: "opaqueredirect" };
    if (refusal === "elsewhere" || refusal === "offline") throw new TypeError("Failed to fetch");
    if (refusal === "portal") return new Response("<html>Sign in</html>");
    if (refusal === "home") path = "index.html";
    else if (refusal) return new Response("No", { status: refusal });
    const text = this.files.get(path);
    if (text === undefined) return new Response("Not found", { status: 404 });
    return new Response(
      this.altersHtml && path.endsWith(".html") ? `<!-- host -->${text.replaceAll('"', "")}` : text,
    );
  };
}

class Browser {
  stores = new Map();
  now = HOUR;
  active = undefined;

  constructor(host) {
    this.host = host;
  }

  #open(name) {
    if (!this.stores.has(name)) this.stores.set(name, new Map());
    const store = this.stores.get(name);
    return {
      match: async (url) => (store.has(`${url}`) ? new Response(store.get(`${url}`)) : undefined),
      put: async (url, response) => void store.set(`${url}`, await response.text()),
      keys: async () => [...store.keys()].map((url) => ({ url })),
    };
  }

  #start(script) {
    const listeners = {};
    const self = {
      location: { href: `${ROOT}offline.js` },
      clients: { claim() {} },
      skipWaiting() {},
      addEventListener: (name, listener) => (listeners[name] = listener),
    };
    const caches = {
      open: async (name) => this.#open(name),
      has: async (name) => this.stores.has(name),
      keys: async () => [...this.stores.keys()],
      delete: async (name) => this.stores.delete(name),
      match: (url, { cacheName }) => this.#open(cacheName).match(url),
    };
    runInNewContext(script, {
      self,
      caches,
      crypto,
      URL,
      Response,
      fetch: this.host.fetch,
      Date: { now: () => this.now },
    });
    const send = (name, event) => {
      let outcome;
      listeners[name]({
        ...event,
        waitUntil: (promise) => (outcome = promise),
        respondWith: (promise) => (outcome = promise),
      });
      return outcome;
    };
    return { script, send, version: self.SITE.version };
  }

  /** A page is opened, the browser looks for an update, and the player takes any that is offered. */
  async visit() {
    const script = this.host.trouble ? undefined : this.host.files.get("offline.js");
    if (script) await this.active?.send("message", { data: "fill" });
    if (!script || script === this.active?.script) return;
    const next = this.#start(script);
    this.host.trouble = this.midway;
    try {
      await next.send("install");
    } catch (error) {
      if (!/does not have/.test(error.message)) throw error;
      return;
    } finally {
      this.host.trouble = this.midway = undefined;
    }
    await next.send("activate");
    this.active = next;
  }

  async get(path, headers = {}) {
    const url = ROOT + path.split("/").map(encodeURIComponent).join("/");
    return this.active.send("fetch", {
      request: { url, method: "GET", mode: "cors", headers: new Headers(headers) },
    });
  }

  /** What can be read with no network. */
  async readable(paths) {
    const [trouble, found] = [this.host.trouble, {}];
    this.host.trouble = "offline";
    for (const path of this.active ? paths : []) {
      const response = await this.get(path).catch(() => undefined);
      if (response) found[path] = await response.text();
    }
    this.host.trouble = trouble;
    return found;
  }
}

/** Play the steps out, and give what the player has after each visit. */
export async function play({ versions, steps, refusals = {}, earlier, ...traits }) {
  const host = Object.assign(new Host(), traits, { refusals: new Map(Object.entries(refusals)) });
  const browser = new Browser(host);
  if (earlier)
    browser.stores.set(
      "rulewright:/game/:1a2b",
      new Map(Object.entries(earlier).map(([path, text]) => [ROOT + path, text])),
    );
  const paths = [...new Set(versions.flatMap(Object.keys))];
  const seen = [];
  for (const [does, first, second] of steps) {
    if (does === "publish") host.files = new Map(Object.entries(versions[first]));
    if (does === "upload")
      for (const [path, text] of Object.entries(first))
        host.files[text === null ? "delete" : "set"](path, text);
    if (does === "refuse") host.refusals.set(first, second);
    if (does === "wait") browser.now += first * HOUR;
    if (does === "range") {
      const response = await browser.get(first, { Range: second });
      seen.push([response.status, response.headers.get("Content-Range"), await response.text()]);
    }
    if (does === "visit") {
      [host.asked, browser.midway] = [[], first ?? undefined];
      await browser.visit();
      seen.push({
        version: browser.active?.version ?? null,
        asked: [...host.asked],
        files: await browser.readable(paths),
        stores: browser.stores.size,
      });
    }
  }
  return seen;
}
