"""The context of one call of a formula, with the functions that throw dice or count their work."""

from __future__ import annotations

from typing import overload

from .convert import exact
from .dice import Dice
from .draws import draw
from .errors import failure
from .notes import LISTENING
from .phrases import render
from .rules import refuse, text, unique
from .values import Grid, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from random import Random
    from typing import Any, TypeVar

    from .convert import Library
    from .rules import Number
    from .tables import RollTable, Row

    T = TypeVar("T")
    R = TypeVar("R", bound=Row)

_SMALL = frozenset((int, bool, type(None)))
MOST_WORK = 1_000_000
_WORK_OF_A_CELL = 10


class EvalContext:
    """One call of a formula, with the dice it rolls and the work it may still do."""

    # How deep in phrases it is.
    nesting = 0

    def __init__(self, library: Library, rng: Random | None = None) -> None:
        self.library = library
        self.rng = rng
        self.left = MOST_WORK
        self.notes = LISTENING.get()
        # Each roll, if someone wants them.
        self.thrown = self.notes.rolls if self.notes else None

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise self._exhausted()

    def _exhausted(self) -> Exception:
        return failure("too_much_work", limit=f"{MOST_WORK:,}")

    def charge(self, value: T) -> T:
        """Count every item: lists that share their parts are cheap to make, but not to read."""
        waiting: list[Any] = [value]
        while waiting:
            item = waiting.pop()
            if isinstance(item, Record):
                item = vars(item).values()
            elif type(item) is Grid:
                item = item._cells.values()
            elif type(item) is not tuple:
                if isinstance(item, str):
                    self.spend(len(item) // 10)
                continue
            self.spend(len(item))
            waiting += [part for part in item if type(part) not in _SMALL]
        return value

    def each(self, items: tuple[T, ...], work: int = 1) -> tuple[T, ...]:
        if items:
            self.spend(len(items) * work)
        return items

    def refuse_all(self, messages: tuple[str, ...], field: str | None = None) -> bool:
        if messages:
            refuse(" ".join(dict.fromkeys(messages)), field)
        return True

    def call(self, rule: Any, /, **given: object) -> Any:
        return rule._run(self, given)

    def as_declared(self, value: object, key: str) -> Any:
        return self.library(key).as_given(value)

    def range_(self, start: int, stop: int, step: int = 1) -> tuple[int, ...]:
        if step == 0:
            raise failure("zero_step")
        self.spend(max(-((start - stop) // step), 0))
        return tuple(range(start, stop, step))

    def concat(self, first: tuple[object, ...], second: tuple[object, ...]) -> object:
        return (*self.each(first), *self.each(second))

    def join(self, items: tuple[object, ...], between: str) -> str:
        texts = [text(item) for item in self.each(items)]
        self.spend(sum(map(len, texts)) + len(texts) * len(between))
        return between.join(texts)

    def dice(self, notation: str) -> Dice:
        dice = Dice(notation)
        # The odds of all but plain dice are counted as they are read.
        self.spend(100 if dice._terms.symmetric else 100 + dice.tree.work // 10)
        return dice

    def roll(self, dice: Dice) -> int:
        self.spend(dice._terms.throws)
        if self.thrown is None:
            return dice.roll(self.rng)
        self.thrown.append(dice.throw(self.rng))
        return self.thrown[-1].total

    def faces(self, dice: Dice) -> tuple[int, ...]:
        self.spend(dice._terms.throws)
        if self.thrown is None:
            return dice.faces(self.rng)
        from .throws import Throw

        throw: Any = Throw(self.rng)
        faces = dice.faces(throw)
        self.thrown.append(throw.rolled(dice, sum(faces)))
        return faces

    def roll_on(self, table: RollTable[R]) -> R:
        if not table._apart:
            return self.roll_row(table)
        self.spend(_WORK_OF_A_CELL * len(table._specs))
        return table._combine([self.roll_row(table, table._roll_for(c)) for c in table._apart])

    def roll_row(self, table: RollTable[R], column: str = "") -> R:
        row = table._row_for_roll(column, self.roll(table._roll(column)[0]))
        if self.thrown:
            vars(self.thrown[-1])["row"] = row
        return row

    def generate(self, source: object) -> str:
        return render(self, source)

    def a(self, source: object) -> str:
        from .nouns import inflected

        return inflected(self, source, "article")

    def counted(self, count: int, source: object) -> str:
        from .nouns import inflected

        noun = render(self, source) if abs(count) == 1 else inflected(self, source, "plural")
        return f"{count} {noun}"

    @overload
    def pick(self, source: RollTable[R], count: int) -> tuple[R, ...]: ...
    @overload
    def pick(self, source: tuple[T, ...], count: int) -> tuple[T, ...]: ...
    def pick(self, source: RollTable[Row] | tuple[object, ...], count: int) -> tuple[object, ...]:
        if isinstance(source, tuple):
            return self._draw([(item, 1) for item in unique(self.each(source))], count)
        if not source._apart:
            return self._draw(self._possible_rows(source, ""), count)
        # Each column gives all its cells before it repeats one, so the longest never does.
        columns = [self._possible_rows(source, source._roll_for(cell)) for cell in source._apart]
        _check_count(count, max(map(len, columns)))
        self.spend(_WORK_OF_A_CELL * len(source._specs) * count)
        drawn = [
            [
                row
                for done in range(0, count, len(rows) or 1)
                for row in self._draw(list(rows), min(count - done, len(rows) or 1))
            ]
            for rows in columns
        ]
        return tuple(map(source._combine, zip(*drawn, strict=True)))

    def _possible_rows(self, table: RollTable[R], column: str) -> list[tuple[Any, int]]:
        self.spend(len(table) + table.dice.tree.work // 10)
        return [(table[row], count) for row, count in table._frequencies(column).items() if count]

    def _draw(self, left: list[tuple[Any, int]], count: int) -> tuple[Any, ...]:
        _check_count(count, len(left))
        self.spend(count * len(left))
        picked = []
        for _ in range(count):
            item, sides, face = draw(left, self.rng)
            picked.append(item)
            if self.thrown is not None:
                from .throws import drawn

                self.thrown.append(drawn(item, sides, face))
        return tuple(picked)

    def mean(self, dice: Dice) -> Number:
        self.spend(dice.tree.work // 10)
        return exact(dice.mean)


def _check_count(count: int, available: int) -> None:
    if not 0 <= count <= available:
        raise failure("cannot_pick", count=count, available=available)
