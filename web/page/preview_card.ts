// What a link's preview holds, and where it is shown.
import { gettext } from "../i18n/gettext";
import { cellList, copyOf, rowLink } from "../tables/copies";
import { anchorOf, entryOf, findRow, pageAt } from "../tables/rows";
import { closer } from "./dock";
import { type Child, el } from "./dom";
import { PROSE } from "./theme";

/** Nothing if the page cannot be loaded, or has no such anchor. */
export async function describe(url: URL): Promise<Child[] | undefined> {
  const { page, table } = await pageAt(url);
  const id = anchorOf(url);
  const row = table && findRow(table, id);
  if (!row) {
    const part = page?.getElementById(id);
    return part ? [el("div", { class: part.className }, copyOf(part))] : undefined;
  }
  const kicker = el("small", { class: "rw-kicker" }, table.data.title);
  const entry = entryOf(table, row);
  if (entry) return [kicker, el("div", { class: "rw-entry" }, copyOf(entry))];
  const note = page?.getElementById(`note.${row.id}`);
  const { aliases } = row.cells[table.nameColumn].dataset;
  // Translators: follows a row's name, and lists its other names.
  const also = aliases && el("small", {}, " ", gettext("also {aliases}", { aliases }));
  return [
    kicker,
    el("p", { class: "rw-title" }, rowLink(table, row), also),
    cellList(table, row, (_, index) => index !== table.nameColumn),
    note && el("div", { class: "rw-notes" }, copyOf(note).slice(1)),
  ];
}

/** Beside the link, or with `close` as a sheet at the foot of the window, for a finger. */
export function showCard(link: HTMLAnchorElement, content: Child[], close?: () => void) {
  const open = close && el("a", { class: "rw-button", href: link.href }, gettext("Open"));
  const attributes = {
    class: `rw-preview rw-panel ${PROSE}`,
    id: "page.preview",
    role: "dialog",
    "aria-label": gettext("Preview"),
  };
  const body = el("div", { class: "rw-scroll", tabindex: 0 }, content, open);
  const card = document.body.appendChild(el("div", attributes, close && closer(close), body));
  link.setAttribute("aria-describedby", card.id);
  if (close) card.classList.add("rw-sheet");
  else position(card, link.getBoundingClientRect());
  return card;
}

function position(card: HTMLElement, { left, top, bottom }: DOMRect): void {
  const below = innerHeight - bottom > Math.min(card.offsetHeight + 12, top);
  card.style.maxHeight = `${(below ? innerHeight - bottom : top) - 12}px`;
  const rightmost = document.documentElement.clientWidth - card.offsetWidth - 8;
  card.style.left = `${scrollX + Math.max(8, Math.min(left, rightmost))}px`;
  card.style.top = `${scrollY + (below ? bottom + 4 : top - card.offsetHeight - 4)}px`;
}
