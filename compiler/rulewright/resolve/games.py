"""Enters a game's names in the catalog, and puts its resolved parts together."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import TypeVar

from rulewright.i18n import gettext
from rulewright.model.book import Game, Page, Ruling, Settings
from rulewright.model.design import Deck, Design
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key, Target
from rulewright.model.sheets import Sheet
from rulewright.model.tables import GameTable
from rulewright.names import class_name, python_name, title_of, windows_fault
from rulewright.problems import AlreadyReportedError, Position, Problem, quoted
from rulewright.problems.codes import Code
from rulewright.read.document import LocatedValue
from rulewright.read.project import ProjectFiles
from rulewright.resolve import pages
from rulewright.resolve.catalog import Catalog, PendingTable
from rulewright.resolve.columns import read_option
from rulewright.resolve.definitions import GameDefinition
from rulewright.resolve.design import read_deck, read_design
from rulewright.resolve.settings import read_version
from rulewright.resolve.sheets import enter_sheets
from rulewright.resolve.spellings import read_spellings

T = TypeVar("T")
# Pages that every game may have beside its tables and chapters.
_OWN_PAGES = ("rulings", "formulas", "sheet")
_SITE_FILES = (".html", ".xml", ".gz", ".md")


def register_game(
    name: str,
    entered: GameDefinition,
    files: ProjectFiles,
    catalog: Catalog,
    problems: list[Problem],
) -> bool:
    """Catalogue the game's pages. False if its format is too new to read."""
    catalog.add(Target("game", name), entered.game["title"].text or title_of(name))
    if not (entered.readable and entered.complete):
        catalog.incomplete.add(name)
    if not entered.readable:
        return False
    catalog.bases[name] = entered.bases[::-1]
    catalog.withheld[name] = entered.withheld
    catalog.spellings[name] = read_spellings(entered.game["dice"])
    taken = NameClaims(problems)
    for table, located in entered.tables.items():
        if taken.claim(table, Position(located.document.file), located.document.file):
            pending = PendingTable(name, table, located["title"].text or title_of(table), located)
            catalog.pending_tables[pending.key] = pending
            catalog.add(Target("table", name, table), pending.title)
    for formula, located in entered.formulas.items():
        if taken.claim(
            formula, located, f"the formula {quoted(formula)}", ("annotations", "UNKNOWN")
        ):
            catalog.formulas[Key.of(name, formula)] = located
            catalog.add(
                Target("formula", name, formula), located["title"].text or title_of(formula)
            )
    if entered.rulings or not entered.rulings.is_valid:
        catalog.add(Target("rulings", name, "rulings"), gettext("Rulings"))
    enter_sheets(name, entered.sheets, catalog)
    _register_chapters(name, entered.tables, files, catalog, problems)
    return True


def _register_chapters(
    game: str,
    tables: Mapping[str, LocatedValue],
    files: ProjectFiles,
    catalog: Catalog,
    problems: list[Problem],
) -> None:
    addresses = {table.casefold(): located.document.file for table, located in tables.items()}
    addresses |= {page: f"the game's {page} page" for page in _OWN_PAGES}
    pack, own = files.packs.get(game), files.pages
    for path, text in (files.packed_pages | own).items():
        if chapter := pages.chapter_name(path, game):
            other = addresses.setdefault(chapter.casefold(), f"docs/{path}")
            if other == f"docs/{path}":
                target = Target(
                    "chapter",
                    game,
                    chapter,
                    site=pack.address if pack and path not in own else None,
                )
                catalog.add(target, pages.title(path, text), pages.parts(text).text)
            else:
                message = f"this page would have the same address as {other}"
                problems.append(
                    Problem(Position(f"docs/{path}"), Code.NAME_COLLISION, message, "Rename it.")
                )


class NameClaims:
    """Names that must stay apart in Python, on the site, and on a disk that ignores case."""

    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.owners: dict[str, str] = {}

    def claim(
        self, name: str, place: Position | LocatedValue, owner: str, reserved: Collection[str] = ()
    ) -> bool:
        """A reserved name is reported but still claimed, to avoid follow-on errors."""
        if python_name(name) in (*reserved, "TYPE_CHECKING") or name.endswith(_SITE_FILES):
            self._report(place, "the generated package or site needs this name", "Rename it.")
        elif fault := windows_fault(name):
            self._report(place, fault, "Rename it. A `title` can keep the words that readers see.")
        for spelling in (python_name(name).casefold(), class_name(name, "Row")):
            if (other := self.owners.setdefault(spelling, owner)) != owner:
                message = f"in Python, or on a disk that ignores case, this is the name of {other}"
                self._report(place, message, "Rename one of the two.")
                return False
        return True

    def _report(self, place: Position | LocatedValue, message: str, hint: str) -> None:
        if isinstance(place, LocatedValue):
            place.report_key(Code.NAME_COLLISION, message, hint)
        else:
            self.problems.append(Problem(place, Code.NAME_COLLISION, message, hint))


def assemble(
    name: str,
    located: LocatedValue,
    catalog: Catalog,
    tables: Iterable[GameTable],
    formulas: Iterable[Formula],
    rulings: Iterable[Ruling],
    written: Mapping[str, Page],
    sheets: Mapping[str, Sheet],
    settings: Settings,
) -> Game:
    """The game as game.yaml orders it."""
    chapters = {pages.chapter_name(path, name): page for path, page in written.items()}
    chapters.pop("", None)
    listed, parts = _grouped(located["chapters"])
    published = [c for c in listed if f"{name}/{c.text}" not in catalog.unpublished]
    screen = []
    for item in located["screen"].items():
        with suppress(AlreadyReportedError):
            screen.append(read_option(item, lambda entered: catalog.table(name, entered).key))
    order, groups = _grouped(located["tables"])
    design = read_design(located["print"], name, catalog, settings.look)
    own = {table.name: table for table in tables}
    return Game(
        name,
        catalog.titles[Target("game", name)],
        located["credit"].text,
        catalog.prose_at(name, located["about"]),
        tables=_ordered(own, order, "table", catalog),
        formulas=MappingProxyType({formula.name: formula for formula in formulas}),
        rulings=tuple(rulings),
        chapters=_ordered(chapters, published, "chapter", catalog),
        screen=tuple(dict.fromkeys(filter(None, screen))),
        sheets=MappingProxyType(sheets),
        groups=MappingProxyType(groups),
        dice=MappingProxyType(catalog.spellings[name]),
        source=located.document.file,
        design=design,
        cards=_decks(located["cards"], name, own, catalog, design),
        licence=catalog.prose_at(name, located["licence"]),
        version=read_version(located["version"]) or settings.version,
        chapter_groups=MappingProxyType({c: parts[c] for c in parts if c in chapters}),
        bases=catalog.bases[name][::-1],
        types=tuple(name for name, _ in located["types"].entries()),
    )


def _grouped(located: LocatedValue) -> tuple[list[LocatedValue], dict[str, str]]:
    """The names in a list, or in groups by title; and the title of each one's first group."""
    if not isinstance(located.value, dict):
        return located.items(), {}
    grouped = [(title, item) for title, some in located.entries() for item in some.items()]
    return [item for _, item in grouped], {item.text: title for title, item in reversed(grouped)}


def _decks(
    located: LocatedValue, game: str, own: Mapping[str, GameTable], catalog: Catalog, design: Design
) -> Mapping[str, Deck]:
    names = [name for name, _ in located.entries() if name in own]
    for name, deck in located.entries():
        if name not in own:
            message = f"there is no table {quoted(name)}"
            deck.report_key(Code.UNKNOWN_TABLE, message, catalog.suggest(name, own))
    if not isinstance(located.value, dict):
        names += _ordered(own, located.items(), "table", catalog, rest=False)
    return MappingProxyType({n: read_deck(located[n], game, catalog, design) for n in names})


def _ordered(
    parts: Mapping[str, T],
    order: list[LocatedValue],
    noun: str,
    catalog: Catalog,
    *,
    rest: bool = True,
) -> Mapping[str, T]:
    """The parts that `order` names, and then the rest."""
    first = {}
    for item in order:
        if item.text in parts:
            first[item.text] = parts[item.text]
        elif item and (parts or noun == "table"):
            code = Code.UNKNOWN_TABLE if noun == "table" else Code.UNKNOWN_LINK
            item.report(
                code, f"there is no {noun} {quoted(item.text)}", catalog.suggest(item.text, parts)
            )
    return MappingProxyType(first | dict(parts) if rest else first)
