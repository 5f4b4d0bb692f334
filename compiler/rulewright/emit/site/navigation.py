"""The site's navigation, in the form that `nav:` has in mkdocs.yml."""

from collections.abc import Mapping
from math import ceil, log
from textwrap import wrap
from typing import Any

from rulewright.emit.site.addresses import Address
from rulewright.emit.site.pages import GeneratedPage
from rulewright.emit.site.shells import Shell, title_html
from rulewright.i18n import gettext
from rulewright.model.book import Rulebook
from rulewright.names import title_of

Nav = list[Any]
# The entry for each game and each other folder or page at the top of docs/, by `name/` or path.
Menus = dict[str, Any]

# A longer list is divided into groups that fold.
_MOST_UNFOLDED = 40
_GROUP = 25
_LONGEST_END = 13


def menus(book: Rulebook, generated: list[GeneratedPage], shells: Mapping[Address, Shell]) -> Menus:
    sections: dict[str, dict[str, list[GeneratedPage]]] = {name: {} for name in book.games}
    for page in generated:
        if page.section:
            sections[page.address[0]].setdefault(page.section, []).append(page)
    placed = {shells[page.address].path for page in generated}
    placed |= {chapter.path for game in book.games.values() for chapter in game.chapters.values()}
    folders: dict[str, list[str]] = {}
    for path in (shell.path for shell in shells.values() if shell.path not in placed):
        folder, slash, _ = path.partition("/")
        folders.setdefault(folder + slash, []).append(path)
    found: Menus = {shells[()].path: {title_html(gettext("Home")): shells[()].path}}
    for name, game in book.games.items():
        others = _tree(folders.pop(f"{name}/", []), 1)
        listed = [(gettext(key), _section(pages, shells)) for key, pages in sections[name].items()]
        chapters = _folded([(chapter.title, chapter.path) for chapter in game.chapters.values()])
        parts = [
            {title_html(title): nav}
            for title, nav in [(gettext("Rules"), chapters), *listed]
            if nav
        ]
        found[f"{name}/"] = {title_html(game.title): [shells[name,].path, *parts, *others]}
    return found | {name: _tree(paths, 0)[0] for name, paths in folders.items()}


def arrange(found: Menus, own: Nav | None) -> Nav:
    """Everything in order, or else the author's own `nav`, where `name/` stands for a folder."""
    if not own:
        return _folded([(name.rstrip("/"), item) for name, item in found.items()])
    return [_expanded(found, item) for item in own]


def _expanded(found: Menus, item: Any) -> Any:
    if isinstance(item, str):
        return found.get(item, item) if item.endswith("/") else item
    if isinstance(item, list):
        return [_expanded(found, inner) for inner in item]
    return {
        title: next(iter(found[value].values()))
        if isinstance(value, str) and value.endswith("/") and value in found
        else _expanded(found, value)
        for title, value in item.items()
    }


def _section(pages: list[GeneratedPage], shells: Mapping[Address, Shell]) -> Nav:
    groups: dict[str, list[tuple[str, Any]]] = {}
    for page in pages:
        item = {title_html(page.title): shells[page.address].path}
        groups.setdefault(page.group, []).append((page.title, item))
    loose = groups.pop("", [])
    named = [(title, {title_html(title): _folded(items)}) for title, items in groups.items()]
    return [*_folded(named), *_folded(loose)]


def _folded(items: list[tuple[str, Any]]) -> Nav:
    """Each item has a title, and each group is called after its first and its last."""

    def end(title: str) -> str:
        return (wrap(title, _LONGEST_END) or [""])[0].rstrip(",:;")

    spans = [(title, title, item) for title, item in items]
    # Each page repeats one group of every level, so the levels get groups of the same size.
    levels = ceil(log(max(len(spans), _GROUP), _GROUP))
    most = _GROUP if levels < 3 else ceil(len(spans) ** (1 / levels))
    while len(spans) > _MOST_UNFOLDED:
        size = ceil(len(spans) / ceil(len(spans) / most))
        groups = (spans[start : start + size] for start in range(0, len(spans), size))
        spans = [
            (
                some[0][0],
                some[-1][1],
                {title_html(f"{end(some[0][0])} – {end(some[-1][1])}"): [to for *_, to in some]},
            )
            for some in groups
        ]
    return [item for *_, item in spans]


def _tree(paths: list[str], depth: int) -> Nav:
    """Written pages by folder, each folder's index first."""
    files, folders = [], dict[str, list[str]]()
    for path in paths:
        name, *deeper = path.split("/")[depth:]
        if deeper:
            folders.setdefault(name, []).append(path)
        else:
            files.append(path)
    files.sort(key=lambda path: not path.endswith(("/index.md", "/README.md")))
    inner = [{title_html(title_of(name)): _tree(some, depth + 1)} for name, some in folders.items()]
    named = [(title_of(path.rpartition("/")[2].rpartition(".")[0]), path) for path in files]
    return [*_folded(named), *inner]
