"""The whole site as a project that MkDocs or Zensical builds without Rulewright."""

from collections.abc import Iterator
from pathlib import Path
from posixpath import dirname, join, normpath, relpath
from typing import Any
from urllib.parse import quote, unquote

from rulewright.build.cache import Cache
from rulewright.build.media import published_bytes
from rulewright.build.media.sizes import with_sized_pictures
from rulewright.build.mkdocs.inputs import checked_config, files_below, names, published_nav
from rulewright.build.mkdocs.respell import page_source
from rulewright.build.mkdocs.site import emit_site, pictures_of
from rulewright.build.typst import make_pdfs
from rulewright.emit import Files
from rulewright.emit.site import Site, indexes
from rulewright.emit.site.languages import translated_settings
from rulewright.emit.site.navigation import arrange
from rulewright.emit.site.offline import offline_files
from rulewright.emit.site.shells import Shell
from rulewright.emit.site.versions import settings_with_search
from rulewright.model.book import Rulebook
from rulewright.model.code import outside_code
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code
from rulewright.read.folders import is_stray
from rulewright.read.yaml import dump_values, without_yaml_comments

# The file that `[text](path.ext)` or `[label]: path.ext` names. Builders leave other links be.
_RELATIVE_LINK = (
    r"(?:\]\(|^ {0,3}\[[^\[\]^]+\]: +)<?(?P<path>(?!/)[^\s:#?<>()]+\.\w+)(?=[\s#?>)]|$)"
)


def plain_project(book: Rulebook, root: Path, cache: Cache, warnings: list[Problem]) -> Files:
    pdfs, downloads, of_pdfs = make_pdfs(root, book, cache)
    warnings += of_pdfs
    site = emit_site(root, book, downloads)
    config = _configuration(root, site)
    # A file of the same name in docs/ replaces one of our assets.
    docs = site.assets | {path: published_bytes(root, f"docs/{path}") for path in site.attachments}
    docs |= {f"print/{path}": pdf for path, pdf in pdfs.items()}
    # What the other builder will write is not known here, so it cannot be listed for use offline.
    docs |= offline_files(str(config["site_name"]), {})
    # Zensical, unlike MkDocs, changes the links of raw HTML, but not in a folder's index page.
    moved = {shell.path: "/".join((*shell.address, "index.md")) for shell in site.shells}
    for shell in site.shells:
        text = _page(shell, moved)
        if config.get("use_directory_urls") is False:
            text = f"{indexes.with_index_files(text)}\n\n{indexes.MARK}\n"
        docs[moved[shell.path]] = text.encode()
    docs |= with_sized_pictures(docs, pictures_of(site), cache)
    config["nav"] = _with_moved(config["nav"], moved)
    files = {f"docs/{path}": data for path, data in docs.items()}
    if overrides := config["theme"].get("custom_dir"):
        files |= {f"overrides/{path}": data for path, data in _copied(root, str(overrides))}
        config["theme"]["custom_dir"] = "overrides"
    return files | {"mkdocs.yml": without_yaml_comments(dump_values(config).decode()).encode()}


def _page(shell: Shell, moved: dict[str, str]) -> str:
    """The page's Markdown in its new place, with our HTML in it."""
    text = page_source(shell)
    old, new = dirname(shell.path), dirname(moved[shell.path])
    for link in reversed(list(outside_code(_RELATIVE_LINK, text))):
        there = normpath(join(old, unquote(link["path"])))
        path = quote(relpath(moved.get(there, there), new or "."))
        text = text[: link.start("path")] + path + text[link.end("path") :]
    # Markdown leaves HTML alone only inside a block element that starts a line.
    blocks = [f"\n\n<div>{fragment}</div>\n\n" for fragment in shell.fragments]
    return shell._replace(fragments=blocks).fill(text)


def _with_moved(nav: Any, moved: dict[str, str]) -> Any:
    if isinstance(nav, dict):
        return {title: _with_moved(item, moved) for title, item in nav.items()}
    return (
        [_with_moved(item, moved) for item in nav] if isinstance(nav, list) else moved.get(nav, nav)
    )


def _configuration(root: Path, site: Site) -> Any:
    """The author's own settings over ours, as the plugin would combine them."""
    # The pages have been left out already, and a pattern could match the name of a moved one.
    own = {k: v for k, v in checked_config(root).items() if k not in ("exclude_docs", "draft_docs")}
    defaults = settings_with_search(site.settings, site.search)
    try:
        if site.folder:
            own |= translated_settings(own, site.words, site.folder)
            own["site_dir"] = f"../{own.get('site_dir') or 'site'}/{site.folder}"
        theme = own.get("theme") or {}
        config = defaults | {key: value for key, value in own.items() if value is not None}
        config["theme"] = defaults["theme"] | ({"name": theme} if isinstance(theme, str) else theme)
        if site.folder:
            config["theme"] |= {key: defaults["theme"][key] for key in ("language", "direction")}
        for key in ("extra_css", "extra_javascript", "markdown_extensions"):
            config[key] = [
                *(item for item in defaults[key] if item not in _listed(own, key)),
                *_listed(own, key),
            ]
        plugins = [p for p in _listed(own, "plugins") if not {"rulewright", "search"} & names(p)]
        config["plugins"] = [*defaults["plugins"], *plugins]
        config["nav"] = arrange(site.menus, published_nav(own.get("nav"), site, root / "docs"))
    except (AttributeError, TypeError) as error:
        hint = "`rulewright build --only site` says more."
        message = f"this file cannot be read as MkDocs' settings: {' '.join(str(error).split())}"
        raise ProblemsError(
            [Problem(Position("mkdocs.yml"), Code.SITE_CONFIG, message, hint)]
        ) from None
    # Pages that are too many for the navigation are listed on their game's overview.
    return config | {"validation": config.get("validation", {"nav": {"omitted_files": "ignore"}})}


def _listed(config: Any, key: str) -> list[Any]:
    items = config.get(key) or []
    return (
        [{name: options} for name, options in items.items()] if isinstance(items, dict) else items
    )


def _copied(root: Path, folder: str) -> Iterator[tuple[str, bytes]]:
    paths = (path for path in files_below(root / folder) if not is_stray(path))
    return ((path, published_bytes(root, join(folder, path))) for path in paths)
