"""One roll, with each face that fell. It finds what the marks of web/runtime/terms.ts show."""

from __future__ import annotations

import random
from typing import Any

from .pools import Selection, adds_dice, kept_slice
from .terms import Compound, CustomDie, Pool, Rerolled, Term
from .values import Record


class Rolled(Record):
    """One roll: its `dice` as text, and their `total`."""

    dice: str
    total: int
    faces: tuple[int, ...]
    """Every face in the order in which it fell, the dropped ones too."""
    dropped: tuple[int, ...]
    """Those of them that were rerolled or not kept."""
    row: Any
    """The row that it gave, if it was a roll on a table."""
    step: str
    """In an explanation, the formula's step that made it."""

    def __repr__(self) -> str:
        return f"{self.dice}: {self.total}{f' {self.row!r}' if self.row else ''}"


def drawn(item: object, sides: int, face: int) -> Rolled:
    """One item of a `pick`."""
    row = item if hasattr(item, "_cells") else None
    dice = f"a draw from {sides}"
    return Rolled(dice=dice, total=face, faces=(face,), dropped=(), row=row, step="")


class Throw:
    """Throws dice, and then reads the same faces again to see which of them counted."""

    def __init__(self, rng: random.Random | None) -> None:
        self._randint = (rng or random).randint
        self._thrown: list[int] = []
        self._faces: dict[int, int] = {}
        self._dropped: set[int] = set()
        self._at = 0

    def randint(self, low: int, high: int) -> int:
        if self._at == len(self._thrown):
            self._thrown.append(self._randint(low, high))
        self._at += 1
        return self._thrown[self._at - 1]

    def rolled(self, dice: Any, total: int) -> Rolled:
        self._at = 0
        self._read(dice._terms)
        faces = tuple(self._faces.get(at, face) for at, face in enumerate(self._thrown))
        dropped = tuple(faces[at] for at in sorted(self._dropped))
        return Rolled(dice=str(dice), total=total, faces=faces, dropped=dropped, row=None, step="")

    def _read(self, term: Term) -> None:
        if isinstance(term, Selection):
            self._read_selection(term)
        elif isinstance(term, Compound | Pool):
            for inner in term.terms if isinstance(term, Compound) else [term.die] * term.number:
                self._read(inner)
        else:
            start, face = self._at, term.roll(self.randint)
            if isinstance(term, CustomDie):
                self._faces[start] = face
            elif isinstance(term, Rerolled):
                self._dropped.update(range(start, self._at - 1))

    def _read_selection(self, selection: Selection) -> None:
        dice: list[tuple[int, range]] = []
        for die in (die for die, number in selection.members for _ in range(number)):
            start = self._at
            if adds_dice(die):
                faces = enumerate(die.faces(self.randint), start)
                dice += [(face, range(at, at + 1)) for at, face in faces]
            else:
                dice.append((die.roll(self.randint), range(start, self._at)))
                self._at = start
                self._read(die)
        dice.sort(key=lambda die: die[0])
        low, high = kept_slice(selection.keeps, len(dice))
        self._dropped.update(at for _, places in dice[:low] + dice[high:] for at in places)
