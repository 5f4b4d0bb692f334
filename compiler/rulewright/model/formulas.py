"""Formulas, with their steps, requirements and examples."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from rulewright.model.expressions import Expression, Field, Type
from rulewright.model.keys import Key
from rulewright.model.prose import Prose
from rulewright.model.tables import (
    Column,
    Value,
)


@dataclass(frozen=True)
class Step:
    name: str
    title: str
    value: Expression
    # What later expressions call it in generated code; it differs where it hides an input.
    variable: str = ""
    about: Prose | None = None
    unit: str = ""
    show: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Requirement:
    """Checked once the first `after` steps are known. `message` is text around values to show."""

    that: Expression
    message: tuple[str | Expression, ...]
    after: int


@dataclass(frozen=True)
class Example:
    """A worked example, with its inputs as cell values and its outcome as readable text."""

    title: str
    given: Mapping[str, Value]
    rolls: tuple[int, ...]
    outcome: str


@dataclass(frozen=True)
class Formula:
    game: str
    name: str
    title: str
    inputs: Mapping[str, Column]
    steps: tuple[Step, ...]
    # Without a result, the formula gives a record of its steps.
    result: Step | None
    requires: tuple[Requirement, ...]
    # The type of each input, and of what it gives.
    takes: tuple[Field, ...]
    returns: Type
    rolls: bool = False
    reads_unknown: bool = False
    helper: bool = False
    about: Prose | None = None
    examples: tuple[Example, ...] = ()

    @property
    def key(self) -> Key:
        return Key.of(self.game, self.name)
