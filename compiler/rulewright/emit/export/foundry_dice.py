"""Dice as a formula with the same odds in Foundry VTT, where `x` explodes and d66 has 66 sides."""

from rulewright.runtime.dice import Dice
from rulewright.runtime.terms import Die, DigitDie, Keep, Pool, Scaled, Term

# Foundry refuses to throw more dice than this in one term.
_MOST_DICE = 999


def foundry_formula(dice: Dice) -> str:
    parts = [_signed(term) for term in dice.tree.terms]
    if dice.tree.constant or not parts:
        parts.append(f"{dice.tree.constant:+}")
    formula = "".join(parts)
    return f"0{formula}" if formula[0] == "-" else formula[1:]


def _signed(term: Term) -> str:
    if not isinstance(term, Scaled):
        return f"+{'+'.join(_addends(term))}"
    addends, factor = _addends(term.term), abs(term.factor)
    total = addends[0] if len(addends) == 1 else f"({'+'.join(addends)})"
    return f"{'-' if term.factor < 0 else '+'}{total}{f'*{factor}' if factor > 1 else ''}"


def _addends(term: Term) -> list[str]:
    """The formulas that add up to the term."""
    match term:
        case DigitDie():
            return [*(f"1d6*{10**place}" for place in range(term.count - 1, 0, -1)), "1d6"]
        case Die():
            return [f"1d{_sides(term)}"]
        case Pool(die=DigitDie()):
            return _addends(term.die) * term.number
        case Pool():
            left = range(term.number, 0, -_MOST_DICE)
            return [f"{min(number, _MOST_DICE)}d{_sides(term.die)}" for number in left]
        case Keep(pool=pool):
            keep, dice = f"k{'l' if term.lowest else 'h'}{term.kept}", _addends(pool)
            one_by_one = ",".join(["+".join(_addends(pool.die))] * pool.number)
            return [f"{dice[0]}{keep}" if len(dice) == 1 else f"{{{one_by_one}}}{keep}"]
    raise NotImplementedError(type(term).__name__)


def _sides(die: Die) -> str:
    return "F" if die.minimum < 0 else str(die.maximum)
