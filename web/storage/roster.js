// Lists the sheets that are kept on this device. Given seats, it also shows some side by side.
import { showDialog, whenChanged } from "./conflicts";
import { button, el, one, rebuild } from "../page/dom";
import {
  discard,
  duplicate,
  installAdvice,
  kindOf,
  openFiles,
  saveFile,
  UNSAVED,
  whereKept,
} from "./files";
import { Journal } from "../forms/journal";
import { movedSheets } from "./neighbours";
import { device } from "./store";
import { valuesOf } from "./versions";

/** @import {Kind, Saved} from "../sheets/plans" */

/** A button that must be pressed twice. @param {string[]} ids @param {string} label @param {string} name */
function eraser(ids, label, name) {
  const sure = button("Erase for good", () => [
    ids.forEach((id) => device.erase(id)),
    device.announce(),
  ]);
  const erase = button(label, () => [erase.replaceWith(sure), sure.focus()], {
    "aria-label": `Erase ${name}`,
  });
  return erase;
}

/** @param {string} id @param {Saved} saved */
function deletedLine(id, saved) {
  const name = saved.name || "Unnamed";
  const restore = () => [device.toggle(id), device.announce()];
  const about = [saved.copyOf && "Another version", whenChanged(saved)].filter(Boolean).join(" · ");
  const title = el("span", {}, el("div", {}, name), el("small", {}, about));
  return el(
    "li",
    {},
    title,
    button("Restore", restore, { "aria-label": `Restore ${name}` }),
    eraser([id], "Erase…", name),
  );
}

/** A sheet that the site has no page for can still be read, and saved. @param {string} id */
function showValues(id) {
  const saved = device.get(id);
  if (!saved) return;
  const rows = [...valuesOf(saved)].map(([place, text]) =>
    el("tr", {}, el("th", { scope: "row" }, place), el("td", {}, text)),
  );
  const buttons = [
    button("Close", () => dialog.close()),
    button("Save to a file", () => saveFile([id]), { class: "rw-button rw-primary" }),
  ];
  const dialog = showDialog(
    saved.name || "Unnamed",
    [el("table", { class: "rw-differences" }, rows)],
    buttons,
  );
}

class Roster extends HTMLElement {
  /** @type {Kind[]} */
  kinds = JSON.parse(this.dataset.kinds ?? "[]");
  /** @type {string[]} */
  games = JSON.parse(this.dataset.games ?? "[]");
  seatsKey = `seats:${this.dataset.game}`;
  list = el("ul", { class: "rw-roster" });
  tools = el("p", { class: "rw-buttons" });
  bin = el("ul", { class: "rw-roster" });
  binned = el("details", { class: "rw-log" }, el("summary", {}, "Deleted sheets"), this.bin);
  where = el("p", { class: "rw-where" });
  seats = el("div", { class: "rw-seats" });
  journal = new Journal(device, (id) => this.isParty && this.#seated().includes(id));
  /** @param {import("./restore").Outcome} outcome */
  #say = ({ text, refused }) => this.journal.say(text, refused);
  moved = movedSheets(this.kinds, this.games, this.#say);
  #shown = "";

  get isParty() {
    return Boolean(this.querySelector(":scope > template"));
  }

  connectedCallback() {
    const { list, tools, where, seats, journal } = this;
    journal.latest.classList.add("rw-afloat");
    const parts = [list, tools, where, this.moved, this.binned];
    const marks = { class: "rw-log", open: this.#seated().every((id) => !device.get(id)) };
    const chooser = this.isParty
      ? el("details", marks, el("summary", {}, "Choose sheets"), parts)
      : el("div", {}, parts);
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
    device.write(this.seatsKey, [
      ...this.#seated().filter((other) => other !== id),
      ...(seated ? [id] : []),
    ]);
    device.announce();
  }

  #show() {
    const { game } = this.dataset;
    const all = device.all();
    const sheets = all.filter(([, saved]) => !game || saved.game === game);
    whereKept(sheets.map(([, saved]) => saved)).then((text) => {
      const hint = this.isParty ? "Tick the sheets to put side by side. " : "";
      const where = `${sheets.length ? hint + text : ""} ${installAdvice(all.length > 0)}`.trim();
      this.where.textContent = device.unsaved.length ? UNSAVED : where;
    });
    const deleted = device.all(true).filter(([, saved]) => !game || saved.game === game);
    // Where the author has removed the last sheet, the list stays for those who kept one.
    if (sheets.length || deleted.length || !this.moved.hidden) this.hidden = false;
    const names = sheets.map(([id, { name, sheet }]) => [id, name, sheet]);
    const state = JSON.stringify([
      names,
      deleted.map(([id]) => id),
      this.#seated(),
      all.length > 0,
    ]);
    if (state === this.#shown) return;
    this.#shown = state;
    const seated = new Set(this.#seated());
    rebuild(
      this.list,
      sheets.map(([id, saved]) => this.#line(id, saved, seated.has(id))),
    );
    const eraseAll =
      deleted.length > 1
        ? el(
            "li",
            {},
            eraser(
              deleted.map(([id]) => id),
              "Erase all…",
              "all",
            ),
          )
        : "";
    rebuild(this.bin, [...deleted.map(([id, saved]) => deletedLine(id, saved)), eraseAll]);
    this.binned.hidden = !deleted.length;
    const fresh = this.kinds.filter(
      (kind) => kind.game === game && (this.isParty ? kind.playable : sheets.length),
    );
    rebuild(this.tools, [
      ...fresh.map(({ href, title }) =>
        el("a", { class: "rw-button", href: `${href}?--new` }, `New: ${title}`),
      ),
      all.length ? button("Save all to a file", () => saveFile()) : "",
      button("Open a file", () => openFiles(this.kinds, this.games, this.#say)),
    ]);
    if (this.isParty) this.#showSeats(new Map(sheets));
  }

  /** @param {string} id @param {Saved} saved @param {boolean} seated */
  #line(id, saved, seated) {
    const kind = kindOf(this.kinds, saved);
    const name = saved.name || "Unnamed";
    const tool = (/** @type {string} */ label, /** @type {() => void} */ act) =>
      button(label, act, { "aria-label": `${label} ${name}` });
    const copy = () => this.#seat(`${duplicate(id)}`, this.isParty && this.#seated().includes(id));
    const marks = { type: "checkbox", checked: seated, "aria-label": `Show ${name} side by side` };
    const tick =
      this.isParty &&
      kind?.playable &&
      el("input", { ...marks, onchange: () => this.#seat(id, !seated) });
    const about = kind
      ? [!this.dataset.game && kind.gameTitle, kind.title]
      : [`This site no longer has the sheet ${saved.game}/${saved.sheet}`];
    const title = kind ? el("a", { href: `${kind.href}?--id=${id}` }, name) : el("b", {}, name);
    return el(
      "li",
      {},
      tick,
      el("span", {}, title, el("small", {}, about.filter(Boolean).join(" · "))),
      kind ? tool("Duplicate", copy) : tool("Show", () => showValues(id)),
      tool("Delete", () => discard(id)),
    );
  }

  /** @param {Map<string, Saved>} sheets */
  #showSeats(sheets) {
    const present = new Map(
      [...this.seats.children].map((seat) => [seat.getAttribute("data-id"), seat]),
    );
    const seats = this.#seated().flatMap((id) => {
      const saved = sheets.get(id);
      const template =
        saved && this.querySelector(`:scope > template[data-sheet="${CSS.escape(saved.sheet)}"]`);
      if (!saved || !(template instanceof HTMLTemplateElement)) return [];
      const seat = present.get(id) ?? this.#newSeat(id, template);
      const link = el(
        "a",
        { href: `${kindOf(this.kinds, saved)?.href}?--id=${id}` },
        saved.name || "Unnamed",
      );
      one(seat, ".rw-title").replaceChildren(link);
      seat.setAttribute("aria-label", link.text);
      return [seat];
    });
    this.seats.replaceChildren(...seats);
  }

  /** @param {string} id @param {HTMLTemplateElement} template */
  #newSeat(id, template) {
    const sheet = one(
      /** @type {DocumentFragment} */ (template.content.cloneNode(true)),
      "rw-calculator",
    );
    sheet.dataset.seat = id;
    return el("section", { "data-id": id }, el("p", { class: "rw-title" }), sheet);
  }
}

customElements.define("rw-roster", Roster);
