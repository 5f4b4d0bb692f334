// Text as it is matched. runtime/matching.py mirrors it.

/** Letters that have no accent to take off, and signs that a keyboard lacks. */
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
  "−": "-",
  "⁄": "/",
};

const THOUSANDS = /(\d)[,.\u00a0\u202f](?=\d{3}(?!\d))/g;
// A figure keeps its minus, its decimal mark, and the stroke of a fraction such as 1/2.
const ASCII_WORD = /(?:\B-(?=\d))?(?:\b\d\/(?=\d\b)|\d[.,](?=\d)|[a-z\d])+/g;
const WORD = /(?:\B-(?=\d))?(?:\b\d\/(?=\d\b)|\d[.,](?=\d)|[\p{L}\p{N}\p{M}])+/gu;

/** Lower-case words between single spaces, without accents, dots or apostrophes. */
export function fold(text: string): string {
  if (/^[A-Za-z\d]+(?: [A-Za-z\d]+)*$/.test(text)) return text.toLowerCase();
  const plain = text.replace(THOUSANDS, "$1").replace(/['‘’ʼ`´]|\.(?!\d)/g, "");
  const words = /^[\t -~·]*$/.test(plain)
    ? plain.toLowerCase().match(ASCII_WORD)
    : plain
        .normalize("NFKD")
        .toLowerCase()
        .replace(/\p{Mn}/gu, "")
        .replace(/[ßæœøđðþłı−⁄]/g, (letter) => PLAIN[letter])
        .match(WORD);
  return words?.join(" ").replaceAll(",", ".") ?? "";
}

/** The whole number that a text is, if it is one. `00` is the 100 of percentile dice. */
export function numberIn(text: string): number | undefined {
  const plain = text
    .trim()
    .replace("−", "-")
    .replace(/,(?=\d{3})/g, "");
  return plain === "00" ? 100 : /^-?\d+$/.test(plain) ? Number(plain) : undefined;
}
