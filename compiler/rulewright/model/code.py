"""Searches Markdown, but not its code."""

import re
from collections.abc import Iterator

_CODE = r"(?P<fence>^[ \t>]*(?P<run>`{3,}(?=[^`\n]*$)|~{3,}))|(?P<escape>\\.)|(?P<ticks>`+)"
# A code span ends with its paragraph.
_TICKS_OR_BREAK = re.compile(r"`+|\n[ \t]*(?:\n|<!--|(?:[-+*]|#+|1[.)]) )")


def outside_code(pattern: str, source: str) -> Iterator[re.Match[str]]:
    """The matches that are in no fenced block and no code span, and follow no backslash."""
    if not ("`" in source or "~~~" in source or "\\" in source):
        # On its own, a pattern is searched for many times as fast.
        yield from re.finditer(pattern, source, re.MULTILINE)
        return
    search, at = re.compile(f"{_CODE}|{pattern}", re.MULTILINE).search, 0
    while match := search(source, at):
        at = match.end()
        if match["fence"]:
            fence = re.compile(rf"^[ \t>]*{match['run']}+[ \t]*$", re.MULTILINE)
            at = closing.end() if (closing := fence.search(source, at)) else len(source)
        elif match["ticks"]:
            ends = _TICKS_OR_BREAK.finditer(source, at)
            end = next((m for m in ends if m[0] == match["ticks"] or m[0][0] == "\n"), None)
            at = end.end() if end and end[0] == match["ticks"] else at
        elif not match["escape"]:
            yield match
