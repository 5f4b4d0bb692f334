"""What print can take from raw HTML: its words and its pictures."""

import re
from collections import Counter
from html.parser import HTMLParser

from rulewright.emit.print.text import Text, plain, printed_address, styled, web_address

# Elements that show something other than words.
_NON_TEXT = (
    "audio",
    "canvas",
    "embed",
    "iframe",
    "input",
    "math",
    "object",
    "script",
    "svg",
    "video",
)
# Elements whose text changes its meaning once the markup is dropped.
_SEMANTIC = ("table",)
# The style of a run within each element.
STYLES = {
    "b": "bold", "strong": "bold", "i": "italic", "em": "italic", "sup": "raised", "sub": "lowered",
    "s": "struck", "del": "struck", "strike": "struck", "mark": "highlighted",
}  # fmt: skip
_SPACES = re.compile(r"\s+")
_BREAKS = re.compile("br|p|div|li|tr|h[1-6]|summary|dt|figcaption")


class Html(HTMLParser):
    """`parts` holds lines of text, and the attributes of each `<img>` with its "caption"."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.parts: list[Text | dict[str, str]] = []
        # The names of the elements that cannot be set.
        self.non_text: list[str] = []
        self.flattened: list[str] = []
        self._in_caption = False
        self._open = Counter[str]()
        # The runs of the line being read, each with its style.
        self._line: list[tuple[str, dict[str, object]]] = []
        # The web address of the link that is open.
        self.url = ""
        self.feed(source)
        self.close()
        self._end_line()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_caption |= tag == "figcaption"
        if tag == "img":
            self._end_line()
            self.parts.append({name: value or "" for name, value in attrs})
        elif tag == "a":
            self.url = web_address(dict(attrs).get("href") or "")
        elif tag in _NON_TEXT:
            self.non_text.append(tag)
        elif tag in STYLES:
            self._open[tag] += 1
            # A caption is plain text.
            if self._in_caption and STYLES[tag] not in ("bold", "italic") and self._picture():
                self.flattened.append(tag)
        elif tag in _SEMANTIC:
            self.flattened.append(tag)
        elif _BREAKS.fullmatch(tag):
            self._end_line()
        elif tag in ("td", "th"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self._in_caption &= tag != "figcaption"
        if tag == "a":
            linked = [styled(words, **style) for words, style in self._line]
            address, self.url = plain(printed_address(linked, self.url)), ""
            self._line += [(address, {"faint": True})] if address and linked else []
        elif self._open[tag]:
            self._open[tag] -= 1
        elif _BREAKS.fullmatch(tag):
            self._end_line()

    def handle_data(self, data: str) -> None:
        if self._in_caption and (picture := self._picture()):
            picture["caption"] = picture.get("caption", "") + data
        elif self.cdata_elem not in ("script", "style"):
            words = _SPACES.sub(" ", data)
            if not self._line or self._line[-1][0].endswith(" "):
                words = words.lstrip()
            if words:
                style = {STYLES[tag]: True for tag in +self._open}
                self._line.append((words, {**style, "url": self.url}))

    def _picture(self) -> dict[str, str] | None:
        return next((part for part in reversed(self.parts) if isinstance(part, dict)), None)

    def _end_line(self) -> None:
        if self._line:
            *runs, (last, its_style) = self._line
            runs.append((last.rstrip(), its_style))
            self.parts.append([styled(words, **style) for words, style in runs if words])
            self._line = []
