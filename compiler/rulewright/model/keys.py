"""How one part of the rules names another."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Target(NamedTuple):
    """Something that a link leads to or a ruling is about.

    `name` is the table's, formula's or chapter's. Within a table, `row` and `column` narrow it to
    a row, a column or (both) a cell, and `key` to one cell of a grid.
    """

    kind: Literal["game", "table", "formula", "chapter", "rulings", "sheet"]
    game: str
    name: str = ""
    row: str = ""
    column: str = ""
    key: str = ""

    @property
    def page(self) -> str:
        """The table's or formula's key."""
        return f"{self.game}/{self.name}"

    @classmethod
    def table(cls, table_key: str, row: str = "", column: str = "", key: str = "") -> Target:
        game, _, name = table_key.partition("/")
        return cls("table", game, name, row, column, key)
