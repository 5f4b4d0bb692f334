"""Hands MkDocs the shells, the navigation and the default settings."""

import re
from pathlib import Path
from typing import Any

from mkdocs.config.config_options import ExtraScriptValue
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, PluginCollection, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.theme import Theme
from mkdocs.utils.yaml import get_yaml_loader, yaml_load

from rulewright.emit.site import Site
from rulewright.emit.site.navigation import arrange
from rulewright.emit.site.settings import Settings
from rulewright.website.inputs import unsupported

_SEARCH = "material/search"


class Adapter(BasePlugin):  # type: ignore[type-arg,no-untyped-call]
    """The part of the plugin that `rulewright build` needs too."""

    site: Site

    # Last, so that it can undo what the plain search plugin did for another theme.
    @event_priority(-100)
    def on_config(self, config: MkDocsConfig) -> MkDocsConfig:
        defaults, typed = self.site.settings, _as_typed(config)
        if refusal := unsupported(typed | {"use_directory_urls": config.use_directory_urls}):
            raise PluginError(refusal)
        _apply_theme(config, typed.get("theme"), defaults["theme"])
        if config.theme.name == "material" and _SEARCH not in config.plugins:
            _add_search(config, defaults["plugins"][0]["search"])
        config.nav = arrange(self.site.menus, config.nav)
        extensions = [*config.markdown_extensions, *defaults["markdown_extensions"]]
        config.markdown_extensions = list(dict.fromkeys(extensions))
        config.extra_css = [*defaults["extra_css"], *config.extra_css]
        for script in defaults["extra_javascript"]:
            module = ExtraScriptValue(script["path"])
            module.type = script["type"]
            config.extra_javascript.append(module)
        return config

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        for shell in self.site.shells:
            if not shell.written:
                file = File.generated(config, shell.path, content=shell.markdown)
                file.inclusion = InclusionLevel.NOT_IN_NAV
                files.append(file)
            elif own := files.get_file_from_path(shell.path):
                # Other plugins may still want to know where the page is kept.
                kept_at, own.content_string = own.abs_src_path, shell.markdown
                own.abs_src_path = kept_at
        for file in list(files):
            if _is_unused(file.src_uri, config):
                files.remove(file)
        return files

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        # The same input must give the same bytes on any day.
        page.update_date = "1970-01-01"
        if "data-rulewright" in html:
            # Its anchors are yet to come, so MkDocs cannot judge links to them.
            page.present_anchor_ids = None
        return html

    def on_post_template(self, output: str, /, *, template_name: str, **_: Any) -> str:
        is_sitemap = template_name == "sitemap.xml"
        return re.sub(r"\s*<lastmod>.*</lastmod>", "", output) if is_sitemap else output


def replace_plugin(config: MkDocsConfig, old: str, name: str, plugin: "BasePlugin[Any]") -> None:
    """A collection cannot forget a plugin's events, so this makes a new one."""
    kept = {key: other for key, other in config.plugins.items() if key != old}
    config.plugins = PluginCollection()
    for key, member in (kept | {name: plugin}).items():
        config.plugins[key] = member
    config.plugins._current_plugin = None


def _as_typed(config: MkDocsConfig) -> Settings:
    """MkDocs has filled in defaults of its own, so only the file tells what the author chose."""
    if not (path := Path(config.config_file_path)).is_file():
        return {}
    with path.open("rb") as file:
        return yaml_load(file, get_yaml_loader(config=config))


def _apply_theme(config: MkDocsConfig, chosen: object, defaults: Settings) -> None:
    if chosen is None and config.theme.name == "mkdocs":
        config.theme = Theme(**defaults)
    elif config.theme.name == "material":
        for key in defaults.keys() - (chosen if isinstance(chosen, dict) else ()):
            config.theme[key] = defaults[key]


def _add_search(config: MkDocsConfig, defaults: Settings) -> None:
    from material.plugins.search.plugin import SearchPlugin  # type: ignore[import-untyped]

    search, plain = SearchPlugin(), config.plugins.get("search")
    chosen = {key: plain.config[key] for key in ("lang",)} if plain else {}
    search.load_config(defaults | chosen, config.config_file_path)
    search.on_config(config)
    replace_plugin(config, "search", _SEARCH, search)
    config.extra_javascript = [s for s in config.extra_javascript if str(s) != "search/main.js"]


def _is_unused(path: str, config: MkDocsConfig) -> bool:
    """Material ships source maps, and search support for languages that the site is not in."""
    if path.startswith("assets/javascripts/lunr/") and _SEARCH in config.plugins:
        return bool(config.plugins[_SEARCH].config.lang == ["en"])
    return path.startswith("assets/") and path.endswith((".min.js.map", ".min.css.map"))
