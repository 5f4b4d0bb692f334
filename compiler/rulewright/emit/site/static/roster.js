// Lists the sheets that are kept on this device. Given seats, it also shows some side by side.
import { button, el, one, rebuild } from "./dom.js";
import { discard, duplicate, kindOf, openFiles, saveFile, UNSAVED, whereKept } from "./files.js";
import { Journal } from "./journal.js";
import { device } from "./store.js";
import { settle } from "./taps.js";

/** @import {Kind, Saved} from "./plans.js" */

/** @param {string} id @param {string} name */
function deletedLine(id, name) {
  const sure = button("Erase for good", (event) => [settle(event), device.erase(id), device.announce()]);
  const erase = button("Erase…", (event) => [settle(event), erase.replaceWith(sure), sure.focus()], { "aria-label": `Erase ${name}` });
  const restore = (/** @type {Event} */ event) => [settle(event), device.toggle(id), device.announce()];
  return el("li", {}, el("span", {}, name), button("Restore", restore, { "aria-label": `Restore ${name}` }), erase);
}

class Roster extends HTMLElement {
  /** @type {Kind[]} */
  kinds = JSON.parse(this.dataset.kinds ?? "[]");
  seatsKey = `seats:${this.dataset.game}`;
  list = el("ul", { class: "rw-roster" });
  tools = el("p", { class: "rw-buttons" });
  bin = el("ul", { class: "rw-roster" });
  binned = el("details", { class: "rw-log" }, el("summary", {}, "Deleted sheets"), this.bin);
  where = el("p", { class: "rw-where" });
  seats = el("div", { class: "rw-seats" });
  journal = new Journal(device, (id) => this.isParty && this.#seated().includes(id));
  #shown = "";

  get isParty() {
    return Boolean(this.querySelector(":scope > template"));
  }

  connectedCallback() {
    const { list, tools, where, seats, journal } = this;
    journal.latest.classList.add("rw-afloat");
    const parts = [list, tools, where, this.binned];
    const marks = { class: "rw-log", open: this.#seated().every((id) => !device.get(id)) };
    const chooser = this.isParty ? el("details", marks, el("summary", {}, "Choose sheets"), parts) : el("div", {}, parts);
    this.append(chooser, seats, journal.log, journal.latest);
    device.addEventListener("change", () => this.#show());
    this.#show();
    journal.show();
  }

  /** @returns {string[]} */
  #seated() {
    return [device.read(this.seatsKey) ?? []].flat();
  }

  /** @param {string} id @param {boolean} seated */
  #seat(id, seated) {
    device.write(this.seatsKey, [...this.#seated().filter((other) => other !== id), ...(seated ? [id] : [])]);
    device.announce();
  }

  #show() {
    const { game } = this.dataset;
    const sheets = device.all().filter(([, saved]) => !game || saved.game === game);
    whereKept(sheets.map(([, saved]) => saved)).then((text) => {
      const hint = this.isParty ? "Tick the sheets to put side by side. " : "";
      this.where.textContent = device.unsaved.length ? UNSAVED : sheets.length ? hint + text : "";
    });
    const deleted = device.all(true).filter(([, saved]) => !game || saved.game === game);
    const state = JSON.stringify([sheets.map(([id, { name }]) => [id, name]), deleted.map(([id]) => id), this.#seated()]);
    if (state === this.#shown) return;
    this.#shown = state;
    rebuild(this.list, sheets.map(([id, saved]) => this.#line(id, saved)));
    rebuild(this.bin, deleted.map(([id, { name }]) => deletedLine(id, name || "Unnamed")));
    this.binned.hidden = !deleted.length;
    const fresh = this.kinds.filter((kind) => kind.game === game && (this.isParty ? kind.playable : sheets.length));
    const saveAll = () => saveFile(sheets.map(([id]) => id), game || "sheets");
    rebuild(this.tools, [
      ...fresh.map(({ href, title }) => el("a", { class: "rw-button", href: `${href}?--new` }, `New: ${title}`)),
      sheets.length ? button("Save all to a file", saveAll) : "",
      button("Open a file", () => openFiles(this.kinds, (text, refused) => this.journal.say(text, refused))),
    ]);
    if (this.isParty) this.#showSeats(new Map(sheets));
  }

  /** @param {string} id @param {Saved} saved */
  #line(id, saved) {
    const kind = kindOf(this.kinds, saved);
    const name = saved.name || "Unnamed";
    const tool = (/** @type {string} */ label, /** @type {() => void} */ act) =>
      button(label, (event) => [settle(event), act()], { "aria-label": `${label} ${name}` });
    const copy = () => this.#seat(`${duplicate(id)}`, this.isParty && this.#seated().includes(id));
    const seated = this.#seated().includes(id);
    const marks = { type: "checkbox", checked: seated, "aria-label": `Show ${name} side by side` };
    const tick = this.isParty && kind?.playable && el("input", { ...marks, onchange: () => this.#seat(id, !seated) });
    const about = kind ? [!this.dataset.game && kind.gameTitle, kind.title] : [`This site no longer has the sheet ${saved.game}/${saved.sheet}`];
    const title = kind ? el("a", { href: `${kind.href}?--id=${id}` }, name) : el("b", {}, name);
    return el(
      "li",
      {},
      tick,
      el("span", {}, title, el("small", {}, about.filter(Boolean).join(" · "))),
      kind ? tool("Duplicate", copy) : tool("Save", () => saveFile([id])),
      tool("Delete", () => discard(id)),
    );
  }

  /** @param {Map<string, Saved>} sheets */
  #showSeats(sheets) {
    const present = new Map([...this.seats.children].map((seat) => [seat.getAttribute("data-id"), seat]));
    const seats = this.#seated().flatMap((id) => {
      const saved = sheets.get(id);
      const template = saved && this.querySelector(`:scope > template[data-sheet="${CSS.escape(saved.sheet)}"]`);
      if (!saved || !(template instanceof HTMLTemplateElement)) return [];
      const seat = present.get(id) ?? this.#newSeat(id, template);
      const link = el("a", { href: `${kindOf(this.kinds, saved)?.href}?--id=${id}` }, saved.name || "Unnamed");
      one(seat, ".rw-title").replaceChildren(link);
      seat.setAttribute("aria-label", link.text);
      return [seat];
    });
    this.seats.replaceChildren(...seats);
  }

  /** @param {string} id @param {HTMLTemplateElement} template */
  #newSeat(id, template) {
    const sheet = one(/** @type {DocumentFragment} */ (template.content.cloneNode(true)), "rw-calculator");
    sheet.dataset.seat = id;
    return el("section", { "data-id": id }, el("p", { class: "rw-title" }), sheet);
  }
}

customElements.define("rw-roster", Roster);
