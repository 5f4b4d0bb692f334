// Adds the styles that come with a script that is loaded on demand.
import { all, el } from "./dom";
import { onPageShown } from "./theme";

let style: HTMLStyleElement | undefined;

/** They follow ours and those added before, and an author's own still have the last word. */
export function addStyles(...texts: string[]): void {
  if (style) return style.append(...texts);
  const added = (style = el("style", {}, texts));
  // With instant navigation, the theme clears the head of what the next page lacks.
  onPageShown(() => {
    const last = all(document.head, 'link[href*="assets/rulewright-"][href$=".css"]').at(-1);
    if (last) last.after(added);
    else document.head.append(added);
  });
}
