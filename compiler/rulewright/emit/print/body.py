"""The body of one volume: its chapters with what they embed, and then the appendices."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from posixpath import dirname

from rulewright.emit.print import flow
from rulewright.emit.print.cells import (
    column_notes,
    content,
    is_shading,
    letters,
    odds,
    runs_text,
)
from rulewright.emit.print.contents import Listing
from rulewright.emit.print.entries import entry_units
from rulewright.emit.print.flow import Room, text_pieces
from rulewright.emit.print.formulas import formula_target, short_form, working
from rulewright.emit.print.markdown import blocks, paragraph
from rulewright.emit.print.pages import Chapter
from rulewright.emit.print.pictures import chart_block
from rulewright.emit.print.pieces import Piece, Unit, pieces_of
from rulewright.emit.print.rulings import ruling_units
from rulewright.emit.print.tables import Measured
from rulewright.emit.print.text import (
    Block,
    Places,
    Text,
    formatted,
    joined,
    label,
    plain,
    restyled,
    styled,
)
from rulewright.emit.print.volumes import BookPlan, Share, Volume, group_of, has_own_appendix
from rulewright.i18n import gettext
from rulewright.model.dialect import page_parser
from rulewright.model.formulas import Formula
from rulewright.model.keys import Target
from rulewright.model.prose import Link
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.entries import has_entries
from rulewright.views.layout import sections
from rulewright.views.odds import Chains

# So much of a table's description stays with its first rows, and of its notes with the last.
_FEW_PIECES = 4


class Body:
    def __init__(self, plan: BookPlan, volume: Volume, places: Places, room: Room) -> None:
        self.plan, self.volume, self.places, self.room = plan, volume, places, room
        self.book, self.game = places.book, places.game
        self.listing = Listing()
        self._chains = Chains(self.book)
        self._appendices = 0
        # The words of the last heading, until anything but a paragraph follows it.
        self._under = ""

    def chapters(self) -> Iterator[Chapter]:
        yield from map(self._chapter, self.volume.chapters)
        self.listing.in_appendix = True
        for own, run in groupby(self.volume.shares, lambda share: has_own_appendix(share.table)):
            shares = list(run)
            yield from map(self._book_of_entries, shares) if own else [self._tables(shares)]
        if self.volume is self.plan.volumes[-1]:
            yield from self._rules()

    def _title(self, title: str, place: str, over: str, marks: Text | None = None) -> Unit:
        self.listing.add(1, title, place)
        self._under = title
        return Unit(flow.heading([title], 1, self.room, place, over=over, marks=marks or []))

    def _appendix(self, title: str, place: str = "") -> Unit:
        self._appendices += 1
        letter = letters(self._appendices).upper()
        over = gettext("Appendix {letter}", letter=letter) if self.volume.chapters else ""
        return self._title(title, place or f"appendix:#{self._appendices}", over)

    def _heading(self, text: Text, level: int) -> Unit:
        self._under = plain(text).strip()
        place = f"heading:#{len(self.listing.lines)}"
        if level != 2:
            return Unit(flow.heading(text, level, self.room))
        self.listing.add(2, self._under, place)
        return Unit(flow.heading(text, level, self.room, place))

    def _chapter(self, name: str) -> Chapter:
        page, target = self.game.chapters[name], Target("chapter", self.game.name, name)
        self.places.source = f"docs/{page.path}"
        found = blocks(page.text, self.places, page_parser(), dirname(page.path))
        first = next((block for block in found if block["kind"] == "heading"), None)
        found = [block for block in found if block is not first or block["level"] != 1]
        # Whatever level the author starts from, the highest headings are the chapter's sections.
        top = min((block["level"] for block in found if block["kind"] == "heading"), default=2)

        def special(block: Block) -> list[Unit]:
            if block["kind"] == "embed":
                return self._embedded(name, block["link"])
            return [self._heading(block["text"], min(block["level"] - top + 2, 4))]

        number = list(self.game.chapters).index(name) + 1
        over = gettext("Chapter {number}", number=number) if len(self.game.chapters) > 1 else ""
        title = self._title(page.title, label(target), over, self.places.marks(target))
        return Chapter(page.title, [title, *flow.units(found, self.room, special)])

    def _embedded(self, chapter: str, link: Link) -> list[Unit]:
        target = link.target
        if self.plan.homes.get(target) != (chapter, link.start):
            words = [styled(link.label, to=label(target)), *self.places.cite(label(target))]
            pointer = paragraph(
                restyled(formatted(gettext("See {link}."), link=words), italic=True)
            )
            return [Unit(text_pieces(pointer, self.room, 8))]
        if target.kind == "formula":
            return [self._formula(self.book.formulas[target.page])]
        table = self.book.tables[target.page]
        if target.row:
            units = self._entries(table, [table.rows[target.row]])
            # If every row is embedded, the table is not printed, and links to it lead to the first.
            if (whole := label(Target.table(table.key))) not in self.plan.numbers:
                units[0].pieces[0].labels += (whole,)
            return units
        return self._table(Share(table, self.plan.rows(table)))

    def _book_of_entries(self, share: Share) -> Chapter:
        title = self._appendix(share.table.title, label(Target.table(share.table.key)))
        return Chapter(share.table.title, [title, *self._table(share)])

    def _tables(self, shares: list[Share]) -> Chapter:
        title = gettext("Tables")
        units = [self._appendix(title)]
        runs = groupby(shares, lambda share: group_of(self.game, share.table))
        by_heading = [(heading, list(run)) for heading, run in runs]
        for heading, some in by_heading:
            if len(by_heading) > 1:
                units.append(self._heading([heading], 2))
            units += (unit for share in some for unit in self._table(share))
        return Chapter(title, units)

    def _table(self, share: Share) -> list[Unit]:
        """With its caption, description, notes and charts; as entries, if it has them."""
        table, target = share.table, Target.table(share.table.key)
        self.places.source, marks = table.source, self.places.marks(target)
        self.listing.add(3, table.title, label(target), indexed=True)
        small = self.room._replace(size=9)
        lead = pieces_of(
            flow.units((b | {"italic": True} for b in blocks(table.about, self.places)), small)
        )
        for piece in lead[-_FEW_PIECES:]:
            piece.keep = True
        # A heading that says the same is its caption.
        captioned = table.title.casefold() != self._under.casefold()
        self._under = ""
        if captioned:
            for piece in lead[:1]:
                piece.above = 6
            lead[:0] = flow.heading([table.title], "caption", small, marks=marks)
        notes: list[Text] = []
        if marks and not captioned:
            # Translators: each mark, such as R3, brings its own space.
            notes.append(formatted(gettext("Rulings:{marks}"), marks=marks))
        as_entries = has_entries(table) and bool(table.rows)
        if as_entries:
            units = self._groups_of_entries(share, lead, notes, 3 if captioned else 2)
        else:
            units = [self._rows(share, lead, notes)]
        for first in pieces_of(units[:1])[:1]:
            first.labels, first.above = (*first.labels, label(target)), max(first.above, 8)
        if table.charts and share.rows[-1:] == self.plan.rows(table)[-1:]:
            for chart in (c for c in table.charts if as_entries or not is_shading(c)):
                drawn = Piece(chart_block(self.places, table, chart, self.room.column), 6)
                title = flow.heading([chart.title], "chart", small)
                units.append(Unit([*title, drawn], whole="always", floats=True))
        return units

    def _groups_of_entries(
        self, share: Share, lead: list[Piece], notes: list[Text], level: int
    ) -> list[Unit]:
        small = self.room._replace(size=flow.NOTE_SIZE)
        lead = lead + flow.note_pieces([*column_notes(share.table, self.places), *notes], small)
        units = [Unit(lead)] if lead else []
        ours = {row.id for row in share.rows}
        for title, every in sections(self.book, share.table):
            if rows := [row for row in every if row.id in ours]:
                units += [self._heading([title], level)] if title else []
                units += self._entries(share.table, rows)
        return units

    def _rows(self, share: Share, lead: list[Piece], more: list[Text]) -> Unit:
        table = share.table
        measured = Measured(content(table, self.places, {row.id for row in share.rows}))
        fit, columns = flow.placed(measured, self.room)
        rows = measured.pieces(fit)
        width = self.room.across if columns else self.room.column
        small = self.room._replace(size=flow.NOTE_SIZE, column=width)
        notes = flow.note_pieces([*measured.content.notes, *self._outcomes(table), *more], small)
        for piece in [rows[-1], *notes][:-1][:_FEW_PIECES]:
            piece.keep = True
        self.listing.add_rows(table, share.rows, entries=False)
        return Unit([*lead, *rows, *notes], columns, "mostly", again=flow.continued(table.title))

    def _entries(self, table: GameTable, rows: list[TableRow]) -> list[Unit]:
        self._under, self.places.source = "", table.source
        self.listing.add_rows(table, rows, entries=True)
        return entry_units(table, rows, self.places, self.room)

    def _outcomes(self, table: GameTable) -> list[Text]:
        endings = self._chains.endings(table)
        if len({ending.chance for ending in endings}) < 2:
            return []
        unlinked = Places(self.book, self.game, self.places.gauge, linked=False)
        ends: list[Text] = []
        for chance, alike in groupby(endings, lambda ending: ending.chance):
            names = [runs_text(ending.runs, unlinked) for ending in alike]
            several = len(names) > 1
            message = (
                gettext("{results} ({chance} each)") if several else gettext("{results} ({chance})")
            )
            ends.append(formatted(message, results=joined(names, " / "), chance=[odds(chance)]))
        # Translators: the words before {results} are printed in bold.
        message = gettext("With the further rolls, one roll here ends in: {results}.")
        note = formatted(message, results=joined(ends, "; "))
        return [[*restyled(note[:1], bold=True), *note[1:]]]

    def _formula(self, formula: Formula) -> Unit:
        self._under, self.places.source = "", formula.source
        self.listing.add(0, formula.title, label(formula_target(formula)), indexed=True)
        return short_form(formula, self.places, self.room)

    def _rules(self) -> Iterator[Chapter]:
        """The appendices of formulas and rulings."""
        parts, formulas = self.game.design.parts, list(self.game.formulas.values())
        further = [f for f in formulas if not f.helper and formula_target(f) not in self.plan.homes]
        if further and "formulas" in parts:
            title = gettext("Further rules") if self.volume.chapters else gettext("Rules")
            units = [replace(self._formula(formula), shelf="formulas") for formula in further]
            yield Chapter(title, [self._appendix(title), *units])
        if formulas and "working" in parts:
            title = gettext("The formulas in full")
            units = [self._appendix(title)]
            for formula in formulas:
                self.places.source = formula.source
                place = label(formula_target(formula))
                units += working(formula, self.places, self.room, place)
            yield Chapter(title, units)
        if self.game.rulings and "rulings" in parts:
            title = gettext("Rulings")
            units = [self._appendix(title, label(Target("rulings", self.game.name, "rulings")))]
            yield Chapter(title, [*units, *ruling_units(self.places, self.room)])
