// Plays sheets as a player does, on their state alone. `game` is compiled by games.py.
import * as game from "game";
import { Deferred } from "web/sheets/deferred";
import { lineLabel, linesOf } from "web/sheets/lines";
import { fromParams } from "web/sheets/link_reader";
import { searchOptions } from "web/sheets/options";
import { press } from "web/sheets/press";
import { SheetState } from "web/sheets/sheet_state";
import { trackerOf } from "web/sheets/trackers";
import { Store } from "web/storage/store";

export { game };
export { reverseEntry } from "web/sheets/undo";

const actions = new Deferred(async () => ({ press }));
await Promise.all([actions.load(), game.loadOdds()]);

export function seedDice(seed) {
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** A sheet or a formula's calculator, filled in by the query of a link. */
export function open(name, query = "", store = new Store(), id = `${store.all().length + 1}`) {
  const state = new SheetState(game, game.forms[name], store, actions);
  const params = new Map(new URLSearchParams(query));
  const { inputs, written } = fromParams(params, state.specs, state.view, game);
  state.open(id, { inputs, written });
  if (state.layout.kept && !store.get(id)) {
    store.put(id, state.sheet.saved);
    store.announce();
  }
  return state;
}

export const controlOf = (form, title, kind) =>
  form.controls.find((one) => one.title === title && (kind ? one.kind === kind : one.path.length));

const pick = (form, { path, table }, text) =>
  searchOptions(form.optionsAt(path, table), text).options[0].id;

export function enter(form, title, text) {
  const control = controlOf(form, title);
  const { path, kind } = control;
  form.edit(path, kind === "picker" ? pick(form, control, text) : form.parse(path, text));
}

export function add(form, title, text) {
  const list = controlOf(form, title, "list");
  return form.addItem(list, list.path, pick(form, list, text));
}

/** Each button that applies, by its label, with what pressing it takes. */
export function buttons(state) {
  const found = new Map();
  const offer = (label, index, line, item) =>
    state.offers(index, item) && !found.has(label) && found.set(label, [index, line]);
  const titleOf = (index) => state.view.actions[index].title;
  for (const { actions } of state.layout.sections)
    for (const index of actions) offer(titleOf(index), index);
  const lists = state.controls.flatMap(({ value }) => (value?.actions ? [value] : []));
  state.view.actions.forEach(({ title, linesOf: input, subject }, index) => {
    const list = lists.find(({ actions }) => actions.includes(index));
    if (subject) offer(`${title}: ${subject}`, index);
    for (const line of linesOf(state.sheet, list, input))
      offer(`${title}: ${lineLabel(line)}`, index, { list, key: line.key }, line);
  });
  return found;
}

export const status = (form) => form.messages.map(({ text }) => text).join(" ");
export const outcome = ({ log }) => log.read().latest?.text ?? log.notice.text;
export const faces = ({ log }) =>
  log.read().latest.thrown.flatMap(({ shown }) => shown.map(Number));
export const tracked = (state, title) =>
  trackerOf(state.sheet, controlOf(state, title, "tracker").path).text;

/** Press an action's button and answer what it asks. It gives the dialog's refusal, if any. */
export function act(state, label, answers = {}, target = undefined) {
  state.press(...buttons(state).get(label));
  const { dialog } = state;
  if (!dialog) return "";
  if (target) dialog.aimAt(target.id);
  for (const [title, text] of Object.entries(answers)) enter(dialog, title, `${text}`);
  dialog.confirm();
  const refusal = state.dialog ? status(dialog) : "";
  state.closeDialog();
  return refusal;
}
