// Generated from web/

// web/library/catalog.ts
import { catalog } from "./language.js";

// web/payloads/runtime.ts
var MESSAGES = {
  "invalid": [
    "InputError",
    "{where}: {reason}"
  ],
  "missing": [
    "InputError",
    "{where} is missing"
  ],
  "unexpected": [
    "InputError",
    "{where} is not one of {names}"
  ],
  "not_text": [
    "InputError",
    "{where} must be text, not {value}"
  ],
  "not_number": [
    "InputError",
    "{where} must be a number, not {value}"
  ],
  "not_integer": [
    "InputError",
    "{where} must be a whole number, not {value}"
  ],
  "below_minimum": [
    "InputError",
    "{where} must be at least {minimum}, not {value}"
  ],
  "above_maximum": [
    "InputError",
    "{where} must be at most {maximum}, not {value}"
  ],
  "not_boolean": [
    "InputError",
    "{where} must be true or false, not {value}"
  ],
  "not_choice": [
    "InputError",
    "{where} must be one of {choices}, not {value}"
  ],
  "not_range": [
    "InputError",
    "{where} must be a range, not {value}"
  ],
  "not_list": [
    "InputError",
    "{where} must be a list, not {value}"
  ],
  "not_record": [
    "InputError",
    "{where} must be a mapping of {fields}, not {value}"
  ],
  "not_grid": [
    "InputError",
    "{where} must be a mapping with a key for each row of {table}, not {value}"
  ],
  "not_row": [
    "InputError",
    "{where} must be a row of {table}, not {value}"
  ],
  "unknown_row": [
    "InputError",
    "{where}: {table} has no row {name}"
  ],
  "not_roll_table": [
    "InputError",
    "{where} must be a roll table, not {value}"
  ],
  "not_result": [
    "InputError",
    "{where} must be the result of {formula}, not {value}"
  ],
  "unknown": [
    "UnknownError",
    "{where} is unknown: the source does not give it"
  ],
  "not_applicable": [
    "NotApplicableError",
    "{name} does not apply here, but the rule needs it"
  ],
  "refused": [
    "RefusedError",
    "{reason}"
  ],
  "division_by_zero": [
    "RuleError",
    "this rule divides by zero"
  ],
  "zero_step": [
    "RuleError",
    "range cannot step by 0"
  ],
  "no_minimum": [
    "RuleError",
    "an empty list has no minimum"
  ],
  "no_maximum": [
    "RuleError",
    "an empty list has no maximum"
  ],
  "no_mean": [
    "RuleError",
    "an empty list has no mean"
  ],
  "cannot_pick": [
    "RuleError",
    "cannot pick {count} different items from {available}"
  ],
  "other_game": [
    "RuleError",
    "{name} belongs to another game"
  ],
  "no_item": [
    "LookupError",
    "a list of {length} has no item {index}"
  ],
  "no_row_named": [
    "LookupError",
    "{table} has no row '{name}'"
  ],
  "no_row_for": [
    "LookupError",
    "{table} has no row for {number}"
  ],
  "too_many_digits": [
    "LimitError",
    "a number has grown past {limit} digits"
  ],
  "too_much_work": [
    "LimitError",
    "this rule takes more than {limit} steps of work"
  ],
  "odds_too_much_work": [
    "LimitError",
    "the exact odds of this rule take too much work; sum, count or sort a list of rolls rather than keep it in order, use fewer dice, or roll it many times for an estimate"
  ],
  "too_many_states": [
    "LimitError",
    "this rule has more than {limit} outcomes to keep apart; ask for a total or a condition rather than a whole list, or roll it many times for an estimate"
  ],
  "too_many_sides": [
    "LimitError",
    "this table's dice are too many to pick by"
  ],
  "phrases_too_deep": [
    "LimitError",
    "these phrases lead to each other more than {limit} deep"
  ],
  "text_too_long": [
    "LimitError",
    "this text would have more than {limit} characters"
  ],
  "dice_too_long": [
    "LimitError",
    "dice may be at most {limit} characters long"
  ],
  "dice_number_too_large": [
    "LimitError",
    "a number in dice may be at most {limit}"
  ],
  "dice_too_many_outcomes": [
    "LimitError",
    '"{dice}" has too many outcomes to work out exactly'
  ],
  "dice_too_many": [
    "LimitError",
    '"{dice}" is past the limit of {count} dice with {sides} sides'
  ],
  "not_dice": [
    "InputError",
    '"{dice}" is not dice'
  ],
  "dice_unreadable": [
    "InputError",
    '"{dice}" is not dice: cannot read "{rest}"'
  ],
  "dice_span": [
    "InputError",
    '"{dice}" is a span from {low} to {high}, not dice'
  ],
  "dice_average": [
    "InputError",
    '"{dice}" may be an average and its dice: write the dice alone, or an x between'
  ],
  "dice_none": [
    "InputError",
    '"{dice}" throws no dice'
  ],
  "dice_no_sides": [
    "InputError",
    '"{dice}" has a die with no sides'
  ],
  "dice_no_face": [
    "InputError",
    '"{dice}" has no face {test}'
  ],
  "dice_rerolls_twice": [
    "InputError",
    '"{dice}" rerolls or explodes twice, which rollers do in different orders'
  ],
  "dice_not_from_one": [
    "InputError",
    '"{dice}" rerolls or explodes a die that is not numbered from 1'
  ],
  "dice_endless": [
    "InputError",
    '"{dice}" would keep rerolling for too long'
  ],
  "dice_ambiguous_reroll": [
    "InputError",
    '"{dice}" has an r, which rollers read differently: write ro to reroll once, or rr to keep rerolling'
  ],
  "dice_ambiguous_test": [
    "InputError",
    '"{dice}" has {test}, which rollers read differently: write {one} or {other}'
  ],
  "dice_keeps": [
    "InputError",
    '"{dice}" keeps {count} of {available} dice'
  ],
  "dice_drops": [
    "InputError",
    '"{dice}" drops {count} of {available} dice'
  ]
};

// web/runtime/messages.ts
var messageOf = (code) => MESSAGES[code];

// web/i18n/gettext.ts
var language = () => catalog?.language ?? "en";
var forms = (key) => {
  const messages = catalog?.messages;
  return messages && Object.hasOwn(messages, key) ? messages[key] : void 0;
};
var format = (text2, values) => values ? text2.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`) : text2;
var gettext = (message, values) => format(forms(message)?.[0] ?? message, values);
var pgettext = (context, message, values) => format(forms(`${context}${message}`)?.[0] ?? message, values);
var applied = (rules, text2) => rules.reduce((done, [pattern, to]) => done.replace(RegExp(pattern, "g"), to), text2);
var respelled = (kind, text2) => applied(catalog?.respellings[kind] ?? [], text2);
var hasDecimalComma = () => respelled("number", ".") === ",";

// web/runtime/errors.ts
var worded = (code, values) => gettext(messageOf(code)[1], values);
var RuleError = class extends Error {
  constructor(kind, message, code, values = {}) {
    super(message);
    this.kind = kind;
    this.code = code;
    this.values = values;
    /** The inputs that may be at fault. */
    this.inputs = [];
    this.shown = Object.values(values).map(String);
  }
  /** The message as one about a form's field, with the field's label in place of its path. */
  labelled(label) {
    return this.code && "where" in this.values ? worded(this.code, { ...this.values, where: label }) : worded("invalid", { where: label, reason: this.message });
  }
};
function fail(code, values = {}) {
  throw new RuleError(messageOf(code)[0], worded(code, values), code, values);
}

// web/runtime/integers.ts
var abs = (n) => n < 0n ? -n : n;
function gcd(a, b) {
  while (b) [a, b] = [b, a % b];
  return a;
}
var compareIntegers = (a, b) => a < b ? -1 : Number(a > b);
var grouped = (limit) => limit.toLocaleString("en");

// web/runtime/numbers.ts
var Fraction = class {
  constructor(numerator, denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }
  toString() {
    return `${this.numerator}/${this.denominator}`;
  }
};
var MOST_DIGITS = 300;
var TOO_LARGE = 10n ** BigInt(MOST_DIGITS);
var isNumber = (x) => typeof x === "bigint" || x instanceof Fraction;
var integerRatio = (x) => x instanceof Fraction ? [x.numerator, x.denominator] : [x, 1n];
var tooLarge = () => fail("too_many_digits", { limit: MOST_DIGITS });
var lcm = (a, b) => a / gcd(a, b) * b;
function ratio(top, bottom) {
  if (bottom === 0n) fail("division_by_zero");
  let divisor = gcd(abs(top), abs(bottom));
  if (bottom < 0n) divisor = -divisor;
  return bottom === divisor ? top / divisor : new Fraction(top / divisor, bottom / divisor);
}
function exact(number) {
  const [top, bottom] = integerRatio(number);
  return abs(top) >= TOO_LARGE || bottom >= TOO_LARGE ? tooLarge() : number;
}
function floor(x) {
  const [top, bottom] = integerRatio(x);
  return top / bottom - (top % bottom < 0n ? 1n : 0n);
}
function compareNumbers(a, b) {
  const [[p, q], [r, s]] = [integerRatio(a), integerRatio(b)];
  return compareIntegers(p * s, r * q);
}
function readNumber(text2) {
  const match = /^([+-]?)(?:(\d+)\/(\d*[1-9]\d*)|(?=\.?\d)(\d*)\.?(\d*))$/.exec(text2.trim());
  if (!match) return null;
  const [, sign, top, bottom, whole, decimals] = match;
  if (top) return ratio(BigInt(sign + top), BigInt(bottom));
  return ratio(BigInt(sign + whole + decimals), 10n ** BigInt(decimals.length));
}

// web/runtime/frequencies.ts
function sum(numbers) {
  let total = 0n;
  for (const number of numbers) total += number;
  return total;
}
var bits = (number) => number ? number.toString(2).length : 0;
var bigintCost = (throws) => 1 + Math.floor(bits(throws) / 2e3);
var addCount = (into, outcome, count) => into.set(outcome, (into.get(outcome) ?? 0n) + count);
var tally = (pairs) => pairs.reduce((into, [outcome, count]) => addCount(into, outcome, count), /* @__PURE__ */ new Map());
function combined(first, second, how, spend) {
  const cost = bigintCost(sum(first.values())) * bigintCost(sum(second.values()));
  spend(first.size * second.size * cost);
  const both = /* @__PURE__ */ new Map();
  first.forEach(
    (count, one) => second.forEach((times, other) => addCount(both, how(one, other), count * times))
  );
  return both;
}
var convolve = (first, second, spend) => combined(first, second, (a, b) => a + b, spend);
function convolutionPower(one, times, spend) {
  const totals = [...one.keys()].sort(compareIntegers);
  const [low] = totals;
  const step = totals.reduce((so, total) => gcd(so, total - low), 0n) || 1n;
  const width = Number((totals[totals.length - 1] - low) / step);
  if (times < 3 || width > 4 * times * one.size) {
    let sums = /* @__PURE__ */ new Map([[0n, 1n]]);
    for (let done = 0; done < times; done++) sums = convolve(sums, one, spend);
    return sums;
  }
  const throws = sum(one.values());
  const cost = bigintCost(throws) * (1 + Math.floor(bits(throws) * times / 2e3));
  spend(Math.floor(times * width * width * cost / 2));
  const plain = Array.from(
    { length: width + 1 },
    (_, place) => one.get(low + BigInt(place) * step) ?? 0n
  );
  const counts = [plain[0] ** BigInt(times)];
  for (let place = 1; place <= times * width; place++) {
    let top = 0n;
    for (let back = Math.min(place, width); back; back--)
      top += BigInt(back * (times + 1) - place) * plain[back] * counts[place - back];
    counts.push(top / (BigInt(place) * plain[0]));
  }
  return new Map(
    counts.flatMap(
      (count, place) => count ? [[low * BigInt(times) + BigInt(place) * step, count]] : []
    )
  );
}
function binomial(all, some) {
  let count = 1n;
  for (let taken = 0; taken < some; taken++)
    count = count * BigInt(all - taken) / BigInt(taken + 1);
  return count;
}
var product = (bases, powers) => bases.reduce((so, base, n) => so * base ** BigInt(powers[n]), 1n);
function keepDistribution(kinds, starts, descending, grow, nothing, spend) {
  let rest = kinds.map((kind) => sum(kind.values()));
  const diceIn = ({ lefts }) => lefts.reduce((a, b) => a + b);
  const most = starts.reduce((so, [state]) => Math.max(so, diceIn(state)), 0);
  const cost = 1 + Math.floor(Math.max(...rest.map(bits)) * most / 2e3);
  const merge = (into, totals, face, kept, weight) => {
    spend(10 + totals.size * cost);
    totals.forEach(
      (count, total) => addCount(into, kept ? grow(total, face, kept) : total, count * weight)
    );
  };
  const totalsOf = (among, state) => {
    const key = `${state.lefts} ${state.skip} ${state.wanted}`;
    let found = among.get(key);
    if (!found) among.set(key, found = { ...state, totals: /* @__PURE__ */ new Map() });
    return found.totals;
  };
  const done = /* @__PURE__ */ new Map();
  let states = starts.map(([state, weight]) => ({
    ...state,
    totals: /* @__PURE__ */ new Map([[nothing, weight]])
  }));
  const faces = [...new Set(kinds.flatMap((kind) => [...kind.keys()]))].sort(compareIntegers);
  kinds = kinds.map((kind) => new Map(kind));
  for (const face of descending ? faces.reverse() : faces) {
    kinds.forEach((kind, one) => {
      for (let other = one + 1; other < kinds.length; other++) {
        if (!kind.size || kind.size !== kinds[other].size || [...kind].some(([side, count]) => kinds[other].get(side) !== count))
          continue;
        const joined = /* @__PURE__ */ new Map();
        [kinds[other], rest[other]] = [/* @__PURE__ */ new Map(), 0n];
        for (const { lefts, skip, wanted, totals } of states) {
          const moved = lefts.map(
            (left, n) => n === other ? 0 : left + (n === one ? lefts[other] : 0)
          );
          merge(totalsOf(joined, { lefts: moved, skip, wanted }), totals, face, 0, 1n);
        }
        states = [...joined.values()];
      }
    });
    const [here, before] = [kinds.map((kind) => kind.get(face) ?? 0n), rest];
    const after = /* @__PURE__ */ new Map();
    for (const kind of kinds) kind.delete(face);
    rest = rest.map((count, kind) => count - here[kind]);
    for (const { lefts, skip, wanted, totals } of states) {
      let moves = [
        { stay: [], shown: 0, weight: 1n }
      ];
      lefts.forEach((left, kind) => {
        moves = moves.flatMap(({ stay, shown, weight }) => {
          const some = [];
          for (let n = rest[kind] ? 0 : left; n <= (here[kind] ? left : 0) && shown + n < skip + wanted; n++) {
            some.push({
              stay: [...stay, left - n],
              shown: shown + n,
              weight: weight * binomial(left, n) * here[kind] ** BigInt(n)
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

// web/runtime/terms.ts
var MOST_EXPLOSIONS = 9;
var alreadySpent = () => {
};
var ComparePoint = class {
  constructor(sign, number) {
    this.sign = sign;
    this.number = number;
  }
  passes(face) {
    return face === this.number || this.sign === (face > this.number ? ">=" : "<=");
  }
  toString() {
    return `${this.sign}${this.number}`;
  }
};
var Term = class {
  constructor() {
    this.identity = "";
    this.minimum = 0n;
    this.maximum = 0n;
    this.count = 1;
    this.throws = 1;
    this.totals = 1;
    this.work = 0;
    this.symmetric = false;
  }
  roll(roller) {
    return sum(this.faces(roller));
  }
  faces(roller) {
    return [this.roll(roller)];
  }
  frequencies() {
    return this.counts;
  }
  pools() {
    return [];
  }
  setFrequencies(frequencies) {
    const totals = [...frequencies.keys()].sort(compareIntegers);
    this.counts = frequencies;
    this.minimum = totals[0];
    this.maximum = totals[totals.length - 1];
    this.totals = totals.length;
  }
};
function show(roller, face) {
  roller.shown.push(`${face}`);
  return BigInt(face);
}
var Die = class extends Term {
  constructor(low, high) {
    super();
    this.low = low;
    this.high = high;
    this.identity = `d${low}..${high}`;
    this.minimum = BigInt(low);
    this.maximum = BigInt(high);
    this.totals = this.work = high - low + 1;
    this.symmetric = true;
  }
  roll(roller) {
    return show(roller, roller.randint(this.low, this.high));
  }
  frequencies() {
    return this.sums(1);
  }
  /** Adding a die to consecutive totals is a moving sum. */
  sums(number) {
    let counts = [1n];
    for (let done = 0; done < number; done++) {
      const old = counts;
      let running = 0n;
      counts = Array.from(
        { length: old.length + this.totals - 1 },
        (_, at2) => running += (old[at2] ?? 0n) - (old[at2 - this.totals] ?? 0n)
      );
    }
    return new Map(counts.map((count, at2) => [BigInt(number * this.low + at2), count]));
  }
};
var DigitDie = class extends Term {
  constructor(digits) {
    super();
    this.identity = `d${"6".repeat(digits)}`;
    this.count = this.throws = digits;
    this.symmetric = true;
    const all = new Die(+"1".repeat(digits), +"6".repeat(digits)).frequencies();
    this.setFrequencies(new Map([...all].filter(([face]) => !/[07-9]/.test(`${face}`))));
  }
  roll(roller) {
    const digits = Array.from({ length: this.count }, () => show(roller, roller.randint(1, 6)));
    return BigInt(digits.join(""));
  }
};
var CustomDie = class extends Term {
  constructor(sides) {
    super();
    this.sides = sides;
    this.identity = `d{${[...sides].sort(compareIntegers)}}`;
    this.setFrequencies(tally(sides.map((side) => [side, 1n])));
  }
  roll(roller) {
    return show(roller, this.sides[roller.randint(1, this.sides.length) - 1]);
  }
};
var Rerolled = class extends Term {
  constructor(die, test, once) {
    super();
    this.die = die;
    this.test = test;
    this.once = once;
    this.identity = `${die.identity}r${once ? "o" : "r"}${test}`;
    const faces = [...die.frequencies().keys()];
    const stay = faces.filter((face) => !test.passes(face));
    this.throws = once ? 2 : Math.floor(faces.length / stay.length) + 1;
    const count = (face) => once ? faces.length * (test.passes(face) ? 1 : 2) - stay.length : 1;
    this.setFrequencies(new Map((once ? faces : stay).map((face) => [face, BigInt(count(face))])));
  }
  roll(roller) {
    let face = this.die.roll(roller);
    while (this.test.passes(face)) {
      roller.shown.push(`~${roller.shown.pop()}`);
      face = this.die.roll(roller);
      if (this.once) break;
    }
    return face;
  }
};
var Exploding = class extends Term {
  constructor(die, test, compound, spend) {
    super();
    this.die = die;
    this.test = test;
    this.compound = compound;
    this.identity = `${die.identity}${compound ? "!!" : "!"}${test}`;
    this.throws = MOST_EXPLOSIONS + 1;
    if (spend) this.setFrequencies(this.scored((face) => face, spend));
  }
  /** The frequencies of the sum of each face's score. */
  scored(score, spend) {
    const faces = [...this.die.frequencies().keys()];
    const scores = (some) => tally(some.map((face) => [score(face), 1n]));
    const [again, stops] = [true, false].map(
      (side) => scores(faces.filter((face) => this.test.passes(face) === side))
    );
    let totals = scores(faces);
    for (let depth = 1n; depth <= MOST_EXPLOSIONS; depth++) {
      totals = convolve(again, totals, spend);
      for (const [total, count] of stops)
        addCount(totals, total, count * BigInt(faces.length) ** depth);
    }
    return totals;
  }
  faces(roller) {
    const faces = [this.die.roll(roller)];
    while (faces.length <= MOST_EXPLOSIONS && this.test.passes(faces[faces.length - 1])) {
      roller.shown.push(`${roller.shown.pop()}!`);
      faces.push(this.die.roll(roller));
    }
    return this.compound ? [sum(faces)] : faces;
  }
};
var DiceGroup = class extends Term {
  constructor(members, keeps = []) {
    super();
    this.members = members;
    this.keeps = keeps;
    this.count = members.reduce((so, [die, number]) => so + number * die.count, 0);
    this.throws = members.reduce((so, [die, number]) => so + number * die.throws, 0);
  }
  pools() {
    return [this];
  }
};
var Pool = class extends DiceGroup {
  constructor(die, number, spend) {
    super([[die, number]]);
    this.die = die;
    this.number = number;
    this.identity = `${number}${die.identity}`;
    this.symmetric = die.symmetric;
    if (die instanceof Die) {
      this.minimum = BigInt(number * die.low);
      this.maximum = BigInt(number * die.high);
      this.totals = number * (die.high - die.low) + 1;
      this.work = Math.floor(number * this.totals / 2);
    } else if (spend) this.setFrequencies(convolutionPower(die.frequencies(), number, spend));
  }
  roll(roller) {
    let total = 0n;
    for (let n = this.number; n--; ) total += this.die.roll(roller);
    return total;
  }
  faces(roller) {
    const faces = [];
    for (let n = this.number; n--; ) faces.push(...this.die.faces(roller));
    return faces;
  }
  frequencies() {
    return this.die instanceof Die ? this.die.sums(this.number) : super.frequencies();
  }
};
var Compound = class extends Term {
  constructor(terms) {
    super();
    this.terms = terms;
    this.count = terms.reduce((so, term) => so + term.count, 0);
    this.throws = terms.reduce((so, term) => so + term.throws, 0);
  }
  faces(roller) {
    return this.terms.flatMap((term) => term.faces(roller));
  }
  pools() {
    return this.terms.flatMap((term) => term.pools());
  }
};
var Scaled = class extends Compound {
  constructor(term, factor) {
    super([term]);
    this.term = term;
    this.factor = factor;
    this.identity = `(${term.identity})x${factor}`;
    const ends = [term.minimum * factor, term.maximum * factor];
    [this.minimum, this.maximum] = ends.sort(compareIntegers);
    this.totals = term.totals;
    this.work = term.work;
    this.symmetric = term.symmetric;
  }
  roll(roller) {
    return this.term.roll(roller) * this.factor;
  }
  frequencies() {
    const unscaled = [...this.term.frequencies()];
    return new Map(unscaled.map(([total, count]) => [total * this.factor, count]));
  }
};
var Product = class extends Compound {
  constructor(first, second, spend) {
    super([first, second]);
    this.identity = this.terms.map((term) => `(${term.identity})`).sort().join("x");
    if (!spend) return;
    spend(first.work + second.work);
    this.setFrequencies(
      combined(first.frequencies(), second.frequencies(), (a, b) => a * b, spend)
    );
  }
  roll(roller) {
    return this.terms[0].roll(roller) * this.terms[1].roll(roller);
  }
};
var Sum = class extends Compound {
  constructor(constant, terms) {
    super(terms);
    this.constant = constant;
    this.minimum = this.maximum = constant;
    this.identity = terms.map((term) => term.identity).sort().reduce((so, one) => `${so}+${one}`, `${constant}`);
    this.symmetric = terms.every((term) => term.symmetric);
    for (const term of terms) {
      this.minimum += term.minimum;
      this.maximum += term.maximum;
      this.work += term.work + this.totals * term.totals;
      this.totals = Math.min(this.totals * term.totals, Number(this.maximum - this.minimum) + 1);
    }
  }
  roll(roller) {
    return this.terms.reduce((so, term) => so + term.roll(roller), this.constant);
  }
  frequencies() {
    return this.terms.reduce(
      (totals, term) => convolve(totals, term.frequencies(), alreadySpent),
      /* @__PURE__ */ new Map([[this.constant, 1n]])
    );
  }
};

// web/runtime/pools.ts
function keptSlice(keeps, count) {
  let [low, high] = [0, count];
  for (const [how, number] of keeps) {
    const gone = how[0] === "k" ? Math.max(high - low - number, 0) : number;
    if (how === "kh" || how === "dl") low += gone;
    else high -= gone;
  }
  return [low, high];
}
var addsDice = (die) => die instanceof Exploding && !die.compound;
var countOf = (members) => members.reduce((so, [, number]) => so + number, 0);
function poolDistribution({ members, keeps }, grow, nothing, spend) {
  const [[die, number]] = members;
  spend(members.reduce((so, [member]) => so + member.work, 0));
  const { kinds, counts } = addsDice(die) ? explosionCounts(die, number, spend) : {
    kinds: members.map(([member]) => member.frequencies()),
    counts: [{ lefts: members.map(([, some]) => some), weight: 1n }]
  };
  const count = countOf(members);
  const [first, last] = keptSlice(keeps, count);
  const descending = first + last === count ? keptSlice(keeps, count + 1)[1] > last : first + last > count;
  const starts = counts.map(({ lefts, weight }) => {
    const all = lefts.reduce((a, b) => a + b);
    const [low, high] = keptSlice(keeps, all);
    return [{ lefts, skip: descending ? all - high : low, wanted: high - low }, weight];
  });
  return keepDistribution(kinds, starts, descending, grow, nothing, spend);
}
function explosionCounts({ die, test }, number, spend) {
  const faces = [...die.frequencies()];
  const longest = MOST_EXPLOSIONS + 1;
  const kinds = [true, false].map(
    (side) => new Map(faces.filter(([face]) => test.passes(face) === side))
  );
  const base = longest * number + 1;
  const chain2 = new Map(
    Array.from({ length: longest }, (_, passed) => [
      BigInt(passed),
      BigInt(faces.length) ** BigInt(MOST_EXPLOSIONS - passed)
    ])
  );
  const chains = [...convolutionPower(chain2.set(BigInt(base + longest), 1n), number, spend)];
  return {
    kinds,
    counts: chains.map(([key, weight]) => ({
      lefts: [Number(key) % base, number - Math.floor(Number(key) / base)],
      weight
    }))
  };
}
var Selection = class extends DiceGroup {
  constructor(members, keeps, test, spend) {
    super(members, keeps);
    this.test = test;
    this.score = (face) => this.test ? BigInt(this.test.passes(face)) : face;
    const named = members.map(([die, number]) => `${number}(${die.identity})`).sort();
    this.identity = `{${named}}${keeps.map(([how, number]) => how + number).join("")}${test ?? ""}`;
    if (!spend) return;
    const { score } = this;
    const withMember = (totals, [die, number]) => {
      spend(die.work);
      const one = addsDice(die) ? die.scored(score, spend) : tally([...die.frequencies()].map(([face, count]) => [score(face), count]));
      return convolve(totals, convolutionPower(one, number, spend), spend);
    };
    const grow = (total, face, times) => total + score(face) * BigInt(times);
    this.setFrequencies(
      keeps.length ? poolDistribution(this, grow, 0n, spend) : members.reduce(withMember, /* @__PURE__ */ new Map([[0n, 1n]]))
    );
  }
  faces(roller) {
    const { shown } = roller;
    const thrown = [];
    for (const [die, number] of this.members) {
      for (let n = number; n--; ) {
        let from = shown.length;
        if (addsDice(die))
          for (const face of die.faces(roller)) thrown.push({ face, from, to: ++from });
        else thrown.push({ face: die.roll(roller), from, to: shown.length });
      }
    }
    const [low, high] = keptSlice(this.keeps, thrown.length);
    thrown.sort((a, b) => compareIntegers(a.face, b.face)).forEach(({ face, from, to }, place) => {
      const mark = place < low || place >= high ? "~" : this.test?.passes(face) ? "*" : "";
      for (let at2 = from; mark && at2 < to; at2++)
        if (shown[at2][0] !== "~") shown[at2] = mark + shown[at2].replace("*", "");
    });
    return thrown.slice(low, high).map(({ face }) => face);
  }
  roll(roller) {
    return sum(this.faces(roller).map(this.score));
  }
};

// web/runtime/notation.ts
var MOST_CHARACTERS = 200;
var MOST_DICE = 1e3;
var MOST_SIDES = 1e5;
var LARGEST_NUMBER = 1e9;
var MOST_WORK = 3e6;
var SIGN = /\s*([-−–—+]?)\s*/y;
var SECOND_SIGN = /[-−]/y;
var GROUPED = /([1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)/y;
var DIGITS = /(\d+)/y;
var POOL = /(\d*)[dD](\d+|[%fF]|\{\s*[-−]?\d+\s*(?:,\s*[-−]?\d+\s*)*\})/y;
var AGAIN = /(!!?|ro|rr|r(?![a-z]))(?:([<>]?=?)(\d+))?/iy;
var KEEP = /(k[hl]?|d[hl]|d(?=\d))(\d*)/iy;
var COUNT = /(cs|(?=[<>=]))([<>]?=?)(\d+)/iy;
var TIMES = /\s*[xX*×]\s*/y;
var OPEN = /\(/y;
var CLOSE = /\s*\)/y;
var OPEN_GROUP = /\{/y;
var NEXT = /\s*([,}])/y;
var normalised = (text2) => text2.toLowerCase().replace(/\s/g, "").replace(/[−–—]/g, "-").replace(/[*×]/g, "x").replace(/f/g, "F").replace(/^\+/, "").replace(/\+-/g, "-").replace(/--/g, "+");
var NotationError = class extends Error {
  constructor(code, values) {
    super(code);
    this.code = code;
    this.values = values;
  }
};
function fail2(code, values) {
  throw new NotationError(code, values);
}
var counted = /* @__PURE__ */ new Map();
var uncounted = /* @__PURE__ */ new Map();
function parse(entered, dashes = "–—", counts = true) {
  entered = respelled("typed_dice", entered);
  const parsed = counts ? counted : uncounted;
  const key = `${dashes} ${entered}`;
  const known = parsed.get(key);
  if (known) return known;
  if (entered.length > MOST_CHARACTERS) fail2("dice_too_long", { limit: MOST_CHARACTERS });
  const parser = new Parser(entered, dashes);
  if (!counts && !/[–—]|\d\(/.test(entered)) parser.counting = void 0;
  const tree = parser.sum() ?? parser.refuse("not_dice");
  if (!tree.terms.length && /[xX*×]/.test(entered.slice(0, parser.at))) parser.refuse("not_dice");
  const rest = entered.slice(parser.at).trim();
  if (rest) parser.refuse("dice_unreadable", { rest });
  parser.spend(parser.bounded(tree).work);
  tree.work = parser.spent;
  const notation = /^\+|[^\ddkhlx!>=+]/.test(entered) ? normalised(
    entered.replace(/,/g, (comma, at2) => parser.thousands.includes(at2) ? "" : comma)
  ) : entered;
  const made = { notation, tree };
  if (parsed.size > (counts ? 4096 : 256)) parsed.clear();
  parsed.set(key, made);
  return made;
}
var Parser = class {
  constructor(entered, dashes) {
    this.entered = entered;
    this.dashes = dashes;
    this.at = 0;
    this.pooled = 0;
    this.spent = 0;
    this.braces = 0;
    /** The places of the commas within numbers. In braces, a comma parts two items instead. */
    this.thousands = [];
    this.spend = (work) => {
      if ((this.spent += work) > MOST_WORK && this.counting) this.refuse("dice_too_many_outcomes");
    };
    this.counting = this.spend;
  }
  bounded(term) {
    if (term.totals > MOST_SIDES) this.spend(Infinity);
    return term;
  }
  refuse(code, values) {
    return fail2(code, { dice: this.entered, ...values });
  }
  /** The pattern's groups if it matches here. */
  take(pattern) {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.entered);
    if (match) this.at = pattern.lastIndex;
    return match?.slice(1);
  }
  /** Reads as far as the grammar goes, and leaves `at` there. */
  sum() {
    const operands = [];
    for (let end = this.at; ; end = this.at) {
      const [sign] = this.take(SIGN) ?? [""];
      const second = !!(sign && operands.length && this.take(SECOND_SIGN));
      const start = this.at;
      const value = sign || !operands.length ? this.product() : null;
      if (value === null) {
        this.at = end;
        break;
      }
      const text2 = this.entered.slice(start, this.at);
      operands.push({
        sign: second ? "+" : sign,
        text: text2,
        value: /[^+]/.test(sign) !== second ? this.times(value, -1n) : value
      });
    }
    if (isSpan(operands, this.dashes)) {
      const [low, high] = operands.map(({ text: text2 }) => normalised(text2).replace(/,/g, ""));
      this.refuse("dice_span", { low, high });
    }
    const terms = [];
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
  product() {
    const first = this.factor();
    if (first === null) return null;
    let product2 = first;
    let end = this.at;
    let touches = typeof first === "bigint" && this.entered[this.at] === "(";
    for (let factor; (touches || this.take(TIMES)) && (factor = this.factor()) !== null; touches = false) {
      if (touches && typeof factor !== "bigint" && /\d/.test(this.entered[end + 1]) && first === factor.minimum + factor.maximum >> 1n) {
        this.refuse("dice_average");
      }
      product2 = this.times(product2, factor);
      end = this.at;
    }
    this.at = end;
    return product2;
  }
  times(first, second) {
    if (typeof second !== "bigint") {
      return typeof first === "bigint" ? this.times(second, first) : this.bounded(new Product(this.bounded(first), this.bounded(second), this.counting));
    }
    if (typeof first === "bigint") return within(first * second);
    if (!second) this.refuse("dice_none");
    const [term, factor] = first instanceof Scaled ? [first.term, within(first.factor * second)] : [first, second];
    return factor === 1n ? term : new Scaled(term, factor);
  }
  factor() {
    const dice = this.take(POOL);
    if (dice) return this.pool(dice);
    if (this.take(OPEN)) {
      const inner = this.sum();
      return inner?.terms.length && this.take(CLOSE) ? unwrapped(inner) : null;
    }
    if (this.take(OPEN_GROUP)) return this.group();
    const start = this.at;
    const found = this.take(this.braces ? DIGITS : GROUPED);
    for (let at2 = start; at2 < this.at; at2++) this.thousands.push(at2);
    return found ? within(BigInt(+found[0].replace(/,/g, ""))) : null;
  }
  group() {
    const members = [];
    let closed = false;
    this.braces++;
    for (let inner, found; !closed && (inner = this.sum()) && (found = this.take(NEXT)); ) {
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
  pool([count, sides]) {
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
  die(sides) {
    if (sides[0] === "{")
      return new CustomDie(
        normalised(sides.slice(1, -1)).split(",").map((side) => within(BigInt(side)))
      );
    if (sides === "66" || sides === "666") return new DigitDie(sides.length);
    if (Number(sides) === 0) this.refuse("dice_no_sides");
    return sides === "f" ? new Die(-1, 1) : new Die(1, sides === "%" ? 100 : Number(sides));
  }
  again(die, how, sign, number) {
    if (!(die instanceof Die) || die.low !== 1) return this.refuse("dice_not_from_one");
    if (how === "r") this.refuse("dice_ambiguous_reroll");
    const test = number ? this.test(sign, number, how === "rr") : new ComparePoint("=", how[0] === "!" ? die.maximum : 1n);
    this.spend(die.work * (how[0] === "!" ? 100 : 10));
    let passing = 0;
    for (let face = die.maximum; face; face--) if (test.passes(face)) passing++;
    if (!passing) this.refuse("dice_no_face", { test: `${test}` });
    if (how === "rr" && passing * 100 > die.totals * 99) this.refuse("dice_endless");
    return how[0] === "r" ? new Rerolled(die, test, how === "ro") : new Exploding(die, test, how === "!!", this.counting);
  }
  /** `strict` is for modifiers that Roll20 lacks. To that, `>8` means 8 or more. */
  test(sign, digits, strict) {
    const number = within(BigInt(+digits));
    if (sign !== "<" && sign !== ">") return new ComparePoint(sign || "=", number);
    const beyond = number + (sign === ">" ? 1n : -1n);
    if (!strict)
      this.refuse("dice_ambiguous_test", {
        test: `${sign}${number}`,
        one: `${sign}=${number}`,
        other: `${sign}=${beyond}`
      });
    return new ComparePoint(`${sign}=`, beyond);
  }
  selection(members) {
    const count = countOf(members);
    let keeps = [];
    for (let found2; found2 = this.take(KEEP); ) {
      const short = found2[0].toLowerCase();
      const number = Number(found2[1] || 1);
      const [low, high] = keptSlice(keeps, count);
      const how = { k: "kh", d: "dl" }[short] ?? short;
      if (number < 1 || number > high - low - Number(how[0] === "d")) {
        this.refuse(how[0] === "k" ? "dice_keeps" : "dice_drops", {
          count: BigInt(found2[1] || 1),
          available: high - low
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
};
var within = (number) => abs(number) > LARGEST_NUMBER ? fail2("dice_number_too_large", { limit: grouped(LARGEST_NUMBER) }) : number;
var unwrapped = (whole) => whole.terms.length === 1 && !whole.constant ? whole.terms[0] : whole;
function isSpan([first, second], dashes) {
  if (!second || first.sign.replace("+", "") || second.sign === "+") return false;
  const low = first.value;
  const high = second.value;
  if (typeof low === "bigint" || typeof high === "bigint") return typeof low === typeof high;
  return dashes.includes(second.sign) && low.maximum < -high.minimum;
}

// web/runtime/grammar.ts
function parseOrFail(entered, counts) {
  try {
    return parse(entered, void 0, counts);
  } catch (error) {
    if (error instanceof NotationError) fail(error.code, error.values);
    throw error;
  }
}
var readDice = (entered) => parseOrFail(entered, false);
var meaningOf = ({ identity: identity2 }, means) => Object.hasOwn(means, identity2) ? means[identity2] : void 0;
var rolledTree = (notation) => parseOrFail(notation, false).tree;
var countedTree = (notation) => parseOrFail(notation).tree;

// web/runtime/dice.ts
var RANDOM = {
  randint: (low, high) => low + Math.floor(Math.random() * (high - low + 1))
};
var recording = (rng, faces) => ({
  randint: (low, high) => faces[faces.push(rng.randint(low, high)) - 1],
  shown: []
});
var Dice = class {
  #ends;
  #terms;
  #tree;
  #frequencies;
  constructor(entered) {
    ({ notation: this.notation, tree: this.#terms, ends: this.#ends } = readDice(entered));
  }
  /** Uncounted, which is enough to roll them. */
  get terms() {
    return this.#terms ??= rolledTree(this.notation);
  }
  /** The same for all notations of the same dice. */
  get identity() {
    return this.terms.identity;
  }
  get count() {
    return this.terms.count;
  }
  /** With its outcomes counted. It fails for dice that can only be rolled. */
  get tree() {
    return this.#tree ??= countedTree(this.notation);
  }
  get minimum() {
    return this.#ends?.[0] ?? this.tree.minimum;
  }
  get maximum() {
    return this.#ends?.[1] ?? this.tree.maximum;
  }
  get mean() {
    if (this.tree.symmetric) return ratio(this.minimum + this.maximum, 2n);
    let [weighted, throws] = [0n, 0n];
    for (const [total, count] of this.frequencies()) {
      weighted += total * count;
      throws += count;
    }
    return ratio(weighted, throws);
  }
  throw(rng = RANDOM) {
    const faces = [];
    const roller = recording(rng, faces);
    return { total: this.terms.roll(roller), faces, shown: roller.shown };
  }
  /** `kept` has the dice that count, lowest first. */
  throwFaces(rng = RANDOM) {
    const faces = [];
    const roller = recording(rng, faces);
    return { kept: this.terms.faces(roller).sort(compareIntegers), faces, shown: roller.shown };
  }
  roll(rng) {
    return this.throw(rng).total;
  }
  frequencies() {
    return this.#frequencies ??= this.tree.frequencies();
  }
  toString() {
    return respelled("dice", this.notation);
  }
};

// web/runtime/values.ts
var Unknown = class {
  constructor() {
    /** As the compiler spells it in JSON. */
    this.$unknown = true;
  }
  toString() {
    return pgettext("a cell that the source does not give", "unknown");
  }
};
var UNKNOWN = Object.freeze(new Unknown());
var known_value = (value, where) => value instanceof Unknown ? fail("unknown", { where }) : value;
var signed = (end) => String(end).replace("-", "−");
var Range = class {
  constructor(low, high) {
    this.low = low;
    this.high = high;
  }
  holds(number) {
    const { low, high } = this;
    return (low === null || compareNumbers(low, number) <= 0) && (high === null || compareNumbers(number, high) <= 0);
  }
  toString() {
    const [low, high] = [signed(this.low), signed(this.high)];
    if (this.low === null) return gettext("{high} or less", { high });
    if (this.high === null) return `${low}+`;
    if (low === high) return low;
    return this.low < 0n ? gettext("{low} to {high}", { low, high }) : `${low}–${high}`;
  }
};
var Fields = class extends Map {
  constructor(entries, where = "") {
    super(entries);
    this.where = where;
  }
};
var Measure = class extends Fields {
  constructor() {
    super(...arguments);
    this.toString = () => `${this.get("text")}`;
  }
};
var Rule = class {
  constructor(source, where, words) {
    this.source = source;
    this.where = where;
    this.words = words;
  }
  /** Rules are equal if this is. */
  get identity() {
    return `<${this.where}: ${this.source}>`;
  }
  toString() {
    return this.words;
  }
};
var own = (entries, key) => entries && Object.hasOwn(entries, key) ? entries[key] : void 0;

// web/runtime/format.ts
function showNumber(number, show2 = []) {
  const has = (style) => show2.includes(style);
  const [signed2, bottom] = integerRatio(number);
  const top = abs(signed2) * (has("percent") ? 100n : 1n);
  const sign = signed2 < 0n ? "−" : signed2 && has("signed") ? "+" : "";
  const whole = (n) => has("grouped") ? n.toLocaleString("en") : `${n}`;
  if (has("fraction") && !has("percent") && bottom > 1n) {
    const before = top > bottom ? `${respelled("number", whole(top / bottom))} ` : "";
    return `${sign}${before}${top % bottom}/${bottom}`;
  }
  let places = 0n;
  while (places < 21n && 10n ** places % bottom) places++;
  places = has("percent") ? 1n : has("decimal") || places > 20n ? 2n : places;
  while (top && top * 10n ** places < bottom) places++;
  const short = has("percent") ? bottom * 100n - top : 0n;
  while (short > 0n && short * 2n * 10n ** places <= bottom) places++;
  const unit = 10n ** places;
  const scaled = (top * unit * 2n + bottom) / (bottom * 2n);
  const decimals = `.${`${unit + scaled % unit}`.slice(1)}`.replace(/\.?0*$/, "");
  const about = scaled * bottom === top * unit ? "" : "≈";
  const digits = whole(scaled / unit) + decimals + (has("percent") ? "%" : "");
  return about + sign + respelled("number", digits);
}

// web/runtime/rules.ts
var operator = (how) => (a, b) => exact(ratio(...how(...integerRatio(a), ...integerRatio(b))));
var add = operator((p, q, r, s) => [p * s + r * q, q * s]);
var subtract = operator((p, q, r, s) => [p * s - r * q, q * s]);
var multiply = operator((p, q, r, s) => [p * r, q * s]);
var divide = operator((p, q, r, s) => [p * s, q * r]);
var negate = (x) => ratio(-integerRatio(x)[0], integerRatio(x)[1]);
var abs_ = (x) => compareNumbers(x, 0n) < 0 ? negate(x) : x;
var floor_divide = (a, b) => floor(divide(a, b));
var modulo = (a, b) => subtract(a, multiply(b, floor_divide(a, b)));
var ceil_ = (x) => -floor(negate(x));
function power(base, exponent) {
  const [top, bottom] = exponent < 0n ? integerRatio(base).reverse() : integerRatio(base);
  const bits2 = BigInt(Math.max(...[abs(top), abs(bottom)].map((n) => n.toString(2).length)) - 1);
  if (bits2 * abs(exponent) > MOST_DIGITS * 4) tooLarge();
  const times = bits2 || !exponent ? abs(exponent) : 2n + abs(exponent) % 2n;
  return exact(ratio(top ** times, bottom ** times));
}
function equal(a, b) {
  if (isNumber(a) && isNumber(b)) return compareNumbers(a, b) === 0;
  if (a instanceof Dice && b instanceof Dice) return a.identity === b.identity;
  if (a instanceof Rule && b instanceof Rule) return a.identity === b.identity;
  if (a instanceof Row && b instanceof Row) return a.where === b.where;
  return a instanceof Range && b instanceof Range ? `${a}` === `${b}` : a === b;
}
var ORDERS = { "<": [-1], "<=": [-1, 0], ">": [1], ">=": [1, 0] };
function compare(sign, a, b) {
  if (sign === "==" || sign === "!=") return equal(a, b) === (sign === "==");
  return ORDERS[sign].includes(compareNumbers(a, b));
}
function chain(signs, first, ...rest) {
  let left = first();
  return signs.every((sign, index) => compare(sign, left, left = rest[index]()));
}
var nonEmpty = (items, code) => items.length ? items : fail(code);
var contains = (item2, within2) => within2 instanceof Range ? isNumber(item2) && within2.holds(item2) : within2.some((other) => equal(item2, other));
var sum_ = (items) => items.reduce((sum2, x) => add(sum2, isNumber(x) ? x : BigInt(x)), 0n);
var min_ = (items) => nonEmpty(items, "no_minimum").reduce((a, b) => compareNumbers(b, a) < 0 ? b : a);
var max_ = (items) => nonEmpty(items, "no_maximum").reduce((a, b) => compareNumbers(b, a) > 0 ? b : a);
var average = (items) => divide(sum_(nonEmpty(items, "no_mean")), length(items));
var length = (items) => BigInt(items.length);
var any_ = (items) => items.some(Boolean);
var all_ = (items) => items.every(Boolean);
var sorted_ = (items) => [...items].sort(compareNumbers);
var reversed_ = (items) => [...items].reverse();
var slice_ = (items, start, stop) => items.slice(Number(start ?? 0), Number(stop ?? Infinity));
var rows = (table) => table.rows;
var at = (table, number) => table.at(number);
function identity(x) {
  if (x instanceof Dice || x instanceof Rule) return x.identity;
  if (x instanceof Row) return x.where;
  return isNumber(x) || x instanceof Range ? `${x}` : x;
}
function unique(items) {
  const seen = /* @__PURE__ */ new Set();
  return items.filter((one) => !seen.has(identity(one)) && seen.add(identity(one)));
}
function matches(items) {
  const sets = /* @__PURE__ */ new Map();
  for (const one of items) sets.set(`${one}`, (sets.get(`${one}`) ?? 0n) + 1n);
  return sorted_(sets.values()).reverse();
}
function item(items, index) {
  const found = items.at(Number(index));
  return found === void 0 ? fail("no_item", { length: items.length, index }) : found;
}
var find = (table, name) => table.find(String(name)) ?? fail("no_row_named", { table: table.key, name });
function text(value) {
  if (typeof value === "boolean") return value ? gettext("yes") : gettext("no");
  if (value instanceof Fraction && abs(value.numerator) > value.denominator) {
    const [top, bottom] = integerRatio(value);
    return `${top / bottom} ${abs(top) % bottom}/${bottom}`;
  }
  return value === null ? pgettext("empty value", "none") : String(value);
}
var upper = (words) => words.toUpperCase();
var lower = (words) => words.toLowerCase();
var capitalize = (words) => words.replace(/^./su, upper);
var is_known = (value) => value !== UNKNOWN;
var known_cell = (holder, name) => known_value(holder.get(name), `${holder.where}.${name}`);
var grid_cell = (grid, row) => grid.get(row.id);
var known_grid_cell = (grid, row) => known_cell(grid, row.id);
var known_grid_cells = (grid) => [...grid.keys()].map((id) => known_cell(grid, id));
var present = (value, name) => value ?? fail("not_applicable", { name });
var refuse = (reason) => fail("refused", { reason });
var record = (pairs, formula) => Object.assign(new Fields(pairs), { formula });

// web/runtime/templates.ts
var Templated = class extends Fields {
  constructor(fields2, template) {
    super(fields2, fields2.where);
    this.template = template;
  }
  toString() {
    const isShown = [true];
    let said = "";
    for (const part of this.template) {
      if (typeof part === "string") {
        if (isShown.at(-1)) said += part;
        continue;
      }
      const [kind, name, ...show2] = part;
      const value = this.get(name) ?? null;
      if (kind === "end") isShown.pop();
      else if (kind === "if") isShown.push(Boolean(isShown.at(-1)) && !isEmpty(value));
      else if (isShown.at(-1)) said += wordsOf(value, show2);
    }
    return said;
  }
};
var isEmpty = (value) => value === null || value === false || value === "" || Array.isArray(value) && !value.length;
function wordsOf(value, show2) {
  if (value === null) return "—";
  if (!Array.isArray(value)) return isNumber(value) ? showNumber(value, show2) : text(value);
  const between = value[0] instanceof Templated ? "; " : ", ";
  return value.length ? value.map((item2) => wordsOf(item2, show2)).join(between) : text(null);
}

// web/runtime/convert.ts
var INTEGER = { convert: "integer", control: "whole", stores: "number" };
function refuse2(code, where, value, more) {
  fail(code, { where, value: `${value}`, ...more });
}
var isMapping = (value) => value instanceof Map || Object.getPrototypeOf(value ?? 0) === Object.prototype;
var asMap = (given) => given instanceof Map ? given : new Map(Object.entries(given));
var isUnknown = (value) => typeof value === "object" && value !== null && "$unknown" in value && value.$unknown;
function convert(spec, value, where, library) {
  if (!spec.across) return cell(spec, value, where, library);
  const table = library(spec.across);
  if (spec.optional || spec.default !== void 0) value ??= {};
  if (!isMapping(value)) refuse2("not_grid", where, value, { table: table.key });
  if (value instanceof Fields) where = value.where;
  const given = new Map([...asMap(value)].map(([key, one]) => [rowOf(table, key, where).id, one]));
  return new Fields(
    table.rows.map(({ id }) => [id, cell(spec, given.get(id), `${where}.${id}`, library)]),
    where
  );
}
var lastLists = /* @__PURE__ */ new WeakMap();
function cell(spec, given, where, library) {
  const value = given ?? spec.default ?? null;
  if (value === null) return spec.optional ? null : fail("missing", { where });
  if (isUnknown(value)) return spec.unknown ? UNKNOWN : fail("unknown", { where });
  const one = (item2) => CONVERTERS[spec.convert](item2, where, spec, library);
  if (!spec.many) return one(value);
  if (!Array.isArray(value)) refuse2("not_list", where, value);
  if (!(value[0] instanceof Fields)) return value.map(one);
  let last = lastLists.get(spec);
  if (last?.[0] !== value || last[1] !== where)
    lastLists.set(spec, last = [value, where, value.map(one)]);
  return last[2];
}
function fields(specs, value, prefix, library) {
  const given = asMap(value);
  for (const name of given.keys()) {
    if (!Object.hasOwn(specs, name))
      fail("unexpected", { where: prefix + name, names: Object.keys(specs).join(", ") });
  }
  return new Fields(
    Object.entries(specs).map(([name, spec]) => [
      name,
      convert(spec, given.get(name), prefix + name, library)
    ]),
    prefix.slice(0, -1)
  );
}
function toNumber(value, where) {
  const number = isNumber(value) ? value : readNumber(String(value));
  if (number !== null) return number;
  if (!(hasDecimalComma() && /^-?\d{1,3},\d{3}$/.test(`${value}`)))
    refuse2("not_number", where, value);
  return fail("invalid", {
    where,
    reason: gettext("is this thousands? Leave out the mark, or add a 0")
  });
}
function bounded(number, where, { minimum, maximum }) {
  if (minimum !== void 0 && compareNumbers(number, toNumber(minimum, where)) < 0)
    refuse2("below_minimum", where, number, { minimum });
  if (maximum !== void 0 && compareNumbers(number, toNumber(maximum, where)) > 0)
    refuse2("above_maximum", where, number, { maximum });
  return number;
}
function rowOf(table, value, where) {
  if (value instanceof Row)
    return value.table === table ? value : refuse2("not_row", where, value, { table: table.key });
  return table.find(String(value)) ?? fail("unknown_row", { where, table: table.key, name: `'${value}'` });
}
var CONVERTERS = {
  text: (value, where) => typeof value === "string" ? value : refuse2("not_text", where, value),
  number: (value, where, spec) => bounded(exact(toNumber(value, where)), where, spec),
  integer(value, where, spec) {
    const number = exact(toNumber(value, where));
    if (typeof number !== "bigint") refuse2("not_integer", where, value);
    return bounded(number, where, spec);
  },
  boolean: (value, where) => typeof value === "boolean" ? value : refuse2("not_boolean", where, value),
  choice: (value, where, { of = [] }) => of.find((choice) => choice === value) ?? refuse2("not_choice", where, value, { choices: of.join(", ") }),
  dice(value, _, { means }) {
    if (value instanceof Dice) return value;
    const dice = new Dice(String(value));
    const meant = means && meaningOf(dice, means);
    return meant ? new Dice(meant) : dice;
  },
  range(value, where) {
    if (value instanceof Range) return value;
    if (!Array.isArray(value) || value.length !== 2) refuse2("not_range", where, value);
    const [low, high] = value.map((end) => end === null ? null : BigInt(end));
    return new Range(low, high);
  },
  ref: (value, where, { to = "" }, library) => rowOf(library(to), value, where),
  table(value, where, { game }, library) {
    const key = String(value).includes("/") ? String(value) : `${game}/${value}`;
    const table = value instanceof Table ? value : library.find(key);
    return table?.dice ? table : refuse2("not_roll_table", where, value);
  },
  record(value, where, { fields: specs = {}, template }, library) {
    if (!isMapping(value))
      refuse2("not_record", where, value, { fields: Object.keys(specs).join(", ") });
    const place = value instanceof Fields && value.where || where;
    const record2 = fields(specs, value, `${place}.`, library);
    return template?.length ? new Templated(record2, template) : record2;
  },
  measure(value, where) {
    if (!isMapping(value)) refuse2("not_record", where, value, { fields: "text, value" });
    const stored = asMap(value);
    return new Measure(
      [
        ["text", String(stored.get("text"))],
        ["value", toNumber(stored.get("value"), where)]
      ],
      where
    );
  },
  rule: (value, where, { rule = "" }, library) => library.rules.get(rule)?.cell(String(value), where, library) ?? fail("other_game", { name: where }),
  result: (value, where, { formula = "" }) => value instanceof Fields && value.formula === formula ? value : refuse2("not_result", where, value, { formula })
};

// web/runtime/lookup.ts
var lookUp = (items, number, spanOf) => items.find((item2) => {
  const span = spanOf(item2);
  return span && (span[0] ?? number) <= number && number <= (span[1] ?? number);
});

// web/runtime/tables.ts
var casefold = (text2) => text2.replace(/[^ı]/gu, (letter) => letter.toUpperCase().toLowerCase());
var fold = (name) => casefold(name.normalize("NFC")).trim().replace(/\s+/g, " ");
var Row = class {
  constructor(table, { id, name, aliases = [], note, cells }) {
    this.table = table;
    this.id = id;
    this.name = name;
    this.aliases = aliases;
    this.note = note;
    this.cells = cells;
    this.where = `${table.key}/${id}`;
    this.#values = /* @__PURE__ */ new Map([
      ["id", id],
      ["note", note ?? null],
      ["aliases", aliases]
    ]);
  }
  #values;
  /** A cell is converted on first use, which lets tables refer to each other. */
  get(name) {
    let value = this.#values.get(name);
    if (value === void 0) {
      const { columns, library } = this.table;
      const stored = this.cells[Object.keys(columns).indexOf(name)];
      value = convert(columns[name], stored, `${this.where}.${name}`, library);
      this.#values.set(name, value);
    }
    return value;
  }
  toString() {
    return this.name;
  }
};
var Table = class {
  constructor(key, { title, columns, rows: rows2, keyedBy, weights = {}, script = {} }, library) {
    this.key = key;
    this.library = library;
    this.title = title;
    this.columns = columns;
    this.keyedBy = keyedBy;
    this.weights = weights;
    this.script = script;
    this.apart = script.apart ?? [];
    this.rows = rows2.map((row) => new Row(this, row));
    this.byId = new Map(this.rows.map((row) => [row.id, row]));
    this.dice = columns[keyedBy]?.dice || Object.keys(weights).length ? this.roll("").dice : null;
  }
  #rolls = /* @__PURE__ */ new Map();
  /** A name that several rows share leads to none. */
  #names;
  /** The table's own roll, or that of a column with weights. */
  roll(column) {
    let roll = this.#rolls.get(column);
    if (!roll) this.#rolls.set(column, roll = this.#makeRoll(column));
    return roll;
  }
  #makeRoll(column) {
    const notation = !column && this.columns[this.keyedBy]?.dice;
    if (notation) return { dice: new Dice(notation), rowAt: (total) => this.#inRange(total) };
    let sum2 = 0;
    const weights = column ? this.weights[column] : Object.values(this.weights)[0];
    const ends = weights.map((weight) => sum2 += weight);
    return {
      dice: new Dice(`d${sum2}`),
      rowAt: (total) => total > 0n ? this.rows[ends.findIndex((end) => total <= end)] : void 0
    };
  }
  #inRange(number) {
    return lookUp(this.rows, number, (row) => {
      const cell2 = row.get(this.keyedBy);
      return cell2 instanceof Range ? [cell2.low, cell2.high] : null;
    });
  }
  #atThreshold(number) {
    if (number > BigInt(this.columns[this.keyedBy].maximum ?? number)) return void 0;
    return this.rows.findLast((row) => {
      const cell2 = row.get(this.keyedBy);
      return typeof cell2 === "bigint" && cell2 <= number;
    });
  }
  /** The roll that gives a cell. A column that passes over its empty cells has its own. */
  rollFor(cell2) {
    return this.script.short?.includes(cell2) ? cell2 : "";
  }
  /** The row that a total of the table's roll, or of a column's, gives. */
  rowForRoll(column, total) {
    return this.roll(column).rowAt(total) ?? fail("no_row_for", { table: this.key, number: total });
  }
  /** The one row with this id, name or alias, in any case; otherwise nothing. */
  find(name) {
    return this.byId.get(name) ?? (this.#names ??= this.#indexNames()).get(fold(name));
  }
  #indexNames() {
    const [first] = Object.values(this.columns);
    const numbered = first.convert === "integer" && !first.many;
    const names = /* @__PURE__ */ new Map();
    for (const row of this.rows) {
      const number = numbered && /^-?\d+$/.test(`${row.cells[0]}`) ? `${row.cells[0]}` : row.id;
      for (const known of new Set([row.id, row.name, number, ...row.aliases].map(fold)))
        names.set(known, names.has(known) ? void 0 : row);
    }
    return names;
  }
  /** The row that holds `number`. It never clamps. */
  at(number) {
    const { threshold } = this.columns[this.keyedBy];
    const row = threshold ? this.#atThreshold(number) : this.#inRange(number);
    return row ?? fail("no_row_for", { table: this.key, number });
  }
  toString() {
    return this.title;
  }
};

// web/runtime/rule_cells.ts
var Input = class {
  constructor(name, spec) {
    this.name = name;
    this.spec = spec;
  }
  #given;
  #value;
  accept(context, given) {
    if (this.#value === void 0 || given !== this.#given) {
      this.#value = context.charge(convert(this.spec, given, this.name, context.library));
      this.#given = given;
    }
    return this.#value;
  }
};
var RuleColumn = class {
  constructor(key, name, sees, gives, cells) {
    this.key = key;
    this.name = name;
    this.gives = gives;
    this.inputs = Object.entries(sees).map(([input, spec]) => new Input(input, spec));
    this.cells = new Map(cells);
  }
  arguments(context, given) {
    return this.inputs.map((input) => input.accept(context, own(given, input.name)));
  }
  asGiven(value, library) {
    return convert(this.gives, value, this.name, library);
  }
  /** A cell's place is `game/table/id.column`, and no id has a dot. */
  cell(source, where, library) {
    const [table] = this.key.split("#");
    const [id] = where.slice(table.length + 1).split(".");
    const [row, compiled] = [library(table).byId.get(id), this.cells.get(source)];
    if (!row || !compiled) fail("missing", { where });
    return new RuleCell(source, where, this, row, compiled);
  }
};
var RuleCell = class extends Rule {
  constructor(source, where, column, row, compiled) {
    super(source, where, compiled[0]);
    this.column = column;
    this.row = row;
    this.compiled = compiled;
  }
  run(context, given) {
    const { 1: work = 0, 2: body } = this.compiled;
    if (!body) fail("other_game", { name: this.where });
    context.spend(work);
    return body(context, this.row, ...this.column.arguments(context, given));
  }
  /** If it rolls: the plan for its odds, and the values that the plan starts from. */
  plan(context, given) {
    const plan = this.compiled[3];
    if (!plan) return void 0;
    const values = this.column.arguments(context, given);
    const named = this.column.inputs.map(({ name }, place) => [name, values[place]]);
    return [plan(), new Map([["_row", this.row], ...named])];
  }
};

export {
  language,
  gettext,
  applied,
  RuleError,
  fail,
  gcd,
  compareIntegers,
  grouped,
  sum,
  bigintCost,
  addCount,
  tally,
  combined,
  convolve,
  convolutionPower,
  binomial,
  Pool,
  poolDistribution,
  Fraction,
  isNumber,
  integerRatio,
  lcm,
  ratio,
  exact,
  floor,
  compareNumbers,
  readNumber,
  RANDOM,
  Dice,
  Unknown,
  UNKNOWN,
  known_value,
  Range,
  Fields,
  Measure,
  Rule,
  own,
  wordsOf,
  INTEGER,
  asMap,
  convert,
  fields,
  lookUp,
  Row,
  Table,
  add,
  subtract,
  multiply,
  divide,
  negate,
  abs_,
  floor_divide,
  modulo,
  ceil_,
  power,
  compare,
  chain,
  contains,
  sum_,
  min_,
  max_,
  average,
  length,
  any_,
  all_,
  sorted_,
  reversed_,
  slice_,
  rows,
  at,
  unique,
  matches,
  item,
  find,
  text,
  upper,
  lower,
  capitalize,
  is_known,
  known_cell,
  grid_cell,
  known_grid_cell,
  known_grid_cells,
  present,
  refuse,
  record,
  RuleColumn,
  RuleCell
};
