// Adds the styles that come with a script that is loaded on demand.
import { el } from "./dom";
import { onPageShown } from "./theme";

/** They go straight after site.css, so that an author's own styles still have the last word. */
export function addStyles(...texts: string[]): void {
  const style = el("style", {}, texts.join(""));
  // With instant navigation, the theme clears the head of what the next page lacks.
  onPageShown(() => {
    const site = document.querySelector('link[href*="rulewright-"][href*="/site.css"]');
    if (site) site.after(style);
    else document.head.append(style);
  });
}
