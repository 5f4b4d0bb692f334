"""Joins each row's versions in the base, the sheet and the table, and makes the next base."""

from dataclasses import dataclass, field, replace

from rulewright.importer.update.base import Base, BaseRow, Checksums, differences
from rulewright.importer.update.lineage import Lineage
from rulewright.importer.update.matching import Matching
from rulewright.importer.update.pairing import in_order, pair_rows
from rulewright.importer.update.sides import SheetSide


@dataclass
class RowLink:
    # The row's index in the sheet, its place in the table's file and its number in the base.
    index: int | None = None
    place: int | None = None
    number: int | None = None
    base: BaseRow | None = None
    hidden: bool = False
    # The headings under which the sheet's row differs from the base's.
    edits: set[str] = field(default_factory=set)
    # Whether a change from the sheet could meet the wrong row, or miss a change in the table.
    unclear: bool = False
    # From the merge: the headings of the cells that were taken, and the row's id if it stays.
    taken: set[str] = field(default_factory=set)
    new_id: str = ""


def link_rows(sheet: SheetSide, lineage: Lineage | None) -> list[RowLink]:
    """One link for each row of any of the three. Those in the sheet come first, in its order."""
    table = sheet.table
    links = [RowLink(index) for index in range(len(sheet.ids))]
    if lineage:
        _follow_base(lineage, links)
    taken = {link.place for link in links}
    unlinked = {place: row_id for place, row_id in table.ids.items() if place not in taken}
    new = {link.index for link in links if link.index is not None and link.base is None}
    for index, place in _added_to_both(sheet, lineage, new, unlinked).items():
        links[index].place = place
        del unlinked[place]
    for index, version in lineage.versions.items() if lineage else ():
        base = links[index].base
        links[index].edits = set(differences(base.cells if base else {}, version.cells))
    return links + [RowLink(place=place, hidden=_is_hidden(sheet, place)) for place in unlinked]


def _follow_base(lineage: Lineage, links: list[RowLink]) -> None:
    for number, row in enumerate(lineage.base.rows):
        if (index := lineage.in_sheet.partners.get(number)) is None:
            links.append(RowLink(hidden=number in lineage.hidden))
        link = links[-1 if index is None else index]
        link.number, link.base, link.place = number, row, lineage.in_table.partners.get(number)
        link.unclear = number in lineage.in_table.guessed
        if number in lineage.in_sheet.guessed and link.place is not None:
            link.unclear |= lineage.sheet.table.is_edited(link.place, row.cells)


def _added_to_both(
    sheet: SheetSide, lineage: Lineage | None, indexes: set[int], ids: dict[int, str]
) -> dict[int, int]:
    table = sheet.table
    if lineage and table.identity.numbered:
        theirs = {index: lineage.versions[index] for index in sorted(indexes)}
        ours = {place: table.versions[place] for place in ids}
        return Matching(theirs, ours, sheet.headers, table.identity).by_evidence().partners
    columns = {
        name: [cell if index in indexes else None for index, cell in enumerate(cells)]
        for name, cells in sheet.plain.items()
    }
    places = pair_rows(table.cells, columns, table.entered, ids, len(sheet.ids))
    return {index: place for index, place in enumerate(places) if place is not None}


def _is_hidden(sheet: SheetSide, place: int) -> bool:
    (ids, names), table = sheet.hidden, sheet.table
    known = table.known(place)
    spellings = {
        table.ids[place],
        table.name(place),
        *((known.name, *known.aliases) if known else ()),
    }
    return not (ids.isdisjoint(spellings) and names.isdisjoint(spellings))


def next_base(
    lineage: Lineage, links: list[RowLink], declared: list[dict[str, str]]
) -> Base | None:
    """The sheet as it is now; None if the log need not change.

    `declared` has each row's cells in the columns that the import adds to the table.
    """
    old, in_sheet = lineage.base, [link for link in links if link.index is not None or link.hidden]
    rows = {
        (link.index, link.number): _next_row(lineage, link, declared)
        for link in in_sheet
        if link.index is not None or link.base
    }
    ordered = [rows[pair] for pair in in_order(list(rows), by_sheet=True)]
    is_same = len(ordered) == len(old.rows) and all(
        (row.exported, row.sheet_id, row.gone) == (was.exported, was.sheet_id, was.gone)
        and not differences(was.cells, row.cells)
        for row, was in zip(ordered, old.rows, strict=True)
    )
    if is_same and (lineage.same_file or not old.file):
        return None
    headers = dict.fromkeys([*old.headers, *lineage.sheet.headers, *next(iter(declared), {})])
    return Base(list(headers), ordered)


def _next_row(lineage: Lineage, link: RowLink, declared: list[dict[str, str]]) -> BaseRow:
    table, row = lineage.sheet.table, link.base or BaseRow("", "", {}, "", {})
    taken: Checksums = {}
    if link.index is not None:
        version, added = lineage.versions[link.index], declared[link.index]
        sheet_id = version.id if "id" in lineage.sheet.plain else row.sheet_id
        row = replace(row, sheet_id=sheet_id, name=version.name)
        row = replace(row, cells={**row.cells, **version.cells, **added})
        taken = {header: version.cells[header] for header in link.taken} | added
    if link.number in lineage.in_table.guessed and not link.taken:
        # The next merge must guess again, and not take this guess for a fact.
        return row
    if not link.new_id:
        return replace(row, gone=True)
    before = {} if link.place is None else table.versions[link.place].cells
    cells = table.with_defaults({**before, **taken})
    return replace(row, table_id=link.new_id, table_cells=cells, gone=False)
