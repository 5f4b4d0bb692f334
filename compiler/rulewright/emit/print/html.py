"""What print can take from raw HTML: its words and its pictures."""

import re
from html.parser import HTMLParser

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
_SEMANTIC = ("del", "s", "strike", "sub", "sup", "table")
_BREAKS = re.compile("br|p|div|li|tr|h[1-6]|summary|dt|figcaption")


class Html(HTMLParser):
    """`parts` holds lines of words, and the attributes of each `<img>` with its "caption"."""

    def __init__(self, source: str) -> None:
        super().__init__()
        self.parts: list[str | dict[str, str]] = [""]
        # The names of the elements that cannot be set.
        self.non_text: list[str] = []
        self.flattened: list[str] = []
        self._in_caption = False
        self.feed(source)
        self.close()
        spaced = (" ".join(p.split()) if isinstance(p, str) else p for p in self.parts)
        self.parts = list(filter(None, spaced))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._in_caption |= tag == "figcaption"
        if tag == "img":
            self.parts += [{name: value or "" for name, value in attrs}, ""]
        elif tag in _NON_TEXT:
            self.non_text.append(tag)
        elif tag in _SEMANTIC:
            self.flattened.append(tag)
        elif _BREAKS.fullmatch(tag):
            self.parts.append("")
        elif tag in ("td", "th"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self._in_caption &= tag != "figcaption"
        if _BREAKS.fullmatch(tag):
            self.parts.append("")

    def handle_data(self, data: str) -> None:
        pictures = (part for part in reversed(self.parts) if isinstance(part, dict))
        if self._in_caption and (picture := next(pictures, None)):
            picture["caption"] = picture.get("caption", "") + data
        elif self.cdata_elem not in ("script", "style"):
            self.parts[-1] = f"{self.parts[-1]}{data}"
