"""The players' edition: a project without what has `audience: gm`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from rulewright.layers.audience.games import Redactor
from rulewright.read.audience import is_secret
from rulewright.read.document import LocatedValue
from rulewright.read.project import ProjectFiles
from rulewright.read.withheld import withheld_places
from rulewright.resolve.definitions import GameDefinition


class Edition(NamedTuple):
    files: ProjectFiles
    definitions: Mapping[str, GameDefinition]


def for_players(whole: Edition) -> Edition | None:
    """None if nothing is secret, so that the two editions are the same."""
    files, redactor = whole.files, Redactor(whole.definitions)
    definitions = {name: redactor.game(name) for name in whole.definitions}
    if not (redactor.removed or files.secret_pages):
        return None
    kept = (value for game in definitions.values() for value in _values(game))
    secret = files.secret_pages
    public = replace(
        files,
        pages={path: text for path, text in files.pages.items() if path not in secret},
        packed_pages={
            path: text for path, text in files.packed_pages.items() if path not in secret
        },
        drafts=files.drafts | {path: text for path, text in files.pages.items() if path in secret},
        secret_pages=secret | set(_generated_pages(whole.definitions)),
        withheld=withheld_places(redactor.removed, kept),
        secrets=tuple(redactor.removed),
    )
    return Edition(public, definitions)


def files_of(game: str, edition: Edition) -> ProjectFiles:
    """With all that this game keeps secret withheld, even where a supplement shows it."""
    kept = _values(edition.definitions[game]) if edition.files.secrets else ()
    return replace(edition.files, withheld=withheld_places(edition.files.secrets, kept))


def _values(game: GameDefinition) -> Iterator[LocatedValue]:
    parts = (*game.tables.values(), *game.formulas.values())
    return filter(None, (game.game, game.types, game.rulings, game.sheets, *parts))


def _generated_pages(definitions: Mapping[str, GameDefinition]) -> Iterator[str]:
    """Those of the secrets, as `nav` in mkdocs.yml would name them."""
    for game, whole in definitions.items():
        kinds = {
            "": whole.tables,
            "formulas/": whole.formulas,
            "sheet/": dict(whole.sheets.entries()),
        }
        for folder, parts in kinds.items():
            yield from (f"{game}/{folder}{n}.md" for n, part in parts.items() if is_secret(part))
