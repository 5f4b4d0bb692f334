// Remembers on the device what each sheet's actions were last aimed at.
import type { ActionView } from "../payloads/sheets";
import { isObject } from "../storage/json";
import type { Store } from "../storage/store";

/** Its name is kept so that it can be named once it has gone. */
export interface Target {
  id: string;
  name: string;
}

const MOST_KEPT = 200;

/** Not the action's index, which changes with the rules. */
const keyOf = (sheet: string, { formula, title }: ActionView) => `${sheet} ${formula} ${title}`;
const isKept = (value: unknown): value is Target & { key: string } =>
  isObject(value) && Boolean(value.key);
const allOf = (store: Store) => [store.read("targets")].flat().filter(isKept);

export const lastTarget = (store: Store, sheet: string, action: ActionView): Target | undefined =>
  allOf(store).find(({ key }) => key === keyOf(sheet, action));

export function keepTarget(store: Store, sheet: string, action: ActionView, target?: Target): void {
  const key = keyOf(sheet, action);
  const others = allOf(store).filter((other) => other.key !== key);
  store.write("targets", [...others, ...(target ? [{ ...target, key }] : [])].slice(-MOST_KEPT));
}
