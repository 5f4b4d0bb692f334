// Rolls any dice that are clicked, and rolls on tables, following each chain to its end.
// @ts-nocheck
import { button, dockPanel, el } from "./dom.js";
import { cellList, pageAt, rowLink, tableOf } from "./rows.js";
import { Dice } from "./runtime/dice.js";

// Tables may lead to each other without end.
const MOST_ROLLS = 30;
const KEPT = 12;
let tray;

export function watchDice() {
  addEventListener("click", ({ target }) => {
    const notation = target.closest?.(".rw-dice")?.textContent;
    if (!notation) return;
    const row = target.closest(".rw-table tr")?.querySelector("th");
    log(result(notation, new Dice(notation).throw(), row?.textContent));
  });
}

export function offerRoll(figure, bar) {
  const roll = async () => log(await rollOn(tableOf(figure), "", { left: MOST_ROLLS }));
  bar.prepend(button(`Roll ${figure.dataset.dice}`, roll, { class: "rw-button rw-primary" }));
}

function result(notation, { total, faces }, label, ...more) {
  const thrown = faces.length > 1 || BigInt(faces[0] ?? total) !== total ? ` (${faces.join(", ")})` : "";
  const kicker = el("small", { class: "rw-kicker" }, label && `${label} · `, notation, thrown);
  const number = el("b", { class: "rw-total" }, String(total).replace("-", "−"));
  return [el("div", { class: "rw-roll" }, number, el("div", {}, kicker, ...more))];
}

/** Where rows overlap, the one that was written first wins, as it does in Python. */
function rowAt({ rows }, total) {
  const holding = rows.filter(
    ({ dataset: { low = total, high = total, place } }) => place && BigInt(low) <= total && total <= BigInt(high),
  );
  return holding.sort((a, b) => a.dataset.place - b.dataset.place)[0];
}

/** With `only`, the result is that one column of a grid. */
async function rollOn(shown, only, budget) {
  const cutShort = shown.figure.querySelector(".rw-rest");
  const table = (cutShort && (await pageAt(shown.href)).table) || shown;
  const { dice, title } = table.figure.dataset;
  const thrown = new Dice(dice).throw();
  const row = rowAt(table, thrown.total);
  for (const other of table.rows) other.classList.toggle("rw-current", other === row);
  if (!row) return result(dice, thrown, title, el("p", {}, "No row has this result."));
  const name = rowLink(table, row);
  const leadsElsewhere = (cell) => !row.dataset.next && cell.querySelector(".rw-ref");
  const tells = ({ dataset }, place) =>
    only
      ? dataset.name === only
      : !("derived" in dataset) &&
        !("rolled" in dataset) &&
        (row.cells[place].textContent !== name.textContent || leadsElsewhere(row.cells[place]));
  const heading = !("rolled" in table.heads[table.names].dataset) && el("p", { class: "rw-title" }, name);
  const steps = result(dice, thrown, title, heading, cellList(table, row, tells));
  for (const { href, column } of only ? [] : JSON.parse(row.dataset.next ?? "[]")) {
    const url = new URL(href, table.figure.baseURI);
    const next = --budget.left > 0 && (await pageAt(url)).table;
    if (next) steps.push(...(await rollOn(next, column, budget)));
    else steps.push(el("p", {}, el("a", { href: url }, "Roll on the next table yourself")));
  }
  return steps;
}

function log(steps) {
  if (!tray?.panel.isConnected) {
    tray = dockPanel("Rolls", () => tray.panel.remove());
    tray.panel.classList.add("rw-tray");
    tray.body.role = "log";
  }
  tray.body.prepend(el("div", { class: "rw-rolls" }, steps));
  tray.body.children[KEPT]?.remove();
  tray.body.scrollTop = 0;
}
