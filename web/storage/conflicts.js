// The dialog in which the player chooses between two versions of a sheet, or of many.
import { button, el } from "../page/dom";
import { differences, newer } from "./versions";

/** @import {Choice, Match} from "./versions" */
/** @import {Held, Saved} from "../sheets/plans" */

const MOST_UNFOLDED = 2;
const PAGE = 25;
const MOST_DIFFERENCES = 4;
const LONGEST_VALUE = 40;
const TIME = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

/** @param {Saved} saved */
export const whenChanged = ({ changed }) => (changed ? TIME.format(changed) : "");

/** @param {string} text */
const brief = (text) =>
  text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text || "—";

/** It is removed when it closes. @param {string} title @param {(Node | false)[]} body @param {Node[]} buttons */
export function showDialog(title, body, buttons) {
  const marks = { class: "rw-ask rw-versions", "aria-label": title, tabindex: -1 };
  const content = el("div", { tabindex: 0, role: "group", "aria-label": title }, body);
  const dialog = el(
    "dialog",
    marks,
    el("p", { class: "rw-title" }, title),
    content,
    el("p", { class: "rw-buttons" }, buttons),
  );
  dialog.addEventListener("close", () => dialog.remove());
  (document.querySelector("article") ?? document.body).append(dialog);
  dialog.showModal();
  dialog.focus();
  return dialog;
}

/** @param {string} name @param {string} value @param {boolean} checked @param {() => void} onchange @param {(Node | string | false)[]} label */
const radio = (name, value, checked, onchange, ...label) =>
  el(
    "label",
    {},
    el("input", { type: "radio", name, value, checked, onchange }),
    el("span", {}, label),
  );

/** @param {Match} match @param {string} source @param {Map<string, Choice>} choices */
function question(match, source, choices) {
  const { key, theirs, guessed } = match;
  const mine = /** @type {Held} */ (match.mine);
  /** @param {Choice} choice @param {string} label @param {string} about */
  const option = (choice, label, about) =>
    radio(
      `of-${key}`,
      choice,
      choices.get(key) === choice,
      () => choices.set(key, choice),
      label,
      " ",
      newer(match) === choice && el("mark", {}, "Newer"),
      " ",
      el("small", {}, about),
    );
  const when = (/** @type {Saved} */ saved) =>
    saved.changed ? `Changed ${whenChanged(saved)}` : "It does not say when it was changed";
  const found = differences(mine.saved, theirs.saved);
  const row = (/** @type {string[]} */ [place, ...texts]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, brief(place)),
      texts.map((text) => el("td", {}, brief(text))),
    );
  const headings = el(
    "tr",
    {},
    ["Differs in", "Here", source].map((text) => el("th", { scope: "col" }, text)),
  );
  return el(
    "fieldset",
    {},
    el("legend", {}, mine.saved.name || theirs.saved.name || "Unnamed"),
    guessed &&
      el("small", {}, "These have the same name. If they are different sheets, keep both."),
    option("mine", mine.deleted ? "The one deleted here" : "The one here", when(mine.saved)),
    option("theirs", `The one ${source.toLowerCase()}`, when(theirs.saved)),
    option("both", "Both", "As two sheets"),
    found.length > 0 &&
      el("table", { class: "rw-differences" }, headings, found.slice(0, MOST_DIFFERENCES).map(row)),
    found.length > MOST_DIFFERENCES &&
      el("small", {}, `And ${found.length - MOST_DIFFERENCES} more.`),
  );
}

/** One answer for them all, and each on request. @param {Match[]} conflicts @param {string} source @param {Map<string, Choice>} choices */
function questions(conflicts, source, choices) {
  const list = el("div");
  const more = button("Show more", () => show(list.children.length + PAGE));
  const show = (/** @type {number} */ count) => {
    list.replaceChildren(
      ...conflicts.slice(0, count).map((match) => question(match, source, choices)),
    );
    more.hidden = count >= conflicts.length;
  };
  /** @param {Choice | undefined} choice @param {string} label @param {string} [about] */
  const option = (choice, label, about) => {
    const apply = () => {
      for (const match of conflicts) choices.set(match.key, choice ?? newer(match) ?? "mine");
      show(list.children.length);
    };
    return radio("all", choice ?? "newer", !choice, apply, label, " ", el("small", {}, about));
  };
  const tally = (/** @type {Choice | undefined} */ side, /** @type {string} */ words) => {
    const { length } = conflicts.filter((match) => newer(match) === side);
    return length ? [`${length} ${words}`] : [];
  };
  const where = source.toLowerCase();
  const tallies = [
    ...tally("mine", "newer here"),
    ...tally("theirs", `newer ${where}`),
    ...tally(undefined, "not known: the one here stays"),
  ];
  const all = [
    option(undefined, "The newer of each", tallies.join(" · ")),
    option("mine", "The ones here"),
    option("theirs", `The ones ${where}`),
    option("both", "Both of each"),
  ];
  const forAll = el("fieldset", {}, el("legend", {}, "For all"), all);
  // An answer for one sheet leaves none that is true of them all.
  list.addEventListener("change", () =>
    forAll.querySelectorAll("input").forEach((input) => (input.checked = false)),
  );
  show(PAGE);
  return [
    forAll,
    el(
      "details",
      { class: "rw-log", open: conflicts.length <= MOST_UNFOLDED },
      el("summary", {}, "Choose one by one"),
      list,
      more,
    ),
  ];
}

/**
 * It gives nothing if the player cancels.
 * @param {Match[]} conflicts @param {string} source Where they come from, as "In the file".
 * @returns {Promise<Map<string, Choice> | undefined>}
 */
export function chooseVersions(conflicts, source) {
  const choices = new Map(conflicts.map((match) => [match.key, newer(match) ?? "mine"]));
  const several = conflicts.length > 1;
  const body = [
    el("p", {}, "A version that you do not use is kept under Deleted sheets, on the home page."),
    ...(several
      ? questions(conflicts, source, choices)
      : [question(conflicts[0], source, choices)]),
  ];
  const buttons = [
    button("Cancel", () => dialog.close()),
    button("Continue", () => dialog.close("chosen"), { class: "rw-button rw-primary" }),
  ];
  const dialog = showDialog(
    several ? `${conflicts.length} sheets have two versions` : "Which version do you want?",
    body,
    buttons,
  );
  return new Promise((done) =>
    dialog.addEventListener("close", () => done(dialog.returnValue ? choices : undefined)),
  );
}
