"""Games, with their rulings and pages, and the rulebook that holds them all."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from posixpath import commonpath
from types import MappingProxyType
from typing import Literal, NamedTuple

from rulewright.model.design import PAPER_SIZES, Deck, Design, Look, Size
from rulewright.model.formulas import Formula
from rulewright.model.inheritance import Inheritance, TableOrigin
from rulewright.model.keys import Key, Target
from rulewright.model.language import Language
from rulewright.model.prose import Prose
from rulewright.model.sheets import Sheet
from rulewright.model.tables import (
    GameTable,
)
from rulewright.model.translation import Translation
from rulewright.runtime.dice import Dice

# Whom an edition is for. Only the game master's has parts that are `secret`.
Audience = Literal["players", "gm"]


@dataclass(frozen=True)
class Ruling:
    id: str
    title: str
    about: tuple[Target, ...]
    printed: Prose | None
    ruling: Prose
    reason: Prose | None
    accept: tuple[str, ...] = ()
    secret: bool = False


@dataclass(frozen=True)
class Page:
    """A Markdown file under docs/. One that lies directly in `docs/<game>/` is a chapter."""

    # Relative to docs/, as `game/combat.md`.
    path: str
    title: str
    # Without its front matter and its comments.
    text: Prose
    # The file with its comments, for the places of problems. It is never published.
    source: str
    # As YAML between two `---` lines, for the site's builder.
    front_matter: str = ""
    searched: bool = True
    secret: bool = False


class Pack(NamedTuple):
    """Where a game from packs/ came from."""

    # Relative to the project.
    file: str
    # That of the game's own site, ending in a slash. Empty if the pack gives none.
    address: str
    # The titles of the chapters that are there, by name.
    chapters: Mapping[str, str]
    # By their paths within docs/. They reach an output through build/media.
    pictures: Mapping[str, bytes]


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    credit: str
    about: Prose | None
    tables: Mapping[str, GameTable]
    formulas: Mapping[str, Formula]
    rulings: tuple[Ruling, ...]
    chapters: Mapping[str, Page]
    # The keys of the tables on the game master's screen.
    screen: tuple[Key, ...]
    sheets: Mapping[str, Sheet]
    # The title of the group that a table is listed under, by the table's name.
    groups: Mapping[str, str]
    # Dice as the game writes them, with what it means by them. None turns their button off.
    dice: Mapping[str, Dice | None]
    # Its game.yaml, relative to the project.
    source: str
    design: Design
    # By name, the tables that are printed as cards too.
    cards: Mapping[str, Deck]
    licence: Prose | None
    # Its own, or else the project's.
    version: str
    # The title of the book's part that a chapter is in, by the chapter's name.
    chapter_groups: Mapping[str, str]
    # The names of its own types.
    types: tuple[str, ...] = ()
    # The expressions in its phrases, each as a formula without inputs.
    holes: tuple[Formula, ...] = ()
    # A game from a pack has neither chapters nor PDFs here.
    pack: Pack | None = None
    # The games that it extends, directly or not, each after its own bases.
    bases: tuple[str, ...] = ()
    # Only a supplement in a valid book has it.
    inheritance: Inheritance | None = None

    @property
    def formulas_source(self) -> str:
        """The file that has its formulas, or the folder that has their files."""
        files = {formula.source for formula in self.formulas.values()}
        return commonpath(files) if files else f"tables/{self.name}"


@dataclass(frozen=True)
class Settings:
    """What tables/rulebook.yaml sets."""

    package: str = "rulebook"
    version: str = "1.0.0"
    paper: Size = PAPER_SIZES["a4"]
    look: Look = Look()  # noqa: RUF009
    # That of the home page: `site_url` in mkdocs.yml, with the file's name if links need it.
    site_address: str = ""


@dataclass(frozen=True)
class Rulebook:
    settings: Settings
    games: Mapping[str, Game]
    # Every Markdown file under docs/ by its path there, chapters included.
    pages: Mapping[str, Page]
    # The other files under docs/ that are published, such as pictures.
    attachments: tuple[str, ...] = ()
    audience: Audience = "players"
    # The paths of the secret pages, which an author's `nav` may name in either edition.
    secret_pages: frozenset[str] = frozenset()
    # Whatever shows or emits the book does so within `language.in_force()`.
    language: Language = Language()  # noqa: RUF009
    # By tag, the same book in each further language. Its keys, ids and figures are the same.
    translations: Mapping[str, Rulebook] = field(default_factory=lambda: MappingProxyType({}))
    # In a project with those, the tag of each language, its own first.
    languages: tuple[str, ...] = ()
    # Only a book in a further language has it.
    translation: Translation | None = None

    @cached_property
    def tables(self) -> Mapping[Key, GameTable]:
        """Every game's tables, by key."""
        return MappingProxyType(
            {t.key: t for game in self.games.values() for t in game.tables.values()}
        )

    @cached_property
    def formulas(self) -> Mapping[Key, Formula]:
        """Every game's formulas, by key."""
        return MappingProxyType(
            {f.key: f for game in self.games.values() for f in game.formulas.values()}
        )

    def origin(self, table: GameTable) -> TableOrigin | None:
        """None unless the table is a supplement's version of a base's."""
        inheritance = self.games[table.game].inheritance
        return inheritance.tables.get(table.name) if inheritance else None

    def stating(self, target: Target) -> str:
        """The game whose PDFs have this formula or sheet."""
        inheritance = self.games[target.game].inheritance
        return inheritance.unchanged.get(target, target.game) if inheritance else target.game

    def row_name(self, table_key: Key, row_id: str) -> str:
        return self.tables[table_key].names[row_id]

    def table_title(self, table_key: Key) -> str:
        return self.tables[table_key].title
