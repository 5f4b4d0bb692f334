"""Makes a collection's table: a column for each label that its records share, and their text."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median
from typing import Any

from rulewright.i18n import gettext, pgettext
from rulewright.importer.book.collections import Collection
from rulewright.importer.book.records import Record, Stats, key_of
from rulewright.importer.formats.inline import read_cell
from rulewright.importer.formats.marks import without_marks
from rulewright.importer.formats.obsidian import common_markdown
from rulewright.importer.formats.plugins import in_words
from rulewright.importer.infer.raw_table import EntryPlan, RawTable
from rulewright.importer.infer.reading import is_blank, is_figure
from rulewright.importer.infer.stat_blocks import LabelledValue
from rulewright.importer.source import (
    ListCell,
    PagePosition,
    RichText,
    SourceRow,
    Worksheet,
    as_markdown,
)
from rulewright.model.markdown import escape_readably
from rulewright.names import slug, title_of
from rulewright.problems import counted, quoted

_MOST_LABELS, _MOST_PARTS, _LONG_VALUE, _WIDEST_LINE = 60, 10, 120, 6
# With this many notes, a value that all have is said once, above the table.
_MANY = 10
# Keys that no label has.
_KIND, _FOLDER, _TEXT = " kind", " folder", " text"

# Gives a stretch of a record's lines as Markdown for a cell, without those in the set.
TextOf = Callable[[Record, int, int, set[int]], str]


@dataclass
class _Columns:
    """Columns by their keys, each placed after the one that it first followed."""

    order: list[str] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)
    # What those that stand in one line share.
    lines: dict[str, object] = field(default_factory=dict)

    def add(self, values: Iterable[tuple[str, LabelledValue]]) -> dict[str, str]:
        cells, before, opened = dict[str, str](), "", dict[object, str]()
        values = list(values)
        known = next((key for key, _ in values if key in self.titles), "")
        start = self.order.index(known) if known else len(self.order)
        for key, (label, value, line) in values:
            opening = opened.setdefault(line, key) if line is not None else key
            if value and key not in self.titles:
                at = self.order.index(before) + 1 if before else start
                self.order.insert(at, key)
                self.titles[key], self.lines[key] = label, self.lines.get(opening, opening)
            cells[key], before = value, key if key in self.titles else before
        return cells


class EntryTable:
    def __init__(self, collection: Collection, known: Iterable[str]) -> None:
        """`known` holds the headings of the table that it would update."""
        self.collection, self.records = collection, collection.records
        self._known = set(map(key_of, known))
        self._properties = {record: dict(_properties(record)) for record in self.records}
        self._constant = self._constants()
        self._labels, self._parts = self._shared_labels(), self._shared_parts()
        # For each record, the lines and tables whose values go into columns.
        self.lifted = {record: list(self._lifted(record)) for record in self.records}

    def _constants(self) -> dict[str, LabelledValue]:
        first, *others = self._properties.values()
        same = (
            k for k, v in first.items() if all(k in o and o[k].value == v.value for o in others)
        )
        return {k: first[k] for k in same if len(self.records) >= _MANY and k not in self._known}

    def _shared_labels(self) -> Counter[str]:
        """How often each occurs. One that few have is a column only if it has no sentence."""
        values = defaultdict[str, list[str]](list)
        for record in self.records:
            said = {key_of(v.label): v.value for stats in record.stats for v in stats.values}
            for key, value in said.items():
                values[key].append(value)
        counts = Counter({key: len(own) for key, own in values.items()})
        for key, own in values.items():
            sentences = sum(v.endswith((".", ".*")) and v.count(" ") > 4 for v in own)
            is_rare = len(own) * 2 < len(self.records)
            if is_rare and (len(own) < 2 or sentences * 2 > len(own)) and key not in self._known:
                del counts[key]
        return Counter(dict(counts.most_common(_MOST_LABELS)))

    def _shared_parts(self) -> set[str]:
        keys = Counter(k for r in self.records for k in {key_of(part.title) for part in r.parts})
        fewest = max(min(len(self.records), 2), len(self.records) // 50)
        return {key for key, count in keys.most_common(_MOST_PARTS) if count >= fewest and key}

    def _lifted(self, record: Record) -> Iterator[Stats]:
        """Where the front matter has the figures, the text loses only the lines that repeat it."""
        own, seen = self._properties[record], set[str]()
        for stats in record.stats:
            values = stats.values if stats.is_table else self._joined(stats.values)
            keys = [key_of(value.label) for value in values]
            if any(key in own for key in keys) or self.collection.has_figures:
                pairs = zip(keys, values, strict=True)
                if all(k in own and slug(own[k].value) == slug(v.value) for k, v in pairs):
                    yield stats._replace(values=values)
                continue
            fewest = len(self.records) / 2 if stats.after_prose > 1 else 1
            shared = sum(self._labels[key] >= fewest for key in keys)
            is_shared = shared * 2 > len(keys) if stats.is_table else shared == len(keys)
            if is_shared and seen.isdisjoint(keys) and len({*keys}) == len(keys):
                seen.update(keys)
                yield stats._replace(values=values)

    def _joined(self, values: list[LabelledValue]) -> list[LabelledValue]:
        """Bold words within a value are no label."""
        joined = values[:1]
        for value in values[1:]:
            if key_of(value.label) in self._labels:
                joined.append(value)
            else:
                words = f"{joined[-1].value} **{value.label}** {value.value}".strip()
                joined[-1] = joined[-1]._replace(value=words)
        return joined

    def raw_table(self, text_of: TextOf, relink: Callable[[Record, str], str]) -> RawTable:
        stats, texts = _Columns(), _Columns()
        folders = {record.outline.page.place.parent for record in self.records}
        rows = []
        for record in self.records:
            values = self._values(record, several_folders=len(folders) > 1)
            cells = stats.add((k, v._replace(value=relink(record, v.value))) for k, v in values)
            rows.append(cells | texts.add(self._texts(record, text_of)))
        texts.order.sort(key=lambda key: key != _TEXT)
        keys = [*stats.order, *texts.order]
        headings = [gettext("Name"), *((stats.titles | texts.titles)[key] for key in keys), "id"]
        aliases = self._aliases()
        lines = [
            SourceRow(
                record.outline.page.lines[record.first - 1].number if record.section else 1,
                [record.name, *(row.get(key, "") for key in keys), row_id, aliases.get(record, "")],
                file=record.outline.source.file,
            )
            for (record, row_id), row in zip(self.collection.ids.items(), rows, strict=True)
        ]
        headers = dict(enumerate([*headings, "aliases"] if aliases else headings))
        raw = RawTable(self._sheet(lines), lines[0], headers, lines, name=self.collection.name)
        raw.entry, raw.title = True, self.collection.title
        raw.plan = _plan(raw, {key: col for col, key in enumerate(keys, 1)}, stats, texts)
        constants = [constant for constant in self._constant.values() if constant.value]
        said = ((label, relink(self.records[0], value)) for label, value, _ in constants)
        lead_ins = (f"**{escape_readably(label)}:** {as_markdown(value)}" for label, value in said)
        raw.about = ["  \n".join(lead_ins)] if constants else []
        for header in dict.fromkeys(h for record in self.records for h in record.headers):
            raw.sheet.note(f"each one's header, {quoted(header)}, is left out")
        noun = "section" if self.records[0].section else "note"
        raw.guess_layout(
            f"{counted(len(lines), noun)} {'are entries' if lines[1:] else 'is an entry'}"
        )
        return raw

    def _sheet(self, lines: list[SourceRow]) -> Worksheet:
        first = self.records[0]
        file = first.outline.source.file if first.section else str(first.outline.page.path.parent)
        return Worksheet(file, self.collection.title, lines, in_page=PagePosition(0, 0))

    def _values(
        self, record: Record, *, several_folders: bool
    ) -> Iterator[tuple[str, LabelledValue]]:
        own = self._properties[record]
        if self._has_subtitle(record) and record.subtitle:
            # Translators: the heading of a column that says what kind of thing each entry is.
            yield _KIND, LabelledValue(pgettext("column", "Kind"), _cell(record.subtitle[1]))
        yield from ((key, value) for key, value in own.items() if key not in self._constant)
        for stats in self.lifted[record]:
            for label, value, line in (v for v in stats.values if key_of(v.label) not in own):
                shared = None if line is None else (stats.first, line)
                cell = value if stats.is_table else _cell(value)
                yield key_of(label), LabelledValue(without_marks(read_cell(label)), cell, shared)
        if several_folders:
            folder = title_of(record.outline.page.place.parent.name)
            yield _FOLDER, LabelledValue(pgettext("column", "Group"), folder)

    def _has_subtitle(self, record: Record) -> bool:
        return bool(record.subtitle) and not self.collection.has_figures

    def _texts(self, record: Record, text_of: TextOf) -> Iterator[tuple[str, LabelledValue]]:
        """What stands under a subheading that others have too is a column of its own."""
        gone = {n for stats in self.lifted[record] for n in range(stats.first, stats.last + 1)}
        gone |= {record.subtitle[0]} if record.subtitle and self._has_subtitle(record) else set()
        starts = {_TEXT: ("text", record.start, record.start)}
        for part in record.parts:
            is_boxed = part.heading.quote and not record.quoted
            has_text = not record.outline.is_blank(part.heading.last + 1, part.last)
            if key_of(part.title) in self._parts and has_text and not is_boxed:
                place = part.title, part.first, part.heading.last + 1
                starts.setdefault(f" {key_of(part.title)} ", place)
        ends = [*(first - 1 for _, first, _ in list(starts.values())[1:]), record.last]
        for (key, (title, _, first)), last in zip(starts.items(), ends, strict=True):
            text = text_of(record, first, last, gone)
            yield key, LabelledValue(title, RichText.of(text, text) if text else "")

    def _aliases(self) -> dict[Record, str]:
        """Those that name one row alone."""
        own = {
            r: _items(r.outline.page.settings.get("aliases")) for r in self.records if not r.section
        }
        uses = Counter(slug(alias) for aliases in own.values() for alias in aliases)
        uses.update(self.collection.ids.values())
        kept = {
            r: [a for a in own[r] if slug(a) and uses[slug(a)] == 1 and "," not in a] for r in own
        }
        return {record: ", ".join(aliases) for record, aliases in kept.items() if aliases}


def _plan(raw: RawTable, cols: Mapping[str, int], stats: _Columns, texts: _Columns) -> EntryPlan:
    def line_of(key: str) -> object:
        """Short figures side by side, as scores are, or else as the book had them."""
        is_score = len(stats.titles[key]) <= 4 and all(map(is_figure, raw.values(cols[key])))
        return stats.lines[key] if sharing[stats.lines[key]] > 1 or not is_score else ""

    sharing = Counter(stats.lines.values())
    long = [k for k in stats.order if median(map(len, raw.values(cols[k]) or [""])) > _LONG_VALUE]
    long = [key for key in long if not any(isinstance(c, ListCell) for c in raw.cells(cols[key]))]
    lines = []
    for shared, keys in groupby((k for k in stats.order if k not in (*long, _KIND)), line_of):
        line = [cols[key] for key in keys]
        width = 1 if not shared and len(line) < 3 else len(line) if len(line) <= 8 else _WIDEST_LINE
        lines += [line[at : at + width] for at in range(0, len(line), width)]
    own = {len(cols) + 1: "id", len(cols) + 2: "aliases"}
    own |= {cols[_TEXT]: "text"} if _TEXT in cols else {}
    subtitle = [cols[_KIND]] if _KIND in cols and _KIND not in long else []
    return EntryPlan(subtitle, lines, [cols[key] for key in (*long, *texts.order)], own)


def _cell(markdown: str) -> str:
    cell = read_cell(markdown.strip())
    words = without_marks(cell)
    return RichText.of(words, without_marks(cell.source)) if isinstance(cell, RichText) else words


def _items(value: object) -> list[str]:
    return [one for one in (value if isinstance(value, list) else [value]) if isinstance(one, str)]


def _properties(record: Record) -> Iterator[tuple[str, LabelledValue]]:
    for key, value in record.properties.items():
        for label, cell in _flattened(key, value):
            is_abbreviation = len(label) <= 3 and (is_figure(cell) or is_blank(cell))
            title = label.upper() if is_abbreviation else title_of(label)
            yield key_of(label), LabelledValue(title, cell)


def _flattened(key: str, value: Any) -> Iterator[tuple[str, str]]:
    """A mapping gives a column for each of its keys. A list of them reads as paragraphs."""
    if isinstance(value, dict):
        for inner, one in value.items():
            yield from _flattened(f"{key} {inner}", one)
    elif isinstance(value, str) and "\n" not in value.strip():
        yield key, _cell(common_markdown(value))
    elif isinstance(value, list) and len(_items(value)) == len(value):
        cells = [_cell(common_markdown(item)) for item in value if item]
        words, markdown = ", ".join(cells), ", ".join(map(as_markdown, cells))
        is_plain = not any(isinstance(c, RichText) or "," in c or c[:1] in "[{" for c in cells)
        yield key, ListCell(words) if is_plain else RichText.of(words, markdown)
    else:
        text = "\n\n".join(map(in_words, value)) if isinstance(value, list) else value.strip()
        yield key, RichText.of(text, common_markdown(text))
