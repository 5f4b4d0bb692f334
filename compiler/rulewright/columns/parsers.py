"""Booleans and dice as authors write them."""

import re
from collections.abc import Mapping
from contextlib import suppress

from rulewright.columns.numbers import with_digits
from rulewright.i18n.vocabulary import DIE_LETTERS, TRUE_AND_FALSE
from rulewright.model.language import cached_by_language, typed_language
from rulewright.names import python_name
from rulewright.problems import BadValueError, listed, quoted
from rulewright.problems.codes import Code
from rulewright.runtime import notation
from rulewright.runtime.dice import Dice, already_parsed
from rulewright.runtime.errors import InputError, LimitError
from rulewright.runtime.pools import Selection
from rulewright.runtime.terms import Term


def parse_boolean(text: str) -> bool:
    language = typed_language()
    yes, no = (language.words.get(word, word).lower() for word in ("yes", "no"))
    true, false = TRUE_AND_FALSE.get(language.base, ("true", "false"))
    if text.lower() not in ("true", "yes", "false", "no", yes, no, true, false):
        message = f"{quoted(text)} is neither true nor false"
        raise BadValueError(Code.BAD_BOOLEAN, message, f"Write true, false, {yes} or {no}.")
    return text.lower() in ("true", "yes", yes, true)


@cached_by_language(4096)
def parse_dice(text: str) -> Dice:
    """Dice as an author types them, who may well write a span with a hyphen."""
    try:
        dice = already_parsed(*notation.parse(text, notation.ALL_DASHES))
    except LimitError as error:
        raise BadValueError(Code.TOO_LARGE, str(error)) from None
    except notation.SpanError as error:
        hint = _span_hint(error.low, error.high)
        raise BadValueError(Code.BAD_DICE, " ".join(str(error).split()), hint) from None
    except notation.UnreadableError as error:
        hint = _reading_hint(text, error.rest)
        raise BadValueError(Code.BAD_DICE, " ".join(str(error).split()), hint) from None
    except InputError as error:
        raise BadValueError(Code.BAD_DICE, " ".join(str(error).split())) from None
    if dice.minimum == dice.maximum and any(map(_never_succeeds, dice.tree.pools())):
        message = f"{quoted(text)} counts the dice that pass, and none can"
        hint = 'To compare the total, use a formula such as chance(dice("2d6") >= 8).'
        raise BadValueError(Code.BAD_DICE, message, hint)
    return dice


def own_dice(spellings: Mapping[str, Dice | None]) -> list[tuple[Dice, Dice]]:
    """What the runtime respells. A meaning is left alone, since stored cells already hold it."""
    pairs = [(Dice(text), means) for text, means in spellings.items() if means]
    return [(typed, means) for typed, means in pairs if typed not in spellings.values()]


def as_meant(dice: Dice, spellings: Mapping[str, Dice | None]) -> Dice:
    """What a game means by these dice, given the `dice` of its game.yaml."""
    return next((means for text, means in spellings.items() if means and Dice(text) == dice), dice)


def _never_succeeds(pool: Term) -> bool:
    return isinstance(pool, Selection) and pool.test is not None and not pool.maximum


def other_letter_hint(text: str) -> str:
    """For dice such as `2W6`, in a project whose language has another letter."""
    if not (found := re.match(r"\s*[0-9]*([^\W\d_])[0-9]", text)):
        return ""
    letter = found[1].lower()
    tags = sorted(tag for tag, letters in DIE_LETTERS.items() if letters[0].lower() == letter)
    if not tags or typed_language().base in tags:
        return ""
    return (
        f"For dice with the letter {found[1]}, set `language` in tables/rulebook.yaml to "
        f"{listed(tags, last='or')}."
    )


def _reading_hint(text: str, rest: str) -> str:
    with suppress(InputError, LimitError):
        return f'Did you mean "{Dice(with_digits(text))}"?'
    if hint := other_letter_hint(text):
        return hint
    dice = text.strip().removesuffix(rest).strip()
    if divisor := re.fullmatch(r"[/÷]\s*([0-9]+)", rest):
        formula = f'floor(roll(dice("{dice}")) / {divisor[1]})'
        return f"Division needs a rounding, so use a formula: {formula}."
    if name := re.fullmatch(r"([-+])\s*([^\W\d][\w ]*)", rest):
        added = f"{name[1]} {python_name(name[2].lower())}"
        return f'Dice hold only numbers. For a name, use a formula: roll(dice("{dice}")) {added}.'
    return f"Dice are written as {listed(notation.EXAMPLES, 20, 'or')}."


def _span_hint(low: str, high: str) -> str:
    if not (low.isdecimal() and int(low) < int(high)):
        return f"For a span, use a `text` column. To subtract, write -{high}+{low}."
    first, width = int(low), int(high) - int(low)
    fitting = [(width // (n - 1), n) for n in (20, 12, 10, 8, 6, 4, 3) if width % (n - 1) == 0]
    count, sides = min(fitting or [(1, width + 1)], key=lambda dice: (dice[0] != first, dice[0]))
    dice = f"{count}d{sides}{f'{first - count:+}' if first != count else ''}"
    return f"Write dice that roll {low} to {high}, such as {dice}, or use a `range` column."
