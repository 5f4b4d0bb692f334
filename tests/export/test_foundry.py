"""The Foundry export rolls as the tables do, and its text stays text."""

import json
import re
from fractions import Fraction
from html.parser import HTMLParser

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.projects import HARBOUR, REPOSITORY, write_files

from rulewright.emit.export.foundry import foundry_files
from rulewright.emit.export.foundry_dice import foundry_formula
from rulewright.load import load
from rulewright.runtime.dice import Dice
from rulewright.views.odds import row_chances


def exported(root):
    return {path: json.loads(data) for path, data in foundry_files(load(root).book).items()}


def results(document):
    return [(*result["range"], result["text"]) for result in document["results"]]


def odds_in_foundry(formula):
    """Reads a formula by Foundry's rules: plain dice, pools in braces, kh, kl and arithmetic."""

    def keep(dice, end="h", count=None):
        pool = icepool.Pool(dice)
        return (pool.highest if end == "h" else pool.lowest)(count or len(dice)).sum()

    def dice(match):
        faces = "[-1, 0, 1]" if match[2] == "F" else f"range(1, {match[2]} + 1)"
        return f"keep([Die({faces})] * {match[1]}, '{match[3] or 'h'}', {match[4]})"

    assert re.fullmatch(r"[0-9{(][-+*(){},0-9dFkhl]*", formula)
    code = re.sub(r"([0-9]+)d([0-9]+|F)(?:k([hl])([0-9]+))?", dice, formula)
    code = re.sub(r"\{(.*?)\}k([hl])([0-9]+)", r"keep([\1], '\2', \3)", code)
    die = icepool.Die([eval(code, {"keep": keep, "Die": icepool.Die})])
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


class TextNodes(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        self.tags.add((tag, *attributes))

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize(
    ("typed", "formula"),
    [
        ("D20", "1d20"),
        ("d%", "1d100"),
        ("d66", "1d6*10+1d6"),
        ("-d66", "0-(1d6*10+1d6)"),
        ("2d66kl1", "{1d6*10+1d6,1d6*10+1d6}kl1"),
        ("2d6x10", "2d6*10"),
        ("4d6k3", "4d6kh3"),
        ("4df", "4dF"),
        ("10+1d10", "1d10+10"),
        ("1d3−2", "1d3-2"),
        ("7", "7"),
        ("0", "0"),
        ("1000d2x2", "(999d2+1d2)*2"),
    ],
)
def test_dice_are_spelled_as_foundry_reads_them(typed, formula):
    assert foundry_formula(Dice(typed)) == formula


@st.composite
def terms(draw):
    sign, count = draw(st.sampled_from("+-")), draw(st.integers(1, 3))
    sides = draw(st.sampled_from(["", "1", "4", "6", "F", "66"]))
    keep = draw(st.sampled_from(["", "k1", "kl1", f"kh{count}", f"kl{max(count - 1, 1)}"]))
    times = draw(st.sampled_from(["", "x10", "*2"]))
    return f"{sign}{count}d{sides}{keep}{times}" if sides else f"{sign}{count}"


@given(st.lists(terms(), min_size=1, max_size=3))
def test_every_notation_has_the_same_odds_in_foundry(parts):
    dice = Dice("".join(parts))
    assert odds_in_foundry(foundry_formula(dice)) == dice.distribution()


@pytest.mark.parametrize("root", [HARBOUR, REPOSITORY], ids=["harbour", "shipped"])
def test_every_roll_table_is_a_well_formed_document_with_the_tables_chances(root):
    book, documents = load(root).book, exported(root)
    assert {path.split(".")[0] for path in documents} == {
        k for k, t in book.tables.items() if t.dice
    }
    for path, document in documents.items():
        odds = odds_in_foundry(document["formula"])
        assert document["name"]
        assert document["_stats"]["coreVersion"].startswith("12.")
        assert len({result["_id"] for result in document["results"]}) == len(document["results"])
        chances = []
        for result in document["results"]:
            low, high = result["range"]
            assert re.fullmatch("[A-Za-z0-9]{16}", result["_id"])
            assert (result["type"], result["drawn"]) == ("text", False)
            assert result["weight"] > 0
            chances.append(sum(chance for total, chance in odds.items() if low <= total <= high))
        key, _, column = path.removesuffix(".json").partition(".")
        table = book.tables[key]
        roll = ({roll.column: roll for roll in table.rolls} | table.short_columns).get(column)
        assert [*filter(None, chances)] == [*filter(None, row_chances(table, roll).values())]


def test_a_grid_becomes_a_table_for_each_column_which_further_rolls_name():
    documents = exported(HARBOUR)
    hull = documents["harbour/damage.hull.json"]
    assert hull["name"] == "Damage: Hull"
    assert results(hull) == [(1, 4, "Sunk"), (5, 40, "Slowed"), (41, 100, "Unharmed")]
    assert results(documents["harbour/weather.json"]) == [
        (2, 3, "<strong>Storm</strong><br>Strikes: Mast<br>Then roll on: Damage: Mast"),
        (4, 4, "<strong>Reef</strong><br>Strikes: Hull<br>Then roll on: Damage: Hull"),
        (5, 9, "<strong>Fair wind</strong>"),
        (10, 12, "<strong>Sighting</strong><br>Next: Sightings"),
    ]


def test_each_column_with_dice_is_a_table(project):
    table = """
        title: Beasts
        columns:
          name: text
          by day: {type: range, dice: d4}
          by/night: {type: range, dice: d6, optional: true, title: Night}
        rows: [{name: Hare, by day: 1-3}, {name: Owl, by day: 4, by/night: 1-6}]
    """
    documents = exported(project({"t.yaml": table}))
    assert {path: (d["name"], d["formula"], results(d)) for path, d in documents.items()} == {
        "g/t.by_day.json": ("Beasts: By day", "1d4", [(1, 3, "Hare"), (4, 4, "Owl")]),
        "g/t.by_night.json": ("Beasts: Night", "1d6", [(1, 6, "Owl")]),
    }


def test_an_accepted_overlap_still_draws_one_result(project):
    table = """
        columns: {name: text, roll: {type: range, dice: d6}}
        rows: [{name: A, roll: 3-4}, {name: B, roll: 1-6}, {name: C, roll: 9+}]
    """
    rulings = "- {about: t, ruling: As printed., accept: [overlap, unreachable-row]}"
    document = exported(project({"t.yaml": table, "rulings.yaml": rulings}))["g/t.json"]
    assert results(document) == [(1, 2, "B"), (3, 4, "A"), (5, 6, "B"), (9, 9, "C")]


PIECES = ["[[/r 1d6]]", "@UUID[Macro.x]{go}", "&Reference[prone]", "<img src=x>", "&lt;", '"', "a"]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join))
def test_neither_html_nor_foundrys_inline_syntax_takes_effect(tmp_path_factory, text):
    table = {
        "columns": {"roll": {"type": "range", "dice": "d2"}, "result": "text"},
        "rows": [{"roll": "1-2", "result": text}],
    }
    files = {"t.yaml": json.dumps(table), "game.yaml": json.dumps({"title": "G", "credit": text})}
    document = exported(write_files(tmp_path_factory.mktemp("text"), files))["g/t.json"]
    for html in (document["results"][0]["text"], document["description"]):
        nodes = TextNodes(html)
        assert "".join(nodes.texts) == text
        assert nodes.tags <= {("span",), ("p",)}
        assert not any(re.search(r"\[\[|[@&]\w+\[", node) for node in nodes.texts)
