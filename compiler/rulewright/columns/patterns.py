"""A column's `pattern`."""

from rulewright.problems import BadValueError
from rulewright.problems.codes import Code


def read_pattern(pattern: str) -> str:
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
    return pattern
