// One press gives a finished text. The dice behind it are all that a link or a second roll needs.
import { button, el, rebuild } from "../page/dom";
import { RANDOM } from "../runtime/dice";
import { RuleError } from "../runtime/numbers";
import { Run } from "../runtime/rules";
import { part, say } from "../runtime/phrases";

/** @typedef {import("../runtime/phrases").Part} Part */
/** @typedef {{dice: unknown, total: bigint, faces: number[]}} Throw */

const facesOf = (/** @type {Throw[]} */ throws) => throws.flatMap(({ faces }) => faces);

/** A run that shows these faces first, as far as they fit its dice. @param {unknown} library @param {number[]} faces @returns {any} */
function replaying(library, faces) {
  let next = 0;
  const randint = (/** @type {number} */ low, /** @type {number} */ high) => {
    const face = faces[next++];
    return Number.isInteger(face) && low <= face && face <= high ? face : RANDOM.randint(low, high);
  };
  return new Run(library, { randint });
}

export class Generator {
  element = el("div", { class: "rw-generated" });
  #text = el("p", { class: "rw-said", role: "status" });
  #more = el("div");
  #open = false;

  /** @param {HTMLElement} figure */
  static async of(figure) {
    const { generator = "", key = "", href = "" } = figure.dataset;
    const { library } = await import(new URL(generator, figure.baseURI).href);
    return new Generator(library, key, new URL(href, figure.baseURI));
  }

  /** @param {(key: string) => {title: string}} library @param {string} key @param {URL} href */
  constructor(library, key, href) {
    this.library = library;
    this.table = library(key);
    this.href = href;
    this.element.append(this.#text, this.#more);
  }

  /** @param {number[]} faces */
  generate(faces = []) {
    this.#attempt(() => {
      const run = replaying(this.library, faces);
      const whole = part(run, this.table.title, (by) => say(by, this.table));
      const link = new URL(`?rolled=${facesOf(run.thrown).join(".")}`, this.href);
      const rolls = el(
        "details",
        { open: this.#open, ontoggle: () => (this.#open = rolls.open) },
        el("summary", {}, `${run.thrown.length} roll${run.thrown.length === 1 ? "" : "s"}`),
        this.#list(whole.parts[0]?.from === 0 ? whole.parts : [whole], run.thrown),
      );
      // Whole sentences that only spaces join would run together, so each gets a line.
      const loose =
        whole.text ===
          whole.parts
            .map(({ text }) => text)
            .filter(Boolean)
            .join(" ") && whole.parts[0]?.from === 0;
      const lined = loose && whole.parts.some(({ text }) => text.includes(" "));
      const line = (/** @type {Part} */ { label, text }) =>
        el("span", {}, el("small", { class: "rw-kicker" }, label), " ", text, " ");
      this.#text.replaceChildren(
        ...(lined ? whole.parts.filter(({ text }) => text).map(line) : [whole.text]),
      );
      rebuild(this.#more, [
        el("div", { class: "rw-bar" }, copier("Copy", whole.text), copier("Copy link", link.href)),
        rolls,
      ]);
    });
    return this.element;
  }

  /** @param {() => void} work */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      this.#text.textContent = `No result: ${error.message}.`;
      this.#more.replaceChildren();
    }
  }

  /** @param {Part[]} parts @param {Throw[]} throws @returns {HTMLElement} */
  #list(parts, throws) {
    const line = (/** @type {Part} */ { label, text, parts, from, to, make }) => {
      const again = () =>
        this.#attempt(() => {
          const run = replaying(this.library, []);
          make(run);
          this.generate(facesOf([...throws.slice(0, from), ...run.thrown, ...throws.slice(to)]));
        });
      const dice = throws
        .slice(from, parts[0]?.from ?? to)
        .map((one) => `${one.dice}: ${one.total}`);
      const words = el(
        "span",
        {},
        el("small", { class: "rw-kicker" }, [label, ...dice].filter(Boolean).join(" · ")),
        text,
      );
      const reroll =
        to > from && button("↻", again, { "aria-label": `Roll ${label || dice[0]} again` });
      return el(
        "li",
        {},
        el("div", {}, reroll, words),
        parts.length > 0 && this.#list(parts, throws),
      );
    };
    return el("ul", {}, parts.map(line));
  }
}

/** Where the clipboard is out of reach, as on plain http, the text is offered to copy by hand. @param {string} label @param {string} text */
function copier(label, text) {
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text);
      copy.textContent = "Copied";
      setTimeout(() => (copy.textContent = label), 1500);
    } catch {
      const field = el("input", { readonly: "", value: text, "aria-label": label });
      copy.replaceWith(field);
      field.select();
    }
  });
  return copy;
}

/** @param {HTMLElement} figure @param {HTMLElement} bar */
export async function offerGenerator(figure, bar) {
  const generator = await Generator.of(figure);
  const show = (/** @type {number[]} */ faces) => {
    if (!generator.element.isConnected) bar.after(generator.element);
    generator.generate(faces);
  };
  bar.prepend(button("Generate", () => show([]), { class: "rw-button rw-primary" }));
  const rolled = figure.matches(".rw-own") && new URLSearchParams(location.search).get("rolled");
  if (rolled) show(rolled.split(".").map(Number));
}
