"""Hands MkDocs the shells, the navigation and the default settings."""

import gc
import os
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme

from rulewright.build.media import is_media, published_bytes
from rulewright.build.mkdocs.inputs import published_nav, refusal
from rulewright.build.mkdocs.private import allow_any_anchor, replace_plugins
from rulewright.emit.site import Site, indexes
from rulewright.emit.site.languages import translated_settings
from rulewright.emit.site.navigation import arrange
from rulewright.emit.site.settings import Settings
from rulewright.emit.site.shells import Shell
from rulewright.problems import ProblemsError
from rulewright.problems.report import as_text
from rulewright.read.folders import is_stray
from rulewright.read.site_config import read_config
from rulewright.templates import compiled_templates

_THEME_ENGLISH = re.compile(
    r'Made with(?=\s+<a href="https://squidfunk)|(?<=<h1>)404 - Not found(?=</h1>)'
)
_SEARCHES = ("search", "material/search")


class _MarkdownFile(File):
    """MkDocs would copy `RULES.MD` as it is, since it knows only suffixes in lower case."""

    def is_documentation_page(self) -> bool:
        return True


class _ThemeLoader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs copies no hidden file, so Material's 14,000 icons in .icons/ need no listing."""
        found: set[str] = set()
        for top in self.searchpath:
            for parent, folders, names in os.walk(top):
                folders[:] = [name for name in folders if not name.startswith(".")]
                found.update(Path(parent, name).relative_to(top).as_posix() for name in names)
        return sorted(found)


def _quicker(environment: Environment) -> Environment:
    if type(environment.loader) is FileSystemLoader:
        environment.loader = _ThemeLoader(environment.loader.searchpath)
    environment.bytecode_cache = compiled_templates()
    return environment


def source_of(shell: Shell) -> str:
    if not shell.written:
        return shell.markdown
    from rulewright.build.mkdocs.respell import page_source

    return page_source(shell)


def _clean_media(file: File, root: Path) -> None:
    source = file.abs_src_path
    if source and is_media(Path(source)):
        file.content_bytes = published_bytes(root, Path(os.path.relpath(source, root)).as_posix())
        # Other plugins may still want to know where it is kept.
        file.abs_src_path = source


class Adapter(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    """The part of the plugin that `rulewright build` needs too."""

    site: Site
    # The author's `nav`, which the menus are arranged by.
    own_nav: Any

    # First, before a plugin that cannot work has a chance to fail in its own words.
    @event_priority(200)
    def _refuse(self, config: MkDocsConfig) -> None:
        try:
            entered = _authors_settings(config)
        except ProblemsError as error:
            raise PluginError(str(error)) from None
        # Only MkDocs can tell what a tag such as !ENV stands for.
        plugins = {
            name: {"enabled": p.config.get("enabled", True)} for name, p in config.plugins.items()
        }
        if message := refusal(entered | {"plugins": plugins}):
            raise PluginError(message)

    # Last, so that it can undo what a search plugin has added.
    @event_priority(-100)
    def _configure(self, config: MkDocsConfig) -> MkDocsConfig:
        self.prepare(config)
        defaults, entered = self.site.settings, _authors_settings(config)
        _apply_theme(config, entered.get("theme"), defaults["theme"])
        # MkDocs lists the theme's files before any event lets a plugin see the environment.
        usual = config.theme.get_env
        vars(config.theme)["get_env"] = lambda: _quicker(usual())
        # The site has a search of its own.
        replace_plugins(config, _SEARCHES, {})
        config.extra_javascript = [s for s in config.extra_javascript if str(s) != "search/main.js"]
        if self.site.folder:
            config.update(translated_settings(config, self.site.words, self.site.folder))
            for key in ("language", "direction"):
                config.theme[key] = defaults["theme"][key]
        self.own_nav = published_nav(config.nav, self.site, Path(config.docs_dir))
        config.nav = arrange(self.site.menus, self.own_nav)
        for listed in defaults["markdown_extensions"]:
            for name, options in ({listed: {}} if isinstance(listed, str) else listed).items():
                if name not in config.markdown_extensions:
                    config.markdown_extensions.append(name)
                config.mdx_configs[name] = options | config.mdx_configs.get(name, {})
        config.extra_css = [*defaults["extra_css"], *config.extra_css]
        for script in defaults["extra_javascript"]:
            module = ExtraScriptValue(script["path"])
            module.type = script["type"]
            config.extra_javascript.append(module)
        return config

    on_config = CombinedEvent(_refuse, _configure)

    def prepare(self, config: MkDocsConfig) -> None:
        """Set `site`, if that has not been done."""

    # First, so that no other plugin sees a file that is not to be published.
    @event_priority(200)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        attachments = set(self.site.attachments)
        for listed in list(files):
            if listed.src_dir == config.docs_dir and listed.src_uri not in attachments:
                files.remove(listed)
        for shell in self.site.shells:
            if shell.written:
                file: File = _MarkdownFile(
                    shell.path, config.docs_dir, config.site_dir, config.use_directory_urls
                )
                # Other plugins may still want to know where the page is kept.
                kept_at, file.content_string = file.abs_src_path, source_of(shell)
                file.abs_src_path = kept_at
            else:
                file = File.generated(config, shell.path, content=shell.markdown)
                file.inclusion = InclusionLevel.NOT_IN_NAV
            # Whatever `use_directory_urls` says, so that our relative links hold.
            file.dest_uri = shell.built_path
            files.append(file)
        for file in list(files):
            if _is_unused(file.src_uri):
                files.remove(file)
        return files

    def on_post_page(self, output: str, /, *, config: MkDocsConfig, **_: Any) -> str:
        if not config.use_directory_urls:
            output = indexes.with_index_files(output.replace("</body>", f"{indexes.MARK}</body>"))
        if not (words := config.theme.get("rulewright_words")):
            return output
        output = re.sub(r'(<html lang=")[^"]*', rf"\g<1>{words['language']}", output, count=1)
        return _THEME_ENGLISH.sub(lambda found: words[found[0]], output)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> Environment:
        """By now the theme's files are listed too, and none has been copied."""
        root, overrides = Path(config.config_file_path).parent, config.theme.custom_dir
        for file in list(files):
            if overrides and file.src_dir == overrides and is_stray(file.src_uri):
                files.remove(file)
            elif file.src_dir in (config.docs_dir, overrides) and not file.is_documentation_page():
                try:
                    _clean_media(file, root)
                except ProblemsError as error:
                    raise PluginError(as_text(error.problems[0])) from error
        return env

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        # The same input must give the same bytes on any day.
        page.update_date = "1970-01-01"
        # Each page leaves a parser in a cycle, and our commands turn automatic collection off.
        gc.collect(0)
        if "data-rulewright" in html:
            # The rows' anchors are added after MkDocs has run, so it cannot check links to them.
            allow_any_anchor(page)
        return html

    def on_post_template(
        self, output: str, /, *, template_name: str, config: MkDocsConfig, **_: Any
    ) -> str:
        if template_name == "sitemap.xml":
            return re.sub(r"\s*<lastmod>.*</lastmod>", "", output)
        return self.on_post_page(output, config=config)


def _authors_settings(config: MkDocsConfig) -> Settings:
    """MkDocs has filled in defaults of its own, so only the file tells what the author chose."""
    path = Path(config.config_file_path)
    return read_config(path if path.is_file() else None)


def _apply_theme(config: MkDocsConfig, chosen: object, defaults: Settings) -> None:
    if chosen is None and config.theme.name == "mkdocs":
        config.theme = Theme(**defaults)
    elif config.theme.name == "material":
        for key in defaults.keys() - (chosen if isinstance(chosen, dict) else ()):
            config.theme[key] = defaults[key]


def _is_unused(path: str) -> bool:
    """Material ships source maps, and the parts of its own search."""
    of_search = path.startswith(("assets/javascripts/lunr/", "assets/javascripts/workers/search"))
    return of_search or (
        path.startswith("assets/") and path.endswith((".min.js.map", ".min.css.map"))
    )
