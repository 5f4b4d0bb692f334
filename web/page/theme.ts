// All that the scripts know of Material for MkDocs. styles/material.css is the same for the styles.

declare global {
  /** Set with instant navigation, where the theme swaps pages without loading a module again. */
  var document$: { subscribe(listener: () => void): void } | undefined;
}

/** The classes that give the page's typography to an element outside its article. */
export const PROSE = "rw-prose md-typeset";
/** The class by which the theme and its add-ons know a search field. */
export const SEARCH_INPUT = "md-search__input";

export function onPageShown(listener: () => void): void {
  if (globalThis.document$) globalThis.document$.subscribe(listener);
  else listener();
}

export function addToHeader(element: Element): void {
  const header = document.querySelector(".md-header__inner");
  if (header) header.insertBefore(element, header.querySelector(":scope > .md-header__source"));
  else (document.querySelector("article, [role=main]") ?? document.body).prepend(element);
}

export function addToFooter(element: Element): void {
  (document.querySelector(".md-footer-meta__inner") ?? document.body).append(element);
}

/** The theme gives its menus a state that screen readers do not allow there. */
export function repairMenus(): void {
  for (const list of document.querySelectorAll(".md-nav[aria-expanded]"))
    list.removeAttribute("aria-expanded");
}
