"""What a supplement's pages have beyond a game's: marks, its changes and the way to its bases."""

from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from rulewright.emit.site.addresses import Address, Links
from rulewright.emit.site.facts import Facts
from rulewright.emit.site.markup import link, render
from rulewright.i18n import gettext
from rulewright.i18n.lists import format_list
from rulewright.model.book import Game, Rulebook
from rulewright.model.inheritance import TableOrigin
from rulewright.model.keys import Target
from rulewright.model.sheets import Sheet
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.cells import show, show_with_unit
from rulewright.views.layout import Heading

if TYPE_CHECKING:
    from rulewright.compare.changes import ChangeGroup

# A replaced value up to this long stands in its cell too, struck through.
_SHORT = 24


class Sources:
    """The marks on the rows of a table that supplements have added to or changed."""

    def __init__(self, book: Rulebook, links: Links, table: GameTable, origin: TableOrigin) -> None:
        self.book, self.links, self.table, self.origin = book, links, table, origin
        self._unchanged = f"<td><span>{escape(book.games[origin.game].title)}</span></td>"

    @classmethod
    def of(cls, book: Rulebook, links: Links, table: GameTable) -> "Sources | None":
        origin = book.origin(table)
        return cls(book, links, table, origin) if origin and origin.rows else None

    def cell(self, row: TableRow) -> str:
        """The filter takes the cell's `span` for its value."""
        if row.id not in self.origin.rows:
            return self._unchanged
        source = f"<span>{escape(self._title(row))}</span>"
        return f'<td class="rw-source">{source}{self._was(row, "small")}</td>'

    def badge(self, row: TableRow) -> str:
        """The style sheet draws it, so that a name's text stays the name alone."""
        if row.id not in self.origin.rows:
            return ""
        return f'<i class="rw-from" data-from="{escape(self._title(row))}"></i>'

    def line(self, row: TableRow) -> str:
        """For an entry."""
        if not (origin := self.origin.rows.get(row.id)):
            return ""
        source = self._title(row)
        words = gettext("Added by {game}.", game=source)
        if origin.replaces:
            words = gettext("Changed by {game}.", game=source)
        return f'<p class="rw-source">{escape(words)}{self._was(row, "span")}</p>'

    def replaced(self, heading: Heading) -> Iterator[tuple[str, str]]:
        """By row, the attribute of a changed cell. It has the value before, where that is short."""
        column = heading.column
        for row_id, origin in self.origin.rows.items():
            old = self.book.tables[origin.replaces] if column.name in origin.columns else None
            if not (old and column.name in old.columns):
                continue
            declared, cell = old.columns[column.name], old.rows[row_id].cells[column.name]
            if declared.across:
                if heading.key not in cell or cell[heading.key] == heading.cell(
                    self.table.rows[row_id]
                ):
                    continue
                cell = cell[heading.key]
            text = show(declared, cell, self.book)
            yield row_id, f' data-was="{escape(text if len(text) <= _SHORT else "")}"'

    def _title(self, row: TableRow) -> str:
        return self.book.games[self.origin.source(row.id)].title

    def _was(self, row: TableRow, tag: str) -> str:
        """It leads to the whole row as it was."""
        origin = self.origin.rows[row.id]
        if not origin.replaces:
            return ""
        old, parts = self.book.tables[origin.replaces], []
        for column in (old.columns[name] for name in origin.columns if name in old.columns):
            cell = old.rows[row.id].cells[column.name]
            text = "" if column.across else show_with_unit(column, cell, self.book)
            parts.append(f"{column.title} {text if len(text) <= 3 * _SHORT else '…'}".strip())
        game = self.book.games[old.game].title
        words = gettext("As it was in {game}", game=game)
        if parts:
            words = gettext("In {game}: {cells}", game=game, cells="; ".join(parts))
        href = self.links.to(Target.table(old.key, row.id))
        # With `data-mark`, a link is no value for the filter.
        return f' <{tag}><a class="rw-ref" data-mark href="{href}">{escape(words)}</a></{tag}>'


def changes_address(game: Game) -> Address:
    """A table of that name keeps its address. A chapter of that name opens the page."""
    name = "changes"
    while name in map(str.casefold, game.tables):
        name += "-"
    return game.name, name


def changes_page(book: Rulebook, links: Links, game: Game) -> Markup:
    from rulewright.compare.supplements import supplement_changes

    tables = {table.title: table for table in game.tables.values()}
    formulas = {f.title: Target("formula", game.name, f.name) for f in game.formulas.values()}
    pages = formulas | {title: Target.table(table.key) for title, table in tables.items()}

    def hrefs(group: "ChangeGroup") -> dict[str, str]:
        """Where the group's title and its subjects lead, by their words."""
        targets, wanted = pages, {change.subject for change in group.changes}
        if table := tables.get(group.title):
            rows = (row for row in table.rows.values() if row.name in wanted)
            targets = {row.name: Target.table(table.key, row.id) for row in rows}
            targets[group.title] = Target.table(table.key)
            wanted.add(group.title)
        return {words: links.to(target) for words, target in targets.items() if words in wanted}

    bases = [book.games[name] for name in (game.inheritance.extends if game.inheritance else ())]
    return render(
        "changes",
        hrefs=hrefs,
        bases=[
            (base.title, links.page((base.name,)), supplement_changes(book, game, base))
            for base in bases
        ],
    )


def extends_line(book: Rulebook, links: Links, game: Game) -> Markup:
    if not game.inheritance:
        return Markup()
    bases = (link(links, Target("game", n), book.games[n].title) for n in game.inheritance.extends)
    # Translators: {games} are links.
    return Markup(escape(gettext("A supplement to {games}.")).format(games=format_list(bases)))


def whose_table(book: Rulebook, links: Links, table: GameTable) -> Markup:
    """A supplement's table has its base's title, so its page says whose it is."""
    if not (origin := book.origin(table)):
        return Markup()
    own, base = book.games[table.game], book.games[origin.game]
    words = escape(gettext("As it is in {supplement}, which builds on {base}."))
    return Markup('<p class="rw-kicker">{}</p>').format(
        Markup(
            words.format(
                supplement=link(links, Target("game", own.name), own.title),
                base=link(links, Target("table", base.name, table.name), base.title),
            )
        )
    )


def way_in(book: Rulebook, links: Links, sheet: Sheet) -> Markup:
    """On a supplement's version of a sheet: whose it is, and where a base's sheet is copied in."""
    game = book.games[sheet.game]
    titles = [book.games[b].title for b in game.bases if sheet.name in book.games[b].sheets]
    if not titles:
        return Markup()
    parts = [link(links, Target("game", game.name), game.title)]
    if sheet.kept:
        words = gettext("Copy a sheet from {games}", games=format_list(titles, "or"))
        parts.append(link(links, Target("sheet", game.name, "sheet"), words))
    return Markup(f'<p class="rw-kicker rw-unprinted">{" · ".join(parts)}</p>')


class _Base(NamedTuple):
    """Each link is its address and its words."""

    title: str
    chapters: list[tuple[str, str]]
    tables: list[tuple[str, str]]
    others: list[tuple[str, str]]


def inherited_parts(facts: Facts, links: Links, game: Game) -> Markup:
    """For a supplement's overview: the links to what it leaves to its bases."""
    bases = [_base(facts, links, game, facts.book.games[name]) for name in reversed(game.bases)]
    return render("inherited", bases=[b for b in bases if any(b[1:])]) if bases else Markup()


def _base(facts: Facts, links: Links, game: Game, base: Game) -> _Base:
    chapters = [(links.page((base.name, n)), page.title) for n, page in base.chapters.items()]
    homes = {
        own: home
        for own, home in facts.homes.items()
        if (own[0], home[0]) == (game.name, base.name)
    }
    tables = [
        (links.page((game.name, name)), table.title)
        for name, table in game.tables.items()
        if (game.name, name) in homes
    ]
    others = [
        (
            links.file(f"print/{book.path}"),
            gettext("{document}, {paper} PDF", document=book.label, paper=book.paper),
        )
        for book in facts.downloads
        if book.game == base.name and not book.sheet
    ]
    if any(len(own) > 2 for own in homes):
        others.insert(0, (links.page((base.name, "formulas")), gettext("All formulas")))
    if base.rulings:
        others.insert(0, (links.page((base.name, "rulings")), gettext("Rulings")))
    if base.pack and (site := base.pack.address):
        there = (Target("chapter", base.name, name, site=site) for name in base.pack.chapters)
        chapters = [(links.to(one), base.pack.chapters[one.name]) for one in there]
        overview = links.to(Target("game", base.name, site=site))
        others.append((overview, gettext("Its own site and PDFs")))
    return _Base(base.title, chapters, tables, others)
