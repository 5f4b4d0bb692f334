"""`rulewright import`."""

from __future__ import annotations

import codecs
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.commands import terminal
from rulewright.problems import in_order

if TYPE_CHECKING:
    from rulewright.importer.infer.imported_table import ImportedTable
    from rulewright.importer.run import Import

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


def _delimiter(_: click.Context, __: click.Parameter, entered: str | None) -> str:
    sign = _DELIMITERS.get(entered or "", entered or "")
    if len(sign) > 1 or sign in ('"', "\n", "\r"):
        raise click.BadParameter(f"give one character, or one of {', '.join(_DELIMITERS)}")
    return sign


def _types(
    _: click.Context, __: click.Parameter, entered: tuple[str, ...]
) -> list[tuple[str, str]]:
    from rulewright.columns.types import TYPES
    from rulewright.i18n.vocabulary import DIE_LETTERS
    from rulewright.importer.infer.dice_mentions import named_dice

    # The others need options, or a table, that a command line cannot give.
    names = [name for name, kind in TYPES.items() if kind.control not in ("picker", "group")]
    # The project's language is not known yet.
    letters, pairs = "".join(DIE_LETTERS.values()).lower(), []
    for column, _equals, kind in (one.rpartition("=") for one in entered):
        dice = next(iter(named_dice(re.sub(f"[{letters}](?=[0-9%])", "d", kind.lower()))), None)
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
@click.option("--chapters", is_flag=True, help="Write Markdown pages as chapters too.")
@click.option("--replace", is_flag=True, help="Write tables and chapters that exist anew.")
@click.option("--update", is_flag=True, help="Update the rows of tables that exist already.")
@click.option("--remove-missing", is_flag=True, help="Remove the rows that the source lacks.")
@click.option(
    "--prefer",
    type=click.Choice(["sheet", "tables"]),
    help="Which wins where both have changed since the export.",
)
@click.option("--dry-run", is_flag=True, help="Say what would change, and write nothing.")
@click.option("--hidden", is_flag=True, help="Import hidden sheets, rows, columns and drafts too.")
@terminal.links_option
@click.option("--only", multiple=True, metavar="NAME", help="Import only this sheet or table.")
@click.option("--table", callback=_name, metavar="NAME", help="The name of the one table.")
@click.option(
    "--type",
    "types",
    multiple=True,
    callback=_types,
    metavar="[TABLE.]COLUMN=TYPE",
    help="A new column's type, or its dice if it is rolled on.",
)
@click.option(
    "--accept",
    multiple=True,
    type=click.Choice(["gap", "overlap", "unreachable-row", "beyond-dice"]),
    help="Keep rows that have this finding, and add a ruling.",
)
@click.option("--as-is", multiple=True, metavar="NAME", help="Do not rearrange this table.")
@click.option("--header/--no-header", default=None, help="Whether the first row is the header.")
@click.option("--no-sections", is_flag=True, help="Keep bold and lone rows as rows.")
@click.option("--delimiter", callback=_delimiter, help=f"A character, or {', '.join(_DELIMITERS)}.")
@click.option("--decimal", type=click.Choice(["point", "comma"]), help="The decimal mark.")
@click.option("--encoding", callback=_encoding, help="A text file's encoding, such as cp1250.")
def import_(files: tuple[Path, ...], game: str, root: Path, dry_run: bool, **given: Any) -> None:
    """Turn CSV, TSV, XLSX, ODS, Markdown or HTML tables into tables/GAME/*.yaml.

    A folder stands for its CSV files, or else for all the Markdown in it. A table is written only
    if it passes `check`.
    """
    with terminal.working("Importing"):
        from rulewright.importer.run import Import
        from rulewright.importer.source import Options

        given["sections"] = not given.pop("no_sections")
        given["decimal"] = {"point": ".", "comma": ","}.get(given["decimal"], "")
        given |= {"prefer": given["prefer"] or "", "types": tuple(given["types"])}
        job = Import(list(files), root, game, Options(**given))
        if not dry_run:
            job.save()
    for table in job.tables:
        _describe(root, table, dry_run)
    _sum_up(job, dry_run)
    if any(problem.severity == "error" for problem in job.problems):
        sys.exit(1)


def _sum_up(job: Import, dry_run: bool) -> None:
    from rulewright.problems import counted, listed, quoted
    from rulewright.problems.report import printable

    root, wrote = job.game.root, "Would write" if dry_run else "Wrote"
    others = job.files.keys() - {file for t in job.tables for file in (t.file, *t.extra_files)}
    docs = [file for file in others if file.startswith("docs/")]
    lines = [f"{wrote} {root / file}" for file in sorted(others.difference(docs))]
    if docs:
        pages = sum(file.endswith(".md") for file in docs)
        amounts = f"{counted(pages, 'chapter')} and {counted(len(docs) - pages, 'picture')}"
        lines.append(f"{wrote} {amounts} in {root / job.game.docs}")
    lines += job.left_out
    remarks = (remark for t in job.tables if not t.edited for remark in t.raw.sheet.remarks)
    if not dry_run and any(remark.startswith("guess") for remark in remarks):
        lines.append("To overrule a guess, import again with its option and --replace.")
    for line in lines:
        click.echo(printable(line))
    terminal.print_problems(in_order(job.problems))
    if job.failed and job.tables:
        names = listed((quoted(sheet.called or sheet.name) for sheet in job.failed), 20)
        click.echo(
            printable(f"{wrote} {counted(len(job.tables), 'table')}, but not {names}"), err=True
        )


def _describe(root: Path, table: ImportedTable, dry_run: bool) -> None:
    from rulewright.problems.report import printable

    width = max(map(len, table.columns), default=0)
    did, would = ("Updated", "Would update") if table.edited else ("Wrote", "Would write")
    verb = would if dry_run else did
    lines = [f"{verb} {root / table.file}: {table.summary}"]
    for name, declared in table.columns.items():
        lines.append(f"  {name:{width}}  {_in_words(declared)}{' (new)' if table.edited else ''}")
    lines += [f"  {change}" for change in table.changes]
    lines += [f"  {remark}" for remark in dict.fromkeys(table.raw.sheet.remarks)]
    click.echo("\n".join(map(printable, lines)))


def _in_words(declared: dict[str, Any]) -> str:
    from rulewright.problems import listed

    forms = {"dice": "rolled with {}", "to": "to {}", "across": "across {}", "unit": "in {}"}
    words = [declared["type"], *(f.format(declared[k]) for k, f in forms.items() if k in declared)]
    if "units" in declared:
        words.append(f"in {listed(declared['units'])}")
    if "of" in declared:
        words.append(f"of {listed(declared['of'], 4, 'or')}")
    flags = {"many": "a list", "optional": "optional", "unknown": "may be unknown"}
    return ", ".join([" ".join(words), *(text for k, text in flags.items() if k in declared)])
