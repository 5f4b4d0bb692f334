"""Turns an HTML page into Markdown. Its tables stay HTML, which keeps their merged cells."""

import re
from html import escape
from html.parser import HTMLParser
from urllib.parse import quote

from markdown_it.common.html_blocks import block_names

from rulewright import limits
from rulewright.importer.formats.inline import is_hidden
from rulewright.importer.source import NumberedLine
from rulewright.model.markdown import escape_readably

_VOID = (
    "area",
    "base",
    "br",
    "col",
    "embed",
    "hr",
    "img",
    "input",
    "link",
    "meta",
    "source",
    "wbr",
)
_UNSEEN = ("title", "script", "style", "template", "nav", "noscript", "svg", "button", "select")
_MARKS = {
    **dict.fromkeys(("b", "strong"), "**"),
    **dict.fromkeys(("i", "em", "cite"), "*"),
    **dict.fromkeys(("s", "del", "strike"), "~~"),
    "mark": "==",
    "code": "`",
}
# Markdown has no sign for these.
_KEPT = ("sup", "sub")
_HEADING = re.compile("h([1-6])")
_STARTS_A_BLOCK = re.compile(r"^([0-9]+(?=[.)] )|(?=[-+] |>|[-=]+$))")
_LINE_BREAK = "\0"


def as_markdown_page(html: str) -> list[NumberedLine]:
    writer = _Writer()
    writer.feed(html)
    writer.close()
    writer.end_block()
    return writer.lines


class _Writer(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[NumberedLine] = []
        self._words: list[str] = []
        self._line = 1
        # The open inline elements, each with where it starts in `_words` and its two signs.
        self._inline: list[tuple[str, int, str, str]] = []
        # The open quotations, lists and items, each with its margin on its next line.
        self._margins: list[tuple[str, str]] = []
        self._level, self._id = 0, ""
        self._tables, self._in_pre = 0, False
        # The element that is not shown, and how many of its name are open.
        self._unseen, self._depth = "", 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        hidden = tag in _UNSEEN or "headerlink" in given.get("class", "")
        if self._depth or hidden or (is_hidden(given) and not self._tables and tag != "table"):
            if not self._depth and tag not in _VOID:
                self._unseen = tag
            self._depth += tag == self._unseen and tag not in _VOID
        elif self._tables or tag == "table":
            if not self._tables:
                self.end_block()
                self._gap()
                self.lines.append(NumberedLine(self.getpos()[0], ""))
            self._tables += tag == "table"
            self._raw(" ".join((self.get_starttag_text() or "").split()), new_line=tag == "tr")
        elif tag in block_names or tag == "pre":
            self._open_block(tag, given)
        elif tag == "br":
            self._add("\n" if self._in_pre else _LINE_BREAK)
        elif tag == "img":
            self._add(f"![{escape_readably(given.get('alt', ''))}]({_address(given, 'src')})")
        elif tag == "input" and given.get("type") == "checkbox":
            self._add("[x] " if "checked" in given else "[ ] ")
        elif tag not in _VOID and not self._in_pre and len(self._inline) < limits.NESTING:
            self._inline.append((tag, len(self._words), *_signs(tag, given)))

    def handle_endtag(self, tag: str) -> None:
        if self._depth:
            self._depth -= tag == self._unseen
        elif self._tables:
            self._raw(f"</{tag}>")
            self._tables -= tag == "table"
        elif tag in block_names or tag == "pre":
            self.end_block()
            self._close_margin(tag)
        else:
            self._close_inline(tag)

    def handle_data(self, data: str) -> None:
        if self._depth:
            return
        if self._tables:
            # Its text is no Markdown, whatever signs it has.
            text = escape(re.sub(r"\s+", " ", data), quote=False)
            self._raw(re.sub(r"[*_`\[%]", lambda sign: f"&#{ord(sign[0])};", text))
        elif self._in_pre or any(tag == "code" for tag, *_ in self._inline):
            self._add(data)
        else:
            self._add(re.sub(r"[|{]", r"\\\g<0>", escape_readably(data)))

    def _add(self, markdown: str) -> None:
        self._line = self._line if self._words else self.getpos()[0]
        self._words.append(markdown)

    def _raw(self, html: str, *, new_line: bool = False) -> None:
        if new_line:
            self.lines.append(NumberedLine(self.getpos()[0], html))
        else:
            self.lines[-1] = self.lines[-1]._replace(text=self.lines[-1].text + html)

    def _close_inline(self, tag: str) -> None:
        while any(tag == name for name, *_ in self._inline):
            name, start, opening, closing = self._inline.pop()
            text = "".join(self._words[start:])
            # In Markdown, a sign must touch its words.
            if core := text.strip(f" \t\n\xa0{_LINE_BREAK}"):
                self._words[start:] = [text.replace(core, opening + core + closing, 1)]
            if name == tag:
                break

    def _open_block(self, tag: str, given: dict[str, str]) -> None:
        self.end_block()
        if heading := _HEADING.fullmatch(tag):
            self._level, self._id = int(heading[1]), given.get("id", "")
        elif tag == "hr":
            self._write(["***"])
        elif tag in ("dt", "summary"):
            self._inline.append((tag, 0, "**", "**"))
        elif tag == "pre":
            self._in_pre = True
        elif tag in ("blockquote", "ul", "ol", "li") and len(self._margins) < limits.NESTING:
            if tag == "li" and self._margins and self._margins[-1][0] == "li":
                self._margins.pop()
            if tag != "li" and not any(name == "li" for name, _ in self._margins):
                self._gap()
            numbered = self._margins and self._margins[-1][0] == "ol"
            margins = {"blockquote": "> ", "li": "1. " if numbered else "- "}
            self._margins.append((tag, margins.get(tag, "")))

    def _close_margin(self, tag: str) -> None:
        names = [name for name, _ in self._margins]
        if tag in names:
            del self._margins[len(names) - 1 - names[::-1].index(tag) :]

    def end_block(self) -> None:
        while self._inline:
            self._close_inline(self._inline[0][0])
        text, self._words = "".join(self._words), []
        lines = [" ".join(line.split()) for line in text.split(_LINE_BREAK) if line.strip()]
        if self._in_pre and text.strip():
            self._write(["~~~~", *text.strip("\n").split("\n"), "~~~~"])
        elif self._level and lines:
            anchor = f" {{#{self._id}}}" if re.fullmatch(r"[\w.-]+", self._id) else ""
            self._write([f"{'#' * self._level} {' '.join(lines)}{anchor}"])
        elif lines:
            plain = (_STARTS_A_BLOCK.sub(r"\1\\", line, count=1) for line in lines)
            self._write("  \n".join(plain).split("\n"))
        self._in_pre, self._level = False, 0 if lines else self._level

    def _gap(self) -> None:
        if self.lines and self.lines[-1].text.strip("> "):
            quotes = "".join(margin for name, margin in self._margins if name == "blockquote")
            self.lines.append(NumberedLine(self._line, quotes.strip()))

    def _write(self, lines: list[str]) -> None:
        if not any(name == "li" and margin.strip() for name, margin in self._margins):
            self._gap()
        for line in lines:
            self.lines.append(NumberedLine(self._line, "".join(m for _, m in self._margins) + line))
            self._margins = [(n, " " * len(m) if n == "li" else m) for n, m in self._margins]


def _address(given: dict[str, str], name: str) -> str:
    return quote(given.get(name, ""), safe=":/?&=#%+,;@")


def _signs(tag: str, given: dict[str, str]) -> tuple[str, str]:
    if tag == "a" and (address := _address(given, "href")):
        return "[", f"]({address})"
    return (f"<{tag}>", f"</{tag}>") if tag in _KEPT else (_MARKS.get(tag, ""),) * 2
