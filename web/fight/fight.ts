// A game's fight, with no DOM: who is in it and in what order, whose turn it is, and which round.
// It holds nothing itself. All is read from the store, so it outlasts a reload and suits two tabs.
import { gettext } from "../i18n/gettext";
import type { Game } from "../sheets/game";
import { commit, type Change } from "../sheets/history";
import { isObject } from "../storage/json";
import { displayName } from "../storage/names";
import type { Saved } from "../storage/saved";
import type { Store } from "../storage/store";
import { standingOf, type Standing } from "./fighters";
import { inOrder, type Placed } from "./order";
import { roundEntry } from "./round";
import { seatsOf, setSeats } from "./seats";
import { commitCalculated } from "../sheets/calculated";

export interface Fighter extends Standing {
  id: string;
  saved: Saved;
}

/** Each round has its own, so that undoing the end of one goes back to its last turn. */
interface Turn {
  round: number;
  /** Whose turn it is, and then who takes it over if they leave the fight. */
  ids: string[];
}

const MOST_ROUNDS_KEPT = 100;

const isTurn = (value: unknown): value is Turn => isObject(value) && Array.isArray(value.ids);

export class Fight {
  constructor(
    readonly store: Store,
    readonly game: Game,
    /** The game's name. */
    readonly name: string,
  ) {}

  get round(): number {
    const round = this.store.read(`round:${this.name}`);
    return typeof round === "number" ? round : 1;
  }

  get order(): Fighter[] {
    const { store, game, name } = this;
    const seated = seatsOf(store, name).flatMap((id) => {
      const saved = store.get(id);
      const hasSeat = saved?.game === name && game.fighters.get(saved.sheet)?.playable;
      return hasSeat ? [{ id, saved, ...standingOf(game, id, saved) }] : [];
    });
    const placed = store.read(`placed:${name}`);
    return inOrder(seated, isObject(placed) ? placed : {});
  }

  get #turns(): Turn[] {
    return [this.store.read(`turns:${this.name}`)].flat().filter(isTurn);
  }

  /** Until a turn is passed, it is that of the first who is not out. */
  turnIn(order: Fighter[]): Fighter | undefined {
    const ids = this.#turns.find(({ round }) => round === this.round)?.ids;
    if (!ids) return order.find(({ isOut }) => !isOut);
    const [given, ...heirs] = ids.map((id) => order.find((fighter) => fighter.id === id));
    const isIn = (fighter?: Fighter) => fighter && !fighter.isOut;
    return given ?? heirs.find(isIn) ?? order.findLast(isIn);
  }

  #setTurn(round: number, ids?: string[]) {
    const others = this.#turns.filter((turn) => turn.round !== round);
    const turns = ids ? [...others, { round, ids }] : others;
    this.store.write(`turns:${this.name}`, turns.slice(-MOST_ROUNDS_KEPT));
  }

  giveTurn(id: string): void {
    const ids = this.order.map((fighter) => fighter.id);
    if (ids.includes(id)) this.#setTurn(this.round, ids.slice(ids.indexOf(id)));
    this.store.announce();
  }

  /** After the last turn, it ends the round. */
  nextTurn(): void {
    const { order } = this;
    const turn = this.turnIn(order);
    const next = turn && order.slice(order.indexOf(turn) + 1).find(({ isOut }) => !isOut);
    if (next) this.giveTurn(next.id);
    else this.endRound();
  }

  #startRound(round: number): Change {
    this.#setTurn(round);
    return { id: `round:${this.name}`, whole: true, path: [], value: round };
  }

  endRound(): void {
    const { round } = this;
    const entry = roundEntry(this.game, this.order, round);
    commitCalculated(this.store, {
      ...entry,
      changes: [...entry.changes, this.#startRound(round + 1)],
    });
  }

  /** Back to the first turn of the first round. The sheets stay as they are. */
  restart(): void {
    const ids = this.order.map(({ id }) => id);
    this.#place(ids, {});
    commit(this.store, {
      text: gettext("A new fight begins."),
      ids,
      changes: [this.#startRound(1)],
    });
  }

  #place(ids: string[], placed: Placed) {
    setSeats(this.store, this.name, ids);
    this.store.write(`placed:${this.name}`, placed);
  }

  /** Swap it with its neighbour: -1 for the one before it, and 1 for the one after. */
  move(id: string, by: -1 | 1): void {
    const { order } = this;
    const index = order.findIndex((fighter) => fighter.id === id);
    if (index < 0 || !order[index + by]) return;
    [order[index], order[index + by]] = [order[index + by], order[index]];
    const ids = new Set([...order.map((fighter) => fighter.id), ...seatsOf(this.store, this.name)]);
    this.#place([...ids], Object.fromEntries(order.map((one) => [one.id, one.initiative])));
    this.store.announce();
  }

  sortByInitiative(): void {
    this.#place(seatsOf(this.store, this.name), {});
    this.store.announce();
  }

  /** Those who are out, and whose sheets are of a kind that starts from an entry. */
  finishedIn(order: Fighter[]): Fighter[] {
    const isMonster = ({ sheet, inputs }: Saved) =>
      this.game.fighters.get(sheet)?.sources.some(({ input }) => inputs[input] != null);
    return order.filter(({ isOut, saved }) => isOut && isMonster(saved));
  }

  /** Delete the finished sheets, with one Undo. */
  clearAway(): void {
    const finished = this.finishedIn(this.order);
    if (!finished.length) return;
    const names = finished.map(({ saved }) => displayName(saved.name)).join(", ");
    commit(this.store, {
      text: gettext("Cleared away {names}.", { names }),
      ids: finished.map(({ id }) => id),
      changes: finished.map(({ id }) => ({ id, path: [] })),
    });
  }
}
