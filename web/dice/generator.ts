// One press gives a finished text. The dice behind it are all that a link or a second roll needs.
import "../chunks/whole_runtime";
import { gettext, ngettext } from "../i18n/gettext";
import { all, button, el } from "../page/dom";
import { EvalContext, type Thrown } from "../runtime/context";
import { RuleError } from "../runtime/errors";
import { type Expansion, render, trace } from "../runtime/phrases";
import type { Row, Table } from "../runtime/tables";
import type { TableBrowser } from "../tables/browse";
import type { HtmlTable } from "../tables/rows";
import { replaying } from "./replay";
import { addStyles } from "../page/styles";
import type { Game } from "../sheets/game";
import styles from "../styles/on_demand/generator.css" with { type: "text" };

addStyles(styles);

const facesOf = (throws: Thrown[]) => throws.flatMap(({ faces }) => faces);
/** Replace an element's children, and leave the focus in the same place among them. */
function rebuild(element: Element, children: (Node | string)[]): void {
  const controls = () => all(element, "button, input, a");
  const index = controls().findIndex((control) => control === document.activeElement);
  element.replaceChildren(...children);
  if (index >= 0) (controls()[index] ?? controls().at(-1))?.focus({ preventScroll: true });
}

/** What a link holds: the dice, and up to three letters that follow from their text. */
export interface Rolled {
  rolled: string;
  /** An old link has none. */
  check: string | null;
}

function checkOf(text: string): string {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 131 + text.charCodeAt(at)) % 46_649;
  return sum.toString(36);
}

const kicker = (text: string) => el("small", { class: "rw-kicker" }, text);

/** Whole sentences that only spaces join would run together, so each gets a line. */
function lines({ text, parts }: Expansion): (Node | string)[] {
  const filled = parts.filter((part) => part.text);
  const onlyParts = parts[0]?.from === 0 && text === filled.map((part) => part.text).join(" ");
  if (!onlyParts || !filled.some((part) => part.text.includes(" "))) return [text];
  return filled.map((part) => el("span", {}, kicker(part.label), " ", part.text, " "));
}

/** A text is as secret as any row that went into it. */
class RowsRolled extends EvalContext {
  readonly rows: Row[] = [];

  override roll_row(table: Table, column = ""): Row {
    const row = super.roll_row(table, column);
    this.rows.push(row);
    return row;
  }
}

export class TextGenerator {
  #text = el("p", { class: "rw-said", role: "status" });
  #details = el("div");
  #notice = el("p", { role: "alert" });
  #open = false;
  readonly element = el("div", { class: "rw-generated" }, this.#notice, this.#text, this.#details);
  /** It is told of each text, so that a reload can bring it back. */
  keep: ((rolled: Rolled) => void) | undefined;

  static async of({ data, figure, href }: HtmlTable): Promise<TextGenerator> {
    const { generator = "", key = "" } = data;
    const game: Game = await import(new URL(generator, figure.baseURI).href);
    if (game.asksOdds === true) await game.loadOdds();
    return new TextGenerator(game, game.library(key), href);
  }

  private constructor(
    private readonly game: Game,
    private readonly table: Table,
    private readonly href: URL,
  ) {}

  /** It says so if the text is not the one that is `wanted`. */
  generate(faces: number[] = [], wanted?: Rolled): HTMLElement {
    this.#notice.textContent = "";
    this.#attempt(() => {
      const context = new RowsRolled(this.game.library, replaying(faces));
      const whole = trace(context, this.table.title, (inner) => render(inner, this.table));
      const { thrown } = context;
      const [rolled, check] = [facesOf(thrown).join("."), checkOf(whole.text)];
      // The check comes first, so that a link that is cut short still has it.
      const link = new URL(`?check=${check}&rolled=${rolled}`, this.href);
      if (wanted && (wanted.rolled !== rolled || (wanted.check ?? check) !== check))
        this.#notice.textContent = gettext(
          "The link is damaged, or the tables have changed since it was made. This is another text.",
        );
      this.keep?.({ check, rolled });
      const rolls: HTMLDetailsElement = el(
        "details",
        { open: this.#open, ontoggle: () => (this.#open = rolls.open) },
        el("summary", {}, ngettext("{count} roll", "{count} rolls", thrown.length)),
        this.#list(whole.parts[0]?.from === 0 ? whole.parts : [whole], thrown),
      );
      const copiers = [
        copyButton(gettext("Copy"), whole.text),
        copyButton(gettext("Copy link"), link.href),
      ];
      this.#text.replaceChildren(...lines(whole));
      const mark = context.rows.map(({ where }) => this.game.marks.get(where)).find(Boolean);
      if (mark) this.#text.append(el("i", { class: "rw-secret", "data-mark": mark }));
      rebuild(this.#details, [el("div", { class: "rw-bar" }, copiers), rolls]);
    });
    return this.element;
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#text.textContent = gettext("No result: {reason}.", { reason: error.message });
      this.#details.replaceChildren();
    }
  }

  #list(expansions: Expansion[], throws: Thrown[]): HTMLElement {
    const line = ({ label, text, parts, from, to, make }: Expansion) => {
      const again = () => {
        const context = new EvalContext(this.game.library);
        make(context);
        this.generate(facesOf([...throws.slice(0, from), ...context.thrown, ...throws.slice(to)]));
      };
      const dice = throws
        .slice(from, parts[0]?.from ?? to)
        .map((t) => gettext("{label}: {text}", { label: `${t.dice}`, text: `${t.total}` }));
      const words = el("span", {}, kicker([label, ...dice].filter(Boolean).join(" · ")), text);
      const name = { "aria-label": gettext("Roll {part} again", { part: label || dice[0] }) };
      const reroll = to > from && button("↻", () => this.#attempt(again), name);
      const inner = parts.length > 0 && this.#list(parts, throws);
      return el("li", {}, el("div", {}, reroll, words), inner);
    };
    return el("ul", {}, expansions.map(line));
  }
}

/** Its text outlasts a reload: in the address on its own page, and elsewhere in the history. */
export async function keptGenerator(browser: TableBrowser): Promise<TextGenerator> {
  const { table } = browser;
  const generator = await TextGenerator.of(table);
  generator.keep = (kept) => {
    if (!table.figure.matches(".rw-own"))
      return history.replaceState({ ...history.state, [table.data.key ?? ""]: kept }, "");
    browser.view.set("check", kept.check ?? "");
    browser.view.set("rolled", kept.rolled);
    browser.save();
  };
  return generator;
}

/** Where the clipboard is out of reach, as on plain http, the text is offered to copy by hand. */
function copyButton(label: string, text: string): HTMLElement {
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = gettext("Copied");
      setTimeout(() => (copy.textContent = label), 1500);
    } catch {
      const field = el("input", { readonly: "", value: text, "aria-label": label });
      copy.replaceWith(field);
      field.select();
    }
  });
  return copy;
}
