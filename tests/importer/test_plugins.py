"""What Obsidian's plugins show is written out."""

from tests.importer.conftest import pipes

WOLF = """```statblock
layout: Basic
name: {name}
ac: 13
speed: 40 ft.
hit_dice: 2d8
actions:
  - name: Bite
    desc: 7 damage.
```
"""


def test_a_query_of_the_notes_own_properties_shows_their_values(importer):
    queries = "`= this.speed`, `=this.Size`, `= this.age`, `= this.file.mtime`, `= 1 + 1`"
    page = f"---\nspeed: 30\n---\n# `= this.file.name`\n\nSize:: Small\n\n{queries}\n"
    importer.book_of({"Gnome.md": page})
    chapter = importer.published()["docs/g/gnome.md"]
    assert chapter.startswith("# Gnome\n")
    assert "30, Small, -, `= this.file.mtime`, `= 1 + 1`" in chapter


def test_a_notes_own_stat_block_gives_its_entry_columns(importer):
    names = ("Wolf", "Fox", "Dog")
    result = importer.book_of({f"Beasts/{name}.md": WOLF.format(name=name) for name in names})
    text = importer.text("beasts.yaml")
    assert "ac: 13" in text
    assert "**Bite.** 7 damage." in text
    assert "Basic" not in text
    assert "no place" not in result.output


def test_a_stat_block_amid_a_chapter_is_an_entry_in_its_place(importer):
    importer.book_of({"Den.md": f"# Den\n\nIt lurks.\n\n{WOLF.format(name='Wolf')}\nIt flees.\n"})
    chapter = importer.published()["docs/g/den.md"]
    assert chapter == "# Den\n\nIt lurks.\n\n![[den_table/wolf]]\n\nIt flees.\n"


def test_a_stat_block_that_is_no_yaml_stays_as_it_is(importer):
    block = "```statblock\nname: [Wolf\n```\n"
    importer.book_of({"Den.md": f"# Den\n\n{block}"})
    assert block in importer.published()["docs/g/den.md"]


def test_a_button_that_rolls_a_table_leaves_its_caption_and_its_dice(importer):
    table = pipes("dice: d2|Smell", "1|Acrid", "2|Sweet")
    result = importer.book_of({"Air.md": f"**Odours**\n\n`dice: [](Air.md#^odours)`\n{table}"})
    assert "title: d2" in importer.text("odours.yaml")
    assert "no place" not in result.output


def test_an_inline_roll_leaves_its_dice(importer):
    result = importer.book_of(
        {"Inn.md": "## Guests\n" + pipes("[[/r d2]]|Who", "1|Mime", "2|Monk")}
    )
    assert "title: d2" in importer.text("guests.yaml")
    assert "no place" not in result.output
