// Dice that show given faces, so that a link or a second roll can make a text again.
import { RANDOM, type Rng } from "../runtime/dice";

/** It gives these faces first, as far as they fit the dice, and then rolls. */
export function replaying(faces: number[], rng: Rng = RANDOM): Rng {
  let next = 0;
  return {
    randint(low, high) {
      const face = faces[next++];
      return Number.isInteger(face) && low <= face && face <= high ? face : rng.randint(low, high);
    },
  };
}
