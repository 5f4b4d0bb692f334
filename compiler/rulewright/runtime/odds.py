"""`odds`: the exact chance of each outcome of a formula."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Generic, ParamSpec, Protocol, TypeVar, overload

from .combined import Combined
from .dice import Dice
from .distributions import OddsContext
from .errors import failure
from .frequencies import mean_of
from .lazy import find
from .odds_plan import OddsPlan
from .rule_cells import Rule
from .tables import Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .convert import Library

    _Begun = tuple[Library, OddsPlan, dict[str, Any]]

T = TypeVar("T")
S = TypeVar("S", covariant=True)
P = ParamSpec("P")


class HasSteps(Protocol[S]):
    """The result of a formula of steps. To a type checker, `_odds` has the odds of each."""

    @property
    def _odds(self) -> S: ...


class _Call:
    """One call of a formula or a rule cell, of whose values the odds can be asked."""

    def __init__(self, formula: Any, args: tuple[Any, ...], inputs: dict[str, Any]) -> None:
        # An iterator can be read only once, and unpickling reads it again.
        inputs = {n: tuple(v) if isinstance(v, Iterator) else v for n, v in inputs.items()}
        self._asked = formula, args, inputs
        begin = _begin_rule if isinstance(formula, Rule) else _begin_formula
        self.library, self.plan, self.known = begin(formula, args, inputs)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Call, self._asked

    def frequencies(self, path: str) -> dict[Any, int]:
        frequencies = self.plan.distribution(
            OddsContext(self.library), self.known, (path,)
        ).frequencies()
        # Most outcomes have an order of their own, which is the quickest.
        for rank in (None, _rank):
            with suppress(TypeError):
                return {key: frequencies[key] for key in sorted(frequencies, key=rank)}
        return frequencies


def _certain(result: object) -> OddsPlan:
    return OddsPlan([("value", "it", (), 0, lambda _: result, None)], {"": "it"})


def _begin_rule(rule: Rule, args: tuple[Any, ...], inputs: dict[str, Any]) -> _Begun:
    library = rule._column.library
    planned = rule._plan(OddsContext(library), rule._named(args, inputs))
    plan, known = planned or (_certain(rule(*args, **inputs)), {})
    return library, plan, known


def _planned(formula: Any) -> Any:
    """Its plan if it rolls, and the class of its odds if it gives its steps."""
    game, _, module = getattr(formula, "__module__", "").rpartition(".")
    if module != "_formulas" or not hasattr(formula, "__code__"):
        raise TypeError(
            "odds takes Dice, or a formula and then its inputs, as in odds(game.attack, skill=3)"
        )
    return find(f"{game}._odds:FORMULAS")[formula.__name__]


def _begin_formula(formula: Any, args: tuple[Any, ...], inputs: dict[str, Any]) -> _Begun:
    plan, library = _planned(formula)[0], formula.__globals__["_library"]
    if not plan:
        return library, _certain(formula(*args, **inputs)), {}
    names = formula.__code__.co_varnames[: formula.__code__.co_argcount]
    if len(args) > len(names) or inputs.keys() & names[: len(args)]:
        raise failure("too_many_inputs", formula=formula.__name__)
    given = inputs | dict(zip(names, args, strict=False))
    return library, plan, plan.begin(OddsContext(library), given)


def _rank(outcome: object) -> tuple[bool, object]:
    return outcome is not None, outcome.id if isinstance(outcome, Row) else outcome


class Odds(Mapping[T, Fraction]):
    """A read-only mapping of each outcome to its chance. One that cannot happen has chance 0."""

    def __init__(self, frequencies: dict[Any, int]) -> None:
        self._frequencies = frequencies

    @cached_property
    def _total(self) -> int:
        return sum(self._frequencies.values())

    def __getitem__(self, outcome: T | str) -> Fraction:
        """A row may be given by its id or name, and one that is rolled apart by its text."""
        if isinstance(outcome, str):
            row = next((one for one in self._frequencies if one is not None), None)
            if isinstance(row, Combined):
                named = sum(
                    count for one, count in self._frequencies.items() if str(one) == outcome
                )
                return Fraction(named, self._total)
            if isinstance(row, Row):
                row, counts = row._table.find(outcome), self._frequencies.items()
                return Fraction(
                    sum(n for one, n in counts if one and one._identity is row), self._total
                )
        return Fraction(self._frequencies.get(outcome, 0), self._total)

    def __contains__(self, outcome: Any) -> bool:
        with suppress(KeyError):
            return self[outcome] > 0
        return False

    def __iter__(self) -> Iterator[T]:
        return iter(self._frequencies)

    def __len__(self) -> int:
        return len(self._frequencies)

    def __repr__(self) -> str:
        return f"Odds({{{', '.join(f'{key!r}: {chance}' for key, chance in self.items())}}})"

    def _repr_html_(self) -> str:
        from .notebook import odds_table

        return odds_table(self)

    def floats(self) -> dict[T, float]:
        """Each outcome with its chance as a float, for plotting."""
        return {outcome: count / self._total for outcome, count in self._frequencies.items()}

    def _numbers(self) -> dict[int | Fraction, int]:
        numbers = {key: count for key, count in self._frequencies.items() if key is not None}
        if not all(isinstance(key, int | Fraction) for key in numbers):
            raise TypeError("these outcomes are not numbers")
        return numbers

    @property
    def mean(self) -> Fraction:
        if None in self._frequencies:
            raise failure("partial_mean")
        return mean_of(self._numbers())

    def at_least(self, number: int | Fraction) -> Fraction:
        return Fraction(sum(w for key, w in self._numbers().items() if key >= number), self._total)

    def at_most(self, number: int | Fraction) -> Fraction:
        return Fraction(sum(w for key, w in self._numbers().items() if key <= number), self._total)


class RecordOdds(Odds[T], Generic[T, S]):
    """The odds of another formula's result, with those of each of its `steps`."""

    def __init__(self, call: _Call, path: str, steps: S) -> None:
        self._call, self._path, self.steps = call, path, steps

    # A whole record may have too many outcomes, and its steps still have odds.
    @cached_property
    def _frequencies(self) -> dict[Any, int]:  # type: ignore[override]
        return self._call.frequencies(self._path)


class StepOdds:
    """The `Odds` of each step of a formula, worked out when it is first read."""

    __slots__ = ("_call", "_found", "_path")
    # Each step. For one that holds another formula's steps, the name of their class.
    _names: ClassVar[Mapping[str, str]]

    def __init__(self, call: _Call, path: str) -> None:
        self._call, self._path, self._found = call, path, dict[str, Odds[Any]]()

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name not in self._names:
                raise AttributeError(f"there is no step {name!r}")
            if name not in self._found:
                steps = vars(sys.modules[self.__module__]).get(self._names[name])
                call, path = self._call, f"{self._path}.{name}"
                self._found[name] = (
                    RecordOdds(call, path, steps(call, path))
                    if steps
                    else Odds(call.frequencies(path))
                )
            return self._found[name]

        @property
        def __dict__(self):
            return {name: getattr(self, name) for name in self._names}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._call, self._path)

    def _repr_html_(self) -> str:
        from .notebook import steps_table

        return steps_table(self, self._names)

    def __dir__(self) -> list[str]:
        return list(self._names)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {', '.join(self._names)}>"


@overload
def odds(formula: Dice, /) -> Odds[int]: ...
@overload
def odds(formula: Callable[P, HasSteps[S]], /, *args: P.args, **inputs: P.kwargs) -> S: ...  # type: ignore[overload-overlap]
@overload
def odds(formula: Callable[P, T], /, *args: P.args, **inputs: P.kwargs) -> Odds[T]: ...
def odds(formula: Any, /, *args: Any, **inputs: Any) -> Any:
    """The exact odds of `formula(**inputs)`: of its result, or else of each of its steps.

    `formula` may also be a rule cell, or dice.

    Raises what the formula can raise on any roll, and LimitError where the work is too much.
    """
    if isinstance(formula, Dice) and not (args or inputs):
        return Odds(formula.frequencies())
    steps = None if isinstance(formula, Rule) else _planned(formula)[1]
    call = _Call(formula, args, inputs)
    return steps(call, "") if steps else Odds(call.frequencies(""))
