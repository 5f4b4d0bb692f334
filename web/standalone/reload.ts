// Reloads the page after each good build, and shows a build's problems over it.
// Its words are for the author, so they are not translated.
import type { BuildState } from "../payloads/serve";

const script = new URL(document.currentScript?.getAttribute("src") ?? "", location.href);
const loaded = Number(script.searchParams.get("edition"));
const panel = document.createElement("details");
panel.id = "rulewright-problems";
panel.setAttribute("role", "alert");

function show({ failed, tally, problems }: BuildState): void {
  if (!problems.length) return panel.remove();
  const summary = document.createElement("summary");
  summary.textContent = failed ? `${tally}. The site is rebuilt when you save a fix.` : tally;
  summary.style.cssText = "font: bold 16px/2 system-ui; cursor: pointer";
  const text = document.createElement("pre");
  text.textContent = problems.join("\n\n");
  text.style.cssText = "font: 14px/1.5 ui-monospace, monospace; white-space: pre-wrap; margin: 0";
  panel.replaceChildren(summary, text);
  panel.open = failed;
  panel.style.cssText = `position: fixed; inset: auto 0 0; max-height: 80vh; overflow: auto; z-index: 99;
    padding: 8px 20px; background: #1c1c20; color: #fff; border-top: 4px solid ${failed ? "#ff6b6b" : "#ffd166"}`;
  document.body.append(panel);
}

// A browser allows few connections to one host, so a tab that is out of sight lets go of its own.
let request = new AbortController();
document.addEventListener("visibilitychange", () => request.abort());

const pause = () => new Promise((resume) => setTimeout(resume, 200));

// A field keeps its place in a window that has lost the focus, where nobody is typing.
let typedIn: EventTarget | null = null;
addEventListener("input", ({ target }) => (typedIn = target), true);
const TEXT_FIELD = "textarea, input:not([type=checkbox], [type=radio], [type=file])";

/** Whether a reload would interrupt the reader. The editor marks its open panels. */
function isBusy(): boolean {
  const field = document.activeElement;
  const isTyping = document.hasFocus() && field === typedIn && field?.matches(TEXT_FIELD);
  return Boolean(isTyping || document.querySelector("[data-holds-reload]"));
}

async function watch() {
  for (let seen: number | "" = ""; ;) {
    try {
      if (document.hidden) throw new Error("hidden");
      request = new AbortController();
      const response = await fetch(`/.rulewright/changes?after=${seen}`, {
        signal: request.signal,
      });
      const state: BuildState = await response.json();
      if (!state.failed && state.edition !== loaded) {
        while (isBusy()) await pause();
        location.reload();
        break;
      }
      if (state.edition !== seen) show(state);
      seen = state.edition;
    } catch {
      await pause();
    }
  }
}

watch();
