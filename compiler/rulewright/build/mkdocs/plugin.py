"""The MkDocs plugin, so that plain `mkdocs build` and `mkdocs serve` give the same site."""

import os
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority, get_plugin_logger
from mkdocs.utils import write_file

from rulewright.build.cache import Cache
from rulewright.build.languages import translated_parts
from rulewright.build.media.sizes import with_sized_pictures
from rulewright.build.mkdocs.adapter import Adapter
from rulewright.build.mkdocs.site import emit_site, finish, pictures_of
from rulewright.emit import Files
from rulewright.emit.site.offline import offline_files
from rulewright.emit.site.versions import pages_with_search
from rulewright.load import load
from rulewright.problems import ProblemsError
from rulewright.problems.report import as_text, tally
from rulewright.resolve.memo import Memo

_log = get_plugin_logger("rulewright")


class RulewrightPlugin(Adapter):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        self._cache, self._memo = Cache(None), Memo()
        self._pdfs: Files = {}
        self._live = False
        self._translated: Files = {}

    def on_startup(self, *, command: str, **_: Any) -> None:
        """A plugin with this event is kept between the builds of `mkdocs serve`, cache and all."""
        self._live = command == "serve"

    def prepare(self, config: MkDocsConfig) -> None:
        from rulewright.build.typst import make_pdfs

        root = Path(config.config_file_path).parent
        try:
            with self._memo.in_force() if self._live else nullcontext():
                book, warnings = load(
                    root,
                    self._cache,
                    # MkDocs' command line takes no option of ours.
                    outside_links=bool(os.environ.get("RULEWRIGHT_ALLOW_OUTSIDE_LINKS")),
                    site_config=Path(config.config_file_path),
                )
            with book.language.in_force():
                self._pdfs, downloads, more_warnings = make_pdfs(root, book, self._cache)
            with book.language.in_force(), self._cache.reusing("site"):
                self.site = emit_site(root, book, downloads)
                _, self._translated = translated_parts(
                    root, book, self._cache, more_warnings, pdfs=True, site=True, live=self._live
                )
        except ProblemsError as error:
            report = [*map(as_text, error.problems), tally(error.problems)]
            raise PluginError("\n\n".join(report)) from None
        for warning in (*warnings, *more_warnings):
            _log.warning(as_text(warning))

    # Late, so that the list for use offline has what other plugins write.
    @event_priority(-50)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        out = Path(config.site_dir)

        def read(path: str) -> bytes | None:
            return (out / path).read_bytes() if (out / path).is_file() else None

        for path, data in finish(self.site, read, self._pdfs).items():
            write_file(data, str(out / path))
        names = (file.relative_to(out).as_posix() for file in out.rglob("*") if file.is_file())
        others = (".", *{path.partition("/")[0] + "/" for path in self._translated})
        built = {name: (out / name).read_bytes() for name in names if not name.startswith(others)}
        pages = with_sized_pictures(
            built, pictures_of(self.site), self._cache, scale=not self._live
        )
        pages |= pages_with_search(built | pages, self.site.search)
        offline = offline_files(config.site_name, {} if self._live else built | pages)
        for path, data in (pages | offline | self._translated).items():
            write_file(data, str(out / path))

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any
    ) -> LiveReloadServer:
        server.watch(str(Path(config.config_file_path).parent / "tables"))
        if (translations := Path(config.config_file_path).parent / "translations").is_dir():
            server.watch(str(translations))
        return server
