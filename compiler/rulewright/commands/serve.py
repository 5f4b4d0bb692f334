"""`rulewright serve`."""

from __future__ import annotations

import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.commands import terminal

if TYPE_CHECKING:
    from rulewright.model.book import Audience
    from rulewright.serve.live import BuildResult

_PORTS = {"players": 8000, "gm": 8001}


@click.command()
@terminal.project_argument
@terminal.links_option
@terminal.audience_option
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help="0 picks a free one.  [default: 8000, and 8001 for gm]",
)
@click.option(
    "--edit", is_flag=True, help="Change tables and chapters in the page that shows them."
)
def serve(
    root: Path, port: int | None, outside_links: bool, audience: Audience, edit: bool
) -> None:
    """Show the site on this computer, and rebuild it on every save."""
    from rulewright.serve.live import LiveSite
    from rulewright.serve.server import HOST, Server

    # A browser keeps sheets by port, so the master's do not turn up in the players' edition.
    port = _PORTS[audience] if port is None else port
    site = LiveSite(root, _announce, outside_links=outside_links, audience=audience)
    try:
        if edit:
            from rulewright.edit.server import EditServer

            server: Server = EditServer(site, port)
        else:
            server = Server(site, port)
    except OSError as error:
        message = f"port {port} cannot be used ({error.strerror}); try another, such as {port + 1}"
        raise click.BadParameter(message, param_hint="--port") from None

    def ready() -> None:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        click.echo(f"The site is at http://{HOST}:{server.server_port}/ (Ctrl+C stops it).")

    with server, suppress(KeyboardInterrupt):
        click.echo("Building the site...")
        site.watch(ready)


def _announce(build: BuildResult, seconds: float) -> None:
    terminal.print_problems(build.problems)
    click.echo("Waiting for a fix." if build.failed else f"Built in {seconds:.2f} s.")
