"""Compares the words of each source with those that the import keeps, and finds the rest.

The source is read here a second time, knowing nothing of tables, so a reader or a layout that drops
something is found out too. Words are counted, so the second of two equal cells is missed as well.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from html import unescape
from typing import NamedTuple, TypeVar
from unicodedata import normalize

from rulewright.columns.types import TYPES
from rulewright.importer.formats.inline import TAG_NAMES
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.source import SourceFile, Worksheet

T = TypeVar("T")
Words = tuple[str, ...]

_SHIFTED = re.compile("[⁰¹²³⁴-⁹]+|[₀-₉]+")
# A run of digits or of letters, or a symbol such as a tick. Box-drawing characters do not count.
_WORD = re.compile(r"\d+|[^\W\d]+|[\u2190-\u24ff\u25a0-\u2bff\U0001f000-\U0001faff]")
# These may stand within a word, in the source or in the output.
_JOINING = re.compile(r"[*_`\[\]\\]")
_JOINING_TAG = re.compile(r"(?i)</?(?:a|abbr|b|big|code|em|font|i|mark|small|span|strong|u|wbr)\b")
_ALT = re.compile(r"""\balt=(?:"([^"]*)"|'([^']*)')""")
# Markup that readers do not see: tags, addresses, attribute lists, and Obsidian's own.
_MARKDOWN = re.compile(
    # Most characters start none of it.
    r"(?:^|(?=[<\]\[^{\\|`])|(?<=>)|(?=dice:))(?:"
    rf"(?<!\\)</?(?i:{TAG_NAMES})(?:\s[^<>]*|/)?>"
    r"|\]\( *(?:<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))*+)"
    r"|^ {0,3}\[[^\[\]^\n]+\]:[ \t]*\S+.*|\]\[[^\[\]\n]*\]|\[\^[^\]\s]+\]|\^(?=\[)"
    r"|\{(?:#|width=)[^{}\n]*\}|\\?\|[0-9x]+(?=\]\()|^[ >]*\\(?:page|column)$"
    r"|^(?:[-*]|1\.) .*\n\{:toc\}|\{:[^{}\n]*\}"
    r"|\[\[(?P<link>[^\[\]\n]*)\]\](?!\([^\s()]*[/.#:])"
    r"|(?<=>)[ \t]?\[![^\[\]\n]+\]|(?<![^\s|])\^[A-Za-z0-9][A-Za-z0-9-]+[ \t]*$"
    r"|`dice(?:-mod|\+|-)?:(?: *\[[^`\n]*`)?|(?<=[| ])dice:(?= *[0-9]*d[0-9%]))",
    re.MULTILINE,
)
_DELIMITED = re.compile(r"""(?i)\A(?:```\w*\n)?(?:"?sep=.)?""")


class LostWords(NamedTuple):
    """Words of a line or row that are in no output."""

    line: int
    words: Words


class WrittenEntry(NamedTuple):
    """The lines of a page that an entry stands for, and what its row holds."""

    first: int
    last: int
    # Its name, headings and values, and its texts.
    labels: list[str]
    texts: list[str]


class SourceCoverage(NamedTuple):
    source: SourceFile
    losses: list[LostWords]
    # Whether it has text outside its tables, and became no chapter.
    has_prose: bool


def account(
    sources: Iterable[SourceFile],
    tables: Iterable[ImportedTable],
    chapters: Mapping[str, str],
    named: Iterable[Worksheet],
    entries: Mapping[str, list[WrittenEntry]],
) -> Iterator[SourceCoverage]:
    """`chapters` has each one's text by its page's file. The sheets in `named` are reported."""
    made = defaultdict[object, list[ImportedTable]](list)
    skipped = set[object](sheet.key for sheet in named)
    for table in (table for table in tables if not table.raw.plan):
        for sheet in (table.raw.sheet, *table.raw.continued):
            made[sheet.key].append(table)
    for source in sources:
        own = entries.get(source.file, [])
        yield _account(source, made, chapters.get(source.file), skipped, own)


def words(text: str) -> Words:
    if not text.isascii():
        text = _SHIFTED.sub(lambda run: f" {normalize('NFKC', run[0])} ", normalize("NFC", text))
    return tuple(_WORD.findall(_JOINING.sub("", text)))


def without_markup(text: str, *, page: bool = True) -> str:
    """Each line keeps its number."""

    def blank(found: re.Match[str]) -> str:
        if found.lastgroup == "link":
            return _shown(found["link"])
        joins = found[0][0] == "]" or (_JOINING_TAG.match(found[0]) and "super" not in found[0])
        alt = _ALT.search(found[0]) if found[0][:4].lower() == "<img" else None
        kept = f" {' '.join((alt[1] or alt[2] or '').split())} " if alt else "" if joins else " "
        return kept + "\n" * found[0].count("\n")

    if not page:
        return _DELIMITED.sub(lambda start: "\n" * start[0].count("\n"), text)
    text = _MARKDOWN.sub(blank, text)
    return re.sub(r"&#?\w{1,30};", lambda entity: unescape(entity[0]).replace("\n", " "), text)


def _shown(link: str) -> str:
    """What a reader sees of a [[link]]: its label, its heading or the name of its page."""
    to, _, label = re.sub(r"^/r(?:oll)? +", "|", link).partition("|")
    if re.search(r"\.\w{3,4}\\?$", to):
        label = re.sub(r"(?:^|\|)[0-9x]+$", "", label)
    if label:
        return label
    path, _, heading = to.rstrip("\\").partition("#")
    heading = heading.rpartition("#")[2]
    name = re.sub(r"\.[a-zA-Z]{2,4}$", "", path.rpartition("/")[2])
    return name if not heading or heading.startswith("^") else heading


class _WordCounts:
    """The words that an output has, each of which accounts for one in the source."""

    def __init__(self) -> None:
        self.lines, self.loose = Counter[Words](), Counter[str]()
        # Headings and the like. A table has each once, however often it stood in the source.
        self.labels: set[str] = set()

    def missing(self, lines: Iterable[tuple[int, Words]]) -> list[LostWords]:
        """Whole lines are paired off first, so that a loss is found in the line that has it."""
        changed = [(n, line) for n, line in lines if line and not _taken(line, self.lines)]
        if changed:
            self.loose.update(word for line in self.lines.elements() for word in line)
            self.lines.clear()
        lacking = (LostWords(n, tuple(w for w in line if not self._has(w))) for n, line in changed)
        return [loss for loss in lacking if loss.words]

    def _has(self, word: str) -> bool:
        return _taken(word, self.loose) or word.casefold() in self.labels


def _taken(item: T, counts: Counter[T]) -> bool:
    if found := counts[item] > 0:
        counts[item] -= 1
    return found


def _account(
    source: SourceFile,
    made: Mapping[object, list[ImportedTable]],
    chapter: str | None,
    skipped: set[object],
    entries: list[WrittenEntry],
) -> SourceCoverage:
    texts = without_markup(source.text, page=source.page).split("\n")
    lines = dict(zip(source.numbers or range(1, len(texts) + 1), map(words, texts), strict=False))
    losses, shown = list[LostWords](), set[str]()
    for sheets in _neighbours(source.sheets, made):
        counts, own = _WordCounts(), dict[int, Words]()
        for sheet in sheets:
            span = range(sheet.in_page.first, sheet.in_page.last + 1) if sheet.in_page else [*lines]
            within = {number: lines.pop(number) for number in span if number in lines}
            own |= {} if sheet.key in skipped else within
            unshown = [*sheet.omitted, *(" ".join(row.cells) for row in sheet.left_out)]
            if sheet.key in skipped:
                unshown += (" ".join(row.cells) for row in sheet.lines)
            counts.lines.update(map(words, unshown))
        for table in dict.fromkeys(table for sheet in sheets for table in made.get(sheet.key, ())):
            counts.labels.update(map(str.casefold, words(" ".join(_labels(table)))))
            counts.lines.update(_rows(table))
        if lines and chapter is None:
            shown.update(counts.labels, (word.casefold() for line in counts.lines for word in line))
        losses += counts.missing(own.items())
    for first, last, labels, written in entries:
        counts = _WordCounts()
        counts.labels.update(map(str.casefold, words(without_markup(" ".join(labels)))))
        counts.lines.update(map(words, without_markup("\n".join(written)).split("\n")))
        shown |= counts.labels
        losses += counts.missing((n, lines.pop(n)) for n in range(first, last + 1) if n in lines)
    if chapter is None:
        has_prose = any(word.casefold() not in shown for line in lines.values() for word in line)
        return SourceCoverage(source, losses, has_prose)
    counts = _WordCounts()
    counts.lines.update(map(words, without_markup(chapter).split("\n")))
    # The chapter also has what shares a line with a table.
    return SourceCoverage(
        source, sorted(counts.missing(lines.items()) + counts.missing(losses)), False
    )


def _neighbours(
    sheets: list[Worksheet], made: Mapping[object, list[ImportedTable]]
) -> list[list[Worksheet]]:
    """The sheets in groups that share a line or a table."""
    groups, end, seen = list[list[Worksheet]](), -1, set[ImportedTable]()
    for sheet in sheets:
        tables = made.get(sheet.key, ())
        if sheet.context.first > end and seen.isdisjoint(tables):
            groups.append([])
        groups[-1].append(sheet)
        end = max(end, sheet.context.last)
        seen.update(tables)
    return groups


def _labels(table: ImportedTable) -> Iterator[str]:
    raw = table.raw
    yield from (table.head.get("title", ""), raw.title, raw.group, *raw.headers.values())
    yield from set(raw.sections)
    # As in the caption "Table: Arms".
    yield "Table" if raw.sheet.in_page else ""
    yield from {mark.sign for row in (raw.top, *raw.rows) for mark in row.marks}


def _rows(table: ImportedTable) -> Iterator[Words]:
    """The words of each row as it is written, and of the table's remarks."""
    raw = table.raw
    if table.edited or raw.exported:
        # Each column is matched or declared, and a merge reports on each cell itself.
        yield from (words(" ".join(map(row.cell, raw.headers))) for row in raw.rows)
        remarks = [*raw.about, *(text for _, text in raw.sheet.footnotes)]
        remarks += (mark.footnote for row in raw.rows for mark in row.marks)
    else:
        places = sorted((place, path[0]) for path, place in table.source_cols.items())
        for row, line in zip(table.rows, raw.rows, strict=True):
            yield words(" ".join(_cell(table, row, name, line.cell(at)) for at, name in places))
        remarks = [table.head.get("about", ""), *(row.get("note", "") for row in table.rows)]
    yield from (words(without_markup(text)) for text in remarks if text)


def _cell(table: ImportedTable, row: Mapping[str, object], name: str, entered: str) -> str:
    """Text counts as it is written. A figure is respelled, so it counts as it was entered."""
    if name not in table.columns:
        return entered
    value, kind = row.get(name), TYPES[table.columns[name]["type"]]
    if value is None:
        return ""
    if kind.marked_up and table.raw.sheet.in_page:
        return without_markup(str(value))
    return str(value) if kind.free_text else entered
