"""`import` reads a table in the project's language, and names the setting where there is none."""

from fractions import Fraction

import pytest
from tests.projects import book_of, run, write_files

ROLLED = [
    ("de", "", "W6", ["bis 2", "3 bis 4", "ab 5"], "d6"),
    ("de", "Würfle 2W6.", "Wurf", ["2-6", "7 oder mehr"], "2d6"),
    ("de", "Würfle 2W6 und behalte den höheren.", "Wurf", ["1-3", "4-6"], "2d6kh1"),
    ("fr", "Lancez 2d6 et consultez la table.", "Jet", ["2-6", "7-12"], "2d6"),
    ("fr", "", "d20", ["1 à 14", "15 et +"], "d20"),
    ("es", "", "2d6", ["3 o menos", "4-10", "11 o más"], "2d6"),
    ("pt", "Role 1d8.", "Rolagem", ["até 4", "5 ou mais"], "1d8"),
    ("it", "Tira 1d10.", "Tiro", ["fino a 4", "5 o più"], "1d10"),
    ("ru", "", "к4", ["1-2", "3-4"], "d4"),
    ("sv", "", "1T6", ["1-2", "3-6"], "1d6"),
]


def imported_as(root, tag, name, text, *options):
    write_files(root, {f"in/{name}": text, "tables/rulebook.yaml": f"language: {tag}"})
    result = run("import", root / "in" / name, "--game", "g", "--project", root, *options)
    assert result.exit_code == 0, result.output
    [table] = book_of(root).tables.values()
    return table, result.output


@pytest.mark.parametrize(("tag", "before", "heading", "cells", "dice"), ROLLED)
def test_a_roll_table(tmp_path, tag, before, heading, cells, dice):
    rows = "".join(f"| {cell} | Fund {'abc'[n]} |\n" for n, cell in enumerate(cells))
    page = f"# Funde\n\n{before}\n\n| {heading} | Fund |\n|---|---|\n{rows}"
    table, said = imported_as(tmp_path / "named", tag, "t.md", page)
    assert table.dice.notation == dice
    assert "another language" not in said
    table, said = imported_as(tmp_path / "unnamed", "en", "t.md", page)
    assert table.dice is None
    assert f"`language: {tag}`" in said


def test_an_english_lookup_gets_no_such_note(tmp_path):
    _, said = imported_as(tmp_path, "en", "t.csv", "Level,Title\n1-4,Page\n5+,Knight\n")
    assert "language" not in said


@pytest.mark.parametrize(
    ("cells", "options", "values"),
    [
        (["1.500", "20"], [], [1500, 20]),
        (["1,125", "20"], [], [Fraction(9, 8), 20]),
        (["1,500", "2,5"], [], [Fraction(3, 2), Fraction(5, 2)]),
        (["1,500", "20"], ["--decimal", "point"], [1500, 20]),
    ],
)
def test_the_decimal_mark_is_the_languages(tmp_path, cells, options, values):
    text = f"Ware;Last\nSeil;{cells[0]}\nZelt;{cells[1]}\n"
    table, _ = imported_as(tmp_path, "de", "t.csv", text, *options)
    assert [row.cells["last"] for row in table.rows.values()] == values


def test_coins_dice_and_yes_and_no(tmp_path):
    text = "Objet;Prix;Rare;Dégâts\nTente;1.500 po;oui;1d6\nCraie;5 pc;non;2d4\nCorde;1,5 pa;non;d8"
    table, _ = imported_as(tmp_path, "fr", "t.csv", text)
    assert [column.type.name for column in table.columns.values()][1:] == [
        "measure",
        "boolean",
        "dice",
    ]
    assert [row.cells["prix"].value for row in table.rows.values()] == [150_000, 5, 15]


def test_a_pasted_table(tmp_path):
    table, _ = imported_as(tmp_path, "de", "t.txt", "W4 Fund\n1-2 Ein Seil\n3-4 Eine Lampe\n")
    assert table.dice.notation == "d4"
