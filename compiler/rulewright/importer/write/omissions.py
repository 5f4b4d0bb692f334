"""Says what an import leaves out, briefly enough for a large book."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path

from rulewright.importer.formats.files import SUFFIXES, SourcePage
from rulewright.importer.formats.folders import ORDER_KEYS
from rulewright.importer.infer.imported_table import ImportedTable
from rulewright.importer.write.chapters import title_in
from rulewright.importer.write.coverage import SourceCoverage, account, words
from rulewright.importer.write.inputs import ImportInput
from rulewright.problems import counted, listed, quoted
from rulewright.read.front_matter import boolean

_MOST_QUOTED, _MOST_WORDS = 5, 12
_TO_SHOW = "to import it, give --hidden"


def omissions(
    inputs: ImportInput, tables: list[ImportedTable], chapters: Mapping[str, str]
) -> Iterator[str]:
    """`chapters` has each one's text by its page's file."""
    sources = inputs.sources
    yield from (f'Left out the draft "{path}"; {_TO_SHOW}' for path in sources.drafts)
    yield from (f'Left out the hidden sheet "{sheet.name}"; {_TO_SHOW}' for sheet in inputs.hidden)
    for page in (page for page in sources.pages if page.commented):
        yield f"Left out the comments in {page.path}, {_lines('line', page.commented)}"
    for file in dict.fromkeys(source.file for source in inputs.read if source.has_comments):
        yield f"Left out the comments and text boxes in {file}"
    yield from _front_matter(sources.pages, chapters)
    yield from _other_files([p for p in sources.others if p.resolve() not in inputs.links.copies])
    for file, dead in inputs.links.dead.items():
        yield f"In {file}, only the words are kept of links to {listed(dead, 3)}"
    named = [*inputs.failed, *inputs.hidden, *inputs.unwanted]
    accounts = list(account(inputs.read, tables, chapters, named))
    if prose := [found.source for found in accounts if found.has_prose]:
        cure = "; for chapters, give --chapters" if any(s.markup != "html" for s in prose) else ""
        yield f"Left out the text outside the tables of {listed((s.file for s in prose), 3)}{cure}"
    for found in accounts:
        yield from _losses(found)


def _front_matter(pages: list[SourcePage], chapters: Mapping[str, str]) -> Iterator[str]:
    unused = {page.path: list(_unused(page, chapters.get(str(page.path)))) for page in pages}
    keys = Counter(key for own in unused.values() for key in own)
    if paths := [path for path, own in unused.items() if own]:
        names = [key if n == len(paths) else f"{key} ({n})" for key, n in keys.most_common()]
        where = f"{len(paths):,} pages, such as {paths[0]}" if paths[1:] else paths[0]
        yield f"Left out of the front matter of {where}: {listed(names, len(names))}"


def _unused(page: SourcePage, chapter: str | None) -> Iterator[str]:
    order = next((key for key in ORDER_KEYS if key in page.settings), "") if chapter else ""
    for key, value in page.settings.items():
        if key == "title" and chapter and words(str(value)) == words(title_in(chapter)):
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


def _losses(found: SourceCoverage) -> Iterator[str]:
    source, noun = found.source, "row" if found.source.numbers else "line"
    where = (
        f"{source.file}, sheet {quoted(source.sheets[0].name)}" if source.numbers else source.file
    )
    for line, lost in found.losses[:_MOST_QUOTED]:
        more = f" and {counted(len(lost) - _MOST_WORDS, 'more word')}" if lost[_MOST_WORDS:] else ""
        yield f'Found no place for "{" ".join(lost[:_MOST_WORDS])}"{more} of {where}, {noun} {line}'
    if rest := [loss.line for loss in found.losses[_MOST_QUOTED:]]:
        yield f"Found no place for more words of {where}, {_lines(noun, rest)}"


def _lines(noun: str, numbers: Iterable[int]) -> str:
    """As `lines 3 and 7-9`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    spans = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return f"{noun}{'s' if runs[1:] or runs[0][1:] else ''} {listed(spans, len(spans))}"
