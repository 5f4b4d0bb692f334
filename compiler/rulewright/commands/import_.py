"""`rulewright import`."""

from __future__ import annotations

import codecs
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.commands import terminal

if TYPE_CHECKING:
    from rulewright.importer.infer.draft import Incoming

_DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|", "none": "\x1f"}


def _name(_: click.Context, __: click.Parameter, entered: str | None) -> str:
    from rulewright.importer.infer.naming import is_safe

    if entered is not None and not is_safe(entered):
        raise click.BadParameter("it names a file, so use letters, digits, - and _, as in my_game")
    return entered or ""


def _encoding(_: click.Context, __: click.Parameter, entered: str | None) -> str:
    try:
        return codecs.lookup(entered).name.removesuffix("-sig") if entered else ""
    except LookupError:
        raise click.BadParameter("name one such as utf-8, cp1250, cp1251 or shift_jis") from None


def _types(
    _: click.Context, __: click.Parameter, entered: tuple[str, ...]
) -> list[tuple[str, str]]:
    from rulewright.columns.types import TYPES
    from rulewright.importer.infer.types import header_dice

    # The others need options, or a table, that a command line cannot give.
    names = [name for name, kind in TYPES.items() if kind.control not in ("picker", "group")]
    pairs = []
    for column, _equals, kind in (one.rpartition("=") for one in entered):
        dice = header_dice(kind)
        if not column or not (dice or kind in names):
            raise click.BadParameter(f"write COLUMN=TYPE, with dice or one of {', '.join(names)}")
        pairs.append((column, str(dice or kind)))
    return pairs


@click.command("import")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, path_type=Path),
)
@click.option("--game", required=True, callback=_name, help="The game; it is made if need be.")
@click.option("--project", "root", default=".", type=terminal.FOLDER, help="The project's folder.")
@click.option("--update", is_flag=True, help="Update the rows of tables that exist already.")
@click.option("--remove-missing", is_flag=True, help="Remove the rows that the source lacks.")
@click.option(
    "--prefer",
    type=click.Choice(["sheet", "tables"]),
    help="Which wins where both have changed since the export.",
)
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
@click.option("--hidden", is_flag=True, help="Import hidden sheets, rows and columns too.")
@terminal.links_option
@click.option("--only", multiple=True, metavar="NAME", help="Import only this sheet or table.")
@click.option("--table", callback=_name, metavar="NAME", help="The name of the one table.")
@click.option(
    "--type",
    "types",
    multiple=True,
    callback=_types,
    metavar="COLUMN=TYPE",
    help="A new column's type, or its dice if it is rolled on.",
)
@click.option("--header/--no-header", default=None, help="Whether the first row is the header.")
@click.option("--no-sections", is_flag=True, help="Keep bold and lone rows as rows.")
@click.option("--delimiter", type=click.Choice(list(_DELIMITERS)), help="What separates cells.")
@click.option("--decimal", type=click.Choice(["point", "comma"]), help="The decimal mark.")
@click.option("--encoding", callback=_encoding, help="A text file's encoding, such as cp1250.")
def import_(files: tuple[Path, ...], game: str, root: Path, dry_run: bool, **given: Any) -> None:
    """Turn CSV, TSV, XLSX, ODS, Markdown or HTML tables into tables/GAME/*.yaml.

    A folder stands for the CSV files in it. Nothing is written unless the result passes `check`.
    """
    paths = [p for file in files for p in (sorted(file.glob("*.csv")) if file.is_dir() else [file])]
    if not paths:
        raise click.BadParameter("there is no CSV file in this folder", param_hint="FILE")
    with terminal.working("Importing"):
        from rulewright.importer.run import import_tables
        from rulewright.importer.source import Options
        from rulewright.problems.report import printable

        options = Options(
            update=given["update"],
            remove_missing=given["remove_missing"],
            prefer=given["prefer"] or "",
            hidden=given["hidden"],
            outside_links=given["outside_links"],
            table=given["table"],
            only=given["only"],
            encoding=given["encoding"],
            delimiter=_DELIMITERS.get(given["delimiter"], ""),
            decimal={"point": ".", "comma": ","}.get(given["decimal"], ""),
            header=given["header"],
            sections=not given["no_sections"],
            types=tuple(given["types"]),
        )
        tables, others, hidden, warnings = import_tables(
            paths, root, game, options, dry_run=dry_run
        )
    for table in tables:
        _describe(root, table, dry_run)
    for file in others:
        click.echo(f"{'Would write' if dry_run else 'Wrote'} {root / file}")
    for name in hidden:
        click.echo(printable(f'Left out the hidden sheet "{name}"; to import it, give --hidden'))
    terminal.print_problems(warnings)


def _describe(root: Path, table: Incoming, dry_run: bool) -> None:
    from rulewright.problems.report import printable

    width = max(map(len, table.columns), default=0)
    verb = ("Wrote", "Updated", "Would write", "Would update")[bool(table.edited) + 2 * dry_run]
    lines = [f"{verb} {root / table.file}: {table.summary}"]
    for name, declared in table.columns.items():
        lines.append(f"  {name:{width}}  {_in_words(declared)}{' (new)' * bool(table.edited)}")
    lines += [f"  {change}" for change in table.changes]
    lines += [f"  note: {remark}" for remark in dict.fromkeys(table.remarks)]
    click.echo("\n".join(map(printable, lines)))


def _in_words(declared: Any) -> str:
    from rulewright.problems import listed

    if isinstance(declared, str):
        return declared
    forms = {"dice": "rolled with {}", "to": "to {}", "across": "across {}", "unit": "in {}"}
    words = [declared["type"], *(f.format(declared[k]) for k, f in forms.items() if k in declared)]
    if "of" in declared:
        words.append(f"of {listed(declared['of'], 4, 'or')}")
    flags = {"many": "a list", "optional": "optional", "unknown": "may be unknown"}
    return ", ".join([" ".join(words), *(text for k, text in flags.items() if k in declared)])
