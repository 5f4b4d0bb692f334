"""The site's navigation, in the form that `nav:` has in mkdocs.yml."""

from collections.abc import Mapping
from typing import Any

from rulewright.emit.site.addresses import Address
from rulewright.emit.site.pages import GeneratedPage
from rulewright.emit.site.shells import Shell, title_html
from rulewright.model.book import Game, Rulebook
from rulewright.names import title_of

Nav = list[Any]
# The entry for each game and each other folder or page at the top of docs/, by `name/` or path.
Menus = dict[str, Any]

# The theme repeats the navigation on every page, so longer lists stay on the overview alone.
_MOST_LISTED = 40


def menus(book: Rulebook, generated: list[GeneratedPage], shells: Mapping[Address, Shell]) -> Menus:
    sections: dict[str, dict[str, Nav]] = {name: {} for name in book.games}
    for page in generated:
        if page.section:
            item = {title_html(page.title): shells[page.address].path}
            sections[page.address[0]].setdefault(page.section, []).append(item)
    placed = {shells[page.address].path for page in generated}
    placed |= {chapter.path for game in book.games.values() for chapter in game.chapters.values()}
    folders: dict[str, list[str]] = {}
    for path in (shell.path for shell in shells.values() if shell.path not in placed):
        folder, slash, _ = path.partition("/")
        folders.setdefault(folder + slash, []).append(path)
    found: Menus = {shells[()].path: {"Home": shells[()].path}}
    for name, game in book.games.items():
        others = _tree(folders.pop(f"{name}/", []), 1)
        if len(book.games) <= _MOST_LISTED:
            items = [shells[name,].path, *_game(game, sections[name]), *others]
            found[f"{name}/"] = {title_html(game.title): items}
    return found | {name: _tree(paths, 0)[0] for name, paths in folders.items()}


def arrange(found: Menus, own: Nav | None) -> Nav:
    """Everything in order, or else the author's own `nav`, where `name/` stands for a folder."""
    if not own:
        return list(found.values())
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


def _game(game: Game, sections: dict[str, Nav]) -> Nav:
    chapters = [chapter.path for chapter in game.chapters.values()]
    listed = ({"Rules": chapters} | sections).items()
    return [{title: items} for title, items in listed if 0 < len(items) <= _MOST_LISTED]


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
    return [*files, *inner]
