"""Collects a call's warnings, offers and rolls. They are kept only for someone who listens."""

from __future__ import annotations

from contextvars import ContextVar

from .errors import LimitError, RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from contextlib import AbstractContextManager

    from .throws import Rolled


class Notes:
    """The warnings are those of every formula that runs, and the offers those of `formula`."""

    def __init__(self, formula: str) -> None:
        self.formula = formula
        self.warnings: dict[str, None] = {}
        self.offers: dict[str, tuple[object, ...]] = {}
        self.rolls: list[Rolled] = []
        self._step, self._named = "", 0

    def enter(self, formula: str, step: str) -> None:
        """The rolls from here on are those of this step, if it is one of our formula's."""
        if formula == self.formula:
            for roll in self.rolls[self._named :]:
                vars(roll)["step"] = self._step
            self._step, self._named = step, len(self.rolls)

    def warn(self, messages: Iterable[str]) -> None:
        self.warnings |= dict.fromkeys(messages)

    def __enter__(self) -> None:
        """Within this, an error stops nothing: it is a warning itself."""

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if not isinstance(error, RuleError) or isinstance(error, LimitError):
            return False
        self.warn([str(error)])
        return True

    def offering(self) -> AbstractContextManager[None]:
        """An offer that cannot be worked out is left out."""
        from contextlib import suppress

        return suppress(RuleError)


LISTENING: ContextVar[Notes | None] = ContextVar("notes", default=None)
