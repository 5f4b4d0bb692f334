"""Resolves a valid project again in each language that it has a PO file for."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from hashlib import sha256
from types import MappingProxyType
from typing import NamedTuple

from rulewright.layers.audience import Edition
from rulewright.layers.translation.definitions import DefinitionTranslator
from rulewright.layers.translation.files import file_names, own_file, packed_files, with_address_in
from rulewright.layers.translation.flow import Flow
from rulewright.layers.translation.pages import translated_page
from rulewright.layers.translation.results import with_labels, with_titles
from rulewright.layers.translation.texts import Texts, Use
from rulewright.layers.translation.update import progress
from rulewright.layers.translation.wording import TranslatedWording
from rulewright.model.book import Rulebook
from rulewright.model.keys import within_site
from rulewright.model.translation import SITE_TEXTS, Progress, Translation
from rulewright.problems import Position, Problem, ProblemsError, counted
from rulewright.problems.codes import Code
from rulewright.read.sources import SiteConfig
from rulewright.resolve.catalog import Wording
from rulewright.resolve.language import read_language

# Gives the book, and every problem of the project so far.
Resolver = Callable[[Edition, Wording], tuple[Rulebook, list[Problem]]]


class Translated(NamedTuple):
    edition: Edition
    wording: TranslatedWording
    site_words: dict[str, str]


def translated(
    edition: Edition, book: Rulebook, texts: Texts, flow: Flow, only: Collection[str] | None = None
) -> Translated:
    """Asks `texts` for every text in reading order, or for those of `only` these games."""
    files, translator = edition.files, DefinitionTranslator(texts, flow)
    games = [name for name in book.games if only is None or name in only]
    definitions = {n: translator.game(edition.definitions[n], book.games[n]) for n in games}
    wording = TranslatedWording(book, games, texts, flow, translator.labels)
    for name in games:
        with_titles(book.games[name], texts)

    def pages(some: Mapping[str, str]) -> dict[str, str]:
        paths = (path for path in some if only is None or path.partition("/")[0] in only)
        return {path: translated_page(path, some[path], texts) for path in paths}

    # Only the titles of a pack's chapters are shown here, so translators are not asked for them.
    unasked = texts.unrecorded()
    packed = {p: translated_page(p, text, unasked) for p, text in files.packed_pages.items()}
    files = replace(files, pages=pages(files.pages), packed_pages=packed)
    site = _site_words(files.sources.site, texts) if only is None else {}
    return Translated(Edition(files, definitions), wording, site)


def _site_words(site: SiteConfig, texts: Texts) -> dict[str, str]:
    def titles(nav: object) -> Iterator[tuple[object, str]]:
        for item in nav if isinstance(nav, list) else ():
            for title, inner in item.items() if isinstance(item, dict) else ():
                yield title, "nav"
                yield from titles(inner)

    named = [(site.settings.get(key), key) for key in SITE_TEXTS]
    return {
        text: texts.say(text, Use(site.name, "site", key))
        for text, key in (*named, *titles(site.settings.get("nav")))
        if isinstance(text, str)
    }


def with_translations(
    book: Rulebook, edition: Edition, resolved: Resolver, problems: list[Problem]
) -> Rulebook:
    """What is wrong with them is added to `problems`."""
    sources, flow, books = edition.files.sources, Flow(book), {}
    names = file_names(sources, book, problems)
    languages = (book.language.tag, *names)
    for tag, name in names.items():
        try:
            files = [own_file(sources, name), *packed_files(sources, tag)]
        except ProblemsError as error:
            problems += error.problems
            continue
        language, texts = read_language(tag, sources, problems, book.language), Texts(files)
        with language.in_force():
            changed, wording, site_words = translated(edition, book, texts, flow)
            if faults := list(texts.problems()):
                problems += faults
                continue
            packs = {game: with_address_in(tag, p) for game, p in changed.files.packs.items()}
            changed = changed._replace(files=replace(changed.files, packs=packs))
            made, found = resolved(changed, wording)
            if errors := [problem for problem in found if problem.severity == "error"]:
                problems += (replace(e, message=f"with {name}: {e.message}") for e in errors)
                continue
            labels = wording.every_label
            games = {
                key: with_labels(with_titles(game, texts), labels)
                for key, game in made.games.items()
            }
        done = progress(texts, files[0])
        problems += _outdated(tag, name, done)
        digest = sha256(repr([file.lines for file in files]).encode()).hexdigest()
        address = within_site(made.settings.site_address, f"{tag}/")
        books[tag] = replace(
            made,
            settings=replace(made.settings, site_address=address),
            games=MappingProxyType(games),
            audience=book.audience,
            language=language,
            languages=languages,
            translation=Translation(
                done, MappingProxyType(labels), MappingProxyType(site_words), digest
            ),
        )
    return replace(book, translations=MappingProxyType(books), languages=languages)


def _outdated(tag: str, name: str, done: Progress) -> Iterator[Problem]:
    if done.changed:
        message = (
            f"readers see the original of {counted(done.changed, 'text')} "
            "whose translation is out of date or marked as needing work"
        )
        hint = f"Run `rulewright translate {tag}`, and review the entries that it marks as fuzzy."
        yield Problem(Position(name, 0), Code.OUTDATED_TRANSLATION, message, hint, "warning")
