// Rolls dice, and rolls on tables, following each chain to its end.
import "../chunks/dice";
import "../chunks/tables";
import { gettext } from "../i18n/gettext";
import { type DockPanel, dockPanel } from "../page/dock";
import { all, type Child, el, pageLink } from "../page/dom";
import type { SpanData } from "../payloads/tables";
import { Dice } from "../runtime/dice";
import { showNumber } from "../runtime/format";
import { lookUp } from "../runtime/lookup";
import { cellList, markOf, rowLink } from "../tables/copies";
import {
  findRow,
  type Heading,
  type HtmlTable,
  idOf,
  nextRolls,
  pageAt,
  rollsOf,
  type Row,
  tableOf,
} from "../tables/rows";
import { shownFaces } from "./faces";
import { addStyles } from "../page/styles";
import styles from "../styles/on_demand/rolls.css" with { type: "text" };

addStyles(styles);

// Tables may lead to each other without end.
const MAX_ROLLS = 30;
const LOG_LENGTH = 12;

/** One press, and all the rolls that it leads to. */
interface Chain {
  entry: HTMLElement;
  rollsLeft: number;
}

let tray: DockPanel | undefined;

export function rollDice(button: HTMLElement): void {
  const notation = button.dataset.means ?? button.textContent;
  const name = button.closest(".rw-table tr")?.querySelector("th");
  newEntry().append(result(notation, new Dice(notation).throw(), name?.textContent));
}

/** `which` is the index of the roll among the table's. */
export function rollTable(table: HtmlTable, which: number): Promise<void> {
  for (const row of all(document, ".rw-current")) row.classList.remove("rw-current");
  return rollOn(table, "", { entry: newEntry(), rollsLeft: MAX_ROLLS }, which);
}

function result(
  notation: string,
  { total, shown }: ReturnType<Dice["throw"]>,
  label?: string,
  ...more: Child[]
): HTMLElement {
  const faces = shownFaces(shown, total);
  const kicker = el("small", { class: "rw-kicker" }, label && `${label} · `, notation, faces);
  const number = el("b", { class: "rw-total" }, showNumber(total));
  return el("div", { class: "rw-roll" }, number, el("div", {}, kicker, more));
}

/** Where rows overlap, the one that was written first wins, as it does in Python. */
function rowAt({ rows }: HtmlTable, total: bigint, which: number): Row | undefined {
  const read = (row: Row, name: keyof SpanData) => row.dataset[name + (which || "")];
  const end = (text?: string) => (text === undefined ? null : BigInt(text));
  const written = rows
    .filter((row) => read(row, "place"))
    .sort((a, b) => Number(read(a, "place")) - Number(read(b, "place")));
  return lookUp(written, total, (row) => [end(read(row, "low")), end(read(row, "high"))]);
}

function describe(table: HtmlTable, row: Row, column: string): Child[] {
  const name = rowLink(table, row);
  const isShown = ({ dataset }: Heading, index: number) => {
    if (column) return dataset.name === column;
    if ("derived" in dataset || "rolled" in dataset) return false;
    const cell = row.cells[index];
    const leadsElsewhere = !row.dataset.next && cell.querySelector(".rw-ref") !== null;
    return cell.textContent !== name.textContent || leadsElsewhere;
  };
  const isNamed = !("rolled" in table.headings[table.nameColumn].dataset);
  return [
    isNamed ? el("p", { class: "rw-title" }, name) : markOf(row),
    cellList(table, row, isShown),
  ];
}

function highlight(table: HtmlTable, row: Row): void {
  for (const shown of all(document, ".rw-table").map(tableOf))
    if (shown.href.href === table.href.href) findRow(shown, idOf(row))?.classList.add("rw-current");
}

/** Each step is shown as soon as it is known. With `column`, it is that one column of a grid. */
async function rollOn(shown: HtmlTable, column: string, chain: Chain, which = 0): Promise<void> {
  const { entry } = chain;
  const isCutShort = shown.figure.querySelector(".rw-rest");
  const table = (isCutShort && (await pageAt(shown.href)).table) || shown;
  const { title, dice: own = "" } = table.data;
  const [dice] = rollsOf(table)[which] ?? [own];
  const thrown = new Dice(dice).throw();
  const row = rowAt(table, thrown.total, which);
  const text = row
    ? describe(table, row, column)
    : [el("p", {}, gettext("No row has this result."))];
  entry.append(result(dice, thrown, title, ...text));
  if (!row) return;
  // A slow page may answer after the next roll has been made.
  if (!entry.previousSibling) highlight(table, row);
  for (const next of column ? [] : nextRolls(row))
    await follow(new URL(next.href, table.figure.baseURI), next.column, chain);
}

async function follow(url: URL, column: string, chain: Chain): Promise<void> {
  const { entry } = chain;
  const waiting = el("p", { class: "rw-kicker" }, gettext("Rolling on the next table…"));
  entry.append(waiting);
  const table = --chain.rollsLeft > 0 && (await pageAt(url)).table;
  waiting.remove();
  if (!table) {
    entry.append(
      el("p", {}, el("a", { href: pageLink(url) }, gettext("Roll on the next table yourself"))),
    );
  } else if (table.data.generator && !column) {
    const { TextGenerator } = await import("./generator");
    entry.append((await TextGenerator.of(table)).generate());
  } else await rollOn(table, column, chain);
}

function newEntry(): HTMLElement {
  if (!tray?.panel.isConnected) {
    tray = dockPanel(gettext("Rolls"), () => tray?.panel.remove());
    tray.panel.classList.add("rw-tray");
    tray.body.setAttribute("role", "log");
  }
  const entry = el("div", { class: "rw-rolls" });
  tray.body.prepend(entry);
  tray.body.children[LOG_LENGTH]?.remove();
  tray.body.scrollTop = 0;
  return entry;
}
