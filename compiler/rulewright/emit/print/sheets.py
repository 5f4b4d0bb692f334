"""A sheet with nothing filled in: labelled lines to write on, in the sections that the form has."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from rulewright.emit.print.text import Block, PrintContext, lead_in, with_unit
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column
from rulewright.model.keys import NO_KEY
from rulewright.model.markdown import plain_text
from rulewright.model.sheets import WIDTHS, Section, Sheet, SheetField
from rulewright.views.printed_rules import printed_rules

# For a list whose `lines` the author has not set.
_DEFAULT_LINES = 3
# A grid may have thousands of cells, and a `result` input holds whole other forms.
_MAX_FIELD_PARTS = 200
_MAX_NOTE_LENGTH = 60


def blank_sheet(sheet: Sheet, context: PrintContext) -> Block:
    book = context.book
    rows: list[list[Block]] = []
    available, rules = 0, printed_rules(book, sheet)
    for section in (section for section in sheet.sections if section.only != "screen"):
        if section.width > available:
            rows.append([])
            available = WIDTHS["full"]
        rows[-1].append(_section(book, sheet, section, rules))
        available -= section.width
    return {"heading": sheet.title, "rows": rows}


def _section(book: Rulebook, sheet: Sheet, section: Section, rules: dict[str, str]) -> Block:
    fields = (
        field
        for entry in section.entries
        for field in islice(_fields(book, sheet, entry, rules), _MAX_FIELD_PARTS)
    )
    blocks: list[Block] = []
    for are_labels, run in groupby(fields, lambda field: isinstance(field, str)):
        if are_labels:
            blocks.append({"labels": list(run)})
        else:
            blocks += [table for table in run if not isinstance(table, str)]
    # A lone table needs no label that says its section's title again.
    if len(blocks) == 1 and blocks[0].get("title") == section.title:
        blocks[0]["title"] = ""
    return {"title": section.title, "width": section.width, "blocks": blocks}


def _fields(
    book: Rulebook, sheet: Sheet, entry: SheetField, rules: dict[str, str]
) -> Iterator[str | Block]:
    """The label of each single line, and each table."""
    if entry.tracker:
        maximum, hint = entry.tracker.maximum, ""
        if isinstance(maximum, int):
            # Translators: under the line for a tracked value, such as hit points.
            hint = gettext("now, of {maximum}", maximum=maximum)
            if entry.tracker.style == "boxes" and maximum > 0:
                hint = " ".join("☐" * maximum)
        elif maximum:
            # Translators: under the line for a tracked value and its maximum.
            hint = gettext("now / greatest")
        yield f"{with_unit(entry.title, entry.unit)}\n{hint}".strip()
    elif entry.kind == "input":
        column = book.formulas[sheet.formula].inputs[entry.name]
        yield from _input(book, replace(column, title=entry.title), entry.lines)
    elif not entry.wide:
        rule = rules.get(entry.name, "") if entry.kind == "step" else ""
        note = plain_text(entry.about) if entry.about else rule
        short = note if len(note) <= _MAX_NOTE_LENGTH else ""
        yield f"{with_unit(entry.title, entry.unit)}\n{short}".strip()
    else:
        heads = [
            (with_unit(c.title, c.unit), 2 if n == 0 else 1) for n, c in enumerate(entry.columns)
        ]
        lines = entry.lines or (_DEFAULT_LINES if heads and entry.kind == "step" else 1)
        yield _table(entry.title, heads, lines, entry.numbered, entry.blank)


def _input(book: Rulebook, column: Column, lines: int) -> Iterator[str | Block]:
    if column.across:
        for row in book.tables[column.across].rows.values():
            cell = replace(column, across=NO_KEY, title=lead_in(column.title) + row.name)
            yield from _input(book, cell, lines)
    elif column.many or lines:
        heads = [
            (with_unit(f.title, f.unit), 2 if f.type.free_text or f.type.links or f.fields else 1)
            for f in column.fields
        ]
        yield _table(column.title, heads, lines or _DEFAULT_LINES)
    elif column.fields or column.result_of:
        inner = column.fields or book.formulas[column.result_of].inputs.values()
        for part in inner:
            yield from _input(book, part, 0)
    else:
        yield with_unit(column.title, column.unit)


def _table(
    title: str,
    heads: list[tuple[str, int]],
    lines: int,
    numbered: bool = False,
    blank: tuple[str, ...] = (),
) -> Block:
    return {
        "title": title,
        "heads": [head for head, _ in heads],
        "shares": [share for _, share in heads] or [1],
        "lines": [*blank, *[""] * (lines - len(blank))],
        "numbered": numbered,
    }
