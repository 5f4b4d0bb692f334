"""Chapters, new tables, and where the editor may write."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from tests.edit.editing import Author, new_columns

from rulewright.edit.editor import Editor
from rulewright.edit.merging import merge
from rulewright.read.transaction import recover_import, replace_files

PAGE = "# Hunt\n\nTake a [[gear/rope]], and go north.\n\n<!-- to do -->\n![[gear]]\n"
GEAR = "columns: {name: text}\nrows: [{name: Rope}]\n"


@pytest.fixture
def author(tmp_path):
    return Author(tmp_path, {"gear.yaml": GEAR, "docs/g/hunt.md": PAGE})


def test_a_preview_has_links_and_tables_and_writes_nothing(author):
    html = author.editor.check(author.write("g/hunt.md", "north", "*south*").draft)["previews"]
    assert all(x in html["g/hunt.md"] for x in ('"../gear/#rope"', "<em>south", "rw-table"))
    assert author.text("docs/g/hunt.md") == PAGE


def test_a_preview_starts_no_calculator(author):
    author.path("formulas.yaml").write_text("twice: {inputs: {n: integer}, result: n * 2}")
    draft = author.write("g/hunt.md", "![[gear]]", "![[twice]]").draft
    html = author.editor.check(draft)["previews"]["g/hunt.md"]
    assert ("a calculator here" in html, "<rw-" in html) == (True, False)


def test_a_broken_link_is_at_its_place(author):
    (found,) = author.write("g/hunt.md", "gear/rope", "gear/ropf").refused()
    assert found["page"] == "g/hunt.md"
    assert PAGE.index("[[gear/") <= found["offset"] < PAGE.index("]]")


def test_two_edits_of_a_page_are_joined_or_both_offered(author):
    author.write("g/hunt.md", "Take", "Bring").elsewhere("docs/g/hunt.md", "north", "west")
    author.save()
    assert author.text("docs/g/hunt.md") == PAGE.replace("Take", "Bring").replace("north", "west")
    author.write("g/hunt.md", "west", "up").elsewhere("docs/g/hunt.md", "west", "down")
    theirs, both = author.refused()[0]["texts"]
    assert (theirs, "go up.\n" in both, "go down.\n" in both) == (
        author.text("docs/g/hunt.md"),
        True,
        True,
    )


def test_a_merge_loses_no_word_that_either_side_added():
    chance = random.Random(2)

    def edited(words, mark):
        words = [word for word in words if chance.random() > 0.1]
        for number in range(3):
            words.insert(chance.randint(0, len(words)), f"{mark}{number}{chance.choice(_GAPS)}")
        return "".join(words)

    for _ in range(300):
        base = [f"w{n}{chance.choice(_GAPS)}" for n in range(chance.randint(0, 12))]
        mine, theirs = edited(base, "mine"), edited(base, "theirs")
        assert merge("".join(base), mine, "".join(base)) == (mine, False)
        added = {f"{mark}{n}" for mark in ("mine", "theirs") for n in range(3)}
        assert added <= set(merge("".join(base), mine, theirs).text.split())


_GAPS = (" ", " ", "\n")


def start(author, kind, title, dice="", columns=(), game="g"):
    columns = new_columns(columns)
    part = {"kind": kind, "game": game, "title": title, "dice": dice, "columns": columns}
    return author.editor.start(part)["address"]


def test_a_new_table_and_chapter_are_made_and_undone(author):
    files = author.files()
    columns = [("Name", "text"), ("XP", "choice"), ("Tool", "ref:gear")]
    assert start(author, "table", "Odd jobs", columns=columns) == "/g/odd_jobs/"
    author.add("g/odd_jobs", name="Climb", xp="a", tool="rope").save()
    assert author.text("odd_jobs.yaml") == (
        "title: Odd jobs\ncolumns:\n  name: text\n  xp: {type: choice, of: [a, b], title: XP}\n"
        "  tool: {type: ref, to: gear}\nrows:\n  - name: Climb\n    xp: a\n    tool: Rope\n"
    )
    start(author, "table", "Luck", "2d6", [("Result", "text")])
    assert author.text("luck.yaml").endswith("rows:\n  - {roll: 2-12}\n")
    assert start(author, "chapter", "../../The End") == "/g/the-end/"
    assert author.text("docs/g/the-end.md") == "# ../../The End\n"
    for _ in range(4):
        author.editor.undo()
    assert author.files() == files


@pytest.mark.parametrize(
    ("title", "game"), [("Gear", "g"), ("Hunt", "g"), ("Game", "g"), ("?", "g"), ("A", "..")]
)
def test_a_name_that_is_taken_or_no_name_is_refused(author, title, game):
    author.refused(lambda: start(author, "table", title, columns=[("Name", "text")], game=game))


def test_a_build_can_read_while_saves_are_written(author):
    with ThreadPoolExecutor() as pool:
        files = ({"docs/g/hunt.md": b"%d" % n} for n in range(60))
        saves = pool.submit(lambda: [replace_files(author.root, one) for one in files])
        while not saves.done():
            recover_import(author.root)
        saves.result()
    assert author.text("docs/g/hunt.md") == "59"


def test_a_linked_folder_is_not_written_through(tmp_path):
    author = Author(tmp_path / "book", {"gear.yaml": GEAR})
    (tmp_path / "far").mkdir()
    (author.root / "docs").mkdir(exist_ok=True)
    (author.root / "docs/g").symlink_to(tmp_path / "far")
    author.editor = Editor(author.root, outside_links=True)
    assert "outside" in author.refused(lambda: start(author, "chapter", "New"))[0]["message"]
    assert not [*(tmp_path / "far").iterdir()]


def test_nothing_outside_tables_and_docs_is_written(author):
    (author.root / "notes.md").write_text("# Notes\n")
    author.path("docs/g/notes.md").symlink_to(author.root / "notes.md")
    assert "outside" in author.write("g/notes.md", "Notes", "x").refused()[0]["message"]
    assert "no such page" in author.write("../notes.md", "Notes", "x").refused()[0]["message"]
