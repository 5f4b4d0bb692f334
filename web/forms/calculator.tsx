// The element of a sheet or a calculator. It loads the game, and joins a state to its view.
import { render } from "preact";
import { misses } from "../late/misses";
import { all, one } from "../page/dom";
import type { FormView } from "../payloads/sheets";
import type { KeptSheet } from "../payloads/storage";
import { Deferred, isWaiting, queue } from "../sheets/deferred";
import type { DialogState } from "../sheets/dialog_state";
import { localName, type Game } from "../sheets/game";
import { notLoaded, SheetState } from "../sheets/sheet_state";
import { OnDevice, type Persistence } from "../sheets/persistence";
import { device, Store } from "../storage/store";
import { keepEarlyInput, prepareForRender, touchedFields } from "./early_input";
import { Sheet } from "./sheet";
import { editing } from "./with_editing";

const RARE_CONTROL = /"kind":"(menu|switch|lines)"|"style":"clock"/;

function onDevice(state: SheetState, kinds: KeptSheet[]): OnDevice {
  const kept = new OnDevice(state, kinds);
  addEventListener("hashchange", () => {
    if (location.hash.startsWith("#?")) void kept.start(() => false);
  });
  return kept;
}

// The worker for odds shares this chunk, and has no elements.
const Base = globalThis.HTMLElement ?? Object;

class Calculator extends Base {
  #isStarted = false;
  #awaitsRuntime = false;
  #state: SheetState | undefined;
  #shownDialog: DialogState | undefined;

  connectedCallback(): void {
    this.#state?.connect();
    this.#state?.update();
    if (this.#isStarted || !this.dataset.form) return;
    this.#isStarted = true;
    this.#start(JSON.parse(this.dataset.form) as FormView).catch((error: unknown) => {
      one(this, ".rw-status").textContent = notLoaded();
      dispatchEvent(new Event("rw-missing"));
      // A script that cannot be fetched gives a TypeError, and the browser has reported it.
      if (this.#state || !(error instanceof TypeError)) reportError(error);
    });
  }

  disconnectedCallback(): void {
    this.#state?.disconnect();
  }

  async #start(layout: FormView) {
    const module = new URL(this.dataset.module ?? "", location.href).href;
    const { seat, kinds } = this.dataset;
    const [game, addressed] = await Promise.all([
      import(module) as Promise<Game>,
      seat || kinds ? undefined : import("../sheets/in_address"),
      RARE_CONTROL.test(JSON.stringify(layout.sections)) && import("../chunks/rare_controls"),
    ]);
    const { asksOdds } = game;
    if (asksOdds === true || asksOdds.includes(localName(layout.formula))) await game.loadOdds();
    const actions = new Deferred(async () => {
      const isAsked = asksOdds === true || asksOdds.length > 0;
      return (await Promise.all([import("./actions"), isAsked && game.loadOdds()]))[0];
    });
    const state = new SheetState(game, layout, layout.kept || seat ? device : new Store(), actions);
    if (seat || layout.odds.length) await actions.load();
    this.#loadAtFirstUse(state.view.actions.length ? [editing, actions] : [editing]);
    let persistence: Persistence | undefined;
    if (addressed) persistence = new addressed.InAddress(state, this.#prefix());
    else if (seat) state.open(seat);
    else persistence = onDevice(state, JSON.parse(kinds ?? "") as KeptSheet[]);
    const isTouched = () => touchedFields(this).length > 0;
    const missed = misses.count;
    await persistence?.start(isTouched);
    if (misses.count > missed && persistence instanceof OnDevice) {
      await editing.load();
      await persistence.start(isTouched);
    }
    this.#redoOnMiss(state);
    keepEarlyInput(this, state);
    prepareForRender(this);
    this.#state = state;
    state.subscribe(() => {
      persistence?.sync();
      if (this.#awaitsRuntime) return;
      this.dataset.view = state.mode;
      render(<Sheet state={state} persistence={persistence} module={module} />, this);
      this.#returnFocus(state.dialog);
    });
    state.notify();
    queue.addEventListener("change", () => (this.ariaBusy = isWaiting() ? "true" : null));
    addEventListener("beforeprint", () => this.#unfoldForPrint());
    this.classList.add("rw-ready");
  }

  /** What was worked out without a late part of the runtime is drawn only if that does not come. */
  #redoOnMiss(state: SheetState) {
    const redo = () => {
      this.#awaitsRuntime = false;
      state.update();
    };
    const wait = () => {
      this.#awaitsRuntime = true;
      editing.use(redo, redo);
    };
    misses.addEventListener("miss", wait, { once: true });
  }

  /** So that a press seldom has to wait. If a script does not come, the press says so. */
  #loadAtFirstUse(scripts: Deferred<unknown>[]) {
    const load = () => void Promise.allSettled(scripts.map((script) => script.load()));
    for (const type of ["pointermove", "pointerdown", "focusin", "input"])
      this.addEventListener(type, load, { once: true });
  }

  /** Of its parameters in the address. The same formula may be embedded twice. */
  #prefix(): string {
    const { prefix = "" } = this.dataset;
    const twins = all(document, "rw-calculator").filter(({ dataset }) => dataset.prefix === prefix);
    const index = twins.indexOf(this);
    return index > 0 ? `${index + 1}-${prefix}` : prefix;
  }

  /** When a dialog closes, the focus goes back to its button, wherever that is by then. */
  #returnFocus(dialog: DialogState | undefined) {
    const closed = this.#shownDialog;
    this.#shownDialog = dialog;
    if (dialog || !closed) return;
    const key = closed.pending.scope().line?.key;
    const line = key === undefined ? "" : `[data-line="${CSS.escape(`${key}`)}"]`;
    const selector = `[data-action="${closed.pending.index}"]${line}`;
    all(this, closed.forOdds ? `${selector}[data-odds]` : selector)
      .at(0)
      ?.focus({ preventScroll: true });
  }

  /** What is folded away on the screen belongs on paper. */
  #unfoldForPrint() {
    const selector = ":is(.rw-part details, .rw-of-formula .rw-working):not([open])";
    const folded = all<HTMLDetailsElement>(this, selector);
    const setOpen = (open: boolean) => folded.forEach((details) => (details.open = open));
    setOpen(true);
    addEventListener("afterprint", () => setOpen(false), { once: true });
  }
}

globalThis.customElements?.define("rw-calculator", Calculator);
