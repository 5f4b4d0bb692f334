"""What an author can get wrong in a sheet's part in a fight, and rebuilding after an edit."""

import pytest
from tests.projects import build, problems_of, write_files
from tests.web.fight.moor import MOOR


def edited(root, old, new):
    assert old in MOOR["sheet.yaml"]
    return write_files(root, MOOR | {"sheet.yaml": MOOR["sheet.yaml"].replace(old, new)})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{kind: monsters}", "{kind: weapons}", "`kind` picks from monsters, not from this table"),
        ("{kind: monsters}", "{kind: monstres}", "monstres"),
        ("{kind: monsters}", "{knid: monsters}", "knid"),
        ("{kind: monsters}", "{health_now: monsters}", "`health_now` does not pick one row"),
        ("initiative: speed", "initiative: bag", "`initiative` must be a number"),
        ("initiative: kind.speed", "initiative: kind.sped", "sped"),
        ("speed\n          out: not health_now", "speed\n          out: [not helth]", "helth"),
        ("ask: penalty", "ask: penalty\n" + " " * 22 + "each_round: true", "no question, target"),
        ("regenerate, each_round: true", "regenerate, each_round: often", "often"),
        ("view: play\n              fields: [{", "fields: [{", "cannot be in a fight"),
    ],
)
def test_a_mistake_is_reported_in_the_sheets_file(tmp_path, old, new, message):
    messages = [problem.message for problem in problems_of(edited(tmp_path, old, new))]
    assert messages and all(message in one for one in messages), messages


def test_a_rebuilt_table_follows_the_sheets_that_start_from_it(tmp_path):
    def page(root):
        return (build(root, tmp_path / "out", "site") / "site/g/monsters/index.html").read_text()

    assert page(write_files(tmp_path, MOOR)).count("data-start") == 3
    assert "data-start" not in page(edited(tmp_path, "from: {kind: monsters}", ""))


def test_an_entry_starts_a_sheet_with_no_playing_view_but_offers_no_fight(project, tmp_path):
    game = {
        "folk.yaml": "columns: {name: text}\nrows: [Smith]",
        "formulas.yaml": "one: {inputs: {kind: {type: ref, to: folk}}, result: kind.name}",
        "sheet.yaml": "extra: {formula: one, from: {kind: folk}, sections: [{fields: [kind]}]}",
    }
    out = build(project(game), tmp_path / "out", "site")
    page = (out / "site/g/folk/index.html").read_text("utf-8")
    assert 'title="New: Extra"' in page and '"playable":false' in page
    assert "Add to the fight" not in page
