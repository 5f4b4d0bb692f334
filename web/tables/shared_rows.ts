// Completes a supplement's page of a long table with the rows that it leaves to its base's page.
// emit/site/shared_rows.py has left out only the rows that come back here as they were.
import { all, one } from "../page/dom";
import type { SharedRows } from "../payloads/tables";

type Load = (address: string) => Promise<Document>;

/** `note` says where the rows are, and stays if they cannot be had. */
export async function addSharedRows(note: HTMLElement, load: Load): Promise<void> {
  const { href, game, moved, places: added }: SharedRows = JSON.parse(note.dataset.shared ?? "");
  const [page, base] = [note.ownerDocument, await load(new URL(href, note.baseURI).href)];
  const runs = [".rw-own > * > * > tbody > tr:not(.rw-group)", ".rw-shelf > *"].flatMap((kind) => {
    const theirs = all(base, kind);
    const places = new Map(theirs.map((part, place) => [part.id || part.dataset.id, place]));
    return all(page, `${kind}[data-first]`).map((standIn) => {
      const start = places.get(standIn.dataset.first);
      if (start === undefined) throw new Error(`${href} has changed since this page was made`);
      return { standIn, parts: theirs.slice(start, start + Number(standIn.dataset.count)) };
    });
  });
  const cells = one<HTMLTemplateElement>(note, "template").content.children;
  const further = added.map((place, index) => ({ place, cell: cells[index] }));
  const pages = new Map(Object.entries(moved));
  for (const { standIn, parts } of runs) {
    for (const part of parts) {
      for (const link of all(part, 'a[href^="../"]')) {
        const [, name, ...rest] = (link.getAttribute("href") ?? "").split("/");
        if (pages.has(name)) link.setAttribute("href", pages.get(name) + rest.join("/"));
      }
      for (const { dataset } of all(part, "[data-start]"))
        dataset.start = JSON.stringify({ ...JSON.parse(dataset.start ?? ""), game });
      if (part.matches("tr"))
        for (const { place, cell } of further)
          part.insertBefore(cell.cloneNode(true), part.children.item(place));
      standIn.before(part);
    }
    standIn.remove();
  }
  note.remove();
}
