// The grammar of dice. Mirrors notation.py, which spells it out.
import { respelled, type Values } from "../i18n/gettext";
import type { ErrorCode } from "./errors";
import type { Spend } from "./frequencies";
import { abs, grouped } from "./integers";
import { addsDice, countOf, keptSlice, Selection } from "./pools";
import {
  ComparePoint,
  CustomDie,
  Die,
  DigitDie,
  Exploding,
  type Keep,
  type Member,
  Pool,
  Product,
  Rerolled,
  Scaled,
  Sum,
  type Term,
} from "./terms";

interface Operand {
  sign: string;
  text: string;
  value: Term | bigint;
}

interface Parsed {
  notation: string;
  tree: Sum;
}

export const MOST_CHARACTERS = 200;
const MOST_DICE = 1_000;
const MOST_SIDES = 100_000;
const LARGEST_NUMBER = 1_000_000_000;
const MOST_WORK = 3_000_000;
export const ALL_DASHES = "-−–—";
const SIGN = /\s*([-−–—+]?)\s*/y;
const SECOND_SIGN = /[-−]/y;
const GROUPED = /([1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)/y;
const DIGITS = /(\d+)/y;
const POOL = /(\d*)[dD](\d+|[%fF]|\{\s*[-−]?\d+\s*(?:,\s*[-−]?\d+\s*)*\})/y;
const AGAIN = /(!!?|ro|rr|r(?![a-z]))(?:([<>]?=?)(\d+))?/iy;
const KEEP = /(k[hl]?|d[hl]|d(?=\d))(\d*)/iy;
const COUNT = /(cs|(?=[<>=]))([<>]?=?)(\d+)/iy;
const TIMES = /\s*[xX*×]\s*/y;
const OPEN = /\(/y;
const CLOSE = /\s*\)/y;
const OPEN_GROUP = /\{/y;
const NEXT = /\s*([,}])/y;

const normalised = (text: string) =>
  text
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[−–—]/g, "-")
    .replace(/[*×]/g, "x")
    .replace(/f/g, "F")
    .replace(/^\+/, "")
    .replace(/\+-/g, "-")
    .replace(/--/g, "+");

/** Why a text is not dice. It has no words, since a page that only looks for dice needs none. */
export class NotationError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly values: Values,
  ) {
    super(code);
  }
}

function fail(code: ErrorCode, values: Values): never {
  throw new NotationError(code, values);
}

const counted = new Map<string, Parsed>();
const uncounted = new Map<string, Parsed>();

/** The normalised notation and its tree. Unless it `counts` outcomes, the tree can only be rolled. */
export function parse(entered: string, dashes = "–—", counts = true): Parsed {
  entered = respelled("typed_dice", entered);
  const parsed = counts ? counted : uncounted;
  const key = `${dashes} ${entered}`;
  const known = parsed.get(key);
  if (known) return known;
  if (entered.length > MOST_CHARACTERS) fail("dice_too_long", { limit: MOST_CHARACTERS });
  const parser = new Parser(entered, dashes);
  // A span, or an average with its dice, is known by the ends of the dice.
  if (!counts && !/[–—]|\d\(/.test(entered)) parser.counting = undefined;
  const tree = parser.sum() ?? parser.refuse("not_dice");
  if (!tree.terms.length && /[xX*×]/.test(entered.slice(0, parser.at))) parser.refuse("not_dice");
  const rest = entered.slice(parser.at).trim();
  if (rest) parser.refuse("dice_unreadable", { rest });
  parser.spend(parser.bounded(tree).work);
  tree.work = parser.spent;
  // Most dice are typed in their normal form.
  const notation = /^\+|[^\ddkhlx!>=+]/.test(entered)
    ? normalised(
        entered.replace(/,/g, (comma, at: number) => (parser.thousands.includes(at) ? "" : comma)),
      )
    : entered;
  const made = { notation, tree };
  // An uncounted tree that is kept for long costs the collector more than reading it again does.
  if (parsed.size > (counts ? 4096 : 256)) parsed.clear();
  parsed.set(key, made);
  return made;
}

export class Parser {
  at = 0;
  pooled = 0;
  spent = 0;
  braces = 0;
  /** The places of the commas within numbers. In braces, a comma parts two items instead. */
  thousands: number[] = [];

  constructor(
    readonly entered: string,
    readonly dashes: string,
  ) {}

  spend = (work: number): void => {
    if ((this.spent += work) > MOST_WORK && this.counting) this.refuse("dice_too_many_outcomes");
  };

  counting?: Spend = this.spend;

  bounded(term: Term): Term {
    if (term.totals > MOST_SIDES) this.spend(Infinity);
    return term;
  }

  refuse(code: ErrorCode, values?: Values): never {
    return fail(code, { dice: this.entered, ...values });
  }

  /** The pattern's groups if it matches here. */
  take(pattern: RegExp): string[] | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.entered);
    if (match) this.at = pattern.lastIndex;
    return match?.slice(1);
  }

  /** Reads as far as the grammar goes, and leaves `at` there. */
  sum(): Sum | null {
    const operands: Operand[] = [];
    for (let end = this.at; ; end = this.at) {
      const [sign] = this.take(SIGN) ?? [""];
      const second = !!(sign && operands.length && this.take(SECOND_SIGN));
      const start = this.at;
      const value = sign || !operands.length ? this.product() : null;
      if (value === null) {
        this.at = end;
        break;
      }
      const text = this.entered.slice(start, this.at);
      operands.push({
        sign: second ? "+" : sign,
        text,
        value: /[^+]/.test(sign) !== second ? this.times(value, -1n) : value,
      });
    }
    if (isSpan(operands, this.dashes)) {
      const [low, high] = operands.map(({ text }) => normalised(text).replace(/,/g, ""));
      this.refuse("dice_span", { low, high });
    }
    const terms: Term[] = [];
    let constant = 0n;
    for (const { value } of operands) {
      if (typeof value === "bigint") constant += value;
      else if (value instanceof Sum) {
        constant += value.constant;
        terms.push(...value.terms);
      } else terms.push(value);
    }
    return operands.length ? new Sum(constant, terms) : null;
  }

  product(): Term | bigint | null {
    const first = this.factor();
    if (first === null) return null;
    let product = first;
    let end = this.at;
    let touches = typeof first === "bigint" && this.entered[this.at] === "(";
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
        this.refuse("dice_average");
      }
      product = this.times(product, factor);
      end = this.at;
    }
    this.at = end;
    return product;
  }

  times(first: Term | bigint, second: Term | bigint): Term | bigint {
    if (typeof second !== "bigint") {
      return typeof first === "bigint"
        ? this.times(second, first)
        : this.bounded(new Product(this.bounded(first), this.bounded(second), this.counting));
    }
    if (typeof first === "bigint") return within(first * second);
    if (!second) this.refuse("dice_none");
    const [term, factor] =
      first instanceof Scaled ? [first.term, within(first.factor * second)] : [first, second];
    return factor === 1n ? term : new Scaled(term, factor);
  }

  factor(): Term | bigint | null {
    const dice = this.take(POOL);
    if (dice) return this.pool(dice);
    if (this.take(OPEN)) {
      const inner = this.sum();
      return inner?.terms.length && this.take(CLOSE) ? unwrapped(inner) : null;
    }
    if (this.take(OPEN_GROUP)) return this.group();
    const start = this.at;
    const found = this.take(this.braces ? DIGITS : GROUPED);
    for (let at = start; at < this.at; at++) this.thousands.push(at);
    return found ? within(BigInt(+found[0].replace(/,/g, ""))) : null;
  }

  group(): Term | null {
    const members: Member[] = [];
    let closed = false;
    this.braces++;
    for (let inner, found; !closed && (inner = this.sum()) && (found = this.take(NEXT));) {
      const member = this.bounded(unwrapped(inner));
      const last = members.at(-1);
      closed = found[0] === "}";
      if (last?.[0].identity === member.identity) last[1]++;
      else members.push([member, 1]);
    }
    this.braces--;
    if (!closed || countOf(members) < 2 || !members.some(([member]) => member.count)) return null;
    return this.selection(members) ?? new Selection(members, [], null, this.counting);
  }

  pool([count, sides]: string[]): Term {
    let die = this.die(sides.toLowerCase());
    const number = Number(count || 1);
    if ((this.pooled += number) > MOST_DICE || Number(sides) > MOST_SIDES)
      this.refuse("dice_too_many", { count: grouped(MOST_DICE), sides: grouped(MOST_SIDES) });
    if (!number) this.refuse("dice_none");
    const again = this.take(AGAIN);
    if (again) {
      die = this.bounded(this.again(die, again[0].toLowerCase(), again[1], again[2]));
      if (this.take(AGAIN)) this.refuse("dice_rerolls_twice");
    }
    return this.selection([[die, number]]) ?? new Pool(die, number, this.counting);
  }

  die(sides: string): Term {
    if (sides[0] === "{")
      return new CustomDie(
        normalised(sides.slice(1, -1))
          .split(",")
          .map((side) => within(BigInt(side))),
      );
    if (sides === "66" || sides === "666") return new DigitDie(sides.length);
    if (Number(sides) === 0) this.refuse("dice_no_sides");
    return sides === "f" ? new Die(-1, 1) : new Die(1, sides === "%" ? 100 : Number(sides));
  }

  again(die: Term, how: string, sign: string, number?: string): Term {
    if (!(die instanceof Die) || die.low !== 1) return this.refuse("dice_not_from_one");
    if (how === "r") this.refuse("dice_ambiguous_reroll");
    const test = number
      ? this.test(sign, number, how === "rr")
      : new ComparePoint("=", how[0] === "!" ? die.maximum : 1n);
    this.spend(die.work * (how[0] === "!" ? 100 : 10));
    let passing = 0;
    for (let face = die.maximum; face; face--) if (test.passes(face)) passing++;
    if (!passing) this.refuse("dice_no_face", { test: `${test}` });
    if (how === "rr" && passing * 100 > die.totals * 99) this.refuse("dice_endless");
    return how[0] === "r"
      ? new Rerolled(die, test, how === "ro")
      : new Exploding(die, test, how === "!!", this.counting);
  }

  /** `strict` is for modifiers that Roll20 lacks. To that, `>8` means 8 or more. */
  test(sign: string, digits: string, strict: boolean): ComparePoint {
    const number = within(BigInt(+digits));
    if (sign !== "<" && sign !== ">") return new ComparePoint(sign || "=", number);
    const beyond = number + (sign === ">" ? 1n : -1n);
    if (!strict)
      this.refuse("dice_ambiguous_test", {
        test: `${sign}${number}`,
        one: `${sign}=${number}`,
        other: `${sign}=${beyond}`,
      });
    return new ComparePoint(`${sign}=`, beyond);
  }

  selection(members: Member[]): Term | null {
    const count = countOf(members);
    let keeps: Keep[] = [];
    for (let found; (found = this.take(KEEP));) {
      const short = found[0].toLowerCase();
      const number = Number(found[1] || 1);
      const [low, high] = keptSlice(keeps, count);
      const how = { k: "kh", d: "dl" }[short] ?? short;
      if (number < 1 || number > high - low - Number(how[0] === "d")) {
        this.refuse(how[0] === "k" ? "dice_keeps" : "dice_drops", {
          count: BigInt(found[1] || 1),
          available: high - low,
        });
      }
      keeps.push([how, number]);
    }
    if (!addsDice(members[0][0])) {
      const [low, high] = keptSlice(keeps, count);
      keeps = [];
      if (low > 0) keeps.push(["kh", count - low]);
      if (high < count) keeps.push(["kl", high - low]);
    }
    const found = this.take(COUNT);
    const test = found ? this.test(found[1], found[2], !!found[0]) : null;
    return keeps.length || test ? new Selection(members, keeps, test, this.counting) : null;
  }
}

const within = (number: bigint) =>
  abs(number) > LARGEST_NUMBER
    ? fail("dice_number_too_large", { limit: grouped(LARGEST_NUMBER) })
    : number;
const unwrapped = (whole: Sum) =>
  whole.terms.length === 1 && !whole.constant ? whole.terms[0] : whole;

/** Whether it opens with a dash between two numbers, or between smaller and larger dice. */
function isSpan([first, second]: Operand[], dashes: string): boolean {
  if (!second || first.sign.replace("+", "") || second.sign === "+") return false;
  const low = first.value;
  const high = second.value;
  if (typeof low === "bigint" || typeof high === "bigint") return typeof low === typeof high;
  return dashes.includes(second.sign) && low.maximum < -high.minimum;
}
