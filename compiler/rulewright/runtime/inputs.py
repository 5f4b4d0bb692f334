"""Checks a formula's arguments. The generated code lets plain values pass without a call."""

from __future__ import annotations

from .convert import convert
from .errors import failure
from .values import Frozen, Grid, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping
    from typing import Any, Protocol, TypeVar

    from .context import EvalContext
    from .convert import Library

    T = TypeVar("T", covariant=True)

    class Check(Protocol[T]):
        def __call__(self, value: object, context: EvalContext | None = None, /) -> T: ...


_MOST_CACHED = 200
_CONTAINERS = (tuple, Record, Grid)
_IMMUTABLE = (Frozen, str, int)


def check(
    name: str,
    spec: Mapping[str, object],
    library: Library,
    results: Callable[[], Mapping[str, Callable[[EvalContext, Mapping[str, object]], object]]]
    | None = None,
) -> Check[Any]:
    """`results` has the formulas that inputs of type `result` name, by key.

    Formulas hand the same lists and rows on to each other, so it caches what it has accepted.
    """
    # By the id of a value that cannot change: that value, which keeps its id taken, and the answer.
    accepted: dict[int, tuple[object, object]] = {}

    def checked(value: object, context: EvalContext | None = None) -> Any:
        if known := accepted.get(id(value)):
            return known[1]
        find = _with_formulas(context, results()) if context and results else library
        answer = convert(spec, value, name, find)
        if len(accepted) > _MOST_CACHED:
            accepted.clear()
        if _cannot_change(value):
            accepted[id(value)] = value, answer
        accepted[id(answer)] = answer, answer
        return context.charge(answer) if context and isinstance(answer, _CONTAINERS) else answer

    return checked


def _cannot_change(value: object) -> bool:
    """A formula that is called for each line of a list is often given the whole list each time."""
    if type(value) is tuple:
        return all(isinstance(item, _IMMUTABLE) for item in value)
    return value is None or type(value) is str


def _with_formulas(context: EvalContext, formulas: Mapping[str, Callable[..., object]]) -> Library:
    def find(key: str) -> object:
        return (
            (lambda **given: formulas[key](context, given))
            if key in formulas
            else context.library(key)
        )

    return find


def by_name(names: Iterable[str], given: Mapping[str, object]) -> dict[str, object]:
    """An argument for each input, which is None where it is not given."""
    arguments = dict.fromkeys(names)
    for name in given.keys() - arguments.keys():
        raise failure(
            "unexpected" if arguments else "no_inputs", where=name, names=", ".join(arguments)
        )
    return arguments | dict(given)
