"""Editing a supplement, a pack, and a game with secrets."""

import json
import re

import pytest
from tests.edit.editing import Author
from tests.projects import run

from rulewright.edit.pages import page_text
from rulewright.edit.views import page_view

BASE = {
    "game.yaml": "title: Base",
    "arms.yaml": """
        columns:
          name: text
          harm: dice
          edge: {type: record, fields: {cut: integer, stab: integer}, optional: true}
        rows:
          - {name: Knife, harm: d4, edge: {cut: 1, stab: 2}}
          - {name: Club, harm: d6}
    """,
}
HOUSE = {"tables/h/game.yaml": "title: House\nextends: g"}
OWN = "tables/h/arms.yaml"


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path, BASE | HOUSE)


def test_a_base_row_is_changed_and_removed_in_the_supplement_alone(author):
    base = author.text("arms.yaml")
    assert [key for key, _ in page_view(author.editor.project(), ("g", "arms"))["tables"]] == [
        "g/arms",
        "h/arms",
    ]
    author.change("h/arms", "knife", edge={"cut": "1", "stab": "3"}).save()
    assert author.text(OWN) == "change:\n  knife: {edge: {stab: 3}}\n"
    author.change("h/arms", "knife", name="Long knife").delete("h/arms", "club")
    author.add("h/arms", name="Axe", harm="d8").save()
    assert author.text(OWN) == (
        "change:\n  knife: {edge: {stab: 3}, name: Long knife}\n"
        "remove: [club]\nrows:\n  - name: Axe\n    harm: d8\n"
    )
    author.change("h/arms", "axe", harm="d10").change("h/arms", "knife", edge=None).save()
    assert author.cells("h/arms", "knife")["edge"] is None
    assert "    harm: d10\n" in author.text(OWN)
    assert author.text("arms.yaml") == base
    for _ in range(3):
        author.editor.undo()
    assert not author.path(OWN).exists()


def test_a_change_that_is_there_is_added_to_and_goes_when_it_equals_the_base(tmp_path):
    text = "change:\n  Club: {harm: d8}  # ours\n  knife: {harm: d6}\n"
    author = Author(tmp_path, BASE | HOUSE | {OWN: text})
    author.change("h/arms", "club", harm="d10").change("h/arms", "knife", harm="d4").save()
    assert author.text(OWN) == "change:\n  Club: {harm: d10}  # ours\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [("", None), ("# Ours\n", "# Ours\nchange: {}\n"), ("title: A\n", "title: A\n")],
)
def test_the_last_change_is_taken_back(tmp_path, before, after):
    author = Author(tmp_path, BASE | HOUSE | {OWN: before + "change:\n  club: {harm: d8}\n"})
    author.change("h/arms", "club", harm="d6").save()
    assert (author.text(OWN) if author.path(OWN).exists() else None) == after


def test_a_mistake_in_a_change_is_at_its_cell(author):
    (found,) = author.change("h/arms", "club", harm="d").refused()
    assert (found["table"], found["row"], found["path"]) == ("h/arms", "club", ["harm"])
    assert "cannot move" in author.move("h/arms", "club", "").refused()[0]["message"]


def test_a_pack_is_changed_only_by_a_supplement(tmp_path):
    theirs = Author(tmp_path / "theirs", BASE).root
    assert run("export", "pack", theirs).exit_code == 0
    (pack,) = theirs.glob("build/export/pack/g*.zip")
    author = Author(tmp_path / "ours", HOUSE | {f"packs/{pack.name}": pack.read_bytes()})
    assert "no such table" in author.refused(lambda: author.view("g/arms"))[0]["message"]
    assert "pack" in page_view(author.editor.project(), ("g",))["refusal"]
    author.change("h/arms", "club", harm="d8").save()
    assert author.text(OWN) == "change:\n  club: {harm: d8}\n"


BEASTS = """\
columns:
  name: text
  health: integer
  weakness: {type: text, audience: gm}
rows:
  - {name: Rat, health: 2, weakness: hush-fire}
  - {name: Hush king, health: 30, weakness: hush-salt, audience: gm}
  - {name: Bat, health: 1, weakness: hush-light}
"""
ODDS = """\
columns:
  name: text
  prey: {type: ref, to: beasts}
  odds: {type: integer, across: beasts}
rows:
  - {name: Cat, prey: rat, odds: {rat: 5, hush-king: 77, bat: 2}}
"""
SECRETS = {"beasts.yaml": BEASTS, "odds.yaml": ODDS, "docs/g/hush.md": "---\naudience: gm\n---\nx"}


def test_secrets_are_neither_shown_nor_lost(tmp_path):
    author = Author(tmp_path, SECRETS)
    said = [author.view("g/beasts"), author.view("g/odds")]
    author.change("g/beasts", "bat", health="3").move("g/beasts", "rat", "bat")
    said += author.change("g/odds", "cat", odds={"rat": "6", "bat": "2"}).save()
    rat = "  - {name: Rat, health: 2, weakness: hush-fire}\n"
    assert author.text("beasts.yaml") == BEASTS.replace(rat, "").replace("h: 1", "h: 3") + rat
    assert author.text("odds.yaml") == ODDS.replace("rat: 5", "rat: 6")
    said += author.change("g/odds", "cat", prey="zzzz").refused()
    said += author.add("g/odds", "cat", name="Dog").save()
    assert author.text("odds.yaml").count("hush-king: 77") == 2
    (lacking,) = author.add(
        "g/odds", name="Owl", prey="rat", odds={"rat": "1", "bat": "1"}
    ).refused()
    assert "--audience gm" in lacking["hint"]
    assert not re.search("hush|weakness|77", json.dumps([said, lacking]), re.IGNORECASE)
    author.refused(lambda: page_text(author.editor.project(), "g/hush.md"))


def test_the_game_master_edits_them(tmp_path):
    author = Author(tmp_path, SECRETS, "gm")
    author.change("g/beasts", "hush-king", weakness="iron").save()
    assert author.text("beasts.yaml") == BEASTS.replace("hush-salt", "iron")
    author.add("g/beasts", "hush-king", name="Queen")
    author.change(
        "g/odds", "cat", odds=author.cells("g/odds", "cat")["odds"] | {"Queen": "1"}
    ).save()
    assert author.text("beasts.yaml").endswith(
        "{name: Queen, health: 30, weakness: iron, audience: gm}\n"
    )


def test_the_game_master_makes_a_row_secret_or_public(tmp_path):
    author = Author(tmp_path, {"beasts.yaml": BEASTS}, "gm")
    author.change("g/beasts", "hush-king", audience=None).change("g/beasts", "bat", audience="gm")
    author.save()
    assert author.text("beasts.yaml") == (
        BEASTS.replace("salt, audience: gm", "salt").replace("light", "light, audience: gm")
    )


def test_a_translation_is_checked_with_the_edit_and_never_written(tmp_path):
    french = 'msgid "Knife"\nmsgstr "Couteau"\n\nmsgid "See [[arms]]"\nmsgstr "Voir"\n'
    author = Author(tmp_path, BASE | {"translations/fr.po": french})
    author.change("g/arms", "knife", name="Dirk").save()
    (found,) = author.change("g/arms", "club", note="See [[arms]]").refused()
    assert found["place"].startswith("translations/fr.po")
    assert author.text("translations/fr.po") == french


def test_a_translated_page_is_not_edited(tmp_path):
    author = Author(tmp_path, BASE | {"translations/fr.po": ""})
    view = page_view(author.editor.project(), ("fr", "g", "arms"))
    assert (view["tables"], view["games"], "translation" in view["refusal"]) == ([], [], True)


def test_a_deleted_row_leaves_the_grids_that_are_across_its_table(tmp_path):
    wounds = """\
columns: {name: text, wound: {type: text, across: places}}
rows:
  - {name: Cut, wound: {head: Out, Leg: Slow}}  # often
"""
    files = {
        "places.yaml": "columns: {name: text}\nrows: [Head, Leg]\n",
        "wounds.yaml": wounds,
        "tables/h/game.yaml": "title: H\nextends: g",
        "tables/h/wounds.yaml": "change:\n  cut: {wound: {head: Dead, leg: Lame}}\n",
    }
    author = Author(tmp_path, files)
    author.delete("g/places", "leg").save()
    assert author.text("wounds.yaml") == wounds.replace(", Leg: Slow", "")
    assert author.text("tables/h/wounds.yaml") == "change:\n  cut: {wound: {head: Dead}}\n"
    author.editor.undo()
    assert author.text("wounds.yaml") == wounds
