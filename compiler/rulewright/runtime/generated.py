"""What `table.generate` gives."""

from __future__ import annotations

from .context import EvalContext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from random import Random
    from typing import Any


class Rolled:
    """One roll behind a text: its `dice`, their `total`, and the `row` that they gave, if any."""

    def __init__(self, dice: str, total: int, row: Any) -> None:
        self.dice, self.total, self.row = dice, total, row

    def __repr__(self) -> str:
        return f"{self.dice}: {self.total}{f' {self.row!r}' if self.row else ''}"


class Generated:
    """A finished `text`, which is also its `str()`, with the `rolls` behind it in order."""

    def __init__(self, table: Any, rng: Random | None) -> None:
        context = EvalContext(table._library, rng)
        context.thrown = []
        self.text = context.generate(table)
        self.rolls = tuple(Rolled(*thrown) for thrown in context.thrown)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Generated({self.text!r})"
