"""Which languages a project is translated into, and from which files."""

from pathlib import PurePosixPath

from rulewright.model.book import Rulebook
from rulewright.model.keys import within_site
from rulewright.problems import BadValueError, Position, Problem, ProblemsError, quoted
from rulewright.problems.codes import Code
from rulewright.read.pack import PackFiles
from rulewright.read.sources import TRANSLATIONS, Sources
from rulewright.read.translations import PoFile, read_po_file
from rulewright.resolve.language import language_tag


def file_names(sources: Sources, book: Rulebook, problems: list[Problem]) -> dict[str, str]:
    """By tag, the project's own files. Weblate calls the one for `pt-BR` pt_BR.po."""
    found: dict[str, str] = {}
    for name in sorted(sources.translations):
        try:
            tag = language_tag(PurePosixPath(name).stem)
            if found.setdefault(tag, name) != name:
                message = f"this file is for the same language as {found[tag]}"
                raise BadValueError(Code.NAME_COLLISION, message, "Keep one of the two.")
            check_language(tag, book)
        except BadValueError as error:
            problems.append(Problem(Position(name, 0), error.code, error.message, error.hint))
    return {tag: name for tag, name in found.items() if tag != book.language.tag}


def check_language(tag: str, book: Rulebook) -> None:
    """Raises BadValueError if the project cannot have a translation under this tag."""
    if tag == book.language.tag:
        message = f"the project is written in {quoted(tag)}, so it has no translation into that"
        hint = "If it is written in another language, set `language` in tables/rulebook.yaml."
        raise BadValueError(Code.BAD_TRANSLATION, message, hint)
    pages = (path.partition("/")[0].removesuffix(".md") for path in book.pages)
    files = (path.partition("/")[0] for path in book.attachments)
    if tag.lower() in map(str.lower, (*book.games, *pages, *files)):
        message = f"this translation's site goes in {tag}/, which is already a game or in docs/"
        raise BadValueError(Code.NAME_COLLISION, message, "Rename that game, page or folder.")


def packed_files(sources: Sources, tag: str) -> list[PoFile]:
    """Raises ProblemsError."""
    return [
        read_po_file(f"{pack.file}/{name}", text)
        for name in _serving(tag).values()
        for pack in sources.packs
        if (text := pack.texts.get(name))
    ]


def with_address_in(tag: str, pack: PackFiles) -> PackFiles:
    """A game that has this translation has it on its own site too."""
    own = next((one for one, name in _serving(tag).items() if pack.texts.get(name)), "")
    return pack._replace(address=within_site(pack.address, f"{own}/")) if own else pack


def _serving(tag: str) -> dict[str, str]:
    """By tag, the files of a pack. Its `pt` also serves a project's `pt-BR`."""
    return {one: f"{TRANSLATIONS}/{one}.po" for one in (tag, tag.partition("-")[0])}


def own_file(sources: Sources, name: str) -> PoFile:
    """Raises ProblemsError."""
    if (text := sources.translations[name]) is None:
        raise ProblemsError(p for p in sources.problems if p.position.file == name)
    return read_po_file(name, text)
