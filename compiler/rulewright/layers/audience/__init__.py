"""The players' edition: a project without what has `audience: gm`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from rulewright.layers.audience.games import Redactor
from rulewright.read.audience import is_secret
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
    kept = (
        value
        for game in definitions.values()
        for some in (game.tables, game.formulas)
        for value in (game.game, game.types, game.rulings, game.sheets, *some.values())
        if value
    )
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
    )
    return Edition(public, definitions)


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
