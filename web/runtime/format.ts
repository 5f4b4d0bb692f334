// Writes numbers for readers. Mirrors format.py.
import { respelled } from "../i18n/gettext";
import { abs, type Exact, integerRatio } from "./numbers";

/** Exact, unless it starts with ≈. `show` has a column's styles, such as "signed". */
export function showNumber(number: Exact, show: readonly string[] = []): string {
  const has = (style: string) => show.includes(style);
  const [signed, bottom] = integerRatio(number);
  const top = abs(signed) * (has("percent") ? 100n : 1n);
  const sign = signed < 0n ? "−" : signed && has("signed") ? "+" : "";
  const whole = (n: bigint) => (has("grouped") ? n.toLocaleString("en") : `${n}`);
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
  const decimals = `.${`${unit + (scaled % unit)}`.slice(1)}`.replace(/\.?0*$/, "");
  const about = scaled * bottom === top * unit ? "" : "≈";
  const digits = whole(scaled / unit) + decimals + (has("percent") ? "%" : "");
  return about + sign + respelled("number", digits);
}
