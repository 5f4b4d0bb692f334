"""Finds the pipe tables and HTML tables of a page, and what is written around each."""

import re
from bisect import bisect_right

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from mdit_py_plugins.admon import admon_plugin

from rulewright.importer import source
from rulewright.importer.formats.html import read_html
from rulewright.importer.formats.inline import read_cell, with_emphasis
from rulewright.importer.formats.marks import as_footnote, superscripts_in
from rulewright.importer.source import (
    PagePosition,
    SourceRow,
    TextBlock,
    Worksheet,
    as_markdown,
    is_bold,
)
from rulewright.problems import Position, Problem
from rulewright.problems.codes import Code

_BLOCKS = (
    MarkdownIt("commonmark").enable("table").use(admon_plugin).disable(["inline", "text_join"])
)
_CAPTION = re.compile(r"^table(?: [0-9.]+)? ?[-–—:.] *|^: +", re.IGNORECASE)
_ANCHOR = re.compile(r" +\{[:#.][^{}\n]*\}$")
_RULE = re.compile(r"(?=.*\|)(?=.*-)[ >]*+[-|: ]+")
# A number that no heading has, as it has those of `d6` and `Level 2`.
_VALUE = re.compile(r"^[0-9]+(?![0-9dD])|(?<!\S)[-+−–][0-9]")
_DEFINITION = re.compile(r"^[ >]*\[\^([^\]\n]+)\]:[ \t]*(.+)", re.MULTILINE)


def read_page(file: str, stem: str, text: str) -> tuple[list[Worksheet], list[TextBlock]]:
    """The tables, and the headings and paragraphs. `stem` names a table that nothing else does."""
    if text.count("|") > source.CELLS:
        raise source.too_many_cells(file)
    sheets, passages, markup = _blocks(file, text)
    tables, more = read_html(file, markup)
    # Where a page marks its headers, a table without such a mark has none.
    if any(row.heading and row.filled > 1 for table in tables for row in table.lines[:2]):
        for table in (table for table in tables if table.lines and not table.lines[0].heading):
            table.lines.insert(0, SourceRow(table.lines[0].number, [], heading=True))
    sheets = [sheet for sheet in sheets + tables if sheet.lines]
    sheets.sort(key=lambda sheet: (sheet.context.first, sheet.context.column))
    passages = sorted(passages + more, key=lambda passage: (passage.last, passage.column))
    ends, seen = [(passage.last, passage.column) for passage in passages], 0
    defined = {mark: as_markdown(read_cell(words)) for mark, words in _DEFINITION.findall(text)}
    headings: list[TextBlock] = []
    starts = {sheet.context.first for sheet in sheets}
    for sheet in sheets:
        position = sheet.context
        earlier, seen = seen, bisect_right(ends, (position.first, position.column), seen)
        before = passages[earlier:seen]
        for heading in (passage for passage in before if passage.level):
            headings = [heading, *(outer for outer in headings if outer.level < heading.level)]
        if (
            before
            and not sheet.name
            and _is_caption(before[-1], words := read_cell(before[-1].text.replace("\n", " ")))
        ):
            sheet.name, position = words, position._replace(first=before.pop().first)
        elif not sheet.name and (
            below := _caption_below(passages[seen : seen + 1], position, starts)
        ):
            sheet.name, seen = read_cell(" ".join(below.text.split())), seen + 1
            position = position._replace(last=below.last)
        titles = tuple(read_title(heading.text) for heading in headings)
        sentence = read_cell(before[-1].text) if before and not before[-1].level else ""
        sheet.in_page = position._replace(headings=titles, before=sentence)
        sheet.captioned = bool(sheet.name)
        sheet.name = _CAPTION.sub("", sheet.name or next(iter(titles), "")) or stem
        marks = superscripts_in("".join(row.words for row in sheet.lines))
        sheet.footnotes = [(mark, defined[mark]) for mark in marks if mark in defined]
        sheet.footnotes += _footnotes(passages[seen : seen + 20], position.last)
    return sheets, passages


def read_title(entered: str) -> str:
    """A heading's or a caption's words, without its `{#anchor}`."""
    return read_cell(_ANCHOR.sub("", entered))


def _is_caption(passage: TextBlock, words: str) -> bool:
    short = not passage.level and passage.first == passage.last and len(words) < 100
    is_pandocs = not passage.level and words.startswith(": ")
    return is_pandocs or (short and (is_bold(words) or bool(_CAPTION.match(words))))


def _caption_below(
    after: list[TextBlock], table: PagePosition, starts: set[int]
) -> TextBlock | None:
    """Pandoc's may stand on either side. `Table:` above another table's first line opens that."""
    for block in (b for b in after if not b.level and 0 < b.first - table.last <= 2):
        opens_another = not starts.isdisjoint((block.last + 1, block.last + 2))
        if block.text.startswith(": ") or (block.text.startswith("Table: ") and not opens_another):
            return block
    return None


def _footnotes(after: list[TextBlock], end: int) -> list[tuple[str, str]]:
    """The lines right below a table that start with a mark. A digit starts too many others."""
    found = []
    for passage in after:
        lines = (line.strip() for line in passage.text.split("\n") if not _DEFINITION.match(line))
        words = (line for line in map(read_cell, lines) if not line[:1].isdecimal())
        marked = list(filter(None, map(as_footnote, words)))
        if passage.first > end + 3 or not marked:
            break
        found += marked
        end = passage.last
    return found


def _blocks(file: str, text: str) -> tuple[list[Worksheet], list[TextBlock], str]:
    """The pipe tables, the text around them, and the page with all but its HTML blanked out."""
    lines = text.split("\n")
    sheets: list[Worksheet] = []
    passages: list[TextBlock] = []
    markup = [""] * len(lines)
    tokens, depth = _BLOCKS.parse(text), 0
    quote: tuple[int, int] | None = None
    for index, token in enumerate(tokens):
        if token.tag == "blockquote" and not token.level:
            quote = (token.map[0] + 1, token.map[1]) if token.map else None
        if not token.map or token.type == "inline":
            continue
        start, end = token.map
        if token.type == "html_block" or depth > 0:
            # An empty line ends a block of HTML, but not the table that is open in it.
            markup[start:end] = lines[start:end]
            block = "\n".join(lines[start:end]).lower() if token.nesting == 0 else ""
            depth = max(depth + block.count("<table") - block.count("</table"), 0)
        elif token.type == "table_open":
            rule = start + 1
            # Homebrewery has several rows of header, which Markdown takes for a paragraph.
            while passages and passages[-1].last == start and lines[start - 1].startswith("|"):
                start, above = start - 1, passages.pop()
                if above.first <= start:
                    passages.append(above._replace(last=start))
            sheets.append(_pipe_table(file, lines, start, rule, end))
        elif token.type in ("heading_open", "paragraph_open"):
            level = int(token.tag[1]) if token.type == "heading_open" else 0
            ruled = (n for n in range(start + 1, end) if "|" in lines[n - 1] and not level)
            rule = next((n for n in ruled if _RULE.fullmatch(lines[n])), 0)
            words, last = tokens[index + 1].content, rule - 1 if rule else end
            if last > start:
                words = "\n".join(words.split("\n")[: last - start])
                passages.append(TextBlock(start + 1, last, level, words, 0, token.level > 0, quote))
            sheets += [_loose_table(file, lines, rule, end)] if rule else []
    return sheets, passages, with_emphasis("\n".join(markup))


def _loose_table(file: str, lines: list[str], rule: int, end: int) -> Worksheet:
    """One that CommonMark takes for a paragraph, though other dialects show it."""
    sheet = _pipe_table(file, lines, rule - 1, rule, end)
    head, *rows = ([p for p, cell in enumerate(row.cells) if cell] for row in sheet.lines)
    width = max((row[-1] + 1 for row in rows if row), default=0)
    if len(head) == 1 < width:
        # One cell is a title if the header follows. If a row does, it is headings run together,
        # or else the title of a stat block.
        top, below = sheet.lines[:2]
        if not any(_VALUE.search(cell) and not is_bold(cell) for cell in below.cells):
            return sheet
        if len(headings := top.words.rsplit(None, width - 1)) == width:
            sheet.lines[0] = top._replace(cells=headings)
            sheet.note(f"the header lacks a |, and is read as {' | '.join(headings)}")
            return sheet
        if width == 2 and not all(_VALUE.search(row.cell(1)) for row in sheet.lines[1:]):
            sheet.lines[:1] = [top._replace(cells=[]), top._replace(spanning=True)]
            return sheet
    if head and width and head[-1] + 1 != width:
        message = "the header above this line and the rows below have different numbers of cells"
        where = Position(file, rule + 1, 1, lines[rule])
        sheet.errors.append(Problem(where, Code.BAD_TABLE, message, "Give each column a heading."))
    return sheet


def _pipe_table(file: str, lines: list[str], start: int, rule: int, end: int) -> Worksheet:
    sheet = Worksheet(file, "", [], None, PagePosition(start + 1, end))
    above = SourceRow(0, [])
    for number in range(start, end):
        line = lines[number].lstrip("> \t").rstrip()
        if number == rule or (number > rule and "---" in line and _RULE.fullmatch(line)):
            continue
        # Markdown drops the cells that lie beyond the header; they are someone's data all the same.
        cells = [read_cell(cell.strip()) for cell in escapedSplit(line.removeprefix("|"))]
        cells = [above.cell(n) if cell in ("^", "^^") else cell for n, cell in enumerate(cells)]
        above = SourceRow(number + 1, cells, heading=number < rule, spanning="|" not in line)
        sheet.lines.append(above)
    # The parser gives up on a table after filling in 65,536 cells that its rows lack.
    if end < len(lines) and lines[end].startswith("|") and lines[end - 1].startswith("|"):
        message = "Markdown ends the table here, because too many of its rows are short"
        where = Position(file, end + 1, 1, lines[end])
        sheet.errors.append(Problem(where, Code.BAD_TABLE, message, "Give each row all its cells."))
    return sheet
