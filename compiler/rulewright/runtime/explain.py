"""Calls a formula, and gives with its result what a form would show beside that."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from .notes import LISTENING, Notes

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Explanation(Generic[T]):
    """A formula's result, with its warnings and what it offers."""

    result: T
    warnings: tuple[str, ...]
    """The message of each requirement with `warn` that is not met, once."""
    offers: Mapping[str, tuple[object, ...]]
    """What each of its `offers` lists. One for a field of a list has a tuple for each line."""


def explain(formula: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> Explanation[T]:
    """Call the formula with these arguments. It raises whatever the plain call would."""
    notes = Notes(formula.__name__)
    token = LISTENING.set(notes)
    try:
        result = formula(*arguments, **named)
    finally:
        LISTENING.reset(token)
    return Explanation(result, tuple(notes.warnings), notes.offers)
