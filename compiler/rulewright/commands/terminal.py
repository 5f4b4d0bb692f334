"""What the commands share: the project argument, progress, and printing problems."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rulewright.model.book import Audience
    from rulewright.problems import Problem

FOLDER = click.Path(file_okay=False, path_type=Path)
project_argument = click.argument(
    "root",
    metavar="[DIR]",
    default=".",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
)
out_option = click.option("--out", type=FOLDER, help="Where to write.  [default: DIR/build]")


links_option = click.option(
    "--allow-outside-links",
    "outside_links",
    is_flag=True,
    help="Follow links in tables/ and docs/ that lead out of the project.",
)
audience_option = click.option(
    "--audience",
    type=click.Choice(["players", "gm"], case_sensitive=False),
    default="players",
    help="gm adds what has `audience: gm`. Its files go under gm/, and are not for upload.",
)
force_option = click.option(
    "--force", is_flag=True, help="Replace output files that were changed since they were written."
)


def output_folder(root: Path, out: Path | None, audience: Audience = "players") -> Path:
    out = out or root / "build"
    for source in ("tables", "docs", "packs"):
        if out.resolve().is_relative_to((root / source).resolve()):
            raise click.BadParameter(f"the output cannot go inside {source}/", param_hint="--out")
    if audience == "players":
        return out
    from rulewright.build.writer import part_around

    if part := part_around(out / audience):
        message = f"the game master's edition cannot go inside {part}, which is for players"
        raise click.BadParameter(message, param_hint="--out")
    return out / audience


def print_problems(problems: Sequence[Problem]) -> None:
    from rulewright.problems.report import as_text, tally

    for problem in problems:
        click.echo(as_text(problem) + "\n", err=True)
    if problems:
        click.echo(tally(problems), err=True)


@contextmanager
def working(first: str) -> Iterator[Callable[[str], None]]:
    """Show progress on a terminal, and turn problems into their report and exit status 1."""
    from rulewright.problems import ProblemsError, disk_problem

    try:
        with _progress(first) as progress:
            yield progress
    except ProblemsError as error:
        print_problems(error.problems)
        sys.exit(1)
    except OSError as error:
        print_problems([disk_problem(error)])
        sys.exit(1)


@contextmanager
def _progress(first: str) -> Iterator[Callable[[str], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return

    def show(step: str) -> None:
        click.echo(f"\r{step + '...' if step else '':60}\r", nl=False, err=True)

    show(first)
    try:
        yield show
    finally:
        show("")
