"""What both packages hold beside the rules: descriptions, rows' texts, an index and a licence."""

import json
from collections.abc import Iterator

from rulewright.model.book import Rulebook
from rulewright.model.formulas import Formula
from rulewright.model.keys import Key
from rulewright.model.markdown import escape_readably, substitute
from rulewright.model.tables import GameTable
from rulewright.names import python_name
from rulewright.views.descriptions import formula_description, game_description, table_description
from rulewright.views.reuse import reused
from rulewright.views.row_texts import Written, table_texts


def place_of(part: GameTable | Formula) -> str:
    return f"{python_name(part.game)}/{python_name(part.name)}"


def package_data(book: Rulebook) -> dict[str, str]:
    """JSON by path. A path starts with its language, but for that of the index."""
    editions = {book.language.tag: book, **book.translations}
    index = {
        "languages": list(editions),
        "games": [python_name(name) for name in book.games],
        "tables": {key: place_of(table) for key, table in book.tables.items()},
        "formulas": {
            f.key: place_of(f) for game in book.games.values() for f in game.formulas.values()
        },
    }
    data = {"index": _json(index)}
    for tag, edition in editions.items():
        with edition.language.in_force():
            data |= {f"{tag}/{path}": part for path, part in _in_language(edition)}
    return data


def _in_language(book: Rulebook) -> Iterator[tuple[str, str]]:
    for name, game in book.games.items():
        tables = {python_name(n): table_description(table) for n, table in game.tables.items()}
        formulas = {python_name(n): formula_description(f) for n, f in game.formulas.items()}
        described = {"game": game_description(game), "tables": tables, "formulas": formulas}
        yield f"games/{python_name(name)}", _json(described)
    written, searched = Written(), []

    def texts(book: Rulebook, key: Key) -> list[str]:
        return list(map(_json, table_texts(book, book.tables[key], written)))

    for key, table in book.tables.items():
        text, words = reused("texts", texts, book, key)
        searched.append(words)
        yield f"texts/{place_of(table)}", text
    yield "search", f"[{','.join(searched)}]"


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def licence_text(book: Rulebook) -> str:
    """Each game's licence under its title, version and credit, as Markdown, if any has one."""
    parts = []
    for game in book.games.values():
        if game.licence:
            words = substitute(game.licence, lambda link: escape_readably(link.label)).strip()
            title = escape_readably(" ".join(f"{game.title} {game.version}".split()))
            parts += [f"# {title}", game.credit, words]
    return "\n\n".join(filter(None, parts)) + "\n" if parts else ""
