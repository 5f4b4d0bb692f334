"""Gathers the notes and the sections that have one shape, each kind for a table of entries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from statistics import median

from rulewright.importer.book.outline import Outline
from rulewright.importer.book.records import FRONT_MATTER, SUBTITLE, Record, key_of
from rulewright.importer.formats.folders import ORDER_KEYS
from rulewright.importer.infer import naming
from rulewright.importer.infer.reading import is_figure
from rulewright.names import title_of

# How many it takes: with two labels in common, with one, and with nothing but front matter.
_FEWEST, _FEWEST_WEAK, _FEWEST_BARE = 3, 5, 12
# Beyond these, in characters and subheadings, a note or a section is a chapter.
_LONGEST, _MOST_PARTS, _LONGEST_BARE = 12_000, 8, 3_000
# A chapter may have these too.
_GENERAL_KEYS = {"tags", "tag", "description", "summary", "author", "authors", "weight", "image"}
_RECENT = 20


@dataclass(eq=False)
class Collection:
    records: list[Record] = field(default_factory=list)
    title: str = ""
    # Its table's name, once it has one.
    name: str = ""
    _counts: Counter[str] = field(default_factory=Counter)
    # The part of their shapes that at least half of the records have.
    core: set[str] = field(default_factory=set)

    def add(self, record: Record) -> None:
        self.records.append(record)
        self._counts.update(record.shape)
        likely = self.core | record.shape
        self.core = {key for key in likely if self._counts[key] * 2 >= len(self.records)}

    def fits(self, record: Record) -> bool:
        shared = len(self.core & record.shape)
        return shared > 0 and shared * 2 >= len(self.core) and shared * 3 >= len(record.shape)

    @property
    def labels(self) -> set[str]:
        """Those of the core that label values in the text."""
        return {
            key
            for key in self.core
            if sum(key in r.labels for r in self.records) * 2 >= len(self.records)
        }

    @cached_property
    def varying(self) -> set[str]:
        """The keys of the core whose values in the front matter differ from note to note."""
        values = defaultdict[str, set[str]](set)
        for key, value in (pair for record in self.records for pair in record.properties.items()):
            values[key_of(key)].add(
                str(value[0] if isinstance(value, list) and len(value) == 1 else value)
            )
        return {key for key in self.core - _GENERAL_KEYS if len(values[key]) > 1}

    @cached_property
    def has_figures(self) -> bool:
        """Whether the front matter is where its notes keep their values."""
        pairs = (pair for record in self.records for pair in record.properties.items())
        values = (value for key, value in pairs if key_of(key) in self.varying)
        return len(self.varying) > 1 and any(isinstance(v, str) and is_figure(v) for v in values)

    @cached_property
    def ids(self) -> dict[Record, str]:
        rows = [{"name": record.name} for record in self.records]
        naming.with_ids(rows, "name", set())
        return {r: naming.id_of(row, "name") for r, row in zip(self.records, rows, strict=True)}

    @property
    def is_one_run(self) -> bool:
        """Whether nothing stands between its sections, so that one embed can take their place."""
        pairs = zip(self.records, self.records[1:], strict=False)
        is_run = all(a.outline.is_blank(a.last + 1, b.first - 1) for a, b in pairs)
        return is_run and len(self.records) >= _FEWEST


def find_collections(outlines: list[Outline]) -> list[Collection]:
    notes = _merged(list(_of_notes(outlines)), outlines)
    taken = {record.outline for collection in notes for record in collection.records}
    sections = [c for one in outlines if one not in taken for c in _of_sections(one)]
    titles = Counter(collection.title for collection in (*notes, *sections))
    for collection in (c for c in sections if titles[c.title] > 1):
        # Every class has its Talents.
        if (page := collection.records[0].outline.title) != collection.title:
            collection.title = f"{page}: {collection.title}"
    return notes + sections


def _clusters(records: Iterable[Record]) -> list[Collection]:
    found: list[Collection] = []
    recent = defaultdict[str, list[Collection]](list)
    for record in records:
        near = dict.fromkeys(c for key in sorted(record.shape) for c in recent[key][-_RECENT:])
        fitting = (collection for collection in near if collection.fits(record))
        best = max(
            fitting, key=lambda c: (len(c.core & record.shape), len(c.records)), default=None
        )
        if best is None:
            found.append(best := Collection())
        for key in record.shape - best.core:
            recent[key].append(best)
        best.add(record)
    return found


def _is_short(record: Record) -> bool:
    return len(record.parts) <= _MOST_PARTS and record.size <= _LONGEST


def _of_sections(outline: Outline) -> list[Collection]:
    records = (Record.of_section(outline, s) for s in outline.sections if s.title)
    shaped = [record for record in records if record.shape and _is_short(record)]
    found = sorted(filter(_are_alike, _clusters(shaped)), key=lambda c: len(c.records))
    wanted = {record: c for c in found for record in c.records}
    # One that gives only a few of the labels, as a variant does, is of its neighbours' kind.
    largest = {_place(record): c for c in found for record in c.records}
    for record in shaped:
        near = largest.get(_place(record))
        if near and len(record.labels & near.core) * 2 > len(record.labels):
            wanted[record] = near
    kept, end = defaultdict[Collection, list[Record]](list), 0
    # One within another is part of its text.
    for record in sorted(wanted, key=lambda record: record.first):
        if record.first > end:
            kept[wanted[record]].append(record)
            end = record.last
    titled = defaultdict[object, list[Collection]](list)
    for one, own in kept.items():
        one.records, one.title = own, _heading_above(own) or outline.title
        # Those that would share a title and some of their shape are one kind.
        peers = titled[one.title, own[0].section and own[0].section.heading.level, own[0].quoted]
        if other := next((peer for peer in peers if peer.core & one.core), None):
            other.records = sorted([*other.records, *own], key=lambda record: record.first)
        else:
            peers.append(one)
    return [collection for peers in titled.values() for collection in peers]


def _place(record: Record) -> object:
    section = record.section
    return section and (section.parent, section.heading.level, section.heading.quote)


def _heading_above(records: list[Record]) -> str:
    """The lowest that nearly all are under, unless it is an initial or names just one of them."""
    above = Counter(section for r in records if r.section for section in r.section.ancestors)
    names = {record.name for record in records} if records[1:] else set()
    shared = (section for section, count in above.items() if count * 5 >= len(records) * 4)
    named = [section for section in shared if len(section.title) > 1 and section.title not in names]
    return max(named, key=lambda section: section.first).title if named else ""


def _are_alike(collection: Collection) -> bool:
    records, labels = collection.records, collection.core - {SUBTITLE}
    # Sections of one name, as each class has its Proficiencies, belong to what they are under.
    if len({record.name for record in records}) * 3 < len(records) * 2:
        return False
    if len(labels) > 1:
        is_boxed = len(labels) > 2 and all(record.quoted for record in records)
        return len(records) >= _FEWEST or is_boxed
    # With little in common, they must open alike, and be most of the sections at their place.
    opening = [r for r in records if r.subtitle or (r.stats and not r.stats[0].after_prose)]
    places = {r.section.parent for r in records if r.section}
    siblings = sum(section.parent in places for section in records[0].outline.sections)
    fewest = _FEWEST if len(collection.core) > 1 else _FEWEST_WEAK
    return len(opening) >= fewest and len(opening) * 4 >= siblings * 3


def _of_notes(outlines: list[Outline]) -> Iterator[Collection]:
    folders = defaultdict[tuple[Path, PurePosixPath], list[Record]](list)
    parents = {(o.page.folder, place) for o in outlines for place in o.page.place.parents}
    for outline in outlines:
        page, place = outline.page, outline.page.place
        opens_folder = (page.folder, place) in parents or place.name == place.parent.name
        if not opens_folder and (record := Record.of_note(outline)).shape and _is_short(record):
            folders[page.folder, place.parent].append(record)
    sizes = Counter((outline.page.folder, outline.page.place.parent) for outline in outlines)
    for folder, records in folders.items():
        found = [c for c in _clusters(records) if _are_notes_alike(c)]
        noted = [record for record in records if FRONT_MATTER in record.shape]
        taken = {record for collection in found for record in collection.records}
        is_mixed = len({frozenset(c.core - c.labels) for c in found}) > 1
        is_full = len(taken.intersection(noted)) * 3 >= len(noted) * 2 > 0
        if not is_mixed and (is_full or _are_bare_notes(noted, sizes[folder])):
            # Notes with the same keys are of one kind, whatever labels some of them have.
            needed = found[0].varying if found and found[0].has_figures else set()
            found = [Collection()]
            for record in records:
                has_keys = FRONT_MATTER in record.shape and (needed & record.shape or not needed)
                if has_keys or record in taken:
                    found[0].add(record)
        for collection in found:
            kind = _kind(collection, found) if found[1:] else ""
            collection.title = kind or _folder_title(collection.records[0], _folder(collection))
        yield from found


def _are_notes_alike(collection: Collection) -> bool:
    records = collection.records
    if median(len(record.parts) for record in records) > _MOST_PARTS // 2:
        return False
    fewest = _FEWEST if len(collection.labels) > 1 else _FEWEST_BARE
    has_labels = len(records) >= fewest and bool(collection.labels)
    return has_labels or collection.has_figures or len(collection.varying) > 2


def _are_bare_notes(records: list[Record], in_folder: int) -> bool:
    """Whether a folder is full of short notes with the same keys, and in no order."""
    if len(records) < _FEWEST_BARE:
        return False
    keys = Counter(key for record in records for key in record.outline.page.settings)
    usual = {key for key, count in keys.items() if count * 2 > len(records)} - {"title"}
    # A note that is there for its table is a page of rules.
    plain = (r for r in records if not any(s.lines[_MOST_PARTS:] for s in r.outline.source.sheets))
    short = sum(len(record.parts) < 2 and record.size <= _LONGEST_BARE for record in plain)
    return bool(usual) and usual.isdisjoint(ORDER_KEYS) and short * 5 >= in_folder * 4


def _kind(collection: Collection, others: list[Collection]) -> str:
    """The tag or the type that all its notes have, and no other collection's."""

    def said(record: Record) -> set[str]:
        values = (record.properties.get(key, []) for key in ("type", "kind", "category", "tags"))
        return {str(one) for v in values for one in (v if isinstance(v, list) else [v]) if one}

    own = set.intersection(*map(said, collection.records))
    own -= {word for c in others if c is not collection for word in said(c.records[0])}
    return title_of(min(own).rpartition("/")[2]) if own else ""


def _folder(collection: Collection) -> PurePosixPath:
    return collection.records[0].outline.page.place.parent


def _folder_title(record: Record, folder: PurePosixPath) -> str:
    name = folder.name or record.outline.page.folder.resolve().name
    name = name.encode(errors="replace").decode()
    return name if " " in name else title_of(name)


def _merged(collections: list[Collection], outlines: list[Outline]) -> list[Collection]:
    """Nearby folders that hold one kind of note, such as spells by level, make one table."""
    # Each with the folder that holds all its notes.
    homes: dict[Collection, PurePosixPath] = {}
    by_book = defaultdict[Path, list[Collection]](list)
    for one in collections:
        folder, telling = _folder(one), one.varying | one.labels
        near = by_book[one.records[0].outline.page.folder]
        for other in near[-_RECENT:]:
            is_alike = len(one.core & other.core) * 4 >= len(one.core | other.core) * 3
            home = next(f for f in (folder, *folder.parents) if homes[other].is_relative_to(f))
            is_near = home.name or folder.parent == homes[other].parent
            if is_alike and len(telling & other.core) > 1 and is_near:
                other.records += one.records
                other.title, homes[other] = _folder_title(one.records[0], home), home
                break
        else:
            homes[one] = folder
            near.append(one)
    order = {outline: n for n, outline in enumerate(outlines)}
    for collection in homes:
        collection.records.sort(key=lambda record: order[record.outline])
    return list(homes)
