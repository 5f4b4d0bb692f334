"""Dice as a formula with the same odds in Foundry VTT, where `x` explodes and d66 has 66 sides."""

from itertools import pairwise

from rulewright.runtime.dice import Dice
from rulewright.runtime.pools import Selection, adds_dice
from rulewright.runtime.terms import (
    MOST_EXPLOSIONS,
    CustomDie,
    Die,
    DigitDie,
    Exploding,
    Pool,
    Product,
    Rerolled,
    Scaled,
    Sum,
    Term,
)

# Foundry refuses to throw more dice than this in one term.
_MOST_DICE = 999


def foundry_formula(dice: Dice) -> str:
    return _formula(dice.tree)


def _formula(term: Term) -> str:
    formula = "".join(part if part[0] == "-" else f"+{part}" for part in _addends(term))
    return f"0{formula}" if formula[0] == "-" else formula[1:]


def _factor(term: Term) -> str:
    first, *rest = _addends(term)
    return f"({_formula(term)})" if rest or first[0] == "-" else first


def _addends(term: Term) -> list[str]:
    """The formulas that add up to the term."""
    match term:
        case Sum():
            parts = [part for inner in term.terms for part in _addends(inner)]
            return [*parts, str(term.constant)] if term.constant or not parts else parts
        case Scaled(factor=factor):
            times = f"*{abs(factor)}" if abs(factor) > 1 else ""
            return [f"{'-' if factor < 0 else ''}{_factor(term.term)}{times}"]
        case Product():
            return ["*".join(map(_factor, term.terms))]
        case DigitDie():
            return [*(f"1d6*{10**place}" for place in range(term.count - 1, 0, -1)), "1d6"]
        case CustomDie():
            return _custom_die(term)
        case Pool(die=Die() | Rerolled()):
            left = range(term.number, 0, -_MOST_DICE)
            return [_like_dice(term.die, min(number, _MOST_DICE)) for number in left]
        case Pool():
            return _addends(term.die) * term.number
        case Selection():
            return _selection(term)
    return [_like_dice(term, 1)]


def _like_dice(die: Term, number: int) -> str:
    """Foundry's limit on explosions is for all the dice of a term together."""
    match die:
        case Rerolled():
            return f"{_like_dice(die.die, number)}{'r' if die.once else 'rr'}{die.test}"
        case Exploding():
            return f"{_like_dice(die.die, number)}x{MOST_EXPLOSIONS * number}{die.test}"
    return f"{number}d{'F' if die.minimum < 0 else die.maximum}"


def _selection(pool: Selection) -> list[str]:
    die, number = pool.members[0]
    modifiers = "".join(f"{how}{count}" for how, count in pool.keeps)
    modifiers += f"cs{pool.test}" if pool.test else ""
    if adds_dice(die):
        return (
            [_like_dice(die, number) + modifiers]
            if pool.keeps
            else [_like_dice(die, 1) + modifiers] * number
        )
    # Foundry cannot count successes on Fate dice, except as a group.
    plain = isinstance(die, Die | Rerolled) and not (pool.test and die.minimum < 0)
    if plain and number <= _MOST_DICE:
        return [_like_dice(die, number) + modifiers]
    members = (_formula(member) for member, count in pool.members for _ in range(count))
    return [f"{{{','.join(members)}}}{modifiers}"]


def _custom_die(die: CustomDie) -> list[str]:
    """Foundry has no such die. Start at the lowest face, and roll for each step up to the next."""
    faces = sorted(die.frequencies().items())
    steps, sides = "", faces[-1][1]
    for (face, ways), (higher, _) in reversed(list(pairwise(faces))):
        sides += ways
        steps = f"1d{sides}cs>{ways}*({higher - face}{steps and '+'}{steps})"
    return [str(die.minimum), *filter(None, [steps])]
