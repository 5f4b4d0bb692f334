"""A page that has been read: its lines, and the sections that its headings open."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.importer.formats.markdown import read_title
from rulewright.importer.formats.marks import without_marks
from rulewright.importer.formats.pages import SourcePage
from rulewright.importer.source import SourceFile, TextBlock, Worksheet

_LABELLED = re.compile(r"[> ]*(?:[-*+] +)?(\*\*|__)[^*_\n]{1,40}\1")
_WRAPPED = re.compile(r"\n *[a-zà-ÿ]|.{65}\n")
# A line that shows nothing.
BLANK = re.compile(r"[> \t]*(?:(?:[-*_] *){3,}|\\page|\\column|(?:<(?:[bh]r|p|/p) */?> *)+)?\s*")


@dataclass(eq=False)
class Section:
    """A heading with all that is below it. Lines count from 1, and `last` is one of them."""

    heading: TextBlock
    last: int
    parent: "Section | None"
    children: list["Section"] = field(default_factory=list)

    @property
    def first(self) -> int:
        return self.heading.first

    @cached_property
    def title(self) -> str:
        return " ".join(without_marks(read_title(self.heading.text)).split())

    @property
    def ancestors(self) -> list["Section"]:
        """The nearest comes last."""
        return [*self.parent.ancestors, self.parent] if self.parent else []


@dataclass(eq=False)
class Outline:
    page: SourcePage
    source: SourceFile
    # Whether its vault shows the end of each line in a paragraph. None if it is in none.
    vault_setting: bool | None

    @cached_property
    def keeps_line_ends(self) -> bool:
        """A note that has left its vault is known by its links, and by not being wrapped."""
        if self.vault_setting is not None:
            return self.vault_setting
        is_wrapped = any(_WRAPPED.search(block.text) for block in self.source.blocks)
        return "[[" in self.page.text and self.page.markdown != self.page.text and not is_wrapped

    @cached_property
    def lines(self) -> list[str]:
        """As Markdown, with the breaks that its readers saw. Stat lines never run together."""
        lines = self.page.markdown.split("\n")
        for block in (block for block in self.source.blocks if not block.level):
            opens_with_label = _LABELLED.match(lines[block.first - 1])
            for at in range(block.first - 1, block.last - 1):
                breaks = self.keeps_line_ends or (
                    opens_with_label and _LABELLED.match(lines[at + 1])
                )
                line = lines[at].rstrip()
                if breaks and not line.endswith(("\\", ">")) and not lines[at + 1].startswith("{"):
                    lines[at] = f"{line}  "
        return lines

    @cached_property
    def sheet_at(self) -> dict[int, Worksheet]:
        """By its first line, each table that is not in another."""
        return {sheet.context.first: sheet for sheet in reversed(self.source.sheets)}

    @cached_property
    def sections(self) -> list[Section]:
        """In order. One in a quotation ends with it, and never ends one outside."""
        found: list[Section] = []
        within: list[Section] = []
        for heading in (b for b in self.source.blocks if b.level and (b.quote or not b.nested)):
            while within and (
                within[-1].last < heading.first
                or (
                    within[-1].heading.level >= heading.level
                    and within[-1].heading.quote == heading.quote
                )
            ):
                ended = within.pop()
                ended.last = min(ended.last, heading.first - 1)
            last = heading.quote[1] if heading.quote else len(self.lines)
            found.append(Section(heading, last, within[-1] if within else None))
            if within:
                within[-1].children.append(found[-1])
            within.append(found[-1])
        return found

    @cached_property
    def opening(self) -> Section | None:
        """The section that is the whole page, if there is one."""
        top = self.sections[0] if self.sections else None
        is_whole = top and top.last == len(self.lines) and self.is_blank(1, top.first - 1)
        return top if is_whole else None

    @property
    def title(self) -> str:
        """As its readers know it."""
        return (self.opening and self.opening.title) or self.page.title

    def sections_within(self, first: int, last: int) -> list[Section]:
        """Those whose headings are in these lines."""
        start, end = (
            bisect_left(self.sections, n, key=lambda s: s.first) for n in (first, last + 1)
        )
        return self.sections[start:end]

    def is_blank(self, first: int, last: int) -> bool:
        return all(BLANK.fullmatch(self.lines[at]) for at in range(first - 1, last))

    def size(self, first: int, last: int) -> int:
        """In characters, without tags and the spaces that line up a table."""
        text = "\n".join(self.lines[first - 1 : last])
        return len(re.sub(r"<[^<>]*>|\s{2,}|-{3,}", "", text))
