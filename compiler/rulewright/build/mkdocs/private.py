"""Every use of a name that MkDocs keeps private, or does not document."""

from collections.abc import Collection, Mapping
from typing import Any

from jinja2 import Environment
from mkdocs.commands import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin, PluginCollection
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

# What reading and rendering its Markdown leave in a page.
_READ = (
    *("markdown", "meta", "content", "toc", "update_date"),
    *("present_anchor_ids", "links_to_anchors", "_title_from_render"),
)


def replace_plugins(
    config: MkDocsConfig, old: Collection[str], new: Mapping[str, "BasePlugin[Any]"]
) -> None:
    """A PluginCollection cannot unregister a plugin's events, so build a new collection."""
    kept = {key: other for key, other in config.plugins.items() if key not in old}
    config.plugins = PluginCollection()
    for key, member in {**kept, **new}.items():
        config.plugins[key] = member
    config.plugins._current_plugin = None


def allow_any_anchor(page: Page) -> None:
    page.present_anchor_ids = None


def forget_content(page: Page) -> None:
    page.content = page._title_from_render = None


def copy_content(old: Page, new: Page) -> None:
    vars(new).update((name, vars(old)[name]) for name in _READ if name in vars(old))


def render_markdown(page: Page, config: MkDocsConfig, files: Files) -> None:
    build._populate_page(page, config, files)


def write_page(
    page: Page, config: MkDocsConfig, files: Files, nav: Navigation, environment: Environment
) -> None:
    build._build_page(page, config, files.documentation_pages(), nav, environment)


def render_template(
    name: str, config: MkDocsConfig, files: Files, nav: Navigation, environment: Environment
) -> str:
    return build._build_template(name, environment.get_template(name), files, config, nav)
