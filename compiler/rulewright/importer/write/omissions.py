"""Says what an import leaves out, briefly enough for a large book."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from rulewright.importer.book.records import Record
from rulewright.importer.formats.files import SUFFIXES, how_to_convert
from rulewright.importer.formats.folders import ORDER_KEYS
from rulewright.importer.formats.pages import SourcePage
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.source import as_markdown
from rulewright.importer.write.chapters import title_in
from rulewright.importer.write.coverage import SourceCoverage, WrittenEntry, account, words
from rulewright.importer.write.inputs import ImportInput
from rulewright.problems import counted, listed, quoted
from rulewright.read.front_matter import boolean

_MOST_QUOTED, _MOST_WORDS = 5, 12
_TO_SHOW = "to import it, give --hidden"


def omissions(
    inputs: ImportInput, tables: list[ImportedTable], written: Mapping[str, str]
) -> Iterator[str]:
    """`written` has each chapter's text by its name."""
    sources, chapters = inputs.sources, defaultdict[str, str](str)
    for name, text in written.items():
        chapters[inputs.chapters[name].outline.source.file] += text
    yield from (f'Left out the draft "{path}"; {_TO_SHOW}' for path in sources.drafts)
    yield from (f'Left out the hidden sheet "{sheet.name}"; {_TO_SHOW}' for sheet in inputs.hidden)
    for page in (page for page in sources.pages if page.commented):
        yield f"Left out the comments in {page.path}, {_lines('line', page.commented)}"
    for file in dict.fromkeys(source.file for source in inputs.read if source.has_comments):
        yield f"Left out the comments and text boxes in {file}"
    for page in (page for page in sources.pages if page.decorations):
        pieces = counted(page.decorations, "piece")
        yield f"Left out {pieces} of page design in {page.path}: feet, contents and backdrops"
    notes = {r.outline.page: r for c in inputs.collections for r in c.records if not r.section}
    yield from _front_matter(sources.pages, chapters, notes)
    yield from _other_files([p for p in sources.others if p.resolve() not in inputs.links.copies])
    for file, dead in inputs.links.dead.items():
        yield f"In {file}, only the words are kept of links to {listed(dead, 3)}"
    named = [*inputs.failed, *inputs.hidden, *inputs.unwanted]
    absorbed = {id(sheet) for sheet in inputs.absorbed}
    read = (s._replace(sheets=[t for t in s.sheets if id(t) not in absorbed]) for s in inputs.read)
    accounts = list(account(read, tables, chapters, named, _entries(inputs, tables)))
    if prose := [found.source for found in accounts if found.has_prose]:
        cure = "" if inputs.options.chapters else "; for chapters, give --chapters"
        yield f"Left out the text outside the tables of {listed((s.file for s in prose), 3)}{cure}"
    for found in accounts:
        yield from _losses(found, inputs.pages.get(found.source.file))


def _entries(inputs: ImportInput, tables: list[ImportedTable]) -> dict[str, list[WrittenEntry]]:
    """By its page's file. One whose table has failed is named with that, so nothing is missed."""
    made, found = {t.raw.name: t.raw for t in tables}, defaultdict[str, list[WrittenEntry]](list)
    for collection in inputs.collections:
        raw = made.get(collection.name)
        for index, record in enumerate(collection.records):
            labels, texts = (
                [],
                record.outline.page.text.split("\n")[record.first - 1 : record.last]
                if not raw
                else [],
            )
            if raw and raw.plan:
                cells = {col: as_markdown(raw.rows[index].cell(col)) for col in raw.headers}
                texts = [cells.pop(col) for col in raw.plan.sections]
                empty = (v.label for stats in record.stats for v in stats.values if not v.value)
                labels = [raw.title, *raw.headers.values(), *cells.values(), *raw.about, *empty]
                labels += record.headers
            found[record.outline.source.file].append(
                WrittenEntry(record.first, record.last, labels, texts)
            )
    return found


def _front_matter(
    pages: list[SourcePage], chapters: Mapping[str, str], notes: Mapping[SourcePage, Record]
) -> Iterator[str]:
    unused = {page.path: list(_unused(page, chapters.get(str(page.path)))) for page in pages}
    for page, record in notes.items():
        used = ("title", "name", "aliases", *ORDER_KEYS, *record.properties)
        unused[page.path] = [key for key in unused[page.path] if not {key, key.lower()} & {*used}]
    keys = Counter(key for own in unused.values() for key in own)
    if paths := [path for path, own in unused.items() if own]:
        names = [key if n == len(paths) else f"{key} ({n})" for key, n in keys.most_common()]
        where = f"{len(paths):,} pages, such as {paths[0]}" if paths[1:] else paths[0]
        yield f"Left out of the front matter of {where}: {listed(names, len(names))}"


def _unused(page: SourcePage, chapter: str | None) -> Iterator[str]:
    order = next((key for key in ORDER_KEYS if key in page.settings), "") if chapter else ""
    for key, value in page.settings.items():
        if key.lower() == "title" and chapter and words(str(value)) == words(title_in(chapter)):
            continue
        says_public = key in ("draft", "publish", "published") and boolean(value) is not None
        if value and key != order and not says_public:
            yield key


def _other_files(paths: list[Path]) -> Iterator[str]:
    readable = [path for path in paths if path.suffix and path.suffix.lower() in SUFFIXES]
    if readable:
        yield f"Left out {listed(readable, 5)}; to import such a file, name it"
    if rest := Counter(path.suffix.lower() or path.name for path in sorted({*paths} - {*readable})):
        kinds = listed((f"{kind} ({n})" for kind, n in rest.most_common()), len(rest))
        yield f"Left out {counted(rest.total(), 'other file')}, which no chapter shows: {kinds}"
    if document := next((path for path in paths if how_to_convert(path)), None):
        yield f"To import {document}: {how_to_convert(document)}"


def _losses(found: SourceCoverage, page: SourcePage | None) -> Iterator[str]:
    source, noun = found.source, "row" if found.source.numbers else "line"
    where = (
        f"{source.file}, sheet {quoted(source.sheets[0].name)}" if source.numbers else source.file
    )
    losses = [(page.lines[line - 1].number if page else line, lost) for line, lost in found.losses]
    for line, lost in losses[:_MOST_QUOTED]:
        more = f" and {counted(len(lost) - _MOST_WORDS, 'more word')}" if lost[_MOST_WORDS:] else ""
        yield f'Found no place for "{" ".join(lost[:_MOST_WORDS])}"{more} of {where}, {noun} {line}'
    if rest := list(dict.fromkeys(line for line, _ in losses[_MOST_QUOTED:])):
        yield f"Found no place for more words of {where}, {_lines(noun, rest)}"


def _lines(noun: str, numbers: Iterable[int]) -> str:
    """As `lines 3 and 7-9`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    spans = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return f"{noun}{'s' if runs[1:] or runs[0][1:] else ''} {listed(spans, len(spans))}"
