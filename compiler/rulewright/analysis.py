"""From a project's sources to its model and its problems. It neither reads nor writes a file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rulewright.model.book import Rulebook
from rulewright.problems import Problem, in_order
from rulewright.read.project import ProjectFiles, parse_project
from rulewright.read.sources import Sources
from rulewright.resolve.book import resolve
from rulewright.resolve.definitions import define
from rulewright.resolve.language import own_language


class Analysis(NamedTuple):
    # As far as it could be made. It is fit for the emitters only if `is_valid`.
    book: Rulebook
    problems: list[Problem]
    files: ProjectFiles

    @property
    def is_valid(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


def analyse(
    sources: Sources, cached: Mapping[str, bytes] | None = None, *, seek_pictures: bool = True
) -> Analysis:
    """`cached` has the cache entries of a valid analysis's documents. It only saves time."""
    problems = list(sources.problems)
    files = parse_project(sources, problems, cached)
    definitions = {name: define(game) for name, game in files.games.items()}
    spoken = own_language(files, problems)
    with spoken.in_force():
        book = resolve(files, definitions, problems, seek_pictures=seek_pictures)
    return Analysis(replace(book, language=spoken), in_order(problems), files)
