"""Names a book's chapters, and divides a book in one file at its top headings."""

from collections.abc import Iterable
from typing import NamedTuple

from rulewright.importer.book.collections import Collection
from rulewright.importer.book.outline import Outline, Section
from rulewright.importer.infer import naming
from rulewright.read.project import GAME_FILES

# In characters: a page that is a book though it lies among others, and one that is divided even
# below its one title.
_WHOLE_BOOK, _LONG_PAGE = 100_000, 20_000


class Chapter(NamedTuple):
    outline: Outline
    first: int
    last: int
    # The section that it is, if its page is divided.
    section: Section | None = None


def name_chapters(
    outlines: list[Outline], collections: list[Collection], taken: Iterable[str]
) -> dict[str, Chapter]:
    """Chapters lie side by side, so pages of one name are told apart by their folders."""
    claims = naming.UniqueNames("-", [*taken, *GAME_FILES, "index", "readme"])
    records = [record for collection in collections for record in collection.records]
    notes = {record.outline for record in records if not record.section}
    entries = {record.section for record in records}
    is_alone = sum(not outline.page.is_index for outline in outlines) <= 1
    named: dict[str, Chapter] = {}
    for outline in (outline for outline in outlines if outline not in notes):
        page = outline.page
        is_book = is_alone and (not page.is_index or len(outlines) == 1)
        cuts = _cuts(outline, entries, is_book=is_book)
        if not cuts or not outline.is_blank(1, cuts[0].first - 1):
            front = Chapter(outline, 1, cuts[0].first - 1 if cuts else len(outline.lines))
            name = naming.file_name(page.place.name, "chapter")
            if not page.place.name and "index" not in named:
                named["index"] = front
            else:
                longer = naming.file_name(f"{page.place.parent.name} {name}", name)
                named[claims.claim(longer if name in claims else name)] = front
        ends = [*(cut.first - 1 for cut in cuts[1:]), len(outline.lines)]
        for cut, last in zip(cuts, ends, strict=False):
            name = claims.claim(naming.file_name(cut.title, "chapter"))
            named[name] = Chapter(outline, cut.first, last, cut)
    return named


def _cuts(outline: Outline, entries: set[Section | None], *, is_book: bool) -> list[Section]:
    size = len(outline.page.text)
    if not (is_book or size > _WHOLE_BOOK):
        return []
    free = [s for s in outline.sections if not s.heading.nested and s not in entries and s.title]
    free = [section for section in free if entries.isdisjoint(section.ancestors)]
    for level in sorted({section.heading.level for section in free})[:2]:
        cuts = [section for section in free if section.heading.level == level]
        if cuts[1:]:
            return cuts if level == 1 or (is_book and size > _LONG_PAGE) else []
    return []
