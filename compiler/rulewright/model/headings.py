"""The headings of a page, and the anchor that each has on the site."""

import re
from collections import Counter
from unicodedata import normalize

from rulewright.model.code import outside_code
from rulewright.model.footnotes import MARK, replace_inline_notes
from rulewright.model.markdown import find_links, plain_text
from rulewright.model.prose import Prose
from rulewright.names import slug

_HEADING = r"^#{1,6} +(?P<words>.+?)(?: +\{:? ?#(?P<id>[\w.-]+)[^{}\n]*\})?$"


def heading_key(entered: str) -> str:
    """What a heading's words and its anchor have in common, however a link spells them."""
    return slug(entered).replace("-", "").replace("_", "")


def heading_anchors(text: str) -> dict[str, str]:
    """By `heading_key` of its words, and of the anchor itself, each anchor as MkDocs spells it."""
    anchors, seen = dict[str, str](), Counter[str]()
    for heading in outside_code(_HEADING, text):
        words = re.sub(MARK, "", replace_inline_notes(heading["words"], lambda _: ""))
        for link in reversed(list(find_links(words))):
            words = words[: link.start] + (link.label or link.target) + words[link.end :]
        words = plain_text(Prose(words))
        letters = normalize("NFKD", words).encode("ascii", "ignore").decode()
        stem = re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", letters).strip().lower())
        number = seen[stem] if stem else seen[stem] + 1
        anchor = heading["id"] or (f"{stem}_{number}" if number else stem)
        if not heading["id"]:
            seen[stem] += 1
        anchors.setdefault(heading_key(words), anchor)
        anchors.setdefault(heading_key(anchor), anchor)
    return anchors
