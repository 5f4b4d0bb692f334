// Asks the worker for odds, one job at a time.
import { useLayoutEffect, useState } from "preact/hooks";
import { withCatalog } from "../i18n/workers";
import type { OddsAnswer, OddsJob } from "../sheets/odds";

type Listener = (answer: OddsAnswer) => void;

let worker: Worker | undefined;
let isBusy = false;
const waiting = new Map<Listener, { module: string; job: OddsJob }>();

function next() {
  if (isBusy || !waiting.size) return;
  const [[listener, request]] = waiting;
  waiting.delete(listener);
  isBusy = true;
  worker ??= withCatalog(
    new Worker(new URL("odds_worker.js", import.meta.url), { type: "module" }),
  );
  worker.onmessage = ({ data }: MessageEvent<OddsAnswer>) => {
    isBusy = false;
    listener(data);
    next();
  };
  worker.postMessage(request);
}

export interface OddsPreview {
  /** While it is busy, that of an earlier job. */
  answer?: OddsAnswer;
  isBusy: boolean;
}

/** `module` is the URL of the game's module. */
export function useOdds(module: string, job: OddsJob | undefined): OddsPreview {
  const key = job ? JSON.stringify([job.sheet.inputs, job.action, job.values.length]) : "";
  const [last, setLast] = useState<{ key: string; answer?: OddsAnswer }>({ key: "" });
  useLayoutEffect(() => {
    if (!job) return undefined;
    let isWanted = true;
    const listener: Listener = (answer) => isWanted && setLast({ key, answer });
    waiting.set(listener, { module, job });
    next();
    return () => {
      isWanted = false;
      waiting.delete(listener);
    };
  }, [key]);
  return { answer: last.answer, isBusy: Boolean(job) && key !== last.key };
}
