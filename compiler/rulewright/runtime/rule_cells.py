"""The cells of a `rule` column, which are called like formulas. rule_cells.ts mirrors it."""

from __future__ import annotations

from . import lazy
from .context import EvalContext
from .convert import convert
from .errors import failure
from .inputs import by_name, check
from .values import Frozen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any, TypeAlias

    from .convert import Library, Spec
    from .inputs import Check
    from .odds_plan import OddsPlan

    # Its words, its work, a function of the context, the row and the inputs, and if it rolls a
    # function that gives the plan for its odds.
    Compiled: TypeAlias = tuple[str, int, Callable[..., object], Callable[[], OddsPlan] | None]


class RuleColumn:
    """`cells` has each distinct expression of the column, by its source."""

    def __init__(
        self,
        key: str,
        name: str,
        sees: Mapping[str, Spec],
        gives: Spec,
        library: Library,
        cells: Mapping[str, Compiled],
    ) -> None:
        self.key, self.name, self.gives, self.library, self.cells = key, name, gives, library, cells
        self.table = key.partition("#")[0]
        self.checks: dict[str, Check[object]] = {n: check(n, s, library) for n, s in sees.items()}

    def arguments(self, context: EvalContext, given: Mapping[str, object]) -> list[object]:
        if not given.keys() <= self.checks.keys():
            by_name(self.checks, given)
        return [accept(given.get(name), context) for name, accept in self.checks.items()]

    def cell(self, source: str, where: str, row: object = None) -> object:
        """`row` is the one that it sees, if that is not the table's own."""
        make: Any = Rule
        return make(self, source, where, row)

    def as_given(self, value: object) -> object:
        return convert(self.gives, value, self.name, self.library)


class Rule(Frozen):
    """One cell. `source` is its expression as it was typed, and `str(rule)` has it in words."""

    source: str

    if TYPE_CHECKING:
        _column: RuleColumn
        _compiled: Compiled
        _row: object
        _where: str
    else:

        def __init__(self, column, source, where, row):
            # A cell's place is `game/table/id.column`, and no id has a dot.
            row_id = where[len(column.table) + 1 :].partition(".")[0]
            self.__dict__.update(
                source=source,
                _column=column,
                _compiled=column.cells[source],
                _row=row or column.library(column.table)[row_id],
                _where=where,
            )

    def __call__(
        self, /, *args: object, rng: lazy.Random | None = None, **inputs: object
    ) -> lazy.Any:
        return self._run(EvalContext(self._column.library, rng), self._named(args, inputs))

    def _named(self, args: Sequence[object], inputs: dict[str, object]) -> dict[str, object]:
        names = list(self._column.checks)
        if len(args) > len(names) or inputs.keys() & names[: len(args)]:
            raise failure("too_many_inputs", formula=self._where)
        return inputs | dict(zip(names, args, strict=False))

    def _run(self, context: EvalContext, given: Mapping[str, object]) -> Any:
        _, work, function, _ = self._compiled
        context.spend(work)
        return function(context, self._row, *self._column.arguments(context, given))

    def _plan(
        self, context: EvalContext, given: Mapping[str, object]
    ) -> tuple[OddsPlan, dict[str, Any]] | None:
        """If it rolls: the plan for its odds, and the values that the plan starts from."""
        if not (plan := self._compiled[3]):
            return None
        arguments = zip(self._column.checks, self._column.arguments(context, given), strict=True)
        return plan(), {"_row": self._row, **dict(arguments)}

    def __str__(self) -> str:
        return self._compiled[0]

    def __repr__(self) -> str:
        return f"<{self._where}: {self.source}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rule) and (repr(self), self._row) == (repr(other), other._row)

    def __hash__(self) -> int:
        return hash((self._where, self.source))

    def __reduce__(self) -> tuple[Any, ...]:
        column = self._column
        return _unpickled, (column.library, column.key, self.source, self._where, self._row)


def _unpickled(library: Library, key: str, *cell: object) -> object:
    return library(key).cell(*cell)
