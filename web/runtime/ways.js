// Counts the ways in which independent throws can fall together. The twin of ways.py.

/** @typedef {Map<bigint, bigint>} Ways Each total, with the number of throws that give it. */
/** @typedef {(work: number) => void} Spend */
/** @template T @typedef {(total: T, face: bigint, times: number) => T} Grow */
/** @typedef {{lefts: number[], skip: number, wanted: number}} Hand */

/** @param {Iterable<bigint>} numbers */
export const sum = (numbers) => [...numbers].reduce((a, b) => a + b, 0n);
/** @type {(a: bigint, b: bigint) => number} */
export const rising = (a, b) => (a < b ? -1 : Number(a > b));
/** @type {(a: bigint, b: bigint) => bigint} */
export function gcd(a, b) {
  while (b) [a, b] = [b, a % b];
  return a;
}
const bits = (/** @type {bigint} */ number) => (number ? number.toString(2).length : 0);
/** @param {bigint} throws */
export const heft = (throws) => 1 + Math.floor(bits(throws) / 2000);

/** @template T @param {Map<T, bigint>} ways @param {T} outcome @param {bigint} count */
export const bump = (ways, outcome, count) => ways.set(outcome, (ways.get(outcome) ?? 0n) + count);

/** @template T @param {[T, bigint][]} pairs @returns {Map<T, bigint>} */
export const tally = (pairs) =>
  pairs.reduce((ways, [outcome, count]) => bump(ways, outcome, count), new Map());

/** @template T @param {Map<T, bigint>} first @param {Map<T, bigint>} second @param {(a: T, b: T) => T} how @param {Spend} spend @returns {Map<T, bigint>} */
export function combined(first, second, how, spend) {
  spend(first.size * second.size * heft(sum(first.values())) * heft(sum(second.values())));
  const ways = new Map();
  first.forEach((count, one) =>
    second.forEach((times, other) => bump(ways, how(one, other), count * times)),
  );
  return ways;
}

/** @type {(first: Ways, second: Ways, spend: Spend) => Ways} */
export const added = (first, second, spend) => combined(first, second, (a, b) => a + b, spend);

/** @param {Ways} ways @param {number} times @param {Spend} spend @returns {Ways} */
export function repeated(ways, times, spend) {
  const totals = [...ways.keys()].sort(rising);
  const [low] = totals;
  const step = totals.reduce((so, total) => gcd(so, total - low), 0n) || 1n;
  const width = Number((totals[totals.length - 1] - low) / step);
  if (times < 3 || width > 4 * times * ways.size) {
    let sums = new Map([[0n, 1n]]);
    for (let done = 0; done < times; done++) sums = added(sums, ways, spend);
    return sums;
  }
  const one = sum(ways.values());
  spend(
    Math.floor(
      (times * width * width * heft(one) * (1 + Math.floor((bits(one) * times) / 2000))) / 2,
    ),
  );
  const plain = Array.from(
    { length: width + 1 },
    (_, place) => ways.get(low + BigInt(place) * step) ?? 0n,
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

/** @param {number} all @param {number} some */
function comb(all, some) {
  let ways = 1n;
  for (let taken = 0; taken < some; taken++)
    ways = (ways * BigInt(all - taken)) / BigInt(taken + 1);
  return ways;
}

/** @type {(bases: bigint[], powers: number[]) => bigint} */
const product = (bases, powers) =>
  bases.reduce((so, base, n) => so * base ** BigInt(powers[n]), 1n);

/** @template T @param {Ways[]} kinds @param {[Hand, bigint][]} hands @param {boolean} descending @param {Grow<T>} grow @param {T} nothing @param {Spend} spend */
export function dealt(kinds, hands, descending, grow, nothing, spend) {
  let rest = kinds.map((kind) => sum(kind.values()));
  const most = hands.reduce(
    (so, [{ lefts }]) =>
      Math.max(
        so,
        lefts.reduce((a, b) => a + b),
      ),
    0,
  );
  const size = 1 + Math.floor((Math.max(...rest.map(bits)) * most) / 2000);
  /** @type {(into: Map<T, bigint>, totals: Map<T, bigint>, face: bigint, kept: number, ways: bigint) => void} */
  const pour = (into, totals, face, kept, ways) => {
    spend(10 + totals.size * size);
    totals.forEach((count, total) =>
      bump(into, kept ? grow(total, face, kept) : total, count * ways),
    );
  };
  /** @type {Map<T, bigint>} */
  const done = new Map();
  let states = hands.map(([hand, ways]) => ({ ...hand, totals: new Map([[nothing, ways]]) }));
  const faces = [...new Set(kinds.flatMap((kind) => [...kind.keys()]))].sort(rising);
  /** @type {(among: Map<string, any>, hand: Hand) => Map<T, bigint>} */
  const totalsOf = (among, hand) => {
    const key = `${hand.lefts} ${hand.skip} ${hand.wanted}`;
    return (among.get(key) ?? among.set(key, { ...hand, totals: new Map() }).get(key)).totals;
  };
  kinds = kinds.map((kind) => new Map(kind));
  for (const face of descending ? faces.reverse() : faces) {
    kinds.forEach((kind, one) => {
      for (let other = one + 1; other < kinds.length; other++) {
        if (
          !kind.size ||
          kind.size !== kinds[other].size ||
          [...kind].some(([side, ways]) => kinds[other].get(side) !== ways)
        )
          continue;
        const joined = new Map();
        [kinds[other], rest[other]] = [new Map(), 0n];
        for (const { lefts, skip, wanted, totals } of states) {
          const moved = lefts.map((left, n) =>
            n === other ? 0 : left + (n === one ? lefts[other] : 0),
          );
          pour(totalsOf(joined, { lefts: moved, skip, wanted }), totals, face, 0, 1n);
        }
        states = [...joined.values()];
      }
    });
    const [here, before, after] = [kinds.map((kind) => kind.get(face) ?? 0n), rest, new Map()];
    for (const kind of kinds) kind.delete(face);
    rest = rest.map((ways, kind) => ways - here[kind]);
    for (const { lefts, skip, wanted, totals } of states) {
      let moves = [{ stay: /** @type {number[]} */ ([]), shown: 0, ways: 1n }];
      lefts.forEach((left, kind) => {
        moves = moves.flatMap(({ stay, shown, ways }) => {
          const some = [];
          for (
            let n = rest[kind] ? 0 : left;
            n <= (here[kind] ? left : 0) && shown + n < skip + wanted;
            n++
          ) {
            some.push({
              stay: [...stay, left - n],
              shown: shown + n,
              ways: ways * comb(left, n) * here[kind] ** BigInt(n),
            });
          }
          return some;
        });
        spend(moves.length * size);
      });
      let enough = product(before, lefts);
      for (const { stay, shown, ways } of moves) {
        enough -= ways * product(rest, stay);
        const kept = Math.max(shown - skip, 0);
        pour(
          totalsOf(after, { lefts: stay, skip: Math.max(skip - shown, 0), wanted: wanted - kept }),
          totals,
          face,
          kept,
          ways,
        );
      }
      if (enough) pour(done, totals, face, wanted, enough);
    }
    states = [...after.values()];
  }
  return done;
}
