"""Respells the markup of Homebrewery and GM Binder as boxes, breaks and plain Markdown."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rulewright.importer.source import NumberedLine
from rulewright.model.code import outside_code

_SIGNS = re.compile(
    r"^[ \t]*\\(?:page|column)(?:break|breakNum)?[ \t]*$|^\{\{(?:note|descriptive|monster|wide)\b"
    r"|\.phb\b|^___+[ \t]*\n> *#|^```metadata$",
    re.MULTILINE,
)
_BREAK = re.compile(r"[ \t>]*\\(page|column)(?:break|breakNum)?[ \t]*(?:\{[^{}]*\}[ \t]*)?")
_SETTINGS = re.compile(
    r"<style\b.*?(?:</style>|\Z)|^```(?:metadata|css)\n.*?^```$", re.I | re.S | re.M
)
_OLD_COLUMN_BREAK = re.compile(r"^```[ \t]*\n```[ \t]*$", re.MULTILINE)
# The classes and styles of a block, a span or an injection, as in `note,color:"#fff"`.
_CLASSES = r"""(?:[\w#%=:,().-]|"[^"\n]*")*+"""
_EDGE = re.compile(
    rf"(<(?:div|center)\b[^<>]*>|^[ \t]*\{{\{{{_CLASSES}[ \t]*$)"
    r"|(</(?:div|center)>|^[ \t]*\}\}[ \t]*$)",
    re.IGNORECASE,
)
_SPAN = re.compile(rf"\{{\{{({_CLASSES}) ?((?:[^{{}}]|\{{[^{{}}]*\}})*)\}}\}}")
_INJECTION = re.compile(rf"(?:^|(?<=[)*_}}]))\{{(?=[^{{}}]*[:,]|[a-z]){_CLASSES}\}}")
_BOX = re.compile(r"\b(?:note|descriptive|monster|quote|statblock)(?![\w-])")
# What the book makes for itself: running feet, page numbers and the table of contents.
_FURNITURE = re.compile(r"\b(?:footnote|pageNumber|pageLetter|toc|watermark|watercolor[0-9]*)\b")
_BACKDROP = re.compile(
    r"<img\b(?=[^<>]*\bsrc=.?https?:)[^<>]*position: *absolute[^<>]*>"
    r"|!\[[^\[\]]*\]\(https?:[^()]*\) ?\{[^{}]*position: *absolute[^{}]*\}",
    re.IGNORECASE,
)
_RULE = re.compile(r" {0,3}___+[ \t]*")
# In order. Authors break and indent lines by hand, to fit a column that is not ours.
_TYPESETTING = {
    r"(?i)</?(?:span|font)\b[^<>]*>|&shy;": "",
    r"(?:&nbsp;|&emsp;|&ensp;)(?: *(?:&nbsp;|&emsp;|&ensp;))+": "&nbsp;",
    r"(?i) *<br */?> *&nbsp; *(?=[a-z])": " ",
    r"(?i)(^[> ]*|<br */?> *)&nbsp; *": r"\1",
    r"^([> ]*#{1,6})(?=[^\s#]) *": r"\1 ",
    r"^([^|]*?\S) *:: *": r"\1 ",
    r"^ *:+ *$": "",
}
_WRAPPING = re.compile(r" *<br */?> *(?=[a-zà-ÿ])|(?<=[a-zà-ÿ]) +<br */?> +(?=[A-Z])")
_LEADING_BREAKS = re.compile(r"(?i)^([> ]*)(?:<br */?> *)+")


def is_brew(text: str) -> bool:
    """Our own `\\page` shows one too, and nothing is lost by reading it so."""
    return bool(_SIGNS.search(text))


@dataclass(eq=False)
class _Container:
    box: bool
    furniture: bool
    closed: bool = False


def without_brew_markup(lines: list[NumberedLine]) -> tuple[list[NumberedLine], int]:
    """The page, and how many pieces of decoration were left out of it."""
    text = "\n".join(line.text for line in lines)
    text = _SETTINGS.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = _OLD_COLUMN_BREAK.sub("\\\\column\n", text)
    prose = {found.start() for found in outside_code(r"^(?:.|\n)", f"{text}\n")}
    reader, at = _Reader(), 0
    for (number, _), line in zip(lines, text.split("\n"), strict=True):
        if at in prose or _BREAK.fullmatch(line) or line.startswith("\\"):
            reader.read(number, line)
        else:
            reader.add(number, line)
        at += len(line) + 1
    return _tidied(reader.shown()), reader.left_out


class _Reader:
    def __init__(self) -> None:
        self.left_out = 0
        self._open: list[_Container] = []
        # Each with the furniture that it is in, which is left out only if that is ever closed.
        self._lines: list[tuple[NumberedLine, _Container | None]] = []

    def shown(self) -> Iterable[NumberedLine]:
        return (line for line, furniture in self._lines if not (furniture and furniture.closed))

    def add(self, number: int, text: str) -> None:
        if any(container.box for container in self._open) and not text.startswith(">"):
            text = f"> {text}" if text.strip() else ">"
        furniture = next((container for container in self._open if container.furniture), None)
        self._lines.append((NumberedLine(number, text), furniture))

    def read(self, number: int, line: str) -> None:
        if found := _BREAK.fullmatch(line):
            # A page's end closes all that is open on it, and a box is never broken.
            self._open = [] if found[1] == "page" else self._open
            if not (line.startswith(">") or any(container.box for container in self._open)):
                for text in ("", f"\\{found[1]}", ""):
                    self.add(number, text)
            return
        quoted, at = line.startswith(">"), 0
        for edge in _EDGE.finditer(line):
            self._add_words(number, line[at : edge.start()].rstrip(), quoted=quoted)
            self._cross(number, edge[1], quoted=quoted)
            at = edge.end()
        if not at and not line.strip("> \t"):
            self.add(number, line)
        self._add_words(number, line[at:].strip() if at else line, quoted=quoted)

    def _cross(self, number: int, opening: str | None, *, quoted: bool) -> None:
        if opening:
            self.add(number, ">" if quoted else "")
            kinds = (bool(kind.search(opening)) for kind in (_BOX, _FURNITURE))
            self._open.append(_Container(*kinds))
        elif self._open:
            self._open[-1].closed = True
            self.left_out += self._open.pop().furniture
        if not opening:
            self.add(number, ">" if quoted else "")

    def _add_words(self, number: int, typed: str, *, quoted: bool) -> None:
        if not typed.strip("> \t"):
            return
        text, backdrops = _BACKDROP.subn("", typed)
        self.left_out += backdrops
        for _ in range(text.count("{{")):
            text, found = _SPAN.subn(self._span, text)
            if not found:
                break
        text = _INJECTION.sub("", text)
        for pattern, new in _TYPESETTING.items():
            text = re.sub(pattern, new, text)
        text = text if "|" in text else text[:1] + _WRAPPING.sub(" ", text[1:])
        text = text.lstrip() if typed.lstrip().startswith(("<", "{")) else text
        text, broken = _LEADING_BREAKS.subn(r"\1", text)
        if broken and self._lines and (above := self._lines[-1][0]).text.strip("> "):
            self._lines[-1] = (above._replace(text=f"{above.text.rstrip()}  "), self._lines[-1][1])
        # What was a definition list has a line for each term.
        text += "  " if "::" in typed and "|" not in typed and text.strip() else ""
        self.add(number, f"> {text}" if quoted and not text.startswith(">") else text)

    def _span(self, span: re.Match[str]) -> str:
        is_furniture = bool(_FURNITURE.search(span[1]))
        self.left_out += is_furniture
        return "" if is_furniture else span[2]


def _tidied(lines: Iterable[NumberedLine]) -> list[NumberedLine]:
    """Without runs of empty lines, and the rules that only make a quotation a stat block."""
    kept: list[NumberedLine] = []
    for line in lines:
        above = kept[-1].text if kept else ""
        if line.text.startswith(">") and _RULE.fullmatch(above):
            while kept and _RULE.fullmatch(kept[-1].text):
                kept.pop()
            kept.append(line._replace(text=""))
        if not line.text.strip() and above.strip() == ">":
            kept.pop()
        if line.text.strip("> ") or above.strip("> "):
            kept.append(line)
    return kept
