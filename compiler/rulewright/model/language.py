"""The language that a project is written in, or that one of its sites and books is shown in."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rulewright.i18n import translated


@dataclass(frozen=True)
class Language:
    # As HTML spells it: `de`, `pt-BR`.
    tag: str = "en"
    # The text of the author's PO file for the interface.
    interface: str = ""
    # The project's own language, if this is a translation's. Cells are read by its rules.
    source: Language | None = None

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """What this thread resolves, shows or emits meanwhile is in this language."""
        if self == Language():
            yield
            return
        from rulewright.i18n import po

        with translated(po.translations(self.tag, self.interface)):
            yield
