// Keeps a form's data in the page's address.
import "../chunks/whole_sheet";
import { newId } from "../storage/saved";
import { addressOf, addressParams, showAddress } from "./address";
import { same } from "./data";
import { withDefaults } from "./inputs";
import { SEED, toParams } from "./link";
import { fromParams } from "./link_reader";
import type { Persistence } from "./persistence";
import type { SheetState } from "./sheet_state";
import { unfoldFilled } from "./unfold";

/** A calculator, or a sheet that is not kept. Several may share an address, each with a prefix. */
export class InAddress implements Persistence {
  constructor(
    readonly state: SheetState,
    readonly prefix: string,
  ) {}

  /** Its own parameters, and those of whatever else is on the page. */
  #read() {
    const { state, prefix } = this;
    const all = [...addressParams()];
    const params = new Map(
      all.flatMap(([key, text]) =>
        key.startsWith(prefix) ? [[key.slice(prefix.length), text] as const] : [],
      ),
    );
    const { rest, ...data } = fromParams(params, state.specs, state.view, state.game);
    const isOurs = (key: string) => key === SEED || !(rest.has(key) || /^(q|h|--.*)$/.test(key));
    const others = all.filter(
      ([key]) => !(key.startsWith(prefix) && isOurs(key.slice(prefix.length))),
    );
    return { data, seed: params.get(SEED), others };
  }

  start(): void {
    const { data, seed } = this.#read();
    this.state.seed = seed;
    this.state.open(newId(), data);
    unfoldFilled(this.state);
  }

  link(): string {
    const { data, specs, game, seed } = this.state;
    const changed = Object.entries(data.inputs).filter(([name, value]) => {
      const spec = this.state.specAt(["inputs", name]);
      return (value !== null || spec.fields) && !same(value, withDefaults(spec, undefined, game));
    });
    const params = toParams({ ...data, inputs: Object.fromEntries(changed) }, specs, game);
    if (seed) params.set(SEED, seed);
    const all = new Map(this.#read().others);
    for (const [key, text] of params) all.set(this.prefix + key, text);
    return addressOf(all);
  }

  sync(): void {
    showAddress(() => this.link());
  }
}
