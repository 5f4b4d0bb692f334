// Shows the row, ruling or note behind a link when it is hovered, focused or tapped.

const LINKS = ".rw-ref, .rw-ruling, .rw-note, .rw-name";
// Long enough for the pointer to pass over a link, or to travel from it to the preview.
const DELAY = 150;

let card: HTMLElement | undefined;
let source: HTMLAnchorElement | undefined;
let timer: number | undefined;
let touched = false;

const closest = ({ target }: Event, selector: string) =>
  target instanceof Element ? target.closest(selector) : null;
const inCard = ({ target }: Event) => target instanceof Node && card?.contains(target);

function linkOf(event: Event): HTMLAnchorElement | undefined {
  const link = closest(event, LINKS);
  // In a list of entries, a name opens its entry.
  if (link instanceof HTMLAnchorElement && !link.matches(".rw-own.rw-index .rw-name")) return link;
}

/** A row's own name would only repeat what is beside it, unless columns are hidden. */
const isWorthShowing = (link: Element) =>
  !link.matches(".rw-table:not(.rw-partial, .rw-index) .rw-name") && !card?.contains(link);

function follow(event: Event): void {
  const link = linkOf(event);
  clearTimeout(timer);
  if (inCard(event) || (link && link === source)) return;
  timer = setTimeout(() => (link && isWorthShowing(link) ? show(link) : hide()), DELAY);
}

function onClick(event: Event): void {
  const link = linkOf(event);
  if (touched && link && link !== source) {
    event.preventDefault();
    event.stopPropagation();
    show(link, true);
  } else if (!inCard(event) || closest(event, "a, .rw-dice")) setTimeout(hide);
}

function hide(): void {
  clearTimeout(timer);
  source?.removeAttribute("aria-describedby");
  card?.remove();
  card = source = undefined;
}

async function show(link: HTMLAnchorElement, tapped = false): Promise<void> {
  hide();
  source = link;
  // Without its preview, a link still leads to its page.
  const loaded = await import("./on_demand").catch(() => undefined);
  const content = await loaded?.describe(new URL(link.href));
  if (source !== link) return;
  if (loaded && content) {
    card?.remove();
    card = loaded.showCard(link, content, tapped ? hide : undefined);
  } else if (tapped) location.assign(link.href);
}

export function watchLinks(): void {
  addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
  addEventListener("pointerover", (event) => event.pointerType === "mouse" && follow(event));
  addEventListener("focusin", (event) => touched || follow(event));
  addEventListener("keydown", (event) => {
    touched = false;
    if (event.key === "Escape") hide();
  });
  addEventListener("hashchange", hide);
  addEventListener("click", onClick, true);
}
