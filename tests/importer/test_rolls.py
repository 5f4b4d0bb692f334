"""A table gets the dice that its source gives it, and no others."""

import re
import shlex
import shutil
from fractions import Fraction

import pytest
from tests.importer.conftest import Importer, pipes

from rulewright.views.odds import row_chances


def page(before, heading, cells):
    rows = (f"{cell}|Outcome {chr(65 + n)}" for n, cell in enumerate(cells.split("|")))
    return f"{before}\n" + pipes(f"{heading}|{'Result' * bool(heading)}", *rows)


@pytest.mark.parametrize(
    ("before", "heading", "cells", "dice"),
    [
        ("", "Might", "1-10|11-20|21-30|31+", "None"),
        ("", "Players", "2-3|4-6|7-12", "None"),
        ("", "Hit Dice", "1-3|4-6", "None"),
        ("", "Roll", "4-8|9-12", "None"),
        ("", "Roll", "6 or less|7-9|10+", "None"),
        ("", "Roll modifier", "1|2|3|4", "None"),
        ("", "", "1|2|3|4", "None"),
        ("Roll a d4 and add your level.", "Level", "1|2|3|4", "None"),
        ("It deals 2d6 damage.", "Roll", "1-2|3-4", "d4"),
        ("It deals 1d12 damage.", "Roll", "6 or less|7-9|10+", "None"),
        ("Roll a d4 for damage.", "Total", "10 or less|11+", "None"),
        ("Roll 1d6 times.", "Roll", "1-2|3-4", "d4"),
        ("Roll 2d6.", "Roll", "4 or less|5-8|9-10|11|12", "2d6"),
        ("Roll 2d6 + WIS.", "Result", "6-|7-9|10+", "2d6"),
        ("# Traits (d4)\n## Hair", "", "1|2|3|4", "d4"),
        ("**Omens (d4)**", "Sign", "1|2|3|4", "d4"),
        ("", "", "2-5|6-8|9-12", "2d6"),
        ("", "d6 or d8", "1-6|7-8", "d8"),
        ("", "1d6;1d6", "1-3;1-6|4-6;1-6", "d66"),
        ("", "2d6", "11-36|41-66", "d66"),
        ("", "d100", "00-49|50-99", "d100-1"),
        ("", "Roll", "1-90|91-0", "d100"),
        ("", "d20", "<5|5‒15|>15", "d20"),
        ("Roll 2d6 and keep the highest.", "Roll", "3 or less|4+", "2d6kh1"),
        ("Roll 4d6, dropping the lowest.", "Roll", "3-10|11-18", "4d6dl1"),
        ("Roll 3d6 and take the best two.", "Roll", "2-6|7-12", "3d6kh2"),
        ("Roll three six-sided dice and use the worst.", "Roll", "1-3|4-6", "3d6kl1"),
        ("Roll 2d20kl1.", "Roll", "1-10|11-20", "2d20kl1"),
        ("", "2d6 (lowest)", "1-3|4-6", "2d6kl1"),
        ("Roll that many d6 and take the highest.", "Roll", "1-3|4-6", "None"),
        ("Roll your pool and take the highest.", "Roll", "1-3|4-6", "None"),
        ("Roll a d20. If aided, roll 2d20 and take the higher.", "Roll", "1-10|11-20", "d20"),
        ("Roll 5d6 and count the sixes.", "Result", "0|1-5|6+", "None"),
        ("Roll 1d6 twice and add the results.", "Roll", "5 or less|6-8|9+", "2d6"),
        ("Roll 1d6 twice.", "Roll", "1-3|4-6", "1d6"),
        ("Roll a d20 with disadvantage.", "Roll", "1-10|11-20", "2d20kl1"),
        ("Roll two d6 and add them.", "Roll", "5 or less|6-8|9+", "2d6"),
        ("Roll 1d4+2 for their mood.", "Roll", "4 or less|5+", "1d4+2"),
    ],
)
def test_dice_come_from_the_source(importer, before, heading, cells, dice):
    assert str(importer.table(page(before, heading, cells), name="t.md").dice) == dice


def test_amounts_under_a_heading_with_dice_are_not_rolled(importer):
    assert importer.table("Level,Damage (d4)\n1,1\n2,2\n3,3\n4,4\n").dice is None
    assert importer.table("Rank,Save (d10)\nA,9+\nB,8+\n", "--replace").dice is None


def test_rolls_may_be_listed(importer):
    table = importer.table(page("", "d6", "1,2|3, 5|4 or 6"), name="t.md")
    odds = dict.fromkeys("ABC", 0)
    for row_id, chance in row_chances(table).items():
        odds[table.rows[row_id].cells["result"][-1]] += chance
    assert odds == dict.fromkeys("ABC", Fraction(1, 3))


def test_listed_levels_are_no_decimals(importer):
    table = importer.table(page("", "Level", "1,2|3|4,5"), name="t.md")
    assert [row[0] for row in importer.shown(table)] == ["1–2", "3", "4–5"]


@pytest.mark.parametrize(
    ("heading", "cells"), [("2d6", "1 or less|2-6|7-12|13+"), ("2d6 + Rank", "2-12|13-15")]
)
def test_a_roll_with_a_modifier_gets_a_ruling(importer, heading, cells):
    assert str(importer.table(page("", heading, cells), name="t.md").dice) == "2d6"
    assert [ruling.accept for ruling in importer.book.games["g"].rulings] == [("unreachable-row",)]


def test_a_modifier_may_leave_the_lowest_rolls_without_a_row(importer):
    assert str(importer.table(page("", "d6 + Size", "2-4|5-6|7-9"), name="t.md").dice) == "d6"
    accepted = {code for ruling in importer.book.games["g"].rulings for code in ruling.accept}
    assert accepted == {"gap", "unreachable-row"}


def test_weights_can_be_named(importer):
    table = importer.table("Result,Weight\nRat,3\nBat,1\n", "--type", "Weight=weight")
    assert list(row_chances(table).values()) == [Fraction(3, 4), Fraction(1, 4)]


def offered(said):
    return set(re.findall(r"give (--.*?)(?:\. |\.?$)", said, re.MULTILINE))


SOUND = "# Sound\n" + pipes("d2|R", "1|a", "2|b") + "# Odd\n"


@pytest.mark.parametrize("chapters", [(), ("--chapters",)])
@pytest.mark.parametrize(
    "faulty",
    [
        page("", "d4", "1|1-2|3-4"),
        page("", "d6", "1|1-2|5-6|9"),
        page("", "d4", "1|2|3|4|5"),
        page("Roll 2d6.", "Roll", "1-3|4-6"),
        page("", "d4", "1|2|3|4th"),
        pipes("d4|d6|R", "1|1-2|a", "3-4|4-6|b"),
    ],
)
def test_each_option_that_a_hint_offers_works(importer, faulty, chapters, tmp_path_factory):
    result = importer.run("t.md", SOUND + faulty, *chapters)
    assert result.exit_code == 1
    assert offered(result.stderr)
    for options in offered(result.stderr):
        again = Importer(
            shutil.copytree(importer.folder, tmp_path_factory.mktemp("again") / "copy")
        )
        made = again.tables("t.md", None, *chapters, *shlex.split(options))
        assert {table.title for table in made.values()} == {"Sound", "Odd"}


def test_an_overlap_names_the_ruling_that_accepts_it(importer):
    assert "`accept: overlap`" in importer.refusal("t.md", page("", "d4", "1|1-2|3-4"))


@pytest.mark.parametrize(
    ("source", "dice"),
    [
        (page("", "Roll", "1-2|3-4"), "None"),
        (page("", "", "1|2|3|4"), "d4"),
        (page("", "2d6", "1 or less|2-12|13+"), "None"),
    ],
)
def test_a_guess_is_printed_with_the_option_that_overrules_it(importer, source, dice):
    importer.table(source, name="t.md")
    (option,) = offered(importer.output)
    assert str(importer.table(None, *shlex.split(option), "--replace", name="t.md").dice) == dice
    assert not importer.book.games["g"].rulings


def test_a_type_may_be_for_one_table(importer):
    tables = importer.tables("t.md", SOUND + pipes("d2|R", "1|a", "2|b"), "--type", "odd.d2=text")
    assert {name: str(table.dice) for name, table in tables.items()} == {
        "sound": "d2",
        "odd": "None",
    }
