// Pools of which only some dice are kept, or whose successes are counted. Mirrors pools.py.
import {
  convolutionPower,
  convolve,
  type Frequencies,
  type Grow,
  keepDistribution,
  type KeepState,
  type Spend,
  sum,
  tally,
} from "./frequencies";
import { compareIntegers } from "./integers";
import {
  type ComparePoint,
  DiceGroup,
  Exploding,
  type Keep,
  type Member,
  MOST_EXPLOSIONS,
  type Roller,
  type Term,
} from "./terms";

/** Of so many dice, lowest first, the slice that is kept. */
export function keptSlice(keeps: Keep[], count: number): [low: number, high: number] {
  let [low, high] = [0, count];
  for (const [how, number] of keeps) {
    const gone = how[0] === "k" ? Math.max(high - low - number, 0) : number;
    if (how === "kh" || how === "dl") low += gone;
    else high -= gone;
  }
  return [low, high];
}

export const addsDice = (die: Term): die is Exploding & { compound: false } =>
  die instanceof Exploding && !die.compound;
export const countOf = (members: Member[]): number =>
  members.reduce((so, [, number]) => so + number, 0);

/** The frequencies of what `grow` makes of a pool's kept dice. */
export function poolDistribution<T>(
  { members, keeps }: DiceGroup,
  grow: Grow<T>,
  nothing: T,
  spend: Spend,
): Frequencies<T> {
  const [[die, number]] = members;
  spend(members.reduce((so, [member]) => so + member.work, 0));
  const { kinds, counts } = addsDice(die)
    ? explosionCounts(die, number, spend)
    : {
        kinds: members.map(([member]) => member.frequencies()),
        counts: [{ lefts: members.map(([, some]) => some), weight: 1n }],
      };
  const count = countOf(members);
  const [first, last] = keptSlice(keeps, count);
  const descending =
    first + last === count ? keptSlice(keeps, count + 1)[1] > last : first + last > count;
  const starts = counts.map(({ lefts, weight }): [KeepState, bigint] => {
    const all = lefts.reduce((a, b) => a + b);
    const [low, high] = keptSlice(keeps, all);
    return [{ lefts, skip: descending ? all - high : low, wanted: high - low }, weight];
  });
  return keepDistribution(kinds, starts, descending, grow, nothing, spend);
}

/** Exploding dice as two kinds, those that explode and the rest, and how many there are of each. */
function explosionCounts({ die, test }: Exploding, number: number, spend: Spend) {
  const faces = [...die.frequencies()];
  const longest = MOST_EXPLOSIONS + 1;
  const kinds = [true, false].map(
    (side) => new Map(faces.filter(([face]) => test.passes(face) === side)),
  );
  const base = longest * number + 1;
  const chain = new Map(
    Array.from({ length: longest }, (_, passed) => [
      BigInt(passed),
      BigInt(faces.length) ** BigInt(MOST_EXPLOSIONS - passed),
    ]),
  );
  const chains = [...convolutionPower(chain.set(BigInt(base + longest), 1n), number, spend)];
  return {
    kinds,
    counts: chains.map(([key, weight]) => ({
      lefts: [Number(key) % base, number - Math.floor(Number(key) / base)],
      weight,
    })),
  };
}

export class Selection extends DiceGroup {
  constructor(
    members: Member[],
    keeps: Keep[],
    readonly test: ComparePoint | null,
    spend?: Spend,
  ) {
    super(members, keeps);
    const named = members.map(([die, number]) => `${number}(${die.identity})`).sort();
    this.identity = `{${named}}${keeps.map(([how, number]) => how + number).join("")}${test ?? ""}`;
    if (!spend) return;
    const { score } = this;
    const withMember = (totals: Frequencies, [die, number]: Member) => {
      spend(die.work);
      const one = addsDice(die)
        ? die.scored(score, spend)
        : tally([...die.frequencies()].map(([face, count]) => [score(face), count]));
      return convolve(totals, convolutionPower(one, number, spend), spend);
    };
    const grow: Grow<bigint> = (total, face, times) => total + score(face) * BigInt(times);
    this.setFrequencies(
      keeps.length
        ? poolDistribution(this, grow, 0n, spend)
        : members.reduce(withMember, new Map([[0n, 1n]])),
    );
  }

  readonly score = (face: bigint): bigint => (this.test ? BigInt(this.test.passes(face)) : face);

  faces(roller: Roller): bigint[] {
    const { shown } = roller;
    const thrown = [];
    for (const [die, number] of this.members) {
      for (let n = number; n--;) {
        let from = shown.length;
        if (addsDice(die))
          for (const face of die.faces(roller)) thrown.push({ face, from, to: ++from });
        else thrown.push({ face: die.roll(roller), from, to: shown.length });
      }
    }
    const [low, high] = keptSlice(this.keeps, thrown.length);
    thrown
      .sort((a, b) => compareIntegers(a.face, b.face))
      .forEach(({ face, from, to }, place) => {
        const mark = place < low || place >= high ? "~" : this.test?.passes(face) ? "*" : "";
        for (let at = from; mark && at < to; at++)
          if (shown[at][0] !== "~") shown[at] = mark + shown[at].replace("*", "");
      });
    return thrown.slice(low, high).map(({ face }) => face);
  }

  roll(roller: Roller): bigint {
    return sum(this.faces(roller).map(this.score));
  }
}
