"""Dice as a formula with the same odds in Foundry VTT, where `x` explodes and d66 has 66 sides."""

from rulewright.runtime.dice import Dice
from rulewright.runtime.odds import Term

# Foundry refuses to throw more dice than this in one term.
_MOST_DICE = 999
_D66 = "1d6*10+1d6"


def foundry_formula(dice: Dice) -> str:
    flat, terms = dice.parts
    parts = [_signed(term) for term in terms]
    if flat or not parts:
        parts.append(f"{flat:+}")
    formula = "".join(parts)
    return f"0{formula}" if formula[0] == "-" else formula[1:]


def _signed(term: Term) -> str:
    throws = _throws(term)
    total = "+".join(throws)
    if term.times != 1 and (len(throws) > 1 or total == _D66):
        total = f"({total})"
    factor = f"*{abs(term.times)}" if abs(term.times) != 1 else ""
    return f"{'-' if term.times < 0 else '+'}{total}{factor}"


def _throws(term: Term) -> list[str]:
    """The formulas that add up to the term."""
    sides = "F" if term.low < 0 else term.high
    one = _D66 if term.digits else f"1d{sides}"
    if term.keep < term.number:
        keep = f"{'kl' if term.lowest else 'kh'}{term.keep}"
        if term.digits or term.number > _MOST_DICE:
            return [f"{{{','.join([one] * term.number)}}}{keep}"]
        return [f"{term.number}d{sides}{keep}"]
    if term.digits:
        return [one] * term.number
    return [f"{min(left, _MOST_DICE)}d{sides}" for left in range(term.number, 0, -_MOST_DICE)]
