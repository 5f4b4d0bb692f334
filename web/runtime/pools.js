// Pools of which only some dice are kept, or whose successes are counted. The twin of pools.py.
import { Exploding, Handful, MOST_EXPLOSIONS } from "./terms";
import { added, dealt, repeated, rising, sum, tally } from "./ways";

/** @import {Cup, Term, Test} from "./terms" */
/** @import {Grow, Hand, Spend, Ways} from "./ways" */

/** Of so many dice, lowest first, the slice that is kept. @param {[string, number][]} keeps @param {number} count */
export function keptOf(keeps, count) {
  let [low, high] = [0, count];
  for (const [how, number] of keeps) {
    const gone = how[0] === "k" ? Math.max(high - low - number, 0) : number;
    if (how === "kh" || how === "dl") low += gone;
    else high -= gone;
  }
  return [low, high];
}

/** @param {Term} die @returns {die is Exploding & {compound: false}} */
export const addsDice = (die) => die instanceof Exploding && !die.compound;
/** @param {[Term, number][]} members */
export const countOf = (members) => members.reduce((so, [, number]) => so + number, 0);

/** @template T @param {Handful} pool @param {Grow<T>} grow @param {T} nothing @param {Spend} spend */
export function deal({ members, keeps }, grow, nothing, spend) {
  const [[die, number]] = members;
  spend(members.reduce((so, [member]) => so + member.work, 0));
  const { kinds, counts } = addsDice(die)
    ? burst(die, number, spend)
    : {
        kinds: members.map(([member]) => member.ways()),
        counts: [{ lefts: members.map(([, some]) => some), ways: 1n }],
      };
  const count = countOf(members);
  const [first, last] = keptOf(keeps, count);
  const descending =
    first + last === count ? keptOf(keeps, count + 1)[1] > last : first + last > count;
  /** @type {[Hand, bigint][]} */
  const hands = counts.map(({ lefts, ways }) => {
    const all = lefts.reduce((a, b) => a + b);
    const [low, high] = keptOf(keeps, all);
    return [{ lefts, skip: descending ? all - high : low, wanted: high - low }, ways];
  });
  return dealt(kinds, hands, descending, grow, nothing, spend);
}

/** @param {Exploding} exploding @param {number} number @param {Spend} spend */
function burst({ die, test }, number, spend) {
  const [faces, longest] = [[...die.ways()], MOST_EXPLOSIONS + 1];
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
  const chains = [...repeated(chain.set(BigInt(base + longest), 1n), number, spend)];
  return {
    kinds,
    counts: chains.map(([key, ways]) => ({
      lefts: [Number(key) % base, number - Math.floor(Number(key) / base)],
      ways,
    })),
  };
}

export class Selection extends Handful {
  /** @param {[Term, number][]} members @param {[string, number][]} keeps @param {Test | null} test @param {Spend} spend */
  constructor(members, keeps, test, spend) {
    super(members, keeps);
    this.test = test;
    const named = members.map(([die, number]) => `${number}(${die.identity})`).sort();
    this.identity = `{${named}}${keeps.flat().join("")}${test ?? ""}`;
    const score = (/** @type {bigint} */ face) => this.#score(face);
    /** @type {(ways: Ways, member: [Term, number]) => Ways} */
    const withMember = (ways, [die, number]) => {
      spend(die.work);
      const one = addsDice(die)
        ? die.scored(score, spend)
        : tally([...die.ways()].map(([face, count]) => [score(face), count]));
      return added(ways, repeated(one, number, spend), spend);
    };
    /** @type {Grow<bigint>} */
    const grow = (total, face, times) => total + score(face) * BigInt(times);
    this.counted(
      keeps.length ? deal(this, grow, 0n, spend) : members.reduce(withMember, new Map([[0n, 1n]])),
    );
  }

  /** @param {bigint} face */
  #score(face) {
    return this.test ? BigInt(this.test.passes(face)) : face;
  }

  /** @param {Cup} cup */
  faces(cup) {
    const { shown } = cup;
    const one = (/** @type {Term} */ die) => {
      const from = shown.length;
      if (addsDice(die))
        return die.faces(cup).map((face, n) => ({ face, from: from + n, to: from + n + 1 }));
      return { face: die.roll(cup), from, to: shown.length };
    };
    const thrown = this.members.flatMap(([die, number]) =>
      Array.from({ length: number }, () => one(die)).flat(),
    );
    const [low, high] = keptOf(this.keeps, thrown.length);
    thrown
      .sort((a, b) => rising(a.face, b.face))
      .forEach(({ face, from, to }, place) => {
        const mark = place < low || place >= high ? "~" : this.test?.passes(face) ? "*" : "";
        for (let at = from; mark && at < to; at++) shown[at] = shown[at].replace(/^(?!~)\*?/, mark);
      });
    return thrown.slice(low, high).map(({ face }) => face);
  }

  /** @param {Cup} cup */
  roll(cup) {
    return sum(this.faces(cup).map((face) => this.#score(face)));
  }
}
