"""From a project's sources to its model and its problems. It neither reads nor writes a file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rulewright.layers.audience import Edition, for_players
from rulewright.layers.audience.problems import of_both
from rulewright.layers.supplements.combine import Combined
from rulewright.model.book import Audience, Rulebook
from rulewright.problems import Problem, in_order
from rulewright.read.project import ProjectFiles, parse_project
from rulewright.read.sources import Sources
from rulewright.resolve.book import resolve
from rulewright.resolve.catalog import Wording
from rulewright.resolve.language import own_language
from rulewright.resolve.packs import check_packs, explained


class Analysis(NamedTuple):
    # As far as it could be made. It is fit for the emitters only if `is_valid`.
    book: Rulebook
    problems: list[Problem]
    edition: Edition
    # Those of this edition alone. The players' say nothing of a secret.
    own_problems: Sequence[Problem] = ()

    @property
    def files(self) -> ProjectFiles:
        return self.edition.files

    @property
    def is_valid(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def analyse(
    sources: Sources,
    cached: Mapping[str, bytes] | None = None,
    *,
    seek_pictures: bool = True,
    audience: Audience = "players",
    translate: bool = False,
    players: Analysis | None = None,
) -> Analysis:
    """`cached` has the cache entries of a valid analysis's documents. It only saves time.

    The game master's edition comes with the problems of both. With `translate`, a valid book comes
    with its translations. `players` is their edition of the same sources, if that is at hand.
    """
    problems = list(sources.problems)
    files = parse_project(sources, problems, cached)
    combined = Combined(files)
    whole = Edition(files, combined.definitions)
    spoken = own_language(files, problems)
    problems += check_packs(files, spoken.tag)
    public = for_players(whole)

    def model(edition: Edition, wording: Wording) -> tuple[Rulebook, list[Problem]]:
        # The documents report to the one list, so each edition takes its own problems out again.
        shared = len(problems)
        book = resolve(*edition, problems, seek_pictures=seek_pictures, wording=wording)
        found, problems[shared:] = in_order(explained(combined.blamed(problems), files)), []
        return book, found

    def resolved(edition: Edition) -> Analysis:
        with spoken.in_force():
            book, found = model(edition, Wording())
        return Analysis(replace(book, language=spoken, audience=audience), found, edition)

    wanted = resolved(public if public and audience == "players" else whole)
    book, found = wanted.book, wanted.problems
    if public and audience == "gm":
        found = list(
            of_both([*(players.own_problems if players else resolved(public).problems)], found)
        )
    elif public and not wanted.is_valid:
        found = list(of_both(found, resolved(whole).problems))
    if translate and sources.translations and wanted._replace(problems=found).is_valid:
        from rulewright.layers.translation.books import with_translations

        book = with_translations(book, wanted.edition, model, found)
    return Analysis(book, in_order(found), wanted.edition, wanted.problems)
