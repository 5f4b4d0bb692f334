"""What a workbook shows beyond its values: hidden and merged cells, raised and struck-out text.

The workbook reader gives values alone, so the XML is read for these, where it has any.
"""

import io
import re
import zipfile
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


@dataclass
class SheetFormatting:
    """One sheet's. Rows and columns count from 0, and each span is (first, after the last)."""

    hidden_rows: list[tuple[int, int]] = field(default_factory=list)
    hidden_columns: list[tuple[int, int]] = field(default_factory=list)
    # Each cell that is merged downwards: its row, its column and the last row that it covers.
    merged: list[tuple[int, int, int]] = field(default_factory=list)


def read_formatting(data: bytes) -> tuple[bytes, dict[str, SheetFormatting]]:
    """The workbook with its raised and struck-out text wrapped in marks, and each sheet's looks."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        marked: dict[str, bytes] = {}
        read = _ods if "content.xml" in archive.namelist() else _excel
        formatting = read(archive, marked)
        if not marked:
            return data, formatting
        with zipfile.ZipFile(output := io.BytesIO(), "w") as copy:
            for name in archive.namelist():
                copy.writestr(name, marked.get(name) or archive.read(name))
    return output.getvalue(), formatting


def has_comments(data: bytes) -> bool:
    """Whether the workbook has words outside its cells: comments on them, or text boxes."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = filter(_MAY_HAVE_COMMENTS.fullmatch, archive.namelist())
        return any(_REMARK.search(archive.read(part)) for part in parts)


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


def _excel(archive: zipfile.ZipFile, marked: dict[str, bytes]) -> dict[str, SheetFormatting]:
    relations = _all(_parsed(archive.read("xl/_rels/workbook.xml.rels")), "Relationship")
    parts = {_get(r, "Id"): normpath(join("xl", _get(r, "Target"))).lstrip("/") for r in relations}
    sheets = _all(_parsed(archive.read("xl/workbook.xml")), "sheet")
    names = {parts.get(_get(sheet, "id")): _get(sheet, "name") for sheet in sheets}
    formatting = {}
    for part in (n for n in archive.namelist() if n in names or "sharedstrings" in n.lower()):
        xml = archive.read(part)
        if _HIDES.search(xml) or _STYLES_TEXT.search(xml):
            root = _parsed(xml)
            formatting[names.get(part, "")] = _excel_formatting(root)
            if sum(map(_mark_run, list(_all(root, "r")))):
                marked[part] = ET.tostring(root, "utf-8")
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


def _ods(archive: zipfile.ZipFile, marked: dict[str, bytes]) -> dict[str, SheetFormatting]:
    if not _ODS_FORMATTING.search(xml := archive.read("content.xml")):
        return {}
    root = _parsed(xml)
    pairs = {_get(style, "name"): _style_marks(style) for style in _all(root, "style")}
    for span in _all(root, "span"):
        if pair := pairs.get(_get(span, "style-name")):
            _wrap(span, pair)
            marked["content.xml"] = b""
    if marked:
        marked["content.xml"] = ET.tostring(root, "utf-8")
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
