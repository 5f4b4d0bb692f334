"""Validates parsed cells against the strict schema that their column yields."""

from collections.abc import Callable, Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from rulewright import limits
from rulewright.columns.types import TYPES
from rulewright.model.tables import Column, Value
from rulewright.problems import AlreadyReportedError, BadValueError, quoted
from rulewright.problems.codes import Code


def _pattern(_: Any, pattern: str, text: Any, __: Any) -> Iterator[ValidationError]:
    # Unlike `re`, this engine can be stopped, so that no pattern holds up a build for ever.
    import regex

    if not regex.search(pattern, text, timeout=limits.PATTERN_SECONDS):
        yield ValidationError(pattern)


_Validator = validators.extend(Draft202012Validator, {"pattern": _pattern})  # type: ignore[no-untyped-call]


def check_pattern(pattern: str) -> None:
    """Raises BadValueError unless `pattern` is a regular expression of a sensible size."""
    import math
    import re

    import regex

    # The engine unrolls counted repeats when it compiles them.
    repeats = math.prod(max(int(count), 1) for count in re.findall(r"\{([0-9]+)", pattern[:1000]))
    if len(pattern) > 1000 or repeats > 1_000_000:
        raise BadValueError(
            Code.TOO_LARGE, "this pattern is too long, or its {counts} are too high"
        )
    try:
        regex.compile(pattern)
    except (regex.error, RecursionError, ValueError, KeyError) as error:
        raise BadValueError(Code.BAD_OPTION, f"this is not a regular expression: {error}") from None


def checker(column: Column) -> Callable[[Value], None] | None:
    """A function that raises BadValueError for a value of this column that is out of bounds.

    Parsing already settles a value's type, so a column without bounds or a pattern needs none.
    """
    if column.minimum is None and column.maximum is None and not column.pattern:
        return None
    kind = TYPES[column.type]
    validator = _Validator(kind.strict_schema(column))
    stalled = False

    def check(value: Value) -> None:
        nonlocal stalled
        if stalled:
            raise AlreadyReportedError
        try:
            error = next(validator.iter_errors(kind.instance(value)), None)
        except TimeoutError:
            stalled = True
            message = f"the pattern of `{column.name}` takes too long on this text"
            raise BadValueError(Code.TOO_LARGE, message, "Simplify the pattern.") from None
        if error is None:
            return
        if error.validator == "pattern":
            message = f"{quoted(kind.instance(value))} does not match the pattern {column.pattern}"
            raise BadValueError(Code.PATTERN_MISMATCH, message)
        side = "least" if error.validator == "minimum" else "most"
        message = f"`{column.name}` must be at {side} {error.validator_value}, not {value}"
        raise BadValueError(Code.OUT_OF_BOUNDS, message)

    return check
