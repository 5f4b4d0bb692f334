"""Booleans and dice as authors write them."""

from rulewright.columns.numbers import with_digits
from rulewright.problems import BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.runtime import notation
from rulewright.runtime.dice import Dice
from rulewright.runtime.errors import InputError, LimitError


def parse_boolean(text: str) -> bool:
    if text.lower() not in ("true", "yes", "false", "no"):
        message = f"{quoted(text)} is neither true nor false"
        raise BadValueError(Code.BAD_BOOLEAN, message, "Write true, false, yes or no.")
    return text.lower() in ("true", "yes")


def parse_dice(text: str) -> Dice:
    """Dice as an author types them, who may well write a span with a hyphen."""
    try:
        return Dice(notation.parse(text, notation.ALL_DASHES)[0])
    except LimitError as error:
        raise BadValueError(Code.TOO_LARGE, str(error)) from None
    except notation.SpanError as error:
        hint = _span_hint(error.low, error.high)
        raise BadValueError(Code.BAD_DICE, " ".join(str(error).split()), hint) from None
    except InputError as error:
        try:
            hint = f'Did you mean "{Dice(with_digits(text))}"?'
        except (InputError, LimitError):
            hint = f"Dice are written as {listed(notation.EXAMPLES, 20, 'or')}."
        raise BadValueError(Code.BAD_DICE, " ".join(str(error).split()), hint) from None


def _span_hint(low: str, high: str) -> str:
    if not (low.isdecimal() and int(low) < int(high)):
        return f"For a span, use a `text` column. To subtract, write -{high}+{low}."
    first, width = int(low), int(high) - int(low)
    fitting = [(width // (n - 1), n) for n in (20, 12, 10, 8, 6, 4, 3) if width % (n - 1) == 0]
    count, sides = min(fitting or [(1, width + 1)], key=lambda dice: (dice[0] != first, dice[0]))
    dice = f"{count}d{sides}{f'{first - count:+}' if first != count else ''}"
    return f"Write dice that roll {low} to {high}, such as {dice}, or use a `range` column."
