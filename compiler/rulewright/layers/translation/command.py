"""The PO files that `translate` writes, and those that go into a pack."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from rulewright.i18n import po
from rulewright.layers.audience import Edition
from rulewright.layers.translation.books import translated
from rulewright.layers.translation.files import check_language, file_names, own_file, packed_files
from rulewright.layers.translation.flow import Flow
from rulewright.layers.translation.texts import Texts
from rulewright.layers.translation.update import progress, published, updated
from rulewright.model.book import Rulebook
from rulewright.model.language import Language
from rulewright.problems import Problem, ProblemsError
from rulewright.read.sources import TRANSLATIONS, interface_file
from rulewright.read.translations import PoFile, read_po_file
from rulewright.resolve.language import language_tag, read_language


class Written(NamedTuple):
    name: str
    data: bytes
    summary: str


def po_files(entered: str, book: Rulebook, edition: Edition, *, interface: bool) -> list[Written]:
    """Raises BadValueError for the language, and ProblemsError for a file that cannot be read."""
    tag, sources, problems = language_tag(entered), edition.files.sources, list[Problem]()
    language = read_language(tag, sources, problems, book.language)
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise ProblemsError(errors)
    is_shipped = tag.partition("-")[0] in ("en", *po.shipped_languages())
    wants_interface = interface or not is_shipped or interface_file(tag) in sources.interfaces
    is_own = tag == book.language.tag
    written = [] if is_own and wants_interface else [_texts_file(language, book, edition)]
    if wants_interface:
        text = po.updated(tag, language.interface)
        left, total = len(po.untranslated(tag, text)), len(po.messages())
        summary = f"{total - left:,} of the interface's {total:,} messages are translated"
        written.append(Written(interface_file(tag), text.encode(), summary))
    return written


def _texts_file(language: Language, book: Rulebook, edition: Edition) -> Written:
    tag, sources = language.tag, edition.files.sources
    check_language(tag, book)
    name = file_names(sources, book, []).get(tag)
    old, packed = own_file(sources, name) if name else None, packed_files(sources, tag)
    texts = _gathered(language, book, edition, [*([old] if old else []), *packed])
    name, data = name or f"{TRANSLATIONS}/{tag}.po", updated(tag, book.language.tag, texts, old)
    new = read_po_file(name, data.decode())
    done = progress(_gathered(language, book, edition, [new, *packed]), new)
    return Written(name, data, done.summary)


def _gathered(
    language: Language,
    book: Rulebook,
    edition: Edition,
    files: list[PoFile],
    only: Collection[str] | None = None,
) -> Texts:
    texts = Texts(files)
    with language.in_force():
        translated(edition, book, texts, Flow(book), only)
    return texts


def packed_translations(game: str, book: Rulebook, edition: Edition) -> Iterator[tuple[str, str]]:
    """Those that this edition of the game shows, but for those that the pack of a base has."""
    sources = edition.files.sources
    bases = [base for base in book.games[game].bases if not book.games[base].pack]
    for tag, name in file_names(sources, book, []).items():
        language, files = book.translations[tag].language, [own_file(sources, name)]
        texts = _gathered(language, book, edition, files, [game])
        for key, entries in _gathered(language, book, edition, files, bases).used.items():
            for context in entries:
                texts.used.get(key, {}).pop(context, None)
        if any(texts.used.values()):
            yield f"{TRANSLATIONS}/{tag}.po", published(tag, texts).decode()
