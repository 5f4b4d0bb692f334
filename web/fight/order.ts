// The order of turns: by initiative, except for those who have been placed by hand.

export interface Ranked {
  id: string;
  initiative: number | null;
}

/** By id, the initiative that each had when the order was last changed by hand. */
export type Placed = Record<string, unknown>;

const rankOf = ({ initiative }: Ranked) => initiative ?? -Infinity;

/**
 * Those who were placed keep their order, until their initiative changes. Any other goes before
 * the first whom it beats, so ties go to whoever came first.
 */
export function inOrder<Fighter extends Ranked>(seated: Fighter[], placed: Placed): Fighter[] {
  const isPlaced = ({ id, initiative }: Ranked) => placed[id] === initiative;
  const order = seated.filter(isPlaced);
  for (const fighter of seated.filter((one) => !isPlaced(one))) {
    const beaten = order.findIndex((other) => rankOf(other) < rankOf(fighter));
    order.splice(beaten < 0 ? order.length : beaten, 0, fighter);
  }
  return order;
}

export const isByInitiative = (order: Ranked[]): boolean =>
  order.every((fighter, index) => !index || rankOf(order[index - 1]) >= rankOf(fighter));
