"""Notes and sections of one shape become a table of entries."""

import random
import re

import pytest
from tests.importer.conftest import pipes

from rulewright.load import load

BEASTS = {
    "beasts/Eel.md": "---\nhp: 4\narmour: 1\naliases: [Elver]\n---\nIt fears the [[Heron]].\n",
    "beasts/Heron.md": "---\nhp: 7\narmour: 0\n---\nIt wades.\n",
    "beasts/Otter.md": "---\nhp: 9\narmour: 2\n---\nIt dives.\n",
    "Fen.md": "# Fen\n\nMind the [[Eel]], or [[Elver|its young]].\n",
}
SPELLS = "# Magic\n\nSee [the fog](#fog).\n\n## Spells\n" + "".join(
    f"\n### {name}\n\n*Tier {tier}*\n\n**Range:** {reach}\n**Cost:** {tier}\n\n{text}\n"
    for name, tier, reach, text in [
        ("Spark", 1, "Near", "It leaps, unlike [Fog](#fog)."),
        ("Fog", 2, "Far", "It hides."),
        ("Gale", 3, "Far", "It blows."),
    ]
)


def tables_of(importer):
    importer.book = load(importer.root).book
    return importer.book.games["g"].tables


def test_notes_with_the_same_keys_are_one_table_that_links_lead_into(importer):
    importer.book_of(BEASTS)
    beasts = tables_of(importer)["beasts"]
    assert [row[:3] for row in importer.shown(beasts)] == [
        ["Eel", "4", "1"],
        ["Heron", "7", "0"],
        ["Otter", "9", "2"],
    ]
    files = importer.published()
    assert [name for name in files if name.startswith("docs")] == ["docs/g/fen.md"]
    assert "[[beasts/eel|Eel]], or [[beasts/eel|its young]]" in files["docs/g/fen.md"]
    assert "It fears the [[beasts/heron|Heron]]." in files["tables/g/beasts.yaml"]


def test_sections_of_one_shape_are_one_table_in_their_place(importer):
    importer.book_of({"magic.md": SPELLS})
    spells = tables_of(importer)["spells"]
    assert list(spells.columns) == ["name", "kind", "range", "cost", "text"]
    assert importer.shown(spells)[1] == ["Fog", "Tier 2", "Far", "2", "It hides."]
    assert importer.published()["docs/g/magic.md"] == (
        "# Magic\n\nSee [[spells/fog|the fog]].\n\n## Spells\n\n![[spells]]\n"
    )
    assert "unlike [[spells/fog|Fog]]" in importer.text("spells.yaml")


def test_entries_stay_chapters_if_asked(importer):
    importer.book_of(BEASTS, "--as-is", "beasts")
    assert {"docs/g/eel.md", "docs/g/otter.md"} <= importer.published().keys()
    assert "tables/g/beasts.yaml" not in importer.published()


@pytest.mark.parametrize(
    "section",
    [
        '## {}\n\n**Ann:** "Can I jump?"\n\n**Guide:** "Roll."\n',
        "## {}\n\n**Ann:** I jump.\n\n**Guide:** Roll.\n\n**Ann:** Six.\n\n**Guide:** Good.\n",
        "## {}\n\nA class.\n\n### Training\n\n**Armour:** All\n**Tools:** None\n",
    ],
)
def test_dialogues_and_the_like_parts_of_sections_stay_prose(importer, section):
    text = "# Play\n\n" + "\n".join(map(section.format, ["Monk", "Mage", "Scout", "Thief"]))
    importer.book_of({"play.md": text})
    assert not any(importer.root.glob("tables/g/[!g.]*"))


def test_a_table_is_named_after_the_heading_that_nearly_all_its_entries_are_under(importer):
    spell = "\n## {}\n\n**Range:** Far\n**Cost:** 1\n".format
    spells = "".join(map(spell, ["Fog", "Gale", "Hail", "Rain"]))
    importer.book_of({"all.md": f"# Spells\n{spells}\n# Errata\n{spell('Snow')}"})
    assert [(table.title, len(table.rows)) for table in tables_of(importer).values()] == [
        ("Spells", 5)
    ]


def test_a_roll_table_in_an_entry_can_be_rolled(importer):
    gale = SPELLS + pipes("d4|Wind", "1-2|North", "3-4|South")
    importer.book_of({"magic.md": gale})
    assert str(tables_of(importer)["gale"].columns["roll"].dice) == "d4"
    assert "[[gale]]" in importer.text("spells.yaml")


def test_a_roll_table_in_an_entry_may_go_on_and_skip_rows(importer):
    first = pipes("d4|d6|Card", "—|1|Sun", "—|2|Moon", "1-2|3|Key")
    importer.book_of({"magic.md": SPELLS + first + pipes("d4|d6|Card", "3|4|Gem", "4|5-6|Fool")})
    assert len(tables_of(importer)["gale"].rows) == 5


def test_an_update_changes_only_the_value_that_the_note_changed(importer):
    importer.book_of(BEASTS)
    typed = importer.text("beasts.yaml").replace("rows:", "# Mine.\nrows:")
    importer.has({"beasts.yaml": typed})
    importer.book_of({"beasts/Otter.md": BEASTS["beasts/Otter.md"].replace("9", "11")}, "--update")
    assert importer.text("beasts.yaml") == typed.replace("hp: 9", "hp: 11")


def test_an_update_adds_a_new_section_as_a_row(importer):
    importer.book_of({"magic.md": SPELLS})
    hail = "\n### Hail\n\n*Tier 3*\n\n**Range:** Far\n**Cost:** 4\n\nIt *stings*.\n"
    before = importer.text("spells.yaml")
    importer.book_of({"magic.md": SPELLS + hail}, "--update")
    assert importer.text("spells.yaml").startswith(before)
    assert list(tables_of(importer)["spells"].rows) == ["spark", "fog", "gale", "hail"]
    assert "It *stings*." in importer.text("spells.yaml")


@pytest.mark.parametrize("setting", ["draft: true", "audience: gm"])
def test_a_private_note_and_a_comment_reach_no_row(importer, setting):
    private = {
        "beasts/Kraken.md": f"---\nhp: 90\narmour: 5\n{setting}\n---\nIt sleeps.\n",
        "beasts/Pike.md": "---\nhp: 3\narmour: 0\n---\nIt lurks. %%It is the mayor.%%\n",
    }
    said = importer.book_of(BEASTS | private).output
    assert not re.search("Kraken|sleeps|mayor", "".join(importer.published().values()))
    assert list(tables_of(importer)["beasts"].rows) == ["eel", "heron", "otter", "pike"]
    assert "Kraken.md" in said


@pytest.mark.parametrize("others", [{}, {"beasts/Pike.md": "---\nhp: 3\narmour: 0\n---\nLurks.\n"}])
def test_an_update_does_not_keep_the_row_of_a_note_that_is_now_a_draft(importer, others):
    importer.book_of(BEASTS | others)
    draft = {"beasts/Otter.md": "---\nhp: 9\narmour: 2\ndraft: true\n---\nIt dives.\n"}
    assert "otter" in importer.book_of(draft, "--update", status=1).output
    importer.book_of(draft, "--update", "--remove-missing")
    assert "Otter" not in "".join(importer.published().values())


def test_entries_are_read_and_headed_in_the_projects_language(importer):
    importer.has({"tables/rulebook.yaml": "language: de\n"})
    spell = "\n## {}\n\n*Zauber*\n\n**Schaden:** {}\n**Preis:** {} GM\n\nEs knallt.\n".format
    spells = spell("Öl", "2W6", "1.500") + spell("Eis", "W8", "20") + spell("Glut", "W4", "5")
    importer.book_of({"magie.md": f"# Sprüche\n{spells}"})
    (table,) = tables_of(importer).values()
    assert [(c.title, c.type.name) for c in table.columns.values()][1:4] == [
        ("Art", "text"),
        ("Schaden", "dice"),
        ("Preis", "integer"),
    ]
    assert table.rows["öl"].cells["preis"] == 1500


@pytest.mark.parametrize("seed", range(12))
def test_no_word_of_a_book_is_lost_unreported(importer, seed):
    chance, made = random.Random(seed), []

    def word():
        made.append("zq" + "".join(chance.choices("abcdefgh", k=8)))
        return made[-1]

    pieces = [
        lambda: f"{word()} *{word()}* =={word()}== [{word()}](nowhere.md).",
        lambda: f"**{word()}:** {word()}",
        lambda: f"- {word()}\n- [ ] {word()}",
        lambda: f"> [!note] {word()}\n> {word()}",
        lambda: f"{{{{note\n{word()}\n}}}}\n\n\\page",
        lambda: f"<div class='wide'>{word()} <b>{word()}</b></div>",
        lambda: f"{word()}^[{word()}]",
        lambda: f"#### {word()}\n\n{word()}",
        lambda: pipes(f"d4|{word()}", f"1-2|{word()}", f"3-4|{word()}"),
        lambda: pipes(f"{word()}|{word()}", f"{word()}|{word()}"),
        lambda: f": {word()}\n\nd4   {word()}\n---- ----------\n1-3  {word()}\n4    {word()}",
    ]

    def body():
        return "\n\n".join(chance.choice(pieces)() for _ in range(chance.randrange(4)))

    def stats():
        labels = chance.sample(["Range", "Cost", "Lasts"], chance.randint(2, 3))
        return "\n".join(f"**{label}:** {word()}" for label in labels)

    sections = "".join(f"\n\n## {word()}\n\n{stats()}\n\n{body()}" for _ in range(5))
    files = {"rules.md": f"# {word()}\n\n{body()}{sections}\n\n# {word()}\n\n{body()}\n"}
    for n in range(4):
        files[f"beasts/b{n}.md"] = f"---\nhp: {n}\nlair: {word()}\n---\n# {word()}\n\n{body()}\n"
    said = importer.book_of(files).output
    kept = "".join(importer.published().values()).lower()
    assert [word for word in made if word not in kept] == []
    assert "Found no place" not in said
