"""Trackers on a blank sheet: boxes, dots and clocks, alone or on each line of a list or grid."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from rulewright.emit.print.sheet_values import Known
from rulewright.emit.print.text import Block, PrintContext, Text, with_unit
from rulewright.i18n import gettext
from rulewright.model.blanks import BlankSheet
from rulewright.model.book import Rulebook
from rulewright.model.columns import Column
from rulewright.model.keys import NO_KEY, Target
from rulewright.model.sheets import MOST_MARKS, Place, SheetField, Tracker
from rulewright.names import python_name
from rulewright.views.layout import sections

# A cell of a ruled table: text, or a tracker's marks.
Cell = Text | Block
_MAX_GRID_ROWS = 200
_KINDS = {"dots": "ratings", "clock": "clocks", "boxes": "track"}


def ruled_table(
    title: str,
    heads: list[tuple[str, int]],
    lines: int,
    rows: Sequence[Sequence[Cell]] = (),
    *,
    numbered: bool = False,
) -> Block:
    """Each head has its share of the width, or 0 for a column that is as wide as its marks."""
    width = len(heads) or 1
    rows = [*rows, *[()] * (lines - len(rows))]
    return {
        "kind": "ruled",
        "title": title,
        "heads": [head for head, _ in heads],
        "shares": [share for _, share in heads] or [1],
        "rows": [[*row, *[[]] * (width - len(row))] for row in rows],
        "numbered": numbered,
        "boxed": False,
    }


def column_head(field: Column) -> tuple[str, int]:
    is_wide = field.type.free_text or field.type.links or field.fields
    return with_unit(field.title, field.unit), 2 if is_wide else 1


def fields_of(column: Column, book: Rulebook) -> Sequence[Column]:
    """What a player writes down of a record, or of another formula's result."""
    return [*book.formulas[column.result_of].inputs.values()] if column.result_of else column.fields


class BlankTrackers:
    """A list or a grid is printed once, where its first tracker is, with all of its trackers."""

    def __init__(
        self,
        entries: list[SheetField],
        blank: BlankSheet,
        known: Callable[[SheetField], Known | None],
        context: PrintContext,
    ) -> None:
        self.blank, self.known, self.book = blank, known, context.book
        self.by_input: dict[str, list[tuple[SheetField, Tracker]]] = defaultdict(list)
        for entry in entries:
            if entry.tracker:
                self.by_input[entry.name].append((entry, entry.tracker))

    def are_on(self, entry: SheetField) -> bool:
        return entry.name in self.by_input

    def blocks(self, entry: SheetField, column: Column, lines: int) -> Iterator[Block]:
        tracker = entry.tracker
        if not tracker:
            return
        if not tracker.per_line:
            yield from self._alone(entry, tracker, column)
        elif entry is self.by_input[entry.name][0][0]:
            yield self._grid(entry, column) if column.across else self._list(entry, column, lines)

    def untracked(self, entry: SheetField, column: Column) -> list[Column]:
        """The other fields of a record that has trackers within it, where it is edited."""
        is_editor = entry.tracker is None or entry.tracker.edits
        return self._others(column) if is_editor and not (column.many or column.across) else []

    def _others(self, column: Column) -> list[Column]:
        paths = {tracker.path for _, tracker in self.by_input[column.name]}
        return [f for f in fields_of(column, self.book) if (python_name(f.name),) not in paths]

    def _alone(self, entry: SheetField, tracker: Tracker, column: Column) -> Iterator[Block]:
        title, marks = with_unit(entry.title, entry.unit), self._marks(tracker, column)
        if marks["count"] == 0:
            return
        if marks["style"] != "number":
            yield {"kind": _KINDS[tracker.style], "title": title, "marks": marks}
            return
        hint = ""
        if marks["count"]:
            # Translators: under the line for a tracked value, such as hit points.
            hint = gettext("now, of {maximum}", maximum=marks["count"])
        elif tracker.maximum:
            # Translators: under the line for a tracked value and its maximum.
            hint = gettext("now / greatest")
        yield {"kind": "labels", "title": f"{title}\n{hint}".strip(), "text": []}

    def _list(self, entry: SheetField, column: Column, lines: int) -> Block:
        heads, cells = self._line(column)
        # A list of bare numbers still needs a place to say what each is.
        if not fields_of(column, self.book):
            heads, cells = [("", 1), ("", 0)], [[], *cells]
        return ruled_table(entry.title, heads, 0, [cells] * lines)

    def _line(self, column: Column, row_id: str = "") -> tuple[list[tuple[str, int]], list[Cell]]:
        heads = [column_head(field) for field in self._others(column)]
        cells: list[Cell] = [[] for _ in heads]
        for _, tracker in self.by_input[column.name]:
            number = self._number(tracker, column)
            heads.append((with_unit(number.title, number.unit), 0))
            cells.append(self._marks(tracker, column, row_id))
        return heads, cells

    def _grid(self, entry: SheetField, column: Column) -> Block:
        table = self.book.tables[column.across]
        groups, left = [], _MAX_GRID_ROWS
        for group in sections(self.book, table):
            lines = [(row.name, self._line(column, row.id)[1]) for row in group.rows[:left]]
            # As on the screen, a tracker whose greatest value is 0 is hidden.
            lines = [(name, cells) for name, cells in lines if not all(map(_is_hidden, cells))]
            left -= len(lines)
            groups += [(group.title, lines)] if lines else []
        heads = self._line(column)[0]
        if len(heads) > 1:
            rows: list[list[Cell]] = [
                [[name], *cells] for _, lines in groups for name, cells in lines
            ]
            return ruled_table(entry.title, [("", 2), *heads], 0, rows)
        return {
            "kind": "grid",
            "title": entry.title,
            "groups": [
                {"title": title, "items": [{"title": n, "marks": cells[0]} for n, cells in lines]}
                for title, lines in groups
            ],
        }

    def _number(self, tracker: Tracker, column: Column) -> Column:
        for name in tracker.path:
            (column,) = (f for f in fields_of(column, self.book) if python_name(f.name) == name)
        return column

    def _marks(self, tracker: Tracker, column: Column, row_id: str = "") -> Block:
        """A `count` of None is not known. A clock is then a ring for the player to divide."""
        style, count = tracker.style, self._maximum(tracker, column, row_id)
        declared = self._number(tracker, column).maximum
        if count is None and style in ("boxes", "dots") and isinstance(declared, int):
            count = declared if declared <= MOST_MARKS[style] else None
        if count is None:
            style = style if style == "clock" else "number"
        elif count > MOST_MARKS.get(style, count):
            style = "number"
        # Boxes and clocks are rubbed out during play, so only a rating is printed filled.
        filled = self._start(tracker, column, row_id) if style == "dots" else 0
        return {"style": style, "count": count, "filled": filled, "bounded": bool(tracker.maximum)}

    def _maximum(self, tracker: Tracker, column: Column, row_id: str) -> int | None:
        place = tracker.maximum
        if not isinstance(place, Place):
            return place
        found = None
        if place.field and place.owner == "sheet":
            found = self.known(place.field)
            found = found.cells().get(row_id) if found and found.is_grid else found
        elif place.field and place.owner == "across" and row_id:
            found = Known(Target.table(column.across, row_id)).part(place.field.name, self.book)
        return max(found.value, 0) if found and isinstance(found.value, int) else None

    def _start(self, tracker: Tracker, column: Column, row_id: str) -> int:
        name, cell = python_name(column.name), replace(column, across=NO_KEY)
        if column.many or (column.across and not row_id):
            found = Known(None)
        elif name in self.blank.starts and not column.result_of:
            found = Known(self.blank.starts[name])
            found = found.cells()[row_id] if found.is_grid else found
        else:
            found = Known(column.default, cell)
        value = found.part(".".join(tracker.path), self.book).value
        value = self._number(tracker, column).default if value is None else value
        return value if isinstance(value, int) else 0


def _is_hidden(cell: Cell) -> bool:
    return isinstance(cell, dict) and cell["count"] == 0
