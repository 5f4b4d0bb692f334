"""Pairs a sheet's rows with a table's where no base joins them, and puts the rows in order."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from typing import Any

from rulewright.importer.infer.naming import made_id
from rulewright.importer.update.cells import CellComparer
from rulewright.model.comments import without_comments
from rulewright.model.tables import GameTable
from rulewright.names import slug
from rulewright.read.audience import KEY, row_numbers

# A row of the result: its place among the sheet's rows, and among the file's.
Pair = tuple[int | None, int | None]


class Identity:
    """What a table's rows are known by."""

    def __init__(self, table: GameTable) -> None:
        columns = table.columns.values()
        # The column that ids are made from, unless they are the rows' numbers.
        self.first = min(columns, key=lambda column: column.type.weighs)
        self.numbered = table.is_numbered
        self._may_be_secret = KEY not in table.columns
        self.name = table.name_column
        self.named = not (self.numbered or self.name.type.spans)
        # Where rows are named by a roll or a band, the column that says what stands there.
        wordy = (c for c in columns if c.type.kind in ("text", "row") and c.single)
        items = (column for column in wordy if not column.computed)
        self.item = next(items, None) if self.name.type.spans else None
        self.label = self.item or self.name

    def ids(self, rows: list[Any]) -> dict[int, str]:
        """The id of each of a file's rows, by its place. A row of empty cells is no row."""
        filled = [
            (place, row)
            for place, row in enumerate(rows)
            if isinstance(row, dict) and any(cell is not None for cell in row.values())
        ]
        marks = (str(row.get(KEY)).strip().lower() for _, row in filled)
        numbers = row_numbers(self._may_be_secret and mark == "gm" for mark in marks)
        return {
            place: str(row.get("id") or (number if self.numbered else self.made_id(row)))
            for number, (place, row) in zip(numbers, filled, strict=True)
        }

    def made_id(self, row: dict[str, Any]) -> str:
        """The id that the row gets if it names none."""
        name = self.first.name
        if self.first.type.marked_up and isinstance(row.get(name), str):
            row = row | {name: without_comments(row[name])}
        return made_id(row, name)


def pair_rows(
    cells: CellComparer,
    sheet: Mapping[str, Sequence[Any]],
    entered: list[Any],
    ids: Mapping[int, str],
    count: int,
) -> list[int | None]:
    """For each of the sheet's rows, the place of the old row that it is.

    `sheet` has the cells of the sheet's plain columns, and `ids` each old row's id by its place.
    """
    old, identity = cells.old, Identity(cells.old)
    sources: list[int | None] = [None] * count
    taken: set[int] = set()

    def key(name: str, text: str) -> str:
        if (column := old.columns.get(name)) and not column.type.free_text:
            return str(cells.meaning(column, text))
        return slug(text) or text if column else text

    def pair(name: str, known: list[tuple[str, int]], *, unique: bool = False) -> None:
        waiting: dict[str, deque[int]] = {}
        for text, place in known:
            waiting.setdefault(key(name, text), deque()).append(place)
        keys = [key(name, cell) if isinstance(cell, str) else None for cell in sheet.get(name, ())]
        counts = Counter(keys)
        for index, found in enumerate(keys):
            places = waiting.get(found or "", deque())
            if sources[index] is None and not (unique and (len(places) > 1 or counts[found] > 1)):
                while places and places[0] in taken:
                    places.popleft()
                if places:
                    sources[index] = places[0]
                    taken.add(places.popleft())

    def in_column(name: str) -> list[tuple[str, int]]:
        return [(text, place) for place in ids if isinstance(text := entered[place].get(name), str)]

    # An item that has moved to another roll takes its cells and its note along.
    if not identity.named:
        pair(identity.label.name, in_column(identity.label.name), unique=True)
    pair("id", [(row_id, place) for place, row_id in ids.items()])
    aliases = [(a, p) for p, i in ids.items() if i in old.rows for a in old.rows[i].aliases]
    pair("id", aliases + [(slug(alias), place) for alias, place in aliases])
    for name in dict.fromkeys((identity.name.name, identity.first.name)):
        pair(name, in_column(name))
    if old.name_column.type.free_text:
        pair(old.name_column.name, aliases)
    return sources


def in_order(pairs: list[Pair], *, by_sheet: bool) -> list[Pair]:
    """Sort by the sheet or by the file. A row missing there follows its previous neighbour."""
    lead, other = (0, 1) if by_sheet else (1, 0)
    following: dict[Pair | None, list[Pair]] = {}
    last: Pair | None = None
    for pair in sorted((p for p in pairs if p[other] is not None), key=lambda p: p[other] or 0):
        if pair[lead] is None:
            following.setdefault(last, []).append(pair)
        else:
            last = pair
    leading = sorted((p for p in pairs if p[lead] is not None), key=lambda p: p[lead] or 0)
    return following.get(None, []) + [
        p for pair in leading for p in (pair, *following.get(pair, ()))
    ]
