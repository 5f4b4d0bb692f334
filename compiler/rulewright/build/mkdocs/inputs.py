"""A digest of everything that MkDocs sees, worked out without importing it."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from posixpath import normpath
from typing import Any

from rulewright.build.cache import compiler_stamp, digest
from rulewright.emit.site import Site
from rulewright.problems import Position, Problem, ProblemsError
from rulewright.problems.codes import Code
from rulewright.read.site_config import config_file, read_config

_LIBRARIES = ("mkdocs", "material", "markdown", "pymdownx", "pygments", "jinja2", "jieba")
_REFUSED_PLUGINS = {
    "offline": (
        "browsers run no modules from a folder on disk, so dice, filters and sheets would be dead. "
        "Remove it; `rulewright serve` shows the site without a network."
    ),
    "i18n": (
        "it cannot translate the pages that are made from tables. "
        "Remove it, and run `rulewright translate fr` for each further language."
    ),
}
_PLUGINS = {"rulewright", "search", "material/search"}
# The Markdown extensions that read nothing but the page.
_EXTENSIONS = {
    *("abbr", "admonition", "attr_list", "codehilite", "def_list", "fenced_code", "footnotes"),
    *("md_in_html", "meta", "nl2br", "sane_lists", "smarty", "tables", "toc"),
    *(f"pymdownx.{name}" for name in ("betterem", "caret", "details", "highlight", "inlinehilite")),
    *(f"pymdownx.{name}" for name in ("keys", "mark", "smartsymbols", "superfences", "tabbed")),
    *(f"pymdownx.{name}" for name in ("tasklist", "tilde")),
}


def refusal(entered: Mapping[str, Any]) -> str:
    """What in mkdocs.yml our pages cannot work with, if anything."""
    plugins = {name.removeprefix("material/"): on for name, on in plugin_options(entered).items()}
    for name, reason in _REFUSED_PLUGINS.items():
        if name in plugins and plugins[name].get("enabled", True) is not False:
            return f"the `{name}` plugin does not work with Rulewright: {reason}"
    if Path(str(entered.get("docs_dir", "docs"))) != Path("docs"):
        return "Rulewright reads written pages from docs/, so remove `docs_dir`."
    return ""


def checked_config(root: Path) -> dict[str, Any]:
    """The author's settings. Raises ProblemsError if no site can be built with them."""
    entered = read_config(path := config_file(root))
    if path and (message := refusal(entered)):
        raise ProblemsError([Problem(Position(path.name), Code.SITE_CONFIG, message)])
    return entered


def plugin_options(entered: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    listed = entered.get("plugins") or []
    items = listed if isinstance(listed, list) else [listed]
    pairs = (pair for i in items for pair in (i.items() if isinstance(i, dict) else [(i, None)]))
    return {str(name): options if isinstance(options, dict) else {} for name, options in pairs}


def published_nav(nav: Any, site: Site, docs: Path) -> Any:
    """The author's `nav` without the files that are held back, whose titles it would show."""
    published = {*site.attachments, *(shell.path for shell in site.shells)}

    def kept(item: Any) -> Any:
        if isinstance(item, list):
            return list(filter(None, map(kept, item)))
        if isinstance(item, dict):
            return {title: inner for title, value in item.items() if (inner := kept(value))}
        path = normpath(str(item))
        exists = path in site.secret_pages or os.path.isfile(docs / path)  # noqa: PTH113
        return None if exists and path not in published else item

    return kept(nav)


def fingerprint(root: Path, site: Site) -> str | None:
    """None if the configuration brings in code or files whose inputs we cannot know."""
    if not (around := surroundings(root, site, Path.read_bytes)):
        return None
    pages = [(shell.front_matter, shell.markdown) for shell in site.shells]
    return digest(around, json.dumps([site.menus, pages]))


def surroundings(root: Path, site: Site, version_of: Callable[[Path], bytes]) -> str | None:
    """The same for all but the menus and the pages' texts."""
    config = checked_config(root)
    try:
        entered = json.dumps(config)
    except TypeError:  # A tag such as !ENV, which reaches outside the file.
        return None
    if not _is_self_contained(config) or _has_tag(config):
        return None
    theme = config.get("theme")
    overrides = theme.get("custom_dir") if isinstance(theme, dict) else None

    def versions(folder: Path, paths: Iterable[str]) -> Iterator[bytes]:
        for path in paths:
            yield from (os.fsencode(path), version_of(folder / path))

    return digest(
        entered,
        json.dumps([site.settings, [(s.path, s.written) for s in site.shells], site.words]),
        json.dumps(published_nav(config.get("nav"), site, root / "docs")),
        *versions(root / "docs", site.attachments),
        "overrides",
        *(versions(root / str(overrides), files_below(root / str(overrides))) if overrides else ()),
        *_installed(),
    )


def _has_tag(value: Any) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return bool(getattr(getattr(value, "tag", None), "value", None)) or any(map(_has_tag, inner))


def _is_self_contained(config: Any) -> bool:
    if "hooks" in config:
        return False
    theme = config.get("theme", "material")
    return (
        (theme.get("name") if isinstance(theme, dict) else theme) == "material"
        and names(config.get("plugins")) <= _PLUGINS
        and names(config.get("markdown_extensions")) <= _EXTENSIONS
    )


def names(listed: Any) -> set[str]:
    """mkdocs.yml lists things by name, each with or without a mapping of options."""
    if isinstance(listed, list):
        return {name for item in listed for name in names(item)}
    return set(map(str, listed if isinstance(listed, dict) else [listed] if listed else []))


def files_below(folder: Path) -> list[str]:
    """The files of a theme's overrides. MkDocs follows links to folders there."""
    walked = os.walk(folder, followlinks=True)
    paths = (Path(parent, name) for parent, _, files in walked for name in files)
    return sorted(path.relative_to(folder).as_posix() for path in paths if path.is_file())


def _installed() -> Iterator[str]:
    """File stamps stand in for the libraries' versions, which are slow to look up."""
    origins = [spec.origin for name in _LIBRARIES if (spec := find_spec(name))]
    yield compiler_stamp()
    for path in map(Path, filter(None, origins)):
        yield ascii((str(path), path.stat().st_mtime_ns, path.stat().st_size))
