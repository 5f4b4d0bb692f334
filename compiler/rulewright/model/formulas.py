"""Formulas, with their steps, requirements and examples."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rulewright.model.columns import Column, Value
from rulewright.model.expressions import (
    Clause,
    Comprehension,
    Expression,
    Field,
    Node,
    Type,
    Variable,
)
from rulewright.model.keys import Key
from rulewright.model.prose import Prose

# A value within a message or a sentence: {name} or {name.column}.
PLACEHOLDER = re.compile(r"(?<!\{)\{([^\W\d][\w.]*)\}(?!\})")
# The source of the part of a message that adds an s unless the number before it is 1.
PLURAL = "(s)"
# The Python names of an input and of the fields within it.
InputPath = tuple[str, ...]


@dataclass(frozen=True)
class Step:
    name: str
    title: str
    value: Expression
    # The step's name in generated code. It differs from `name` if it shadows an input.
    variable: str = ""
    about: Prose | None = None
    unit: str = ""
    show: frozenset[str] = frozenset()
    # The unit after 1, if the author gives it.
    singular: str = ""


@dataclass(frozen=True)
class Requirement:
    """Checked once the first `after` steps are known. `message` is text around values to show."""

    that: Expression
    message: tuple[str | Expression, ...]
    after: int
    # The Python names of the inputs that a form marks, if the author names any.
    fields: tuple[str, ...] = ()
    # If it is checked for each item: those items, as a comprehension that sets its variables.
    each: Expression | None = None
    # Whether it is only shown, and stops nothing.
    warn: bool = False

    @property
    def clauses(self) -> tuple[Clause, ...]:
        loops = self.each.tree if self.each else None
        return loops.clauses if isinstance(loops, Comprehension) else ()


@dataclass(frozen=True)
class Offer:
    """The rows or choices that a form offers for an input, or for a field within one."""

    path: InputPath
    items: Expression
    # The path of each field at or below `path` that takes such items.
    pickers: tuple[InputPath, ...]
    # Within `depth` lists: the line of the innermost, and all such lines if the formula has them.
    line: Variable | None = None
    depth: int = 0
    lines: Node | None = None

    @property
    def name(self) -> str:
        return ".".join(self.path)


@dataclass(frozen=True)
class RecordValue:
    """A record that a formula gave, by its fields' Python names."""

    fields: Mapping[str, Value]


@dataclass(frozen=True)
class Example:
    """A worked example. An input of type `result` is given as that formula's own inputs."""

    title: str
    given: Mapping[str, Value]
    rolls: tuple[int, ...]
    # The result, or the steps that the example names. Rows and tables in them are Targets.
    results: tuple[tuple[Step, Value], ...] = ()
    # The author's message, if the example shows a refusal.
    refusal: str = ""
    warnings: tuple[str, ...] = ()
    # The lowest and highest face of the die that each roll goes to.
    dice: tuple[tuple[int, int], ...] = ()
    # Its place among those that are written, of which a supplement may have dropped some.
    place: int = field(default=0, compare=False, repr=False)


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
    # Its work, if that is small and the same on every call. It then needs no run to count it.
    fixed_work: int = 0
    reads_unknown: bool = False
    helper: bool = False
    about: Prose | None = None
    examples: tuple[Example, ...] = ()
    offers: tuple[Offer, ...] = ()
    # The file that it is in, relative to the project.
    source: str = ""
    secret: bool = False

    @property
    def key(self) -> Key:
        return Key.of(self.game, self.name)

    def offer_at(self, picker: InputPath) -> Offer | None:
        """One for the field itself wins over one for the whole input."""
        offers = (offer for offer in self.offers if picker in offer.pickers)
        return max(offers, key=lambda offer: len(offer.path), default=None)
