"""`rulewright translate`."""

from pathlib import Path

import click

from rulewright.commands import terminal


@click.command()
@click.argument("language")
@terminal.project_argument
@terminal.links_option
@click.option(
    "--interface",
    is_flag=True,
    help="Also write the file of buttons and messages, for a language that Rulewright ships.",
)
def translate(language: str, root: Path, outside_links: bool, interface: bool) -> None:
    """Write or update translations/LANGUAGE.po, which holds the game's texts for a translator.

    LANGUAGE is a code, such as fr or pt-BR. Running it again keeps all that is translated.
    """
    from rulewright.problems import BadValueError

    try:
        with terminal.working("Reading the tables"):
            from rulewright.layers.translation.command import po_files
            from rulewright.load import load_analysis
            from rulewright.read.transaction import replace_files

            found = load_analysis(root, outside_links=outside_links, audience="gm", translate=False)
            written = po_files(language, found.book, found.edition, interface=interface)
            replace_files(root, {file.name: file.data for file in written})
    except BadValueError as error:
        message = f"{error.message}. {error.hint}"
        raise click.BadParameter(message, param_hint="LANGUAGE") from None
    for file in written:
        click.echo(f"{root / file.name}: {file.summary}.")
