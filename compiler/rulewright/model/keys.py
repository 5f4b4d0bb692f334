"""How one part of the rules names another."""

from __future__ import annotations

from typing import Literal, NamedTuple
from urllib.parse import quote

INDEX_FILE = "index.html"


def within_site(home: str, folder: str = "") -> str:
    """A folder's address. Where that of the site's home page names its file, so does this one."""
    root = home.removesuffix(f"/{INDEX_FILE}")
    return home and f"{root.rstrip('/')}/{folder}{INDEX_FILE if root != home else ''}"


class Key(str):
    """`game/table` or `game/formula`. It is text too, as generated code and exports spell it."""

    __slots__ = ()

    @classmethod
    def of(cls, game: str, name: str) -> Key:
        return cls(f"{game}/{name}")

    @property
    def game(self) -> str:
        return self.partition("/")[0]

    @property
    def name(self) -> str:
        return self.partition("/")[2]

    def within(self, game: str) -> str:
        """As an author of `game` writes it: without the game, if that is the same."""
        return self.name if self.game == game else str(self)


NO_KEY = Key("")


class Target(NamedTuple):
    """Something that a link leads to or a ruling is about.

    `name` is the table's, formula's or chapter's. Within a table, `row` and `column` narrow it to
    a row, a column or (both) a cell, and `key` to one cell of a grid. Within a chapter, `heading`
    is an anchor.
    """

    kind: Literal["game", "table", "formula", "chapter", "rulings", "sheet"]
    game: str
    name: str = ""
    row: str = ""
    column: str = ""
    key: str = ""
    heading: str = ""
    # For a chapter of a game from a pack: the address of the site that has it, which may be empty.
    site: str | None = None

    @property
    def page(self) -> Key:
        """The table's or formula's key."""
        return Key.of(self.game, self.name)

    @property
    def web_address(self) -> str:
        """That of a chapter on another `site`. Otherwise it is empty."""
        if not self.site:
            return ""
        folders = (f"{quote(name, safe='')}/" for name in (self.game, self.name) if name)
        heading = f"#{quote(self.heading)}" if self.heading else ""
        return within_site(quote(self.site, safe=":/%~@+"), "".join(folders)) + heading

    @classmethod
    def table(cls, table_key: Key, row: str = "", column: str = "", key: str = "") -> Target:
        return cls("table", table_key.game, table_key.name, row, column, key)
