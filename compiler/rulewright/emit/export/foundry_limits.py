"""The test that Foundry VTT makes of a table before it draws, and how to pass it."""

import re

from rulewright.runtime.dice import Dice

# Foundry throws an error past this many further rolls, and the whole draw is lost.
MOST_FURTHER_ROLLS = 5
_MODIFIERS = "(?:[a-z]+[<>=]*[0-9]+(?:[<>=]+[0-9]+)?)*"
_TOKEN = re.compile(rf"([0-9]+)(?:d([0-9]+|F){_MODIFIERS})?|\}}{_MODIFIERS}|.")


def unrolled_totals(formula: str, dice: Dice, ranges: list[tuple[int, int]]) -> list[int]:
    """Totals that the dice never give, but that the table needs results for.

    Foundry totals the formula with every die lowest, then highest, without its modifiers: 7 and 42
    for `7d6kh1`. It refuses a table whose ranges lie wholly outside those. It takes a bound of 0
    for none, and may then use any other result's in its place.
    """
    lowest, highest = _bare_total(formula, highest=False), _bare_total(formula, highest=True)
    above, below = max(lowest, dice.maximum + 1, 1), min(highest, dice.minimum - 1, -1)
    added: list[int] = []
    while ranges:
        starts, ends = ([*(span[side] for span in ranges), *added] for side in (0, 1))
        if (max(ends) or min(ends)) < lowest:
            added.append(above)
        elif (min(starts) or max(starts)) > highest:
            added.append(below)
        else:
            break
    return added


def _bare_total(formula: str, *, highest: bool) -> int:
    # For each open bracket: the sum so far, and the product that is being multiplied.
    groups = [[0, 1]]
    for token in _TOKEN.finditer(formula):
        sign, count, sides = token[0][0], token[1], token[2]
        if count:
            faces = (-1, 1) if sides == "F" else (1, int(sides or 1))
            groups[-1][1] *= int(count) * faces[highest]
        elif sign in "({":
            groups.append([0, 1])
        elif sign in ")}":
            inner = sum(groups.pop())
            groups[-1][1] *= inner
        elif sign != "*":
            groups[-1] = [sum(groups[-1]), -1 if sign == "-" else 1]
    return sum(groups[0])
