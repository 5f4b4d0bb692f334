// One press gives a finished text. The dice behind it are all that a link or a second roll needs.
import "../chunks/runtime";
import { gettext, ngettext } from "../i18n/gettext";
import { all, button, el } from "../page/dom";
import { EvalContext, type Thrown } from "../runtime/context";
import { RuleError } from "../runtime/errors";
import { type Expansion, render, trace } from "../runtime/phrases";
import type { Library, Table } from "../runtime/tables";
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

const kicker = (text: string) => el("small", { class: "rw-kicker" }, text);

/** Whole sentences that only spaces join would run together, so each gets a line. */
function lines({ text, parts }: Expansion): (Node | string)[] {
  const filled = parts.filter((part) => part.text);
  const onlyParts = parts[0]?.from === 0 && text === filled.map((part) => part.text).join(" ");
  if (!onlyParts || !filled.some((part) => part.text.includes(" "))) return [text];
  return filled.map((part) => el("span", {}, kicker(part.label), " ", part.text, " "));
}

export class TextGenerator {
  #text = el("p", { class: "rw-said", role: "status" });
  #details = el("div");
  #open = false;
  readonly element = el("div", { class: "rw-generated" }, this.#text, this.#details);

  static async of({ data, figure, href }: HtmlTable): Promise<TextGenerator> {
    const { generator = "", key = "" } = data;
    const game: Game = await import(new URL(generator, figure.baseURI).href);
    if (game.asksOdds === true) await game.loadOdds();
    return new TextGenerator(game.library, game.library(key), href);
  }

  private constructor(
    private readonly library: Library,
    private readonly table: Table,
    private readonly href: URL,
  ) {}

  generate(faces: number[] = []): HTMLElement {
    this.#attempt(() => {
      const context = new EvalContext(this.library, replaying(faces));
      const whole = trace(context, this.table.title, (inner) => render(inner, this.table));
      const { thrown } = context;
      const link = new URL(`?rolled=${facesOf(thrown).join(".")}`, this.href);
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
        const context = new EvalContext(this.library);
        make(context);
        this.generate(facesOf([...throws.slice(0, from), ...context.thrown, ...throws.slice(to)]));
      };
      const dice = throws
        .slice(from, parts[0]?.from ?? to)
        .map((t) => gettext("{label}: {text}", { label: t.dice, text: t.total }));
      const words = el("span", {}, kicker([label, ...dice].filter(Boolean).join(" · ")), text);
      const name = { "aria-label": gettext("Roll {part} again", { part: label || dice[0] }) };
      const reroll = to > from && button("↻", () => this.#attempt(again), name);
      const inner = parts.length > 0 && this.#list(parts, throws);
      return el("li", {}, el("div", {}, reroll, words), inner);
    };
    return el("ul", {}, expansions.map(line));
  }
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
