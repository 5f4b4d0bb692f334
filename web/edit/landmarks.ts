// The headings that a Markdown text and its rendering share, by which one follows the other.
import { all } from "../page/dom";

interface Landmark {
  /** Where its line starts in the text. */
  offset: number;
  heading: HTMLElement;
}

const letters = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, "");

/** An embed brings headings that the text lacks, and those are passed over. */
export function landmarks(text: string, shown: ParentNode): Landmark[] {
  const headings = all(shown, "h1, h2, h3, h4, h5, h6");
  const words = headings.map(({ textContent }) => letters(textContent));
  const found: Landmark[] = [];
  let next = 0;
  for (const { 1: title, index } of text.matchAll(/^#{1,6} (.*)/gm)) {
    const place = words.indexOf(letters(title), next);
    if (place < 0) continue;
    found.push({ offset: index, heading: headings[place] });
    next = place + 1;
  }
  return found;
}

/** How far down the preview this offset of the text is shown. */
export function heightOf(offset: number, text: string, preview: HTMLElement): number {
  const origin = preview.getBoundingClientRect().top - preview.scrollTop;
  const points = landmarks(text, preview).map(({ offset: at, heading }) => ({
    at,
    top: heading.getBoundingClientRect().top - origin,
  }));
  const above = points.filter(({ at }) => at <= offset).at(-1) ?? { at: 0, top: 0 };
  const below = points.find(({ at }) => at > offset) ?? {
    at: text.length,
    top: preview.scrollHeight,
  };
  return above.top + ((offset - above.at) / (below.at - above.at || 1)) * (below.top - above.top);
}
