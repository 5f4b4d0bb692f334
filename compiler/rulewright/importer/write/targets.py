"""Where each page and heading of a book is in the game: a chapter, its anchor, or a row."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rulewright.importer.book.collections import Collection
from rulewright.importer.book.outline import Outline, Section
from rulewright.importer.book.parts import Chapter
from rulewright.model.headings import heading_anchors, heading_key

_OWN_ANCHOR = re.compile(r"\{:? ?#([\w.-]+)[^{}\n]*\}$")


class _Stretch(NamedTuple):
    first: int
    last: int
    # As `name.md` or `table/row`.
    address: str


class Targets:
    def __init__(
        self,
        outlines: list[Outline],
        chapters: Mapping[str, Chapter],
        collections: list[Collection],
    ) -> None:
        self.outlines = {outline.page.path: outline for outline in outlines}
        self._chapters = defaultdict[Outline, list[_Stretch]](list)
        self._rows = defaultdict[Outline, list[_Stretch]](list)
        for name, (outline, first, last, _) in chapters.items():
            self._chapters[outline].append(_Stretch(first, last, f"{name}.md"))
        for collection in collections:
            for record, row_id in collection.ids.items():
                row = _Stretch(record.first, record.last, f"{collection.name}/{row_id}")
                self._rows[record.outline].append(row)
        for rows in self._rows.values():
            rows.sort()
        self._headings, self._anchors = cache(_by_key), cache(self._anchors_of)

    def address(self, page: Path, heading: str) -> str:
        """Empty if it is in no chapter and no entry. `heading` may be `Combat#Surprise`."""
        if not (outline := self.outlines.get(page)):
            return ""
        section = self._section(outline, heading)
        if row := _holding(self._rows[outline], section.first if section else 1):
            is_note = (row.first, row.last) == (1, len(outline.lines))
            if section or is_note:
                return row.address
        chapters = self._chapters[outline]
        if not section or not (chapter := _holding(chapters, section.first)):
            return chapters[0].address if chapters else ""
        anchor = self._anchors(outline, chapter).get(section, "")
        return f"{chapter.address}#{anchor}" if anchor else chapter.address

    def _section(self, outline: Outline, heading: str) -> Section | None:
        found = None
        for step in heading.split("#") if heading else ():
            alike = self._headings(outline).get(heading_key(step), [])
            found = next((s for s in alike if not found or s.first > found.first), found)
        return found

    def _anchors_of(self, outline: Outline, chapter: _Stretch) -> dict[Section, str]:
        """A chapter that was cut from a page needs none for its own heading."""
        sections = outline.sections_within(chapter.first, chapter.last)
        shown = [s for s in sections if not _holding(self._rows[outline], s.first)]
        lines = (f"# {' '.join(section.heading.text.split())}" for section in shown)
        anchors, seen, found = heading_anchors("\n".join(lines)), defaultdict[str, int](int), {}
        for section in shown:
            own, key = _OWN_ANCHOR.search(section.heading.text), heading_key(section.title)
            found[section] = own[1] if own else anchors.get(f"{key}{seen[key] or ''}", "")
            seen[key] += not own
            if found[section].startswith("_"):
                # MkDocs numbers the headings that it cannot spell, and the chapter may gain one.
                found[section] = f"_{key}"
        if shown and shown[0].first == chapter.first and self._chapters[outline][1:]:
            found[shown[0]] = ""
        return found


def _holding(stretches: list[_Stretch], line: int) -> _Stretch | None:
    at = bisect_right(stretches, line, key=lambda stretch: stretch.first)
    return stretches[at - 1] if at and line <= stretches[at - 1].last else None


def _by_key(outline: Outline) -> dict[str, list[Section]]:
    """By its words, its own anchor, and the number that tells it from an earlier one."""
    found = defaultdict[str, list[Section]](list)
    for section in outline.sections:
        key, own = heading_key(section.title), _OWN_ANCHOR.search(section.heading.text)
        letters = heading_key(section.title.encode("ascii", "ignore").decode())
        plain = (
            next(iter(heading_anchors(f"# {section.title}").values()), "") if letters != key else ""
        )
        numbered = f"{key}{len(found[key])}" if found[key] else ""
        for spelling in {key, heading_key(own[1]) if own else "", heading_key(plain), numbered} - {
            ""
        }:
            found[spelling].append(section)
    return found
