"""What a rule raises when it cannot give an answer. messages.py has the codes and words."""

from __future__ import annotations

from collections.abc import Mapping


class RuleError(ValueError):
    """A rule cannot give an answer; the message says why."""

    # Which message it is, and what was put into that.
    code = ""
    values: Mapping[str, object]
    # The path of the input or the cell at fault, if there is one.
    field: str | None = None


class InputError(RuleError):
    """An input is of the wrong kind, or outside its declared bounds."""


class RefusedError(RuleError):
    """One of the formula's own requirements is not met."""


class UnknownError(RuleError):
    """The rule needs a cell whose value the source does not give."""


class NotApplicableError(RuleError):
    """The rule needs a value that does not apply here: an optional one that was left out."""


class LimitError(RuleError):
    """The dice, the numbers or the work are past a stated limit."""


_CLASSES: dict[str, type[Exception]] = {kind.__name__: kind for kind in RuleError.__subclasses__()}
_CLASSES |= {"RuleError": RuleError, "LookupError": LookupError}


def failure(code: str, kind: type[Exception] | None = None, /, **values: object) -> Exception:
    """The error to raise. `kind` is a subclass of the one that the code has."""
    from .messages import MESSAGES, PACKAGE_MESSAGES

    name, template = MESSAGES.get(code) or PACKAGE_MESSAGES[code]
    error = (kind or _CLASSES[name])(template.format_map(values))
    vars(error).update(code=code, values=values, field=values.get("where"))
    return error
