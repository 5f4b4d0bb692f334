"""`rulewright export`."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from rulewright.commands import terminal

if TYPE_CHECKING:
    from rulewright.model.book import Audience


class Format(NamedTuple):
    """`function` is `module:name`, imported only when it is wanted. It takes the book and gives
    the files; one that `builds` also takes the project's folder, the cache and the warnings.
    One that has `sources` takes the analysis, the folder and the warnings."""

    about: str
    function: str
    builds: bool = False
    if_empty: str = "There are no tables."
    sources: bool = False
    # Whether each further language gets the same files, in a folder named after it.
    translated: bool = False


FORMATS = {
    "json": Format("all the data, with its schema", "emit.export.data:json_files", translated=True),
    "csv": Format("a file for each table", "importer.update.exports:csv_export", builds=True),
    "xlsx": Format("Excel workbooks", "importer.update.exports:xlsx_export", builds=True),
    "markdown": Format(
        "the site, for MkDocs or Zensical without the plugin",
        "build.mkdocs.plain:plain_project",
        translated=True,
        builds=True,
    ),
    "pack": Format(
        "each game's published sources, for other projects to extend",
        "build.packs:pack_files",
        if_empty="Every game here is from a pack already.",
        sources=True,
    ),
    "javascript": Format("an npm package", "emit.javascript:npm_package"),
    "foundry": Format(
        "the roll tables, as a module for Foundry VTT",
        "emit.export.foundry:foundry_files",
        translated=True,
        if_empty="No table has a range with dice, such as `roll: {type: range, dice: d20}`.",
    ),
}


@click.command(
    epilog="\b\nFormats:\n" + "\n".join(f"  {name:12}{f.about}" for name, f in FORMATS.items())
)
@click.argument("name", metavar="FORMAT", type=click.Choice(list(FORMATS), case_sensitive=False))
@terminal.project_argument
@terminal.out_option
@terminal.links_option
@terminal.force_option
@terminal.audience_option
def export(
    name: str, root: Path, out: Path | None, outside_links: bool, force: bool, audience: "Audience"
) -> None:
    """Write the rules for other programs, under DIR/build/export/FORMAT."""
    out, chosen, part = terminal.output_folder(root, out, audience), FORMATS[name], f"export/{name}"
    with terminal.working("Reading the tables") as progress:
        from pkgutil import resolve_name

        from rulewright.build.cache import Cache
        from rulewright.build.writer import write
        from rulewright.load import load_analysis
        from rulewright.problems import counted

        cache = Cache(out)
        analysis = load_analysis(root, cache, outside_links=outside_links, audience=audience)
        book, warnings = analysis.book, analysis.problems
        progress("Exporting")
        make = resolve_name(f"rulewright.{chosen.function}")
        files: dict[str, bytes] = {}
        for tag, one in {"": book, **(book.translations if chosen.translated else {})}.items():
            with one.language.in_force():
                if chosen.sources:
                    made = make(analysis, root, warnings)
                elif chosen.builds:
                    made = make(one, root, cache.within(tag) if tag else cache, warnings)
                else:
                    made = make(one)
            files |= {f"{tag}/{path}" if tag else path: data for path, data in made.items()}
        write(out, {part: files}, force=force)
        cache.save()
    terminal.print_problems(warnings)
    if files:
        click.echo(f"Exported {counted(len(files), 'file')} to {out / part}")
    else:
        click.echo(f"Nothing to export. {chosen.if_empty}")
