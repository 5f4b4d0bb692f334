"""Lets an analysis take a step's result from an earlier one, if the step would read the same.

Nobody lists what a step depends on. It is given stand-ins for the catalog and its like, which
record each question and its answer. The next analysis asks the same questions in the same order,
and runs the step only if an answer differs. So a step must read nothing but its arguments and the
language in force, and change nothing but through those questions.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields, is_dataclass
from functools import cache
from operator import call, contains, getitem
from types import MappingProxyType, MethodType
from typing import Any, NamedTuple, TypeVar

from rulewright.model.language import shown_language
from rulewright.model.tables import GameTable
from rulewright.problems import AlreadyReportedError, BadValueError, Problem
from rulewright.read.document import LocatedValue

T = TypeVar("T")
# The two editions of a book take the same steps, each with its own answers.
_RUNS_KEPT = 2
_PLAIN = frozenset((str, int, bool, type(None)))


class _Question(NamedTuple):
    # The number of the object that was asked.
    asked: int
    operation: Callable[..., Any]
    arguments: tuple[Any, ...]
    options: dict[str, Any]
    # Its class, if the answer is itself asked questions, and then it gets the next number.
    watched: type | None
    answer: object


class _Raised(NamedTuple):
    kind: type
    message: str


class _Run:
    """One run of a step."""

    def __init__(self, given: tuple[object, ...]) -> None:
        self.given = [_compared(value) for value in given]
        self.questions: list[_Question] = []
        self.result: Any = None
        # Where the values that it handed on would report.
        self.problems = next(v for v in given if isinstance(v, LocatedValue)).document.problems

    def holds(self, given: tuple[object, ...], pairs: dict[tuple[int, int], object]) -> bool:
        if not _is_same(self.given, list(map(_compared, given)), pairs):
            return False
        objects, reported = [value for value in given if _is_watched(value)], len(self.problems)
        for asked, operation, arguments, options, watched, answer in self.questions:
            try:
                found = operation(objects[asked], *arguments, **options)
            except AlreadyReportedError:
                return False
            except (BadValueError, LookupError, AttributeError) as error:
                found = _Raised(type(error), str(error))
            if watched:
                objects.append(found)
            if not (type(found) is watched if watched else _is_same(answer, found, pairs)):
                return False
        return len(self.problems) == reported


class _Recorder:
    def __init__(self, run: _Run) -> None:
        self.run, self.objects, self.is_whole = run, 0, True
        self._seen: dict[Hashable, tuple[object]] = {}

    def stand_in(self, target: object) -> _StandIn:
        self.objects += 1
        kind = _MappingStandIn if isinstance(target, Mapping) else _StandIn
        return kind(self, self.objects - 1, target)

    def ask(
        self, of: _StandIn, operation: Callable[..., Any], /, *arguments: Any, **options: Any
    ) -> Any:
        values = (*arguments, *options.values())
        key = (of._number, operation, *options, *(v if type(v) is str else id(v) for v in values))
        if seen := self._seen.get(key):
            return seen[0]
        self.is_whole &= not any(isinstance(value, _StandIn) for value in values)
        question = _Question(of._number, operation, arguments, options, None, None)
        try:
            found = operation(of._target, *arguments, **options)
        except AlreadyReportedError:
            self.is_whole = False
            raise
        except (BadValueError, LookupError, AttributeError) as error:
            self.run.questions.append(question._replace(answer=_Raised(type(error), str(error))))
            raise
        # A mapping that a method returns is the caller's to use as it likes.
        if _is_watched(found) and not (operation is call and isinstance(found, Mapping)):
            self.run.questions.append(question._replace(watched=type(found)))
            found = self.stand_in(found)
        else:
            self.run.questions.append(question._replace(answer=found))
        self._seen[key] = (found,)
        return found


class _StandIn:
    def __init__(self, recorder: _Recorder, number: int, target: object) -> None:
        self._recorder, self._number, self._target = recorder, number, target

    def __getattr__(self, name: str) -> Any:
        return self._recorder.ask(self, getattr, name)

    def __call__(self, /, *arguments: Any, **options: Any) -> Any:
        return self._recorder.ask(self, call, *arguments, **options)


class _MappingStandIn(_StandIn, Mapping[Any, Any]):
    def __getitem__(self, key: object) -> Any:
        return self._recorder.ask(self, getitem, key)

    def __contains__(self, key: object) -> Any:
        return self._recorder.ask(self, contains, key)

    def __iter__(self) -> Iterator[Any]:
        keys: tuple[Any, ...] = self._recorder.ask(self, tuple)
        return iter(keys)

    def __len__(self) -> Any:
        return self._recorder.ask(self, len)


def _is_watched(value: object) -> bool:
    """Whether it is too large or too changeable to be compared whole."""
    kind: Any = type(value)
    return _is_watched_class(kind)


@cache
def _is_watched_class(kind: type) -> bool:
    is_state = kind.__module__.startswith(("rulewright.resolve.", "rulewright.layers."))
    return kind in (dict, MappingProxyType, MethodType, GameTable) or (
        is_state and not issubclass(kind, tuple)
    )


def _compared(given: object) -> object:
    if isinstance(given, LocatedValue):
        return repr(given.value), given.files, given.is_valid
    return type(given) if _is_watched(given) else given


@cache
def _field_names(kind: Any) -> tuple[str, ...] | None:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else None


def _is_same(old: Any, new: Any, pairs: dict[tuple[int, int], object]) -> bool:
    """Stricter than `==`, which takes `d6` for `1d6` and ignores the order of a mapping.

    `pairs` holds those that are known to be the same.
    """
    if old is new or (id(old), id(new)) in pairs:
        return True
    kind: Any = type(old)
    if kind is not type(new):
        return False
    if kind in _PLAIN or isinstance(old, str | set | frozenset | type):
        return bool(old == new)
    if names := _field_names(kind):  # type: ignore[arg-type]
        olds, news = [getattr(old, n) for n in names], [getattr(new, n) for n in names]
    elif isinstance(old, Mapping):
        olds, news = [*old, *old.values()], [*new, *new.values()]
    elif isinstance(old, tuple | list):
        olds, news = list(old), list(new)
    else:
        return bool(old == new) and repr(old) == repr(new)
    if len(olds) != len(news):
        return False
    for one, other in zip(olds, news, strict=True):
        if one is not other and not _is_same(one, other, pairs):
            return False
    pairs[id(old), id(new)] = old, new
    return True


class Memo:
    """What a process that analyses a project again and again keeps in between."""

    def __init__(self) -> None:
        self._runs: dict[Hashable, list[_Run]] = {}
        self._kept: dict[Hashable, Any] = {}
        self._pairs: dict[tuple[int, int], object] = {}
        # The steps that the last analysis took, and whether each had to be run.
        self.taken: dict[Hashable, bool] = {}
        # An analysis that fails passes over steps that a later one will take again.
        self._lately: deque[dict[Hashable, bool]] = deque(maxlen=20)

    @contextmanager
    def in_force(self) -> Iterator[None]:
        token, self.taken = _IN_FORCE.set(self), {}
        try:
            yield
        finally:
            _IN_FORCE.reset(token)
            self._pairs = {}
            self._lately.append(self.taken)
            for key in self._runs.keys() - set[Hashable]().union(*self._lately):
                del self._runs[key]

    def result(self, key: Hashable, step: Callable[..., T], given: tuple[object, ...]) -> T:
        runs = self._runs.setdefault(key, [])
        self.taken.setdefault(key, False)
        run = next((run for run in runs if run.holds(given, self._pairs)), None)
        if not run:
            self.taken[key], run = True, _Run(given)
            problems: list[Problem] = run.problems
            recorder, reported = _Recorder(run), len(problems)
            run.result = step(*[recorder.stand_in(v) if _is_watched(v) else v for v in given])
            if recorder.is_whole and len(problems) == reported:
                runs[:] = [run, *runs][:_RUNS_KEPT]
        result: T = run.result
        return result


_IN_FORCE: ContextVar[Memo | None] = ContextVar("memo", default=None)


def is_same(old: object, new: object) -> bool:
    """Whether nothing could tell them apart."""
    memo = _IN_FORCE.get()
    return _is_same(old, new, memo._pairs if memo else {})


def memoized(name: Hashable, step: Callable[..., T], *given: object) -> T:
    """`step(*given)`, of which one is the `LocatedValue` that it reads.

    Nobody may change its result. A step that reports a problem is run every time.
    """
    memo = _IN_FORCE.get()
    return memo.result((step, name, shown_language()), step, given) if memo else step(*given)


def kept(name: Hashable, make: Callable[[], T]) -> T:
    """What `make` gave in an earlier analysis, for a cache that checks its own entries."""
    if not (memo := _IN_FORCE.get()):
        return make()
    if (key := (make, name, shown_language())) not in memo._kept:
        memo._kept[key] = make()
    found: T = memo._kept[key]
    return found
