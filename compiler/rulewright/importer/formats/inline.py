"""Reads the text of a cell, in HTML or Markdown, keeping its emphasis and links as Markdown."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import PurePosixPath
from urllib.parse import quote

from markdown_it.common.html_blocks import block_names
from mdit_py_plugins.attrs import attrs_plugin

from rulewright import limits
from rulewright.importer.formats.marks import STRIKETHROUGH, SUBSCRIPT, SUPERSCRIPT, without_marks
from rulewright.importer.formats.obsidian import replaced
from rulewright.importer.source import RichText, as_markdown
from rulewright.model.dialect import without_hidden
from rulewright.model.markdown import escape_readably, new_parser

_INLINE = new_parser(html=True).use(attrs_plugin, after=("image",), allowed=("width",))
_MARKUP = re.compile(r"[\\`*_\[<&~]|==")
_TAGS = "a abbr b big br code del em font i img kbd mark s small span strike strong sub sup u wbr"
TAG_NAMES = "|".join([*_TAGS.split(), *block_names])
# What only looks like a tag, as <name> does, is someone's words.
_NO_TAG = re.compile(rf"<(?!/?(?:{TAG_NAMES})(?:\s|/?>)|!--|\w+:)", re.I)
_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "mark": "==", "strike-shown": "~~"}
# A figure that is struck out beside another was corrected. Words are meant to be seen so.
_SHOWN_STRUCK = re.compile(r"<s>((?<=^<s>)[^<]*(?=</s>$)|[^<0-9]*)</s>")
_ELEMENT = r"<(?P<name>a|sup|sub|s|del)\b[^<>]*>[^<>\n]*</(?P=name)>"
_BREAKS = ("br", "p", "div", "li")
_WRAPPED = {
    "sup": SUPERSCRIPT,
    "sub": SUBSCRIPT,
    "s": STRIKETHROUGH,
    "del": STRIKETHROUGH,
    "strike": STRIKETHROUGH,
}
_HIDING = re.compile(r"display: *none|visibility: *(?:hidden|collapse)", re.IGNORECASE)


@lru_cache(maxsize=4096)
def read_cell(entered: str) -> str:
    if not _MARKUP.search(entered):
        return entered
    entered = re.sub(r"\[\^([^\]\s]+)\]", r"<sup>\1</sup>", entered)
    # A lone capital, as in "versatile <P>", is no tag unless it is closed.
    entered = re.sub(r"<([A-Z])>(?!.*</\1>)", r"&lt;\1>", entered)
    parser = _CellParser()
    html = _NO_TAG.sub("&lt;", _INLINE.renderInline(entered))
    parser.feed(
        _SHOWN_STRUCK.sub(r"<strike-shown>\1</strike-shown>", html) if "~~" in entered else html
    )
    parser.close()
    return parser.cell.text()


def with_emphasis(html: str) -> str:
    """Authors write Markdown's emphasis in the cells of an HTML table too."""

    def rendered(cell: re.Match[str]) -> str:
        return _INLINE.renderInline(cell[0]) if re.search(r"\*\w.*\*|\b_", cell[0]) else cell[0]

    return re.sub(r"(?<=>)[^<>]*(?=</t[dh]>)", rendered, html)


def without_tags(markdown: str) -> str:
    """For a text in a table, where a tag would be shown as it is typed."""

    def respelled(tag: re.Match[str]) -> str:
        name = tag["name"].lower()
        if name == "img":
            return as_markdown(read_cell(tag[0]))
        if name == "br":
            in_row = tag.string[tag.string.rfind("\n", 0, tag.start()) + 1] == "|"
            return " " if in_row else "  \n"
        starts = (
            "\n- " if name == "li" and tag[0][1] != "/" else "\n" if name in block_names else ""
        )
        return _MARKS.get(name, starts) + ("" if starts else tag["end"])

    def inner(element: re.Match[str]) -> str:
        return without_marks(as_markdown(read_cell(f"x {element[0]} x")))[2:-2]

    if "<" not in markdown:
        return markdown
    markdown = replaced(_ELEMENT, inner, without_hidden(markdown))
    return replaced(
        rf"</?(?P<name>(?i:{TAG_NAMES}))(?:\s[^<>]*|/)?>(?P<end>[ \t]*\n?)", respelled, markdown
    )


def is_hidden(attributes: dict[str, str]) -> bool:
    return "hidden" in attributes or bool(_HIDING.search(attributes.get("style", "")))


def _wrapping(tag: str, attributes: dict[str, str], before: str) -> tuple[str, str] | None:
    style = attributes.get("style", "")
    if "line-through" in style or is_hidden(attributes):
        return STRIKETHROUGH
    footnote = attributes.get("href", "").startswith("#") and before[-1:].isdigit()
    return (
        SUPERSCRIPT
        if footnote or re.search(r"vertical-align: *super", style)
        else _WRAPPED.get(tag)
    )


@dataclass
class CellText:
    """Gathers a cell's words, and the same as Markdown, from its tags and text."""

    heading: bool = False
    words: list[str] = field(default_factory=list)
    markdown: list[str] = field(default_factory=list)
    marked: bool = False
    # The open elements, each with what is to follow its words and its Markdown.
    inner: list[tuple[str, str, str]] = field(default_factory=list)

    def text(self) -> str:
        while self.inner:
            self.close(self.inner[-1][0])
        words, markdown = _tidy(self.words, "\n"), _tidy(self.markdown, "\\\n")
        bold = self.heading or bool(re.fullmatch(r"\*\*(?:[^*\\]|\\.)+\*\*:?", markdown))
        return RichText.of(words, markdown, bold=bold) if words and (self.marked or bold) else words

    def add(self, words: str, markdown: str | None = None) -> None:
        self.words.append(words)
        self.markdown.append(escape_readably(words) if markdown is None else markdown)

    def open(self, tag: str, given: dict[str, str]) -> None:
        address = quote(given.get("href") or given.get("src", ""), safe=":/?&=#%+,;@")
        if tag in _BREAKS:
            self.add("\0")
        if tag == "img":
            words = given.get("alt") or PurePosixPath(given.get("src", "")).stem
            width = f"{{width={given['width']}}}" if given.get("width", "").isdecimal() else ""
            self.add(words, f"![{escape_readably(words)}]({address}){width}")
            self.marked = True
        elif tag not in ("br", "hr", "wbr") and len(self.inner) < limits.NESTING:
            wrapped = any(closing for _, closing, _ in self.inner)
            signs = None if wrapped else _wrapping(tag, given, "".join(self.words[-1:]))
            marks = ("[", f"]({address})") if tag == "a" and address else (_MARKS.get(tag, ""),) * 2
            self.marked |= bool(marks[0]) and not (signs or wrapped)
            marks = signs or (("", "") if wrapped else marks)
            self.add(signs[0] if signs else "", marks[0])
            self.inner.append((tag, signs[1] if signs else "", marks[1]))

    def close(self, tag: str) -> None:
        while any(tag == name for name, *_ in self.inner):
            name, words, markdown = self.inner.pop()
            # In Markdown, emphasis cannot end after a space.
            last = self.markdown.pop()
            self.add(words, last.rstrip() + markdown + last[len(last.rstrip()) :])
            if name == tag:
                break
        if tag in _BREAKS:
            self.add("\0")


def _tidy(pieces: list[str], line_break: str) -> str:
    lines = (" ".join(line.split()) for line in "".join(pieces).split("\0"))
    return line_break.join(filter(None, lines))


class _CellParser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.cell = CellText()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.cell.open(tag, {name: value or "" for name, value in attrs})

    def handle_endtag(self, tag: str) -> None:
        self.cell.close(tag)

    def handle_data(self, data: str) -> None:
        self.cell.add(data)
