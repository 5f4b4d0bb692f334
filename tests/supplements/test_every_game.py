"""A supplement that states nothing changes nothing, whatever types and options its base uses."""

import pytest
from tests.projects import HARBOUR, REPOSITORY

from rulewright.analysis import analyse
from rulewright.compare.supplements import supplement_changes
from rulewright.read.sources import read_sources


@pytest.mark.parametrize("root", [HARBOUR, REPOSITORY], ids=["harbour", "shipped"])
def test_an_empty_supplement_differs_in_nothing(root):
    bases = [folder.name for folder in (root / "tables").iterdir() if folder.is_dir()]
    empty = {f"tables/more_{b}/game.yaml": f"title: More\nextends: {b}" for b in bases}
    book, problems, *_ = analyse(read_sources(root).with_texts(empty))
    assert problems == []
    for base in bases:
        game = book.games[f"more_{base}"]
        started = {key.name for sheet in game.sheets.values() for key, _ in sheet.starts_from}
        shared = {target.name for target in game.inheritance.homes}
        assert shared == {*game.tables, *game.formulas} - started
        assert supplement_changes(book, game, book.games[base]) == []
