"""The body of one volume: its chapters with what they embed, and then the appendices."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from posixpath import dirname

from rulewright.emit.print import flow
from rulewright.emit.print.boxes import Box, KeepGroup, boxes_of
from rulewright.emit.print.cells import (
    column_notes,
    content,
    is_shading,
    letters,
    odds,
    runs_text,
)
from rulewright.emit.print.chapters import ChapterText, chapter_texts, without_marks
from rulewright.emit.print.contents import Outline
from rulewright.emit.print.entries import entry_groups
from rulewright.emit.print.flow import TextArea, text_boxes
from rulewright.emit.print.formulas import formula_target, further_formulas, short_form, working
from rulewright.emit.print.front import PART
from rulewright.emit.print.index import Index
from rulewright.emit.print.markdown import blocks, paragraph
from rulewright.emit.print.pages import Chapter
from rulewright.emit.print.pictures import chart_block
from rulewright.emit.print.rulings import RulingPlaces, ruling_groups
from rulewright.emit.print.tables import MeasuredTable
from rulewright.emit.print.text import (
    Block,
    PrintContext,
    Text,
    formatted,
    joined,
    label,
    plain,
    restyled,
    styled,
)
from rulewright.emit.print.volumes import BookPlan, TableSlice, Volume, group_of, has_own_appendix
from rulewright.i18n import gettext
from rulewright.model.dialect import page_parser
from rulewright.model.formulas import Formula
from rulewright.model.keys import Target
from rulewright.model.prose import Link
from rulewright.model.tables import GameTable, TableRow
from rulewright.views.entries import has_entries
from rulewright.views.layout import sections
from rulewright.views.odds import Chains

# This many boxes of a table's description are kept with its first row, and of its notes with its
# last.
_KEPT_BOXES = 4


class Body:
    def __init__(
        self, plan: BookPlan, volume: Volume, context: PrintContext, area: TextArea
    ) -> None:
        self.plan, self.volume, self.context, self.area = plan, volume, context, area
        self.book, self.game = context.book, context.game
        self.outline, self.index = Outline(), Index(self.game.design.index)
        self._ruled = RulingPlaces()
        self._chains = Chains(self.book)
        self._appendices = self._headings = 0
        # Cleared once anything but a paragraph, or a table of its name, follows the heading.
        self._last_heading = ""

    def chapters(self) -> Iterator[Chapter]:
        for part, names in groupby(self.volume.chapters, self.game.chapter_groups.get):
            yield from self._part(part, names)
        self.outline.in_appendix = True
        for has_own, run in groupby(
            self.volume.slices, lambda table_slice: has_own_appendix(table_slice.table)
        ):
            slices = list(run)
            yield from map(self._entries_appendix, slices) if has_own else [self._tables(slices)]
        if self.volume is self.plan.volumes[-1]:
            yield from self._rules()

    def _title(self, title: str, anchor: str, kicker: str, marks: Text | None = None) -> KeepGroup:
        self.outline.add(1, title, anchor)
        self._last_heading = title
        return KeepGroup(
            flow.heading([title], 1, self.area, anchor, kicker=kicker, marks=marks or [])
        )

    def _part(self, title: str | None, names: Iterable[str]) -> Iterator[Chapter]:
        """With no title, the chapters alone. A page with nothing but its title is no chapter."""
        pages = {name: self._read(name) for name in names}
        empty = {name for name, texts in pages.items() if not (texts[1:] or texts[0].blocks)}
        self.plan.unnumbered |= empty
        if title and (first := next(iter(pages))) and pages.keys() - empty:
            # A first chapter that has the part's title is its introduction.
            opens = not pages[first][1:] and pages[first][0].title.casefold() == title.casefold()
            self.plan.unnumbered |= {first} if opens else set()
            yield self._part_page(title, first, pages[first][0] if opens else None)
        numbered = (name for name in self.game.chapters if name not in self.plan.unnumbered)
        for number, name in enumerate(numbered, 1):
            if name in pages:
                yield from self._chapters(name, pages[name], number)

    def _part_page(self, title: str, name: str, opening: ChapterText | None) -> Chapter:
        groups = self.game.chapter_groups
        titles = list(dict.fromkeys(groups[name] for name in self.game.chapters if name in groups))
        number = titles.index(title) + 1
        kicker, anchor = gettext("Part {number}", number=number), f"{PART}:#{number}"
        self.outline.add(1, title, anchor)
        heading = flow.heading([title], 1, self.area, anchor, kicker=kicker, role=PART)
        if not opening:
            return Chapter(title, [KeepGroup(heading)])
        target, self._last_heading = Target("chapter", self.game.name, name), title
        heading[0].labels += (label(target),)
        heading[0].block["marks"] = self.context.marks(target) + opening.marks
        return Chapter(title, [KeepGroup(heading), *self._text(name, opening)])

    def _appendix(self, title: str, anchor: str = "") -> KeepGroup:
        self._appendices += 1
        letter = letters(self._appendices).upper()
        kicker = gettext("Appendix {letter}", letter=letter) if self.volume.chapters else ""
        return self._title(title, anchor or f"appendix:#{self._appendices}", kicker)

    def _heading(self, text: Text, level: int) -> KeepGroup:
        words, marks = without_marks(text)
        self._last_heading = plain(words).strip()
        self._headings += 1
        anchor = f"heading:#{self._headings}"
        if level == 2:
            self.outline.add(2, self._last_heading, anchor)
        if not self.outline.in_appendix:
            self.index.add_heading(self._last_heading, anchor)
        return KeepGroup(flow.heading(words, level, self.area, anchor, marks=marks))

    def _read(self, name: str) -> list[ChapterText]:
        page = self.game.chapters[name]
        self.context.source = f"docs/{page.path}"
        found = blocks(page.text, self.context, page_parser(), dirname(page.path))
        return list(chapter_texts(page.title, found, is_whole_book=len(self.game.chapters) == 1))

    def _chapters(self, name: str, texts: list[ChapterText], first: int) -> Iterator[Chapter]:
        target = Target("chapter", self.game.name, name)
        for number, text in enumerate(texts, first):
            is_numbered = len(texts) > 1 or len(self.game.chapters) > 1
            kicker = gettext("Chapter {number}", number=number) if is_numbered else ""
            anchor, marks = f"chapter:#{number}", text.marks
            if text is texts[0]:
                anchor, marks = label(target), self.context.marks(target) + marks
            title = self._title(text.title, anchor, kicker, marks)
            self.index.add_heading(text.title, anchor)
            yield Chapter(text.title, [title, *self._text(name, text)])

    def _text(self, name: str, text: ChapterText) -> list[KeepGroup]:
        found, self.context.source = text.blocks, f"docs/{self.game.chapters[name].path}"
        # Whatever level the author starts from, the highest headings are the chapter's sections.
        top = min((block["level"] for block in found if block["kind"] == "heading"), default=2)

        def special(block: Block, area: TextArea) -> list[KeepGroup]:
            if block["kind"] == "heading":
                return [self._heading(block["text"], min(block["level"] - top + 2, 4))]
            # Within a border, an embed has less room.
            outer, self.area = self.area, area
            groups = self._embedded(name, block["link"])
            self.area = outer
            return groups

        groups = flow.groups(found, self.area, special)
        self.index.add_terms(boxes := boxes_of(groups))
        self._ruled.add_chapter(text.title, boxes)
        return groups

    def _embedded(self, chapter: str, link: Link) -> list[KeepGroup]:
        target = link.target
        if self.plan.first_embeds.get(target) != (chapter, link.start):
            words = [styled(link.label, to=label(target)), *self.context.cite(label(target))]
            pointer = paragraph(
                restyled(formatted(gettext("See {link}."), link=words), italic=True)
            )
            return [KeepGroup(text_boxes(pointer, self.area, 8))]
        if target.kind == "formula":
            return [self._formula(self.book.formulas[target.page])]
        table = self.book.tables[target.page]
        if target.row:
            groups = self._entries(table, [table.rows[target.row]])
            # If every row is embedded, the table is not printed, and links to it lead to the first.
            if (anchor := label(Target.table(table.key))) not in self.plan.numbers:
                groups[0].boxes[0].labels += (anchor,)
            return groups
        # A supplement's plan has the table with a note on the rows that are left out.
        noted = self.plan.game.tables.get(table.name) if table.game == self.plan.game.name else None
        return self._table(TableSlice(noted or table, self.plan.rows(table)))

    def _entries_appendix(self, table_slice: TableSlice) -> Chapter:
        title = self._appendix(table_slice.table.title, label(Target.table(table_slice.table.key)))
        return Chapter(table_slice.table.title, [title, *self._table(table_slice)])

    def _tables(self, slices: list[TableSlice]) -> Chapter:
        title = gettext("Tables")
        groups = [self._appendix(title)]
        runs = groupby(slices, lambda table_slice: group_of(self.game, table_slice.table))
        by_heading = [(heading, list(run)) for heading, run in runs]
        for heading, some in by_heading:
            if len(by_heading) > 1:
                groups.append(self._heading([heading], 2))
            groups += (group for table_slice in some for group in self._table(table_slice))
        return Chapter(title, groups)

    def _table(self, table_slice: TableSlice) -> list[KeepGroup]:
        """With its caption, description, notes and charts; as entries, if it has them."""
        table, target = table_slice.table, Target.table(table_slice.table.key)
        self.context.source, marks = table.source, self.context.marks(target)
        self.outline.add(3, table.title, label(target))
        self.index.add_title(table.title, label(target))
        small = self.area._replace(size=9)
        lead = boxes_of(
            flow.groups((b | {"italic": True} for b in blocks(table.about, self.context)), small)
        )
        for box in lead[-_KEPT_BOXES:]:
            box.keep_with_next = True
        # A heading that repeats the table's title serves as its caption.
        captioned = table.title.casefold() != self._last_heading.casefold()
        if captioned:
            self._last_heading = ""
            for box in lead[:1]:
                box.above = 6
            lead[:0] = flow.heading([table.title], "caption", small, marks=marks)
        notes: list[Text] = []
        if marks and not captioned:
            # Translators: each mark, such as R3, brings its own space.
            notes.append(formatted(gettext("Rulings:{marks}"), marks=marks))
        as_entries = has_entries(table) and bool(table.rows)
        if as_entries:
            groups = self._entry_sections(table_slice, lead, notes, 3 if captioned else 2)
        else:
            groups = [self._rows(table_slice, lead, notes)]
        for first in boxes_of(groups[:1])[:1]:
            first.labels, first.above = (*first.labels, label(target)), max(first.above, 8)
        if table.charts and table_slice.rows[-1:] == self.plan.rows(table)[-1:]:
            for chart in (c for c in table.charts if as_entries or not is_shading(c)):
                drawn = Box(chart_block(self.context, table, chart, self.area.column_width), 6)
                title = flow.heading([chart.title], "chart", small)
                groups.append(KeepGroup([*title, drawn], keep_together="always", floats=True))
        return groups

    def _entry_sections(
        self, table_slice: TableSlice, lead: list[Box], notes: list[Text], level: int
    ) -> list[KeepGroup]:
        small = self.area._replace(size=flow.NOTE_SIZE)
        lead = lead + flow.note_boxes(
            [*column_notes(table_slice.table, self.context), *notes], small
        )
        groups = [KeepGroup(lead)] if lead else []
        ours = {row.id for row in table_slice.rows}
        for title, every in sections(self.book, table_slice.table):
            if rows := [row for row in every if row.id in ours]:
                groups += [self._heading([title], level)] if title else []
                groups += self._entries(table_slice.table, rows)
        return groups

    def _rows(self, table_slice: TableSlice, lead: list[Box], more: list[Text]) -> KeepGroup:
        table = table_slice.table
        measured = MeasuredTable(content(table, self.context, {row.id for row in table_slice.rows}))
        fit, columns = flow.place_table(measured, self.area)
        rows = measured.boxes(fit)
        width = self.area.full_width if columns else self.area.column_width
        small = self.area._replace(size=flow.NOTE_SIZE, column_width=width)
        notes = flow.note_boxes([*measured.content.notes, *self._outcomes(table), *more], small)
        for box in [rows[-1], *notes][:-1][:_KEPT_BOXES]:
            box.keep_with_next = True
        self.index.add_rows(table, table_slice.rows, entries=False)
        return KeepGroup(
            [*lead, *rows, *notes], columns, "mostly", continuation=flow.continued(table.title)
        )

    def _entries(self, table: GameTable, rows: list[TableRow]) -> list[KeepGroup]:
        self._last_heading, self.context.source = "", table.source
        self.index.add_rows(table, rows, entries=True)
        return entry_groups(table, rows, self.context, self.area)

    def _outcomes(self, table: GameTable) -> list[Text]:
        endings = self._chains.endings(table)
        if len({ending.chance for ending in endings}) < 2:
            return []
        unlinked = PrintContext(self.book, self.game, self.context.measurer, linked=False)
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

    def _formula(self, formula: Formula) -> KeepGroup:
        self._last_heading, self.context.source = "", formula.source
        self.index.add_title(formula.title, label(formula_target(formula)))
        return short_form(formula, self.context, self.area)

    def _rules(self) -> Iterator[Chapter]:
        """The appendices of formulas and rulings."""
        parts, formulas = self.game.design.parts, list(self.game.formulas.values())
        further = [
            formula
            for formula in further_formulas(self.book, self.game)
            if formula_target(formula) not in self.plan.first_embeds
        ]
        shown = formulas if "working" in parts else further if "formulas" in parts else []
        self._ruled.formulas = {*self.plan.first_embeds, *map(formula_target, shown)}
        if further and "formulas" in parts:
            title = gettext("Further rules") if self.volume.chapters else gettext("Rules")
            groups = [
                replace(self._formula(formula), reorder_key="formulas") for formula in further
            ]
            yield Chapter(title, [self._appendix(title), *groups])
        if formulas and "working" in parts:
            title = gettext("The formulas in full")
            groups = [self._appendix(title)]
            for formula in formulas:
                self.context.source = formula.source
                anchor = label(formula_target(formula))
                groups += working(formula, self.context, self.area, anchor)
            yield Chapter(title, groups)
        if self.game.rulings and "rulings" in parts:
            title = gettext("Rulings")
            groups = [self._appendix(title, label(Target("rulings", self.game.name, "rulings")))]
            yield Chapter(title, [*groups, *ruling_groups(self.context, self.area, self._ruled)])
