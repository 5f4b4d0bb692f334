"""Numbers as people type them, and as they are shown."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from rulewright import limits
from rulewright.model.columns import Number
from rulewright.model.language import typed_language
from rulewright.problems import BadValueError, quoted
from rulewright.problems.codes import Code
from rulewright.runtime.format import MOST_PLACES as MOST_PLACES
from rulewright.runtime.format import PLACES as PLACES
from rulewright.runtime.format import show_number as show_number
from rulewright.runtime.format import with_point
from rulewright.runtime.language import respelled

MINUS_SIGNS = "-−–—‐‑"
_SPELLINGS = str.maketrans(MINUS_SIGNS + "‒⁄\u00a0\u2009\u202f", "-" * len(MINUS_SIGNS) + "-/   ")
WHOLE = r"(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+)"
_GROUPED = rf"(?:[1-9][0-9]{{0,2}}(?: [0-9]{{3}})+|{WHOLE})"
_INTEGER = re.compile(rf"([+-]?) ?({_GROUPED})")
_DECIMAL = re.compile(rf"([+-]?) ?({_GROUPED}?\.[0-9]+)")
_FRACTION = re.compile(rf"([+-]?) ?(?:({WHOLE}) +)?([0-9]+) ?/ ?([0-9]+)")
# A thousand times larger in one country than in another.
_EITHER = re.compile(r"([+-]? ?[1-9][0-9]{0,2})[.,]([0-9]{3})")
_CONTINENTAL = re.compile(r"[+-]? ?(?:[1-9][0-9]{0,2}(?:[. ][0-9]{3})+|[0-9]*)(?:,[0-9]+)?")
_THOUSANDS = re.compile(r"(?<![0-9.,])[1-9][0-9]{0,2}([., \u00a0\u202f])[0-9]{3}(?![0-9/])")
_VULGAR = re.compile("[¼-¾⅐-⅞]")


def plain_signs(text: str) -> str:
    """The text with every kind of dash as `-`, and every kind of space as a space."""
    if len(text) > limits.NUMBER_CHARACTERS:
        message = f"a number may be at most {limits.NUMBER_CHARACTERS} characters long"
        raise BadValueError(Code.TOO_LARGE, message)
    if text.isascii():
        return text.strip()
    spelled = _VULGAR.sub(lambda match: " " + unicodedata.normalize("NFKD", match[0]), text)
    digits = "".join(str(int(c)) if c.isdecimal() else c for c in spelled)
    return digits.translate(_SPELLINGS).strip()


def _with_english_marks(text: str) -> str:
    """As `plain_signs`. Where the project's language has a decimal comma, `1,5` is `1.5` too."""
    plain = plain_signs(text)
    if not typed_language().has_decimal_comma:
        return plain
    if either := _EITHER.fullmatch(plain):
        whole, rest = either.groups()
        decimal = f"{whole},{rest.rstrip('0') if rest.endswith('0') else rest + '0'}".rstrip(",")
        message = f"the mark in {quoted(text)} could be a decimal mark or separate thousands"
        hint = f"Write {whole}{rest} or {whole} {rest} for the one, and {decimal} for the other."
        raise BadValueError(Code.AMBIGUOUS_NUMBER, message, hint)
    return plain.replace(".", "").replace(",", ".") if _CONTINENTAL.fullmatch(plain) else plain


def unambiguous(figure: str) -> str:
    """A number that has English marks, as the project's language reads it too."""
    if not (typed_language().has_decimal_comma and _EITHER.fullmatch(figure)):
        return figure
    if "," in figure:
        return figure.replace(",", "")
    return figure.rstrip("0").rstrip(".") if figure.endswith("0") else f"{figure}0"


def parse_integer(text: str) -> int:
    if len(text) <= limits.NUMBER_CHARACTERS and text.isdecimal():
        return int(text)
    if match := _INTEGER.fullmatch(_with_english_marks(text)):
        return int(match[1] + _digits(match[2]))
    raise _not_a(text, "a whole number")


def parse_number(text: str) -> Number:
    plain = _with_english_marks(text)
    if match := _INTEGER.fullmatch(plain) or _DECIMAL.fullmatch(plain):
        whole, _, decimals = _digits(match[2]).partition(".")
        number = Fraction(int(match[1] + whole + decimals), 10 ** len(decimals))
    elif (match := _FRACTION.fullmatch(plain)) and int(match[4]):
        size = int(_digits(match[2] or "0")) + Fraction(int(match[3]), int(match[4]))
        number = -size if match[1] == "-" else size
    else:
        raise _not_a(text, "a number")
    return number.numerator if number.denominator == 1 else number


def _digits(grouped: str) -> str:
    return grouped.replace(",", "").replace(" ", "")


def _not_a(text: str, wanted: str) -> BadValueError:
    plain, hint = _with_english_marks(text), ""
    if re.fullmatch(r"[+-]?[0-9]+,[0-9]+", plain):
        hint = f"A comma only separates thousands. For a decimal, write {plain.replace(',', '.')}"
        hint += "." if wanted == "a number" else " and make the column's type `number`."
        hint += " For decimal commas, set `language` in tables/rulebook.yaml."
    elif wanted != "a number" and (_DECIMAL.fullmatch(plain) or _FRACTION.fullmatch(plain)):
        hint = "For fractions and decimals, make the column's type `number`."
    elif re.fullmatch(r"[0-9]*d[0-9]+.*", respelled("typed_dice", plain), re.IGNORECASE):
        hint = "For dice, make the column's type `dice`."
    elif (mended := with_digits(plain)) != plain and _INTEGER.fullmatch(mended):
        hint = f'Did you mean "{mended}"?'
    elif match := re.fullmatch(r"([+-]?[0-9][0-9.,/]*) ?([^0-9]+)", plain):
        hint = f'Write {match[1]}, and declare `unit: "{match[2]}"` on the column.'
    return BadValueError(Code.BAD_NUMBER, f"{quoted(text)} is not {wanted}", hint)


def with_digits(text: str) -> str:
    """The text with the letters that are easily taken for digits replaced by them."""
    return text.translate(str.maketrans("OoIl", "0011"))


def style_of(entered: Iterable[str]) -> frozenset[str]:
    """The number style of a column without `show`: the style in which its cells were written."""
    text = "\n".join(entered)
    grouped = _THOUSANDS.search(text) if typed_language().has_decimal_comma else "," in text
    marks = {"signed": "+" in text, "grouped": bool(grouped)}
    marks["fraction"] = "/" in text or bool(_VULGAR.search(text))
    return frozenset(style for style, found in marks.items() if found)


def exact_text(number: Number) -> str:
    """As an author would write it: a decimal where that is exact, and otherwise a fraction."""
    shown = with_point(number).replace("−", "-")
    return str(number) if shown.startswith("≈") else unambiguous(shown)
