// Hands the page's catalogue to a worker, which has globals of its own.
import type { ScriptCatalog } from "../payloads/i18n";

/** In the page, before any other message to the worker. Gives the worker back. */
export function withCatalog(worker: Worker): Worker {
  const { rulewrightCatalog } = globalThis;
  if (rulewrightCatalog) worker.postMessage({ rulewrightCatalog });
  return worker;
}

/** In the worker, before it listens for anything else. Its own listeners never hear of it. */
export function receiveCatalog(scope: EventTarget = globalThis): void {
  scope.addEventListener("message", (event) => {
    const { data } = event as MessageEvent<{ rulewrightCatalog?: ScriptCatalog } | null>;
    if (!data?.rulewrightCatalog) return;
    globalThis.rulewrightCatalog = data.rulewrightCatalog;
    event.stopImmediatePropagation();
  });
}
