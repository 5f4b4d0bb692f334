"""What MkDocs says, as problems."""

import re
from typing import Literal

from rulewright.model.book import Rulebook
from rulewright.problems import Position, Problem, position_in
from rulewright.problems.codes import Code

_LINK = re.compile(r"Doc file '(?P<page>.+?)' (?P<what>contains .*?'(?P<link>.*?)'.*)", re.DOTALL)
_PLACE = re.compile(r"line ([0-9]+), column ([0-9]+)")


class MkDocsError(Exception):
    """MkDocs has given up, with these messages."""

    def __init__(self, messages: list[str]) -> None:
        super().__init__(*messages)
        self.messages = messages


def as_problem(book: Rulebook, message: str, severity: Literal["error", "warning"]) -> Problem:
    message = " ".join(message.split())
    if (found := _LINK.match(message)) and (page := book.pages.get(found["page"])):
        source = page.source
        position = position_in(f"docs/{page.path}", source, max(source.find(found["link"]), 0))
        hint = "Correct the link, or add the file to docs/."
        return Problem(position, Code.SITE_LINK, f"this page {found['what']}", hint, severity)
    line, column = (_PLACE.findall(message) or [(1, 1)])[-1]
    position = Position("mkdocs.yml", int(line), int(column))
    hint = "Correct mkdocs.yml or the page named. `mkdocs build --verbose` tells more."
    return Problem(position, Code.SITE_CONFIG, message, hint, severity)
