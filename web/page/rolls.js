// Rolls any dice that are clicked, and rolls on tables, following each chain to its end.
// @ts-nocheck
import { button, dockPanel, el, shownFaces } from "./dom";
import { onEachPage, tablesIn } from "./page";
import { cellList, findRow, idOf, pageAt, rowLink, tableOf } from "../tables/rows";
import { Dice } from "../runtime/dice";

// Tables may lead to each other without end.
const MOST_ROLLS = 30;
const MOST_FETCHED = 8;
const KEPT = 12;
let tray;

export function rollDice(dice) {
  const notation = dice.dataset.means ?? dice.textContent;
  const row = dice.closest(".rw-table tr")?.querySelector("th");
  log(result(notation, new Dice(notation).throw(), row?.textContent));
}

function offerRoll(figure, bar) {
  const roll = (number) => {
    for (const row of document.querySelectorAll(".rw-current")) row.classList.remove("rw-current");
    rollOn(tableOf(figure), "", { left: MOST_ROLLS }, log([]), number);
  };
  const style = { class: figure.dataset.generator ? "rw-button" : "rw-button rw-primary" };
  bar.prepend(
    ...rollsOf(figure).map(([dice, title], n) =>
      button(`Roll ${dice}${title && `: ${title}`}`, () => roll(n), style),
    ),
  );
  // Fetch what a roll may lead to while the player reads, so that it does not keep them waiting.
  const hrefs = new Set(tableOf(figure).rows.flatMap((row) => nextOf(row).map(({ href }) => href)));
  setTimeout(
    () =>
      [...hrefs].slice(0, MOST_FETCHED).forEach((href) => pageAt(new URL(href, figure.baseURI))),
    200,
  );
}

const rollsOf = (figure) => JSON.parse(figure.dataset.rolls);
const nextOf = (row) => JSON.parse(row.dataset.next ?? "[]");

function result(notation, { total, shown }, label, ...more) {
  const kicker = el(
    "small",
    { class: "rw-kicker" },
    label && `${label} · `,
    notation,
    shownFaces(shown, total),
  );
  const number = el("b", { class: "rw-total" }, String(total).replace("-", "−"));
  return [el("div", { class: "rw-roll" }, number, el("div", {}, kicker, ...more))];
}

/** Where rows overlap, the one that was written first wins, as it does in Python. */
function rowAt({ rows }, total, which) {
  const read = (row, name) => row.dataset[name + (which || "")];
  const holds = (row) =>
    read(row, "place") &&
    BigInt(read(row, "low") ?? total) <= total &&
    total <= BigInt(read(row, "high") ?? total);
  return rows.filter(holds).sort((a, b) => read(a, "place") - read(b, "place"))[0];
}

/** Each step goes into `steps` as soon as it is known. With `only`, it is that one column of a grid. */
async function rollOn(shown, only, budget, steps, which = 0) {
  const cutShort = shown.figure.querySelector(".rw-rest");
  const table = (cutShort && (await pageAt(shown.href)).table) || shown;
  const { title } = table.figure.dataset;
  const [dice] = rollsOf(table.figure)[which] ?? [table.figure.dataset.dice];
  const thrown = new Dice(dice).throw();
  const row = rowAt(table, thrown.total, which);
  if (!row)
    return steps.append(...result(dice, thrown, title, el("p", {}, "No row has this result.")));
  // A slow page may answer after the next roll has been made.
  for (const other of steps.previousSibling ? [] : document.querySelectorAll(".rw-table")) {
    if (tableOf(other).href.href === table.href.href)
      findRow(tableOf(other), idOf(row))?.classList.add("rw-current");
  }
  const name = rowLink(table, row);
  const leadsElsewhere = (cell) => !row.dataset.next && cell.querySelector(".rw-ref");
  const tells = ({ dataset }, place) =>
    only
      ? dataset.name === only
      : !("derived" in dataset) &&
        !("rolled" in dataset) &&
        (row.cells[place].textContent !== name.textContent || leadsElsewhere(row.cells[place]));
  const heading =
    !("rolled" in table.heads[table.names].dataset) && el("p", { class: "rw-title" }, name);
  steps.append(...result(dice, thrown, title, heading, cellList(table, row, tells)));
  for (const { href, column } of only ? [] : nextOf(row)) {
    const url = new URL(href, table.figure.baseURI);
    const waiting = steps.appendChild(
      el("p", { class: "rw-kicker" }, "Rolling on the next table…"),
    );
    const next = --budget.left > 0 && (await pageAt(url)).table;
    waiting.remove();
    if (next?.figure?.dataset.generator && !column)
      steps.append(
        (await (await import("../tables/generator")).Generator.of(next.figure)).generate(),
      );
    else if (next) await rollOn(next, column, budget, steps);
    else steps.append(el("p", {}, el("a", { href: url }, "Roll on the next table yourself")));
  }
}

function log(steps) {
  if (!tray?.panel.isConnected) {
    tray = dockPanel("Rolls", () => tray.panel.remove());
    tray.panel.classList.add("rw-tray");
    tray.body.role = "log";
  }
  const entry = el("div", { class: "rw-rolls" }, steps);
  tray.body.prepend(entry);
  tray.body.children[KEPT]?.remove();
  tray.body.scrollTop = 0;
  return entry;
}

onEachPage((article) =>
  tablesIn(article).forEach(
    (figure) => figure.dataset.dice && offerRoll(figure, figure.querySelector(".rw-bar")),
  ),
);
