// The worker that calculates odds, so that the page never waits for them.
import "./chunks/whole_sheet";
import { gettext } from "./i18n/gettext";
import { receiveCatalog } from "./i18n/workers";
import type { Game } from "./sheets/game";
import { oddsOf, type OddsJob } from "./sheets/odds";

async function answer(module: string, job: OddsJob) {
  try {
    const game = (await import(module)) as Game;
    await game.loadOdds();
    const start = performance.now();
    postMessage({ ...oddsOf(job, game), milliseconds: performance.now() - start });
  } catch (error) {
    postMessage({ odds: [], note: gettext("The odds could not be worked out.") });
    throw error;
  }
}

receiveCatalog();
addEventListener("message", ({ data }: MessageEvent<{ module: string; job: OddsJob }>) => {
  void answer(data.module, data.job);
});
