"""A blank sheet: the form's sections, with lines to write on and marks to fill in by pencil."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from rulewright.emit.print.sheet_ticks import MAX_TICKS, tick_list
from rulewright.emit.print.sheet_trackers import BlankTrackers, column_head, fields_of, ruled_table
from rulewright.emit.print.sheet_values import Known, known_value
from rulewright.emit.print.text import Block, PrintContext, Text, lead_in, plain, with_unit
from rulewright.formulas.fields import parts_of, steps_of
from rulewright.model.blanks import BlankSheet
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column
from rulewright.model.keys import NO_KEY, Key, Target
from rulewright.model.markdown import plain_text
from rulewright.model.sheets import Section, Sheet, SheetField
from rulewright.names import python_name
from rulewright.views.printed_rules import printed_rules

# For a list whose `lines` the author has not set.
_DEFAULT_LINES = 3
# A grid may have thousands of cells, and a `result` input holds whole other forms.
_MAX_FIELD_PARTS = 200
# In characters: a note under a label, and a value that fits on a label's line.
_MAX_NOTE_LENGTH, _MAX_VALUE_LENGTH = 60, 18
# Neighbours of these kinds are set together, as one block.
_JOINED = ("labels", "ratings", "clocks")


def blank_sheet(sheet: Sheet, blank: BlankSheet, context: PrintContext) -> Block:
    layout = _Layout(sheet, blank, context)
    variant = variant_name(context.book, sheet, blank)
    return {
        "heading": variant or sheet.title,
        "subheading": sheet.title if variant else "",
        "sections": [found for one in layout.sections if (found := layout.section(one))],
    }


def variant_name(book: Rulebook, sheet: Sheet, blank: BlankSheet) -> str:
    if not blank.variant:
        return ""
    return book.row_name(blank.inputs[sheet.variants].page, blank.variant) or blank.variant


class _Layout:
    def __init__(self, sheet: Sheet, blank: BlankSheet, context: PrintContext) -> None:
        self.blank, self.context, self.book = blank, context, context.book
        self.formula = self.book.formulas.get(sheet.formula)
        inputs = self.formula.inputs.values() if self.formula else ()
        self.inputs = {python_name(column.name): column for column in inputs}
        self.variants = self.inputs[sheet.variants].to if sheet.variants else NO_KEY
        self.rules = printed_rules(self.book, sheet)
        self.sections = [s for s in sheet.sections if s.only != "screen" and self._applies(s)]
        entries = [entry for section in self.sections for entry in section.entries]
        self.trackers = BlankTrackers(entries, blank, self._known, context)

    def _known(self, entry: SheetField) -> Known | None:
        return known_value(self.blank, self.formula, entry, self.book)

    def _applies(self, section: Section) -> bool:
        known = self._known(SheetField("step", section.when, "")) if section.when else None
        return known is None or not (known.is_empty or known.value == 0)

    def section(self, section: Section) -> Block | None:
        parts = [
            part
            for entry in section.entries
            for part in islice(self._field(entry), _MAX_FIELD_PARTS)
        ]
        blocks: list[Block] = []
        for kind, run in groupby(
            (p for p in parts if p["kind"] != "portrait"), lambda p: p["kind"]
        ):
            some = list(run)
            blocks += [{"kind": kind, "items": some}] if kind in _JOINED else some
        portraits = [part["title"] for part in parts if part["kind"] == "portrait"]
        # No block needs a label that says its section's title again.
        if blocks and blocks[0].get("title") == section.title:
            blocks[0]["title"] = ""
        if not parts:
            return None
        return {
            "title": section.title,
            "width": section.width,
            "blocks": blocks,
            "portraits": ["" if title == section.title else title for title in portraits],
        }

    def _field(self, entry: SheetField) -> Iterator[Block]:
        known = self._known(entry)
        if entry.kind == "input" and not known:
            column = self.inputs[python_name(entry.name)]
            if self.trackers.are_on(entry):
                yield from self.trackers.blocks(entry, column, entry.lines or _DEFAULT_LINES)
                for rest in self.trackers.untracked(entry, column):
                    yield from self._input(rest, 0)
            elif entry.ticks:
                yield self._ticks(replace(column, title=entry.title), entry.lines)
            else:
                yield from self._input(replace(column, title=entry.title), entry.lines)
        elif known and known.is_empty and not (entry.lines or entry.blank):
            return
        elif entry.wide:
            yield from self._wide(entry, known)
        else:
            yield self._single(entry, known)

    def _single(self, entry: SheetField, known: Known | None) -> Block:
        title = with_unit(entry.title, entry.unit)
        if known:
            return _filled(title, known.text(self.context, entry.show))
        rule = self.rules.get(entry.name, "") if entry.kind == "step" else ""
        note = plain_text(entry.about) if entry.about else rule
        return _label(f"{title}\n{note if len(note) <= _MAX_NOTE_LENGTH else ''}".strip())

    def _wide(self, entry: SheetField, known: Known | None) -> Iterator[Block]:
        items: list[Known] = []
        if known and not known.is_empty:
            if isinstance(known.value, tuple):
                items = known.items()
            elif known.is_grid:
                yield from self._grid(entry, known)
                return
            else:
                yield _filled(entry.title, known.text(self.context, entry.show))
                return
        heads = [
            (with_unit(c.title, c.unit), 2 if n == 0 else 1) for n, c in enumerate(entry.columns)
        ]
        rows = [self._line(entry, item) for item in items] or [[[t]] for t in entry.blank]
        if items and heads:
            # A column of sentences needs more room than one of figures.
            lengths = (max(len(plain(row[n])) for row in rows) for n in range(len(heads)))
            heads = [
                (h, min(max(n, len(h), 6), 50)) for (h, _), n in zip(heads, lengths, strict=True)
            ]
        usual = 0 if items else _DEFAULT_LINES if heads and entry.kind == "step" else 1
        yield ruled_table(entry.title, heads, entry.lines or usual, rows, numbered=entry.numbered)

    def _line(self, entry: SheetField, item: Known) -> list[Text]:
        return [
            []
            if column.kind == "write"
            else item.part(column.name, self.book).text(self.context, column.show)
            for column in entry.columns
        ] or [item.text(self.context, entry.show)]

    def _grid(self, entry: SheetField, known: Known) -> Iterator[Block]:
        across = known.column.across if known.column else self._across(entry)
        for row_id, cell in known.cells().items():
            if not cell.is_empty:
                name = self.book.row_name(across, row_id) if across else row_id
                yield _filled(lead_in(entry.title) + name, cell.text(self.context, entry.show))

    def _across(self, entry: SheetField) -> Key:
        assert self.formula
        head, *path = entry.name.split(".")
        held = steps_of(self.formula)[head][1]
        for name in path:
            held = parts_of(held, self.book.tables, self.book.formulas)[name][1]
        return held.key

    def _ticks(self, column: Column, lines: int) -> Block:
        name = python_name(column.name)
        offered = self.blank.offers.get(name)
        if offered is None or len(offered) > MAX_TICKS:
            return ruled_table(column.title, [], lines or 2 * _DEFAULT_LINES) | {"boxed": True}
        start = self.blank.starts.get(name, column.default) or ()
        ticked = {item.row if isinstance(item, Target) else item for item in start}
        return tick_list(column, offered, ticked, self.variants, self.context)

    def _input(self, column: Column, lines: int) -> Iterator[Block]:
        if column.across:
            for row in self.book.tables[column.across].rows.values():
                cell = replace(column, across=NO_KEY, title=lead_in(column.title) + row.name)
                yield from self._input(cell, lines)
        elif column.many or lines:
            heads = [column_head(field) for field in fields_of(column, self.book)]
            yield ruled_table(column.title, heads, lines or _DEFAULT_LINES)
        elif column.fields or column.result_of:
            for part in fields_of(column, self.book):
                yield from self._input(part, 0)
        elif column.type.picture:
            yield {"kind": "portrait", "title": column.title}
        else:
            yield _label(with_unit(column.title, column.unit))


def _label(title: str) -> Block:
    return {"kind": "labels", "title": title, "text": []}


def _filled(title: str, text: Text) -> Block:
    """A figure or a name stands on its label's line, and a sentence is running text."""
    is_short = len(plain(text)) <= _MAX_VALUE_LENGTH
    return {"kind": "labels" if is_short else "sentence", "title": title, "text": text}
