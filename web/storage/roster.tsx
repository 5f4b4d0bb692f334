// Lists the sheets that are kept on this device. Given seats, it also loads a fight.
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { seatsOf, setSeated } from "../fight/seats";
import { gettext } from "../i18n/gettext";
import { el, pageLink } from "../page/dom";
import type { KeptSheet } from "../payloads/storage";
import { SheetsOfBases } from "./bases";
import { Button } from "./dialog";
import { openFiles, saveFile } from "./files";
import { Journal } from "./journal";
import { kindOf } from "./kinds";
import { movedSheets } from "./moved_sheets";
import { installAdvice, unsavedWarning, whereKept } from "./notices";
import type { Outcome } from "./restore";
import { DeletedRow, EraseButton, SheetRow } from "./rows";
import type { Saved } from "./saved";
import { duplicate } from "./sheets";
import { device } from "./store";

type Sheets = [string, Saved][];

/** If the control that has the focus goes with its row, the one that takes its place gets it. */
function keepingFocus(update: () => void): void {
  const focused = document.activeElement;
  const list = focused?.closest(".rw-roster");
  const controls = () => [...(list?.querySelectorAll<HTMLElement>("button, input, a") ?? [])];
  const index = controls().findIndex((control) => control === focused);
  update();
  if (index >= 0 && !focused?.isConnected)
    (controls()[index] ?? controls().at(-1))?.focus({ preventScroll: true });
}

function WhereKept({
  sheets,
  anyKept,
  isParty,
}: {
  sheets: Sheets;
  anyKept: boolean;
  isParty: boolean;
}) {
  const [where, setWhere] = useState("");
  useLayoutEffect(() => void whereKept(sheets.map(([, saved]) => saved)).then(setWhere), [sheets]);
  const hint = isParty && gettext("Tick the sheets to put side by side.");
  const sentences = [...(sheets.length ? [hint, where] : []), installAdvice(anyKept)];
  const text = device.unsaved.length ? unsavedWarning() : sentences.filter(Boolean).join(" ");
  return <p class="rw-where">{text}</p>;
}

function DeletedSheets({ sheets }: { sheets: Sheets }) {
  const ids = sheets.map(([id]) => id);
  return (
    <details class="rw-log" hidden={!ids.length}>
      <summary>{gettext("Deleted sheets")}</summary>
      <ul class="rw-roster">
        {sheets.map(([id, saved]) => (
          <DeletedRow key={id} id={id} saved={saved} />
        ))}
        {ids.length > 1 && (
          // The key withdraws the question when the list changes.
          <li key={ids.join()}>
            <EraseButton ids={ids} label={gettext("Erase all…")} name={gettext("Erase all")} />
          </li>
        )}
      </ul>
    </details>
  );
}

class Roster extends HTMLElement {
  #kinds: KeptSheet[] = JSON.parse(this.dataset.kinds ?? "[]");
  #games: string[] = JSON.parse(this.dataset.games ?? "[]");
  #bases: string[] = JSON.parse(this.dataset.bases ?? "[]");
  #isParty = this.matches(".rw-fight");
  #journal = new Journal(device, (id) => this.#isParty && this.#seated().includes(id));
  #say = ({ text, refused }: Outcome) => this.#journal.say(text, refused);
  #moved = movedSheets(this.#kinds, this.#games, this.#say);
  #placeMoved = (slot: HTMLElement | null) => slot?.append(this.#moved);
  #chooser = this.#isParty
    ? el("details", { class: "rw-log", open: this.#seated().every((id) => !device.get(id)) })
    : el("div");

  connectedCallback(): void {
    const journal = this.#journal;
    journal.latest.classList.add("rw-afloat");
    const parts = [this.#chooser, journal.log, journal.latest];
    this.append(...(this.#isParty ? [el("div", { class: "rw-aside" }, parts)] : parts));
    device.addEventListener("change", () => this.#show());
    this.#show();
    journal.show();
    if (!this.#isParty) return;
    import("../fight/screen")
      .then(({ showFight }) => showFight(this, journal))
      .catch(() => {
        const text = gettext(
          "The rules could not be loaded. Check your connection and reload the page.",
        );
        journal.say(text, true);
        dispatchEvent(new Event("rw-missing"));
      });
  }

  #seated(): string[] {
    return seatsOf(device, this.dataset.game ?? "");
  }

  #seat(id: string | undefined, seated: boolean): void {
    if (id) setSeated(device, this.dataset.game ?? "", id, seated);
  }

  #show(): void {
    const { game } = this.dataset;
    const all = device.all();
    const [sheets, deleted] = [all, device.all(true)].map((some) =>
      some.filter(([, saved]) => !game || saved.game === game),
    );
    // Where the author has removed the last sheet, the list stays for those who kept one.
    if (sheets.length || deleted.length || !this.#moved.hidden) this.hidden = false;
    keepingFocus(() => render(this.#lists(sheets, deleted, all), this.#chooser));
  }

  #lists(sheets: Sheets, deleted: Sheets, all: Sheets) {
    const { game = "" } = this.dataset;
    const anyKept = all.length > 0;
    const seated = new Set(this.#isParty ? this.#seated() : []);
    const row = ([id, saved]: Sheets[number]) => {
      const kind = kindOf(this.#kinds, saved);
      return (
        <SheetRow
          key={id}
          id={id}
          saved={saved}
          kind={kind}
          namesGame={!game}
          seated={this.#isParty && kind?.playable ? seated.has(id) : undefined}
          onSeat={() => this.#seat(id, !seated.has(id))}
          onDuplicate={() => this.#seat(duplicate(id), seated.has(id))}
        />
      );
    };
    const creatable = this.#kinds.filter(
      (kind) => kind.game === game && (this.#isParty ? kind.playable : sheets.length),
    );
    const open = () => openFiles(this.#kinds, this.#games, this.#say);
    return (
      <>
        {this.#isParty && <summary>{gettext("Choose sheets")}</summary>}
        <ul class="rw-roster">{sheets.map(row)}</ul>
        <SheetsOfBases game={game} bases={this.#bases} sheets={all} kinds={this.#kinds} />
        <p class="rw-buttons">
          {creatable.map(({ href, title }) => (
            <a class="rw-button" href={pageLink(`${href}?--new`)}>
              {gettext("New: {title}", { title })}
            </a>
          ))}
          {anyKept && <Button label={gettext("Save all to a file")} onClick={() => saveFile()} />}
          <Button label={gettext("Open a file")} onClick={open} />
        </p>
        <WhereKept sheets={sheets} anyKept={anyKept} isParty={this.#isParty} />
        <div ref={this.#placeMoved} />
        <DeletedSheets sheets={deleted} />
      </>
    );
  }
}

customElements.define("rw-roster", Roster);
