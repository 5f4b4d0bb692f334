"""Comments in Markdown. They are for authors, and reach no output."""

import re
from collections.abc import Callable, Iterator

from rulewright.model.code import outside_code
from rulewright.model.prose import Prose

# Material's blog and tags plugins are steered by comments.
_HTML = r"<!--(?!\s*(?:more\s*-->|material/))"
_MARGIN = r"^(?P<margin>(?:[ \t>]|[-+*][ \t]|[0-9]+[.)][ \t])*)"
# It may go on over several lines, but not past an empty one.
_TITLE = r"""\((?:[^()\n]|\n(?![ \t]*\n)|\([^()\n]*\))*\)|"(?:[^"\n]|\n(?![ \t]*\n))*"|'[^'\n]*'"""
# The definition of a link to nowhere: `[//]: # (words)`, `[comment]: <> (words)` or `[words]: #`.
_DEFINITION = (
    rf"{_MARGIN}\[(?P<label>(?!\^)[^\[\]]{{1,999}})\]:"
    r"(?:(?<=\[//\]:)[ \t]*(?:#|<>)?|(?<=\[(?i:comment)\]:)[ \t]*(?:#|<>)|\s*(?:#|<>)(?![^\s(]))"
    rf"(?:\s*(?:{_TITLE})[ \t]*$|.*)"
)


def without_comments(text: str, *, keep_offsets: bool = False) -> str:
    """With `keep_offsets`, spaces stand in for each comment."""
    parts, at = [], 0
    for start, end in _comments(text) if "<!--" in text or "]:" in text else ():
        # Remove a whole-line comment with its lines, or the gap would split a list or table.
        line = text.rfind("\n", 0, start) + 1
        if line >= at and not text[line:start].strip() and text[end : end + 1] == "\n":
            start, end = line, end + 1
        parts += [text[at:start], re.sub(".", " ", text[start:end]) if keep_offsets else ""]
        at = end
    return "".join(parts) + text[at:]


def for_readers(resolve: Callable[[str], Prose], source: str) -> Prose:
    """What `resolve` makes of the text without its comments. Its errors keep their offsets."""
    published = without_comments(source)
    if published != source:
        resolve(without_comments(source, keep_offsets=True))
        published = published.strip()
    return resolve(published)


def _comments(text: str) -> Iterator[tuple[int, int]]:
    # One that opens a line and is never closed hides the rest, as it does in a browser.
    closed = rf"{_HTML}(?:-?>|(?s:.*?)-->)" if "-->" in text else "(?!)"
    found = list(
        outside_code(rf"{closed}|^[ \t>]*{_HTML}(?![\s\S]*?-->)[\s\S]*|{_DEFINITION}", text)
    )
    ends, starts = [0, *(m.end() for m in found)], [*(m.start() for m in found), len(text)]
    rest = "".join(text[a:b] for a, b in zip(ends, starts, strict=True))
    used = set(re.findall(r"\[([^\[\]]+)\]", rest.casefold())) - {"//", "comment"}
    for match in found:
        if not match["label"]:
            yield match.span()
        elif match["label"].casefold() not in used:
            yield match.end("margin"), match.end()
