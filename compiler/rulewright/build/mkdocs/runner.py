"""Runs MkDocs in this process and gives back what it made."""

import io
import logging
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError

from rulewright.build.mkdocs.adapter import Adapter
from rulewright.build.mkdocs.messages import MkDocsError
from rulewright.build.mkdocs.private import replace_plugins
from rulewright.emit import Files
from rulewright.emit.site import Site
from rulewright.problems import ProblemsError, writing_to
from rulewright.read.site_config import config_file, read_config


def run_mkdocs(root: Path, site: Site) -> tuple[Files, list[str]]:
    """The files, with their markers unfilled, and MkDocs' warnings."""
    with tempfile.TemporaryDirectory() as scratch, writing_to(scratch), listening() as messages:
        out = Path(scratch, "site")
        config = configuration(root.resolve(), site, Path(scratch))
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
        paths = sorted(path for path in out.rglob("*") if path.is_file())
        return {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}, messages


def configuration(root: Path, site: Site, scratch: Path) -> MkDocsConfig:
    empty = scratch / "docs"
    empty.mkdir()
    docs = root / "docs" if (root / "docs").is_dir() else empty
    places = {"site_dir": str(scratch / "site"), "docs_dir": str(docs)}
    if path := config_file(root):
        # MkDocs finds a theme's plugins, such as `tags`, only if it knows the theme beforehand.
        theme = None if read_config(path).get("theme") else "material"
        config = load_config(str(path), theme=theme, **places)
    else:
        config = load_config(
            io.StringIO("{theme: material, plugins: []}"),
            config_file_path=str(root / "mkdocs.yml"),
            site_name=site.settings["site_name"],
            **places,
        )
    adapter = Adapter()
    adapter.site = site
    replace_plugins(config, ["rulewright"], {"rulewright": adapter})
    return config


@contextmanager
def listening() -> Iterator[list[str]]:
    """Collects the warnings that MkDocs would print. What it raises becomes an error of ours."""
    messages: list[str] = []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            messages.append(record.getMessage())

    logger, listener = logging.getLogger("mkdocs"), Listener(logging.WARNING)
    logger.addHandler(listener)
    try:
        yield messages
    except (Abort, PluginError) as error:
        # The adapter's error wraps ours, and MkDocs' build wraps that.
        adapters = error.__context__ if isinstance(error, Abort) else error
        if isinstance(ours := getattr(adapters, "__cause__", None), ProblemsError):
            raise ours from None
        raise MkDocsError(messages or [error.message]) from None
    except OSError:
        raise
    except Exception as error:  # Themes, plugins and hooks can raise anything.
        raise MkDocsError([" ".join([*messages[-1:], str(error)])]) from None
    finally:
        logger.removeHandler(listener)
