"""Books as other tools keep them: Homebrewery, GM Binder, Obsidian, Pandoc and HTML."""

import io
import os
import subprocess
import sys
import zipfile

import pytest
from tests.importer.conftest import pipes

from rulewright.load import load


def chapters(importer, files, *options):
    importer.book_of(files, *options)
    return {name[7:]: text for name, text in importer.published().items() if name[:4] == "docs"}


def test_a_book_in_one_file_is_divided_and_its_links_follow(importer):
    assert chapters(
        importer,
        {"all.md": "# War\n\nSee [wards](#wards).[^1]\n\n# Magic\n\n## Wards\n\n[^1]: Or not.\n"},
    ) == {
        "war.md": "# War\n\nSee [wards](magic.md#wards).[^1]\n\n[^1]: Or not.\n",
        "magic.md": "# Magic\n\n## Wards\n",
    }


def test_an_empty_file_makes_no_game(importer):
    assert "error[no-tables]" in importer.refusal("all.md", "", "--chapters")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, file names are always Unicode")
def test_a_heading_that_the_locale_cannot_name_a_file_after(tmp_path):
    (tmp_path / "all.md").write_text("# Öl\n\n# Eis\n", encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-m", "rulewright", "import", "all.md", "--game", "g", "--chapters"],
        cwd=tmp_path,
        env=os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
        capture_output=True,
        check=False,
    )
    assert b"error[not-unicode]" in done.stderr
    assert not (tmp_path / "docs").exists()


def test_html_gives_chapters(importer):
    html = (
        "<title>Site</title><nav>Home</nav><h1>War</h1><p>Hit <b>hard</b>, 2 * 3.<ul><li>Duck</ul>"
        "<h1>Luck</h1><table><caption>Omens</caption><tr><th>d4<th>Omen<tr><td>1-4<td>Crow</table>"
    )
    found = chapters(importer, {"all.html": html})
    assert found["war.md"].replace("\\*", "*") == "# War\n\nHit **hard**, 2 * 3.\n\n- Duck\n"
    assert found["luck.md"] == "# Luck\n\n![[omens]]\n"


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("One.\n\\pagebreakNum\nTwo.", "One.\n\n\\page\n\nTwo."),
        ("One.\n\n\\columnbreak\n\nTwo.\n\n\\page", "One.\n\n\\column\n\nTwo."),
        ("<style>.phb {color: red}</style>\n\nOne.", "One."),
        ("{{note\n##### Tip\nKeep {{color:red dry}}.\n}}", "> ##### Tip\n> Keep dry."),
        ("<div class='descriptive'>\nMist.\n</div>\n\n\\page", "> Mist."),
        ("One.\n\n{{footnote Part 1}}\n{{pageNumber 3}}\n\\page", "One."),
        ("A big <br/> eel of <br> Fen.<br>Run.\n\n\\page", "A big eel of Fen.<br>Run."),
        ("```\n{{note\n```\n\n\\page", "```\n{{note\n```"),
    ],
)
def test_a_brews_markup_becomes_boxes_and_breaks(importer, typed, wanted):
    found = chapters(importer, {"fen.md": f"# Fen\n\n{typed}\n"})
    assert found == {"fen.md": f"# Fen\n\n{wanted}\n"}


def test_a_brews_stat_block_is_an_entry(importer):
    block = (
        "___\n> ## Eel\n> *Small*\n> ___\n> - **Armour** 12\n> ___\n>|STR|DEX|\n>|-|-|\n>|3|9|\n"
    )
    found = chapters(importer, {"fen.txt": f"# Fen\n\n{block}> ___\n> It bites.\n"})
    assert found == {"fen.md": "# Fen\n\n![[fen_table/eel]]\n"}
    importer.book = load(importer.root).book
    (table,) = importer.book.games["g"].tables.values()
    assert importer.shown(table) == [["Eel", "Small", "12", "3", "9", "It bites."]]


def test_a_vault_keeps_its_line_ends_widths_notes_and_subheadings(importer):
    files = {
        ".obsidian/app.json": "{}",
        "map.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>",
        "War.md": "# War\n\n## Ambush\n\n### Night\n",
        "Fen.md": "# Fen\n\n==Wet==\n~~Dry~~^[Rare.]\n\n![[map.svg|90]]\n\n[[War#Ambush#Night]]\n",
    }
    assert chapters(importer, files)["fen.md"] == (
        "# Fen\n\n==Wet==  \n~~Dry~~[^note-1]\n\n![map](map.svg){width=90}\n\n"
        "[Night](war.md#night)\n\n[^note-1]: Rare.\n"
    )


@pytest.mark.parametrize(
    ("settings", "second", "end"),
    [
        ({}, "Cold", "  "),
        ({}, "and cold", ""),
        ({".obsidian/app.json": '{"strictLineBreaks": true}'}, "Cold", ""),
    ],
)
def test_a_note_without_its_vault_keeps_line_ends_unless_wrapped(importer, settings, second, end):
    found = chapters(importer, {"Fen.md": f"# Fen\n\n[[Fen]]\n\nWet\n{second}\n"} | settings)
    assert found["fen.md"].endswith(f"Wet{end}\n{second}\n")


def test_a_readme_is_named_after_its_folder(importer):
    importer.book_of({"eel/README.md": pipes("Power|Use", "Shock|daily", "Slip|often")})
    assert importer.published()["docs/g/eel.md"] == "# Eel\n\n![[eel_table]]\n"
    assert importer.text("eel_table.yaml").startswith("title: Eel\n")


@pytest.mark.parametrize(
    "table",
    [
        " d4  Find\n---- ----------\n1-3  Old rope\n  4  A | sign\n",
        "-------\n d4  Find\n---- --------\n1-3  Old\n     rope\n\n  4  A | sign\n-------\n",
        "+-----+------+\n| d4  | Find |\n+=====+======+\n| 1-3 | Old  |\n|     | rope |\n"
        "+-----+------+\n| 4 | A \\| sign |\n+-----+------+\n",
        "d4|Find\n--|--\n1-3|Old rope\n4|A \\| sign\n",
    ],
)
@pytest.mark.parametrize(
    "page", [": Loot \\index{Loot}\n\n{0}", "{0}\n: Loot\n", "{0}\nTable: Loot\n"]
)
def test_pandocs_tables_and_captions_are_read(importer, table, page):
    text = "# Fen\n\nDig.\n\n" + page.replace("{0}", table) + "\nRest.\n"
    assert chapters(importer, {"fen.md": text}) == {
        "fen.md": "# Fen\n\nDig.\n\n![[loot]]\n\nRest.\n"
    }
    importer.book = load(importer.root).book
    loot = importer.book.games["g"].tables["loot"]
    assert importer.shown(loot) == [["1–3", "Old rope"], ["4", "A | sign"]]


def test_pandocs_table_without_a_header(importer):
    table = importer.table("----- --\nRope   2\nLamp  10\n----- --\n", name="kit.md")
    assert importer.shown(table) == [["Rope", "2"], ["Lamp", "10"]]
    assert [column.title for column in table.columns.values()] == ["", ""]


@pytest.mark.parametrize("text", ["```\na   b\n--- ---\n1   2\n```", "One.\n\n--- --- ---\n\nTwo."])
def test_dashes_in_code_and_rules_are_no_table(importer, text):
    assert chapters(importer, {"fen.md": f"# Fen\n\n{text}\n"}) == {"fen.md": f"# Fen\n\n{text}\n"}


@pytest.mark.parametrize(
    ("lines", "headings", "first"),
    [
        # A title across the header, and a grid of labels and values.
        (["Things of|the fen", "d6|Find", "1-5|Rope", "6|Gem"], ["d6", "Find"], ["1–5", "Rope"]),
        (
            ["STR|8|DEX|4", "HP|19|XP|6"],
            ["Name", "STR", "DEX", "HP", "XP"],
            ["Fen-eel", "8", "4", "19", "6"],
        ),
        (
            ["Beast|Fen-eel", "Speed|12", "Skills|Swim", "Bite|Sharp"],
            ["Beast", "Speed", "Skills", "Bite"],
            ["Fen-eel", "12", "Swim", "Sharp"],
        ),
        (["Level|Dodges on d6", "1|6", "5|5-6", "9|4-6"], ["Level", "Dodges on d6"], ["1", "6"]),
        # A corner that names both sides, and figures that fall along the top.
        (["Foe:|1|2", "Level||", "1|7|9", "2|5|7"], ["Level", "Foe 1", "Foe 2"], ["1", "7", "9"]),
        (["Armour|2|1|0|-1", "Needs|7|8|9|10"], ["Armour", "Needs"], ["2", "7"]),
        (["Score|Bonus", "13+|Some", "7-12|None", "6-|Less"], ["Score", "Bonus"], ["13+", "Some"]),
        # Dice in a row do not make it a header, and a figure in brackets is no unit.
        (
            ["Rank|Pay|Rank", "Low|d6+1|Cub", "Mid|d6+3|Pup", "Top|d6+5|Dog"],
            ["Rank", "Pay", "Rank"],
            ["Low", "d6+1", "Cub"],
        ),
        (["Life|Blow", "1|1", "3 (1d6)|2", "8|3", "9|4"], ["Life", "Blow"], ["1", "1"]),
        (
            ["Class|9 [10]|8 [11]", "Monk|5|6", "Mage|7|8"],
            ["Class", "9 [10]", "8 [11]"],
            ["Monk", "5", "6"],
        ),
    ],
)
def test_a_layout_keeps_its_meaning(importer, lines, headings, first):
    table = importer.table("# Fen-eel\n" + pipes(*lines), name="page.md")
    assert [column.title for column in table.columns.values()] == headings
    assert importer.shown(table)[0] == first
    assert table.title in ("Fen-eel", "Things of the fen")


@pytest.mark.parametrize(
    ("top", "header"),
    [
        ("Ships of|the fen|", "Ship|Cost|Crew"),
        ("Ships|of the|fen", "A: d4|B: d6|Ship"),
        ("Ships:|Of the fen|", "Ship|Cost|Crew"),
    ],
)
def test_a_title_that_reads_on_across_the_cells(importer, top, header):
    table = importer.table(pipes(top, header, "1-2|1-5|3", "3-4|6|8"), name="page.md")
    assert table.title == top.replace("|", " ").strip()
    assert [column.title for column in table.columns.values()] == header.split("|")


def test_headings_in_lower_case_are_no_title(importer):
    table = importer.table(pipes("Arm|harm", "Net|None", "Axe|6", "Bow|4"), name="page.md")
    assert list(table.rows) == ["net", "axe", "bow"]


@pytest.mark.parametrize(("row", "rows"), [("||", 0), ("-1||", 1)])
def test_a_form_keeps_its_empty_columns(importer, row, rows):
    table = importer.table(pipes("Penalty|Box|Box", row), name="page.md")
    assert [column.title for column in table.columns.values()] == ["Penalty", "Box", "Box"]
    assert len(table.rows) == rows


def test_the_edges_of_divisions_do_not_show(importer):
    table = pipes("d4|Find", "1-4|Rope").strip()
    text = f"# Fen\n\n::: tip Stay dry\nWade.\n:::\n\n## Loot\n\n::: {{.wide}}\n{table}\n:::\n"
    assert chapters(importer, {"fen.md": text}) == {
        "fen.md": "# Fen\n\n**Stay dry**  \nWade.\n\n\n## Loot\n\n![[loot]]\n"
    }


@pytest.mark.parametrize("name", ["rules.docx", "rules.pdf"])
def test_a_word_file_or_a_pdf_gets_the_command_that_converts_it(importer, name):
    assert 'pandoc "rules.docx" -t gfm' in importer.refusal(name, b"x", "--chapters")


def test_far_rows_of_an_ods_file_that_a_script_wrote(importer):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    row = f"<table:table-row>{cell * 6}</table:table-row>"
    gap = '<table:table-row table:number-rows-repeated="1047000">'
    gap += "<table:table-cell/></table:table-row>"
    rows = (
        row.format("Name", *"ABCDE")
        + row.format("Eel", *"12345")
        + gap
        + row.format("Pike", *"67890")
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="Fish">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    assert list(importer.table(data.getvalue(), name="fish.ods").rows) == ["eel", "pike"]
