"""`rulewright build`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.commands import terminal

if TYPE_CHECKING:
    from rulewright.model.book import Audience

PARTS = {"python": "Python package", "site": "Site", "print": "PDFs", "schemas": "Editor schemas"}


def _parts(_: click.Context, __: click.Parameter, entered: str) -> list[str]:
    choice = click.Choice(list(PARTS), case_sensitive=False)
    return [choice.convert(part.strip(), None, None) for part in entered.split(",")]


@click.command()
@terminal.project_argument
@terminal.out_option
@terminal.links_option
@terminal.force_option
@terminal.audience_option
@click.option(
    "--only",
    default=",".join(PARTS),
    callback=_parts,
    metavar=",".join(PARTS),
    help="The parts to build, with commas between.",
)
def build(
    root: Path,
    out: Path | None,
    only: list[str],
    outside_links: bool,
    force: bool,
    audience: "Audience",
) -> None:
    """Write the Python package, the site, the PDFs and the editor schemas."""
    out = terminal.output_folder(root, out, audience)
    with terminal.working("Reading the tables") as progress:
        from rulewright.build import parts as emitters
        from rulewright.build.cache import Cache
        from rulewright.build.writer import write
        from rulewright.load import load

        cache = Cache(out)
        book, warnings = load(root, cache, outside_links=outside_links, audience=audience)
        with book.language.in_force():
            parts, more_warnings = emitters.build(root, book, only, cache, progress)
        progress("Saving")
        write(out, parts, force=force)
        cache.save()
    terminal.print_problems(warnings + more_warnings)
    for part, label in PARTS.items():
        if part in parts:
            serve = "serve" if audience == "players" else f"serve --audience {audience}"
            how = f" (to browse it, run `rulewright {serve}`)" if part == "site" else ""
            click.echo(f"{label + ':':16}{out / part}{how}")
