"""What a rule raises when it cannot give an answer."""


class RuleError(ValueError):
    """A rule cannot give an answer; the message says why."""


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
