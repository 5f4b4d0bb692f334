// The grammar of dice. The twin of notation.py, which spells it out.
import { fail, size } from "./numbers";
import { addsDice, countOf, keptOf, Selection } from "./pools";
import {
  Die,
  DigitDie,
  Exploding,
  OwnDie,
  Pool,
  Product,
  Rerolled,
  Scaled,
  Sum,
  Test,
} from "./terms";

/** @import {Term} from "./terms" */
/** @typedef {{sign: string, text: string, value: Term | bigint}} Operand */

export const MOST_CHARACTERS = 200;
export const ALL_DASHES = "-−–—";
const SIGN = /\s*([-−–—+]?)\s*/y;
const SECOND_SIGN = /([-−])/y;
const GROUPED = /([1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)/y;
const DIGITS = /(\d+)/y;
const POOL = /(\d*)[dD](\d+|[%fF]|\{\s*[-−]?\d+\s*(?:,\s*[-−]?\d+\s*)*\})/y;
const AGAIN = /(!!?|ro|rr|r(?![a-z]))(?:([<>]?=?)(\d+))?/iy;
const KEEP = /(k[hl]?|d[hl]|d(?=\d))(\d*)/iy;
const COUNT = /(cs|(?=[<>=]))([<>]?=?)(\d+)/iy;
const TIMES = /\s*([xX*×])\s*/y;
const [OPEN, CLOSE, OPEN_GROUP, NEXT] = [/(\()/y, /\s*(\))/y, /(\{)/y, /\s*([,}])/y];

/** @param {string} text */
const normalised = (text) =>
  text
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[−–—]/g, "-")
    .replace(/[*×]/g, "x")
    .replaceAll("f", "F");

/** @type {Map<string, {notation: string, tree: Sum}>} */
const parsed = new Map();

/** The normalised notation and its tree. @param {string} entered */
export function parse(entered, dashes = "–—") {
  const known = parsed.get(`${dashes} ${entered}`);
  if (known) return known;
  if (entered.length > MOST_CHARACTERS)
    fail("LimitError", `dice may be at most ${MOST_CHARACTERS} characters long`);
  const parser = new Parser(entered, dashes);
  const tree = parser.sum() ?? parser.refuse("is not dice");
  if (!tree.terms.length && /[xX*×]/.test(entered.slice(0, parser.at)))
    parser.refuse("is not dice");
  const rest = entered.slice(parser.at).trim();
  if (rest) parser.refuse(`is not dice: cannot read "${rest}"`);
  parser.spend(parser.bounded(tree).work);
  tree.work = parser.spent;
  const notation = normalised(
    entered.replace(/,/g, (comma, at) => (parser.thousands.has(at) ? "" : comma)),
  );
  const made = {
    notation: notation.replace(/^\+/, "").replaceAll("+-", "-").replaceAll("--", "+"),
    tree,
  };
  if (parsed.size > 4096) parsed.clear();
  parsed.set(`${dashes} ${entered}`, made);
  return made;
}

export class Parser {
  at = 0;
  pooled = 0;
  spent = 0;
  braces = 0;
  thousands = new Set();

  /** @param {string} entered @param {string} dashes */
  constructor(entered, dashes) {
    this.entered = entered;
    this.dashes = dashes;
  }

  spend = (/** @type {number} */ work) => {
    if ((this.spent += work) > 3e6 || this.pooled > 1000)
      this.refuse("has too many outcomes to work out exactly", "LimitError");
  };

  /** @param {Term} term */
  bounded(term) {
    this.spend(term.totals > 1e5 ? Infinity : 0);
    return term;
  }

  /** @param {string} why @returns {never} */
  refuse(why, kind = "InputError") {
    return fail(kind, `"${this.entered}" ${why}`);
  }

  /** @param {RegExp} pattern */
  take(pattern) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.entered);
    if (match) this.at = pattern.lastIndex;
    return match?.slice(1).map((group = "") => group);
  }

  /** Reads as far as the grammar goes, and leaves `at` there. @returns {Sum | null} */
  sum() {
    /** @type {Operand[]} */
    const operands = [];
    for (let end = this.at; ; end = this.at) {
      const [sign] = this.take(SIGN) ?? [""];
      const second = Boolean(sign && operands.length && this.take(SECOND_SIGN));
      const start = this.at;
      const value = sign || !operands.length ? this.product() : null;
      if (value === null) {
        this.at = end;
        break;
      }
      const text = normalised(this.entered.slice(start, this.at)).replaceAll(",", "");
      operands.push({
        sign: second ? "+" : sign,
        text,
        value: /[^+]/.test(sign) !== second ? this.times(value, -1n) : value,
      });
    }
    if (isSpan(operands, this.dashes))
      this.refuse(`is a span from ${operands[0].text} to ${operands[1].text}, not dice`);
    const sums = operands.map(({ value }) =>
      value instanceof Sum
        ? value
        : typeof value === "bigint"
          ? new Sum(value, [])
          : new Sum(0n, [value]),
    );
    return operands.length
      ? new Sum(
          sums.reduce((so, one) => so + one.constant, 0n),
          sums.flatMap((one) => one.terms),
        )
      : null;
  }

  product() {
    const first = this.factor();
    if (first === null) return null;
    let [product, end, touches] = [
      first,
      this.at,
      typeof first === "bigint" && this.entered[this.at] === "(",
    ];
    for (
      let factor;
      (touches || this.take(TIMES)) && (factor = this.factor()) !== null;
      touches = false
    ) {
      if (
        touches &&
        typeof factor !== "bigint" &&
        /\d/.test(this.entered[end + 1]) &&
        first === (factor.minimum + factor.maximum) >> 1n
      ) {
        this.refuse("may be an average and its dice: write the dice alone, or an x between");
      }
      product = this.times(product, factor);
      end = this.at;
    }
    this.at = end;
    return product;
  }

  /** @param {Term | bigint} first @param {Term | bigint} second @returns {Term | bigint} */
  times(first, second) {
    if (typeof second !== "bigint") {
      return typeof first === "bigint"
        ? this.times(second, first)
        : this.bounded(new Product(this.bounded(first), this.bounded(second), this.spend));
    }
    if (typeof first === "bigint") return within(first * second);
    if (!second) this.refuse("throws no dice");
    const [term, factor] =
      first instanceof Scaled ? [first.term, within(first.factor * second)] : [first, second];
    return factor === 1n ? term : new Scaled(term, factor);
  }

  /** @returns {Term | bigint | null} */
  factor() {
    const dice = this.take(POOL);
    if (dice) return this.pool(dice);
    if (this.take(OPEN)) {
      const inner = this.sum();
      return inner?.terms.length && this.take(CLOSE) ? unwrapped(inner) : null;
    }
    if (this.take(OPEN_GROUP)) return this.group();
    const [start, found] = [this.at, this.take(this.braces ? DIGITS : GROUPED)];
    for (let at = start; at < this.at; at++) this.thousands.add(at);
    return found ? within(BigInt(found[0].replaceAll(",", ""))) : null;
  }

  group() {
    /** @type {[Term, number][]} */
    const members = [];
    let closed = false;
    this.braces++;
    for (let inner, found; !closed && (inner = this.sum()) && (found = this.take(NEXT));) {
      const [member, last] = [this.bounded(unwrapped(inner)), members.at(-1)];
      closed = found[0] === "}";
      if (last?.[0].identity === member.identity) last[1]++;
      else members.push([member, 1]);
    }
    this.braces--;
    if (!closed || countOf(members) < 2 || !members.some(([member]) => member.count)) return null;
    return this.selection(members) ?? new Selection(members, [], null, this.spend);
  }

  /** @param {string[]} groups */
  pool([count, sides]) {
    let die = this.die(sides.toLowerCase());
    const number = Number(count || 1);
    if (number > 1000 || Number(sides) > 1e5)
      this.refuse("is past the limit of 1,000 dice with 100,000 sides", "LimitError");
    if (!number) this.refuse("throws no dice");
    this.pooled += number;
    const again = this.take(AGAIN);
    if (again) die = this.bounded(this.again(die, again[0].toLowerCase(), again[1], again[2]));
    if (again && this.take(AGAIN))
      this.refuse("rerolls or explodes twice, which rollers do in different orders");
    return this.selection([[die, number]]) ?? new Pool(die, number, this.spend);
  }

  /** @param {string} sides @returns {Term} */
  die(sides) {
    if (sides[0] === "{")
      return new OwnDie(
        normalised(sides.slice(1, -1))
          .split(",")
          .map((side) => within(BigInt(side))),
      );
    if (sides === "66" || sides === "666") return new DigitDie(sides.length);
    if (Number(sides) === 0) this.refuse("has a die with no sides");
    return sides === "f" ? new Die(-1, 1) : new Die(1, sides === "%" ? 100 : Number(sides));
  }

  /** @param {Term} die @param {string} how @param {string} sign @param {string} number */
  again(die, how, sign, number) {
    if (!(die instanceof Die) || die.minimum !== 1n)
      return this.refuse("rerolls or explodes a die that is not numbered from 1");
    if (how === "r")
      this.refuse(
        "has an r, which rollers read differently: write ro to reroll once, or rr to keep rerolling",
      );
    const test = number
      ? this.test(sign, number, how === "rr")
      : new Test("=", how[0] === "!" ? die.maximum : 1n);
    this.spend(die.work * (how[0] === "!" ? 100 : 10));
    const passing = [...die.ways().keys()].filter((face) => test.passes(face)).length;
    if (!passing) this.refuse(`has no face ${test}`);
    if (how === "rr" && passing * 100 > die.totals * 99)
      this.refuse("would keep rerolling for too long");
    return how[0] === "r"
      ? new Rerolled(die, test, how === "ro")
      : new Exploding(die, test, how === "!!", this.spend);
  }

  /** @param {string} sign @param {string} digits @param {boolean} strict */
  test(sign, digits, strict) {
    const number = within(BigInt(digits));
    if (sign !== "<" && sign !== ">") return new Test(sign || "=", number);
    const beyond = number + (sign === ">" ? 1n : -1n);
    if (!strict)
      this.refuse(
        `has ${sign}${number}, which rollers read differently: write ${sign}=${number} or ${sign}=${beyond}`,
      );
    return new Test(`${sign}=`, beyond);
  }

  /** @param {[Term, number][]} members */
  selection(members) {
    const count = countOf(members);
    /** @type {[string, number][]} */
    let keeps = [];
    for (let found; (found = this.take(KEEP));) {
      const [short, number, [low, high]] = [
        found[0].toLowerCase(),
        Number(found[1] || 1),
        keptOf(keeps, count),
      ];
      const how = { k: "kh", d: "dl" }[short] ?? short;
      if (number < 1 || number > high - low - Number(how[0] === "d")) {
        this.refuse(
          `${how[0] === "k" ? "keeps" : "drops"} ${BigInt(found[1] || 1)} of ${high - low} dice`,
        );
      }
      keeps.push([how, number]);
    }
    if (!addsDice(members[0][0])) {
      const [low, high] = keptOf(keeps, count);
      keeps = [];
      if (low > 0) keeps.push(["kh", count - low]);
      if (high < count) keeps.push(["kl", high - low]);
    }
    const found = this.take(COUNT);
    const test = found ? this.test(found[1], found[2], Boolean(found[0])) : null;
    return keeps.length || test ? new Selection(members, keeps, test, this.spend) : null;
  }
}

/** @param {bigint} number */
const within = (number) =>
  size(number) > 1e9 ? fail("LimitError", "a number in dice may be at most 1,000,000,000") : number;
/** @param {Sum} whole */
const unwrapped = (whole) => (whole.terms.length === 1 && !whole.constant ? whole.terms[0] : whole);

/** @param {Operand[]} operands @param {string} dashes */
function isSpan([first, second], dashes) {
  if (!second || first.sign.replace("+", "") || second.sign === "+") return false;
  const [low, high] = [first.value, second.value];
  if (typeof low === "bigint" || typeof high === "bigint") return typeof low === typeof high;
  return dashes.includes(second.sign) && low.maximum < -high.minimum;
}
