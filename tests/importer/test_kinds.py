"""What several tables or entries of a book show about each other."""

from tests.importer.conftest import pipes

from rulewright.load import load


def tables_of(importer, files):
    importer.output = importer.book_of(files).output
    importer.book = load(importer.root).book
    assert "no place" not in importer.output
    return importer.book.games["g"].tables


def titles(table):
    return [column.title for column in table.columns.values()]


def test_tables_under_one_heading_say_what_their_rows_are(importer):
    bows, axes = (pipes(f"{kind}|Cost", "Small|1", "Big|2") for kind in ("Bows", "Axes"))
    other = pipes("Size|Hands", "Small|1", "Big|2")
    tables = tables_of(importer, {"gear.md": f"## Arms\n{bows}{axes}{other}**Shields :**\n{other}"})
    assert [t.title for t in tables.values()] == ["Arms: Bows", "Arms: Axes", "Arms", "Shields"]


def test_entries_under_a_usual_heading_are_named_with_their_page(importer):
    talents = "".join(f"### Knack {n}\n**Cost:** 1\n**Range:** Far\n\n" for n in "ABC")
    files = {f"{name}.md": f"# {name}\n\n## Talents\n\n{talents}" for name in ("Bard", "Monk")}
    found = {name: table.title for name, table in tables_of(importer, files).items()}
    assert found == {"bard_talents": "Bard: Talents", "monk_talents": "Monk: Talents"}


def test_a_section_with_few_of_the_labels_joins_its_neighbours(importer):
    labels = "".join(f"**{label}:** 1\n" for label in ("Level", "Range", "Cost", "Area", "Time"))
    spells = "".join(f"### Spell {n}\n{labels}\n" for n in "ABC")
    page = f"## Spells\n\n### Greater A\n**Cost:** 7\n\nAs A.\n\n{spells}"
    (table,) = importer.tables("magic.md", page).values()
    assert [row.cells["cost"] for row in table.rows.values()] == [7, 1, 1, 1]
    assert list(table.columns) == ["name", "level", "range", "cost", "area", "time", "text"]


def test_notes_of_one_kind_share_a_table_at_any_depth(importer):
    folders = ("Beasts", "Beasts/Cats", "Dragons/Red", "Oozes")
    files = {
        f"Bestiary/{folder}/Thing {at}{n}.md": f"---\nlevel: {n}\nhp: {n}0\n---\nIt bites.\n"
        for at, folder in enumerate(folders)
        for n in (1, 2, 3)
    }
    ((name, table),) = tables_of(importer, files).items()
    assert (name, len(table.rows)) == ("bestiary", 12)


def test_short_notes_with_long_tables_are_pages_of_rules(importer):
    levels = pipes("Level|Bonus", *(f"{n}|+{n}" for n in range(1, 11)))
    files = {
        f"Rules/Rule {n}.md": f"---\ntags: [r{n}]\n---\nSo it is.\n{levels if n < 4 else ''}"
        for n in range(12)
    }
    assert [len(table.rows) for table in tables_of(importer, files).values()] == [10] * 4


def stat_blocks(*tops):
    rows = ("Speed|30 ft.", "Habitat|Caves", "Temper|Foul", "Diet|Moss")
    blocks = (f"### Beast {n}\n{pipes(top, *rows)}" for n, top in enumerate(tops))
    return {"lore.md": "## Beasts\n\n" + "".join(blocks)}


def test_tables_with_the_same_labels_under_a_header_are_entries(importer):
    (table,) = tables_of(importer, stat_blocks(*["Stat|Value"] * 3)).values()
    assert titles(table) == ["Name", "Speed", "Habitat", "Temper", "Diet"]
    assert 'each one\'s header, "Stat | Value", is left out' in importer.output


def test_their_first_row_may_be_a_value_or_a_name(importer):
    (table,) = tables_of(importer, stat_blocks("Imp|Fiend", "Elk|Beast", "Wisp|Fey")).values()
    assert importer.shown(table)[0] == ["Beast 0", "Imp, Fiend", "30", "Caves", "Foul", "Moss"]


def test_price_lists_with_the_same_rows_stay_tables(importer):
    prices = pipes("Rarity|Price", "Common|1", "Fine|5 or so", "Rare|20", "Unique|300 at least")
    page = "".join(f"## {kind}\n{prices}" for kind in ("Rings", "Wands", "Cloaks"))
    assert list(tables_of(importer, {"loot.md": page})) == ["rings", "wands", "cloaks"]


def test_a_first_row_with_an_amount_is_no_header(importer):
    page = pipes("Bonus|+2 Strength or Wisdom", "Defence|Level", "Feats|One")
    table = importer.table(page, name="stats.md")
    assert importer.shown(table)[0] == ["Bonus", "+2 Strength or Wisdom"]
    assert titles(table) == ["", ""]


def test_a_first_row_with_a_sentence_is_no_header_above_other_sentences(importer):
    first, rows = "Odds|It is so if you roll low", ("Fair|Half do.", "Poor|Few do.")
    assert titles(importer.table(pipes(f"{first}.", *rows), name="a.md")) == ["", ""]
    assert titles(importer.tables("b.md", pipes(f"{first}...", *rows))["b"])[0] == "Odds"


def test_rolls_that_are_respelled_are_not_reported_as_lost(importer):
    rows = (f"{tens};{ones}|Scroll" for tens in ("1-3", "4-6") for ones in range(1, 7))
    assert (
        len(tables_of(importer, {"m.md": "## Finds\n" + pipes("d66|Find", *rows)})["finds"].rows)
        == 36
    )


def test_one_word_above_rows_of_two_cells_is_their_title(importer):
    table = importer.table("|stats|\n|--|--|\n|hp|6|\n|size|small|\n", name="imp.md")
    assert (table.title, importer.shown(table)) == ("stats", [["hp", "6"], ["size", "small"]])


def test_a_title_may_stand_above_a_header_of_amounts_in_words(importer):
    rows = (f"Wand {n}|{n}00 gp a level" for n in (1, 2, 3))
    table = importer.table(pipes("Crafting| ", "Item|Cost", *rows), name="magic.md")
    assert (table.title, titles(table)) == ("Crafting", ["Item", "Cost"])


def test_round_thousands_in_a_book_are_no_decimals_in_any_language(importer):
    importer.has({"tables/rulebook.yaml": "language: fr\n"})
    table = importer.table(pipes("Nom|Prix", "Tour|3,000", "Mur|1,600"), name="prix.md")
    assert [row.cells["prix"] for row in table.rows.values()] == [3000, 1600]


def test_a_notes_name_may_have_a_capital(importer):
    files = {
        f"Moves/SRD-{n}.md": f"---\nName: Hit {n}\nPower: {n}\nCost: 1{n}\n---\n" for n in "123"
    }
    assert list(tables_of(importer, files)["moves"].rows) == ["hit-1", "hit-2", "hit-3"]
    assert "Left out" not in importer.output


def test_notes_may_have_their_labels_in_a_box(importer):
    note = "# {0}\n\n***Tier 1 Brute***\n\n> **Guard:** 1{0} | **Wounds:** 7\n\nIt roars.\n"
    (table,) = tables_of(importer, {f"Foes/{n}.md": note.format(n) for n in "123"}).values()
    assert importer.shown(table)[0] == ["1", "Tier 1 Brute", "11", "7", "It roars."]


def test_many_notes_need_only_one_label(importer):
    files = {f"Cards/Card {n}.md": f"**Cost:** {n}\n\nIt shines.\n" for n in range(12)}
    assert len(tables_of(importer, files)["cards"].rows) == 12


def test_a_row_with_only_its_key_is_no_section(importer):
    rows = "<tr><th>A<td>+6<tr><th>D<td><tr><th>E<td><tr><th>X<td>-4"
    table = importer.table(f"<table><tr><th>Port<th>Bonus{rows}</table>", name="tech.html")
    assert list(table.rows) == ["a", "d", "e", "x"]


def test_a_value_with_no_label_below_a_creatures_heading_is_its_kind(importer):
    rows = "".join(f"<tr><th>{label}:<td>3 (4)" for label in ("Hit Dice", "Speed", "Attack"))
    page = f"<h2>Squid</h2><table><tr><td><td>Medium Animal{rows}</table>"
    assert importer.shown(importer.table(page, name="s.html"))[0][:2] == ["Squid", "Medium Animal"]


def test_a_header_above_an_empty_body_is_no_row(importer):
    page = "<table><thead><tr><th>Name<th>Damage</tr></thead><tbody></tbody></table>"
    table = importer.table(page, name="arms.html")
    assert (titles(table), len(table.rows)) == (["Name", "Damage"], 0)


def test_a_heading_covers_only_the_columns_that_it_spans(importer):
    head = "<tr><th><th colspan=2>Speed<th><tr><th>Armour<th>Fast<th>Slow<th>Weight"
    page = f"<table>{head}<tr><td>Hide<td>30<td>20<td>5<tr><td>Mail<td>20<td>15<td>9</table>"
    table = importer.table(page, name="armour.html")
    assert titles(table) == ["Armour", "Speed Fast", "Speed Slow", "Weight"]


def test_a_bold_row_over_figures_starts_another_table(importer):
    page = pipes("Target|Wall", "3|Brick", "**Modifier**|**Case**", "+1|Wet", "+2|Icy", "-1|Rough")
    tables = importer.tables("climb.md", page).values()
    assert sorted(map(titles, tables)) == [["Modifier", "Case"], ["Target", "Wall"]]


def test_a_numbered_list_below_a_word_on_rolling_is_rolled(importer):
    page = "Roll for a random trait.\n" + pipes("-|Trait", *(f"{n}.|T{n}" for n in range(1, 7)))
    assert str(importer.table(page, name="horse.md").columns["roll"].dice) == "d6"


def test_the_text_may_name_a_modifier_that_is_never_nought(importer):
    rows = (f"{n}|{n}0 coins" for n in range(2, 12))
    page = "Roll d6 + Depth.\n" + pipes("Roll|Hoard", *rows)
    assert str(importer.table(page, name="hoard.md").columns["roll"].dice) == "d6"


def test_the_sides_of_a_d66_grid_are_not_reported_as_lost(importer):
    rows = ("|".join([str(n), *(f"w{n}{c}" for c in "abcdef")]) for n in range(1, 7))
    (table,) = tables_of(
        importer, {"w.md": "## Words (d66)\n" + pipes(" |1|2|3|4|5|6", *rows)}
    ).values()
    assert len(table.rows) == 36
