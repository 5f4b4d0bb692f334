"""The `rulewright` command."""

import gc
import io
import sys

import click

from rulewright import __version__
from rulewright.commands.build import build
from rulewright.commands.check import check
from rulewright.commands.diff import diff
from rulewright.commands.export import export
from rulewright.commands.import_ import import_
from rulewright.commands.init import init
from rulewright.commands.serve import serve
from rulewright.commands.translate import translate


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rulewright")
def main() -> None:
    """Compile tabletop game rules, kept as YAML tables, into a Python package, a site and PDFs."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, a stream has a code page that lacks even the minus sign.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


for command in (init, build, check, serve, import_, export, diff, translate):
    main.add_command(command)


def run() -> None:
    """The command as a process of its own."""
    # A build makes millions of objects and frees few, so looking for cycles, on the way or on
    # the way out, would only cost time.
    gc.disable()
    try:
        main(prog_name="rulewright")
    finally:
        gc.freeze()
