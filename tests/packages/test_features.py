"""Listing, texts, copies, explanations, JSON and pickle, on a game that has their hard cases."""

import json
import pickle
import sys
from fractions import Fraction

import pytest
from tests.formulas.twins import Script
from tests.packages.answers import agreed, installed
from tests.projects import book_of, build, imported, write_files

from rulewright.runtime import inputs

GAME = {
    "game.yaml": "{title: G, version: '2.1', licence: Free to **share**.}",
    "guns.yaml": """
        columns:
          name: text
          damage: dice
          twice: {type: number, formula: average * 2}
          average: {type: number, formula: mean(damage)}
          reach: {type: integer, minimum: 1, unit: paces, unknown: true}
          far: {type: boolean, formula: reach > 50}
          code: {type: text, pattern: "^[A-Z]+$", optional: true}
          bonus: {type: rule, gives: integer, default: 'row.reach + roll(dice("d2"))'}
          hit points: {type: integer, default: 1}
        rows:
          - {name: Pistol *, damage: d6, reach: 20, note: "See [[guns]]."}
          - {name: Rifle, damage: 2d6, reach: 90}
    """,
    "beasts.yaml": """
        layout: entries
        entry: {sections: [text]}
        columns: {name: text, size: {type: choice, of: [Big]}, replace: integer, text: markdown}
        rows: [{name: Ogre, size: Big, replace: 3, text: "It *smashes* [[guns|rifles]]."}]
    """,
    "hit-dice.yaml": """
        columns:
          name: text
          sides: integer
          gain: {type: rule, gives: integer, sees: {level: {type: integer, minimum: 1}}}
          boon: {type: record, fields: {size: {type: rule, gives: integer}}}
          by gun: {type: text, many: true, across: guns, default: [a, b]}
          text: {type: markdown, optional: true}
        rows:
          - {name: Small, sides: 4, gain: level, boon: {size: 1}, text: "2d6*10 or `2*3`, *d4*2"}
          - {name: Large, sides: 8, gain: 2, boon: {size: row.sides}}
    """,
    "formulas.yaml": """
        stat: {result: 'roll(dice("4d6kh3"))'}
        shot:
          inputs:
            gun: {type: ref, to: guns}
            owned: {type: ref, to: guns, many: true, default: [rifle]}
            aim: {type: integer, default: 0}
          requires:
            - {that: aim < 5, message: Too slow.}
            - {each: one in owned, that: one.far, message: "{one} is short.", warn: true}
          offers: {gun: owned}
          steps:
            is_rifle: gun == guns["rifle"] and gun in owned and len(unique(owned + [gun])) == 1
            nerve: stat()
            harm: roll(gun.damage) + gun.bonus()
        share:
          inputs: {all: {type: record, many: true, fields: {n: integer}}}
          result: len(all)
        shares:
          inputs: {lines: {type: record, many: true, fields: {n: integer}}}
          result: sum(share(lines) for line in lines)
    """,
    "tables/deep/game.yaml": "{title: Deep, extends: g}",
    "tables/deep/guns.yaml": "change: {rifle: {damage: d4}}",
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("features"), GAME)


@pytest.fixture(scope="module")
def book(root):
    with imported(build(root, root / "out", "python")) as package:
        yield package


def test_games_tables_columns_and_formulas_are_listed_and_described(book, root):
    g = book.games["g"]
    assert (list(g.tables), g.formulas["shot"]) == (["beasts", "guns", "hit_dice"], g.shot)
    reach = g.guns.columns["reach"]
    assert (reach.title, reach.type, reach.unit, reach.minimum) == ("Reach", "integer", "paces", 1)
    assert book.describe(g.shot).inputs["gun"].to == "g/guns"
    assert (book.describe(g).licence, g.__version__) == ("Free to share.", "2.1")
    assert "# G 2.1\n\nFree to **share**." in (root / "out/python/LICENCE.md").read_text()
    with pytest.raises(LookupError, match="'fr' is not one of the languages en"):
        book.describe(g, "fr")


def test_a_key_in_a_description_leads_to_its_table_or_formula(book):
    assert book.tables[book.describe(book.deep.shot).inputs["gun"].to] is book.deep.guns
    assert book.formulas["g/shot"] is book.g.shot and "g/gnus" not in book.tables
    assert book.tables["g/hit-dice"] is book.g.hit_dice


def test_a_rule_is_described_by_what_it_sees_and_gives(book):
    rule = book.g.hit_dice.columns["gain"]
    assert (rule.sees["level"].minimum, rule.gives.type) == (1, "integer")


def test_dice_have_odds_as_a_formula_does(book):
    odds = book.odds(book.Dice("2d6"))
    assert (odds.at_least(10), odds.mean, next(iter(odds))) == (Fraction(1, 6), 7, 2)
    assert pickle.loads(pickle.dumps(odds)) == odds and book.Dice(5).roll() == 5


def test_a_rule_that_a_copy_borrows_is_that_copys(book):
    small, large = book.g.hit_dice.values()
    rule = small.replace(boon=large.boon).boon.size
    assert (rule(), repr(rule)) == (4, "<g/hit-dice/small.boon.size: row.sides>")


def test_a_row_reads_as_on_the_site(book):
    ogre, pistol = book.g.beasts["ogre"], book.g.guns["pistol"]
    assert book.text(ogre) == "Ogre\nBig\nReplace: 3\n\nIt smashes rifles."
    marked = "**Ogre**  \n*Big*  \n**Replace:** 3\n\nIt *smashes* rifles."
    assert book.text(ogre, markdown=True) == marked
    assert book.text(pistol, markdown=True).startswith("**Pistol \\***  \n**Damage:** d6")
    assert book.text(pistol).endswith("\n\nNote: See Guns.")
    assert book.text(pistol.replace(reach=70), "reach") == "70 paces"
    assert book.text(pistol.replace(reach=70), "far") == "Yes"
    with pytest.raises(TypeError, match="within must be a game or a table itself, not 'guns'"):
        book.search("pistol", "guns")


def test_markdown_keeps_a_star_that_multiplies_and_a_grid_keeps_its_lists_apart(book):
    small = book.g.hit_dice["small"]
    assert book.text(small, "text", markdown=True) == r"2d6\*10 or `2*3`, *d4\*2"
    assert book.text(small, "by_gun") == "Pistol * a, b; Rifle a, b"


def test_a_copy_has_its_own_computed_cells_rules_and_odds_and_changes_nothing(book):
    g, rifle = book.g, book.g.guns["rifle"]
    before = book.odds(g.shot, rifle).harm.mean
    copy = rifle.replace(damage="4d10").replace(reach=10, name="Cannon")
    assert (str(copy), copy.average, copy.twice, copy.far) == ("Cannon", 22, 44, False)
    assert (before, book.odds(g.shot, copy).harm.mean) == (Fraction(197, 2), Fraction(67, 2))
    assert book.odds(g.shot, rifle).harm.mean == before and g.guns["rifle"].average == 7
    assert copy != rifle and g.shot(copy).is_rifle and not g.shot("pistol").is_rifle
    assert rifle.replace(reach=book.UNKNOWN).far is book.UNKNOWN
    assert book.replace(g.beasts["ogre"], replace=4).replace == 4


BAD_CELLS = [{"reach": 0}, {"damage": "x"}, {"average": 1}, {"rach": 1}, {"code": "a"}]


@pytest.mark.parametrize("cells", [*BAD_CELLS, {"bonus": "1 + 1"}])
def test_a_copy_is_checked(book, cells):
    with pytest.raises(book.InputError) as raised:
        book.g.guns["rifle"].replace(**cells)
    assert [raised.value.field] == list(cells)


def test_an_explanation_has_each_roll_with_its_step_and_faces(book):
    told = book.explain(book.g.shot, "pistol", ["pistol"], rng=Script(faces=[5, 1, 6, 2, 4, 2]))
    assert [(r.step, r.dice, r.faces, r.dropped, r.total) for r in told.rolls] == [
        ("nerve", "4d6kh3", (5, 1, 6, 2), (1,), 13),
        ("harm", "d6", (4,), (), 4),
        ("harm", "d2", (2,), (), 2),
    ]
    assert (told.result.harm, told.warnings) == (26, ("Pistol * is short.",))
    assert book.explain(book.g.stat).rolls[0].step == "result"


@pytest.mark.parametrize(
    ("given", "field"), [({}, "gun"), ({"gnu": 1}, "gnu"), ({"gun": "rifle", "aim": 5}, "aim")]
)
def test_an_error_names_its_field(book, given, field):
    with pytest.raises(book.RuleError) as raised:
        book.explain(book.g.shot, **given)
    assert book.to_json(pickle.loads(pickle.dumps(raised.value)))["field"] == field


def test_values_go_to_json_and_through_pickle(book):
    copy = book.g.guns["rifle"].replace(damage="d2", hit_points=2)
    odds = book.odds(book.g.shot, gun=copy, owned=iter(["rifle"]))
    values = [copy, copy.bonus, book.explain(book.g.shot, copy), odds, odds.harm, book.g.guns]
    for value in [*values, book.describe(book.g.shot), book.Dice("2d6").throw()]:
        spelled = json.loads(json.dumps(book.to_json(value)))
        assert book.to_json(pickle.loads(pickle.dumps(value))) == spelled
    assert pickle.loads(pickle.dumps(copy)) == copy
    assert (book.to_json(copy)["hit points"], book.to_json(copy)["average"]) == (2, "3/2")
    assert book.to_json(odds.harm)[0] == {"outcome": 92, "chance": "1/4"}


def test_odds_give_floats_and_a_table(book):
    odds = book.odds(book.g.guns["pistol"].bonus)
    assert odds.floats() == {21: 0.5, 22: 0.5}
    assert "<tr><td>21</td><td>1/2</td><td>50%</td>" in odds._repr_html_()
    assert "<td>nerve</td><td>3 to 18, mean" in book.odds(book.g.shot, "rifle")._repr_html_()


def test_a_list_that_is_handed_on_for_each_line_is_converted_once(book, monkeypatch):
    calls, module = [], sys.modules["rulebook._runtime.inputs"]
    convert = module.convert
    monkeypatch.setattr(module, "convert", lambda *given: calls.append(1) or convert(*given))
    assert (book.g.shares([{"n": 1}] * 50), len(calls)) == (2500, 2)


def test_a_list_that_can_change_is_converted_each_time():
    spec = {"convert": "record", "many": True, "fields": {"n": {"convert": "integer"}}}
    check, lines = inputs.check("lines", spec, None), ({"n": 1},)
    check(lines)
    lines[0]["n"] = 2
    assert check(lines)[0].n == 2


def test_the_npm_package_does_the_same(book, root, tmp_path):
    rifle = {"key": "g/guns", "id": "rifle"}
    changes = [{"damage": "4d10", "name": "Cannon"}, {"reach": 10}, {"reach": {"unknown": True}}]
    questions = [{"kind": "row", **rifle, "cells": cells} for cells in [*changes, *BAD_CELLS]]
    questions += [{"kind": "row", "key": "g/beasts", "id": "ogre", "cells": {"replace": 1}}]
    for gun in (rifle, *(rifle | {"cells": cells} for cells in changes)):
        shot = {"key": "g/shot", "rolls": True, "inputs": {"gun": gun}}
        bonus = gun | {"column": "bonus", "rolls": True, "inputs": {}}
        questions += [one | {"kind": k} for one in (shot, bonus) for k in ("explain", "odds")]
    for given in ({"gun": "rifle", "owned": ["pistol"]}, {"gun": "rifle", "aim": 5}, {"gnu": 1}):
        questions.append({"kind": "explain", "key": "deep/shot", "rolls": True, "inputs": given})
    questions += [{"kind": "table", "key": "g/hit_dice"}, {"kind": "odds", "dice": "4d6kh3"}]
    questions += [{"kind": "search", "typed": "pistl", "game": game} for game in ("deep", "")]
    answers = agreed(book, installed(book_of(root), tmp_path), questions)
    assert answers[-2:] == [["pistol"], ["pistol"]]


def test_both_give_texts_in_a_translation(tmp_path):
    po = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    po += 'msgid "Ogre"\nmsgstr "Géant"\n\nmsgid "Beasts"\nmsgstr "Bêtes"\n'
    files = {"beasts.yaml": "{title: Beasts, columns: {name: text}, rows: [{name: Ogre}]}"}
    root = write_files(tmp_path / "game", files | {"translations/fr.po": po})
    asked = {"key": "g/beasts", "language": "fr"}
    questions = [asked | {"kind": "row", "id": "ogre"}, asked | {"kind": "table"}]
    questions.append(asked | {"kind": "search", "typed": "geant"})
    with imported(build(root, root / "out", "python")) as package:
        row, table, found = agreed(package, installed(book_of(root), tmp_path), questions)
        assert package.languages == ("en", "fr")
    assert (row[1:3], table[0]["title"], found) == (["Ogre", "Géant"], "Bêtes", ["ogre"])
