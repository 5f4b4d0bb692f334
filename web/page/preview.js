// Shows the row, ruling or note behind a link when it is hovered, focused or tapped.
// @ts-nocheck
import { closer, copyOf, el } from "./dom";
import { PROSE } from "./theme";
import { anchorOf, cellList, entryOf, findRow, pageAt, rowLink } from "../tables/rows";

const LINKS = ".rw-ref, .rw-ruling, .rw-note, .rw-name";
// Long enough for the pointer to pass over a link, or to travel from it to the preview.
const PAUSE = 150;
let card, source, timer, touched;

export function watchLinks() {
  // In a list of entries, a name opens its entry.
  const linkOf = ({ target }) =>
    target.closest?.(".rw-own.rw-index .rw-name") ? null : target.closest?.(LINKS);
  const inCard = ({ target }) => card?.contains(target);
  // A row's own name would only repeat what is beside it, unless columns have been put away.
  const worthShowing = (link) =>
    link &&
    !link.matches(".rw-table:not(.rw-partial, .rw-index) .rw-name") &&
    !card?.contains(link);
  const follow = (event) => {
    const link = linkOf(event);
    clearTimeout(timer);
    if (inCard(event) || (link && link === source)) return;
    timer = setTimeout(() => (worthShowing(link) ? show(link) : hide()), PAUSE);
  };
  addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
  addEventListener("pointerover", (event) => event.pointerType === "mouse" && follow(event));
  addEventListener("focusin", (event) => touched || follow(event));
  addEventListener("keydown", (event) => {
    touched = false;
    if (event.key === "Escape") hide();
  });
  addEventListener("hashchange", hide);
  const tap = (event) => {
    const link = linkOf(event);
    if (touched && link && link !== source) {
      event.preventDefault();
      event.stopPropagation();
      show(link, true);
    } else if (!inCard(event) || event.target.closest("a, .rw-dice")) setTimeout(hide);
  };
  addEventListener("click", tap, true);
}

function hide() {
  clearTimeout(timer);
  source?.removeAttribute("aria-describedby");
  card?.remove();
  card = source = null;
}

async function show(link, tapped) {
  hide();
  source = link;
  const content = await describe(new URL(link.href));
  if (source !== link) return;
  if (!content) {
    if (tapped) location.assign(link.href);
    return;
  }
  const attributes = {
    class: `rw-preview rw-panel ${PROSE}`,
    id: "page.preview",
    role: "dialog",
  };
  const open = el("a", { class: "rw-button", href: link.href }, "Open");
  const body = el("div", { class: "rw-scroll", tabindex: 0 }, content, tapped && open);
  card?.remove();
  card = el("div", { ...attributes, "aria-label": "Preview" }, tapped && closer(hide), body);
  document.body.append(card);
  link.setAttribute("aria-describedby", card.id);
  if (tapped) card.classList.add("rw-sheet");
  else place(link.getBoundingClientRect());
}

function place({ left, top, bottom }) {
  const below = innerHeight - bottom > Math.min(card.offsetHeight + 12, top);
  card.style.maxHeight = `${(below ? innerHeight - bottom : top) - 12}px`;
  const widest = document.documentElement.clientWidth - card.offsetWidth - 8;
  card.style.left = `${scrollX + Math.max(8, Math.min(left, widest))}px`;
  card.style.top = `${scrollY + (below ? bottom + 4 : top - card.offsetHeight - 4)}px`;
}

async function describe(url) {
  const { page, table } = await pageAt(url);
  const id = anchorOf(url);
  const row = table && findRow(table, id);
  if (!row) {
    const part = page?.getElementById(id);
    return part && [el("div", { class: part.className }, copyOf(part))];
  }
  const entry = entryOf(table, row);
  if (entry)
    return [
      el("small", { class: "rw-kicker" }, table.figure.dataset.title),
      el("div", { class: "rw-entry" }, copyOf(entry)),
    ];
  const note = page.getElementById(`note.${row.id}`);
  const { aliases } = row.cells[table.names].dataset;
  return [
    el("small", { class: "rw-kicker" }, table.figure.dataset.title),
    el(
      "p",
      { class: "rw-title" },
      rowLink(table, row),
      aliases && el("small", {}, ` also ${aliases}`),
    ),
    cellList(table, row, (_, place) => place !== table.names),
    note && el("div", { class: "rw-notes" }, copyOf(note).slice(1)),
  ];
}
