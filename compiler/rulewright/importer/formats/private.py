"""Takes out of a page what is not for its readers: the front matter and the comments."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from rulewright.importer.formats.obsidian import replaced
from rulewright.model.comments import without_comments
from rulewright.read.front_matter import front_matter

# As in Obsidian, one that is never closed runs to the end of the page.
_COMMENT = r"%%(?s:.*?)(?:%%|\Z)"
_SIGNS = re.compile(r"%%|<!--|-->")


class PublicPart(NamedTuple):
    # Each line has the number that it has in the file.
    text: str
    settings: Mapping[str, Any]
    # The lines that held some of a comment.
    commented: list[int]


def public_part(text: str, *, uncommented: bool = False, html: bool = False) -> PublicPart:
    """`uncommented` reads the comments as text. Raises BadValueError for bad front matter."""
    front = front_matter(text)
    text = "\n" * text.count("\n", 0, front.end) + text[front.end :]
    if uncommented:
        return PublicPart(_SIGNS.sub("", text), front.values, [])
    blanked = without_comments(text, keep_offsets=True)
    if "%%" in blanked and not html:
        blanked = replaced(_COMMENT, lambda comment: re.sub(".", " ", comment[0]), blanked)
    lines, commented = text.split("\n"), []
    for index, blank in enumerate(blanked.split("\n")):
        if blank != lines[index]:
            lines[index] = _closed_up(lines[index], blank)
            commented.append(index + 1)
    return PublicPart("\n".join(lines), front.values, commented)


def _closed_up(line: str, blanked: str) -> str:
    """Without the gaps that comments leave, which Markdown would read as code or a line break."""

    def rest(gap: re.Match[str]) -> str:
        was = line[gap.start() : gap.end()]
        if not was.strip(" "):
            return was
        if gap.end() == len(line):
            return ""
        return was[: len(was) - len(was.lstrip(" "))] or (
            " " if gap.start() > 0 and was[-1] == " " else ""
        )

    return re.sub(" +", rest, blanked)
