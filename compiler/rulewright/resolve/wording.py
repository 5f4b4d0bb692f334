"""The points at which a translation takes part in resolving. This one changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulewright.model.expressions import Expression
    from rulewright.model.keys import Target
    from rulewright.resolve.catalog import PendingTable


class Wording:
    """Ids, refs and anchors come from what was typed, so they are the same in every language."""

    def name_rows(self, pending: PendingTable) -> None:
        """Called once its rows have their ids."""

    def index_rows(self, pending: PendingTable) -> None:
        """Called once its rows have the names that readers see."""

    def anchors_from(self, chapter: Target, text: str) -> str:
        """The text whose headings links name."""
        return text

    def expression(self, checked: Expression) -> Expression:
        return checked

    def shown(self, checked: Expression) -> Expression:
        """The same expression where its value is only read, as in a phrase's hole."""
        return checked
