"""What `table.generate` gives."""

from __future__ import annotations

from random import Random
from typing import Any

from .context import EvalContext
from .throws import Rolled


class Generated:
    """A finished `text`, which is also its `str()`, with the `rolls` behind it in order."""

    text: str
    rolls: tuple[Rolled, ...]

    def __init__(self, table: Any, rng: Random | None) -> None:
        context = EvalContext(table._library, rng)
        context.thrown = []
        self.text = context.generate(table)
        self.rolls = tuple(context.thrown)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Generated({self.text!r})"
