"""A digest of everything that MkDocs sees, worked out without importing it."""

import json
import os
from collections.abc import Iterator, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from rulewright.cache import digest
from rulewright.emit.site import Site

_LIBRARIES = ("mkdocs", "material", "markdown", "pymdownx", "pygments", "jinja2", "jieba")
_PLUGINS = {"rulewright", "search", "material/search"}
# The Markdown extensions that read nothing but the page.
_EXTENSIONS = {
    *("abbr", "admonition", "attr_list", "codehilite", "def_list", "fenced_code", "footnotes"),
    *("md_in_html", "meta", "nl2br", "sane_lists", "smarty", "tables", "toc"),
    *(f"pymdownx.{name}" for name in ("betterem", "caret", "details", "highlight", "inlinehilite")),
    *(f"pymdownx.{name}" for name in ("keys", "mark", "smartsymbols", "superfences", "tabbed")),
    *(f"pymdownx.{name}" for name in ("tasklist", "tilde")),
}


def config_file(root: Path) -> Path | None:
    paths = (root / "mkdocs.yml", root / "mkdocs.yaml")
    return next((path for path in paths if path.is_file()), None)


def unsupported(typed: Mapping[str, Any]) -> str:
    """What in mkdocs.yml our pages cannot work with, if anything."""
    if not typed.get("use_directory_urls", True):
        return "Rulewright's links need `use_directory_urls: true`."
    if Path(str(typed.get("docs_dir", "docs"))) != Path("docs"):
        return "Rulewright reads written pages from docs/, so remove `docs_dir`."
    return ""


def fingerprint(root: Path, site: Site) -> str | None:
    """None if the configuration brings in code or files whose inputs we cannot know."""
    path = config_file(root)
    typed = path.read_bytes() if path else b"{}"
    try:
        # The safe loader refuses tags such as !ENV, which reach outside the file.
        config = YAML(typ="safe", pure=True).load(typed)
    except (YAMLError, RecursionError, ValueError):
        return None
    if not _is_self_contained(config):
        return None
    theme = config.get("theme")
    overrides = theme.get("custom_dir") if isinstance(theme, dict) else None
    return digest(
        typed,
        json.dumps([site.settings, site.menus, [(s.path, s.markdown) for s in site.shells]]),
        *_contents(root / "docs"),
        "overrides",
        *(_contents(root / str(overrides)) if overrides else ()),
        *_installed(),
    )


def _is_self_contained(config: Any) -> bool:
    if not isinstance(config, dict) or config.keys() & {"INHERIT", "hooks"}:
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


def files_below(folder: Path) -> list[Path]:
    # MkDocs follows links to folders too.
    walked = os.walk(folder, followlinks=True)
    paths = (Path(parent, name) for parent, _, files in walked for name in files)
    return sorted(path for path in paths if path.is_file())


def _contents(folder: Path) -> Iterator[bytes]:
    for path in files_below(folder):
        yield os.fsencode(path.relative_to(folder))
        yield path.read_bytes()


def _installed() -> Iterator[str]:
    """Installing another version rewrites these files; asking for versions takes far longer."""
    origins = [spec.origin for name in _LIBRARIES if (spec := find_spec(name))]
    origins += sorted(map(str, Path(__file__).parent.glob("*.py")))
    for path in map(Path, filter(None, origins)):
        yield ascii((str(path), path.stat().st_mtime_ns, path.stat().st_size))
