"""MkDocs, kept between the builds of a preview, so that a save costs one page and not the site.

It takes the steps of `mkdocs.commands.build` itself. Written pages are read at once, since their
links may get warnings. The theme is put around a page only when a browser asks for it.
"""

import logging
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.structure.files import File, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page

from rulewright.build.mkdocs import private
from rulewright.build.mkdocs.adapter import Adapter, source_of
from rulewright.build.mkdocs.runner import configuration, listening
from rulewright.emit import Makers
from rulewright.emit.site import Site
from rulewright.emit.site.navigation import Menus, arrange


class Session:
    """It holds while the site's `surroundings` stay the same. Its methods raise MkDocsError."""

    def __init__(self, root: Path, site: Site) -> None:
        self._scratch = TemporaryDirectory()
        with listening() as self._at_start:
            config = configuration(root.resolve(), site, Path(self._scratch.name))
            self._config = config = config.plugins.on_config(config)
            files, environment = get_files(config), config.theme.get_env()
            files.add_files_from_theme(environment, config)
            self._files = files = config.plugins.on_files(files, config=config)
            set_exclusions(files, config)
            self._environment = config.plugins.on_env(environment, config=config, files=files)
        self._pages = {file.src_uri: file for file in files.documentation_pages()}
        self._menus: Menus = {}
        self._sources: dict[str, tuple[str, str]] = {}
        self._of_menus: list[str] = []
        self._of_pages: dict[str, list[str]] = {}
        self.makers: Makers = {}
        for file in (file for file in files if file.inclusion.is_included()):  # type: ignore[no-untyped-call]
            made = self._page if file.is_documentation_page() else lambda file: file.content_bytes
            self.makers[file.dest_uri] = partial(made, file)
        self.makers |= {name: partial(self._static, name) for name in config.theme.static_templates}

    def update(self, site: Site) -> list[str]:
        """Gives the warnings that a whole build would."""
        is_first = not self._sources
        if list(site.menus.items()) != list(self._menus.items()):
            self._arrange(site.menus)
        for shell in site.shells:
            file, source = self._pages.get(shell.path), (shell.front_matter, shell.markdown)
            if file and self._sources.get(shell.path) != source:
                self._sources.pop(shell.path, None)
                with listening() as self._of_pages[shell.path]:
                    self._read(file, source_of(shell), is_written=shell.written)
                self._sources[shell.path] = source
        level = self._config.validation.links.anchors
        with listening() as of_anchors:
            for page in self._every_page() if level >= logging.WARNING else ():
                page.validate_anchor_links(files=self._files, log_level=level)
        if is_first and "index.html" in self.makers:
            # A mistake in the author's templates shows on any page.
            self.makers["index.html"]()
        of_pages = (message for path in self._pages for message in self._of_pages.get(path, ()))
        return [*self._at_start, *self._of_menus, *of_pages, *of_anchors]

    def _every_page(self) -> Iterable[Page]:
        return (file.page for file in self._pages.values() if file.page)

    def _arrange(self, menus: Menus) -> None:
        config, adapter = self._config, self._config.plugins["rulewright"]
        assert isinstance(adapter, Adapter)
        earlier = list(self._every_page())
        for file in self._pages.values():
            file.page = None
        with listening() as self._of_menus:
            config.nav = arrange(menus, adapter.own_nav)
            self._nav = get_navigation(self._files, config)
        for file in (file for file in self._pages.values() if not file.page):
            Page(None, file, config)
        for old in earlier:
            private.copy_content(old, old.file.page or old)
        self._menus = menus

    def _read(self, file: File, source: str, *, is_written: bool) -> None:
        assert file.page
        kept_at, file.content_string = file.abs_src_path, source
        vars(file)["abs_src_path"] = kept_at
        private.forget_content(file.page)
        if is_written:
            private.render_markdown(file.page, self._config, self._files)
        else:
            file.page.read_source(self._config)

    def _page(self, file: File) -> bytes:
        assert file.page
        with listening():
            if file.page.content is None:
                private.render_markdown(file.page, self._config, self._files)
            private.write_page(file.page, self._config, self._files, self._nav, self._environment)
        return Path(file.abs_dest_path).read_bytes()

    def _static(self, name: str) -> bytes:
        with listening():
            made = private.render_template(
                name, self._config, self._files, self._nav, self._environment
            )
        return made.encode()
