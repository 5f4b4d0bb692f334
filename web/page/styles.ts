// Adds the styles that come with a script that is loaded on demand.
import { all, el } from "./dom";
import { onPageShown } from "./theme";

/** A function that puts styles after the last of these links, and after those added before. */
function adderAfter(links: string) {
  let style: HTMLStyleElement | undefined;
  return (...texts: string[]): void => {
    if (style) return style.append(...texts);
    const added = (style = el("style", {}, texts));
    // With instant navigation, the theme clears the head of what the next page lacks.
    onPageShown(() => {
      const last = all(document, links).at(-1);
      if (last) last.after(added);
      else document.head.append(added);
    });
  };
}

const OURS = 'link[href*="assets/rulewright-"]';

/** An author's own styles still have the last word. */
export const addStyles = adderAfter(`head ${OURS}[href$=".css"]`);

/** For those that build on sheet.css. */
export const addSheetStyles = adderAfter(
  `${OURS}:is([href$="/sheet.css"], [href$="/sheet_extras.css"])`,
);
