"""Reads a note or a section as the entry that it may be: a name, labelled values and text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rulewright.importer.book.outline import BLANK, Outline, Section
from rulewright.importer.infer.stat_blocks import LabelledValue, labelled_values
from rulewright.names import slug

# In a record's shape, these stand for a line in italics below its name, and for front matter.
SUBTITLE, FRONT_MATTER = "*", "---"
# What tells a site builder or an editor how to treat a page, and says nothing of its subject.
_SITE_KEYS = re.compile(
    r"(?:title|name|alias|aliases|layout|template|(?:grand-)?parent|(?:nav|sidebar|toc|menu)(?:-.*)?"
    r"|order|has-(?:children|toc)|permalink|slug|url|redirect-.*|id|uid|draft|publish(?:ed)?|share"
    r"|audience|search(?:-exclude)?|hide.*|css-?class(?:es)?|dg-.*|obsidian.*|lang|locale|icon|banner.*"
    r"|(?:date-)?(?:created|modified|updated)|date|lastmod|prev|next|linktitle|comments|statblock)"
)
_QUOTE = re.compile(r"^ {0,3}> ?")
_BOXED_LABEL = re.compile(r"> ?\*\*[^*]+(?::\*\*|\*\*:) *\S")
_ITEM = re.compile(r"([ \t]*)[-*+] +")
_ITALIC = re.compile(r"(\*\*\*|[*_])(?![*_\s])([^*_]{1,200})\1")
_BOLD_LABEL = re.compile(
    r"(?P<sign>\*\*\*?|__)(?P<label>[^\W\d_][^*_:|\[\]<>\n]{0,39}?)(?<![.!?,])"
    r"(?P<colon>\s?:)? ?(?P=sign)(?P<after>\s?:+)?(?=\s|$|(?<=:\*\*)|(?<=:))"
)
_PLAIN_LABEL = re.compile(
    r"(?P<sign>[*_]?)(?P<label>[^\W\d_][\w'’()/.-]*(?: [\w'’()/.-]+){0,3})"
    r"\s?:(?::|(?P=sign))(?=\s|$)"
)
_SPOKEN = re.compile(r"[*_]*[\"“„«»]")
_LINE_END = re.compile(r"(?i)(?:\s*<br */?>|\\)*\s*$")


class Stats(NamedTuple):
    """A line or a table of labelled values. Those of a line are still Markdown."""

    first: int
    last: int
    values: list[LabelledValue]
    is_table: bool
    # How many lines of prose come before it.
    after_prose: int


@dataclass(eq=False)
class Record:
    outline: Outline
    name: str
    # Its lines, and the first after its heading.
    first: int
    last: int
    start: int
    # None for a note.
    section: Section | None
    parts: list[Section]
    # The line in italics below its name: its number and its words.
    subtitle: tuple[int, str] | None = None
    stats: list[Stats] = field(default_factory=list)

    @classmethod
    def of_section(cls, outline: Outline, section: Section) -> "Record":
        span = section.first, section.last, section.heading.last + 1
        return cls(outline, section.title, *span, section, section.children)._read()

    @classmethod
    def of_note(cls, outline: Outline) -> "Record":
        page, top = outline.page, outline.opening
        name = page.front_value("title") or page.front_value("name")
        parts = [section for section in outline.sections if not section.parent]
        heading = parts[0] if parts and outline.is_blank(1, parts[0].first - 1) else None
        is_named = heading and slug(heading.title) == slug(name or page.name)
        if heading and (is_named or (top and not name and heading.heading.level == 1)):
            name, start, parts = (
                heading.title,
                heading.heading.last + 1,
                heading.children + parts[1:],
            )
        else:
            start = 1
        return cls(outline, name or page.title, 1, len(outline.lines), start, None, parts)._read()

    @property
    def quoted(self) -> bool:
        return bool(self.section and self.section.heading.quote)

    def line(self, number: int) -> str:
        text = self.outline.lines[number - 1]
        return _QUOTE.sub("", text) if self.quoted else text

    def _values_in(self, number: int) -> list[LabelledValue]:
        """A note may have them in a box. In a chapter, that is an example or a hint."""
        line = _LINE_END.sub("", self.line(number))
        is_boxed = not self.section and _BOXED_LABEL.match(line)
        return list(_labelled(_QUOTE.sub("", line) if is_boxed else line, number))

    @cached_property
    def properties(self) -> dict[str, object]:
        """The part of a note's front matter that is about its subject."""
        settings = {} if self.section else self.outline.page.settings
        return {
            k: v for k, v in settings.items() if slug(k) and not _SITE_KEYS.fullmatch(key_of(k))
        }

    @cached_property
    def labels(self) -> set[str]:
        """Of the values at its head. None if they recur, as the speakers of a dialogue do."""
        said = Counter(key_of(v.label) for stats in self.stats for v in stats.values)
        values = [v for stats in self.stats if stats.after_prose < 2 for v in stats.values]
        labels = {key_of(value.label) for value in values}
        is_spoken = sum(bool(_SPOKEN.match(value.value)) for value in values) * 2 > len(values)
        return (
            set() if is_spoken or sum(said[key] > 1 for key in labels) * 2 > len(labels) else labels
        )

    @cached_property
    def shape(self) -> set[str]:
        has_front_matter = not self.section and self.outline.page.settings
        marks = {SUBTITLE: self.subtitle and self.section, FRONT_MATTER: has_front_matter}
        return {
            *self.labels,
            *map(key_of, self.properties),
            *(k for k, has in marks.items() if has),
        }

    @property
    def headers(self) -> list[str]:
        """Those such as `Stat | Value` above its values, which an entry does not need."""
        grids = (self.outline.sheet_at[stats.first] for stats in self.stats if stats.is_table)
        return [" | ".join(g.lines[0].cells[:2]) for g in grids if g.opens_with == "header"]

    @cached_property
    def size(self) -> int:
        return self.outline.size(self.first, self.last)

    def _read(self) -> "Record":
        end = self.parts[0].first - 1 if self.parts else self.last
        number, prose = self.start, 0
        while number <= end:
            line, last = self.line(number), number
            if sheet := self.outline.sheet_at.get(number):
                last = sheet.context.last
                plain = not (sheet.captioned or sheet.errors or sheet.hidden or sheet.footnotes)
                if plain and (self.quoted or not line.startswith(">")):
                    values = labelled_values(sheet)
                    self.stats += [Stats(number, last, values, True, prose)] if values else []
            elif line.lstrip().startswith(("```", "~~~")):
                break
            elif BLANK.fullmatch(line) or line.startswith("!["):
                pass
            elif values := self._values_in(number):
                last, values[-1] = self._continued(number, end, values[-1])
                self.stats.append(Stats(number, last, values, False, prose))
            elif not (self.stats or prose or self.subtitle) and (words := _italic(line)):
                self.subtitle = number, words
            else:
                prose += 2 if self.stats else 1
            number = last + 1
        if len(self.stats) == 1 and not (prose or self.subtitle or self.parts):
            # A heading above a table of one row is that table's title.
            sheet = self.outline.sheet_at.get(self.stats[0].first)
            if (
                sheet
                and len(sheet.lines) == 2
                and sheet.lines[0].filled == len(self.stats[0].values)
            ):
                self.stats = []
        return self

    def _continued(self, number: int, end: int, value: LabelledValue) -> tuple[int, LabelledValue]:
        """With the items of a list below it, or the rest of a sentence that was wrapped."""
        own = _ITEM.match(self.line(number))
        text, joint = value.value, " "
        while number < end and not BLANK.fullmatch(line := self.line(number + 1)):
            item = _ITEM.match(line)
            is_inner = item and (len(item[1]) > len(own[1]) if own else not value.value)
            is_wrapped = line.lstrip()[0].islower() or (own and line[0] == " ")
            if not (is_inner or (is_wrapped and not item and not any(_labelled(line, 0)))):
                break
            words = _LINE_END.sub("", line[item.end() if item else 0 :]).strip()
            text, joint = f"{text}{joint if item else ' '}{words}".strip(), ", "
            number += 1
        return number, value._replace(value=text)


def key_of(label: str) -> str:
    """What two spellings of a label share."""
    return slug(label.replace("_", " ")) or label


def _italic(line: str) -> str:
    found = _ITALIC.fullmatch(_LINE_END.sub("", line).strip())
    return (
        found[2] if found and not found[2].rstrip().endswith((".", "!", "?", "”", '"', "»")) else ""
    )


def _labelled(line: str, number: int) -> Iterator[LabelledValue]:
    """The values of a line such as `- **Range:** Far`, `Range: Far` or `**AC** 15, **HP** 7`."""
    item = _ITEM.match(line)
    text = line[item.end() :] if item else line.lstrip()
    if "[^" in text or "^[" in text:
        return
    if not _BOLD_LABEL.match(text):
        if (plain := _PLAIN_LABEL.match(text)) and (item or text[plain.end() :].strip()):
            yield LabelledValue(plain["label"], text[plain.end() :].strip())
        return
    first, *later = _BOLD_LABEL.finditer(text)
    if not (first["colon"] or first["after"] or text[first.end() :].strip()):
        return
    labels = [first, *(m for m in later if m["colon"] or m["after"] or m["label"][0].isupper())]
    for label, end in zip(labels, [*(m.start() for m in labels[1:]), len(text)], strict=True):
        value = text[label.end() : end].strip()
        value = _LINE_END.sub("", value).rstrip(",;|·• ") if end < len(text) else value
        yield LabelledValue(label["label"].strip(), value, number if labels[1:] else None)
