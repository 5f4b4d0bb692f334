"""What a workbook shows beyond its values: hidden and merged cells, raised and struck-out text.

The workbook reader gives values alone, so the XML is read for these, where it has any.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from posixpath import join, normpath
from xml.etree import ElementTree as ET

from rulewright.importer import source
from rulewright.importer.formats.marks import STRIKETHROUGH, SUBSCRIPT, SUPERSCRIPT

_HIDES = re.compile(rb"""hidden=["'](?:1|true)|(?:ht|width)=["']0["']""")
_STYLES_TEXT = re.compile(rb"vertAlign|[<:]strike")
_ODS_FORMATTING = re.compile(rb"visibility=|rows-spanned|text-position|line-through-style")
_MAY_HAVE_COMMENTS = re.compile(r"content\.xml|xl/(?:comments.*|drawings/[^/]*)\.xml")
_REMARK = re.compile(rb"<(?:(?:\w+:)?comment|a:t|office:annotation|draw:text-box)[ >]")
_TRUE = ("1", "true")
ODS_CONTENT = "content.xml"
_REPEATED, _LONG_GAP = "table:number-rows-repeated", 999
# A long run of rows that is not the sheet's last.
_FAR_ROW = re.compile(
    rb"""rows-repeated=["'][0-9]{4,}["'](?:(?!</table:table>|value-type).){0,2000}value-type""",
    re.S,
)
# For each run of empty rows that became one: its number, and how many are left out by then.
Gaps = list[tuple[int, int]]


@dataclass
class SheetFormatting:
    """One sheet's. Rows and columns count from 0, and each span is (first, after the last)."""

    hidden_rows: list[tuple[int, int]] = field(default_factory=list)
    hidden_columns: list[tuple[int, int]] = field(default_factory=list)
    # Each cell that is merged downwards: its row, its column and the last row that it covers.
    merged: list[tuple[int, int, int]] = field(default_factory=list)


def read_formatting(parts: dict[str, bytes]) -> dict[str, SheetFormatting]:
    """Each sheet's looks. In `parts`, raised and struck-out text is wrapped in marks."""
    return _ods(parts) if ODS_CONTENT in parts else _excel(parts)


def has_comments(parts: dict[str, bytes]) -> bool:
    """Whether the workbook has words outside its cells: comments on them, or text boxes."""
    return any(_REMARK.search(xml) for n, xml in parts.items() if _MAY_HAVE_COMMENTS.fullmatch(n))


def close_gaps(parts: dict[str, bytes]) -> dict[str, Gaps]:
    """Make one row of each long run of empty ones in an ODS file, since each would take memory."""
    if not _FAR_ROW.search(parts[ODS_CONTENT]):
        return {}
    root, gaps = _parsed(parts[ODS_CONTENT]), dict[str, Gaps]()
    for table in _all(root, "table"):
        own, number, skipped = gaps.setdefault(_get(table, "name"), []), 0, 0
        for row in _all(table, "table-row"):
            count = int(row.get(_REPEATED, "1"))
            if count > _LONG_GAP and not any(_get(cell, "value-type") or len(cell) for cell in row):
                skipped, count = skipped + count - 1, 1
                row.set(_REPEATED, "1")
                own.append((number + 1, skipped))
            number += count
    parts[ODS_CONTENT] = ET.tostring(root, "utf-8")
    return gaps


def _parsed(xml: bytes) -> ET.Element:
    """The tree, with each name as `prefix:name`, so that it is written back as it was read."""
    from xml.parsers import expat

    builder, parser = ET.TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler = builder.data
    parser.Parse(xml, True)
    return builder.close()


def _all(element: ET.Element, name: str) -> Iterator[ET.Element]:
    return (inner for inner in element.iter() if inner.tag.rpartition(":")[2] == name)


def _get(element: ET.Element, name: str, default: str = "") -> str:
    return next((v for key, v in element.items() if key.rpartition(":")[2] == name), default)


def _wrap(element: ET.Element, pair: tuple[str, str]) -> None:
    element.text = pair[0] + (element.text or "")
    if len(element):
        element[-1].tail = (element[-1].tail or "") + pair[1]
    else:
        element.text += pair[1]


def _excel(archive: dict[str, bytes]) -> dict[str, SheetFormatting]:
    relations = _all(_parsed(archive["xl/_rels/workbook.xml.rels"]), "Relationship")
    parts = {_get(r, "Id"): normpath(join("xl", _get(r, "Target"))).lstrip("/") for r in relations}
    sheets = _all(_parsed(archive["xl/workbook.xml"]), "sheet")
    names = {parts.get(_get(sheet, "id")): _get(sheet, "name") for sheet in sheets}
    formatting = {}
    for part in (n for n in list(archive) if n in names or "sharedstrings" in n.lower()):
        xml = archive[part]
        if _HIDES.search(xml) or _STYLES_TEXT.search(xml):
            root = _parsed(xml)
            formatting[names.get(part, "")] = _excel_formatting(root)
            if sum(map(_mark_run, list(_all(root, "r")))):
                archive[part] = ET.tostring(root, "utf-8")
    return formatting


def _excel_formatting(root: ET.Element) -> SheetFormatting:
    formatting, number = SheetFormatting(), 0
    for row in _all(root, "row"):
        number = int(row.get("r", number + 1))
        if row.get("hidden") in _TRUE or row.get("ht") == "0":
            formatting.hidden_rows.append((number - 1, number))
    for column in _all(root, "col"):
        if column.get("hidden") in _TRUE or column.get("width") == "0":
            formatting.hidden_columns.append(
                (int(column.get("min", 1)) - 1, int(column.get("max", 0)))
            )
    return formatting


def _mark_run(run: ET.Element) -> bool:
    shift = next((align.get("val", "") for align in _all(run, "vertAlign")), "")
    struck = any(strike.get("val", "1") in _TRUE for strike in _all(run, "strike"))
    pair = (
        STRIKETHROUGH if struck else {"superscript": SUPERSCRIPT, "subscript": SUBSCRIPT}.get(shift)
    )
    for text in _all(run, "t"):
        if pair:
            _wrap(text, pair)
    return bool(pair)


def _ods(archive: dict[str, bytes]) -> dict[str, SheetFormatting]:
    if not _ODS_FORMATTING.search(xml := archive[ODS_CONTENT]):
        return {}
    root = _parsed(xml)
    pairs = {_get(style, "name"): _style_marks(style) for style in _all(root, "style")}
    styled = ((span, pairs.get(_get(span, "style-name"))) for span in _all(root, "span"))
    marked = [(span, pair) for span, pair in styled if pair]
    for span, pair in marked:
        _wrap(span, pair)
    if marked:
        archive[ODS_CONTENT] = ET.tostring(root, "utf-8")
    return {_get(table, "name"): _ods_formatting(table) for table in _all(root, "table")}


def _style_marks(style: ET.Element) -> tuple[str, str] | None:
    for text in _all(style, "text-properties"):
        if _get(text, "text-line-through-style", "none") != "none":
            return STRIKETHROUGH
        if (shift := _get(text, "text-position", "0%").partition(" ")[0]) != "0%":
            return SUBSCRIPT if shift.startswith(("sub", "-")) else SUPERSCRIPT
    return None


def _ods_formatting(table: ET.Element) -> SheetFormatting:
    def placed(elements: Iterator[ET.Element], axis: str) -> Iterator[tuple[ET.Element, int, int]]:
        at = 0
        for element in elements:
            yield element, at, (at := at + int(_get(element, f"number-{axis}-repeated", "1")))

    formatting = SheetFormatting()
    for column, first, after in placed(_all(table, "table-column"), "columns"):
        if _get(column, "visibility", "visible") != "visible":
            formatting.hidden_columns.append((first, min(after, source.COLUMNS)))
    for row, first, after in placed(_all(table, "table-row"), "rows"):
        if _get(row, "visibility", "visible") != "visible":
            formatting.hidden_rows.append((first, after))
        for cell, place, _ in placed(iter(row), "columns"):
            if (down := int(_get(cell, "number-rows-spanned", "1"))) > 1:
                formatting.merged.append((first, place, first + down - 1))
    return formatting
