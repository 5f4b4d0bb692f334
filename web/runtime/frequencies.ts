// Counts the outcomes of independent throws together. Mirrors frequencies.py, which explains it.
import { compareIntegers, gcd } from "./integers";

/** Each outcome, with the number of equally likely throws that give it. */
export type Frequencies<T = bigint> = Map<T, bigint>;
export type Spend = (work: number) => void;
/** What a total becomes when a face is kept so many more times. */
export type Grow<T> = (total: T, face: bigint, times: number) => T;
/** How many dice of each kind are left to place, how many to pass over, and how many to keep. */
export interface KeepState {
  lefts: number[];
  skip: number;
  wanted: number;
}

export function sum(numbers: Iterable<bigint>): bigint {
  let total = 0n;
  for (const number of numbers) total += number;
  return total;
}

const bits = (number: bigint) => (number ? number.toString(2).length : 0);
/** How many steps of work one sum of numbers as large as this counts for. */
export const bigintCost = (throws: bigint): number => 1 + Math.floor(bits(throws) / 2000);

export const addCount = <T>(into: Frequencies<T>, outcome: T, count: bigint): Frequencies<T> =>
  into.set(outcome, (into.get(outcome) ?? 0n) + count);

export const tally = <T>(pairs: [T, bigint][]): Frequencies<T> =>
  pairs.reduce((into, [outcome, count]) => addCount(into, outcome, count), new Map<T, bigint>());

/** The frequency of each `how(a, b)` of two independent throws. */
export function combined<T>(
  first: Frequencies<T>,
  second: Frequencies<T>,
  how: (a: T, b: T) => T,
  spend: Spend,
): Frequencies<T> {
  const cost = bigintCost(sum(first.values())) * bigintCost(sum(second.values()));
  spend(first.size * second.size * cost);
  const both: Frequencies<T> = new Map();
  first.forEach((count, one) =>
    second.forEach((times, other) => addCount(both, how(one, other), count * times)),
  );
  return both;
}

export const convolve = (first: Frequencies, second: Frequencies, spend: Spend): Frequencies =>
  combined(first, second, (a, b) => a + b, spend);

/** The sum of so many like throws: a power of a polynomial, by J. C. P. Miller's recurrence. */
export function convolutionPower(one: Frequencies, times: number, spend: Spend): Frequencies {
  const totals = [...one.keys()].sort(compareIntegers);
  const [low] = totals;
  const step = totals.reduce((so, total) => gcd(so, total - low), 0n) || 1n;
  const width = Number((totals[totals.length - 1] - low) / step);
  if (times < 3 || width > 4 * times * one.size) {
    let sums = new Map([[0n, 1n]]);
    for (let done = 0; done < times; done++) sums = convolve(sums, one, spend);
    return sums;
  }
  const throws = sum(one.values());
  const cost = bigintCost(throws) * (1 + Math.floor((bits(throws) * times) / 2000));
  spend(Math.floor((times * width * width * cost) / 2));
  const plain = Array.from(
    { length: width + 1 },
    (_, place) => one.get(low + BigInt(place) * step) ?? 0n,
  );
  const counts = [plain[0] ** BigInt(times)];
  for (let place = 1; place <= times * width; place++) {
    let top = 0n;
    for (let back = Math.min(place, width); back; back--)
      top += BigInt(back * (times + 1) - place) * plain[back] * counts[place - back];
    counts.push(top / (BigInt(place) * plain[0]));
  }
  return new Map(
    counts.flatMap((count, place) =>
      count ? [[low * BigInt(times) + BigInt(place) * step, count]] : [],
    ),
  );
}

export function binomial(all: number, some: number): bigint {
  let count = 1n;
  for (let taken = 0; taken < some; taken++)
    count = (count * BigInt(all - taken)) / BigInt(taken + 1);
  return count;
}

const product = (bases: bigint[], powers: number[]) =>
  bases.reduce((so, base, n) => so * base ** BigInt(powers[n]), 1n);

/** What the kept dice of a pool come to. Faces are placed in order, until enough are kept. */
export function keepDistribution<T>(
  kinds: Frequencies[],
  starts: [KeepState, bigint][],
  descending: boolean,
  grow: Grow<T>,
  nothing: T,
  spend: Spend,
): Frequencies<T> {
  type Totals = Frequencies<T>;
  type States = Map<string, KeepState & { totals: Totals }>;
  let rest = kinds.map((kind) => sum(kind.values()));
  const diceIn = ({ lefts }: KeepState) => lefts.reduce((a, b) => a + b);
  const most = starts.reduce((so, [state]) => Math.max(so, diceIn(state)), 0);
  const cost = 1 + Math.floor((Math.max(...rest.map(bits)) * most) / 2000);
  const merge = (into: Totals, totals: Totals, face: bigint, kept: number, weight: bigint) => {
    spend(10 + totals.size * cost);
    totals.forEach((count, total) =>
      addCount(into, kept ? grow(total, face, kept) : total, count * weight),
    );
  };
  const totalsOf = (among: States, state: KeepState): Totals => {
    const key = `${state.lefts} ${state.skip} ${state.wanted}`;
    let found = among.get(key);
    if (!found) among.set(key, (found = { ...state, totals: new Map() }));
    return found.totals;
  };
  const done: Totals = new Map();
  let states = starts.map(([state, weight]) => ({
    ...state,
    totals: new Map([[nothing, weight]]),
  }));
  const faces = [...new Set(kinds.flatMap((kind) => [...kind.keys()]))].sort(compareIntegers);
  kinds = kinds.map((kind) => new Map(kind));
  for (const face of descending ? faces.reverse() : faces) {
    // Once its higher faces are placed, a d8 is a d6, and need not be counted apart.
    kinds.forEach((kind, one) => {
      for (let other = one + 1; other < kinds.length; other++) {
        if (
          !kind.size ||
          kind.size !== kinds[other].size ||
          [...kind].some(([side, count]) => kinds[other].get(side) !== count)
        )
          continue;
        const joined: States = new Map();
        [kinds[other], rest[other]] = [new Map(), 0n];
        for (const { lefts, skip, wanted, totals } of states) {
          const moved = lefts.map((left, n) =>
            n === other ? 0 : left + (n === one ? lefts[other] : 0),
          );
          merge(totalsOf(joined, { lefts: moved, skip, wanted }), totals, face, 0, 1n);
        }
        states = [...joined.values()];
      }
    });
    const [here, before] = [kinds.map((kind) => kind.get(face) ?? 0n), rest];
    const after: States = new Map();
    for (const kind of kinds) kind.delete(face);
    rest = rest.map((count, kind) => count - here[kind]);
    for (const { lefts, skip, wanted, totals } of states) {
      // Every way for too few dice to show this face. In all the others, enough are kept.
      let moves: { stay: number[]; shown: number; weight: bigint }[] = [
        { stay: [], shown: 0, weight: 1n },
      ];
      lefts.forEach((left, kind) => {
        moves = moves.flatMap(({ stay, shown, weight }) => {
          const some = [];
          for (
            let n = rest[kind] ? 0 : left;
            n <= (here[kind] ? left : 0) && shown + n < skip + wanted;
            n++
          ) {
            some.push({
              stay: [...stay, left - n],
              shown: shown + n,
              weight: weight * binomial(left, n) * here[kind] ** BigInt(n),
            });
          }
          return some;
        });
        spend(moves.length * cost);
      });
      let enough = product(before, lefts);
      for (const { stay, shown, weight } of moves) {
        enough -= weight * product(rest, stay);
        const kept = Math.max(shown - skip, 0);
        const next = { lefts: stay, skip: Math.max(skip - shown, 0), wanted: wanted - kept };
        merge(totalsOf(after, next), totals, face, kept, weight);
      }
      if (enough) merge(done, totals, face, wanted, enough);
    }
    states = [...after.values()];
  }
  return done;
}
