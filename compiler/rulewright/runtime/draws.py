"""Drawing without replacement. `pick` in context.ts mirrors it."""

from __future__ import annotations

from .errors import failure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from random import Random

# What JavaScript can throw exactly.
_MOST_SIDES = 2**48


def draw(left: list[tuple[object, int]], rng: Random | None) -> tuple[object, int, int]:
    """Take an item out, by one die with a side for each way to get any of those that are left.

    Gives the item, the die's sides and its face.
    """
    from random import randint

    sides = sum(weight for _, weight in left)
    if sides > _MOST_SIDES:
        raise failure("too_many_sides")
    face = rest = rng.randint(1, sides) if rng else randint(1, sides)
    place = 0
    while (rest := rest - left[place][1]) > 0:
        place += 1
    return left.pop(place)[0], sides, face
