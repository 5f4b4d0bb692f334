"""Decides which of the other files in docs/ are published.

A file is withheld if a comment, a draft, a secret or an excluded file names it, and nothing
published does. One that nothing names is published: a host or another site may ask for it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from posixpath import dirname, normpath, relpath

from rulewright.model.comments import without_comments
from rulewright.problems import BadValueError
from rulewright.read.document import Document
from rulewright.read.mentions import Mentions
from rulewright.read.pages import page_parts
from rulewright.read.project import ProjectFiles

# Browsers, hosts and our own pages ask for these by name.
_EXPECTED = re.compile(r"robots\.txt|favicon\.\w+|404\.html|assets/rulewright/.*")
_MARKUP_COMMENT = re.compile(r"<!--.*?-->|\{#.*?#\}|(?<![^\s;{}])/\*.*?\*/", re.DOTALL)


def published_attachments(files: ProjectFiles, bases: Mapping[str, tuple[str, ...]]) -> list[str]:
    """`bases` has those of each game, the nearest first."""
    sources = files.sources
    if not sources.attachments:
        return []
    mentions = Mentions(sources.attachments)
    named: set[str] = set()
    used: set[str] = set()
    for whole, public, folders in _sources(files, mentions):
        used |= mentions.used(public, *folders)
        named |= mentions.used(whole, *folders)
        if whole != public:
            named |= mentions.hinted(whole, *folders) - mentions.hinted(public, *folders)
    for lineage in ((game, *some) for game, some in bases.items() if some):
        # In a supplement, a path in any of its lineage's files leads to the nearest picture.
        for document in (d for name in lineage for d in _own(files, name, mentions)):
            used |= nearest_pictures(mentions, _public_text(files, document), lineage)
            named |= nearest_pictures(mentions, document.text, lineage)
    uses = {}
    for path in sources.other_texts.keys() & sources.attachments:
        whole = sources.other_texts[path]
        uses[path] = mentions.used(_MARKUP_COMMENT.sub("", whole), dirname(path))
        named |= mentions.used(whole, dirname(path))
    for path in sources.attachments:
        if path not in named or _EXPECTED.fullmatch(path) or sources.site.excluded(path) is False:
            used.add(path)
    waiting = list(used)
    while waiting:
        further = uses.get(waiting.pop(), set()) - used
        used |= further
        waiting += further
    return [path for path in sources.attachments if path in used]


def pictures_of(
    game: str, files: ProjectFiles, candidates: Iterable[str], bases: Iterable[str] = ()
) -> list[str]:
    """Those that the game's own YAML files use in this edition."""
    mentions = Mentions(candidates)
    texts = [_public_text(files, document) for document in _own(files, game, mentions)]
    return sorted(nearest_pictures(mentions, "\n".join(texts), (game, *bases)))


def nearest_pictures(mentions: Mentions, text: str, lineage: tuple[str, ...]) -> set[str]:
    """Those that the text names, each from the first of these games' folders that has it."""
    found: set[str] = set()
    for place, game in enumerate(lineage):
        for path in mentions.used(text, game):
            nearer = {normpath(f"{other}/{relpath(path, game)}") for other in lineage[:place]}
            if nearer.isdisjoint(found):
                found.add(path)
    return found


def _own(files: ProjectFiles, game: str, mentions: Mentions) -> Iterator[Document]:
    return (d for d in files.games[game].documents() if mentions.might_be_in(d.text))


def text_of(data: object) -> str:
    """A YAML file's values, without their comments."""
    return "\n".join(map(without_comments, _texts(data)))


def _public_text(files: ProjectFiles, document: Document) -> str:
    return text_of(files.withheld.rest_of(document))


def _sources(files: ProjectFiles, mentions: Mentions) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Each source's text, what is published of it, and the folders that its paths start from."""
    for path, source in files.pages.items():
        if mentions.might_be_in(source):
            with suppress(BadValueError):
                front, text, _ = page_parts(source)
                yield source, "\n".join([*_texts(front.values), text]), _folders(path)
    texts, site = {**files.sources.other_texts, **files.drafts}, files.sources.site
    for path in texts.keys() & files.unpublished:
        yield texts[path], "", _folders(path)
    for document in files.documents():
        # A pack has its own pictures, and no say in which of the project's are published.
        if document.file.startswith("tables/") and mentions.might_be_in(document.text):
            public = _public_text(files, document)
            yield document.text, public, (dirname(document.file).removeprefix("tables/"),)
    settings = {k: v for k, v in site.settings.items() if not str(k).endswith("_docs")}
    yield site.text, "\n".join(_texts(settings)), ("",)
    for path, whole in site.overrides.items():
        yield whole, _MARKUP_COMMENT.sub("", whole), (dirname(path),)


def _folders(page: str) -> tuple[str, str]:
    """In raw HTML, a path starts from the page's address and not from its folder."""
    return dirname(page), page.rpartition(".")[0]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    elif value is not None:
        yield str(value)
