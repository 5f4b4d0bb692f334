// Puts the editor into the page, and opens it where the author presses.
import { render } from "preact";
import { editing } from "../forms/with_editing";
import { all, el } from "../page/dom";
import { onPageShown, PROSE } from "../page/theme";
import { Editor } from "./bar";
import { Marks, pathOf, pressed } from "./cells";
import { refusal, settings } from "./requests";
import { pasteRows } from "./row_panel";
import { Session } from "./session";

const root = el("div", { class: `rw-editor ${PROSE}` });
const session = new Session(redraw, () => marks.keep());
const marks: Marks = new Marks(session);

function redraw(): void {
  render(<Editor session={session} />, root);
  document.body.classList.toggle("rw-editing", !session.isPaused && !session.here?.refusal);
  void marks.draw();
}

/** The page ends above the bar. */
const sizes = new ResizeObserver(([{ target }]) =>
  document.body.style.setProperty("--rw-edit-bar", `${target.getBoundingClientRect().height}px`),
);

function onPress(event: MouseEvent | KeyboardEvent): void {
  const isKey = event instanceof KeyboardEvent;
  if (isKey && !(event.key === "Enter" && event.target instanceof HTMLTableCellElement)) return;
  if (session.isPaused || session.here?.refusal || event.ctrlKey || event.metaKey) return;
  const found = pressed(event.target);
  if (!found) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  const { address, row, heading, element } = found;
  void session.attempt(async () => {
    const view = await session.tableAt(address);
    if (!session.changes.order(view).includes(row))
      throw refusal("this row is no longer in the table", "Reload the page.");
    const path = heading && !isKey ? pathOf(view, heading) : undefined;
    session.open({ kind: "row", view, row, path, at: element });
  });
}

/** Rows from a spreadsheet can be pasted straight onto a table's page. */
function onPaste({ target, clipboardData }: ClipboardEvent): void {
  const text = clipboardData?.getData("text/plain") ?? "";
  const isInField = target instanceof Element && target.closest("input, textarea");
  if (isInField || session.isPaused || !session.here?.tables.length || !/[\t\n]/.test(text)) return;
  void session.attempt(async () =>
    pasteRows(session, await session.tableAt(location.pathname), text),
  );
}

function addLink(href: string): void {
  if (document.querySelector(`link[href$="${href.slice(href.lastIndexOf("/"))}"]`)) return;
  document.body.append(el("link", { rel: "stylesheet", href }));
}

export function start(): void {
  addEventListener("click", onPress, true);
  addEventListener("keydown", onPress, true);
  addEventListener("paste", onPaste);
  onPageShown(() => {
    addLink(`${settings.assets}/sheet.css`);
    addLink("/.rulewright/edit.css");
    document.body.append(root);
    void editing.load();
    void session.showPage();
    redraw();
    for (const bar of all(root, ".rw-edit-bar")) sizes.observe(bar);
  });
}
