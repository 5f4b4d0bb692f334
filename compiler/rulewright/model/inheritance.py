"""How a supplement relates to its bases. Its own tables, formulas and sheets are whole."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from rulewright.model.keys import NO_KEY, Key, Target


class RowOrigin(NamedTuple):
    # The game that added the row, or last changed it.
    game: str
    # If it changed it: the table that has the version before, and the columns that differ.
    replaces: Key = NO_KEY
    columns: tuple[str, ...] = ()


class TableOrigin(NamedTuple):
    # The game that the table comes from, and by id the rows that have been added or changed since.
    game: str
    rows: Mapping[str, RowOrigin]
    # The rows that the supplement's book prints, and the names of those that it removes.
    printed: frozenset[str]
    removed: tuple[str, ...]
    # A base's table whose rows are stored exactly as these would be.
    copy_of: Key = NO_KEY

    def source(self, row_id: str) -> str:
        return self.rows[row_id].game if row_id in self.rows else self.game


class MovedOdds(NamedTuple):
    """A chance, or the mean of a number, in a base and in the supplement."""

    base: str
    formula: str
    # The names of the changed rows that it was given. Its other inputs are as in `example`.
    rows: tuple[str, ...]
    # Whether those are the inputs of the base's first example, and not the defaults.
    example: bool
    step: str
    # The text, or the name of the row, whose chance it is. A condition or a number has none.
    outcome: str
    is_chance: bool
    before: Fraction
    after: Fraction


class Inheritance(NamedTuple):
    # The games that it extends directly.
    extends: tuple[str, ...]
    # By name, each table that a base has too.
    tables: Mapping[str, TableOrigin]
    # Each table and formula whose page would say what a base's does, with that page.
    homes: Mapping[Target, Target]
    # The formulas and sheets that a base's PDFs have as they are here, each with that base.
    unchanged: Mapping[Target, str]
    odds: tuple[MovedOdds, ...]
