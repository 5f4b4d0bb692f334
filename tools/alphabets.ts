// Prints each language's alphabet as ICU collates it, which neither Python nor Babel knows:
// npx jiti tools/alphabets.ts > compiler/rulewright/i18n/alphabets.json

const span = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, n) => String.fromCodePoint(first + n));
const pairs = (starts: string[], ends: string[]) => starts.flatMap((a) => ends.map((b) => a + b));
const bare = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "");

const ASCII = span(0x61, 0x7a);
// Latin with its extensions for Europe and Vietnam, Greek and Cyrillic.
const LETTERS = [
  ...[span(0x61, 0x17e), [..."ơưșțə"], span(0x1ea0, 0x1ef9), span(0x3ac, 0x3ce)].flat(),
  ...[span(0x430, 0x45f), [..."ґғқңүұҳһӣӯәөҷ"]].flat(),
].filter((letter) => /\p{Ll}/u.test(letter) && !"µßŉς".includes(letter));

function alphabet(language: string) {
  const { compare } = new Intl.Collator(language, { sensitivity: "base" });
  const exactly = new Intl.Collator(language).compare;
  // U+FFFF sorts last, so what follows it is a letter of its own, as the Czech ch is.
  const isOne = (text: string) => compare(text, `${text.slice(0, -1)}\uffff`) > 0;
  const digraphs = pairs(ASCII, [...ASCII, "ž"]).filter(isOne);
  const joined = [...digraphs, ...pairs(digraphs, ASCII).filter(isOne)];
  const twos = pairs(ASCII, ASCII).filter((two) => !joined.includes(two));

  const letters: string[] = [];
  const same: Record<string, string> = {};
  const ordered = [...LETTERS, ...joined].sort(
    (a, b) => compare(a, b) || a.length - b.length || exactly(a, b),
  );
  for (const letter of ordered) {
    const like = [...letters.slice(-1), ...twos].find((other) => !compare(other, letter));
    if (!like) letters.push(letter);
    else if (like !== bare(letter)) same[letter] = like;
  }
  // Hungarian writes cs twice as ccs.
  for (const one of joined)
    if (!compare(one[0] + one, one + one) && one[0] !== one[1]) same[one[0] + one] = one + one;
  const capitals = letters
    .filter((letter) => letter.toLocaleUpperCase(language) !== letter.toUpperCase())
    .map((letter) => [letter, letter.toLocaleUpperCase(language)]);
  const small = [..."Iİ"]
    .filter((letter) => letter.toLocaleLowerCase(language) !== letter.toLowerCase())
    .map((letter) => [letter, letter.toLocaleLowerCase(language)]);
  return JSON.stringify({
    letters: letters.join(" "),
    same,
    capitals: Object.fromEntries(capitals),
    small: Object.fromEntries(small),
  });
}

const two = pairs(ASCII, ASCII);
const codes = new Set(Intl.Collator.supportedLocalesOf([...two, ...pairs(two, ASCII)]));
const usual = alphabet("en");
const lines = [...codes]
  .filter((code) => !code.includes("-"))
  .sort()
  .map((code) => [code, alphabet(code)])
  .filter(([code, own]) => code === "en" || own !== usual)
  .map(([code, own]) => `"${code}": ${own}`);
const source = `"source": "CLDR ${process.versions.cldr}, by tools/alphabets.ts. Do not edit."`;
console.log(`{\n${[source, ...lines].join(",\n")}\n}`);
