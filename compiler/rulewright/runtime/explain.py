"""Calls a formula, and gives with its result what a form would show beside that."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar, cast

from .inputs import by_name
from .notes import LISTENING, Notes
from .throws import Rolled

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Explanation(Generic[T]):
    """A formula's result, with its warnings, what it offers and what it rolled."""

    result: T
    warnings: tuple[str, ...]
    """The message of each requirement with `warn` that is not met, once."""
    offers: Mapping[str, tuple[object, ...]]
    """What each of its `offers` lists. One for a field of a list has a tuple for each line."""
    rolls: tuple[Rolled, ...] = ()
    """Every roll in order, those of the formulas that it calls included."""


def explain(formula: Callable[P, T], /, *arguments: P.args, **named: P.kwargs) -> Explanation[T]:
    """Call the formula with these arguments. It raises whatever the plain call would.

    An input that is left out, or that the formula does not have, is an InputError that names it.
    """
    notes, call = Notes(getattr(formula, "__name__", "")), cast("Callable[..., T]", formula)
    given: dict[str, object] = named
    if getattr(formula, "__module__", "").endswith("._formulas"):
        code = formula.__code__
        names = code.co_varnames[len(arguments) : code.co_argcount + code.co_kwonlyargcount]
        rng = {"rng": named.pop("rng", None)}
        given = by_name((name for name in names if name != "rng"), named)
        given |= rng if "rng" in names else {}
    token = LISTENING.set(notes)
    try:
        result = call(*arguments, **given)
    finally:
        LISTENING.reset(token)
    notes.enter(notes.formula, "")
    return Explanation(result, tuple(notes.warnings), notes.offers, tuple(notes.rolls))
