"""Finds the pipe tables and HTML tables of a Markdown page, and the heading that names each."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from rulewright.importer import source
from rulewright.importer.formats.html import as_mark, as_markdown, read_html
from rulewright.importer.source import Rich, SourceRow, Worksheet
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code

_BLOCKS = MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])
_INLINE = MarkdownIt("commonmark").enable("strikethrough")
_MARKUP = re.compile(r"[\\`*_\[<&~]")
_CAPTION = re.compile(r"^table(?: [0-9.]+)? ?[-–—:.] *", re.IGNORECASE)
_RULE = re.compile(r"[ >]*\|? *:?-+:? *(?:\| *:?-+:? *)+\|? *")
_FRONT_MATTER = re.compile(r"---\n.*?\n---\n", re.DOTALL)


def read_page(file: str, stem: str, text: str, *, html: bool) -> list[Worksheet]:
    lines = text.split("\n")
    if text.count("|") > source.CELLS:
        raise source.too_many_cells(file)
    sheets, titles, markup = ([], [], lines) if html else _blocks(file, text, lines)
    tables, html_titles = read_html(file, "\n".join(markup))
    titles = sorted(titles + html_titles)
    sheets = sorted((s for s in sheets + tables if s.lines), key=lambda s: s.lines[0].number)
    title = stem
    for sheet in sheets:
        while titles and titles[0][0] <= sheet.lines[0].number:
            title = titles.pop(0)[1]
        sheet.name, sheet.text = _CAPTION.sub("", sheet.name or title) or stem, lines
    return sheets


def _blocks(
    file: str, text: str, lines: list[str]
) -> tuple[list[Worksheet], list[tuple[int, str]], list[str]]:
    """The pipe tables, the titles by line, and the page with all but its HTML blanked out."""
    if front := _FRONT_MATTER.match(text):
        text = "\n" * front[0].count("\n") + text[front.end() :]
    sheets: list[Worksheet] = []
    titles: list[tuple[int, str]] = []
    markup = [""] * len(lines)
    tokens, depth = _BLOCKS.parse(text), 0
    for index, token in enumerate(tokens):
        if not token.map or token.type == "inline":
            continue
        start, end = token.map
        if token.type == "html_block" or depth > 0:
            # An empty line ends a block of HTML, but not the table that is open in it.
            markup[start:end] = lines[start:end]
            block = "\n".join(lines[start:end]).lower() if token.nesting == 0 else ""
            depth = max(depth + block.count("<table") - block.count("</table"), 0)
        elif token.type == "table_open":
            sheets.append(Worksheet(file, "", [], headed=True))
            _check_whole(file, lines, end)
        elif token.type == "tr_open":
            sheets[-1].lines.append(SourceRow(start + 1, _row(tokens, index, lines[start])))
        elif token.type == "heading_open":
            titles.append((end, str(_cell(tokens[index + 1].content))))
        elif token.type == "paragraph_open":
            _check_not_a_table(file, lines, start, end)
            before_table = index + 3 < len(tokens) and tokens[index + 3].type != "paragraph_open"
            words = _cell(tokens[index + 1].content) if before_table and end == start + 1 else ""
            if (isinstance(words, Rich) and words.bold) or _CAPTION.match(words):
                following = tokens[index + 3]
                if following.type == "table_open" or "<table" in following.content.lower():
                    titles.append((end, str(words)))
    return sheets, titles, markup


def _row(tokens: list[Token], start: int, line: str) -> list[str]:
    cells = []
    for index in range(start + 2, len(tokens), 3):
        if tokens[index].type != "inline":
            break
        cells.append(tokens[index].content)
    # Markdown drops the cells that lie beyond the header; they are someone's data all the same.
    if line.count("|") >= len(cells):
        cells += escapedSplit(line.lstrip("> \t").removeprefix("|"))[len(cells) :]
    return [_cell(cell.strip()) for cell in cells]


def _check_not_a_table(file: str, lines: list[str], start: int, end: int) -> None:
    for number in range(start + 1, end):
        if "|" in lines[number - 1] and _RULE.fullmatch(lines[number]):
            message = "this line and the header above it have different numbers of cells"
            hint = "Give both the same number, or Markdown does not take them for a table."
            place = Position(file, number + 1, 1, lines[number])
            raise ProblemsError([Problem(place, Code.BAD_TABLE, message, hint)])


def _check_whole(file: str, lines: list[str], end: int) -> None:
    """The parser gives up on a table after filling in 65,536 cells that its rows lack."""
    if end < len(lines) and lines[end].startswith("|") and lines[end - 1].startswith("|"):
        message = "Markdown ends the table here, because too many of its rows are short"
        place = Position(file, end + 1, 1, lines[end])
        raise ProblemsError(
            [Problem(place, Code.BAD_TABLE, message, "Give each row all its cells.")]
        )


@lru_cache(maxsize=4096)
def _cell(entered: str) -> str:
    if not _MARKUP.search(entered):
        return entered
    tokens = [
        t for t in _INLINE.parseInline(entered)[0].children or () if t.content or t.type != "text"
    ]
    words, markdown, marked = [], entered, False
    for token in tokens:
        sign = as_mark(
            f"<{'/' * (token.nesting < 0)}s>"
            if token.tag == "s"
            else token.content * (token.type == "html_inline")
        )
        if sign:
            markdown = markdown.replace(token.content or token.markup, sign, 1)
            words.append(sign)
            continue
        known = as_markdown(token.content) if token.type == "html_inline" else None
        if known is not None:
            markdown = markdown.replace(token.content, known)
            words.append("\n" * ("\n" in known))
        else:
            words.append(token.content)
        marked |= token.type not in ("text", "html_inline") or "*" in (known or "")
    plain = "".join(words).strip()
    if not marked:
        return plain
    bold = bool(re.fullmatch(r"(\*\*|__)(?:(?!\1).)+\1", markdown))
    return Rich.of(plain or entered, markdown.removesuffix("\\\n"), bold=bold)
